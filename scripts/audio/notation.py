"""Notes as text. Time is counted in steps: sixteenth notes, sixteen to the bar."""

from dataclasses import dataclass, replace

BAR = 16
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    pitch: int
    velocity: int = 80

    @property
    def end(self) -> float:
        return self.start + self.length


def pitch(name: str) -> int:
    """The MIDI number of a name such as "Bb3". Middle C is "C4"."""
    accidental = {"": 0, "#": 1, "b": -1}[name[1:-1]]
    return 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + accidental


def pitches(names: str) -> tuple[int, ...]:
    return tuple(pitch(name) for name in names.split())


def read(text: str, start: float = 0, velocity: int = 80) -> list[Note]:
    """Read "A4:2 C5+E5:4 -:2": a note, a chord and a rest, each with its steps. "~" holds the last note."""
    notes: list[Note] = []
    bars = text.split("|")
    for bar in bars:
        events = [(names, float(steps)) for names, steps in (word.split(":") for word in bar.split())]
        if len(bars) > 1 and sum(steps for _, steps in events) != BAR:
            raise ValueError(f"This bar is not {BAR} steps long: {bar.strip()}")
        for names, steps in events:
            if names == "~":
                notes[-1] = replace(notes[-1], length=notes[-1].length + steps)
            elif names != "-":
                notes += [Note(start, steps, pitch(name), velocity) for name in names.split("+")]
            start += steps
    return notes

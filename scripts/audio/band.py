"""Turns the score into each player's notes: grooves, comping, phrasing, swing and human unevenness."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from .notation import BAR, Note, read
from .score import FORM, SWING, Chord, Feel

KICK, STICK, SNARE, HAT, PEDAL, OPEN_HAT, RIDE, CRASH, LOW_TOM, HIGH_TOM = (
    36,
    37,
    38,
    42,
    44,
    46,
    51,
    57,
    43,
    47,
)
SHAKER = 82
DRUMMERS = {KICK: "kick", STICK: "snare", SNARE: "snare", LOW_TOM: "snare", HIGH_TOM: "snare"}
STROKES = {"X": 98, "x": 76, "o": 58, "g": 38}  # accent, plain, soft, ghost

# Two bars a groove, one character a step.
GROOVES = {
    Feel.LIGHT: {
        KICK: "X.....o...x..... X..o......x...o.",
        STICK: "....X.......X... ....X....o..X...",
        SNARE: ".......g.......g .......g........",
        HAT: "x.o.x.ogx.o.x.og x.o.x.ogx.ogx.o.",
    },
    Feel.FUNK: {
        KICK: "X..o..x...x..... X..o....x.x..o..",
        SNARE: "....X..g.g..X..g .g..X..g.g.gX..g",
        HAT: "xgogxgogxgogxgog xgogxgogxgogxg..",
        OPEN_HAT: "................ ..............o.",
        SHAKER: "g.ogg.ogg.ogg.og g.ogg.ogg.ogg.og",
    },
    Feel.OPEN: {
        KICK: "X.....o.x....... X.....o.x.....o.",
        STICK: "....X.......X... ....X.......X...",
        SNARE: ".......g..g..... .......g.g.....g",
        RIDE: "x.o.x.ogx.o.x.og x.ogx.o.x.o.x.og",
        PEDAL: "....g.......g... ....g.......g...",
    },
}
# The last bar of a section, in turn. The cymbals carry on through its first half.
FILLS = (
    {KICK: "X.....o...x.....", SNARE: "....x..g.g.gx.ox"},
    {
        KICK: "X..o....x.......",
        SNARE: "....x..g.gxo....",
        HIGH_TOM: "............xo..",
        LOW_TOM: "..............x.",
    },
    {KICK: "X.....o.x..x....", SNARE: "....x..g.og.xgo.", LOW_TOM: "...............o"},
)

# (step, length, degree, velocity). "lead" is a semitone below the next root, and "ghost" a deadened root.
BASS_LINES = {
    Feel.LIGHT: (
        ((0, 5, "root", 96), (6, 1.5, "fifth", 78), (10, 3, "root", 88), (15, 1, "lead", 70)),
        ((0, 2.5, "root", 96), (3, 2, "root", 78), (10, 1.5, "seventh", 82), (12, 1.5, "fifth", 80),
         (14, 1.5, "root", 78)),
    ),
    Feel.FUNK: (
        ((0, 2.5, "root", 102), (3, 0.8, "root", 80), (5, 0.3, "ghost", 50), (6, 1, "octave", 90),
         (9, 0.3, "ghost", 50), (10, 1.6, "seventh", 88), (12, 1.4, "fifth", 84), (15, 1, "lead", 76)),
        ((0, 2.5, "root", 102), (3, 1.5, "root", 84), (7, 0.3, "ghost", 50), (8, 1.2, "fifth", 86),
         (10, 1, "seventh", 88), (11, 1, "octave", 92), (13, 1.6, "fifth", 82), (15, 1, "lead", 74)),
    ),
    Feel.OPEN: (
        ((0, 5.5, "root", 94), (6, 1.8, "root", 76), (8, 5, "fifth", 86), (14, 1.8, "root", 76)),
        ((0, 5.5, "root", 94), (6, 1.8, "fifth", 78), (8, 3.5, "octave", 84), (12, 2.5, "fifth", 80),
         (15, 1, "lead", 72)),
    ),
}  # fmt: skip
HALF_BAR_BASS = ((0, 3, "root", 96), (3, 0.3, "ghost", 48), (4, 1.8, "fifth", 80), (6, 1.5, "root", 80))

# (step, length, velocity)
COMPING = {
    Feel.LIGHT: (((0, 9, 66), (10, 4, 56)), ((0, 2, 62), (3, 11, 64)), ((0, 5, 64), (6, 8, 60))),
    Feel.FUNK: (
        ((0, 2.5, 72), (3, 1, 60), (6, 5, 70), (13, 1, 58)),
        ((0, 1, 66), (3, 4, 72), (10, 1, 62), (12, 2.5, 66)),
        ((0, 5, 70), (7, 1, 60), (10, 4, 68)),
    ),
    Feel.OPEN: (((0, 5.5, 64), (6, 9, 58)), ((0, 11, 64), (12, 3, 52))),
}
HALF_BAR_COMPING = (((0, 7, 66),), ((0, 2.5, 68), (3, 4, 60)))
MUTED_PICKING = (2, 4, 7, 10, 12, 13)


@dataclass(frozen=True)
class Change:
    """One chord's stretch of the tune."""

    start: int
    length: int
    chord: Chord
    feel: Feel


def perform() -> dict[str, list[Note]]:
    """Every player's part, the same on every run."""
    chance = random.Random(1959)
    parts: dict[str, list[Note]] = defaultdict(list)
    stretches = list(changes())
    for change, following in zip(stretches, stretches[1:] + stretches[:1], strict=True):
        parts["bass"] += _bass(change, following.chord)
        parts["rhodes"] += _comping(change, chance)
        if change.feel is Feel.FUNK:
            parts["muted_guitar"] += _picking(change)
        if change.feel is Feel.OPEN:
            parts["organ"] += [Note(change.start, change.length - 0.3, p) for p in change.chord.voicing[1:]]
    start = 0
    for number, section in enumerate(FORM):
        for player, line in section.lines.items():
            parts[player] += _phrased(read(line, start))
        for note in _drums(section.feel, start, len(section.bars), FILLS[number % len(FILLS)]):
            parts[DRUMMERS.get(note.pitch, "cymbals")].append(note)
        start += BAR * len(section.bars)
    parts["guitar"] += [
        replace(note, pitch=note.pitch - 12, velocity=note.velocity - 16)
        for note in parts.pop("guitar_below")
    ]
    return {player: [_played(note, chance) for note in notes] for player, notes in parts.items()}


def changes() -> Iterator[Change]:
    start = 0
    for section in FORM:
        for bar in section.bars:
            for chord in bar:
                yield Change(start, BAR // len(bar), chord, section.feel)
                start += BAR // len(bar)


def _bass(change: Change, following: Chord) -> Iterator[Note]:
    chord = change.chord
    above_root = {"root": 0, "ghost": 0, "fifth": chord.fifth, "seventh": chord.seventh, "octave": 12}
    line = BASS_LINES[change.feel][change.start // BAR % 2] if change.length == BAR else HALF_BAR_BASS
    for step, length, degree, velocity in line:
        key = following.root - 1 if degree == "lead" else chord.root + above_root[degree]
        yield Note(change.start + step, length, key, velocity)


def _comping(change: Change, chance: random.Random) -> Iterator[Note]:
    rhythm = chance.choice(COMPING[change.feel] if change.length == BAR else HALF_BAR_COMPING)
    for step, length, velocity in rhythm:
        for finger, key in enumerate(change.chord.voicing):
            roll = 0.04 * finger if length > 4 else 0  # long chords are spread, bottom to top
            yield Note(change.start + step + roll, length - roll, key, velocity + 2 * finger)


def _picking(change: Change) -> Iterator[Note]:
    for step in MUTED_PICKING:
        if step < change.length:
            key = change.chord.voicing[-1 if step % 3 == 1 else -2]
            yield Note(change.start + step, 0.6, key, 84 if step % 8 == 4 else 68)


def _drums(feel: Feel, start: int, bars: int, fill: dict[int, str]) -> Iterator[Note]:
    if feel is not Feel.LIGHT:
        yield Note(start, 8, CRASH, 52)
    for bar in range(bars):
        rows = {drum: row.split()[bar % 2] for drum, row in GROOVES[feel].items()}
        if bar == bars - 1:
            rows = {drum: row[: BAR // 2 + 1] for drum, row in rows.items() if drum not in DRUMMERS} | fill
        for drum, row in rows.items():
            for step, stroke in enumerate(row):
                if stroke in STROKES:
                    yield Note(start + bar * BAR + step, 0.7, drum, STROKES[stroke])


def _phrased(line: list[Note]) -> Iterator[Note]:
    """Lean on high and long notes, throw away quick ones, and sit a little behind the beat."""
    middle = sum(note.pitch for note in line) / len(line)
    for note in line:
        weight = 0.3 * (note.pitch - middle) + (5 if note.length >= 3 else -7 if note.length == 1 else 0)
        yield Note(note.start + 0.05, note.length - 0.12, note.pitch, round(note.velocity + weight))


def _played(note: Note, chance: random.Random) -> Note:
    start = _swung(note.start) + chance.gauss(0, 0.02)
    length = _swung(note.end) - _swung(note.start)
    return Note(start, length, note.pitch, round(note.velocity * chance.uniform(0.93, 1.07)))


def _swung(step: float) -> float:
    eighths, within = divmod(step, 2)
    return 2 * (eighths + float(np.interp(within, (0, 1, 2), (0, SWING, 1))))

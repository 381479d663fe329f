"""The tune, "Last Hand": 64 bars of jazz-funk in D minor, with its changes, melody, solos and form."""

from dataclasses import dataclass, field
from enum import Enum, auto

from .notation import BAR, pitch, pitches

TEMPO = 96
SWING = 0.58  # the share of each eighth note that its first sixteenth takes


@dataclass(frozen=True)
class Chord:
    root: int
    fifth: int  # semitones above the root, as is the seventh
    seventh: int
    voicing: tuple[int, ...]  # rootless, and close to its neighbours' so that the voices barely move


CHORDS = {
    "Dm9": Chord(pitch("D2"), 7, 10, pitches("F3 A3 C4 E4")),
    "G13": Chord(pitch("G1"), 7, 10, pitches("F3 A3 B3 E4")),
    "Bbmaj9": Chord(pitch("Bb1"), 7, 9, pitches("F3 A3 C4 D4")),  # the bass takes the sixth
    "Am7": Chord(pitch("A1"), 7, 10, pitches("E3 G3 C4 E4")),
    "D7b9": Chord(pitch("D2"), 7, 10, pitches("F#3 A3 C4 Eb4")),
    "Gm9": Chord(pitch("G1"), 7, 10, pitches("F3 A3 Bb3 D4")),
    "Em7b5": Chord(pitch("E2"), 6, 10, pitches("G3 Bb3 D4 E4")),
    "A7#5": Chord(pitch("A1"), 12, 10, pitches("G3 A3 C#4 F4")),  # the bass leaves the raised fifth alone
    "Cm9": Chord(pitch("C2"), 7, 10, pitches("Eb3 G3 Bb3 D4")),
    "F13": Chord(pitch("F1"), 7, 10, pitches("Eb3 G3 A3 D4")),
    "Bbm9": Chord(pitch("Bb1"), 7, 10, pitches("F3 Ab3 C4 Db4")),
    "Eb9": Chord(pitch("Eb2"), 7, 10, pitches("F3 G3 Bb3 Db4")),
    "C13": Chord(pitch("C2"), 7, 10, pitches("E3 A3 Bb3 D4")),
}

VAMP = "Dm9 | G13 | Dm9 | G13"
A_OPEN = f"{VAMP} | Bbmaj9 | Am7 D7b9 | Gm9 | Em7b5 A7#5"
A_CLOSED = f"{VAMP} | Bbmaj9 | Am7 D7b9 | Gm9 A7#5 | Dm9"
BRIDGE = "Cm9 | F13 | Bbmaj9 | Bbm9 Eb9 | Am7 | D7b9 | Gm9 C13 | Em7b5 A7#5"
TAG = "Bbmaj9 | Am7 D7b9 | Gm9 | Em7b5 A7#5"

_HOOK = """
    -:2 A4:2 C5:1 D5:2 F5:3 E5:2 D5:2 E5:2 | ~:6 D5:1 B4:3 -:6 |
    -:2 A4:2 C5:1 D5:2 F5:3 E5:2 F5:2 A5:2 | ~:4 G5:2 E5:1 D5:5 -:4 |
    -:2 D5:2 F5:1 G5:2 A5:3 G5:2 F5:2 G5:2 | ~:4 E5:2 C5:2 Eb5:3 D5:1 C5:2 A4:2 |
"""
TUNE_OPEN = _HOOK + "Bb4:3 D5:3 F5:6 -:2 D5:2 | E5:3 D5:3 Bb4:2 C#5:4 -:4"
TUNE_CLOSED = _HOOK + "Bb4:3 D5:3 A5:2 G5:2 F5:2 E5:2 C#5:2 | D5:8 -:8"
TUNE_BRIDGE = """
    G5:6 F5:2 Eb5:2 D5:4 Eb5:2 | D5:6 C5:2 A4:4 -:4 |
    F5:6 G5:2 A5:2 C6:4 A5:2 | Ab5:6 F5:2 G5:4 -:4 |
    E5:6 G5:2 A5:2 C6:4 A5:2 | F#5:6 Eb5:2 D5:4 -:2 C5:2 |
    D5:3 F5:3 A5:4 G5:2 E5:2 D5:2 | E5:3 G5:3 Bb5:2 A5:6 -:2
"""
TUNE_TAG = """
    -:2 D5:2 F5:1 G5:2 A5:9 | -:2 C5:2 E5:1 G5:3 F#5:8 |
    -:2 Bb4:2 D5:1 F5:2 A5:5 G5:2 F5:2 | E5:6 D5:2 C#5:6 -:2
"""
SOLO_OPEN = """
    -:4 A3:1 C4:1 D4:2 -:1 D4:1 F4:2 D4:4 | -:6 F4:1 E4:1 D4:1 B3:3 -:4 |
    -:4 A3:1 C4:1 D4:2 -:1 F4:1 G4:1 Ab4:1 A4:4 | G4:1 F4:1 D4:2 E4:6 -:6 |
    -:2 D4:1 F4:1 A4:2 C5:3 A4:1 F4:2 G4:2 A4:2 | G4:3 E4:1 C4:2 E4:2 F#4:2 A4:1 C5:1 Eb5:2 C5:2 |
    D5:4 Bb4:1 A4:1 G4:1 F4:1 A4:4 -:4 | -:2 G4:1 A4:1 Bb4:2 G4:2 F4:2 C#4:2 A3:2 -:2
"""
SOLO_CLOSED = """
    -:2 A4:1 C5:1 D5:2 -:1 D5:1 -:1 D5:1 C5:2 A4:2 C5:2 | B4:3 A4:1 G4:1 E4:1 G4:4 -:6 |
    -:2 A4:1 C5:1 D5:2 -:1 F5:3 E5:1 D5:1 C5:1 A4:1 C5:2 | E5:3 D5:1 B4:1 A4:1 G4:1 F4:1 E4:4 -:4 |
    -:1 D4:1 F4:1 A4:1 C5:1 A4:1 Bb4:1 D5:1 F5:4 D5:2 C5:2 |
    E5:2 C5:1 A4:1 G4:2 E4:2 F#4:1 A4:1 C5:1 Eb5:1 D5:2 C5:2 |
    Bb4:2 A4:1 G4:1 D4:2 F4:2 G4:1 Bb4:1 A4:1 G4:1 F4:2 C#4:2 | D4:3 F4:1 E4:6 -:6
"""
SOLO_BRIDGE = """
    -:2 G4:1 Bb4:1 D5:2 Eb5:1 G5:3 F5:2 Eb5:1 D5:1 C5:2 | A4+D5:3 A4+D5:3 C5:1 A4:1 G4:4 -:4 |
    -:2 F4:1 A4:1 C5:2 D5:1 F5:3 A5:2 G5:1 F5:1 D5:2 | Db5+F5:3 Db5+F5:3 C5:1 Bb4:1 G4:2 Bb4:2 Db5:2 -:2 |
    C5:2 E5:1 G5:1 B5:3 A5:1 G5:2 E5:2 -:2 G5:2 | F#5:2 A5:1 C6:1 A5:2 F#5:1 Eb5:1 D5:4 -:4 |
    -:1 Bb4:1 D5:1 F5:1 A5:2 F5:1 D5:1 E5+A5:3 E5+G5:3 D5:2 | Bb4+E5:3 Bb4+D5:3 G4:2 C#5+F5:4 -:4
"""
INTRO_FILLS = "-:16 | -:10 D4:1 E4:1 G4:1 E4:3 | -:16 | -:8 B3:1 D4:1 E4:2 D4:4"
HORN_ANSWERS = """
    -:16 | -:11 F4+B4+E5:1 -:2 F4+B4+D5:2 | -:16 | -:12 F4+B4+E5:1 -:1 F4+B4+D5:2 |
    D4+F4+A4:16 | C4+E4+G4:8 C4+Eb4+F#4:8 | Bb3+D4+F4:8 A3+C#4+G4:8 | -:8 F4+A4+C5:1 -:2 F4+A4+E5:4 -:1
"""


class Feel(Enum):
    LIGHT = auto()  # side stick, long chords
    FUNK = auto()  # backbeat with ghost notes, clipped chords, muted guitar
    OPEN = auto()  # ride cymbal, a walking half-time bass, organ


@dataclass(frozen=True)
class Section:
    changes: str
    feel: Feel
    lines: dict[str, str] = field(default_factory=dict)  # by player

    @property
    def bars(self) -> list[list[Chord]]:
        return [[CHORDS[name] for name in bar.split()] for bar in self.changes.split("|")]


FORM = (
    Section(VAMP, Feel.LIGHT, {"guitar": INTRO_FILLS}),
    Section(A_OPEN, Feel.LIGHT, {"vibes": TUNE_OPEN}),
    Section(A_CLOSED, Feel.FUNK, {"vibes": TUNE_CLOSED, "guitar_below": TUNE_CLOSED}),
    Section(BRIDGE, Feel.OPEN, {"flute": TUNE_BRIDGE}),
    Section(A_OPEN, Feel.LIGHT, {"guitar": SOLO_OPEN}),
    Section(A_CLOSED, Feel.FUNK, {"guitar": SOLO_CLOSED}),
    Section(BRIDGE, Feel.OPEN, {"piano": SOLO_BRIDGE}),
    Section(A_CLOSED, Feel.FUNK, {"vibes": TUNE_CLOSED, "guitar_below": TUNE_CLOSED, "horns": HORN_ANSWERS}),
    Section(TAG, Feel.OPEN, {"flute": TUNE_TAG}),
)
STEPS = BAR * sum(len(section.bars) for section in FORM)

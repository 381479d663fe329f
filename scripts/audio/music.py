"""Mixes the band's parts into a loop without a seam."""

from dataclasses import dataclass, replace

import numpy as np

from .band import perform
from .notation import Note
from .score import STEPS, TEMPO
from .studio import RATE, Samples, Synth, at_loudness, band_pass, panned, reverb

STEP_SECONDS = 60 / TEMPO / 4
LOOP_FRAMES = round(STEPS * STEP_SECONDS * RATE)
# The file starts this many steps before the first beat, so that the join does not fall on an attack.
LEAD_IN = 0.15
ROOM_SECONDS = 1.7
JAZZ_KIT = 32


@dataclass(frozen=True)
class Strip:
    """A player's channel on the mixing desk."""

    program: int  # General MIDI, counted from 0
    lufs: float  # while playing; balancing by loudness frees the mix from the soundfont's own levels
    pan: float
    room: float
    band: tuple[float, float]
    sway: float = 0.0  # stereo tremolo, as on a Rhodes amplifier or a vibraphone's fans
    drums: bool = False


DESK = {
    "kick": Strip(JAZZ_KIT, -31, 0, 0.02, (38, 5000), drums=True),
    "snare": Strip(JAZZ_KIT, -32, -0.05, 0.22, (100, 9000), drums=True),
    "cymbals": Strip(JAZZ_KIT, -35, 0.3, 0.12, (400, 13000), drums=True),
    "bass": Strip(33, -24.5, 0, 0.01, (36, 2500)),
    "rhodes": Strip(4, -26, -0.15, 0.22, (130, 7000), sway=0.4),
    "muted_guitar": Strip(28, -35, 0.6, 0.15, (250, 5000)),
    "organ": Strip(16, -35, 0.45, 0.35, (200, 3500), sway=0.25),
    "vibes": Strip(11, -23.5, 0.15, 0.35, (200, 9000), sway=0.2),
    "guitar": Strip(26, -25, -0.25, 0.3, (120, 6000)),
    "flute": Strip(73, -24.5, 0.1, 0.42, (250, 8000)),
    "piano": Strip(0, -24, 0.15, 0.3, (150, 9000)),
    "horns": Strip(61, -31, -0.45, 0.38, (180, 4500)),
}


def music(synth: Synth) -> Samples:
    dry, send = np.zeros((LOOP_FRAMES, 2)), np.zeros((LOOP_FRAMES, 2))
    for player, notes in perform().items():
        track = looped(stem(synth, notes, DESK[player]))
        dry += track
        send += DESK[player].room * track
    return dry + looped(reverb(send, ROOM_SECONDS))


def stem(synth: Synth, notes: list[Note], strip: Strip) -> Samples:
    notes = [replace(note, start=note.start + LEAD_IN) for note in notes]
    mono = synth.record(notes, strip.program, TEMPO, drums=strip.drums).mean(axis=1)
    eighths = np.arange(len(mono)) / (2 * STEP_SECONDS * RATE)
    position = strip.pan + strip.sway * np.sin(2 * np.pi * eighths)
    return at_loudness(panned(band_pass(mono, *strip.band), position), strip.lufs)


def looped(sound: Samples) -> Samples:
    """Fold whatever rings past the end onto the start, as if the band had already played it through."""
    padded = np.pad(sound, ((0, -len(sound) % LOOP_FRAMES), (0, 0)))
    return padded.reshape(-1, LOOP_FRAMES, 2).sum(axis=0)

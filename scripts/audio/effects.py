"""The five effects. Those with a pitch are in D minor or F major, to agree with the music under them."""

import numpy as np

from .notation import Note, read
from .studio import RATE, Samples, Synth, at_loudness, band_pass, mixed, panned, reverb

RHODES, GLOCKENSPIEL, VIBES, BASS, TIMPANI, TRUMPET, TROMBONE, TUBA, BRASS = 4, 9, 11, 32, 47, 56, 57, 58, 61
CRASH = 49


def place(_: Synth) -> Samples:
    """A card slides off the hand, its corner snaps, and it lands on felt."""
    time = _seconds(0.24)
    noise = np.random.default_rng(1).standard_normal((4, len(time)))
    slide = band_pass(noise[0], 1500, 7000) * _strike(time, 0, 0.04, 0.012)
    snap = band_pass(noise[1], 1800, 9000) * _strike(time, 0.042, 0.0006, 0.005)
    slap = band_pass(noise[2], 450, 3200) * _strike(time, 0.062, 0.0015, 0.017)
    felt = band_pass(noise[3], 110, 380) * _strike(time, 0.062, 0.003, 0.026)
    card = panned(0.3 * slide + 0.8 * snap + 1.1 * slap + 2.2 * felt, np.linspace(-0.2, 0.3, len(time)))
    return _in_room(card, 0.1, 0.3)


def burn(_: Synth) -> Samples:
    """An arc strikes, flame rushes up, and embers crackle."""
    time = _seconds(0.95)
    chance = np.random.default_rng(2)
    sweep = 2 * np.pi * np.cumsum(260 + 3400 * np.exp(-time / 0.035)) / RATE
    arc = np.sin(sweep + 2.5 * np.sin(1.41 * sweep)) * _strike(time, 0, 0.002, 0.045)
    noise = chance.standard_normal((3, len(time), 2))
    flame = sum(
        level * band_pass(layer, low, high) * _strike(time, 0.01, rise, fall)[:, None]
        for layer, (level, low, high, rise, fall) in zip(
            noise,
            ((1.5, 90, 450, 0.06, 0.13), (0.55, 450, 2200, 0.11, 0.11), (0.2, 3000, 9000, 0.17, 0.13)),
            strict=True,
        )
    )
    pops = chance.random((len(time), 2)) < (260 * np.exp(-time / 0.24) / RATE)[:, None]
    embers = band_pass(pops * chance.uniform(1.5, 4.5, pops.shape), 1400, 7500) * np.exp(-time / 0.6)[:, None]
    return _in_room(panned(0.4 * arc, 0) + flame + embers, 0.18, 0.5)


def forfeit(synth: Synth) -> Samples:
    """A trombone with a plunger mute steps down, wobbles and slides off its last note."""
    tempo = 150
    line = read("C4:2.2 -:0.3 A3:2.2 -:0.3 Ab3:10", velocity=100)
    steps = np.arange(5, 17, 0.05)
    wobble = 0.35 * np.sin(2 * np.pi * 0.6 * (steps - 5)) * np.clip((steps - 6) / 2, 0, 1)
    fall = -6 * np.clip((steps - 10) / 5, 0, 1.3) ** 2
    horn = synth.record(line, TROMBONE, tempo, bends=zip(steps, wobble + fall, strict=True))
    step = np.arange(len(horn))[:, None] / RATE * tempo / 15
    opening = sum(np.sin(np.pi * np.clip((step - note.start) / note.length, 0, 1) ** 0.7) for note in line)
    wah = 0.6 * band_pass(horn, 120, 550) + 1.3 * opening * band_pass(horn, 700, 2800)
    tuba = synth.record(read("-:5 D2:6"), TUBA, tempo)
    brass = mixed(at_loudness(wah * np.clip((16 - step) / 4, 0, 1), -20), at_loudness(tuba, -29))
    return _in_room(brass, 0.2, 0.8)


def victory(synth: Synth) -> Samples:
    """Trumpets climb through D flat and E flat to F major, under a shower of bells."""
    parts = (
        (TRUMPET, -20, "F4:1 A4:1 C5:1 F5:2 -:1 F5:1.7 -:0.3 Eb5:1 G5:2.7 -:0.3 A5:11"),
        (BRASS, -21, "-:3 F3+A3+C4:2 -:1 Ab3+Db4+F4:2.7 -:0.3 Bb3+Eb4+G4:2.7 -:0.3 A3+C4+G4+C5:11"),
        (TUBA, -27, "-:3 F2:2 -:1 Db2:3 Eb2:3 F2:11"),
        (TIMPANI, -28, "-:3 F2:6 Eb2:3 F2:8"),
        (GLOCKENSPIEL, -29, "-:12 F5:1 A5:1 C6:1 F6:1 G6:1 A6:1 C7:6"),
    )
    cymbal = synth.record([Note(12, 12, CRASH)], 0, 160, drums=True)
    return _in_room(mixed(_ensemble(synth, parts, 160, 100), at_loudness(cymbal, -31)), 0.3, 1.2, 3.4)


def defeat(synth: Synth) -> Samples:
    """The band packs up: a falling line over a minor cadence."""
    parts = (
        (VIBES, -20, "A5:2 F5:2 D5:2 Bb4:2 C#5:3 D4+A4:12"),
        (RHODES, -22, "G3+Bb3+D4:7.8 -:0.2 G3+C#4+F4:2.8 -:0.2 D3+F3+A3+E4:12"),
        (BASS, -24, "G2:4 E2:4 A1:3 D2:12"),
    )
    return _in_room(_ensemble(synth, parts, 138, 84), 0.3, 1.2, 3.0)


def _ensemble(synth: Synth, parts: tuple[tuple[int, int, str], ...], tempo: int, velocity: int) -> Samples:
    """Mix parts given as (program, loudness, notes)."""
    return mixed(
        *(
            at_loudness(synth.record(read(line, velocity=velocity), program, tempo), lufs)
            for program, lufs, line in parts
        )
    )


def _seconds(length: float) -> Samples:
    return np.arange(round(length * RATE)) / RATE


def _strike(time: Samples, start: float, rise: float, fall: float) -> Samples:
    """An envelope that swells for `rise` seconds and then decays with time constant `fall`."""
    return np.clip((time - start) / rise, 0, 1) ** 2 * np.exp(-np.maximum(time - start - rise, 0) / fall)


def _in_room(sound: Samples, wet: float, room_seconds: float, longest: float = 3.0) -> Samples:
    """Add reverb, drop the silence at either end and fade to nothing."""
    sound = mixed(sound, wet * reverb(sound, room_seconds))
    level = np.abs(sound).max(axis=1)
    audible = np.flatnonzero(level > level.max() / 1000)
    sound = sound[audible[0] : audible[-1]][: round(longest * RATE)]
    return sound * np.minimum(1, np.linspace(5, 0, len(sound)))[:, None] ** 2

"""Records notes through FluidSynth, and the few processors that the mixes need."""

import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import mido
import numpy as np
import pyloudnorm
import soundfile
from numpy.typing import NDArray
from scipy import signal

from .notation import Note

Samples = NDArray[np.floating]  # frames by two channels, unless said otherwise

RATE = 44_100
TICKS_PER_STEP = 240
DRUM_CHANNEL = 9
BEND_RANGE = 12  # semitones


@dataclass(frozen=True)
class Synth:
    soundfont: Path

    def record(
        self,
        notes: list[Note],
        program: int,
        tempo: float,
        *,
        drums: bool = False,
        bends: Iterable[tuple[float, float]] = (),
    ) -> Samples:
        """One General MIDI instrument, dry, with a bar to ring on. `bends` are (step, semitones)."""
        events = [(0.0, mido.Message("program_change", program=program))]
        for control, value in ((101, 0), (100, 0), (6, BEND_RANGE)):
            events.append((0.0, mido.Message("control_change", control=control, value=value)))
        for step, semitones in bends:
            events.append((step, mido.Message("pitchwheel", pitch=round(8191 * semitones / BEND_RANGE))))
        for note in notes:
            events.append((note.start, mido.Message("note_on", note=note.pitch, velocity=note.velocity)))
            events.append((note.end, mido.Message("note_off", note=note.pitch)))
        events.append((max(note.end for note in notes) + 16, mido.Message("note_off")))

        track = mido.MidiTrack([mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(tempo))])
        now = 0
        for step, message in sorted(events, key=lambda event: event[0]):
            tick = round(step * TICKS_PER_STEP)
            track.append(message.copy(time=tick - now, channel=DRUM_CHANNEL if drums else 0))
            now = tick
        return self._render(mido.MidiFile(tracks=[track], ticks_per_beat=4 * TICKS_PER_STEP))

    def _render(self, midi: mido.MidiFile) -> Samples:
        with TemporaryDirectory() as scratch:
            score, take = Path(scratch, "part.mid"), Path(scratch, "part.wav")
            midi.save(score)
            options = f"-niq -R 0 -C 0 -g 0.5 -r {RATE} -O float -F".split()
            subprocess.run(["fluidsynth", *options, take, self.soundfont, score], check=True)
            return soundfile.read(take, dtype="float32")[0]


def amplitude(decibels: float) -> float:
    return 10 ** (decibels / 20)


def loudness(sound: Samples) -> float:
    """Integrated loudness in LUFS. The padding lets the meter take a sound shorter than its window."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(np.pad(sound, ((0, RATE), (0, 0)))))


def at_loudness(sound: Samples, lufs: float) -> Samples:
    return sound * amplitude(lufs - loudness(sound))


def band_pass(sound: Samples, low: float, high: float) -> Samples:
    return signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), sound, axis=0)


def panned(mono: Samples, position: float | Samples) -> Samples:
    """Place one channel between left (-1) and right (1) at constant power."""
    angle = (position + 1) * np.pi / 4
    return np.column_stack((mono * np.cos(angle), mono * np.sin(angle)))


def mixed(*sounds: Samples) -> Samples:
    total = np.zeros((max(map(len, sounds)), 2))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def reverb(sound: Samples, seconds: float) -> Samples:
    """Only the room's answer: noise that dies away, its treble sooner than its body."""
    time = np.arange(round(seconds * RATE))[:, None] / RATE
    noise = np.random.default_rng(7).standard_normal((len(time), 2))
    body = band_pass(noise, 220, 2500) * amplitude(-60 * time / seconds)
    air = band_pass(noise[::-1], 2500, 7000) * amplitude(-110 * time / seconds - 5)
    response = (body + air) * np.clip((time - 0.015) / 0.02, 0, 1)
    return signal.oaconvolve(sound, response / np.sqrt(np.sum(response**2, axis=0)), axes=0)


def write_ogg(path: Path, sound: Samples, quality: float) -> None:
    with soundfile.SoundFile(path, "w", RATE, 2, subtype="VORBIS", compression_level=1 - quality) as file:
        for start in range(0, len(sound), RATE):  # one long write crashes libsndfile
            file.write(sound[start : start + RATE])

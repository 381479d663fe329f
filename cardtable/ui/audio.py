"""The one mixer: looping music, effects, mute and volumes.

The device is open only while the game can be heard, because an open mixer costs CPU even in silence.
"""

import io
import logging
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import mixer

from cardtable.model.cues import CREDITED, MAX_SOUND_BYTES, MAX_SOUND_MB, Cue

log = logging.getLogger(__name__)

SAMPLE_RATE = 44_100
BUFFER_FRAMES = 1024
CHANNELS = 16
FADE_IN_MS = 400
# The same cue twice within this time would only sound once, and louder.
REPEAT_SECONDS = 0.06
# Over ten seconds in any format: all of an effect, and enough to try a piece of music.
DECODED_BYTES = 2_000_000


class Audio:
    def __init__(self, built_in: Path) -> None:
        self._built_in = built_in
        self._recordings: dict[Cue, Path] = {}
        self._effects: dict[Cue, mixer.Sound] = {}
        self._last_played: dict[Cue, float] = {}
        self._music_volume = 1.0
        self._effects_volume = 1.0
        self._music_from = 0.0  # seconds into the piece at which it started or will resume
        self._started = False
        self._muted = False
        self._open = False
        self.available = True  # until the device refuses to open

    @property
    def recordings_in_use(self) -> dict[Cue, Path]:
        """The recordings that stand in for built-in cues, whether or not they can be heard just now."""
        return dict(self._recordings)

    def start(self, recordings: Mapping[Cue, Path]) -> list[str]:
        """Play with these recordings from now on. Returns a sentence for each that cannot be used."""
        self._close_device()
        problems = {}
        if recordings:
            with _silent_mixer():
                problems = {cue: fault for cue, path in recordings.items() if (fault := _fault(cue, path))}
        usable = {cue: path for cue, path in recordings.items() if cue not in problems}
        if usable.get(Cue.MUSIC) != self._recordings.get(Cue.MUSIC):
            self._music_from = 0.0
        self._recordings = usable
        self._started = True
        if not self._muted:
            self._open_device()
        return [
            f"{recordings[cue].name} {fault}, so the built-in sound plays instead."
            for cue, fault in problems.items()
        ]

    def play(self, cue: Cue) -> None:
        """Sound an effect. The music needs no call: it loops from `start`."""
        now = time.monotonic()
        if cue in self._effects and now >= self._last_played.get(cue, 0.0) + REPEAT_SECONDS:
            self._last_played[cue] = now
            self._effects[cue].play()

    def set_muted(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self._close_device()
        elif self._started and not self._open:
            self._open_device()

    def set_volumes(self, music: float, effects: float) -> None:
        """Set both volumes, each from 0 to 1."""
        self._music_volume = pygame.math.clamp(music, 0.0, 1.0)
        self._effects_volume = pygame.math.clamp(effects, 0.0, 1.0)
        if self._open:
            self._apply_volumes()

    def decodes(self, path: Path) -> bool:
        """Whether the file holds sound. Needs no device, and leaves whatever is playing alone."""
        with _silent_mixer():
            try:
                return _decode(path).get_length() > 0
            except (pygame.error, OSError):
                return False

    def close(self) -> None:
        self._started = False
        self._close_device()

    def _open_device(self) -> None:
        try:
            mixer.init(SAMPLE_RATE, buffer=BUFFER_FRAMES)
        except pygame.error as error:
            log.info("Playing in silence: %s", error)
            self.available = False
            return
        self.available = self._open = True
        mixer.set_num_channels(CHANNELS)
        for cue in Cue:
            self._load(cue)
        self._apply_volumes()

    def _close_device(self) -> None:
        if self._open and mixer.get_init():
            self._music_from += max(mixer.music.get_pos(), 0) / 1000
            mixer.stop()
            mixer.music.pause()
        self._open = False
        self._effects.clear()
        mixer.quit()

    def _load(self, cue: Cue) -> None:
        path = self._recordings.get(cue) or self._built_in / f"{cue}.ogg"
        try:
            if cue is Cue.MUSIC:
                self._loop_music(path)
            else:
                self._effects[cue] = _decode(path)
        except (pygame.error, OSError) as error:
            log.warning("Could not load %s: %s", path, error)
            if self._recordings.pop(cue, None):  # it was moved or changed after `start`
                self._load(cue)

    def _loop_music(self, path: Path) -> None:
        mixer.music.load(path)
        mixer.music.set_volume(self._music_volume * self._gain(Cue.MUSIC))
        try:
            mixer.music.play(loops=-1, start=self._music_from, fade_ms=FADE_IN_MS)
        except pygame.error:  # the mixer counts time played, which passes the end once the piece has looped
            self._music_from = 0.0
            mixer.music.play(loops=-1, fade_ms=FADE_IN_MS)

    def _apply_volumes(self) -> None:
        for cue, effect in self._effects.items():
            effect.set_volume(self._effects_volume * self._gain(cue))
        mixer.music.set_volume(self._music_volume * self._gain(Cue.MUSIC))
        if self._music_volume == 0:
            mixer.music.pause()  # or it would still be decoded
        else:
            mixer.music.unpause()

    def _gain(self, cue: Cue) -> float:
        return CREDITED[cue].gain if cue in self._recordings else 1.0


def _decode(path: Path) -> mixer.Sound:
    with path.open("rb") as file:
        return mixer.Sound(file=io.BytesIO(file.read(DECODED_BYTES)))


def _fault(cue: Cue, path: Path) -> str | None:
    """What keeps a recording from playing, if anything. Unloads the music."""
    try:
        if path.stat().st_size > MAX_SOUND_BYTES:
            return f"is over {MAX_SOUND_MB} MB"
        if cue is Cue.MUSIC:
            mixer.music.load(path)
        elif _decode(path).get_length() == 0:
            return "holds no sound"
    except OSError as error:
        return f"could not be read ({error.strerror})"
    except pygame.error:
        return "will not decode"
    return None


@contextmanager
def _silent_mixer() -> Iterator[None]:
    """SDL decodes only while a mixer is open, so open one on its dummy driver if there is none."""
    if mixer.get_init():
        yield
        return
    chosen_driver = os.environ.get("SDL_AUDIODRIVER")
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    try:
        mixer.init(SAMPLE_RATE, buffer=64)  # closing waits for a few buffers
        yield
    finally:
        mixer.quit()
        if chosen_driver is None:
            del os.environ["SDL_AUDIODRIVER"]
        else:
            os.environ["SDL_AUDIODRIVER"] = chosen_driver

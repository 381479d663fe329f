"""The one mixer: looping music, effects, mute and volumes.

The device is open only while the game can be heard, because an open mixer costs CPU even in silence.
"""

import logging
import time
from collections.abc import Mapping
from pathlib import Path

import pygame
from pygame import mixer

from cardtable.language import joined, say
from cardtable.model.cues import Cue
from cardtable.ui.sound_device import SAMPLE_RATE, DeviceSearch, device_was_lost
from cardtable.ui.sound_files import fault_of, silent_mixer

log = logging.getLogger(__name__)

BUFFER_FRAMES = 1024
CHANNELS = 16
FADE_IN_MS = 400
# The same cue twice within this time would only sound once, and louder.
REPEAT_SECONDS = 0.06
_SECONDS_TO_CLOSE = 2


class Audio:
    def __init__(self, built_in: Path) -> None:
        self._built_in = built_in
        self._recordings: dict[Cue, Path] = {}
        self._gains: Mapping[Cue, float] = {}
        self._search = DeviceSearch()
        self._effects: dict[Cue, mixer.Sound] = {}
        self._last_played: dict[Cue, float] = {}
        self._music_volume = 1.0
        self._effects_volume = 1.0
        self._music_from = 0.0  # seconds into the piece at which it started or will resume
        self._started = False
        self._muted = False
        self._open = False
        self.available = True  # until a search finds no device

    @property
    def recordings_in_use(self) -> dict[Cue, Path]:
        """The recordings that stand in for built-in cues, whether or not they can be heard just now."""
        return dict(self._recordings)

    @property
    def is_open(self) -> bool:
        return self._open

    def start(self, recordings: Mapping[Cue, Path], gains: Mapping[Cue, float] | None = None) -> list[str]:
        """Play with these recordings from now on. Returns a sentence for each that cannot be used."""
        self._close_device()
        problems = {cue: fault for cue, path in recordings.items() if (fault := self.fault(cue, path))}
        usable = {cue: path for cue, path in recordings.items() if cue not in problems}
        if usable.get(Cue.MUSIC) != self._recordings.get(Cue.MUSIC):
            self._music_from = 0.0
        self._recordings, self._gains = usable, gains or {}
        self._started = True
        return [joined([fault, say("The built-in sound plays instead.")]) for fault in problems.values()]

    def poll(self) -> bool:
        """Opens the device once it is wanted and has answered. True if `available` changed."""
        if device_was_lost():
            self._close_device()
        if self._open or self._muted or not self._started or (found := self._search.poll()) is None:
            return False
        was_available = self.available
        if found:
            self._open_device()
        self.available = self._open
        return self.available != was_available

    def play(self, cue: Cue) -> None:
        """Sound an effect. The music needs no call: it loops from `start`."""
        now = time.monotonic()
        if cue in self._effects and now >= self._last_played.get(cue, 0.0) + REPEAT_SECONDS:
            self._last_played[cue] = now
            self._effects[cue].play()

    def set_muted(self, muted: bool) -> None:
        if muted != self._muted:
            self._muted = muted
            self._close_device()

    def set_volumes(self, music: float, effects: float) -> None:
        """Set both volumes, each from 0 to 1."""
        self._music_volume = pygame.math.clamp(music, 0.0, 1.0)
        self._effects_volume = pygame.math.clamp(effects, 0.0, 1.0)
        if self._open:
            self._apply_volumes()

    def fault(self, cue: Cue, path: Path) -> str | None:
        """Why the file cannot be the cue, if it cannot. The sound stops until a later `poll`."""
        self._close_device()
        self._search.finish()
        with silent_mixer():
            return fault_of(cue, path)

    def close(self) -> None:
        self._started = False
        self._close_device()
        self._search.finish(_SECONDS_TO_CLOSE)

    def _open_device(self) -> None:
        try:
            mixer.init(SAMPLE_RATE, buffer=BUFFER_FRAMES)
        except pygame.error as error:
            log.info("Playing in silence: %s", error)
            return
        self._open = True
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
        self._search.hurry()

    def _load(self, cue: Cue) -> None:
        path = self._recordings.get(cue) or self._built_in / f"{cue}.ogg"
        try:
            if cue is Cue.MUSIC:
                self._loop_music(path)
            else:
                self._effects[cue] = mixer.Sound(path)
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
        return self._gains.get(cue, 1.0) if cue in self._recordings else 1.0

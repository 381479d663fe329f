"""Tries a sound file in the very way that it would be played, with no device and in silence."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_double, c_void_p
from pathlib import Path

import pygame
from pygame import mixer

from cardtable.language import say
from cardtable.model.cues import LONGEST_EFFECT_SECONDS, MAX_SOUND_BYTES, MAX_SOUND_MB, Cue
from cardtable.ui import sdl
from cardtable.ui.sound_device import SAMPLE_RATE

_TAG_HEADER = 10


def fault_of(cue: Cue, path: Path) -> str | None:
    """What keeps a file from playing as the cue, if anything. Needs an open mixer, and unloads its music."""
    try:
        if path.stat().st_size > MAX_SOUND_BYTES:
            return say("{file} is over {limit} MB.", file=path.name, limit=MAX_SOUND_MB)
        # The length comes first, because an effect is decoded whole.
        seconds = _seconds_in(path)
        if cue is Cue.MUSIC:
            mixer.music.load(path)
            mixer.music.unload()
        elif seconds > LONGEST_EFFECT_SECONDS:
            return say(
                "{file} is too long: an effect lasts at most {limit} seconds.",
                file=path.name,
                limit=LONGEST_EFFECT_SECONDS,
            )
        else:
            seconds = mixer.Sound(path).get_length()
    except OSError:
        return say("{file} cannot be read.", file=path.name)
    except pygame.error:
        return say("{file} will not decode as sound. Try downloading it again.", file=path.name)
    return None if seconds else say("{file} holds no sound.", file=path.name)


def _seconds_in(path: Path) -> float:
    """Read from the file's headers, without decoding it. Raises `OSError` or `pygame.error`."""
    sound = _without_tag(path.read_bytes())
    opening, library = sdl.library().SDL_RWFromConstMem, sdl.library("SDL2_mixer")
    opening.restype = library.Mix_LoadMUS_RW.restype = c_void_p
    library.Mix_MusicDuration.restype = c_double
    music = c_void_p(library.Mix_LoadMUS_RW(c_void_p(opening(sound, len(sound))), True))
    if not music:
        raise pygame.error(pygame.get_error())
    seconds: float = library.Mix_MusicDuration(music)
    library.Mix_FreeMusic(music)
    return seconds


def _without_tag(content: bytes) -> bytes:
    """An MP3's length may be reckoned from its size, to which cover art in its ID3 tag would add minutes."""
    if not content.startswith(b"ID3"):
        return content
    size = sum(byte << shift for byte, shift in zip(content[6:_TAG_HEADER], (21, 14, 7, 0), strict=False))
    return content[_TAG_HEADER + size :]


@contextmanager
def silent_mixer() -> Iterator[None]:
    """SDL decodes only while a mixer is open, so this opens one on its dummy driver."""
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

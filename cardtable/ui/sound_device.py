"""Looks for a sound device in a thread, since SDL may take eight seconds to find that there is none."""

import time
from ctypes import Structure, byref, c_char_p, c_int, c_uint8, c_uint16, c_uint32, c_void_p
from threading import Thread

import pygame

from cardtable.ui import sdl

SAMPLE_RATE = 44_100
SECONDS_BETWEEN_LOOKS = 3.0
_ANY_FORMAT = 0xF


class _Wanted(Structure):
    """SDL_AudioSpec."""

    _fields_ = (
        ("rate", c_int),
        ("format", c_uint16),
        ("channels", c_uint8),
        ("silence", c_uint8),
        ("frames", c_uint16),
        ("padding", c_uint16),
        ("size", c_uint32),
        ("callback", c_void_p),
        ("data", c_void_p),
    )


class DeviceSearch:
    """Nothing else may use SDL's audio while it looks: call `finish` first."""

    def __init__(self) -> None:
        self._look: Thread | None = None
        self._next_look = 0.0
        self._found = False
        self._refusing: list[bytes] = []
        """Devices that would not open. Each try prints complaints, so they rest until the list changes."""

    def poll(self) -> bool | None:
        """Whether a device answered, each time that a look has ended. It never waits."""
        if self._look is None:
            if time.monotonic() >= self._next_look:
                self._look = Thread(target=self._try_devices, name="sound device search", daemon=True)
                self._look.start()
            return None
        if self._look.is_alive():
            return None
        self._look, self._next_look = None, time.monotonic() + SECONDS_BETWEEN_LOOKS
        return self._found

    def hurry(self) -> None:
        """Makes the next look come at once, and try every device."""
        self._next_look, self._refusing = 0.0, []

    def finish(self, timeout: float | None = None) -> None:
        if self._look:
            self._look.join(timeout)

    def _try_devices(self) -> None:
        library = sdl.library()
        self._found = False
        if library.SDL_AudioInit(None):
            return
        library.SDL_GetAudioDeviceName.restype = c_char_p
        count = library.SDL_GetNumAudioDevices(False)
        names = [library.SDL_GetAudioDeviceName(index, False) for index in range(count)]
        if names and names != self._refusing:
            wanted = _Wanted(SAMPLE_RATE, pygame.AUDIO_S16SYS, channels=2, frames=256)
            device = library.SDL_OpenAudioDevice(None, False, byref(wanted), byref(_Wanted()), _ANY_FORMAT)
            self._found = device != 0
        self._refusing = [] if self._found else names
        library.SDL_AudioQuit()


def device_was_lost() -> bool:
    """Whether an output has been unplugged since this was last asked."""
    if not pygame.display.get_init():
        return False
    return any(not event.iscapture for event in pygame.event.get(pygame.AUDIODEVICEREMOVED, pump=False))

"""The few calls of SDL that pygame does not offer. Unlike pygame's, they let other threads run."""

import sys
from contextlib import suppress
from ctypes import CDLL, byref, c_int, c_void_p
from functools import cache

import pygame
from pygame import Rect


@cache
def library(name: str = "SDL2") -> CDLL:
    """The copy that pygame has loaded: "SDL2" or "SDL2_mixer"."""
    if sys.platform == "win32":
        from ctypes import WinDLL

        # By its handle, because in the built program its name leads to a second copy, which is never started.
        loaded = WinDLL("kernel32").GetModuleHandleW
        loaded.restype = c_void_p
        return CDLL(f"{name}.dll", handle=loaded(f"{name}.dll"))
    # A module's handle also finds what is in the libraries that it links to.
    return CDLL((pygame.base if name == "SDL2" else pygame.mixer).__file__)


def usable_area(window: pygame.Window | None = None) -> Rect:
    """The window's screen, or else the main one, without its task bar, dock or panels. In points."""
    display = max(0, library().SDL_GetWindowDisplayIndex(_pointer(window))) if window else 0
    area = (c_int * 4)()
    if library().SDL_GetDisplayUsableBounds(display, area) or not area[2]:
        return Rect((0, 0), pygame.display.get_desktop_sizes()[display])
    return Rect(*area)


def borders(window: pygame.Window) -> tuple[int, int, int, int]:
    """The frame's top, left, bottom and right. All are 0 where the system does not tell."""
    top, left, bottom, right = sides = [c_int() for _ in range(4)]
    library().SDL_GetWindowBordersSize(_pointer(window), *map(byref, sides))
    return top.value, left.value, bottom.value, right.value


def pump_events() -> None:
    library().SDL_PumpEvents()


def wait_for_event(seconds: float) -> bool:
    """Sleeps until there is an event, and leaves it in the queue. `pygame.event.wait` polls instead."""
    return bool(library().SDL_WaitEventTimeout(None, round(seconds * 1000)))


def release_x11_screen_saver(window: pygame.Window) -> None:
    """SDL 2 suspends X11's own screen saver where no desktop answers it, and then never resumes it."""
    info = (c_void_p * 16)()  # SDL_SysWMinfo: a version and a kind in eight bytes, then the display.
    library().SDL_GetVersion(info)
    if library().SDL_GetWindowWMInfo(_pointer(window), info):
        with suppress(OSError):  # Without this library, SDL suspended nothing.
            CDLL("libXss.so.1").XScreenSaverSuspend(c_void_p.from_buffer(info, 8), False)


def _pointer(window: pygame.Window) -> c_void_p:
    find = library().SDL_GetWindowFromID
    find.restype = c_void_p
    return c_void_p(find(window.id))

"""A window on an X display, worked from outside as a person would work it."""

import ctypes
import os
import re
import shutil
import subprocess
import sys

import pytest
from pygame import Rect

SCREEN = (1366, 768)
TASK_BAR = 48
_CLIENT_MESSAGE = 33


class _ClientMessage(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("send_event", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("window", ctypes.c_ulong),
        ("message_type", ctypes.c_ulong),
        ("format", ctypes.c_int),
        ("data", ctypes.c_long * 24),
    )


def needs(*programs):
    if sys.platform != "linux" or not all(map(shutil.which, programs)):
        required = sys.platform == "linux" and os.environ.get("CI")
        (pytest.fail if required else pytest.skip)(f"This test needs X11, with {', '.join(programs)}.")


def on(display):
    """The variables that put a program's window on the display."""
    return {
        "DISPLAY": display,
        "SDL_VIDEODRIVER": "x11",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
        # Left behind in this process by any game that it has run, and the real one must set its own.
        "SDL_VIDEO_X11_WMCLASS": None,
    }


def tool(display, *words):
    command = ["env", f"DISPLAY={display}", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=30).stdout.strip()


def xdotool(display, *arguments):
    return tool(display, "xdotool", *arguments)


def game_window(display):
    return xdotool(display, "search", "--onlyvisible", "--class", "^cardtable$")


def frame_of(display, window):
    """Where the window lies with its title bar and borders."""
    facts = dict(
        re.findall(r"(\w+): +(-?\d+)", tool(display, "xwininfo", "-id", window).split("Depth")[0])[::-1]
    )
    extents = tool(display, "xprop", "-id", window, "_NET_FRAME_EXTENTS").partition("=")[2]
    left, right, top, bottom = map(int, extents.split(","))
    x, y, width, height = (int(facts[name]) for name in ("X", "Y", "Width", "Height"))
    return Rect(x - left, y - top, width + left + right, height + top + bottom)


def window_at(display, x, y):
    """None over the bare screen. For SDL's message boxes, which have no class or name that xdotool reads."""
    window = xdotool(display, "mousemove", x, y, "getmouselocation").rpartition(":")[2]
    return None if window in ("0", xdotool(display, "search", "--maxdepth", 0, "")) else window


def press_close_button(display, window):
    """Sends what a window manager would. xdotool can only destroy a window."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xlib.XOpenDisplay(display.encode()))
    assert connection, f"cannot open {display}"
    protocols = xlib.XInternAtom(connection, b"WM_PROTOCOLS", False)
    message = _ClientMessage(type=_CLIENT_MESSAGE, window=int(window), message_type=protocols, format=32)
    message.data[0] = xlib.XInternAtom(connection, b"WM_DELETE_WINDOW", False)
    xlib.XSendEvent(connection, ctypes.c_ulong(int(window)), False, ctypes.c_long(0), ctypes.byref(message))
    xlib.XCloseDisplay(connection)

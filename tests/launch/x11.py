"""A window on an X display, worked from outside as a person would work it."""

import ctypes
import subprocess

SCREEN = (1400, 900)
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


def xdotool(display, *arguments):
    command = ["env", f"DISPLAY={display}", "xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=30).stdout.strip()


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

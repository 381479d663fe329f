"""Reaches a player who started the program by double-click, and so has no terminal to read."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from io import StringIO

_TITLE = "Card Table"
_ERROR_ICON = 0x10


class _Unseen(StringIO):
    """What was printed by a program that has no console."""


def alert(message: str) -> None:
    """Says it on the terminal and in a message box, whichever there are."""
    if sys.stderr:
        print(message, file=sys.stderr, flush=True)
    if not isinstance(sys.stderr, _Unseen):
        _show_box(message)


@contextmanager
def printing_somewhere() -> Iterator[None]:
    """A windowed program on Windows has no streams, so what it prints is shown in a box at the end."""
    if sys.stderr is not None:
        yield
        return
    unseen = _Unseen()
    try:
        with redirect_stdout(sys.stdout or unseen), redirect_stderr(unseen):
            yield
    finally:
        if message := unseen.getvalue().strip():
            _show_box(message)


def _show_box(message: str) -> None:
    message = message.encode(errors="replace").decode()
    try:
        import pygame

        pygame.display.message_box(_TITLE, message)
    except Exception:  # pygame may be the very thing that is broken
        _show_system_box(message)


def _show_system_box(message: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_ICON)
        return
    import subprocess

    script = ["-e", "on run argv", "-e", "display alert (item 1 of argv)", "-e", "end run"]
    commands = (
        ["osascript", *script, message],
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", message],
        ["kdialog", "--title", _TITLE, "--error", message],
        ["xmessage", "-center", message],
    )
    # With none of them, or no display, there is nowhere left to say it.
    for command in commands:
        with suppress(OSError):
            subprocess.run(command, check=False, capture_output=True)
            return

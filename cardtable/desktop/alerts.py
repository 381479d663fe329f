"""Reaches a player who started the program by double-click, and so has no terminal to read."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from io import StringIO


class _Unseen(StringIO):
    """What was printed by a program that has no console."""


def alert(message: str) -> None:
    """Says it on the terminal and in a message box, whichever there are."""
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
    import pygame

    # With no display there is no box, and nowhere left to say so.
    with suppress(pygame.error):
        pygame.display.message_box("Card Table", message.encode(errors="replace").decode())

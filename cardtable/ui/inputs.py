"""What the player did, in layout units."""

from dataclasses import dataclass
from pathlib import Path

import pygame

from cardtable.ui.canvas import Point

ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
DRAG_DISTANCE = 8
"""How far a press must travel to be a drag rather than a tap."""


@dataclass(frozen=True)
class Press:
    at: Point
    clicks: int = 1
    """Which click of a quick burst this is."""
    shift: bool = False


@dataclass(frozen=True)
class Motion:
    at: Point


@dataclass(frozen=True)
class Release:
    at: Point


@dataclass(frozen=True)
class Cancelled:
    """The press in hand will have no `Release`, so whatever it began must end with no effect."""


@dataclass(frozen=True)
class Wheel:
    notches: float


@dataclass(frozen=True)
class Key:
    code: int
    shift: bool = False
    control: bool = False

    @property
    def activates(self) -> bool:
        return self.code in (*ENTER_KEYS, pygame.K_SPACE)

    @property
    def navigates(self) -> bool:
        """Whether the key moves or uses the focus, unlike a shortcut."""
        return self.activates or self.code in (*ARROWS, pygame.K_TAB)


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method has so far of a word that it will send as `Typed`."""

    text: str


@dataclass(frozen=True)
class Dropped:
    path: Path


@dataclass(frozen=True)
class Resized:
    """The window changed size."""


@dataclass(frozen=True)
class Exposed:
    """The window must be drawn again."""


@dataclass(frozen=True)
class Unfocused:
    """The player turned to another window."""


@dataclass(frozen=True)
class Closed:
    """The player closed the window."""


Input = (
    Press
    | Motion
    | Release
    | Cancelled
    | Unfocused
    | Wheel
    | Key
    | Typed
    | Composing
    | Dropped
    | Resized
    | Exposed
    | Closed
)

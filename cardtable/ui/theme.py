"""The one palette, spacing scale and set of text styles. Lengths are in layout units, not pixels."""

from typing import NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]

IVORY = (251, 246, 233)
MIST = (205, 200, 186)
"""Secondary text."""
FADED = (150, 146, 138)
"""What cannot be used just now."""
INK = (28, 22, 16)
BRASS = (226, 186, 104)
BRIGHT_BRASS = (250, 218, 146)
OLD_BRASS = (138, 110, 60)
CORAL = (255, 150, 138)
"""Warnings, and red suits on a dark ground."""
CRIMSON = (158, 24, 40)
"""Red suits on a light ground."""
MINT = (146, 224, 178)
WINE = (112, 26, 36)
WALNUT = (38, 24, 19)

PANEL = (24, 22, 26)
RAISED = (50, 46, 50)
HOVERED = (72, 66, 68)
GLASS = (8, 8, 12, 175)
SMOKE = (0, 0, 0, 70)
HAIRLINE = (251, 246, 233, 46)
CLEAR = (0, 0, 0, 0)

CLUB_FELT = (36, 44, 60)
"""The cloth behind every screen that belongs to no game."""

TIGHT, GAP, PAD, WIDE = 4, 8, 16, 24
CONTROL = 38
"""The height of a button, and enough for a finger."""
RADIUS = 9
RIM = 11


class Style(NamedTuple):
    font: str
    size: float


MARQUEE = Style("serif-bold", 52)
TITLE = Style("serif-bold", 30)
HEADING = Style("serif-bold", 21)
STORY = Style("serif-italic", 16)
LEAD = Style("sans-bold", 18)
BODY = Style("sans", 16)
STRONG = Style("sans-bold", 16)
SMALL = Style("sans", 14)
CAPTION = Style("sans-bold", 13)

LARGE_TEXT = 1.2


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` moved towards `other` by `share`, without alpha."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour[:3], other[:3], strict=True))
    return red, green, blue


def is_dark(colour: Colour) -> bool:
    return sum(colour[:3]) < 330

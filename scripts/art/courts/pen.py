"""The strokes the figures are drawn with: inked shapes, combed locks, jewels and repeating cloth."""

import re

from scripts.art.palette import GOLD, INK, WHITE, Dye
from scripts.art.svg import at, circle, clipped, dotted, line, path

CONTOUR = 1.8


def inked(outline: str, fill: str, width: float = CONTOUR) -> str:
    return path(outline, fill, INK, width)


def panel(outline: str, fill: str, *decoration: str) -> str:
    """A shape whose decoration stops at its inked edge."""
    return path(outline, fill) + clipped(outline, *decoration) + line(outline, INK, CONTOUR)


def cord(outline: str, colour: str, width: float) -> str:
    """A thick line with an inked edge."""
    return line(outline, INK, width + 2.8) + line(outline, colour, width)


def braid(outline: str, ground: str, width: float, studs: str = GOLD) -> str:
    """A gold-edged ribbon with a row of studs."""
    return (
        cord(outline, GOLD, width) + line(outline, ground, width - 5) + dotted(outline, studs, width / 3.6, 8)
    )


def pearls(outline: str, size: float = 5, colour: str = WHITE) -> str:
    return dotted(outline, INK, size + 2.2, size + 1.4) + dotted(outline, colour, size, size + 1.4)


def bead(x: float, y: float, radius: float, colour: str = WHITE) -> str:
    return circle(x, y, radius, colour, INK, 1.3)


def jewel(x: float, y: float, radius: float, dye: Dye) -> str:
    return bead(x, y, radius, dye.base) + circle(x - radius / 3, y - radius / 3, radius / 3.4, WHITE)


def _curve(numbers: list[float]) -> str:
    first, second, *rest = (f"{number:.1f}" for number in numbers)
    return f"{first} {second}C{' '.join(rest)}"


def combed(one_edge: str, other_edge: str, dye: Dye, strands: int = 5) -> str:
    """A lock of hair between two Bézier curves of as many points; its strands blend one into the other."""
    one, other = ([float(n) for n in re.findall(r"-?[\d.]+", edge)] for edge in (one_edge, other_edge))
    returning = [other[place + axis] for place in range(len(other) - 2, -1, -2) for axis in (0, 1)]
    outline = f"M{_curve(one)}L{_curve(returning)}Z"
    drawn = []
    for strand in range(1, strands + 1):
        share = strand / (strands + 1)
        course = "M" + _curve([a + (b - a) * share for a, b in zip(one, other, strict=True)])
        drawn.append(line(course, dye.dark if strand % 2 else dye.light, 1.2))
    return path(outline, dye.base) + "".join(drawn) + line(outline, INK, 1.6)


def curl(x: float, y: float, radius: float, dye: Dye, flip: bool = False) -> str:
    spiral = line("M-9 2C-7 9 5 8 5.5 1C6-5-3-6-3.5-1C-3.5 2 0 3 1 1", dye.dark, 13 / radius)
    shine = line("M-6-4.5Q-1-9.5 5-5.5", dye.light, 12 / radius)
    return circle(x, y, radius, dye.base, INK, 1.5) + at(x, y, spiral, shine, scale=radius / 10, flip=flip)


def repeat(motif: str, across: float, down: float) -> str:
    """A half-drop repeat of a motif, large enough to cover a figure's robe."""
    columns, rows = int(170 / across) + 1, int(120 / down) + 1
    return "".join(
        at((column + row % 2 / 2) * across, row * down, motif)
        for row in range(-rows, rows // 2 + 1)
        for column in range(-columns, columns + 1)
    )

"""What the backdrops share.

pygame draws them at run time, so they use only shapes and gradients. It makes a pass over the whole picture
for every element, so small shapes of one colour are gathered into one path.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from random import Random

from scripts.art.svg import Point, box, circle, document, element, path, polar, polygon

WIDTH, HEIGHT = 1600, 900

Stop = tuple[float, str, float]  # Offset, colour, opacity.


def _stops(stops: tuple[Stop, ...]) -> str:
    return "".join(
        element("stop", offset=offset, stop_color=colour, stop_opacity=opacity)
        for offset, colour, opacity in stops
    )


def linear(name: str, start: Point, end: Point, *stops: Stop) -> str:
    ends = {"x1": start[0], "y1": start[1], "x2": end[0], "y2": end[1]}
    return element("linearGradient", _stops(stops), id=name, gradientUnits="userSpaceOnUse", **ends)


def radial(name: str, x: float, y: float, radius: float, *stops: Stop) -> str:
    extent = {"cx": x, "cy": y, "fx": x, "fy": y, "r": radius}
    return element("radialGradient", _stops(stops), id=name, gradientUnits="userSpaceOnUse", **extent)


def glow(name: str, x: float, y: float, radius: float, colour: str, strength: float) -> str:
    fading = ((0, colour, strength), (0.35, colour, strength * 0.4), (0.7, colour, strength * 0.1))
    return radial(name, x, y, radius, *fading, (1, colour, 0)) + circle(x, y, radius, f"url(#{name})")


def remoteness(x: float, y: float) -> float:
    """0 in the middle of the picture, 1 at the middle of each edge."""
    return math.hypot(2 * x / WIDTH - 1, 2 * y / HEIGHT - 1)


def shifted(x: float, y: float, points: Iterable[Point]) -> str:
    return polygon((x + across, y + down) for across, down in points)


def stars(dice: Random, tint: str) -> str:
    """A star field that fades towards the middle, so that no star is taken for a full stop."""
    by_brightness: defaultdict[float, str] = defaultdict(str)
    for _ in range(380):
        x, y, size = dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT), dice.random() ** 3
        brightness = min(1, 0.15 + 0.7 * remoteness(x, y) ** 3) * (0.5 + 0.5 * size)
        radii = (9, 1.5) * 4 if size > 0.9 and remoteness(x, y) > 0.85 else (1 + size,) * 6
        corners = (polar(radius, step * 360 / len(radii)) for step, radius in enumerate(radii))
        by_brightness[round(brightness, 1)] += shifted(x, y, corners)
    return "".join(path(outlines, tint, opacity=level) for level, outlines in by_brightness.items())


def lamps(x: float, y: float, count: int, spacing: float, colour: str, height: float = 4) -> str:
    """A row of lit windows."""
    return path("".join(box(x + n * spacing, y, spacing / 2, height) for n in range(count)), colour)


def scene(sky: str, *parts: str) -> str:
    """A whole backdrop; `sky` defines the gradient called "sky"."""
    # The sky overhangs the frame, or a size that rounds up would leave a see-through edge.
    return document(WIDTH, HEIGHT, sky, path(box(-9, -9, WIDTH + 18, HEIGHT + 18), "url(#sky)"), *parts)

"""Strokes that swell and taper as a brush's do, curves through points, and soft paint."""

import math
import re
from collections.abc import Sequence

from scripts.art.svg import Point, element, group, line, path, polygon

_STEPS = 10


def mix(one: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex().upper()


def points_of(numbers: str) -> list[Point]:
    values = [float(number) for number in re.findall(r"-?[\d.]+", numbers)]
    return list(zip(values[::2], values[1::2], strict=True))


def through(points: Sequence[Point], closed: bool = False) -> list[Point]:
    """Many points along a smooth curve that passes through the given few."""
    before, after = (points[-1:], points[:2]) if closed else (points[:1], points[-1:])
    padded = [*before, *points, *after]
    course = []
    for start in range(len(padded) - 3):
        xs, ys = zip(*padded[start : start + 4], strict=True)
        course += [(_eased(xs, step / _STEPS), _eased(ys, step / _STEPS)) for step in range(_STEPS)]
    return [*course, padded[-2]]


def _eased(values: Sequence[float], t: float) -> float:
    """Catmull-Rom, between the middle two of four values."""
    a, b, c, d = values
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2


def blob(numbers: str) -> str:
    """The outline of a rounded shape through points."""
    return polygon(through(points_of(numbers), closed=True))


def taper(course: Sequence[Point], colour: str, width: float, peak: float = 0.5) -> str:
    """A stroke that is widest at the share `peak` of its way, and pointed at both ends."""
    left, right, last = [], [], len(course) - 1
    for place, (x, y) in enumerate(course):
        (x0, y0), (x1, y1) = course[max(place - 1, 0)], course[min(place + 1, last)]
        share = place / last
        rise = share / peak if share < peak else (1 - share) / (1 - peak)
        reach = width / 2 * math.sin(rise * math.pi / 2) ** 0.8 / (math.hypot(x1 - x0, y1 - y0) or 1)
        left.append((x - (y1 - y0) * reach, y + (x1 - x0) * reach))
        right.append((x + (y1 - y0) * reach, y - (x1 - x0) * reach))
    return path(polygon(left + right[::-1]), colour)


def strokes(courses: str, colour: str, width: float, peak: float = 0.5) -> str:
    """Tapered strokes through points. A semicolon lifts the brush."""
    return "".join(taper(through(points_of(each)), colour, width, peak) for each in courses.split(";"))


def _filtered(name: str, steps: str, reach: int, *parts: str) -> str:
    region = {"x": -reach, "y": -reach, "width": 2 * reach, "height": 2 * reach}
    definition = element(
        "filter", steps, id=name, filterUnits="userSpaceOnUse", color_interpolation_filters="sRGB", **region
    )
    return definition + group(*parts, filter=f"url(#{name})")


def soft(blur: float, *parts: str, opacity: float = 1) -> str:
    """For things on the head. Blurring is slow, so it reaches no further."""
    blurred = _filtered(f"soft{blur * 10:.0f}", element("feGaussianBlur", stdDeviation=blur), 76, *parts)
    return group(blurred, opacity=opacity)


def haze(outline: str, colour: str, width: float, opacity: float) -> str:
    """A line that fades towards its edges, far quicker to draw than a blurred one."""
    return "".join(
        line(outline, colour, width * step / 6, stroke_opacity=opacity / 4) for step in range(1, 7)
    )


def shadow_of(*parts: str, drop: float, alone: bool = True) -> str:
    """The shadow that the parts cast on what lies just behind them, alone or under the parts."""
    steps = (
        element("feColorMatrix", values="0 0 0 0 .2 0 0 0 0 .05 0 0 0 0 .1 0 0 0 .36 0")
        + element("feOffset", dx=drop / 4, dy=drop)
        + element("feGaussianBlur", stdDeviation=max(1, drop / 4))
        + ("" if alone else element("feComposite", operator="over", **{"in": "SourceGraphic"}))
    )
    return _filtered(f"shadow{drop:.0f}{alone}", steps, 80 if alone else 112, *parts)

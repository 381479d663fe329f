"""Rounded things: cloth, hair and metal, lit from the upper left."""

import math
import random

from scripts.art.brush import haze, mix, points_of, taper, through
from scripts.art.palette import INK, WHITE, Dye
from scripts.art.svg import Point, at, circle, clipped, line, path, polygon

EDGE = 1.5


def solid(outline: str, dye: Dye, *decoration: str, depth: float = 5) -> str:
    """An inked shape with a light side and a dark one."""
    # A stroke along the outline, moved towards the light, lies inside the shape only on its dark side.
    shade = at(-depth * 0.5, -depth * 0.4, haze(outline, dye.dark, depth * 2.2, 0.7))
    modelling = at(depth * 0.5, depth * 0.5, haze(outline, dye.light, depth * 1.4, 0.35)) + shade
    return path(outline, dye.base) + clipped(outline, modelling, *decoration) + line(outline, INK, EDGE)


def tress(one_edge: str, other_edge: str, dye: Dye, strands: int = 7, shine: float = 0.35) -> str:
    """Hair between two curves through as many points. It gleams at the share `shine` of its length."""
    one, other = through(points_of(one_edge)), through(points_of(other_edge))
    outline, drawn = polygon(one + other[::-1]), []
    for strand in range(strands):
        drawn.append(taper(_between(one, other, (strand + 0.15) / strands), dye.dark, 1.1, 0.7))
        course, middle = _between(one, other, (strand + 0.6) / strands), shine + 0.04 * math.sin(strand * 2.4)
        gleam = course[round(max(middle - 0.17, 0) * len(course)) : round((middle + 0.17) * len(course))]
        drawn.append(taper(gleam, dye.light, 1.7))
    hollows = haze(outline, dye.dark, 8, 0.4)
    return path(outline, dye.base) + clipped(outline, hollows, *drawn) + line(outline, INK, 1.3)


def _between(one: list[Point], other: list[Point], share: float) -> list[Point]:
    return [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in zip(one, other, strict=True)]


def fleece(numbers: str, dye: Dye, curl: float) -> str:
    """A mass of curls, about `curl` in radius, inside a curve through points."""
    course, chance = through(points_of(numbers), closed=True), random.Random(numbers)
    rim = course[:1]
    for point in course:
        if math.dist(point, rim[-1]) > curl * 1.25:
            rim.append(point)
    xs, ys = zip(*course, strict=True)
    coils = []
    for row in range(int((max(ys) - min(ys)) / curl / 1.3) + 2):
        for column in range(int((max(xs) - min(xs)) / curl / 1.5) + 2):
            x = min(xs) + (column + row % 2 / 2 + chance.uniform(-0.3, 0.3)) * curl * 1.5
            y = min(ys) + (row + chance.uniform(-0.3, 0.3)) * curl * 1.3
            coils.append(at(x, y, _coil(dye), scale=curl / 10, turn=chance.randint(-50, 50)))
    return "".join((
        *(circle(x, y, curl, INK, INK, 2.6) for x, y in rim),
        *(circle(x, y, curl, dye.base) for x, y in rim),
        path(polygon(course), dye.base),
        clipped(polygon(course), *coils),
        *(at(x, y, _coil(dye), scale=curl / 10, turn=chance.randint(-30, 30)) for x, y in rim),
    ))  # fmt: skip


def _coil(dye: Dye) -> str:
    dark = taper(through(points_of("-7 4 0 8 7 3 5-3 0-2")), dye.dark, 2.4)
    return dark + taper(through(points_of("-7 0 -4-6 3-7")), dye.light, 2)


def bristles(numbers: str, dye: Dye, length: float = 4) -> str:
    """Cropped hair or a close beard, inside a curve through points."""
    course, chance = through(points_of(numbers), closed=True), random.Random(numbers)
    xs, ys = zip(*course, strict=True)
    hairs = {dye.dark: "", dye.light: ""}
    for number in range(int((max(xs) - min(xs)) * (max(ys) - min(ys)) / length / 2.5)):
        x, y = chance.uniform(min(xs), max(xs)), chance.uniform(min(ys), max(ys))
        hairs[dye.dark if number % 2 else dye.light] += (
            f"M{x:.1f} {y:.1f}q.8 {length / 2} {(-8 - x) / 30:.1f} {length}"
        )
    return solid(polygon(course), dye, *(line(each, colour, 0.7) for colour, each in hairs.items()), depth=3)


def ball(x: float, y: float, radius: float, dye: Dye) -> str:
    """A pearl, a button or a gem."""
    return (
        circle(x, y, radius, mix(dye.base, dye.dark, 0.7), INK, 0.9)
        + circle(x - radius * 0.14, y - radius * 0.14, radius * 0.68, dye.base)
        + circle(x - radius * 0.32, y - radius * 0.34, radius * 0.26, WHITE)
    )


def string_of(numbers: str, radius: float, dye: Dye) -> str:
    places: list[Point] = []
    for point in through(through(points_of(numbers))):
        if not places or math.dist(point, places[-1]) >= radius * 1.9:
            places.append(point)
    return "".join(ball(x, y, radius, dye) for x, y in places)


def wire(outline: str, dye: Dye, width: float) -> str:
    gleam = at(-width / 6, -width / 6, line(outline, dye.light, width / 3.5))
    return line(outline, INK, width + 1.5) + line(outline, dye.base, width) + gleam

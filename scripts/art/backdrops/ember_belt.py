"""The Ember Belt: a freighter threading an asteroid field under an amber sun."""

import math
from collections.abc import Iterable, Iterator
from random import Random

from scripts.art.backdrops.sky import HEIGHT, WIDTH, glow, lamps, linear, remoteness, scene, shifted, stars
from scripts.art.svg import at, box, circle, group, line, path, polar

Rock = tuple[float, float, float]  # Its centre and size.

SUN = (1440, 40)
SHADES = ("#170A09", "#21100C", "#32160F", "#4C2112", "#733317", "#A9541F")
BOULDERS = (
    (70, 800, 170), (310, 880, 96), (1530, 830, 150), (1320, 800, 58), (1540, 500, 66), (40, 470, 60),
    (226, 620, 40), (1392, 620, 30), (1180, 900, 60), (1270, 96, 30), (1560, 250, 38), (520, 890, 36),
)  # fmt: skip


def _facets(dice: Random, x: float, y: float, size: float) -> Iterator[tuple[str, str]]:
    """The shades and outlines of a rock's facets, each lit by how squarely it faces the sun."""
    sides = 11 if size > 25 else 6
    bearings = [(side + dice.uniform(-0.3, 0.3)) * 360 / sides for side in range(sides)]
    rim = [polar(size * dice.uniform(0.8, 1.05), bearing) for bearing in bearings]
    crest = [polar(size * dice.uniform(0.35, 0.65), bearing + 180 / sides) for bearing in bearings]
    to_sun = complex(SUN[0] - x, SUN[1] - y)
    yield SHADES[0], shifted(x, y, rim)
    for side in range(sides):
        for corners in (
            (rim[side - 1], rim[side], crest[side - 1]),
            (crest[side - 1], rim[side], crest[side]),
            (crest[side - 1], crest[side], (0, 0)),
        ):
            middle = sum(complex(*corner) for corner in corners) / 3 / size
            facing = (middle / to_sun * abs(to_sun)).real
            if (light := round(1.9 + facing * 3.6 + dice.uniform(-0.4, 0.4))) > 0:
                yield SHADES[min(light, len(SHADES) - 1)], shifted(x, y, corners)


def _asteroids(dice: Random, rocks: Iterable[Rock]) -> str:
    by_shade = dict.fromkeys(SHADES, "")
    for rock in rocks:
        for shade, outline in _facets(dice, *rock):
            by_shade[shade] += outline
    return "".join(path(outlines, shade) for shade, outlines in by_shade.items())


def _rubble(dice: Random) -> list[Rock]:
    rocks: list[Rock] = []
    while len(rocks) < 80:
        x, y = dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT)
        if remoteness(x, y) > 0.84 and (y > 280 or x > 1150) and math.dist((x, y), SUN) > 90:
            rocks.append((x, y, 3 + 19 * dice.random() ** 3))
    return rocks


def _freighter() -> str:
    hull, edge, paints = "#2A1613", "#A9622F", ("#6E2C18", "#7D4A1C", "#39312E", "#552015")
    cargo = (
        path(box(x, y, 40, 25), paints[(x // 44 + y) % 4], "#170A09", 1.5)
        + line("".join(f"M{x + rib} {y + 4}v17" for rib in (8, 16, 24, 32)), "#21100C", 1, opacity=0.6)
        for x in range(-116, 100, 44)
        for y in (-31, 6)
    )
    return group(
        linear("wake", (-190, 0), (-380, 0), (0, "#FFE2A6", 1), (0.25, "#F08A2C", 0.6), (1, "#F08A2C", 0)),
        path("M-190-26L-380-17L-190-8ZM-190 8L-380 17L-190 26Z", "url(#wake)"),
        path(box(-130, -6, 250, 12), hull, edge, 1),
        *cargo,
        path(
            "M-194-29L-178-25V-9L-194-5ZM-194 5L-178 9V25L-194 29ZM-168-34L-176-62H-160L-138-34Z",
            hull,
            edge,
            1,
        ),
        path("M-180-34H-134L-122-20V20L-134 34H-180Z", hull, edge, 1.5),
        path("M118-28L124-48H150L160-26Z", hull, edge, 1.5),
        path("M108-28H164L206 0V12L178 28H108Z", "#3D2016", edge, 1.5),
        path("M109 10H205L178 27H109Z", "#21100C"),
        line("M132-48V-72M124-64H140M-170-12H-134M-170 12H-134", edge, 1.5),
        lamps(128, -42, 3, 8, "#FFD98C", 6),
        lamps(120, -8, 7, 10, "#FFD98C"),
    )


def ember_belt() -> str:
    dice = Random(2)
    dust = (
        path(f"M-9 {520 + drop}Q800 {1060 + drop} 1609 {330 + drop}v{depth}Q800 {1060 + drop + depth} -9 "
             f"{520 + drop + depth}Z", "#B4501C", opacity=0.1)
        for drop, depth in ((20, 130), (60, 34))
    )  # fmt: skip
    return scene(
        linear("sky", (0, 0), (0, 900), (0, "#170908", 1), (0.5, "#140807", 1), (1, "#2C110B", 1)),
        stars(dice, "#FFE0BC"),
        glow("corona", *SUN, 420, "#E8651E", 0.75),
        glow("sun", *SUN, 150, "#FFC565", 1),
        circle(*SUN, 40, "#FFE2A6"),
        *dust,
        _asteroids(dice, _rubble(dice)),
        _asteroids(dice, BOULDERS),
        at(290, 130, _freighter(), turn=-9, scale=0.85),
    )

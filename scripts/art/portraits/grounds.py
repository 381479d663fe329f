"""What lies behind a sitter: a pool of coloured light, and a faint pattern."""

import random

from scripts.art.brush import mix
from scripts.art.svg import around, at, box, circle, element, group, line, path, polar, polygon, star

LIGHT = "#FFF1CE"


def ground(colour: str, *pattern: str, strength: float = 0.16) -> str:
    shades = ((0, mix(colour, LIGHT, 0.4)), (0.55, colour), (1, mix(colour, "#120818", 0.5)))
    stops = "".join(element("stop", offset=offset, stop_color=shade) for offset, shade in shades)
    pool = element("radialGradient", stops, id="pool", cx=0.44, cy=0.42, r=0.62)
    return pool + path(box(-100, -100, 200, 200), "url(#pool)") + group(*pattern, opacity=strength)


def rays(count: int = 20) -> str:
    return around(count, path(polygon([(0, 0), polar(150, -90 / count), polar(150, 90 / count)]), LIGHT))


def rings() -> str:
    return "".join(circle(0, 0, radius, "none", LIGHT, 3) for radius in range(52, 100, 11))


def stripes(turn: float = 0) -> str:
    return at(0, 0, line("".join(f"M{x}-130V130" for x in range(-126, 127, 18)), LIGHT, 7), turn=turn)


def scales() -> str:
    arcs = (
        f"M{x + row % 2 * 13} {row * 13}a13 13 0 0 1 26 0"
        for row in range(-7, 9)
        for x in range(-117, 100, 26)
    )
    return line("".join(arcs), LIGHT, 1.6)


def bricks() -> str:
    joints = (f"M{x + row % 2 * 16} {row * 15}h32v15" for row in range(-7, 7) for x in range(-128, 100, 32))
    return line("".join(joints), "#120818", 2)


def lights(seed: int) -> str:
    chance = random.Random(seed)
    places = (polar(chance.uniform(58, 92), turn * 17) for turn in range(21))
    return "".join(circle(x, y, chance.uniform(3, 11), LIGHT) for x, y in places)


def stars(seed: int, colour: str = LIGHT) -> str:
    chance = random.Random(seed)
    places = (polar(chance.uniform(55, 90), turn * 11) for turn in range(33))
    return "".join(at(x, y, path(star(4, 3, 0.8), colour), scale=chance.uniform(0.3, 1.2)) for x, y in places)

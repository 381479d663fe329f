"""Noses, mouths, and the marks of age and weather."""

from dataclasses import dataclass

from scripts.art.brush import mix, strokes
from scripts.art.palette import INK, WHITE, Dye
from scripts.art.svg import at, circle, clipped, ellipse, line, path

THROAT = "#4A0E1A"
TEETH = "#FBF6EE"


@dataclass(frozen=True)
class Nose:
    length: float = 22
    jut: float = 6
    width: float = 8
    hump: float = 0
    """Above zero the bridge is hooked, and below it is scooped."""
    tip: float = 3.5

    def draw(self, skin: Dye, ink: str) -> str:
        foot, x, r, wing = self.length, -13 - self.jut, self.tip, -11 + self.width
        bridge = f"-13.5-6 -13 -1 {-13.4 - self.jut * 0.4 - self.hump} {(foot - r) * 0.45}"
        point = f"{x + 0.8} {foot - r * 1.7} {x} {foot - r * 0.6} {x + r * 0.8} {foot + 0.6} -11 {foot + 1.2}"
        under = f"M{x} {foot - r * 0.6}Q-13 {foot - 1} {wing} {foot - 4}Q{wing + 2} {foot + 2}-10 {foot + 4}"
        far_wing = f"{x + 0.6} {foot - 6} {x - 2.6} {foot - 2.4} {x + 1.5} {foot + 1}"
        return "".join((
            path(f"{under}Q{x + 1} {foot + 3} {x} {foot - r * 0.6}Z", skin.dark),
            strokes(f"-4-7 -7.5 1 {wing / 2 - 4} {foot * 0.5} {wing} {foot - 4}", skin.dark, 3, 0.3),
            strokes(f"{bridge} {point}", ink, 1.6, 0.7),
            strokes(f"{wing - 1.6} {foot - 7} {wing + 1.6} {foot - 2.6} {wing - 1.4} {foot + 0.8}", ink, 1.3),
            strokes(f"-11.5 {foot + 0.6} {wing / 2 - 6} {foot - 1.3} {wing - 1.6} {foot + 0.2}", ink, 2),
            strokes(far_wing, ink, 1.2) if self.width > 9.5 else "",
            ellipse(x + r + 1.2, foot - r - 1.6, r * 0.55, r * 0.42, mix(skin.base, WHITE, 0.4)),
        ))  # fmt: skip


@dataclass(frozen=True)
class Mouth:
    y: float = 33
    width: float = 12
    smile: float = 1.5
    smirk: float = 0
    """How much higher the near corner is."""
    upper: float = 2.4
    lower: float = 4
    gape: float = 0
    colour: str = ""

    def draw(self, skin: Dye, ink: str) -> str:
        lips = self.colour or mix(skin.dark, "#A8403C", 0.42)
        far, near = -self.width * 0.84, self.width * 1.14
        far_y, near_y, up, gape = -self.smile, -self.smile - self.smirk, self.upper, self.gape
        start, end, foot = f"{far} {far_y}", f"{near} {near_y}", gape + self.lower
        parting = f"M{start}C{far / 2} .6 {near / 3} 1.2 {end}"
        bow = f"M{start}Q{far / 2} {-up * 0.6 + far_y / 3}-3 {-up}L-.4 {1 - up}L2.6 {-up}"
        bow += f"Q{near / 2} {-up * 0.6 + near_y / 3} {end}"

        def sag(depth: float) -> str:
            y = depth * 1.33 - (far_y + near_y) / 6
            return f"C{near * 0.62} {y} {far * 0.75} {y} {start}Z"

        opening = parting + sag(gape)
        teeth = line(parting, TEETH, min(gape * 1.25, 8)) + ellipse(2, gape + 1, 6, 2.6, "#C8505A")
        corner = f"{near - 1} {near_y - 2} {near + 1.2} {near_y - 0.4} {near + 1.6} {near_y + 2.2}"
        return at(
            -10, self.y,
            strokes(f"-6 {foot + 2.4} 0 {foot + 3} 8 {foot + 1.6}", skin.dark, 2.6),
            path(parting + sag(foot), lips),
            path(f"{bow}C{near / 3} 1.2 {far / 2} .6 {start}Z", mix(lips, THROAT, 0.25)),
            strokes(f"-4 {foot - self.lower / 2} 0 {foot - self.lower * 0.42} 4 {foot - self.lower / 2}",
                    mix(lips, WHITE, 0.4), self.lower / 3.2),
            path(opening, THROAT) + clipped(opening, teeth) + line(opening, THROAT, 0.8) if gape else "",
            line(parting, mix(ink, THROAT, 0.6), 1.2),
            strokes(corner, ink, 1) if near_y < -2 else "",
        )  # fmt: skip


FURROWS = "-24-25 -8-27.5 16-25;-20-31 -6-33 12-31"
FROWN = "-11-17 -10.5-12 -11.5-7;-6.5-17 -7-12 -5.5-8"
CROWS_FEET = "21 0 27-3;21 2.5 28 3;20 5 26 9"
BAGS = "1 6 9 9 19 5.5;-16 6 -22 8.6 -29 6"
LAUGH_LINES = "1 19 8 26 10 36;-22 20 -26 27 -25.5 35"
HOLLOWS = "27 13 19 22 16 37;-32 16 -28 23 -27 31"
AGE = f"{FURROWS};{CROWS_FEET};{BAGS};{LAUGH_LINES}"
CLEFT = "-10 46 -10.4 49 -10 53"


def freckles(colour: str) -> str:
    spots = (
        (6, 12),
        (11, 15),
        (15, 11),
        (19, 15),
        (13, 19),
        (22, 11),
        (1, 10),
        (-24, 12),
        (-29, 14),
        (-26, 17),
    )
    return "".join(circle(x, y, 0.7 + (x % 3) / 8, colour) for x, y in spots)


def beauty_spot(x: float, y: float) -> str:
    return circle(x, y, 1.2, mix(INK, THROAT, 0.5))

"""Eyes and eyebrows."""

from dataclasses import dataclass, replace

from scripts.art.brush import mix, strokes
from scripts.art.palette import INK, WHITE, WOOD, Dye
from scripts.art.svg import at, circle, clipped, group, line, path

EYE_WHITE = "#FBF6EE"


def _far(part: str) -> str:
    """What was drawn for the near side of the face, foreshortened onto the other."""
    return group(part, transform="translate(-22 0) scale(-.8 .97)")


@dataclass(frozen=True)
class Eyes:
    iris: str = WOOD
    width: float = 9.5
    upper: float = 5
    lower: float = 3.4
    """How far each lid lies from the line between the corners. Smiling raises the lower."""
    tilt: float = 0
    crease: float = 2.6
    """The height of the lid that shows above the lashes."""
    gaze: float = 1.2
    lashes: bool = False
    paint: str = ""
    wink: bool = False

    def draw(self, skin: Dye, ink: str) -> str:
        near = self._shut(ink) if self.wink else self.one(skin, ink)
        return at(9.5, 0, near) + _far(replace(self, gaze=-self.gaze).one(skin, ink))

    def one(self, skin: Dye, ink: str) -> str:
        """An eye about the origin, with its outer corner on the right."""
        w, up, down, end = self.width, self.upper * 1.33, self.lower * 1.33, -self.tilt
        lid = f"M{-w} 1.4C{-w * 0.6} {-up} {w * 0.5} {-up + end / 2} {w} {end}"
        opening = f"{lid}C{w * 0.6} {down} {-w * 0.4} {down + 0.6} {-w} 1.4Z"
        top = -up - self.crease * 1.4
        fold = f"M{-w} 0C{-w * 0.7} {top} {w * 0.6} {top + end / 2} {w + 1.5} {end - 1.5}"
        x, radius = self.gaze, max(4.2, self.upper * 0.8)
        ball = (
            circle(x, -0.6, radius, self.iris, mix(self.iris, INK, 0.7), 0.8),
            circle(x, -0.6, radius * 0.52, INK),
            line(lid, INK, 4, opacity=0.22),
            circle(x - 1.4, -1.2, 1.1, WHITE),
        )
        flick, weight = (4.2, 3.2) if self.lashes else (1.4, 2.2)
        lashes = (
            f"{lid}L{w + flick} {end - (flick * 0.7 if self.lashes else -0.6)}L{w - 0.6} {end - weight / 2}"
        )
        lashes += f"C{w * 0.5} {-up - weight * 0.7 + end / 2} {-w * 0.7} {-up - weight * 0.6} {-w} 1.4Z"
        return group(
            path(fold + "Z", self.paint or skin.dark) if self.crease else "",
            line(fold, ink, 0.6) if self.crease else "",
            path(opening, EYE_WHITE),
            clipped(opening, *ball),
            line(opening, ink, 0.7),
            path(lashes, INK, INK, 0.5),
        )

    def _shut(self, ink: str) -> str:
        return strokes("-10 2 0-2 11 1.5", INK, 2.8) + strokes("9 0 14-3;10 2 15 3;-5 5 1 3.6 7 5", ink, 1)


@dataclass(frozen=True)
class Brows:
    colour: str = INK
    inner: float = 11
    arch: float = 15
    outer: float = 11
    """Heights above the eye."""
    weight: float = 3
    cocked: float = 0
    """How much higher the near one is."""
    bushy: bool = False

    def draw(self) -> str:
        return at(9.5, 0, self.one(self.cocked)) + _far(self.one(0, reach=12.5))

    def one(self, lift: float = 0, reach: float = 15) -> str:
        inner, arch, outer = -self.inner - lift / 3, -self.arch - lift, -self.outer - lift * 0.7
        course = f"-11.5 {inner} -4 {(inner + arch) / 2 - 0.7} 5 {arch} {reach} {outer}"
        brow = strokes(course, self.colour, self.weight, 0.25)
        if not self.bushy:
            return brow
        tufts = f"-9 {inner} -4 {inner - 5};-4 {arch + 2} 3 {arch - 4};"
        tufts += f"2 {arch + 1} 11 {arch - 3};7 {arch} 17 {outer - 2}"
        edge = mix(self.colour, INK, 0.55)
        return (
            at(0, 0.9, strokes(course, edge, self.weight + 0.8, 0.25))
            + brow
            + strokes(tufts, self.colour, 2.4)
        )

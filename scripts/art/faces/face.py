"""The shapes of heads, and a whole face put together."""

from dataclasses import dataclass, field

from scripts.art.brush import blob, mix, soft, strokes
from scripts.art.faces.eyes import Brows, Eyes
from scripts.art.faces.features import Mouth, Nose
from scripts.art.palette import INK, WHITE, Dye
from scripts.art.svg import at, clipped, element, ellipse, group, line, path

# Each runs from the far eye, down round the chin, and up to the ear.
OVAL = "-33.5-2 -35 11 -30 30 -19 48 -8 52.5 10 46 27 31 34 10"
HEART = "-34-2 -35.5 10 -29 28 -17 45 -9 49.5 6 44 25 28 34 9"
ROUND = "-35-2 -39 14 -35 33 -23 47 -6 52 16 47 33 32 38 10"
CHILD = "-35-2 -38 13 -33 30 -21 43 -7 47 13 42 29 29 35 10"
SQUARE = "-34-2 -36 10 -34 30 -27 47 -19 54 -2 55 18 48 32 35 35 10"
SLAB = "-36-2 -40 12 -41 34 -35 52 -22 61 2 62 26 55 40 38 40 10"
LONG = "-33-2 -34.5 10 -31 32 -23 53 -9 60 8 54 26 36 33 10"
GAUNT = "-32.5-2 -36 9 -30 24 -26 41 -19 55 -8 58 6 52 26 33 33 10"
DIAMOND = "-33-2 -37 9 -31 25 -24 41 -16 52 -7 53.5 8 46 26 29 35 8"
JOWLY = "-34-2 -38 13 -40 33 -32 49 -18 57 0 59 22 54 37 38 38 10"
_SKULL = "38-14 33-40 14-55 -12-55 -29-41 -35-16"


def ink_for(skin: Dye) -> str:
    return mix(skin.dark, "#2A0F0C", 0.72)


def ear(skin: Dye) -> str:
    """A near ear, about the origin."""
    return (
        path("M-3-7C0-16 11-15 10-4C9.5 4 6 8 4 12Q0 16-4 11", skin.base, INK, 1.4)
        + path("M0-3C2-10 7-9 6-3Q5 3 1 6Z", skin.dark)
        + strokes("0-6 4-10 7-6 6 0;0-2 2.6 1 0 6", ink_for(skin), 1)
    )


@dataclass(frozen=True)
class Face:
    skin: Dye
    shape: str = OVAL
    eyes: Eyes = field(default_factory=Eyes)
    brows: Brows = field(default_factory=Brows)
    nose: Nose = field(default_factory=Nose)
    mouth: Mouth = field(default_factory=Mouth)
    lines: str = ""
    marks: str = ""
    """Whatever lies on the skin, beneath the features."""

    @property
    def outline(self) -> str:
        return blob(f"{self.shape} {_SKULL}")

    def printed(self) -> str:
        """In flat inks, for a card."""
        cheeks = ellipse(13, 18, 9.5, 6.5, self.skin.light) + ellipse(-31, 17, 5, 6, self.skin.light)
        return self._with(cheeks + self._turning_away(7))

    def painted(self) -> str:
        """Modelled in soft light, for a portrait."""
        skin, glow = self.skin, mix(self.skin.base, "#FFF4E0", 0.42)
        sockets = ellipse(8, -4, 14, 7, skin.dark) + ellipse(-23, -4, 10, 7, skin.dark)
        lights = ellipse(-12, -26, 15, 7, glow) + ellipse(9, 11, 8, 3, glow) + ellipse(-27, 10, 4, 3, glow)
        chin = ellipse(-11, self.mouth.y + self.mouth.gape + 13, 6, 2.5, glow)
        return self._with(
            soft(4.5, ellipse(14, 19, 11, 8, skin.light), ellipse(-31, 18, 7, 8, skin.light))
            + soft(5, self._turning_away(13), sockets, opacity=0.55)
            + soft(1, self._turning_away(6.5), opacity=0.85)
            + soft(2.6, lights, chin, opacity=0.75)
        )

    def _turning_away(self, depth: float) -> str:
        """The side of the head that the light misses."""
        lit = at(-depth, -depth / 3, path(self.outline, INK), path("M-60-70H0V25H-60Z", INK))
        name = f"side{sum(self.shape.encode())}-{len(self.shape)}-{depth * 10:.0f}"
        mask = element("mask", path("M-60-70H60V80H-60Z", WHITE) + lit.replace(INK, "#000"), id=name)
        return mask + path("M-60-70H60V80H-60Z", self.skin.dark, mask=f"url(#{name})")

    def _with(self, modelling: str) -> str:
        skin, ink = self.skin, ink_for(self.skin)
        lines = strokes(self.lines, mix(skin.dark, ink, 0.35), 1.1) if self.lines else ""
        return group(
            path(self.outline, skin.base),
            clipped(self.outline, modelling, lines, self.marks),
            line(self.outline, INK, 1.6),
            self.eyes.draw(skin, ink),
            self.brows.draw(),
            self.mouth.draw(skin, ink),
            self.nose.draw(skin, ink),
        )

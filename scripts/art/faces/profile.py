"""A face seen from the side, for the three one-eyed courts."""

from dataclasses import dataclass

from scripts.art.brush import mix, strokes
from scripts.art.faces.eyes import EYE_WHITE, Brows
from scripts.art.faces.face import ink_for
from scripts.art.palette import INK, WHITE, Dye
from scripts.art.svg import at, circle, clipped, ellipse, group, line, path


@dataclass(frozen=True)
class Profile:
    skin: Dye
    front: str
    """The line from the top of the forehead to beneath the chin."""
    iris: str
    opening: float
    brows: Brows
    features: str
    """The strokes of the nostril and the mouth."""
    lines: str = ""

    def printed(self) -> str:
        skin, ink, up = self.skin, ink_for(self.skin), self.opening
        outline = f"M-25-42{self.front}C0 50 14 43 20 26L34 0C38-52-10-60-25-42Z"
        lid = f"M-24 {1 - up}Q-15 {-1.4 * up} -7 .8"
        eye = f"{lid}Q-15 4.6-23 3.6Z"
        ball = ellipse(-20.5, 0, 3.8, 5, self.iris) + ellipse(-21.6, -0.2, 2, 2.8, INK)
        modelling = (
            ellipse(-9, 18, 9.5, 6.5, skin.light),
            path("M8-40C8-6 12 10 6 26C2 40-8 49-22 58L50 58V-40Z", skin.dark),
            path("M-40 28L-31 29.5L-22 33L-29 38.4L-40 39Z", mix(skin.dark, "#A8403C", 0.42)),
            strokes(self.lines, mix(skin.dark, ink, 0.35), 1.2) if self.lines else "",
        )
        return group(
            path(outline, skin.base),
            clipped(outline, *modelling),
            line(outline, INK, 1.6),
            path(eye, EYE_WHITE, ink, 0.8),
            clipped(eye, ball, circle(-22, -1.4, 1, WHITE)),
            line(lid, INK, 2),
            strokes(f"-23 {-3 - up} -14 {-3.4 - up} -7-4", ink, 1),
            at(-17.5, 0, self.brows.one()),
            strokes(self.features, ink, 1.7),
        )

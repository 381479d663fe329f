"""How a portrait is put together, layer on layer, each casting its shadow on the last."""

from dataclasses import dataclass

from scripts.art.brush import shadow_of
from scripts.art.faces.face import Face, ear
from scripts.art.portraits.clothes import neck
from scripts.art.svg import at, clipped, group, path


@dataclass(frozen=True)
class Sitter:
    face: Face
    ground: str
    clothes: str
    behind: str = ""
    """Hair and the like behind the neck."""
    hair: str = ""
    """Over the face, but under the ear."""
    over: str = ""
    held: str = ""
    ear: float = 1
    """Its size, or nothing if it is hidden."""
    neck: float = 17
    tilt: float = 0
    zoom: float = 1.03
    drop: float = 0
    looks_right: bool = False

    def draw(self) -> str:
        face = self.face
        near_ear = at(35, 7, ear(face.skin), scale=self.ear) if self.ear else ""
        shading = clipped(face.outline, shadow_of(self.hair, self.over, drop=3))
        head = self._tilted(face.painted(), shading, self.hair, near_ear, self.over)
        body = at(3, 0, neck(face.skin, self.neck), self.clothes)
        under_chin = clipped(
            f"M{3 - self.neck} 20H60V100H-30V66Z", shadow_of(self._tilted(path(face.outline, "#000")), drop=8)
        )
        figure = self._tilted(self.behind) + body + under_chin + head + self.held
        placed = at(0, self.drop - 5, shadow_of(figure, drop=7, alone=False), scale=self.zoom)
        return at(0, 0, self.ground, placed, flip=self.looks_right)

    def _tilted(self, *parts: str) -> str:
        return group(*parts, transform=f"rotate({self.tilt} 2 40)")

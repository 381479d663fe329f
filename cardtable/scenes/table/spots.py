"""A pile's place on the cloth, and the count under it."""

from pygame import FRect

from cardtable.scenes.table.geometry import Geometry
from cardtable.scenes.table.sprite import Pose
from cardtable.ui.canvas import Canvas
from cardtable.ui.sheet import CORNER
from cardtable.ui.theme import BRASS, HAIRLINE, MINT, SMOKE

_FADED_MARK = (251, 246, 233, 60)
_NARROWEST_COUNT = 70


def draw_spot(
    canvas: Canvas, pose: Pose, icon: str = "", *, inviting: bool = False, advised: bool = False
) -> None:
    rect, radius = pose.rect.inflate(8, 8), pose.height * CORNER + 4
    colour = MINT if advised else BRASS if inviting else None
    if colour:
        canvas.halo(rect.inflate(10, 10), (*colour, 150), blur=14, radius=radius)
    canvas.panel(rect, SMOKE, colour or HAIRLINE, radius, line=1.5)
    if icon:
        canvas.icon(icon, pose.centre, pose.width * 0.42, _FADED_MARK)


def count_room(geometry: Geometry, pose: Pose) -> FRect:
    size = max(pose.width * (1.2 if geometry.television else 1.4), _NARROWEST_COUNT), geometry.line(22)
    return FRect((0, 0), size).move_to(midtop=(pose.x, pose.rect.bottom - 4))

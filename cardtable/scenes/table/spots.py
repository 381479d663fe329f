"""A pile's place on the cloth, and the count under it."""

from pygame import FRect

from cardtable.scenes.table.sprite import Pose
from cardtable.scenes.table.tags import Tag
from cardtable.ui.canvas import Canvas
from cardtable.ui.sheet import CORNER
from cardtable.ui.theme import BRASS, HAIRLINE, IVORY, MINT, OLD_BRASS, SMOKE

_FADED_MARK = (251, 246, 233, 60)
_NARROWEST_COUNT = 70
_COUNT_FILL = (16, 14, 18, 225)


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


def count_room(pose: Pose) -> FRect:
    return FRect(0, 0, max(pose.width * 1.4, _NARROWEST_COUNT), 22).move_to(
        center=(pose.x, pose.rect.bottom + 7)
    )


def draw_count(canvas: Canvas, floor: float, pose: Pose, words: str, icon: str = "") -> None:
    tag, room = Tag(words, icon, _COUNT_FILL, IVORY, OLD_BRASS if icon else HAIRLINE), count_room(pose)
    room.bottom = min(room.bottom, floor)
    tag.draw(canvas, tag.rect(canvas, room.height, room.width).move_to(center=room.center))

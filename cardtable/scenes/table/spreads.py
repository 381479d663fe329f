"""The ways that cards are laid out: held, fanned, in a row, stacked or heaped."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from cardtable.model.card import Card
from cardtable.scenes.table.sprite import Placement, Pose
from cardtable.ui.sheet import ASPECT

INDEX_WIDTH = 0.23
"""How much of a card's width must show for its corner to be read."""
_ROW_DROP = 0.4
_LAYER = 8


def row(middle: Pose, count: int, width: float, widest_step: float) -> list[Pose]:
    """Evenly overlapped within `width`, at most `widest_step` card widths apart."""
    step = min(middle.width * widest_step, max(0, width - middle.width) / max(1, count - 1))
    return [middle.moved((number - (count - 1) / 2) * step, 0) for number in range(count)]


def held(zone: FRect, count: int) -> list[Pose]:
    """The near hand: one row while every corner shows well, then two, then smaller cards."""

    def tallest(cards: int, step: float) -> float:
        return zone.width / (ASPECT * (1 + step * (cards - 1)))

    if count < 2 or tallest(count, INDEX_WIDTH * 1.15) >= zone.height:
        return row(Pose(*zone.center, zone.height), count, zone.width, 1.06)
    behind = math.ceil(count / 2)
    height = min(zone.height * 0.9, tallest(behind, INDEX_WIDTH))
    middle = Pose(zone.centerx, zone.top + height / 2, height)
    back = row(middle, behind, zone.width, 0.5)
    return back + [pose.moved(0, height * _ROW_DROP) for pose in back[: count - behind]]


def shown(zone: FRect, count: int) -> list[Pose]:
    """A far hand with cards face up."""
    return row(Pose(*zone.center, zone.height), count, zone.width, 0.6)


def fan(zone: FRect, count: int) -> list[Pose]:
    """A hand seen from across the table."""
    middle = Pose(*zone.center, zone.height)
    poses = row(middle, count, min(zone.width - middle.width * 0.5, middle.width * 3.4), 0.34)
    radius = middle.height * 6
    return [
        Pose(
            pose.x,
            pose.y + (pose.x - middle.x) ** 2 / (2 * radius),
            pose.height,
            _lean(pose.x - middle.x, radius),
        )
        for pose in poses
    ]


def _lean(offset: float, radius: float) -> int:
    # Even angles only, which halves the turned images to make and keep.
    return -2 * round(math.degrees(offset / radius) / 2)


def stack(base: Pose, count: int) -> list[Placement]:
    """A squared pile that grows thicker with its cards. Only the top card of each layer is drawn."""
    rise = base.height * min(0.011, 0.065 / max(1, count // _LAYER))
    placements: list[Placement] = []
    for layer, bottom in enumerate(range(0, count, _LAYER)):
        pose = base.moved(-layer * rise * 0.6, -layer * rise)
        placements += [*[Placement(pose, buried=True)] * (min(_LAYER, count - bottom) - 1), Placement(pose)]
    return placements


def heap(base: Pose, cards: Sequence[Card], showing: int = 5) -> list[Placement]:
    return [_askew(base, card, number < len(cards) - showing) for number, card in enumerate(cards)]


@lru_cache(maxsize=256)
def _askew(base: Pose, card: Card, buried: bool) -> Placement:
    """Each card always lands the same way, so the heap never shuffles about."""
    pose = base.moved((card * 5 % 7 - 3) * base.height * 0.012, (card * 3 % 5 - 2) * base.height * 0.008)
    return Placement(pose._replace(angle=(card * 7 % 9 - 4) * 2), face_up=True, buried=buried)

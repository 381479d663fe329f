"""The three best places of a match, on steps that rise one after another."""

from collections.abc import Sequence

from pygame import FRect

from cardtable.games.wording import ordinal
from cardtable.model.card import Card
from cardtable.model.player import Player
from cardtable.model.result import Scoring
from cardtable.model.score import Score
from cardtable.scenes.parts.portrait import draw_portrait, portrait_of
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import (
    BRIGHT_BRASS,
    CORAL,
    GAP,
    GLASS,
    INK,
    IVORY,
    LEAD,
    OLD_BRASS,
    PAD,
    PANEL,
    TIGHT,
    TITLE,
    WALNUT,
    WINE,
    Colour,
)
from cardtable.ui.tween import ease_out

_BEATS = 4
"""One for each step, and one to spare at the end."""
METALS: tuple[Colour, ...] = (BRIGHT_BRASS, (214, 218, 224), (214, 150, 104))
_HEIGHTS = (0.34, 0.24, 0.16)
_NAME_LINE, _TROPHY, _FLOOR, _FACE = 24, 72, 14, 96


def eased(progress: float, beat: int) -> float:
    """How far the motion of one beat has come."""
    return ease_out(min(1, max(0, progress * _BEATS - beat)))


def draw_podium(
    canvas: Canvas,
    rect: FRect,
    score: Score,
    players: Sequence[Player],
    emblem: Sequence[Card],
    progress: float,
) -> None:
    places = sorted(set(score.places))[: len(_HEIGHTS)]
    width = (rect.width - 2 * PAD) / max(len(places), 2.2)
    order = [rank for rank in (1, 0, 2) if rank < len(places)]
    floor = FRect(0, 0, len(places) * width + 2 * PAD, _FLOOR).move_to(midbottom=rect.midbottom)
    canvas.halo(floor.move(0, 4), (0, 0, 0, 150), blur=12)
    for rank in reversed(range(len(places))):
        if not (risen := eased(progress, len(_HEIGHTS) - 1 - rank)):
            continue
        seats = [seat for seat, place in enumerate(score.places) if place == places[rank]]
        step = FRect(0, 0, width - GAP, rect.height * _HEIGHTS[rank] * risen)
        step.midbottom = rect.centerx + (order.index(rank) - (len(order) - 1) / 2) * width, floor.top + 2
        titled = score.scoring is Scoring.LOSSES and seats == score.last
        metal = CORAL if titled else METALS[rank]
        canvas.panel(step, WINE if titled else PANEL, metal, radius=3, line=1.5, lit=True)
        canvas.panel(FRect(step.left - 3, step.top - 2, step.width + 6, 10), metal, radius=3, lit=True)
        if risen < 0.9:
            continue
        place = "=" if len(places) == 1 else ordinal(places[rank])
        canvas.text(place, (step.centerx, step.centery + 3), TITLE, metal, "center", step.width - GAP)
        top = _draw_names(canvas, step, [players[seat].name for seat in seats], winners=rank == 0)
        room = FRect(step.left, rect.top, step.width, top - rect.top - TIGHT)
        top = _draw_faces(canvas, room, [players[seat] for seat in seats])
        if rank == 0:
            _draw_prize(canvas, FRect(step.left, rect.top, step.width, top - rect.top - GAP), emblem)
    canvas.panel(floor, WALNUT, OLD_BRASS, radius=4, lit=True)


def _draw_names(canvas: Canvas, step: FRect, names: Sequence[str], *, winners: bool) -> float:
    """On a plate that stands on the step. Returns its top."""
    plate = FRect(0, 0, step.width, len(names) * _NAME_LINE + GAP)
    plate.midbottom = step.centerx, step.top - GAP
    canvas.panel(plate, BRIGHT_BRASS if winners else GLASS, radius=16, lit=winners)
    for line, name in enumerate(names):
        at = plate.centerx, plate.top + TIGHT + (line + 0.5) * _NAME_LINE
        canvas.text(name, at, LEAD, INK if winners else IVORY, "center", plate.width - PAD)
    return plate.top


def _draw_faces(canvas: Canvas, room: FRect, players: Sequence[Player]) -> float:
    """Side by side at the foot of `room`, if they fit. Returns their top."""
    side = min(_FACE, room.width / len(players), room.height * 0.45)
    if side < _NAME_LINE:
        return room.bottom
    row = FRect(0, 0, side * len(players), side).move_to(midbottom=room.midbottom)
    for number, player in enumerate(players):
        draw_portrait(portrait_of(player), canvas, row.move(number * side, 0).move_to(width=side))
    return row.top


def _draw_prize(canvas: Canvas, room: FRect, emblem: Sequence[Card]) -> None:
    """The cup, before a fan of the game's own cards."""
    size = min(_TROPHY, room.height / 2.4)
    if size < _TROPHY / 3:
        return
    cup = FRect(0, 0, size * 1.3, size * 1.3).move_to(midbottom=room.midbottom)
    for number, card in enumerate(emblem):
        side = number - (len(emblem) - 1) / 2
        centre = cup.centerx + side * size * 0.55, cup.top + size * (0.12 * side**2 - 0.05)
        canvas.card(card, centre, size * 1.6, -side * 16, crisp=True)
    canvas.halo(cup, (255, 214, 120, 150), blur=16, radius=cup.height / 2)
    canvas.panel(cup, INK, BRIGHT_BRASS, cup.height / 2, line=2)
    canvas.icon("trophy", cup.center, size * 0.85, BRIGHT_BRASS)

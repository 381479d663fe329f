"""The three best places of a match, on steps that rise one after another."""

from collections.abc import Sequence

from pygame import FRect

from cardtable.games.wording import ordinal
from cardtable.model.card import Card
from cardtable.model.score import Score
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BRIGHT_BRASS, GAP, HEADING, INK, IVORY, LEAD, TIGHT, TITLE, Colour
from cardtable.ui.tween import ease_out

_BEATS = 4
"""One for each step, and one to spare at the end."""
_METALS: tuple[Colour, ...] = (BRIGHT_BRASS, (214, 218, 224), (214, 150, 104))
_HEIGHTS = (0.4, 0.28, 0.18)
_NAME_LINE, _TROPHY = 24, 64


def eased(progress: float, beat: int) -> float:
    """How far the motion of one beat has come."""
    return ease_out(min(1, max(0, progress * _BEATS - beat)))


def draw_podium(
    canvas: Canvas, rect: FRect, score: Score, names: Sequence[str], emblem: Sequence[Card], progress: float
) -> None:
    places = sorted(set(score.places))[: len(_HEIGHTS)]
    width = rect.width / max(len(places), 2.4)
    order = [rank for rank in (1, 0, 2) if rank < len(places)]
    for rank in reversed(range(len(places))):
        risen = eased(progress, len(_HEIGHTS) - 1 - rank)
        if not risen:
            continue
        standing = [name for name, place in zip(names, score.places, strict=True) if place == places[rank]]
        step = FRect(0, 0, width - TIGHT, rect.height * _HEIGHTS[rank] * risen)
        step.midbottom = rect.centerx + (order.index(rank) - (len(order) - 1) / 2) * width, rect.bottom
        canvas.panel(step, _METALS[rank], radius=6, lit=True)
        if risen < 0.9:
            continue
        canvas.text(ordinal(places[rank]), step.center, TITLE, INK, "center", step.width - GAP)
        top = step.top - GAP - len(standing) * _NAME_LINE
        for line, name in enumerate(standing):
            at = step.centerx, top + (line + 0.5) * _NAME_LINE
            canvas.text(name, at, LEAD if rank else HEADING, IVORY, "center", step.width)
        if rank == 0 and len(places) > 1:
            _draw_prize(canvas, FRect(step.left, rect.top, step.width, top - rect.top - GAP), emblem)


def _draw_prize(canvas: Canvas, room: FRect, emblem: Sequence[Card]) -> None:
    """The cup, before a fan of the game's own cards."""
    size = min(_TROPHY, room.height / 2)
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

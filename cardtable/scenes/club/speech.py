"""A regular's words, in a bubble at their seat. Where it would hide anything, they go unsaid."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from pygame import FRect, Vector2

from cardtable.host.update import Update
from cardtable.model.pile import hand_name
from cardtable.modes.chatter import Chatter, Saying
from cardtable.scenes.stage.scene import MARGIN
from cardtable.scenes.table.table import Table
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import CONTROL, GAP, INK, IVORY, PAD, STORY, TIGHT, Style
from cardtable.ui.tween import Tween
from cardtable.ui.widgets import Drawing, Widget

SECONDS = 3.5
_WIDTHS = (230, 150, 118)
"""For the words, the widest first."""
_TAIL, _STEP, _REACH = 7, 12, 7
_DOWN = Vector2(0, 1)
_VOICE = Style(STORY.font, 15)


class Speech:
    def __init__(self, table: Table, opening: Update) -> None:
        self._table, self._chatter = table, Chatter(opening)
        self.saying: Saying | None = None
        self._age = Tween()

    def update(self, seconds: float, public: Update, *, covered: bool) -> bool:
        """True when a bubble has come or gone. A regular waits for cards to land and notices to go."""
        before = self.saying
        self._age.advance(seconds)
        at_rest = not (covered or self._table.busy or self._table.announcer.shouts)
        if at_rest and (saying := self._chatter.hear(public)):
            self.saying, self._age = saying, Tween(SECONDS)
        shouting = self.saying and self.saying.seat in self._table.announcer.shouts
        if shouting or self._age.done or not self._table.preferences.settings.reactions:
            self.saying = None
        return self.saying != before

    def bubble(self, canvas: Canvas, widgets: Sequence[Widget]) -> Iterable[Widget]:
        """On bare cloth if there is any, or else over the backs of the speaker's own cards."""
        if not self.saying:
            return
        (seat, words), table = self.saying, self._table
        plate, hand = table.geometry.seats[seat].plate, table.piles[hand_name(seat)]
        backs = [sprite for sprite in hand if not sprite.shows_face]
        taken = self._taken(canvas, widgets) + [
            each.rect for each in table.board.sprites() if each not in backs
        ]
        sizes = [_size(canvas, words, width) for width in _WIDTHS]
        beside = (each for each in _places(plate, sizes) if not _meets(each, [back.rect for back in backs]))
        above = (
            (FRect((0, 0), size).move_to(midbottom=plate.move(0, -_TAIL).midtop), _DOWN) for size in sizes
        )
        for place, towards in chain(beside, above):
            if canvas.rect.contains(place) and not _meets((place, towards), taken):
                yield Drawing(place, partial(_draw_bubble, words, towards), name="speech")
                return

    def _taken(self, canvas: Canvas, widgets: Sequence[Widget]) -> list[FRect]:
        geometry = self._table.geometry
        speaker = FRect(canvas.rect.right - MARGIN - CONTROL, MARGIN, CONTROL, CONTROL)
        return [
            *(speaker, geometry.middle, geometry.left_note, geometry.right_note, geometry.badges),
            geometry.seats[geometry.near].box,
            *(room.plate for room in geometry.seats.values()),
            *(widget.rect for widget in widgets),
        ]


def _meets(bubble: tuple[FRect, Vector2], others: Sequence[FRect]) -> bool:
    place, towards = bubble
    return place.union(place.move(towards * (_TAIL - 1))).collidelist(others) >= 0


def _size(canvas: Canvas, words: str, width: float) -> tuple[float, float]:
    lines = canvas.wrap(words, width, _VOICE)
    widest = max(canvas.text_width(line, _VOICE) for line in lines)
    return widest + PAD + TIGHT, len(lines) * canvas.line_height(_VOICE) + GAP


def _places(plate: FRect, sizes: Sequence[tuple[float, float]]) -> Iterator[tuple[FRect, Vector2]]:
    """Ever further from the plate, each with the direction in which the plate lies."""
    for step in range(_REACH):
        away = _TAIL + TIGHT + step * _STEP
        for size in sizes:
            bubble = FRect((0, 0), size).move_to(center=plate.center)
            for level in (bubble, bubble.move_to(top=plate.top + GAP)):
                yield level.move_to(right=plate.left - away), Vector2(1, 0)
                yield level.move_to(left=plate.right + away), Vector2(-1, 0)
            yield bubble.move_to(top=plate.bottom + away), Vector2(0, -1)


def _draw_bubble(words: str, towards: Vector2, canvas: Canvas, rect: FRect) -> None:
    root = Vector2(rect.center) + towards.elementwise() * (Vector2(rect.size) / 2 - (1, 1))
    across = towards.rotate(90) * 6
    tail = [(point.x, point.y) for point in (root + across, root + towards * _TAIL, root - across)]
    canvas.halo(rect.move(0, 2), (0, 0, 0, 120), blur=6, radius=12)
    canvas.panel(rect, IVORY, radius=12)
    canvas.curve(tail, IVORY, 0.5, fill=IVORY)
    canvas.paragraph(words, rect.inflate(-PAD, -GAP), _VOICE, INK, "center")

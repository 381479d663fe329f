"""Each seat's plate, lit on its turn: a portrait, the name, the match score, and the seat's badges."""

from dataclasses import dataclass

from pygame import FRect

from cardtable.games.wording import Badge, ordinal
from cardtable.language import say
from cardtable.model.portraits import COLOURS
from cardtable.scenes.parts.portrait import draw_portrait, portrait_of
from cardtable.scenes.table.board import AnyBoard
from cardtable.scenes.table.seats import Seat
from cardtable.scenes.table.tags import Tag, fitted, row_width
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CLEAR,
    CORAL,
    GAP,
    INK,
    IVORY,
    MIST,
    OLD_BRASS,
    PANEL,
    RAISED,
    SMALL,
    STRONG,
    TIGHT,
    WALNUT,
    Style,
)

_TAG_HEIGHT = 18
_LEVELS = {"easy": say("easy"), "normal": say("normal"), "expert": say("expert"), "master": say("master")}


@dataclass(frozen=True)
class Plate:
    seat: Seat
    lit: bool
    rect: FRect
    portrait: FRect
    name: FRect
    style: Style
    tags: list[tuple[Tag, FRect]]

    def draw(self, canvas: Canvas) -> None:
        rect, lit, radius = self.rect, self.lit, min(self.rect.height / 2, 15)
        canvas.halo(rect, (*BRASS, 170) if lit else (0, 0, 0, 130), blur=10 if lit else 6, radius=radius)
        canvas.panel(
            rect, BRIGHT_BRASS if lit else PANEL, BRIGHT_BRASS if lit else OLD_BRASS, radius, lit=lit
        )
        draw_portrait(portrait_of(self.seat.player), canvas, self.portrait)
        if colour := COLOURS.get(self.seat.player.colour):
            canvas.panel(self.portrait.inflate(2, 2), CLEAR, colour, self.portrait.width / 2 + 1, line=3)
        ink = INK if lit else IVORY
        canvas.text(self.seat.player.name, self.name.midleft, self.style, ink, width=self.name.width)
        for tag, room in self.tags:
            tag.draw(canvas, room)


def draw_plate(canvas: Canvas, board: AnyBoard, number: int, holding: Badge) -> None:
    """A move changes a plate or two, so the rest are only repeated."""
    if board.geometry.foot and board.geometry.is_close(number):
        return
    view, badges = board.view, board.wording.seat_badges(board.state, number)
    turn = view.to_act is None, view.to_act == number, view.places[number], board.revealed
    state = board.geometry, board.seats[number], holding, badges, turn
    canvas.kept(("plate", number), state, lambda: plate_of(canvas, board, number, holding).draw(canvas))


def plate_of(canvas: Canvas, board: AnyBoard, number: int, holding: Badge) -> Plate:
    """A far plate has two lines. The near one has a single line, as long as it needs."""
    geometry, seat = board.geometry, board.seats[number]
    room, height, style = geometry.seats[number].plate, geometry.line(_TAG_HEIGHT), geometry.lettered(STRONG)
    lit = (number == board.view.to_act or seat.choosing) and not board.revealed
    near = geometry.is_close(number)
    tags = [tag.lettered(geometry) for tag in _tags(board, number, holding, lit=lit)]
    scores = [Tag(seat.score, "", WALNUT, BRIGHT_BRASS, OLD_BRASS).lettered(geometry)] if seat.score else []
    score_width = row_width(canvas, scores, height) + (TIGHT if scores else 0)
    side = min(room.height - (4 if near else 10), room.width / 4)
    name_width = canvas.text_width(seat.player.name, style)
    if near:
        width = side + name_width + row_width(canvas, tags, height) + score_width + 3.5 * GAP
        room = room.inflate(min(0, width - room.width), 0)
    portrait = FRect(0, 0, side, side).move_to(midleft=(room.left + (2 if near else 4), room.centery))
    line = FRect(portrait.right + 5, room.centery - height / 2, 0, height)
    line.width = room.right - 7 - line.left
    if near:
        name = line.move_to(width=min(name_width, max(line.width / 3, name_width + room.width - width)))
        status = line.move_to(left=name.right + GAP, width=line.width - name.width - GAP - score_width)
    else:
        name = line.move_to(top=room.centery - height - 1, width=line.width - score_width)
        status = line.move_to(top=room.centery + 0.5)
    if (level := _LEVELS.get(seat.player.kind)) and not board.view.places[number]:
        detail = Tag(say("· {level}", level=level), ink=INK if lit else MIST, style=geometry.lettered(SMALL))
        if len(tags) == 1 and row_width(canvas, [*tags, detail], height) <= status.width:
            tags.append(detail)
    score = FRect(line.right - score_width + TIGHT, name.top + (0 if near else 1), score_width, height)
    return Plate(
        seat, lit, room, portrait, name, style, fitted(canvas, tags, status) + fitted(canvas, scores, score)
    )


def _tags(board: AnyBoard, number: int, holding: Badge, *, lit: bool) -> list[Tag]:
    """The least pressing first."""
    seat, view = board.seats[number], board.view
    count = Tag(holding.text, ink=INK if lit else MIST, style=SMALL).shrinking_to(holding.short, "cards")
    place = view.places[number] if view.to_act is not None else 0
    tags = [] if place else [count]
    if seat.mark:
        tags.append(Tag(seat.mark, "", CORAL, INK).shrinking_to(icon="dunce"))
    if seat.conceded:
        tags.append(Tag(say("Conceded"), "flag", RAISED).shrinking_to())
    elif place:
        tags.append(Tag.of(Badge(say("Out {place}", place=ordinal(place)), "trophy", short=ordinal(place))))
    elif seat.away:
        tags.append(Tag(say("Away"), "eye-off", RAISED).shrinking_to())
    if view.to_act is not None and not place:
        tags += map(Tag.of, board.wording.seat_badges(board.state, number))
    return tags

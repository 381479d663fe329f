"""A hint: the best moves in the prompt's place, and the reason in that of the plate under the hand."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from cardtable.language import joined, say
from cardtable.model.move import Move
from cardtable.scenes.stage.scene import MARGIN
from cardtable.scenes.table.geometry import CORNER_WIDTH
from cardtable.scenes.table.table import Table
from cardtable.ui.boxes import centred_row
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    CAPTION,
    CONTROL,
    GAP,
    HAIRLINE,
    HOVERED,
    INK,
    IVORY,
    LEAD,
    MINT,
    MIST,
    PAD,
    PANEL,
    RAISED,
    SMALL,
    TIGHT,
    Style,
)
from cardtable.ui.widgets import Action, Label, Panel, Widget

if TYPE_CHECKING:
    from cardtable.ai.coach.advice import Advice, Choice

SHOWN = 3
_ODDS = Style("sans", 13)
_BETWEEN, _NARROWEST_TILE = 16, 130
_WIDEST_STRIP, _EDGE = 1000, 2


@dataclass(eq=False)
class MoveTile(Button):
    """`primary` is the move that Enter would play."""

    odds: str = ""
    equal: bool = False

    def height_for(self, canvas: Canvas) -> float:
        width = self.rect.width - GAP
        return (
            canvas.text_height(self.label, width, CAPTION) + canvas.text_height(self.odds, width, _ODDS) + 2
        )

    def draw(self, canvas: Canvas) -> None:
        fill = MINT if self.primary else HOVERED if self.hovered else RAISED
        canvas.panel(self.rect, fill, MINT if self.equal else HAIRLINE)
        words = self.rect.inflate(-GAP, self.height_for(canvas) - 2 - self.rect.height)
        canvas.paragraph(self.label, words, CAPTION, INK if self.primary else IVORY, "center")
        words.top += canvas.text_height(self.label, words.width, CAPTION)
        canvas.paragraph(
            self.odds, words, _ODDS, INK if self.primary else MINT if self.equal else MIST, "center"
        )


def shown(advice: Advice) -> list[Choice]:
    """The best moves, and always the one that the reason argues against."""
    argued = advice.move, advice.instead
    wanted = sorted(advice.choices, key=lambda choice: choice.move not in argued)[:SHOWN]
    return [choice for choice in advice.choices if choice in wanted]


def _comment(advice: Advice, choice: Choice) -> str:
    alike = choice.equal and choice is not advice
    return joined([say("As good as the best.") if alike else "", choice.reason])


def picked(table: Table, advice: Advice) -> Choice:
    return shown(advice)[_moves(table, advice).index(table.advice) if table.advice else 0]


def contrasted(advice: Advice, choice: Choice) -> tuple[str, str] | None:
    """The better move and the worse that a choice's reason speaks of."""
    if not choice.equal:
        return advice.move, choice.move
    return (choice.move, advice.instead) if advice.instead else None


def _button_width(canvas: Canvas) -> float:
    return Button.width_for(canvas, say("Show me"), "play", CAPTION) - GAP


def _strip_width(canvas: Canvas) -> float:
    """It lies between the controls in the corners."""
    return min(canvas.rect.width - 2 * (MARGIN + CORNER_WIDTH + TIGHT), _WIDEST_STRIP)


def _words_width(canvas: Canvas) -> float:
    return _strip_width(canvas) - 2.5 * GAP - _button_width(canvas)


def hint_room(canvas: Canvas, advice: Advice) -> float:
    """It is made for all the comments, so that picking a move leaves the table where it is."""
    width = _words_width(canvas)
    heights = (canvas.text_height(_comment(advice, each), width, SMALL) for each in shown(advice))
    return max(CONTROL, *heights) + GAP + 2 * _EDGE


def hint_reason(canvas: Canvas, table: Table, advice: Advice, show_me: Action) -> Iterable[Widget]:
    screen, room, choice = canvas.rect, hint_room(canvas, advice), picked(table, advice)
    strip = FRect(0, 0, _strip_width(canvas), room - 2 * _EDGE)
    strip.midbottom = screen.centerx, screen.bottom - _EDGE
    inner, comment = strip.inflate(-2 * GAP, 0).move(TIGHT, 0), _comment(advice, choice)
    words = inner.move_to(width=_words_width(canvas))
    words.inflate_ip(0, canvas.text_height(comment, words.width, SMALL) - words.height)
    yield Panel(strip, PANEL, MINT, shadow=False)
    yield Label(words, comment, SMALL, IVORY, wrap=True, name="hint reason")
    if contrasted(advice, choice):
        place = FRect(0, 0, _button_width(canvas), CONTROL).move_to(midright=inner.midright)
        yield Button(place, say("Show me"), show_me, "play", style=CAPTION, name="show me")


def _moves(table: Table, advice: Advice) -> list[Move]:
    return [table.rules.read(choice.move) for choice in shown(advice)]


def next_hinted(table: Table, advice: Advice) -> Move:
    moves = _moves(table, advice)
    return moves[(moves.index(table.advice) + 1) % len(moves) if table.advice else 0]


def hint_tiles(
    canvas: Canvas, table: Table, row: FRect, advice: Advice, pick: Callable[[Move], object]
) -> Iterable[Widget]:
    choices, moves = shown(advice), _moves(table, advice)
    tiles = [
        MoveTile(
            row,
            table.wording.advice_phrase(move),
            partial(pick, move),
            primary=choice is picked(table, advice),
            double_action=partial(table.gestures.follow, move),
            odds=choice.words,
            equal=choice.equal,
            name=f"hint {number + 1}",
        )
        for number, (choice, move) in enumerate(zip(choices, moves, strict=True))
    ]
    wanted = [
        max(canvas.text_width(each.label, CAPTION), canvas.text_width(each.odds, _ODDS)) for each in tiles
    ]
    widths = [max(width + 2 * PAD, _NARROWEST_TILE) for width in wanted]
    squeeze = min(1, (row.width - _BETWEEN * (len(tiles) - 1)) / sum(widths))
    for tile, cell in zip(
        tiles, centred_row(row, [width * squeeze for width in widths], _BETWEEN), strict=True
    ):
        tile.rect = cell
        cell.inflate_ip(0, max(0, tile.height_for(canvas) - cell.height))
        if tile.equal and tile is not tiles[0]:
            yield Label(cell.move_to(width=_BETWEEN, right=cell.left), "≈", LEAD, MINT, "center")
        yield tile

"""A hint, in the prompt's place: the best moves side by side, and what speaks for the one that is picked."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from cardtable.ai.coach.advice import Advice, Choice
from cardtable.language import joined, say
from cardtable.model.move import Move
from cardtable.scenes.table.table import Table
from cardtable.ui.boxes import centred_row
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    CAPTION,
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
from cardtable.ui.widgets import Label, Panel, Widget

SHOWN = 3
_ODDS = Style("sans", 13)
_BETWEEN, _NARROWEST_TILE, _OVERHANG = 16, 150, 5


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


def _comment(advice: Advice, choice: Choice) -> str:
    if choice is advice:
        return choice.reason
    return joined([say("As good as the best.") if choice.equal else say("Not as good."), choice.reason])


def _moves(table: Table, advice: Advice) -> list[Move]:
    return [table.rules.read(choice.move) for choice in advice.choices[:SHOWN]]


def next_hinted(table: Table, advice: Advice) -> Move:
    moves = _moves(table, advice)
    return moves[(moves.index(table.advice) + 1) % len(moves) if table.advice else 0]


def hint_panel(
    canvas: Canvas, table: Table, row: FRect, advice: Advice, pick: Callable[[Move], object]
) -> Iterable[Widget]:
    """It grows upwards from `row`, away from the player's cards."""
    choices, moves = advice.choices[:SHOWN], _moves(table, advice)
    picked = moves.index(table.advice) if table.advice else 0
    tiles = [
        MoveTile(
            row,
            table.wording.advice_phrase(move),
            partial(pick, move),
            primary=number == picked,
            double_action=partial(table.gestures.follow, move),
            odds=choice.words,
            equal=choice.equal,
            name=f"hint {number + 1}",
        )
        for number, (choice, move) in enumerate(zip(choices, moves, strict=True))
    ]
    comments = [_comment(advice, choice) for choice in choices]
    wanted = [
        max(canvas.text_width(each.label, CAPTION), canvas.text_width(each.odds, _ODDS)) for each in tiles
    ]
    gaps, room = _BETWEEN * (len(tiles) - 1), row.width - 2 * GAP
    tile_width = min(max(max(wanted) + 2 * PAD, _NARROWEST_TILE), (room - gaps) / len(tiles))
    # The panel is made for all its comments, so that picking a move leaves the tiles where they are.
    longest = max(canvas.text_width(comment, SMALL) for comment in comments) + PAD
    width = min(room, max(tile_width * len(tiles) + gaps, longest))
    for tile in tiles:
        tile.rect = row.move_to(width=tile_width)
    strip = FRect(row.centerx - width / 2, 0, width, max(tile.height_for(canvas) for tile in tiles))
    strip.bottom = row.bottom + _OVERHANG - TIGHT - 1
    words = strip.move_to(height=canvas.text_height(comments[picked], width, SMALL), bottom=strip.top - 2)
    yield Panel(words.union(strip).inflate(2 * GAP, 2 * TIGHT).move(0, 1), PANEL, MINT, shadow=False)
    yield Label(words, comments[picked], SMALL, IVORY, "center", wrap=True, name="hint reason")
    for tile, cell in zip(tiles, centred_row(strip, [tile_width] * len(tiles), _BETWEEN), strict=True):
        tile.rect = cell
        if tile.equal and tile is not tiles[0]:
            yield Label(cell.move_to(width=_BETWEEN, right=cell.left), "≈", LEAD, MINT, "center")
        yield tile

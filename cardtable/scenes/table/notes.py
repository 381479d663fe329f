"""What is written at the sides of the table: the latest lines of the log, and the card memory."""

from collections.abc import Sequence

from pygame import FRect

from cardtable.language import say
from cardtable.model.card import RANKS, SUIT_SYMBOLS, SUITS, Card, card_label, make_card
from cardtable.model.pile import hand_name
from cardtable.scenes.table.board import AnyBoard
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.theme import BRASS, GAP, HAIRLINE, IVORY, MIST, SMALL, TIGHT, Colour, Style

_SLATE = (8, 8, 12, 200)
_GRID_STYLE = Style("sans-bold", 11.5)
_GONE, _HELD = say("out of play"), say("in a hand")


def draw_recent_log(canvas: Canvas, rect: FRect, log: Sequence[str]) -> None:
    """As many whole entries as fit, the newest last and brightest."""
    if not rect:
        return
    inner = rect.inflate(-2 * GAP, -GAP)
    step = canvas.line_height(SMALL)
    lines: list[tuple[str, Colour]] = []
    for age, entry in enumerate(reversed(log[-6:])):
        wrapped = canvas.wrap(entry, inner.width, SMALL)
        if age and (len(lines) + len(wrapped)) * step > inner.height:
            break
        lines[:0] = [(line, MIST if age else IVORY) for line in wrapped]
    if lines:
        top = inner.bottom - len(lines) * step
        canvas.panel(FRect(rect.left, top - TIGHT, rect.width, rect.bottom - top + TIGHT), _SLATE, HAIRLINE)
        for number, (line, colour) in enumerate(lines):
            canvas.text(line, (inner.left, top + (number + 0.5) * step), SMALL, colour)


def draw_card_memory(canvas: Canvas, rect: FRect, board: AnyBoard, discards: str) -> None:
    """The pack as a grid, marking the cards that have left play and those seen to go into other hands."""
    if not rect:
        return
    marks: dict[Card, list[str]] = {}
    others = [hand_name(seat) for seat in range(board.view.seats) if seat != board.view.seat]
    for pile in (discards, *others):
        for sprite in board.piles[pile]:
            marks.setdefault(sprite.card, []).append(_GONE if pile == discards else _HELD)
    decks = board.rules.deck.count(make_card(2, 0))
    canvas.panel(rect, _SLATE, HAIRLINE)
    grid = rect.inflate(-GAP, -GAP)
    width, height = grid.width / (len(RANKS) + 1), grid.height / (len(SUITS) + 2)

    def cell(column: float, row: int) -> Point:
        return grid.left + (column + 0.5) * width, grid.top + (row + 0.5) * height

    for suit in SUITS:
        canvas.text(SUIT_SYMBOLS[suit], cell(0, suit + 1), SMALL, IVORY, "center")
    for column, rank in enumerate(RANKS, 1):
        canvas.text(card_label(make_card(rank, 0))[:-1], cell(column, 0), _GRID_STYLE, IVORY, "center", width)
        for suit in SUITS:
            twins = [*marks.get(make_card(rank, suit), ()), *[""] * decks]
            for twin in range(decks):
                x = column + (twin - (decks - 1) / 2) * 0.44
                _draw_mark(canvas, twins[twin], cell(x, suit + 1), 10 if decks == 1 else 6.5)
    for column, mark in ((0, _GONE), (7, _HELD)):
        _draw_mark(canvas, mark, cell(column, len(SUITS) + 1), 10)
        canvas.text(mark, cell(column + 0.7, len(SUITS) + 1), _GRID_STYLE, MIST, width=6 * width)


def _draw_mark(canvas: Canvas, mark: str, centre: Point, size: float) -> None:
    if mark == _GONE:
        canvas.icon("close", centre, size * 1.15, IVORY)
    else:
        size, colour = (size, BRASS) if mark == _HELD else (size * 0.4, HAIRLINE)
        canvas.panel(FRect(0, 0, size, size).move_to(center=centre), colour, radius=size / 2)

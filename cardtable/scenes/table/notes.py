"""What is written at the sides of the table: the latest lines of the log, and the card memory."""

from collections.abc import Sequence

from pygame import FRect

from cardtable.model.card import RANKS, SUIT_SYMBOLS, SUITS, card_label, is_known, make_card
from cardtable.model.pile import hand_name
from cardtable.scenes.table.table import AnyTable
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BRASS, GAP, HAIRLINE, INK, IVORY, MIST, SMALL, TIGHT, Colour, Style

_SLATE = (8, 8, 12, 200)
_GRID_STYLE = Style("sans-bold", 11.5)


def draw_recent_log(canvas: Canvas, rect: FRect, log: Sequence[str]) -> None:
    """As many whole entries as fit, the newest last and brightest."""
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


def draw_card_memory(canvas: Canvas, rect: FRect, table: AnyTable) -> None:
    """The pack as a grid: a cross for a card that has left play, an initial for one seen to be held."""
    if table.discards is None:
        return
    gone = {sprite.card for sprite in table.piles[table.discards]}
    holders = {
        sprite.card: player.name[:1]
        for seat, player in enumerate(table.session.players)
        for sprite in table.piles[hand_name(seat)]
        if seat != table.view.seat and is_known(sprite.card)
    }
    canvas.panel(rect, _SLATE, HAIRLINE)
    grid = rect.inflate(-GAP, -GAP)
    width, height = grid.width / (len(RANKS) + 1), grid.height / (len(SUITS) + 1)

    def cell(column: int, row: int) -> FRect:
        return FRect(grid.left + column * width, grid.top + row * height, width, height)

    canvas.icon("eye", cell(0, 0).center, 13, BRASS)
    for suit in SUITS:
        canvas.text(SUIT_SYMBOLS[suit], cell(0, suit + 1).center, SMALL, IVORY, "center")
    for column, rank in enumerate(RANKS, 1):
        canvas.text(card_label(make_card(rank, 0))[:-1], cell(column, 0).center, _GRID_STYLE, IVORY, "center")
        for suit in SUITS:
            card, spot = make_card(rank, suit), cell(column, suit + 1)
            if card in holders:
                canvas.panel(spot.inflate(-2, -2), BRASS, radius=3)
                canvas.text(holders[card], spot.center, _GRID_STYLE, INK, "center")
            elif card in gone:
                canvas.icon("close", spot.center, 11, IVORY)
            else:
                canvas.panel(FRect(0, 0, TIGHT, TIGHT).move_to(center=spot.center), HAIRLINE, radius=2)

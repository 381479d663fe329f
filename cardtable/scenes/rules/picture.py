"""One illustrated rule: its words beside the cards of `Section.picture`."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from pygame import FRect

from cardtable.games.game import Game
from cardtable.games.guide import Section
from cardtable.model.card import UNSEEN, parse_card
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.sheet import ASPECT
from cardtable.ui.theme import (
    BODY,
    BRASS,
    BRIGHT_BRASS,
    CORAL,
    HAIRLINE,
    HEADING,
    INK,
    IVORY,
    PAD,
    TIGHT,
    WIDE,
    mix,
)
from cardtable.ui.widgets import Drawing, Label, Widget

_PICTURE_HEIGHT = 112
_SIGN_WIDTHS = {">": 0.4, "x": 0.4, "|": 0.22}
_OVERLAPS = (0.5, 0.36, 0.24)
"""What may show of a covered card, the roomiest first. Like the other widths, shares of a card's height."""


def lay_out_section(canvas: Canvas, stack: Stack, game: Game, section: Section) -> Iterable[Widget]:
    picture, words = columns(FRect(stack.left, stack.y, stack.width, _PICTURE_HEIGHT), (4, 5), WIDE)
    heading_height = canvas.line_height(HEADING)
    text_height = canvas.text_height(section.text, words.width)
    height = heading_height + TIGHT + text_height
    row = stack.take(max(height, _PICTURE_HEIGHT), PAD)
    yield Drawing(picture.move_to(centery=row.centery), partial(_illustrate, game, section))
    lines = Stack(words.move_to(top=row.centery - height / 2))
    yield Label(lines.take(heading_height, TIGHT), section.heading, HEADING, BRASS)
    yield Label(lines.take(text_height), section.text, BODY, IVORY, wrap=True)


def _illustrate(game: Game, section: Section, canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, mix(game.felt, INK, 0.15), HAIRLINE, lit=True)
    if section.picture:
        _draw_cards(canvas, rect.inflate(-WIDE, -WIDE), section.picture)
    else:
        canvas.icon("info", rect.center, 44, BRASS)


def _draw_cards(canvas: Canvas, rect: FRect, picture: str) -> None:
    """As large as fits, in the middle of `rect`."""
    words = picture.split()
    for overlap in _OVERLAPS:
        widths = [_width(word, following, overlap) for word, following in pairwise([*words, "|"])]
        if sum(widths) * rect.height <= rect.width:
            break
    height = min(rect.height, rect.width / sum(widths))
    x = rect.centerx - height * sum(widths) / 2
    for word, width in zip(words, widths, strict=True):
        if word in (">", "x"):
            _draw_arrow(canvas, (x + width * height / 2, rect.centery), height * 0.15, barred=word == "x")
        elif word not in _SIGN_WIDTHS:
            card = UNSEEN if word == "??" else parse_card(word)
            canvas.card(card, (x + ASPECT * height / 2, rect.centery), height)
        x += width * height


def _draw_arrow(canvas: Canvas, centre: Point, reach: float, *, barred: bool) -> None:
    """With a shaft, since a bare head between two ranks reads as "greater than"."""
    (x, y), colour = centre, CORAL if barred else BRIGHT_BRASS
    upper = [(-1, -0.17), (0.15, -0.17), (0.15, -0.6)]
    outline = [*upper, (1, 0), *((across, -down) for across, down in reversed(upper))]
    canvas.curve([(x + across * reach, y + down * reach) for across, down in outline], colour, 0.5, colour)
    if barred:
        canvas.icon("close", (x, y - 1.45 * reach), 1.5 * reach, CORAL)


def _width(word: str, following: str, overlap: float) -> float:
    return _SIGN_WIDTHS.get(word, ASPECT if following in _SIGN_WIDTHS else overlap)

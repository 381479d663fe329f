"""The card pictures of the rules pages, drawn from `Section.picture`."""

from itertools import pairwise

from pygame import FRect

from cardtable.model.card import UNSEEN, parse_card
from cardtable.ui.canvas import Canvas
from cardtable.ui.sheet import ASPECT
from cardtable.ui.theme import BRIGHT_BRASS, CORAL

_ICONS = {">": ("right", BRIGHT_BRASS), "x": ("close", CORAL)}
_SIGN_WIDTHS = {">": 0.4, "x": 0.4, "|": 0.22}
_OVERLAPPED = 0.26
"""Like the other widths here, a share of a card's height."""


def draw_picture(canvas: Canvas, rect: FRect, picture: str) -> None:
    """As large as fits, in the middle of `rect`."""
    words = picture.split()
    widths = [_width(word, following) for word, following in pairwise([*words, "|"])]
    height = min(rect.height, rect.width / sum(widths))
    x = rect.centerx - height * sum(widths) / 2
    for word, width in zip(words, widths, strict=True):
        if word in _ICONS:
            icon, colour = _ICONS[word]
            canvas.icon(icon, (x + width * height / 2, rect.centery), height * 0.27, colour)
        elif word not in _SIGN_WIDTHS:
            card = UNSEEN if word == "??" else parse_card(word)
            canvas.card(card, (x + ASPECT * height / 2, rect.centery), height)
        x += width * height


def _width(word: str, following: str) -> float:
    return _SIGN_WIDTHS.get(word, ASPECT if following in _SIGN_WIDTHS else _OVERLAPPED)

"""Wrapping, and lines of text in which suit symbols are drawn as shapes. Lengths are in pixels."""

import re
from functools import lru_cache

import pygame
from pygame import Surface

from cardtable.ui import fonts, shapes
from cardtable.ui.theme import CORAL, CRIMSON, Colour, is_dark

SUIT_ICONS = {"♣": "club", "♦": "diamond", "♥": "heart", "♠": "spade"}
_SUITS = re.compile("([♣♦♥♠])")
_CONTROLS = re.compile(r"[\x00-\x1f\ud800-\udfff]")
_SUIT_SHARE = 0.78
_TWO_COLOURS: dict[str, tuple[Colour, Colour]] = {"♥": (CRIMSON, CORAL), "♦": (CRIMSON, CORAL)}
"""On a light ground, and on a dark one."""
_FOUR_COLOURS = _TWO_COLOURS | {"♦": ((20, 78, 176), (132, 186, 255)), "♣": ((14, 104, 48), (112, 216, 128))}


def _pieces(text: str) -> list[str]:
    return [piece for piece in _SUITS.split(_CONTROLS.sub(" ", text)) if piece]


@lru_cache(maxsize=1024)
def width_of(text: str, font: str, size: int) -> int:
    suit = round(size * _SUIT_SHARE)
    return sum(suit if piece in SUIT_ICONS else _run_width(piece, font, size) for piece in _pieces(text))


def _run_width(text: str, font: str, size: int) -> int:
    return sum(face.size(run)[0] for run, face in fonts.runs(text, font, size))


def suit_colour(suit: str, ink: Colour, four_colour: bool) -> Colour:
    """A suit symbol's colour among words in `ink`."""
    inks = (_FOUR_COLOURS if four_colour else _TWO_COLOURS).get(suit)
    return ink if inks is None else inks[not is_dark(ink)]


def render(text: str, font: str, size: int, colour: Colour, four_colour: bool = False) -> Surface:
    face = fonts.own_font(font, size)
    line = shapes.blank((max(1, width_of(text, font, size)), face.get_height()), colour)
    x = 0
    for piece in _pieces(text):
        if piece in SUIT_ICONS:
            image = shapes.icon(
                SUIT_ICONS[piece], round(size * _SUIT_SHARE), suit_colour(piece, colour, four_colour)
            )
            line.blit(image, (x, face.get_ascent() - image.height + round(size * 0.06)))
            x += width_of(piece, font, size)
            continue
        for run, run_face in fonts.runs(piece, font, size):
            if width := run_face.size(run)[0]:
                corner = x, face.get_ascent() - run_face.get_ascent()
                blend = 0 if isinstance(run_face, fonts.Pictures) else pygame.BLEND_RGBA_MAX
                line.blit(run_face.render(run, True, colour), corner, special_flags=blend)
            x += width
    return line


@lru_cache(maxsize=512)
def fitted(text: str, font: str, size: int, width: int) -> tuple[str, int]:
    """The text and size that fit `width`: a little smaller if that is enough, otherwise cut short."""
    smallest = round(size * 0.75)
    while size > smallest and width_of(text, font, size) > width:
        size -= 1
    if width_of(text, font, size) <= width:
        return text, size
    return _longest_start(text, font, size, width - width_of("…", font, size)).rstrip() + "…", size


@lru_cache(maxsize=256)
def wrap(text: str, font: str, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", font, size) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            # A file's path may be one word that is longer than the line.
            while len(line) > 1 and width_of(line, font, size) > width:
                lines.append(_longest_start(line, font, size, width))
                line = line[len(lines[-1]) :]
        lines.append(line)
    return tuple(lines)


def _longest_start(text: str, font: str, size: int, width: int) -> str:
    length = 1
    while length < len(text) and width_of(text[: length + 1], font, size) <= width:
        length += 1
    return text[:length]

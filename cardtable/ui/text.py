"""Fonts, wrapping, and lines of text in which suit symbols are drawn as shapes. Lengths are in pixels."""

import re
from functools import lru_cache
from importlib.resources import files

import pygame
from pygame import Surface
from pygame.font import Font

from cardtable.ui import shapes
from cardtable.ui.theme import CORAL, CRIMSON, Colour, is_dark

_FONT_FILES = {
    "sans": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "sans-bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "serif-bold": ("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),
    "serif-italic": ("font_source_serif_pro", "SourceSerifPro-It.ttf"),
}
SUIT_ICONS = {"♣": "club", "♦": "diamond", "♥": "heart", "♠": "spade"}
_SUITS = re.compile("([♣♦♥♠])")
_CONTROLS = re.compile(r"[\x00-\x1f\ud800-\udfff]")
_SUIT_SHARE = 0.78


@lru_cache(maxsize=48)
def _font(name: str, size: int) -> Font:
    package, file = _FONT_FILES[name]
    return Font(str(files(package) / "files" / file), size)


def forget_fonts() -> None:
    """Fonts do not outlive `pygame.quit`."""
    _font.cache_clear()


def _pieces(text: str) -> list[str]:
    return [piece for piece in _SUITS.split(_CONTROLS.sub(" ", text)) if piece]


@lru_cache(maxsize=1024)
def width_of(text: str, font: str, size: int) -> int:
    suit = round(size * _SUIT_SHARE)
    return sum(suit if piece in SUIT_ICONS else _font(font, size).size(piece)[0] for piece in _pieces(text))


def render(text: str, font: str, size: int, colour: Colour) -> Surface:
    face = _font(font, size)
    line = shapes.blank((max(1, width_of(text, font, size)), face.get_height()), colour)
    x = 0
    for piece in _pieces(text):
        if piece in SUIT_ICONS:
            red = CRIMSON if is_dark(colour) else CORAL
            image = shapes.icon(
                SUIT_ICONS[piece], round(size * _SUIT_SHARE), red if piece in "♦♥" else colour
            )
            line.blit(image, (x, face.get_ascent() - image.height + round(size * 0.06)))
        elif face.size(piece)[0]:
            image = face.render(piece, True, colour)
            line.blit(image, (x, 0), special_flags=pygame.BLEND_RGBA_MAX)
        x += width_of(piece, font, size)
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

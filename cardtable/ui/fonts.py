"""The game's typefaces, and the system's for the letters that they lack."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from importlib.resources import files
from itertools import groupby
from unicodedata import bidirectional, category

import pygame
from pygame.font import Font

_FONT_FILES = {
    "sans": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "sans-bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "serif-bold": ("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),
    "serif-italic": ("font_source_serif_pro", "SourceSerifPro-It.ttf"),
}
_UNCERTAIN = re.compile("[^ -~\u00a0-\u017e–—\u2018’“”„•…−]")
"""All four have the rest, so ordinary text never starts a search of the system's fonts."""
_TRIED_FIRST = re.compile("segoeui|yahei|yugothic|malgun|nirmala|hiragino|arialunicode|dejavusans$|notosans")
_ATTACHED = ("Mn", "Mc", "Me", "Cf")
_RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}


def own_font(name: str, size: int) -> Font:
    return _opened(_own_file(name), size)


def runs(text: str, name: str, size: int) -> list[tuple[str, Font]]:
    """The text in stretches, each with a font that can draw it."""
    if not _UNCERTAIN.search(text):
        return [(text, own_font(name, size))]
    stretches = groupby(_choices(text, _own_file(name)), key=lambda choice: choice[1:])
    return [
        ("".join(choice[0] for choice in stretch), _opened(file, size, script))
        for (file, script), stretch in stretches
    ]


def forget_fonts() -> None:
    """Fonts do not outlive `pygame.quit`."""
    _opened.cache_clear()


def _choices(text: str, own: str) -> Iterator[tuple[str, str, str]]:
    """Each character, its font's file, and its script if that is written from the right."""
    file, script = own, ""
    for index, character in enumerate(text):
        between_words = (
            character == " " and bidirectional(text[index + 1 : index + 2] or " ") in _RIGHT_TO_LEFT
        )
        if not (script and between_words) and category(character) not in _ATTACHED:
            file, script = _file_with(character, own), _RIGHT_TO_LEFT.get(bidirectional(character), "")
        yield character, file, script


@lru_cache(maxsize=4)
def _own_file(name: str) -> str:
    package, file = _FONT_FILES[name]
    return str(files(package) / "files" / file)


@lru_cache(maxsize=64)
def _opened(file: str, size: int, right_to_left_script: str = "") -> Font:
    font = Font(file, size)
    if right_to_left_script:
        with suppress(pygame.error):  # built without HarfBuzz
            font.set_script(right_to_left_script)
            font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=1024)
def _file_with(character: str, own: str) -> str:
    if category(character) == "Zs" or _has(own, character):
        return own
    return next((file for file in _system_files() if _has(file, character)), own)


@lru_cache(maxsize=1)
def _system_files() -> list[str]:
    names = sorted(pygame.font.get_fonts(), key=lambda name: (not _TRIED_FIRST.search(name), name))
    return [file for name in names if (file := pygame.font.match_font(name))]


def _has(file: str, character: str) -> bool:
    # pygame.font measures its empty box as if it were the letter.
    from pygame import freetype

    freetype.init()
    with suppress(OSError, pygame.error):
        face = freetype.Font(file, 12)
        return face.scalable and face.get_metrics(character)[0] is not None
    return False

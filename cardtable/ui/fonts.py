"""The game's typefaces, and the system's for the letters that they lack."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from importlib.resources import files
from itertools import groupby
from unicodedata import category
from unicodedata import name as unicode_name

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
_SHAPED_SCRIPTS = {
    "ARABIC": "Arab", "BENGALI": "Beng", "DEVANAGARI": "Deva", "GUJARATI": "Gujr", "GURMUKHI": "Guru",
    "HEBREW": "Hebr", "KANNADA": "Knda", "KHMER": "Khmr", "MALAYALAM": "Mlym", "MYANMAR": "Mymr",
    "ORIYA": "Orya", "SINHALA": "Sinh", "TAMIL": "Taml", "TELUGU": "Telu", "THAI": "Thai",
}  # fmt: skip
"""Those whose letters join or change places, which a font does only when it is told the script."""
_RIGHT_TO_LEFT = ("Arab", "Hebr")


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
    """Each character, its font's file, and its script if that needs shaping."""
    file, script = own, ""
    for character, following in zip(text, text[1:] + " ", strict=True):
        between_words = character == " " and script and script == _script_of(following)
        if not between_words and category(character) not in _ATTACHED:
            file, script = _file_with(character, own), _script_of(character)
        yield character, file, script


def _script_of(character: str) -> str:
    return _SHAPED_SCRIPTS.get(unicode_name(character, "").partition(" ")[0], "")


@lru_cache(maxsize=4)
def _own_file(name: str) -> str:
    package, file = _FONT_FILES[name]
    return str(files(package) / "files" / file)


@lru_cache(maxsize=64)
def _opened(file: str, size: int, script: str = "") -> Font:
    font = Font(file, size)
    if script:
        with suppress(pygame.error):  # built without HarfBuzz
            font.set_script(script)
            font.set_direction(pygame.DIRECTION_RTL if script in _RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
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

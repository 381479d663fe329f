"""The game's typefaces, and the system's for the letters that they lack."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import category
from unicodedata import name as unicode_name

import pygame
from pygame import Surface
from pygame.font import Font

from cardtable.ui.theme import Colour

if TYPE_CHECKING:
    from pygame import freetype

_FONT_FILES = {
    "sans": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "sans-bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "serif-bold": ("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),
    "serif-italic": ("font_source_serif_pro", "SourceSerifPro-It.ttf"),
}
_UNCERTAIN = re.compile("[^ -~\u00a0-\u017e–—\u2018’“”„•…−]")
"""All four have the rest, so ordinary text never starts a search of the system's fonts."""
_TRIED_FIRST = re.compile(
    "emoji|segoeui|yahei|yugothic|malgun|nirmala|hiragino|arialunicode|dejavusans$|notosans"
)
_ATTACHED = ("Mn", "Mc", "Me", "Cf")
_SHAPED_SCRIPTS = {
    "ARABIC": "Arab", "BENGALI": "Beng", "DEVANAGARI": "Deva", "GUJARATI": "Gujr", "GURMUKHI": "Guru",
    "HEBREW": "Hebr", "KANNADA": "Knda", "KHMER": "Khmr", "MALAYALAM": "Mlym", "MYANMAR": "Mymr",
    "ORIYA": "Orya", "SINHALA": "Sinh", "TAMIL": "Taml", "TELUGU": "Telu", "THAI": "Thai",
}  # fmt: skip
"""Those whose letters join or change places, which a font does only when it is told the script."""
_RIGHT_TO_LEFT = ("Arab", "Hebr")
_NO_CHARACTER = "\U0010fffd"


class Pictures:
    """A font of colour emoji, which holds them at a few fixed sizes, scaled to stand among letters."""

    def __init__(self, file: str, size: int) -> None:
        self._font, self._size = Font(file, size), size

    def get_ascent(self) -> int:
        return round(self._size * 0.9)

    def size(self, text: str) -> tuple[int, int]:
        width, height = self._font.size(text)
        tall = round(self._size * 1.1)
        return width * tall // height, tall

    def render(self, text: str, antialias: bool, colour: Colour) -> Surface:
        return pygame.transform.smoothscale(self._font.render(text, antialias, colour), self.size(text))


def own_font(name: str, size: int) -> Font:
    return _opened(_own_file(name), size)


def runs(text: str, name: str, size: int) -> list[tuple[str, Font | Pictures]]:
    """The text in stretches, each with a font that can draw it."""
    if not _UNCERTAIN.search(text):
        return [(text, own_font(name, size))]
    stretches = groupby(_choices(text, _own_file(name)), key=lambda choice: choice[1:])
    return [
        (
            "".join(choice[0] for choice in stretch),
            _opened(file, size, script) if _scalable(file) else _pictures(file, size),
        )
        for (file, script), stretch in stretches
    ]


def forget_fonts() -> None:
    """Fonts do not outlive `pygame.quit`."""
    _opened.cache_clear()
    _pictures.cache_clear()


def _choices(text: str, own: str) -> Iterator[tuple[str, str, str]]:
    """What stands for each character, its font's file, and its script if that needs shaping."""
    file, script = own, ""
    for character, following in zip(text, text[1:] + " ", strict=True):
        between_words = character == " " and script and script == _script_of(following)
        attached = category(character) in _ATTACHED
        if not (between_words or attached):
            file, script = _file_with(character, own), _script_of(character)
        if file:
            yield character, file, script
        elif not (attached or between_words):
            yield _spelled(character), own, ""


def _spelled(character: str) -> str:
    """For one that no font has. Empty boxes would all look alike."""
    name = unicode_name(character, "") if category(character) == "So" else ""
    return f"[{name.lower() or f'{ord(character):X}'}]"


def _script_of(character: str) -> str:
    return _SHAPED_SCRIPTS.get(unicode_name(character, "").partition(" ")[0], "")


@lru_cache(maxsize=4)
def _own_file(name: str) -> str:
    package, file = _FONT_FILES[name]
    # Not by importlib.resources, whose imports would lengthen every launch.
    spec = find_spec(package)
    if not (spec and spec.origin):
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    return str(Path(spec.origin).parent / "files" / file)


@lru_cache(maxsize=64)
def _opened(file: str, size: int, script: str = "") -> Font:
    font = Font(file, size)
    if script:
        with suppress(pygame.error):  # built without HarfBuzz
            font.set_script(script)
            font.set_direction(pygame.DIRECTION_RTL if script in _RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    return font


_pictures = lru_cache(maxsize=16)(Pictures)


@lru_cache(maxsize=1024)
def _file_with(character: str, own: str) -> str:
    """Empty if no font has it."""
    if category(character) == "Zs" or _has(own, character):
        return own
    return next((file for file in _system_files() if _has(file, character)), "")


@lru_cache(maxsize=1)
def _system_files() -> list[str]:
    names = sorted(pygame.font.get_fonts(), key=lambda name: (not _TRIED_FIRST.search(name), name))
    return [file for name in names if (file := pygame.font.match_font(name))]


def _has(file: str, character: str) -> bool:
    with suppress(OSError, pygame.error):
        if _scalable(file):
            # pygame.font measures its empty box as if it were the letter.
            return _face(file).get_metrics(character)[0] is not None
        if "emoji" in file.lower():
            font = Font(file, 12)
            return font.metrics(character) != font.metrics(_NO_CHARACTER)
    return False


@lru_cache(maxsize=256)
def _scalable(file: str) -> bool:
    return _face(file).scalable


def _face(file: str) -> "freetype.Font":
    from pygame import freetype

    freetype.init()
    return freetype.Font(file, 12)

"""When two names are the same name."""

from functools import lru_cache
from unicodedata import category, normalize

from cardtable.language import find_language, say, shipped_languages

# Cyrillic and Greek letters that are drawn like Latin ones.
_LOOK_ALIKE = str.maketrans(
    "авекмнорстухіјѕ" "αβεζηικμνορτυχ" "’‘ʼ–—‐",  # noqa: RUF001
    "abekmhopctyxijs" "abezhikmnoptyx" "'''---",
)  # fmt: skip
_UNSEEN = frozenset("\u034f\u115f\u1160\u2800\u3164\uffa0") | set(map(chr, range(0xFE00, 0xFE10)))
"""Blank letters and variation selectors, which Unicode does not class as formatting."""


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for names that look alike, whatever their case and spacing. Empty for one that shows nothing."""
    seen = "".join(each for each in name if category(each) != "Cf" and each not in _UNSEEN)
    letters = normalize("NFKD", normalize("NFKD", seen).casefold()).translate(_LOOK_ALIKE)
    return " ".join(letters.split())


def usual_name(number: int) -> str:
    return say("Player {number}", number=number)


@lru_cache(maxsize=1024)
def shown_name(name: str) -> str:
    """A usual name follows each screen's language, whichever it was given in."""
    if (number := name.rpartition(" ")[2]).isdecimal():
        usual = usual_name(int(number))
        if any(find_language(code).put(usual) == name for code in shipped_languages()):
            return usual
    return name

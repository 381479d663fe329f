"""The languages that messages can be put into, each from a gettext catalogue."""

import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from cardtable.language.message import TERM, Message, Source, forms_of, in_english, put_together, say, say_in

CATALOGUES = Path(__file__).with_name("catalogues")
PSEUDO = "pseudo"
_OWN_NAME = say_in("the name of this catalogue's language, in that language", "English")


class Language:
    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self.code = code
        self._catalogue = catalogue

    @property
    def name(self) -> str:
        return self.put(_OWN_NAME)

    def put(self, words: str) -> str:
        """A message in this language. Any other text, such as a player's name, stays as it is."""
        if isinstance(words, Message):
            return put_together(words.source, words.arguments, self._template)
        return words

    def _template(self, source: Source, count: int) -> str:
        if source.plural:
            return self._catalogue.ngettext(source.text, source.plural, count)
        if source.context:
            return self._catalogue.pgettext(source.context, source.text)
        return self._catalogue.gettext(source.text)


class _Pseudo(Language):
    """English a third longer and with every letter accented, which shows up clipped and untranslated text."""

    _ACCENTS = str.maketrans(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "áḇçđéƒğĥíĵķłḿñóþǫřšţúνŵ×ýžÁßÇĐÉΓĞĤÍĴĶŁḾÑÓÞǪŘŠŢÚЦŴЖÝŽ",
    )

    def _template(self, source: Source, count: int) -> str:
        template = in_english(source, count)
        if source.context == TERM:
            forms = forms_of(template).items()
            return "|".join(f"{name}{'=' if name else ''}{self._stretched(word)}" for name, word in forms)
        return "".join(
            piece if piece.startswith("{") else self._stretched(piece)
            for piece in re.split(r"(\{[^{}]*\})", template)
        )

    def _stretched(self, words: str) -> str:
        longer = re.sub("[A-Za-z]+", lambda word: word[0] + word[0][-1] * round(len(word[0]) / 3), words)
        return longer.translate(self._ACCENTS)


ENGLISH = Language("en", NullTranslations())


def shipped_languages() -> list[str]:
    return [ENGLISH.code, *sorted(path.stem for path in CATALOGUES.glob("*.mo"))]


@cache
def find_language(code: str) -> Language:
    """Takes a locale's name too, such as "pl_PL.UTF-8". Raises `ValueError` unless it is shipped."""
    key = re.split("[-_.@]", code.strip().lower())[0]
    if key == PSEUDO:
        return _Pseudo(key, NullTranslations())
    if key == ENGLISH.code:
        return ENGLISH
    if key not in shipped_languages():
        choices = ", ".join(shipped_languages())
        raise ValueError(say("Unknown language {code!r}: choose from {choices}.", code=code, choices=choices))
    with (CATALOGUES / f"{key}.mo").open("rb") as file:
        return Language(key, GNUTranslations(file))

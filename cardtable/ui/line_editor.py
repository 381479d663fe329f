"""One line of text being edited: its caret, its selection and its greatest length."""

import re
from dataclasses import dataclass
from unicodedata import category, normalize

_JOINER = "\u200d"
_BREAKS = re.compile(r"[\t\n\r\x0b\x0c\x85\u2028\u2029]+")
_UNDRAWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass
class LineEditor:
    text: str
    longest: int
    caret: int = 0
    anchor: int = 0
    """The selection's other end."""

    @property
    def span(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def stops(self) -> list[int]:
        """Where the caret may stand: never between a letter and its accent, or beside a joiner."""
        text = self.text
        inner = (
            index
            for index in range(1, len(text))
            if not category(text[index]).startswith("M") and _JOINER not in text[index - 1 : index + 1]
        )
        return [0, *inner, len(text)]

    def next_stop(self, direction: int, *, by_word: bool = False) -> int:
        stops = self.stops()
        if by_word:
            stops = [word.end() if direction > 0 else word.start() for word in self._words()]
        if direction > 0:
            return min((stop for stop in stops if stop > self.caret), default=len(self.text))
        return max((stop for stop in stops if stop < self.caret), default=0)

    def move(self, to: int, *, selecting: bool = False) -> None:
        self.caret = to
        if not selecting:
            self.anchor = to

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        spans = (word.span() for word in self._words() if word.start() <= self.caret <= word.end())
        self.anchor, self.caret = next(spans, self.span)

    def replace_selection(self, typed: str) -> bool:
        """Puts in as much as fits, and says whether that was all of it."""
        before, after = self.text[: self.span[0]], self.text[self.span[1] :]
        typed = _UNDRAWABLE.sub("", _BREAKS.sub(" ", typed))
        # The length is that of the form in which text is stored, and some letters grow on the way there.
        for length in range(min(len(typed), 4 * self.longest), -1, -1):
            text = normalize("NFC", before + typed[:length] + after)
            if len(text) <= self.longest or (length == 0 and len(text) < len(self.text)):
                self.text = text
                self.move(min(len(text), len(normalize("NFC", before + typed[:length]))))
                return length == len(typed)
        return False

    def _words(self) -> list[re.Match[str]]:
        return list(re.finditer(r"\S+", self.text))

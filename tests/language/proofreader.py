"""A canvas that draws nothing, and notes what is wrong with the text that a scene would draw."""

import re
from itertools import combinations
from typing import NamedTuple

from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.language.languages import PSEUDO
from cardtable.model.regulars import REGULARS
from cardtable.scenes.lobby.marquee import TITLE
from cardtable.storage.credited import CREDITED
from cardtable.ui import text
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BODY, CLEAR, IVORY
from tests.ui.seating import NAMES

_ALIKE_IN_EVERY_LANGUAGE = (
    *NAMES,
    *(regular.name for regular in REGULARS.values()),
    *(game.title for game in GAMES.values()),
    *(f"{recording.title} {recording.uploader}" for recording in CREDITED.values()),
    TITLE,
    "English Polski pygame-ce platformdirs filelock openskill websockets segno ifaddr http",
    "Tab Enter Esc PgUp PgDn Home End Shift Ctrl Alt",
)
_WORD = re.compile(r"[^\W\d_]+")
_ALLOWED = set(_WORD.findall(" ".join(_ALIKE_IN_EVERY_LANGUAGE)))
_SLACK = 1.5


class Line(NamedTuple):
    words: str
    box: FRect


class Proofreader(Canvas):
    def __init__(self, canvas):
        super().__init__(canvas.size, canvas.look)
        self._faults, self._lines, self._panels = set(), [], []

    def faults_of(self, scene):
        """Of all that a scene shows, from the top of what scrolls to its foot."""
        for words in (*(widget.tip for widget in scene.layer.widgets), *scene.stage.toasts.messages):
            self._look_for_english(self.put(words))
        scroll = scene.layer.scroll
        start = scroll.offset
        scroll.move_by(-start)
        while True:
            self._lines, self._panels = [], []
            scene.draw(self)
            for one, other in combinations(self._lines, 2):
                # Large lettering may lie on its own shadow.
                if one.box.colliderect(other.box) and one.words != other.words:
                    self._faults.add(f"{one.words!r} runs into {other.words!r}")
            if not scroll.can_move(1):
                scroll.move_by(start - scroll.offset)
                return self._faults
            scroll.move_by(scroll.area.height * 0.8)

    def kept(self, name, state, draw):
        draw()

    def _draw_nothing(self, *arguments, **keywords):
        pass

    felt = veil = halo = rule = curve = icon = card = picture = expect_card = _draw_nothing

    def panel(self, rect, fill, *arguments, **keywords):
        if fill != CLEAR:
            self._panels.append(FRect(rect))

    def sheet(self, rect, *arguments, **keywords):
        self._panels.append(FRect(rect))
        self._lines = [line for line in self._lines if not rect.contains(line.box)]

    def wrap(self, words, width, style=BODY):
        lines = super().wrap(words, width, style)
        if " ".join(lines).split() != self.put(words).split():
            self._faults.add(f"a word of {self.put(words)!r} is broken")
        return lines

    def text(self, words, at, style=BODY, colour=IVORY, anchor="midleft", width=None):
        words = shown = self.put(words)
        size = self._font_size(style)
        if width is not None:
            shown, size = text.fitted(words, style.font, size, self.px(width) + 1)
        if shown != words:
            self._faults.add(f"{words!r} is cut short")
        self._look_for_english(words)
        line = FRect(0, 0, text.width_of(shown, style.font, size) / self.scale, 1.26 * size / self.scale)
        letters = line.move_to(**{anchor: at}).inflate(-_SLACK, -0.42 * line.height)
        view = FRect(*(length / self.scale for length in self.clip))
        scrolled_away = view != self.rect and not (view.top <= letters.top and letters.bottom <= view.bottom)
        if shown.strip() and not scrolled_away:
            self._place_line(Line(words, letters), view)

    def _look_for_english(self, words):
        """Only the pseudo-language has no plain words of its own. One letter is a card's index or a key."""
        plain = [word for word in _WORD.findall(words) if word.isascii() and len(word) > 1]
        if self.look.language.code == PSEUDO and not _ALLOWED.issuperset(plain):
            self._faults.add(f"{words!r} has English in it")

    def _place_line(self, line, view):
        beneath = [panel for panel in self._panels if panel.collidepoint(line.box.center)]
        if not view.contains(line.box):
            self._faults.add(f"{line.words!r} leaves the window")
        elif beneath and not beneath[-1].contains(line.box):
            self._faults.add(f"{line.words!r} leaves its panel")
        self._lines.append(line)

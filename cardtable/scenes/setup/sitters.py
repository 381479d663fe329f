"""The picker of who sits in a seat: a person, or one of the regulars."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cardtable.language import say
from cardtable.model.player import HUMAN, PHONE
from cardtable.model.regulars import REGULARS, Regular
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.ornament import lozenge, mark_chosen
from cardtable.scenes.parts.popover import Popover
from cardtable.scenes.parts.portrait import draw_portrait
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import GAP, MIST, PAD, SMALL, STRONG, TIGHT, Style
from cardtable.ui.widgets import Drawing

_PEOPLE = {
    HUMAN: (say("Person at this screen"), say("Alone, or passing it round.")),
    PHONE: (say("Person on a phone"), say("Joins by a QR code.")),
}
_PORTRAIT, _STAR_STEP = 52, 9
_ABOUT = Style(SMALL.font, 13)


def caption_of(kind: str) -> str:
    return _PEOPLE[kind][0] if kind in _PEOPLE else say("Computer: {style}", style=REGULARS[kind].style)


class SitterPicker(Popover):
    width = 700.0

    def __init__(
        self,
        stage: Stage,
        seat: int,
        kinds: Sequence[str],
        choose: Callable[[str], object],
        master_note: str = "",
    ) -> None:
        super().__init__(stage)
        self.title = say("Who sits in seat {number}?", number=seat + 1)
        self._kinds, self._kind, self._choose = kinds, kinds[seat], choose
        self._master_note = master_note
        self.layer.focus = self._kind

    def fill(self, form: Form) -> None:
        self._add(form, [(kind, label, about, 0) for kind, (label, about) in _PEOPLE.items()])
        form.heading(say("The club’s regulars, weakest first"), "computer")
        regulars = enumerate(REGULARS.values(), 1)
        self._add(form, [(each.id, each.name, self._about(each), strength) for strength, each in regulars])

    def _about(self, regular: Regular) -> str:
        return self._master_note if self._master_note and regular.id == list(REGULARS)[-1] else regular.about

    def _add(self, form: Form, sitters: Sequence[tuple[str, str, str, int]]) -> None:
        canvas, width = self.canvas, form.stack.width / 2 - _PORTRAIT - 2 * PAD
        words = max(canvas.text_height(about, width, _ABOUT) for _, _, about, _ in sitters)
        height = max(_PORTRAIT, canvas.line_height(STRONG) + words) + GAP + TIGHT
        cells = form.grid(len(sitters), 2, height)
        for cell, (kind, label, about, strength) in zip(cells, sitters, strict=True):
            free = kind in (*_PEOPLE, self._kind) or kind not in self._kinds
            pick, about = partial(self._pick, kind), about if free else say("Already at this table.")
            form.add(
                _SitterButton(cell, label, pick, name=kind, enabled=free, about=about, strength=strength)
            )
            if kind == self._kind:
                form.add(Drawing(cell.inflate(-TIGHT, -TIGHT), mark_chosen))

    def _pick(self, kind: str) -> None:
        self._choose(kind)
        self.back()


@dataclass(eq=False)
class _SitterButton(Button):
    about: str = field(kw_only=True)
    strength: int = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        rect, ink = self.draw_face(canvas)
        picture = FRect(rect.left + GAP, rect.centery - _PORTRAIT / 2, _PORTRAIT, _PORTRAIT)
        draw_portrait(self.name, canvas, picture)
        left, line = picture.right + GAP, canvas.line_height(STRONG)
        width = rect.right - left - GAP
        top = rect.centery - (line + canvas.text_height(self.about, width, _ABOUT)) / 2
        room = width - self.strength * _STAR_STEP - PAD
        canvas.text(self.label, (left, top + line / 2), STRONG, ink, width=room)
        after = left + min(room, canvas.text_width(self.label, STRONG)) + GAP + TIGHT
        for step in range(self.strength):
            lozenge(canvas, (after + step * _STAR_STEP, top + line / 2 + 1), 3.2)
        canvas.paragraph(self.about, FRect(left, top + line, width, 0), _ABOUT, MIST)

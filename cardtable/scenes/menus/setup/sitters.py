"""The picker of who sits in a seat."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cardtable.language import say
from cardtable.model.player import HUMAN, LEVELS, PEOPLE, PHONE
from cardtable.scenes.menus.figures import LEVEL_NAMES
from cardtable.scenes.menus.form import Form
from cardtable.scenes.menus.ornament import mark_chosen
from cardtable.scenes.menus.popover import Popover
from cardtable.scenes.menus.portrait import draw_portrait
from cardtable.scenes.stage import Stage
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import GAP, MIST, PAD, SMALL, STRONG, TIGHT


@dataclass(frozen=True)
class Sitter:
    label: str
    about: str
    caption: str
    """Says the same as the label where there is no heading above it."""


SITTERS = {
    HUMAN: Sitter(say("At this screen"), say("Alone, or passing it round."), say("Person at this screen")),
    PHONE: Sitter(say("On a phone"), say("Joins by a QR code."), say("Person on a phone")),
    "easy": Sitter(LEVEL_NAMES["easy"], say("Makes mistakes."), say("Computer: easy")),
    "normal": Sitter(LEVEL_NAMES["normal"], say("Plays sensibly."), say("Computer: normal")),
    "expert": Sitter(LEVEL_NAMES["expert"], say("Thinks ahead."), say("Computer: expert")),
    "master": Sitter(LEVEL_NAMES["master"], say("Plays its very best."), say("Computer: master")),
}
_GROUPS = ((say("A person"), "person", PEOPLE), (say("A computer"), "computer", LEVELS))
_PORTRAIT = 56


class SitterPicker(Popover):
    width = 660.0

    def __init__(
        self, stage: Stage, seat: int, kind: str, choose: Callable[[str], object], master_note: str = ""
    ) -> None:
        super().__init__(stage)
        self.title = say("Who sits in seat {number}?", number=seat + 1)
        self._kind, self._choose = kind, choose
        self._about = {name: sitter.about for name, sitter in SITTERS.items()}
        self._about["master"] = master_note or self._about["master"]
        self.layer.focus = kind

    def fill(self, form: Form) -> None:
        for heading, icon, kinds in _GROUPS:
            form.heading(heading, icon)
            across = min(len(kinds), 4)
            width = form.stack.width / across - PAD - GAP
            about = max(self.canvas.text_height(self._about[kind], width, SMALL) for kind in kinds)
            height = _PORTRAIT + self.canvas.line_height(STRONG) + about + 2 * PAD
            for cell, kind in zip(form.grid(len(kinds), across, height), kinds, strict=True):
                pick, chosen = partial(self._pick, kind), kind == self._kind
                form.add(
                    _SitterButton(
                        cell.inflate(-GAP, -TIGHT),
                        SITTERS[kind].label,
                        pick,
                        name=kind,
                        chosen=chosen,
                        about=self._about[kind],
                    )
                )

    def _pick(self, kind: str) -> None:
        self._choose(kind)
        self.back()


@dataclass(eq=False)
class _SitterButton(Button):
    chosen: bool = field(kw_only=True)
    about: str = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        rect, ink = self.draw_face(canvas)
        picture = FRect(rect.left, rect.top + GAP + 2, rect.width, _PORTRAIT)
        draw_portrait(self.name, canvas, picture)
        top = picture.bottom + TIGHT
        canvas.text(self.label, (rect.centerx, top), STRONG, ink, "midtop", rect.width - GAP)
        words = rect.inflate(-GAP, 0).move_to(top=top + canvas.line_height(STRONG))
        canvas.paragraph(self.about, words, SMALL, MIST, "center")
        if self.chosen:
            mark_chosen(canvas, self.rect.inflate(-TIGHT, -TIGHT))

"""The picker of who sits in a seat."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cardtable.language import say
from cardtable.model.player import HUMAN, LEVELS, PEOPLE, PHONE
from cardtable.model.regulars import REGULARS
from cardtable.scenes.lobby.plaque import Plaque
from cardtable.scenes.parts.figures import LEVEL_NAMES
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.ornament import mark_chosen
from cardtable.scenes.parts.popover import Popover
from cardtable.scenes.parts.portrait import draw_portrait
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import GAP, MIST, PAD, SMALL, STRONG, TIGHT
from cardtable.ui.widgets import Drawing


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
    **{
        each.id: Sitter(each.name, each.style, say("Regular: {style}", style=each.style))
        for each in REGULARS.values()
    },
}
_PORTRAIT, _PLAQUE = 44, 54


class SitterPicker(Popover):
    width = 670.0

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
        self._about = {name: sitter.about for name, sitter in SITTERS.items()}
        self._about["master"] = master_note or self._about["master"]
        self.layer.focus = self._kind

    def fill(self, form: Form) -> None:
        form.heading(say("A person"), "person")
        self._add_plaques(form, PEOPLE)
        form.heading(say("A computer"), "computer")
        self._add_levels(form)
        form.heading(PageLink.CLUB.title, "club")
        self._add_plaques(form, list(REGULARS))

    def _add_levels(self, form: Form) -> None:
        width = form.stack.width / len(LEVELS) - PAD - GAP
        about = max(self.canvas.text_height(self._about[kind], width, SMALL) for kind in LEVELS)
        height = _PORTRAIT + self.canvas.line_height(STRONG) + about + PAD + GAP
        for cell, kind in zip(form.grid(len(LEVELS), len(LEVELS), height), LEVELS, strict=True):
            place, pick = cell.inflate(-GAP, -TIGHT), partial(self._pick, kind)
            form.add(_LevelButton(place, SITTERS[kind].label, pick, name=kind, about=self._about[kind]))
            self._mark_if_chosen(form, kind, place)

    def _add_plaques(self, form: Form, kinds: Sequence[str]) -> None:
        """No regular sits in two seats."""
        for cell, kind in zip(form.grid(len(kinds), min(len(kinds), 4), _PLAQUE), kinds, strict=True):
            place, pick, sitter = cell.inflate(-GAP, -TIGHT), partial(self._pick, kind), SITTERS[kind]
            free = kind in (*PEOPLE, self._kind) or kind not in self._kinds
            form.add(
                Plaque(place, sitter.label, pick, name=kind, note=sitter.about, portrait=kind, enabled=free)
            )
            self._mark_if_chosen(form, kind, place)

    def _mark_if_chosen(self, form: Form, kind: str, place: FRect) -> None:
        if kind == self._kind:
            form.add(Drawing(place.inflate(-TIGHT, -TIGHT), mark_chosen))

    def _pick(self, kind: str) -> None:
        self._choose(kind)
        self.back()


@dataclass(eq=False)
class _LevelButton(Button):
    about: str = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        rect, ink = self.draw_face(canvas)
        picture = FRect(rect.left, rect.top + GAP + 2, rect.width, _PORTRAIT)
        draw_portrait(self.name, canvas, picture)
        top = picture.bottom + TIGHT
        canvas.text(self.label, (rect.centerx, top), STRONG, ink, "midtop", rect.width - GAP)
        words = rect.inflate(-GAP, 0).move_to(top=top + canvas.line_height(STRONG))
        canvas.paragraph(self.about, words, SMALL, MIST, "center")

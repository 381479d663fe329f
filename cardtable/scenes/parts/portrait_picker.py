"""Where a person chooses a portrait or an emblem."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cardtable.language import say
from cardtable.model.player import HUMAN
from cardtable.model.portraits import EMBLEMS, GUESTS
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.popover import Popover
from cardtable.scenes.parts.portrait import draw_portrait
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.portraits import portrait_for, with_portraits
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import BRASS, BRIGHT_BRASS, CONTROL, GAP, INK, TIGHT
from cardtable.ui.widgets import Action

_GROUPS = ((say("Portraits"), "person", GUESTS), (say("Emblems"), "star", EMBLEMS))
_NONE = "no picture"
_BADGE = 19


@dataclass(eq=False)
class PortraitButton(Button):
    portrait: str = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        """Its icon, if it has one, is a badge on the ring."""
        disc = self.rect.move(0, 1.5) if self.pressed else self.rect
        if self.hovered or self.pressed:
            canvas.halo(disc, (*BRIGHT_BRASS, 200), blur=7, radius=self.corner)
        draw_portrait(self.portrait or HUMAN, canvas, disc)
        if self.icon:
            badge = FRect(0, 0, _BADGE, _BADGE).move_to(topright=disc.move(2, -2).topright)
            canvas.panel(badge, BRASS, INK, _BADGE / 2)
            canvas.icon(self.icon, badge.center, 12, INK)

    def measure(self, canvas: Canvas) -> None:
        self.corner = self.rect.height / 2


def portrait_button(
    stage: Stage, rect: FRect, person: str, chosen: Action = lambda: None, *, name: str
) -> PortraitButton:
    """A person's picture, which opens the picker."""
    return PortraitButton(
        rect,
        "",
        lambda: stage.push(PortraitPicker(stage, person, chosen)),
        "pencil",
        tip=say("Choose a picture"),
        name=name,
        portrait=portrait_for(stage.preferences.settings, person),
    )


class PortraitPicker(Popover):
    width = 700.0

    def __init__(self, stage: Stage, person: str, chosen: Callable[[], object]) -> None:
        super().__init__(stage)
        self.title = say("{name}: choose a picture", name=person)
        self._person, self._chosen = person, chosen
        self._worn = portrait_for(stage.preferences.settings, person)
        self.layer.focus = self._worn or GUESTS[0]

    def fill(self, form: Form) -> None:
        for heading, icon, portraits in _GROUPS:
            form.heading(heading, icon)
            side = form.stack.width / len(portraits) - GAP
            for cell, each in zip(
                form.grid(len(portraits), len(portraits), side + TIGHT), portraits, strict=True
            ):
                disc, tick = FRect(0, 0, side, side).move_to(center=cell.center), each == self._worn
                pick = partial(self._pick, each)
                form.add(PortraitButton(disc, "", pick, "check" if tick else "", name=each, portrait=each))
        label, row = say("No picture"), form.stack.take(CONTROL)
        place = row.move_to(width=Button.width_for(self.canvas, label, "close")).move_to(centerx=row.centerx)
        form.add(Button(place, label, partial(self._pick, ""), "close", name=_NONE, enabled=bool(self._worn)))

    def _pick(self, portrait: str) -> None:
        preferences = self.stage.preferences
        preferences.change(portraits=with_portraits(preferences.settings, {self._person: portrait}))
        self._chosen()
        self.back()

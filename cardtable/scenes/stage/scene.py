"""What every screen is: widgets built from its state, a backdrop, and its own keys and motion."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from cardtable.language import say
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.felt import Cloth
from cardtable.ui.inputs import Input, Key
from cardtable.ui.layer import Layer
from cardtable.ui.theme import CLUB_FELT, CONTROL, GAP, RIM
from cardtable.ui.widgets import Action, Widget

if TYPE_CHECKING:
    from cardtable.scenes.stage.stage import Stage

MARGIN = RIM + GAP


class Scene:
    cloth: Cloth = CLUB_FELT
    fades_in = True
    veil: float | None = None
    """For a scene that lies over the one beneath: how much light that one keeps."""

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.layer = Layer()

    @property
    def canvas(self) -> Canvas:
        return self.stage.canvas

    @property
    def decision(self) -> object:
        """Changes when a click would mean something else, so that the rest of its burst is dropped."""
        return [(widget.name, tuple(widget.rect)) for widget in self.layer.widgets if widget.interactive]

    @property
    def toast_room(self) -> FRect | None:
        """Where notices go, if not at the top."""
        return None

    def build(self) -> Iterable[Widget]:
        """The widgets for the scene's state and the window's size, in the order Tab visits them."""
        return ()

    def refresh(self) -> None:
        """Builds the widgets again. The stage does this after every click and key, and on a resize."""
        muted = self.stage.preferences.muted
        icon, tip = ("sound-off", say("Sound is off (M)")) if muted else ("sound-on", say("Sound is on (M)"))
        speaker = self.corner_button(-1, icon, tip, self.stage.preferences.toggle_mute, name="sound")
        self.layer.replace([*self.build(), speaker])
        for widget in self.layer.widgets:
            widget.measure(self.canvas)

    def corner_button(
        self, place: int, icon: str, tip: str, action: Action, *, name: str, enabled: bool = True
    ) -> Button:
        """An icon along the top edge. Places count 0, 1... from the left and -1, -2... from the right."""
        step = CONTROL + 6
        x = MARGIN + place * step if place >= 0 else self.canvas.rect.right - MARGIN + 6 + place * step
        return Button(
            FRect(x, MARGIN, CONTROL, CONTROL), "", action, icon, tip=tip, name=name, enabled=enabled
        )

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene is gone for good."""

    def look_away(self) -> None:
        """The player has turned to another window, whether or not this scene is on top."""

    def update(self, seconds: float) -> bool:
        """Time passes while the scene is on top. True if it must be drawn again."""
        return False

    def draw(self, canvas: Canvas) -> None:
        if self.veil is None:
            canvas.felt(self.cloth)
        self.layer.draw(canvas)

    def handle(self, event: Input) -> None:
        if not self.layer.handle(event) and isinstance(event, Key):
            self.key(event)

    def key(self, key: Key) -> None:
        """A key that no widget used."""
        if key.code == pygame.K_ESCAPE:
            self.back()

    def back(self) -> None:
        self.stage.pop()

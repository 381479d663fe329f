"""The table at a card night: the usual one, under the night's overlay."""

from collections.abc import Iterable

from pygame import FRect

from cardtable.host.connection import Screen
from cardtable.scenes.night.overlay import Overlay
from cardtable.scenes.play.menu import Occasion
from cardtable.scenes.play.play import PlayScene
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.widgets import Widget


class NightTable(PlayScene):
    def __init__(
        self, stage: Stage, routes: Routes, screen: Screen, occasion: Occasion, overlay: Overlay
    ) -> None:
        super().__init__(stage, routes, screen, occasion)
        self._overlay = overlay

    @property
    def toast_room(self) -> FRect | None:
        """A night's notices come in mid-game, and at the top they would cover a seat."""
        geometry = self.table.geometry
        return geometry.prompt if geometry.television else geometry.right_note or None

    def update(self, seconds: float) -> bool:
        if changed := self._overlay.update(seconds):
            self.refresh()
        return super().update(seconds) or changed

    def build(self) -> Iterable[Widget]:
        yield from super().build()
        yield from self._overlay.widgets(self.canvas, self.table.geometry)

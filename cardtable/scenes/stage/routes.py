"""The ways on from a screen. Screens lead to each other, so they cannot import each other."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.links import PageLink

if TYPE_CHECKING:
    from cardtable.host.connection import Screen
    from cardtable.model.replay import Replay
    from cardtable.model.round import Round
    from cardtable.model.rules import Rules
    from cardtable.modes.mode import Mode, Way


class Routes(Protocol):
    def play(self, mode: Mode, round_: Round | None = None) -> None:
        """Sits down to `round_`, asking before it replaces a save. With none, continues or deals."""

    def card_night(self) -> None:
        """Continues the one that was kept, or begins one."""

    def follow(self, mode: Mode, way: Way) -> None: ...

    def seat(self, mode: Mode) -> Screen:
        """Deals and runs a game, for a scene with a table of its own to show."""

    def open_page(self, link: PageLink, game_id: str | None = None) -> None:
        """A page of one game opens in place of all but the lobby."""

    def review(self, replay: Replay) -> None: ...

    def show_rules(self, rules: Rules[Any]) -> None: ...

    def quit(self) -> None:
        """Stops the stage, after a warning if something is unsaved."""


def offered(routes: Routes, mode: Mode, way: Way) -> Answer:
    return Answer(way.label, partial(routes.follow, mode, way), way.icon, name=way.name)

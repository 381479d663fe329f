"""Leads from screen to screen, and keeps the game at the table going whatever lies over it.

The lobby needs neither the table nor the pages, and a table needs no page, so each is imported on first use.
"""

from __future__ import annotations

import time
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import pygame

from cardtable.host.worker import Worker
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.quitting import quit_or_warn
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store
from cardtable.ui.inputs import Closed, Dropped, Input, Key

if TYPE_CHECKING:
    from cardtable.host.connection import Screen
    from cardtable.host.host import Host
    from cardtable.model.party import Party
    from cardtable.model.replay import Replay
    from cardtable.model.round import Round
    from cardtable.model.rules import Rules
    from cardtable.modes.mode import Mode, Way
    from cardtable.scenes.night.hosting import Hosting
    from cardtable.scenes.play.menu import Occasion
    from cardtable.scenes.screens import Screens


class Router:
    def __init__(
        self, stage: Stage, store: Store, worker: Worker, listen: tuple[str, int] | None = None
    ) -> None:
        self._stage, self._store, self._worker = stage, store, worker
        self._listen = listen
        self.host: Host | None = None
        self.phones: Hosting | None = None

    @cached_property
    def screens(self) -> Screens:
        from cardtable.scenes.screens import Screens

        return Screens(self._stage, self, self._store, self._worker)

    def handle(self, event: Input) -> None:
        """Takes what leads somewhere from any screen, and leaves the rest to the stage."""
        match event:
            case Closed():
                self.quit()
            case Dropped(path):
                self.screens.open_file(path)
            case Key(pygame.K_F2):
                self.open_page(PageLink.KEYS)
            case _:
                self._stage.handle(event)

    # Games

    def play(self, mode: Mode, round_: Round | None = None) -> None:
        from cardtable.scenes.play.replacing import ask_before_replacing

        saved = mode.saved()
        if round_ and saved and not round_.has_phones:
            ask_before_replacing(self._stage, saved, round_, partial(self.sit, mode))
        else:
            self.sit(mode, round_ or saved or mode.deal(self._stage.preferences.language))

    def follow(self, mode: Mode, way: Way) -> None:
        from cardtable.modes.mode import Bookmark

        if isinstance(way.to, Bookmark):
            self.screens.open_review(way.to.replay, self._stage.home, way.to.seat, way.to.position)
        elif isinstance(way.to, str):
            self.open_page(PageLink[way.to.upper()], mode.game.id)
        elif callable(way.to):
            self.sit(mode, way.to())
        else:
            self.play(way.to)

    def seat(self, mode: Mode) -> Screen:
        from cardtable.host.screen import HostedScreen

        return HostedScreen(self._run(mode, mode.deal(self._stage.preferences.language)))

    def sit(self, mode: Mode, round_: Round) -> None:
        from cardtable.host.screen import HostedScreen
        from cardtable.scenes.play.play import PlayScene

        if round_.has_phones:
            self.card_night(round_)
        else:
            host = self._run(mode, round_)
            self._stage.home(PlayScene(self._stage, self, HostedScreen(host), self._occasion(mode, host)))
            if not round_.result and (briefing := mode.briefing(round_)):
                self._stage.toast(briefing)

    def card_night(self, round_: Round | None = None) -> None:
        from cardtable.scenes.night.starting import choose_party

        choose_party(self._stage, self._store, round_, self._host_party)

    def _host_party(self, party: Party) -> None:
        from cardtable.modes.night.night import Night
        from cardtable.scenes.night.hosting import Hosting

        self.close()
        night = Night(party, self._store, self._worker)
        self.phones = Hosting(self._stage, self, night, self._worker, self._listen, self._occasion)

    def _run(self, mode: Mode, round_: Round) -> Host:
        from cardtable.host.host import Host

        mode.sit_down(round_)
        self.host = Host(round_, mode, self._worker)
        return self.host

    def _occasion(self, mode: Mode, host: Host) -> Occasion:
        from cardtable.model.events import NOBODY
        from cardtable.model.help import Help
        from cardtable.scenes.play.menu import Occasion
        from cardtable.scenes.stage.routes import offered

        round_ = host.round
        return Occasion(
            about=partial(mode.about, round_),
            cost_of_help=lambda: "" if round_.assisted else mode.cost_of_help(round_),
            counts=mode.counts,
            restart=lambda: self.sit(mode, round_.restarted()),
            new_deal=(lambda: self.play(mode, round_.redealt())) if host.allows(Help.NEW_DEAL) else None,
            show_ending=lambda celebrate: self.screens.show_ending(
                mode, round_, host.update(NOBODY), celebrate=celebrate
            ),
            extras=[offered(self, mode, way) for way in mode.ways_out()],
        )

    def poll(self, seconds: float) -> None:
        if self.host and self.host.closed:
            self.host = None
        if self.phones and self.phones.left:
            self.close()
            self._stage.scene.refresh()  # The lobby says whether the night was kept.
        if self.phones:
            self.phones.poll(seconds)
        if self.host:
            self.host.poll(seconds)

    def rest(self, seconds: float) -> None:
        """Sleeps between frames, unless a phone speaks first."""
        (self.phones.rest if self.phones else time.sleep)(seconds)

    def unattended(self) -> AbstractContextManager[None]:
        """Round a call into the window system, during which phones go on playing if it takes long."""
        return self.phones.unattended() if self.phones else nullcontext()

    def close(self) -> None:
        if self.phones:
            self.phones.close()
        self.phones = None

    # Pages

    def open_page(self, link: PageLink, game_id: str | None = None) -> None:
        if game_id:
            self._stage.home(self.screens.page_of_game(link, game_id))
        elif type(page := self.screens.page(link)) is not type(self._stage.scene):
            self._stage.push(page)

    def review(self, replay: Replay) -> None:
        self.screens.open_review(replay, self._stage.push)

    def show_rules(self, rules: Rules[Any]) -> None:
        self._stage.push(self.screens.rules(rules))

    def quit(self) -> None:
        quit_or_warn(self._stage, self._store)

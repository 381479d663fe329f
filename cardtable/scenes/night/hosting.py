"""Keeps a card night's server for as long as the night is open, and shows the screen that it has come to."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from threading import Event, Lock, Thread

from cardtable.host.host import Host
from cardtable.host.screen import HostedScreen
from cardtable.host.worker import Worker
from cardtable.language import joined, say
from cardtable.model.cues import Cue
from cardtable.model.events import NOBODY
from cardtable.model.party import Phase
from cardtable.modes.mode import Mode
from cardtable.modes.night import wording
from cardtable.modes.night.night import Night
from cardtable.phones.addresses import Listen
from cardtable.phones.door import Door
from cardtable.phones.guests import Guests
from cardtable.phones.news import Look
from cardtable.scenes.night.overlay import Overlay
from cardtable.scenes.night.page import NightPage
from cardtable.scenes.night.podium import Podium
from cardtable.scenes.night.rules import NightRules
from cardtable.scenes.night.table import NightTable
from cardtable.scenes.parts.felts import back_for, cloth_for
from cardtable.scenes.play.menu import Occasion
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.scene import Scene
from cardtable.scenes.stage.stage import Stage

FIREWALL_ASKS = sys.platform in ("win32", "darwin")
_PATIENCE = 8.0
"""The seconds that the table waits for somebody who is away before it says what can be done."""
_STALL_SECONDS, _STEP_SECONDS, _NETWORK_SECONDS = 0.1, 0.02, 3.0


class Hosting:
    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        night: Night,
        worker: Worker,
        listen: tuple[str, int] | None,
        occasion_for: Callable[[Mode, Host], Occasion],
    ) -> None:
        self._stage, self._routes, self.night, self._worker = stage, routes, night, worker
        self._occasion_for = occasion_for
        self.guests = Guests(night, self._look)
        self.door = Door(night, self.guests.server, Listen(*listen) if listen else None)
        self._root: Scene | None = None
        """What this put on the lobby. Once that is gone, the night has been left."""
        self._showing: object = None
        self._announced = ""
        self._settings = stage.preferences.settings
        self._awaited = 0.0
        self._missed = 0
        self._callers = self._count_callers()
        self._window_stalled_at: float | None = None
        self._floor, self._closed = Lock(), Event()
        self._floor.acquire()
        if stage.preferences.settings.firewall_explained or not FIREWALL_ASKS or self.door.is_local:
            self.door.open()
        self._show()
        Thread(target=self._stand_by, name="card night", daemon=True).start()

    @property
    def left(self) -> bool:
        return self._root not in self._stage.scenes

    def show_party(self) -> None:
        self._stage.push(self._page())

    def poll(self, seconds: float) -> None:
        if self._settings != self._stage.preferences.settings:
            self._settings = self._stage.preferences.settings
            self.night.changed()  # The phones take their `Look` from them.
        self._play(seconds)
        self.door.follow_the_network()
        self._stage.window.keep_awake(bool(self.night.guests.connected))
        if self.door.url != self._announced:
            self._announced = self.door.url
            if sys.__stdout__:  # A windowed program has nowhere to print it.
                print(self._announced, flush=True)
            if (
                self.night.playing
                and (self.door.moved or not self.door.url)
                and self._stage.scene is self._root
            ):
                self.show_party()
        self._show()
        self._mention_who_is_away(seconds)
        self._mention_who_was_slow()
        self._ring_the_bell()

    def rest(self, seconds: float) -> None:
        """Sleeps, but no longer than until a guest says something."""
        self.guests.server.arrived.wait(seconds)

    @contextmanager
    def unattended(self) -> Iterator[None]:
        """Round a call that may not return for long, as Windows' does while the window is being dragged."""
        self._window_stalled_at = time.monotonic() + _STALL_SECONDS
        self._floor.release()
        try:
            yield
        finally:
            self._window_stalled_at = None
            self._floor.acquire()

    def close(self) -> None:
        self._closed.set()
        self.guests.close()
        self.night.close() if self.night.party.has_begun else self.night.end()
        self._stage.window.keep_awake(False)
        self._floor.release()

    def _play(self, seconds: float) -> None:
        self.guests.poll()
        self.night.poll(seconds)

    def _stand_by(self) -> None:
        """On a thread of its own. It touches the game only while it has the floor, and never the screen."""
        looked = last = time.monotonic()
        while not self._closed.wait(_STEP_SECONDS if self._window_stalled_at else _STALL_SECONDS):
            now, stalled_at = time.monotonic(), self._window_stalled_at
            if stalled_at and now > stalled_at:
                with self._floor:
                    if not self._closed.is_set():
                        self._worker.poll()
                        self._play(now - last)
            if now > looked + _NETWORK_SECONDS:
                looked = now
                self.door.look_around()
            last = now

    def _show(self) -> None:
        """A game that ends stays on the screen, since its table leads on to the score when it is ready."""
        night, stage = self.night, self._stage
        wanted = Phase.PODIUM if night.party.phase is Phase.PODIUM else night.host
        if self._root and wanted is self._showing:
            return
        self._showing = wanted
        if wanted is Phase.PODIUM:
            self._root = Podium(stage, night)
        else:
            self._root = self._table(night.host) if night.host and night.playing else self._page()
        stage.home(self._root)
        stage.ignore_input_briefly()
        if night.playing and not self.door.url:
            self.show_party()
        elif night.playing and (notice := wording.notice(night)):
            stage.toast(notice)

    def _table(self, host: Host) -> Scene:
        occasion = replace(
            self._occasion_for(self.night.mode, host),
            show_ending=lambda _celebrate: self.show_party(),
            extras=[Answer(say("Who is here"), self.show_party, "phone", name="phones")],
        )
        return NightTable(
            self._stage, self._routes, HostedScreen(host), occasion, Overlay(self.guests, self.door)
        )

    def _page(self) -> Scene:
        stage = self._stage
        return NightPage(
            stage, self.guests, self.door, lambda: stage.push(NightRules(stage, self._routes, self.night))
        )

    def _mention_who_is_away(self, seconds: float) -> None:
        update = self.night.host.update(NOBODY) if self.night.host else None
        acting = None if update is None or update.to_act is None else update.seats[update.to_act]
        if acting is None or not acting.away or acting.stood_in or acting.conceded:
            self._awaited = 0
            return
        if self._awaited < _PATIENCE <= self._awaited + seconds:
            name = acting.player.name
            self._stage.toast(
                say("{name} is away. Under “Who is here”, a computer can play that seat.", name=name)
            )
        self._awaited += seconds

    def _mention_who_was_slow(self) -> None:
        """Once their moves are made, since several may have shared the time."""
        if (host := self.night.host) and not host.clock.ran_out:
            if slow := [host.update(NOBODY).names[seat] for seat in host.clock.missed[self._missed :]]:
                self._stage.toast(say("Time is up, so a computer moves for {name}.", name=joined(slow, ", ")))
            self._missed = len(host.clock.missed)

    def _count_callers(self) -> int:
        return sum(bool(member.token) for member in self.night.party.members) + len(self.night.guests.knocks)

    def _ring_the_bell(self) -> None:
        """For somebody who has joined, or who waits for Allow."""
        before, self._callers = self._callers, self._count_callers()
        if self._callers > before:
            self._stage.audio.play(Cue.PLACE)

    def _look(self) -> Look:
        settings, night = self._stage.preferences.settings, self.night
        rules = night.host.round.match.rules if night.host else night.next_rules
        game = night.host.game if night.host else night.game
        return Look(
            cloth_for(game, rules.options),
            back_for(game, settings.card_back),
            settings.macao_call,
            settings.reactions,
        )

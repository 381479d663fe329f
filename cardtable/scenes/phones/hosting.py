"""Keeps the phones' server for as long as the table lasts, and leads from the joining screen to the game."""

import sys
from collections.abc import Callable

from cardtable.host.host import Host
from cardtable.language import say
from cardtable.model.events import NOBODY
from cardtable.model.round import Round
from cardtable.phones.addresses import Listen
from cardtable.phones.company import FIXED_DEAL, Look
from cardtable.phones.door import Door
from cardtable.phones.party import Party
from cardtable.scenes.parts.felts import back_for, cloth_for
from cardtable.scenes.phones.joining import JoiningPage
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store

FIREWALL_ASKS = sys.platform in ("win32", "darwin")
_PATIENCE = 8.0
"""The seconds that the table waits for somebody who is away before it says what can be done."""


class Hosting:
    def __init__(
        self,
        stage: Stage,
        host: Host,
        store: Store,
        listen: tuple[str, int] | None,
        sit: Callable[[Round], object],
    ) -> None:
        self._stage, self._sit = stage, sit
        self.party = Party(host, store, self._look(host))
        self.door = Door(self.party, Listen(*listen) if listen else None)
        self._open_table: Callable[[], object] | None = None
        self._printed = ""
        self._awaited = 0.0
        self._rematchers: set[int] = set()
        explained = stage.preferences.settings.firewall_explained
        if explained or not FIREWALL_ASKS or self.door.is_local:
            self.door.open()

    @property
    def gathering(self) -> bool:
        """Whether the game waits for its guests."""
        return self._open_table is not None

    @property
    def menu_entry(self) -> Answer:
        return Answer(say("Phones"), self._show_guests, "phone", name="phones")

    def serves(self, host: Host) -> bool:
        invitation = host.round.invitation
        return invitation is not None and invitation.code == self.party.invitation.code

    def welcome(self, host: Host, open_table: Callable[[], object]) -> None:
        if host is not self.party.host:
            self.party.attach(host, self._look(host))
        self._open_table = open_table
        if self._ready:
            self._begin()
        else:
            self._stage.home(JoiningPage(self._stage, self.party, self.door, self._give_up))

    def poll(self, seconds: float) -> None:
        party = self.party
        party.poll()
        # A windowed program has nowhere to print it.
        if self.door.url != self._printed and sys.__stdout__:
            self._printed = self.door.url
            print(self._printed, flush=True)
        if self.gathering:
            if self._ready:
                self._begin()
        elif party.wants_rematch:
            self._sit(party.host.round.rematch(afresh=party.host.update(NOBODY).score.over))
        else:
            self._pass_on_news(seconds)

    def rest(self, seconds: float) -> None:
        """Sleeps, but no longer than until a guest says something."""
        self.party.server.arrived.wait(seconds)

    def close(self) -> None:
        self.party.close()

    @property
    def _ready(self) -> bool:
        return self.party.dealt and bool(self.door.url)

    def _begin(self) -> None:
        open_table, self._open_table = self._open_table, None
        assert open_table, "a game is begun once"
        open_table()
        self._stage.ignore_input_briefly()
        if not self.party.host.round.secret_deal:
            self._stage.toast(FIXED_DEAL)
        if self.door.moved:
            self.door.moved = False
            self._stage.toast(
                say("The table has a new address. Free each phone’s seat, and let it join again.")
            )
            self._show_guests()

    def _show_guests(self) -> None:
        self._stage.push(JoiningPage(self._stage, self.party, self.door))

    def _give_up(self, host: Host) -> None:
        if self.gathering:
            host.close()

    def _pass_on_news(self, seconds: float) -> None:
        update = self.party.host.update(NOBODY)
        for seat in self.party.rematchers - self._rematchers:
            self._stage.toast(say("{name} is ready for another game.", name=update.names[seat]))
        self._rematchers = set(self.party.rematchers)
        acting = None if update.to_act is None else update.seats[update.to_act]
        if acting is None or not acting.away or acting.stood_in or acting.conceded:
            self._awaited = 0
            return
        if self._awaited < _PATIENCE <= self._awaited + seconds:
            words = say(
                "{name} is away. Under Phones, a computer can play that seat.", name=acting.player.name
            )
            self._stage.toast(words)
        self._awaited += seconds

    def _look(self, host: Host) -> Look:
        cloth = cloth_for(host.game, host.round.match.rules.options)
        return Look(cloth, back_for(host.game, self._stage.preferences.settings.card_back))

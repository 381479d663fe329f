"""Tables with phone seats on loopback, with a window or without, and guests who speak the bare protocol."""

import json
import time
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import cardtable
from cardtable.games.catalogue import find_game
from cardtable.host.worker import Worker
from cardtable.model.events import NOBODY
from cardtable.model.party import Phase, Plan
from cardtable.model.player import Player
from cardtable.model.round import Round
from cardtable.modes.night.beginning import empty_party, party_for
from cardtable.modes.night.night import Night
from cardtable.phones.addresses import Listen
from cardtable.phones.door import Door
from cardtable.phones.guests import Guests
from cardtable.phones.news import Look
from cardtable.storage.records import ONLY
from cardtable.storage.saves import PARTY
from cardtable.storage.store import Store

LOOPBACK = Listen("127.0.0.1", 0)
PATIENCE = 60
GUESTS = ("Ola", "Bartek", "Zosia", "Kuba", "Małgorzata", "Franek", "Iga", "Staś")
_SEATED = ("Ana", "Duke", "Ella", "Mingus", "Nina", "Dizzy", "Billie", "Miles")


def players(kinds):
    return tuple(Player(name, kind, seed=1) for name, kind in zip(_SEATED, kinds.split(","), strict=False))


def dealt(game, kinds, deal=1, preset=None, **options):
    seated, game = players(kinds), find_game(game)
    changes = next(each.changes for each in game.presets if each.id == preset) if preset else {}
    return Round.dealt(game.rules(len(seated), {**changes, **options}), seated, deal=deal)


def arranged(game, kinds="phone,human", options=None, **piles):
    return Round(cardtable.from_position(game, kinds.count(",") + 1, 0, options, piles), players(kinds))


class Pumped:
    """Nothing happens at a table unless its test turns the loop, which waiting does."""

    def pump(self):
        raise NotImplementedError

    def until(self, condition, what="it"):
        deadline = time.monotonic() + PATIENCE
        while True:
            self.pump()
            if found := condition():
                return found
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(0.001)

    def moment(self, _seat=None):
        """The game and the move that every phone should have been told of."""
        return f"{self.round.id} {self.host.update(NOBODY).number}" if self.host else None

    def member(self, name):
        return self.night.guests.named(name)

    @property
    def party(self):
        return self.night.party

    @property
    def host(self):
        return self.night.host

    @property
    def round(self):
        return self.party.round

    @property
    def match(self):
        return self.round.match

    @property
    def address(self):
        return self.door.address

    @property
    def code(self):
        return self.party.code


class BareTable(Pumped):
    """A card night and its phones, without a window. Computers move at once."""

    def __init__(self, folder, round_=None, listen=LOOPBACK):
        """Without a round it continues the night that was kept, or begins one."""
        self.store, self.worker, self.look = Store(folder), Worker(in_process=True), Look()
        party = party_for(round_, self.store) if round_ else self.store.shelf(PARTY).get(ONLY)
        self.night = Night(party or empty_party(), self.store, self.worker, pause=0)
        self.guests = Guests(self.night, lambda: self.look)
        self.door = Door(self.night, self.guests.server, listen)
        self.door.open()
        self.closed = False

    def pump(self):
        self.worker.poll()
        self.guests.poll()
        self.night.poll(0)

    def sit(self, round_):
        """Deals this very round to the first members of the party."""
        party = self.party
        self.night.close()
        party.phase, party.round = Phase.GATHERING, round_
        party.plan = Plan(round_.match.game, dict(round_.match.rules.options), round_.scoresheet.terms)
        for number, member in enumerate(party.present):
            member.playing = number < len(round_.players)
        self.night.deal()

    def close(self):
        if not self.closed:
            self.guests.close()
            self.store.close()
        self.closed = True


class WindowTable(Pumped):
    """The whole application, given a `Driver` that listens on loopback."""

    def __init__(self, app, round_=None):
        self.app = app
        if round_:
            app.sit(round_)
        app.step()

    @property
    def night(self):
        return self.app.router.phones.night

    @property
    def door(self):
        return self.app.router.phones.door

    def pump(self):
        self.app.step(0.1)


class Guest:
    """A client written from the manual. It keeps every byte that it is sent."""

    def __init__(self, table, **options):
        self.table = table
        self._open = ExitStack()
        options = {"proxy": None, "max_size": None, "max_queue": None, "close_timeout": 1} | options
        self.socket = self._open.enter_context(connect(f"ws://{table.address}/socket", **options))
        self.heard, self.unread = [], []
        self.view = self.party = self.seat = self.token = None
        self.closed = False

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def join(self, name="Ola", **fields):
        self.send(
            "join", **(fields if "token" in fields else {"code": self.table.code, "name": name} | fields)
        )
        self.next("seated")
        return self

    def listen(self):
        with suppress(TimeoutError):
            while not self.closed:
                try:
                    self._hear(self.socket.recv(0))
                except ConnectionClosed:
                    self.closed = True
        return self

    def _hear(self, text):
        message = json.loads(text)
        self.heard.append(text)
        self.unread.append(message)
        if message["type"] in ("view", "party"):
            setattr(self, message["type"], message)
        elif message["type"] == "seated":
            self.seat, self.token = message["seat"], message["token"]

    def next(self, kind):
        """The next message of that kind. Those before it count as read."""
        found = self.table.until(
            lambda: next((each for each in self.listen().unread if each["type"] == kind), None), kind
        )
        del self.unread[: self.unread.index(found) + 1]
        return found

    def refused(self, kind, **fields):
        self.send(kind, **fields)
        return self.next("refused")["reason"]

    def because(self, kind, **fields):
        self.send(kind, **fields)
        return self.next("refused")["because"]

    def settle(self):
        """Waits for the answers to all that it has sent, by asking for something that is always refused."""
        self.send("concede", game="none")
        while self.next("refused")["of"] != "concede":
            pass
        return self

    def catch_up(self):
        def current():
            view = self.listen().view
            assert not self.closed, self.socket.protocol.close_exc
            return view and f"{view['game']} {view['number']}" == self.table.moment(self.seat)

        self.table.until(current, "the latest view")
        return self.view

    def play(self, move):
        number = self.view["number"]
        self.send("move", number=number, move=move)
        self.table.until(lambda: self.table.host.update(NOBODY).number > number, move)

    def await_close(self):
        self.table.until(lambda: self.listen().closed, "the socket to close")

    def close(self):
        self._open.close()

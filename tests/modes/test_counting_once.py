"""A game counts once, wherever a kill falls among the writes at its end."""

import shutil
from threading import Event

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.host.worker import Worker
from cardtable.language import ENGLISH
from cardtable.model.club import EVENINGS, Win
from cardtable.modes.casual import Casual
from cardtable.modes.club import Club
from cardtable.modes.night.night import Night
from cardtable.storage.database import Database
from cardtable.storage.records import ONLY
from cardtable.storage.saves import PARTY
from cardtable.storage.store import Store
from cardtable.storage.writer import Writer
from tests.phones.tables import party_for
from tests.storage.rounds import begun
from tests.ui.pages.helpers import evening_played


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "data")
    yield store
    store.close()


@pytest.fixture
def kills(store, tmp_path, monkeypatch):
    """Gives the store that a kill would leave after each of the writes that an action leads to."""

    def after_each_write(action):
        store.flush()
        attempt, copies, queued = Writer._attempt, [], Event()

        def attempt_and_copy(writer, job):
            succeeded = attempt(writer, job)
            copies.append(shutil.copytree(store.folder, tmp_path / str(len(copies))))
            return succeeded

        with monkeypatch.context() as patch:
            patch.setattr(Writer, "_attempt", attempt_and_copy)
            store.meanwhile(queued.wait)
            action()
            queued.set()
            store.flush()
        for copy in copies:
            yield (later := Store(copy))
            later.close()

    return after_each_write


def test_a_casual_game_counts_once_even_if_it_is_not_continued(store, kills):
    mode, round_ = Casual(store, GAMES["shed"]), begun()
    mode.keep(round_)
    round_.conceded.append(0)
    for later in kills(lambda: mode.keep(round_)):
        ended = Casual(later, GAMES["shed"]).saved().result is not None
        assert len(later.finished.results()) == ended


def test_the_last_round_of_an_evening_counts_once_and_earns_its_trophy(store, kills):
    club, round_ = evening_played(store, "pip")
    round_.conceded.clear()
    club.keep(round_)
    round_.conceded.append(1)
    for later in kills(lambda: club.keep(round_)):
        again = Club(later, EVENINGS["pip"])
        if saved := again.saved():
            again.sit_down(saved)
        found = len(later.finished.results()), later.career.win_at(again.evening), list(later.saves)
        assert found == ((0, None, [club.slot]) if saved and not saved.result else (1, Win.UNAIDED, []))


def test_a_card_nights_game_counts_once(store, kills):
    night = Night(party_for(begun(), store), store, Worker(in_process=True))
    night.deal()
    night.party.round.conceded.append(0)
    for later in kills(lambda: (night.keep(night.party.round), night.changed())):
        party = Night(later.shelf(PARTY)[ONLY], later, Worker(in_process=True)).party
        assert len(later.finished.results()) == len(party.games)


def test_a_launch_to_a_table_leaves_the_database_to_the_background(store, monkeypatch):
    mode = Casual(store, GAMES["shed"])
    store.disk.claim()
    with monkeypatch.context() as patch:
        patch.delattr(Database, "__init__")
        mode.saved()
        mode.sit_down(round_ := mode.deal(ENGLISH))
        mode.keep(round_)
        store.catch_up()
    store.warm_up()
    store.flush()
    store.catch_up()
    assert store.people.name(round_.players[0].person) == "Player 1"

"""A well-used folder, as the last release of version 2 wrote it. The figures are those that it gave."""

import random
import shutil
from datetime import date

import pytest

from cardtable.games.daily import Daily
from cardtable.model.card import cards_text
from cardtable.model.result import Outcome
from cardtable.modes.dropped import open_file
from cardtable.modes.night.beginning import party_for
from cardtable.storage.puzzle_book import ANSWERS, Standing
from cardtable.storage.store import Store
from tests.storage.rounds import SAMPLES

IN_USE = SAMPLES.with_name("version-2-in-use")


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    folder = shutil.copytree(IN_USE, tmp_path_factory.mktemp("upgraded") / "data")
    first = Store(folder)
    first.upgrade().work()
    first.close()
    store = Store(folder)
    assert store.upgrade() is None
    yield store
    store.close()
    assert first.take_notices() + store.take_notices() == []
    assert (folder / "games.sqlite").read_bytes() == (IN_USE / "games.sqlite").read_bytes()


def test_every_save_goes_on_in_its_own_slot(store):
    saves = {slot: (each.id, len(each.match.moves)) for slot, each in store.saves.items()}
    assert saves == {
        "evening-lulu": ("challenge", 8),
        "daily-shed-2026-12-03": ("daily3", 6),
        "faceoff": ("between", 55),
        "makao": ("phones", 8),
        "please": ("casual", 8),
        "winlane": ("lanes", 8),
    }
    between, casual = store.saved_games()["faceoff"], store.saves["please"]
    assert (between.between_rounds, between.rounds, store.saves["faceoff"].scoresheet.terms.title) == (
        True,
        1,
        "Ciapa",
    )
    assert (casual.assisted, casual.hand_arranged, len(cards_text(casual.hand_orders[0])) > 0) == (
        True,
        {0},
        True,
    )


def test_the_phone_table_keeps_its_guests(store):
    round_ = store.saves["makao"]
    party = party_for(round_, store)
    assert party.phase == "playing"
    assert (party.code, {seat: each.token for seat, each in enumerate(party.members) if each.token}) == (
        "KXQP",
        {1: "sample-token", 2: "other-token"},
    )
    assert [store.people.name(each.person) for each in round_.players] == ["Łucja", "Ola", "Gość"]


def test_results_replays_and_people_are_all_there(store):
    statistics, kept = store.finished.statistics(), store.finished.with_replays()
    people = [(each.name, each.played, each.won) for each in statistics.everyone]
    assert people == [("Łucja", 5, 2), ("Ola", 3, 3), ("Bart", 1, 1)]
    summary = statistics.summary(player="Łucja")
    assert (summary.total_moves, summary.tallies, summary.levels_beaten) == (175, {"macao": 4}, {1})
    assert (len(store.finished.results()), [each.id for each in kept if each.favourite]) == (
        10,
        ["favourite"],
    )
    assert [bool(store.finished.replay(each.id).round) for each in kept] == [True] * 9
    assert open_file(store, store.folder / "replay.json").turns == store.finished.replay("favourite").turns


def test_dailies_and_puzzles_are_all_there(store):
    records = store.dailies.records()
    lost, won = (records[Daily("makao", date(2026, 12, day))] for day in (1, 2))
    assert (lost.result.outcome, won.result.turns, won.master.turns) == (Outcome.LOST, 21, 25)
    assert records[Daily("shed", date(2026, 12, 3))].begun
    mistakes = store.puzzles.mistakes()
    assert [store.puzzles.position(each).match.why_not(each.played) for each in mistakes] == [None, None]
    assert list(store.puzzles.standings(mistakes, date(2026, 12, 9)).values()) == [Standing.DUE, Standing.NEW]
    assert [store.shelf(ANSWERS)[key].solved for key in ("1273dc9e47b2", "eb4d5e837719")] == [True, True]


def test_settings_and_trophies_are_all_there(store):
    settings = store.settings
    assert (settings.names, settings.card_back, settings.portraits[0].portrait) == (
        ["Łucja", "Ola"],
        "onyx",
        "aviator",
    )
    assert [mix.name for mixes in settings.mixes.values() for mix in mixes] == ["U Łucji", "No Jokers"]
    assert (len(settings.setups["makao"].seats), settings.setups["makao"].first) == (3, 1)
    assert store.career.wins["shed"] == {"pip": "unaided", "dot": "assisted", "bruno": "unaided"}


def test_a_damaged_database_gives_what_it_can_and_says_so(tmp_path):
    sound = (IN_USE / "games.sqlite").read_bytes()
    for page in random.Random(1).sample(range(len(sound) // 4096), 8):
        folder = tmp_path / str(page)
        folder.mkdir()
        (folder / "games.sqlite").write_bytes(sound[: page * 4096] + bytes(4096) + sound[(page + 1) * 4096 :])
        store = Store(folder)
        whole = (
            len(store.finished.with_replays()),
            len(store.dailies.records()),
            len(store.puzzles.mistakes()),
        )
        store.close()
        assert whole == (9, 3, 2) or "Not every older game" in store.take_notices()[0]

"""Files as version 1 wrote them. They are never made again: every later version must still read them."""

import re
import shutil
from pathlib import Path

import pytest

import cardtable
from cardtable.model.card import cards_text
from cardtable.model.result import Outcome
from cardtable.modes.dropped import open_file
from cardtable.modes.night.beginning import party_for
from cardtable.storage.records import ONLY
from cardtable.storage.saves import PARTY
from tests.storage.make_samples import write_samples
from tests.storage.rounds import COMPUTER, LUCJA, SAMPLES, contents

ROOT = Path(__file__).parents[2]


@pytest.fixture
def store(start, folder):
    shutil.copytree(SAMPLES, folder)
    before = contents(folder)
    store = start()
    yield store
    store.flush()
    assert store.take_notices() == []
    assert contents(folder).items() >= {
        (path, data) for path, data in before.items() if path.parent.name != "saves"
    }


@pytest.mark.parametrize(
    ("game", "last_move", "hand", "next_move"),
    [
        ("shed", "play 8S", "QD JS 7S 7C 6C 5C", "play JS"),
        ("please", "play TC", "QC JS 8S", "play JD"),
        ("makao", "play JH call none", "TD 3H 2C", "play 4H"),
        ("faceoff", "play AS", "AC QD 8H 8D 8C", "draw"),
        ("winlane", "play 3S lane 1", "3H 2H", "play 2H lane 2"),
    ],
)
def test_a_game_in_progress_resumes(store, game, last_move, hand, next_move):
    round_ = store.load_game(game)
    assert round_.players == store.people.identified([LUCJA, COMPUTER])
    [earlier] = round_.scoresheet.rounds
    assert [finish.outcome for finish in earlier.finishes] == [Outcome.WON, Outcome.LOST]
    assert (len(round_.match.moves), round_.match.moves[-1]) == (8, last_move)
    assert (cards_text(round_.hand_orders[0]), round_.hand_arranged) == (hand, {0})
    assert sorted(round_.match.view(0).piles["hand0"]) == sorted(hand.split())
    assert round_.match.why_not(next_move) is None


def test_finished_games_replay(store):
    replays = [store.finished.replay(record.id).round for record in store.finished.with_replays()]
    assert [(each.match.game, len(each.match.moves), each.outcome(0)) for each in replays] == [
        ("makao", 131, Outcome.WON),
        ("winlane", 12, Outcome.WON),
    ]


def test_only_the_game_after_the_reset_is_counted(store):
    summary = store.finished.statistics().summary(player="Łucja")
    assert (summary.played, summary.won, summary.total_moves, summary.tallies) == (1, 1, 131, {"macao": 3})


def test_settings_load(store):
    settings = store.settings
    assert (settings.names[0], settings.muted, settings.card_back) == ("Łucja", True, "onyx")
    assert [seat.kind for seat in settings.setups["makao"].seats] == ["human", "expert"]
    assert settings.setups["makao"].options == {"pairs": False}


def test_a_bare_match_loads():
    match = cardtable.load_match(SAMPLES / "match.json")
    assert (match.game, match.moves, match.view(0).piles["pile"]) == ("shed", ["play 7D"], ("5S", "7D"))


@pytest.mark.parametrize(
    "kept",
    [None, *sorted(set(SAMPLES.parent.glob("version-?")) - {SAMPLES})],
    ids=lambda kept: kept.name if kept else "fresh",
)
def test_later_samples_load_whole_as_do_fresh_ones(start, folder, kept):
    shutil.copytree(kept, folder) if kept else write_samples(folder)
    store = start()
    assert (store.settings.names, store.settings.mixes["makao"][0].name) == (["Łucja"], "U Łucji")
    saves = {game: store.load_game(game) for game in store.saved_games()}
    assert [round_.scoresheet.terms.title for round_ in saves.values()] == ["Ciapa"] * 5
    assert len(saves["shed"].match.moves) == 8
    party = store.shelf(PARTY).get(ONLY) or party_for(saves["shed"], store)
    assert (party.code, party.members[1].token, len(party.round.match.moves)) == ("KXQP", "sample-token", 8)
    assert [bool(store.finished.replay(each.id).turns) for each in store.finished.with_replays()] == [
        True
    ] * 3
    assert (
        len(store.finished.with_replays(favourites=True)),
        store.finished.statistics().everyone[0].played,
    ) == (1, 2)
    assert len(open_file(store, folder / "replay.json").turns) == 12
    assert list(store.career.wins["shed"]) == ["pip"]
    assert (len(cardtable.load_match(folder / "match.json").moves), store.take_notices()) == (8, [])


def test_every_format_is_in_the_manual():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "cardtable").rglob("*.py"))
    declared = {name for source in sources for name in re.findall(r'\bRecord\(\s*"(\w+)"', source)}
    manual = (ROOT / "docs" / "saved-files.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`cardtable/(\w+)`", manual)) == declared

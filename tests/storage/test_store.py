import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.model.player import PHONE, Player
from cardtable.model.result import Outcome
from cardtable.model.round import Round
from cardtable.model.scoresheet import Lead, Length, Scoresheet, Terms
from cardtable.modes.dropped import open_file
from tests.storage.rounds import COMPUTER, LUCJA, begun, contents, edit, finished, play, save

ROOT = Path(__file__).parents[2]
GUEST = Player("Gość", PHONE, 5, "a1b2", "heron")
TERMS = Terms(Length.FIRST_TO, 5, Lead.LOSER, "Ciapa")
EVENING = {
    "players": (GUEST, COMPUTER),
    "scoresheet": Scoresheet(TERMS).seated([GUEST, COMPUTER]).after(1, (2, 1), (Outcome.LOST, Outcome.WON)),
    "secret_deal": True,
}


def facts(round_):
    return round_.match.moves, round_.match.position(), replace(round_, match=None)


@pytest.mark.parametrize("game", GAMES)
def test_a_resumed_game_is_exact(start, game):
    round_ = begun(game, hand_arranged={0}, assisted=True, **EVENING)
    round_.hand_orders[0] = list(reversed(round_.match.view(0).hand))
    save(start(), round_)
    store = start()
    saved = store.saved_games()[game]
    assert (saved.names, saved.moves, saved.rounds) == (("Gość", "Computer"), 6, 1)
    assert facts(store.load_game(game)) == facts(round_)


def test_a_resumed_game_restarts_with_the_same_deal(start):
    save(start(), begun())
    resumed = start().load_game("shed")
    assert resumed.retried(0).match.position() == cardtable.new_match("shed", deal=42).position()


def test_a_save_is_a_snapshot(start):
    round_ = begun(hand_orders={0: []})
    save(start(), round_)
    play(round_.match, 1)
    round_.conceded.append(0)
    assert facts(start().load_game("shed")) == facts(begun(id=round_.id, hand_orders={0: []}))


def test_each_title_keeps_its_latest_game(start):
    store = start()
    for round_ in (begun("shed", 9), begun("faceoff"), begun("shed", 3)):
        save(store, round_)
    for each in (store, start()):
        assert {game: saved.moves for game, saved in each.saved_games().items()} == {"shed": 3, "faceoff": 6}
        assert each.load_game("makao") is None


def test_a_finished_game_is_kept_and_its_autosave_goes(start):
    store, round_ = start(), begun("winlane")
    save(store, round_)
    play(round_.match, 6)
    save(store, round_)
    for each in (store, start()):
        [record] = each.finished.with_replays()
        assert (record.id, record.game, record.moves) == (round_.id, "winlane", 12)
        assert [(seat.name, seat.outcome) for seat in record.players] == [
            ("Łucja", round_.outcome(0)),
            ("Computer", round_.outcome(1)),
        ]
        assert facts(each.finished.replay(round_.id).round) == facts(round_)
        assert each.saved_games() == {}


def test_finishing_one_game_spares_the_autosave_of_another(start):
    store = start()
    save(store, begun("winlane"))
    save(store, finished("winlane"))
    assert start().saved_games()["winlane"].moves == 6


def test_a_conceded_game_is_lost(start):
    save(start(), begun(conceded=[0]))
    store = start()
    assert store.finished.statistics().summary().recent == [Outcome.LOST]
    assert store.finished.replay(store.finished.with_replays()[0].id).conceded == (0,)


def test_a_backup_finished_differently_is_kept_too_and_the_same_ending_counts_once(start):
    first = finished()
    other = replace(first, match=play(first.match.rewound(8), 4))
    assert other.match.moves != first.match.moves
    for round_ in (first, other, first, other):
        save(start(), round_)
    store = start()
    kept = [store.finished.replay(result.id).round.match.moves for result in store.finished.with_replays()]
    assert (kept, store.finished.statistics().summary().played) == ([other.match.moves, first.match.moves], 2)


def test_a_secret_deal_keeps_all_its_bits(start):
    round_ = Round(cardtable.new_match("shed", deal=2**128 - 1), (LUCJA, COMPUTER))
    save(start(), round_)
    assert start().load_game("shed").match.deal == 2**128 - 1


def test_a_sitting_waits_between_rounds_until_it_is_discarded(start):
    round_ = finished(**EVENING)
    save(start(), round_, between_rounds=True)
    store = start()
    saved = store.saved_games()["winlane"]
    assert (saved.between_rounds, saved.rounds, len(store.finished.with_replays())) == (True, 2, 1)
    assert facts(store.load_game("winlane")) == facts(round_)
    store.saves.pop("winlane", None)
    for each in (store, start()):
        assert (each.saved_games(), len(each.finished.with_replays())) == ({}, 1)


def test_a_withdrawn_game_leaves_no_trace(start):
    store, kept, drawn = start(), finished(), finished("faceoff")
    save(store, drawn)
    save(store, kept)
    store.finished.withdraw(drawn.id)
    store = start()
    assert (
        [each.id for each in store.finished.with_replays()],
        store.finished.statistics().summary().played,
    ) == (
        [kept.id],
        1,
    )


def test_an_export_holds_no_phones_token_and_replaces_no_file(start, tmp_path):
    store = start()
    save(store, finished(**EVENING))
    [result] = store.finished.with_replays()
    first, second = (store.finished.export(result, tmp_path / "Downloads") for _ in range(2))
    assert first != second
    assert b"Secret-Token" not in first.read_bytes()
    assert len(cardtable.load_match(first).moves) == 12


def test_favourites_and_deletions_last_and_leave_the_statistics_alone(start):
    store = start()
    for name in "abc":
        save(store, finished(id=name))
    store.finished.mark_favourite("a", True)
    store.finished.delete_replay("b")
    store = start()
    assert [(each.id, each.favourite) for each in store.finished.with_replays()] == [
        ("c", False),
        ("a", True),
    ]
    assert (
        len(store.finished.with_replays(favourites=True)),
        store.finished.statistics().summary().played,
    ) == (1, 3)


def test_finished_games_come_newest_first(start):
    store = start()
    for number, game in enumerate(["winlane", "faceoff"] * 3):
        save(store, finished(game, id=f"g{number}"))
    store = start()
    assert [record.id for record in store.finished.with_replays()[1:3]] == ["g4", "g3"]
    assert [record.id for record in store.finished.with_replays(game="faceoff")] == ["g5", "g3", "g1"]
    assert (len(store.finished.with_replays()), len(store.finished.with_replays("faceoff"))) == (6, 3)


@pytest.mark.parametrize("round_id", ["absent", "../saves/shed"])
def test_an_unknown_finished_game_is_refused(start, round_id):
    store = start()
    save(store, begun())
    save(store, finished())
    with pytest.raises(cardtable.SaveError, match="no finished game"):
        start().finished.replay(round_id)


def test_a_reset_clears_the_statistics_and_keeps_the_replays(start):
    store = start()
    save(store, finished())
    store.finished.stop_counting()
    assert store.finished.statistics().summary().played == 0
    save(store, finished())
    store = start()
    assert (store.finished.statistics().summary().played, len(store.finished.with_replays())) == (1, 2)


def test_the_lobby_needs_no_sqlite(start, folder):
    store = start()
    store.change_settings(muted=True)
    save(store, begun())
    save(store, finished())
    store.flush()
    script = (
        "import sys, pathlib; from tests.ui.driver import Driver; app = Driver(pathlib.Path(sys.argv[1]));"
        "print(app.has('continue shed'), {'sqlite3'} & set(sys.modules))"
    )
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    output = subprocess.check_output([sys.executable, "-c", script, folder], cwd=ROOT, env=environment)
    assert output.splitlines()[-1] == b"True set()"


def test_dropped_files_open_and_are_not_changed(start, folder):
    store, going, over = start(), begun(), finished()
    save(store, going)
    save(store, over)
    store.flush()
    cardtable.save_match(play(cardtable.new_match("shed", seats=3, deal=1), 1), folder / "bare.json")
    (folder / "notes.json").write_text("{}")
    exported = store.finished.export(store.finished.with_replays()[0], folder)
    before = contents(folder)
    assert facts(open_file(store, folder / "saves" / "shed.json")) == facts(going)
    assert facts(open_file(store, exported).round) == facts(over)
    assert [seat.kind for seat in open_file(store, folder / "bare.json").players] == [
        "normal",
        "human",
        "normal",
    ]
    assert cardtable.load_match(folder / "saves" / "shed.json").moves == going.match.moves
    with pytest.raises(cardtable.SaveError, match=r"notes\.json"):
        open_file(store, folder / "notes.json")
    store.flush()
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda save: save["players"].pop(), "players number 2"),
        (lambda save: save["players"][1].update(kind="wizard"), "'wizard'"),
        (lambda save: save.update(conceded=[5]), "no seat 5"),
        (lambda save: save.update(conceded=[0, 0]), "conceded twice"),
        (lambda save: save.update(hand_orders={"7": "AS"}), "no seat 7"),
        (lambda save: save.update(version=1, earlier_wins=[1]), "earlier wins"),
        (lambda save: save["scoresheet"].update(seats=[0, 1, 7]), "does not fit its players"),
        (lambda save: save.update(id="../settings"), "'id'"),
    ],
)
def test_an_impossible_table_is_refused_by_name(start, folder, change, cause):
    store = start()
    save(store, begun(players=(LUCJA, COMPUTER, COMPUTER)))
    store.flush()
    edit(folder / "saves" / "shed.json", change)
    with pytest.raises(cardtable.SaveError, match=cause):
        open_file(store, folder / "saves" / "shed.json")


def test_kills_lose_at_most_the_move_in_flight():
    command = [sys.executable, "-m", "scripts.soak.kill_while_saving", "--kills", "5"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert run.stdout.startswith("5 kills")

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.model.player import PHONE, Player
from cardtable.model.result import Outcome
from cardtable.model.round import Invitation, Round
from cardtable.model.scoresheet import Lead, Length, Scoresheet, Terms
from tests.storage.rounds import COMPUTER, LUCJA, begun, contents, edit, finished, play

ROOT = Path(__file__).parents[2]
GUEST = Player("Gość", PHONE, 5, "a1b2", "heron")
TERMS = Terms(Length.FIRST_TO, 5, Lead.LOSER, "Ciapa")
EVENING = {
    "players": (GUEST, COMPUTER),
    "scoresheet": Scoresheet(TERMS).seated([GUEST, COMPUTER]).after(1, (2, 1), (Outcome.LOST, Outcome.WON)),
    "secret_deal": True,
    "invitation": Invitation("KXQP", 8412, {0: "Secret-Token"}),
}


def facts(round_):
    return round_.match.moves, round_.match.position(), replace(round_, match=None)


@pytest.mark.parametrize("game", GAMES)
def test_a_resumed_game_is_exact(start, game):
    round_ = begun(game, hand_arranged={0}, assisted=True, **EVENING)
    round_.hand_orders[0] = list(reversed(round_.match.view(0).hand))
    start().save_game(round_)
    store = start()
    saved = store.saved_games()[game]
    assert (saved.names, saved.moves, saved.rounds) == (("Gość", "Computer"), 6, 1)
    assert facts(store.load_game(game)) == facts(round_)


def test_a_resumed_game_restarts_with_the_same_deal(start):
    start().save_game(begun())
    resumed = start().load_game("shed")
    assert resumed.retried(0).match.position() == cardtable.new_match("shed", deal=42).position()


def test_a_save_is_a_snapshot(start):
    round_ = begun(hand_orders={0: []})
    start().save_game(round_)
    play(round_.match, 1)
    round_.conceded.append(0)
    assert facts(start().load_game("shed")) == facts(begun(id=round_.id, hand_orders={0: []}))


def test_each_title_keeps_its_latest_game(start):
    store = start()
    for round_ in (begun("shed", 9), begun("faceoff"), begun("shed", 3)):
        store.save_game(round_)
    for each in (store, start()):
        assert {game: saved.moves for game, saved in each.saved_games().items()} == {"shed": 3, "faceoff": 6}
        assert each.load_game("makao") is None


def test_a_finished_game_is_kept_and_its_autosave_goes(start):
    store, round_ = start(), begun("winlane")
    store.save_game(round_)
    play(round_.match, 6)
    store.save_game(round_)
    for each in (store, start()):
        [record] = each.finished_games(10)
        assert (record.id, record.game, record.moves) == (round_.id, "winlane", 12)
        assert [(seat.name, seat.outcome) for seat in record.players] == [
            ("Łucja", round_.outcome(0)),
            ("Computer", round_.outcome(1)),
        ]
        assert facts(each.load_replay(round_.id).round) == facts(round_)
        assert each.saved_games() == {}


def test_finishing_one_game_spares_the_autosave_of_another(start):
    store = start()
    store.save_game(begun("winlane"))
    store.save_game(finished("winlane"))
    assert start().saved_games()["winlane"].moves == 6


def test_a_conceded_game_is_lost(start):
    start().save_game(begun(conceded=[0]))
    store = start()
    assert store.statistics().summary().recent == [Outcome.LOST]
    assert store.load_replay(store.finished_games(1)[0].id).conceded == (0,)


def test_a_backup_finished_differently_is_kept_too_and_the_same_ending_counts_once(start):
    first = finished()
    other = replace(first, match=play(first.match.rewound(8), 4))
    assert other.match.moves != first.match.moves
    for round_ in (first, other, first, other):
        start().save_game(round_)
    store = start()
    kept = [store.load_replay(result.id).round.match.moves for result in store.finished_games(9)]
    assert (kept, store.statistics().summary().played) == ([other.match.moves, first.match.moves], 2)


def test_a_secret_deal_keeps_all_its_bits(start):
    round_ = Round(cardtable.new_match("shed", deal=2**128 - 1), (LUCJA, COMPUTER))
    start().save_game(round_)
    assert start().load_game("shed").match.deal == 2**128 - 1


def test_a_sitting_waits_between_rounds_until_it_is_discarded(start):
    round_ = finished(**EVENING)
    start().save_game(round_, between_rounds=True)
    store = start()
    saved = store.saved_games()["winlane"]
    assert (saved.between_rounds, saved.rounds, store.finished_count()) == (True, 2, 1)
    assert facts(store.load_game("winlane")) == facts(round_)
    store.discard_game("winlane")
    for each in (store, start()):
        assert (each.saved_games(), each.finished_count()) == ({}, 1)


def test_a_withdrawn_game_leaves_no_trace(start):
    store, kept, drawn = start(), finished(), finished("faceoff")
    store.save_game(drawn)
    store.save_game(kept)
    store.withdraw(drawn.id)
    store = start()
    assert ([each.id for each in store.finished_games(9)], store.statistics().summary().played) == (
        [kept.id],
        1,
    )


def test_an_export_holds_no_phones_token_and_replaces_no_file(start, tmp_path):
    store = start()
    store.save_game(finished(**EVENING))
    [result] = store.finished_games(1)
    first, second = (store.export_replay(result, tmp_path / "Downloads") for _ in range(2))
    assert first != second
    assert b"Secret-Token" not in first.read_bytes()
    assert len(cardtable.load_match(first).moves) == 12


def test_favourites_and_deletions_last_and_leave_the_statistics_alone(start):
    store = start()
    for name in "abc":
        store.save_game(finished(id=name))
    store.mark_favourite("a", True)
    store.delete_replay("b")
    store = start()
    assert [(each.id, each.favourite) for each in store.finished_games(9)] == [("c", False), ("a", True)]
    assert (store.finished_count(favourites=True), store.statistics().summary().played) == (1, 3)


def test_finished_games_come_newest_first_in_pages(start):
    store = start()
    for number, game in enumerate(["winlane", "faceoff"] * 3):
        store.save_game(finished(game, id=f"g{number}"))
    store = start()
    assert [record.id for record in store.finished_games(2, offset=1)] == ["g4", "g3"]
    assert [record.id for record in store.finished_games(9, game="faceoff")] == ["g5", "g3", "g1"]
    assert (store.finished_count(), store.finished_count("faceoff")) == (6, 3)


@pytest.mark.parametrize("round_id", ["absent", "../saves/shed"])
def test_an_unknown_finished_game_is_refused(start, round_id):
    store = start()
    store.save_game(begun())
    store.save_game(finished())
    with pytest.raises(cardtable.SaveError, match="no finished game"):
        start().load_replay(round_id)


def test_a_reset_clears_the_statistics_and_keeps_the_replays(start):
    store = start()
    store.save_game(finished())
    store.reset_statistics()
    assert store.statistics().summary().played == 0
    store.save_game(finished())
    store = start()
    assert (store.statistics().summary().played, store.finished_count()) == (1, 2)


def test_two_copies_lose_no_game_and_count_a_shared_one_once(start):
    copies, shared = [start(), start()], finished()

    def finish_many(store):
        for _ in range(15):
            store.save_game(finished())
            store.statistics()
        store.save_game(shared)
        store.flush()

    with ThreadPoolExecutor() as pool:
        list(pool.map(finish_many, copies))
    for store in (*copies, start()):
        assert (store.finished_count(), store.statistics().summary().played) == (31, 31)
        assert store.take_notices() == []


def test_two_processes_that_finish_games_at_once_lose_none(start, folder):
    command = [sys.executable, "-m", "tests.storage.finisher", str(folder), "40"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    copies = [subprocess.Popen(command, cwd=ROOT, **pipes) for _ in range(2)]
    assert [copy.stdout.readline() for copy in copies] == ["ready\n"] * 2
    for copy in copies:
        print("go", file=copy.stdin, flush=True)
    assert [copy.communicate()[0] for copy in copies] == ["unsaved: False\n"] * 2
    store = start()
    assert (store.finished_count(), [(each.name, each.played) for each in store.people()]) == (
        80,
        [("Łucja", 80)],
    )


def test_a_copy_sees_the_game_that_another_has_begun_since(start):
    older = start()
    start().save_game(begun(moves=40))
    start()
    assert older.saved_games()["shed"].moves == 40


def test_another_copys_game_is_kept_if_nobody_was_asked(start, folder):
    older, other = start(), begun(moves=40)
    start().save_game(other)
    start()
    older.save_game(begun(moves=2))
    older.flush()
    [notice], [kept] = older.take_notices(), (folder / "saves").glob("shed.other-*.json")
    assert kept.name in notice
    assert facts(older.open_file(kept)) == facts(other)


def test_the_lobby_needs_neither_pydantic_nor_sqlite(start, folder):
    store = start()
    store.change_settings(muted=True)
    store.save_game(begun())
    store.save_game(finished())
    store.flush()
    script = (
        "import sys, pathlib; from tests.ui.driver import Driver; app = Driver(pathlib.Path(sys.argv[1]));"
        "print(app.has('continue shed'), {'pydantic', 'sqlite3'} & set(sys.modules))"
    )
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    output = subprocess.check_output([sys.executable, "-c", script, folder], cwd=ROOT, env=environment)
    assert output.splitlines()[-1] == b"True set()"


def test_continue_takes_up_where_another_copy_left_off(start):
    first, round_ = start(), begun()
    first.save_game(round_)
    second = start()
    play(round_.match, 4)
    first.save_game(round_)
    first.flush()
    assert facts(second.load_game("shed")) == facts(round_)


def test_dropped_files_open_and_are_not_changed(start, folder):
    store, going, over = start(), begun(), finished()
    store.save_game(going)
    store.save_game(over)
    store.flush()
    cardtable.save_match(play(cardtable.new_match("shed", seats=3, deal=1), 1), folder / "bare.json")
    (folder / "notes.json").write_text("{}")
    exported = store.export_replay(store.finished_games(1)[0], folder)
    before = contents(folder)
    assert facts(store.open_file(folder / "saves" / "shed.json")) == facts(going)
    assert facts(store.open_file(exported).round) == facts(over)
    assert [seat.kind for seat in store.open_file(folder / "bare.json").players] == [
        "normal",
        "human",
        "normal",
    ]
    assert cardtable.load_match(folder / "saves" / "shed.json").moves == going.match.moves
    with pytest.raises(cardtable.SaveError, match=r"notes\.json"):
        store.open_file(folder / "notes.json")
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
        (lambda save: save["sitting"].update(seats=[0, 1, 7]), "does not fit its players"),
        (lambda save: save.update(id="../settings"), "'id'"),
    ],
)
def test_an_impossible_table_is_refused_by_name(start, folder, change, cause):
    store = start()
    store.save_game(begun(players=(LUCJA, COMPUTER, COMPUTER)))
    store.flush()
    edit(folder / "saves" / "shed.json", change)
    with pytest.raises(cardtable.SaveError, match=cause):
        store.open_file(folder / "saves" / "shed.json")


def test_kills_lose_at_most_the_move_in_flight():
    command = [sys.executable, "-m", "scripts.soak.kill_while_saving", "--kills", "5"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert run.stdout.startswith("5 kills")

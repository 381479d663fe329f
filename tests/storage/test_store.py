import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.model.result import Outcome
from tests.storage.sessions import COMPUTER, LUCJA, begun, contents, edit, finished, play


def facts(session):
    return session.match.moves, session.match.position(), replace(session, match=None)


@pytest.mark.parametrize("game", GAMES)
def test_a_resumed_game_is_exact(start, game):
    session = begun(game, hand_arranged={0}, assisted=True, earlier_wins=(2, 1))
    session.hand_orders[0] = list(reversed(session.match.view(0).hand))
    start().save_game(session)
    store = start()
    saved = store.saved_games()[game]
    assert (saved.names, saved.moves) == (("Łucja", "Computer"), 6)
    assert facts(store.load_game(game)) == facts(session)


def test_a_resumed_game_restarts_with_the_same_deal(start):
    start().save_game(begun())
    resumed = start().load_game("shed")
    assert resumed.retried(0).match.position() == cardtable.new_match("shed", deal=42).position()


def test_a_save_is_a_snapshot(start):
    session = begun(hand_orders={0: []})
    start().save_game(session)
    play(session.match, 1)
    session.conceded.append(0)
    assert facts(start().load_game("shed")) == facts(begun(id=session.id, hand_orders={0: []}))


def test_each_title_keeps_its_latest_game(start):
    store = start()
    for session in (begun("shed", 9), begun("faceoff"), begun("shed", 3)):
        store.save_game(session)
    for each in (store, start()):
        assert {game: saved.moves for game, saved in each.saved_games().items()} == {"shed": 3, "faceoff": 6}
        assert each.load_game("makao") is None


def test_a_finished_game_is_kept_and_its_autosave_goes(start):
    store, session = start(), begun("winlane")
    store.save_game(session)
    play(session.match, 6)
    store.finish_game(session)
    for each in (store, start()):
        [record] = each.finished_games(10)
        assert (record.id, record.game, record.moves) == (session.id, "winlane", 12)
        assert [(seat.name, seat.outcome) for seat in record.players] == [
            ("Łucja", session.outcome(0)),
            ("Computer", session.outcome(1)),
        ]
        assert facts(each.load_finished(session.id)) == facts(session)
        assert each.saved_games() == {}


def test_finishing_one_game_spares_the_autosave_of_another(start):
    store = start()
    store.save_game(begun("winlane"))
    store.finish_game(finished("winlane"))
    assert start().saved_games()["winlane"].moves == 6


def test_a_conceded_game_is_lost(start):
    start().finish_game(begun(conceded=[0]))
    store = start()
    assert store.statistics().summary().recent == [Outcome.LOST]
    assert store.load_finished(store.finished_games(1)[0].id).conceded == [0]


def test_a_game_undone_and_finished_again_counts_once(start):
    store, session = start(), finished()
    store.finish_game(session)
    store.save_game(session)
    session.match = session.match.rewound(8)
    store.save_game(session)
    play(session.match, 4)
    start().finish_game(session)
    store = start()
    assert (store.finished_count(), store.statistics().summary().played, store.saved_games()) == (1, 1, {})


def test_finished_games_come_newest_first_in_pages(start):
    store = start()
    for number, game in enumerate(["winlane", "faceoff"] * 3):
        store.finish_game(finished(game, id=f"g{number}"))
    store = start()
    assert [record.id for record in store.finished_games(2, offset=1)] == ["g4", "g3"]
    assert [record.id for record in store.finished_games(9, game="faceoff")] == ["g5", "g3", "g1"]
    assert (store.finished_count(), store.finished_count("faceoff")) == (6, 3)


@pytest.mark.parametrize("session_id", ["absent", "../saves/shed"])
def test_an_unknown_finished_game_is_refused(start, session_id):
    store = start()
    store.save_game(begun())
    store.finish_game(finished())
    with pytest.raises(cardtable.SaveError, match="no finished game"):
        start().load_finished(session_id)


def test_a_reset_clears_the_statistics_and_keeps_the_replays(start):
    store = start()
    store.finish_game(finished())
    store.reset_statistics()
    assert store.statistics().summary().played == 0
    store.finish_game(finished())
    store = start()
    assert (store.statistics().summary().played, store.finished_count()) == (1, 2)


def test_two_copies_lose_no_game_and_count_a_shared_one_once(start):
    copies, shared = [start(), start()], finished()

    def finish_many(store):
        for _ in range(15):
            store.finish_game(finished())
            store.statistics()
        store.finish_game(shared)
        store.flush()

    with ThreadPoolExecutor() as pool:
        list(pool.map(finish_many, copies))
    for store in (*copies, start()):
        assert (store.finished_count(), store.statistics().summary().played) == (31, 31)
        assert store.take_notices() == []


def test_continue_takes_up_where_another_copy_left_off(start):
    first, session = start(), begun()
    first.save_game(session)
    second = start()
    play(session.match, 4)
    first.save_game(session)
    first.flush()
    assert facts(second.load_game("shed")) == facts(session)


def test_dropped_files_open_and_are_not_changed(start, folder):
    store, going, over = start(), begun(), finished()
    store.save_game(going)
    store.finish_game(over)
    store.flush()
    cardtable.save_match(play(cardtable.new_match("shed", seats=3, deal=1), 1), folder / "bare.json")
    (folder / "notes.json").write_text("{}")
    before = contents(folder)
    assert facts(store.open_file(folder / "saves" / "shed.json")) == facts(going)
    assert facts(store.open_file(folder / "finished" / f"{over.id}.json")) == facts(over)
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
        (lambda save: save.update(earlier_wins=[1]), "earlier wins"),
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
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert run.stdout.startswith("5 kills")

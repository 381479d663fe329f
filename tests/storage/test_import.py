"""The first start on a version-1 folder."""

import json
import shutil

import pytest

from tests.storage.rounds import SAMPLES, edit, multiply_old_games

WIN_LANE, MAKAO = "b000000000000001", "b000000000000002"


@pytest.fixture(autouse=True)
def old_folder(folder):
    shutil.copytree(SAMPLES, folder)


def counts(store):
    return len(store.finished.with_replays()), store.finished.statistics().summary().played


def test_a_game_whose_file_is_damaged_is_named_and_still_counts(start, folder):
    path = folder / "finished" / f"{MAKAO}.json"
    path.write_bytes(b"{")
    store = start()
    assert counts(store) == (1, 1)
    [notice] = store.take_notices()
    assert (path.name in notice, path.read_bytes()) == (True, b"{")
    later = start()
    assert (counts(later), later.take_notices()) == ((1, 1), [])


def test_a_damaged_line_of_results_is_named_and_spares_the_others(start, folder):
    shutil.rmtree(folder / "finished")
    path = folder / "results.jsonl"
    path.write_bytes(path.read_bytes().replace(b'"moves": 12', b'"moves": -1'))
    store = start()
    assert counts(store) == (0, 1)
    assert "results.jsonl:1 cannot be used. The field 'moves'" in store.take_notices()[0]


def test_lost_results_do_not_matter_and_a_copied_file_counts_once(start, folder):
    (folder / "results.jsonl").unlink()
    shutil.copy(folder / "finished" / f"{MAKAO}.json", folder / "finished" / f"{MAKAO} - Copy.json")
    assert counts(start()) == (2, 1)


def test_results_keep_their_times(start, folder):
    lines = (folder / "results.jsonl").read_bytes().splitlines()
    times = [each.finished_at.strftime("%Y-%m-%dT%H:%M:%S.%fZ") for each in start().finished.with_replays()]
    assert times[::-1] == [json.loads(line)["finished_at"] for line in lines]


def test_an_upgrade_that_is_stopped_anywhere_goes_on_and_counts_each_game_once(start, folder):
    multiply_old_games(folder, 3)
    for tasks in range(1, 99, 4):
        if not (upgrade := start().upgrade()):
            break
        for _ in range(tasks):
            upgrade.work(0)
    store = start()
    assert (tasks > 9, counts(store), len(store.saved_games()), store.take_notices()) == (True, (5, 4), 5, [])


def test_a_deleted_replay_stays_deleted(start):
    start().finished.delete_replay(WIN_LANE)
    assert [each.id for each in start().finished.with_replays()] == [MAKAO]


def test_a_conceded_game_that_was_left_saved_is_counted_once(start, folder):
    edit(folder / "saves" / "shed.json", lambda save: save.update(conceded=[0]))
    for _ in range(2):
        store = start()
        assert (store.finished.statistics().summary("shed").lost, "shed" in store.saved_games()) == (1, False)

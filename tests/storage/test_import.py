"""The first start on a version-1 folder, and the steps that the database's own later versions take."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cardtable.storage import schema
from tests.storage.rounds import SAMPLES, contents, finished, multiply_old_games

WIN_LANE, MAKAO = "b000000000000001", "b000000000000002"

DIES_WHILE_WRITING = """
import os, pathlib, sys
from cardtable.storage import old_folder, store

def file_game(connection, *arguments, real=old_folder.file_game, **options):
    real(connection, *arguments, **options)
    if connection.execute("SELECT count(*) FROM games").fetchone() == (12,):
        connection.execute("PRAGMA cache_size = 1")  # so that half a transaction reaches the disk
        connection.execute("INSERT INTO replays VALUES (NULL, zeroblob(500000))")
        os._exit(9)

old_folder.file_game = file_game
copy = store.Store(pathlib.Path(sys.argv[1]))
while copy.old_games().work(0):
    copy.flush()
"""


@pytest.fixture(autouse=True)
def old_folder(folder):
    shutil.copytree(SAMPLES, folder)


def counts(store):
    return store.finished_count(), store.statistics().summary().played


def test_an_import_killed_halfway_goes_on_and_counts_each_game_once(start, folder):
    multiply_old_games(folder, 20)
    before = contents(folder)
    killed = subprocess.run([sys.executable, "-c", DIES_WHILE_WRITING, folder], cwd=Path(__file__).parents[2])
    assert (killed.returncode, (folder / "games.sqlite-journal").exists()) == (9, True)
    store = start()
    assert store.old_games().total == 12
    assert (counts(store), store.take_notices()) == ((22, 21), [])
    assert start().old_games() is None
    assert contents(folder).items() >= before.items()


def test_two_copies_that_import_at_once_count_each_game_once(start):
    copies = [start(), start()]
    imports = [copy.old_games() for copy in copies]
    while any([each.work(0) for each in imports]):  # noqa: C419 - both must take a turn
        pass
    assert [counts(copy) for copy in copies] == [(2, 1)] * 2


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


def test_a_deleted_replay_stays_deleted_and_the_old_programs_later_games_arrive(start, folder):
    start().delete_replay(WIN_LANE)
    multiply_old_games(folder, 1)
    assert [each.id for each in start().finished_games(9)] == [MAKAO, "old0"]


def test_results_keep_their_times(start, folder):
    lines = (folder / "results.jsonl").read_bytes().splitlines()
    times = [each.finished_at.strftime("%Y-%m-%dT%H:%M:%S.%fZ") for each in start().finished_games(9)]
    assert times[::-1] == [json.loads(line)["finished_at"] for line in lines]


def test_a_later_schema_takes_only_the_steps_that_are_missing(start, folder, monkeypatch):
    start().save_game(finished())
    assert counts(start()) == (3, 2)
    later = (("CREATE TABLE days (day)",), ("ALTER TABLE days ADD COLUMN score",))
    monkeypatch.setattr(schema, "STEPS", schema.STEPS + later)
    assert counts(start()) == (3, 2)
    with closing(sqlite3.connect(folder / "games.sqlite")) as connection:
        assert connection.execute("SELECT day, score FROM days").fetchall() == []
        assert schema.version_of(connection) == len(schema.STEPS)

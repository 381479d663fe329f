"""The database survives damage and outside locks, and only one copy of the program writes to a folder."""

import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from datetime import date
from threading import Event

import pytest

from cardtable.games.daily import Attempt, Daily
from cardtable.model.result import Outcome
from cardtable.storage import database
from cardtable.storage.folder import InUseError
from cardtable.storage.replay_data import REPLAYS
from cardtable.storage.store import Store
from tests.storage.rounds import contents, edit, finished

PAGE = 4096
DAILY, FIRST = Daily("shed", date(2026, 1, 1)), Attempt(Outcome.LOST, 9, 3)


def everything(store):
    replays = store.shelf(REPLAYS)
    return store.finished.results(), {key: replays.data(key) for key in replays}, store.dailies.records()


@pytest.fixture(scope="module")
def used(tmp_path_factory):
    store, round_ = Store(tmp_path_factory.mktemp("used")), finished()
    for number in range(20):
        store.finished.add(replace(round_, id=f"game{number}"))
    store.dailies.keep_result(DAILY, FIRST)
    store.close()
    return store.folder, everything(store)


@pytest.fixture
def path(used, folder):
    return shutil.copytree(used[0], folder) / "records.sqlite"


def opened_after(path, data):
    """What a start finds in these bytes, and what it says."""
    path.write_bytes(data)
    store = Store(path.parent)
    found = everything(store)
    store.close()
    assert not store.unsaved
    return found, store.take_notices()


def zeroed(data, page):
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


def test_any_page_can_be_lost(used, path):
    sound = path.read_bytes()
    for page in range(len(sound) // PAGE):
        found, [notice] = opened_after(path, zeroed(sound, page))
        assert (found, "records.sqlite was damaged" in notice) == (used[1], True)
        assert path.with_name(f"records.damaged-{page + 1}.sqlite").read_bytes() == zeroed(sound, page)
    assert opened_after(path, path.read_bytes()) == (used[1], [])


def test_a_replay_is_read_while_a_commit_is_half_done(used, path, start, monkeypatch):
    path.with_name("records.backup.sqlite").unlink()
    store, sound, half_done, apply = start(), path.read_bytes(), Event(), database._apply

    def apply_slowly(*arguments):
        path.write_bytes(sound[:PAGE])
        half_done.set()
        time.sleep(0.2)
        path.write_bytes(sound)
        apply(*arguments)

    replays = store.shelf(REPLAYS)
    monkeypatch.setattr(database, "_apply", apply_slowly)
    store.dailies.keep_result(DAILY._replace(game="makao"), FIRST)
    assert half_done.wait(10)
    assert replays.data("game7") == used[1][1]["game7"]


def test_no_changed_byte_changes_a_record(used, path):
    sound, chance, noticed = path.read_bytes(), random.Random(1), 0
    for place in (18, 19, 47, 110, *chance.sample(range(len(sound)), 40)):
        found, notices = opened_after(path, sound[:place] + bytes([sound[place] ^ 0x55]) + sound[place + 1 :])
        assert found == used[1]
        noticed += len(notices)
    assert noticed > 20


def test_an_emptied_or_removed_file_comes_back_from_the_backup(used, path, start):
    found, [notice] = opened_after(path, b"")
    assert (found, "Anything later may be missing" in notice) == (used[1], True)
    path.unlink()
    store = start()
    assert (everything(store), "had gone" in store.take_notices()[0]) == (used[1], True)


def test_the_notice_counts_what_no_backup_has(used, path):
    path.with_name("records.backup.sqlite").unlink()
    (results, replays, _), [notice] = opened_after(path, zeroed(path.read_bytes(), 5))
    lost = 20 - len(replays), 20 - len(results)
    assert (min(lost) > 0, max(lost) < 5) == (True, True)
    assert "Missing or out of date: replays ({}), results ({}).".format(*lost) in notice


def test_what_was_deleted_does_not_come_back_with_the_backup(used, path, start):
    store = start()
    store.finished.withdraw("game3")
    store.flush()
    shutil.copy(used[0] / "records.backup.sqlite", path.parent)
    (results, _, _), _ = opened_after(path, zeroed(path.read_bytes(), 6))
    assert len(results) == 19


def test_damage_during_play_never_reaches_the_backup(used, path, start):
    store = start()
    store.dailies.mark_practised(DAILY)
    store.flush()
    path.write_bytes(zeroed(path.read_bytes(), 5))
    store.dailies.keep_masters(DAILY, FIRST)
    store.close()
    assert "Everything is back" in store.take_notices()[0]
    assert opened_after(path, b"")[0][:2] == used[1][:2]


def test_an_outside_lock_holds_up_no_read_and_replaces_no_first_result(used, path, start, monkeypatch):
    monkeypatch.setattr("cardtable.storage.database._PATIENCE", 0)
    with closing(sqlite3.connect(path, isolation_level=None)) as outsider:
        outsider.execute("BEGIN EXCLUSIVE")
        store = start()
        assert everything(store) == used[1]
        store.dailies.keep_result(DAILY, Attempt(Outcome.WON, 5, 1))
        store.finished.add(finished())
        store.flush()
        assert (store.unsaved, "Another program" in store.take_notices()[0]) == (True, True)
    later = start()
    assert (later.dailies.records()[DAILY].result, len(later.finished.results())) == (FIRST, 21)


def test_a_second_copy_changes_nothing(path, start, folder):
    first = start()
    first.disk.claim()
    first.change_settings(muted=True)
    second = start()
    edit(folder / "settings.json", lambda settings: settings.update(muted="very"))
    before = contents(folder)
    with pytest.raises(InUseError, match="already open"):
        second.disk.claim()
    second.change_settings(large_text=True)
    second.close()
    assert contents(folder) == before
    first.close()
    start().disk.claim()


def test_of_two_copies_that_start_at_once_one_writes(folder):
    copies = [Store(folder), Store(folder)]
    for volume, copy in enumerate(copies):
        copy.disk.claim()
        copy.change_settings(music_volume=volume)
    for copy in copies:
        copy.flush()
    with pytest.raises(InUseError):
        copies[1].disk.check()
    assert Store(folder).settings.music_volume == 0
    for copy in copies:
        copy.close()


def test_a_killed_copy_leaves_no_lock_and_its_half_written_files_go(start, folder):
    script = (
        "import os, pathlib, sys; from cardtable.storage.store import Store;"
        "store = Store(pathlib.Path(sys.argv[1])); store.disk.claim(); store.flush(); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script, folder]).returncode == 9
    (folder / ".half.partial").touch()
    store = start()
    store.disk.claim()
    store.close()
    assert list(folder.iterdir()) == []

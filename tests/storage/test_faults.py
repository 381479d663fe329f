"""Damaged files, newer files, disks that refuse, and crashes between steps."""

import errno
import os
import shutil
import sqlite3
from pathlib import Path
from threading import Event

import pytest

from cardtable.storage.crash_log import log_error
from cardtable.storage.database import Database
from tests.storage.rounds import begun, contents, edit, finished, play, save

FILES = ["settings.json", "saves/shed.json"]


def use_everything(store):
    store.finished.statistics()
    store.change_settings(muted=True)
    save(store, begun())
    store.finished.stop_counting()
    save(store, finished())
    store.flush()


def fail(code):
    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    return refuse


def refuse_database_writes(monkeypatch):
    real_connect = sqlite3.connect

    def connect(address, *arguments, **options):
        connection = real_connect(address, *arguments, **options)
        connection.execute("PRAGMA query_only = 1")
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)


def fill_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", fail(errno.ENOSPC))
    refuse_database_writes(monkeypatch)


def make_read_only(monkeypatch):
    """Permissions would not do, because they do not bind root."""
    real_open, refuse = Path.open, fail(errno.EROFS)
    monkeypatch.setattr(Path, "open", lambda path, mode: real_open(path, mode) if mode == "rb" else refuse())
    for change in ("rename", "replace", "unlink"):
        monkeypatch.setattr(Path, change, refuse)
    monkeypatch.setattr(Path, "mkdir", lambda path, **_: path.is_dir() or refuse())
    refuse_database_writes(monkeypatch)


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_set_aside_by_name(start, folder, name):
    use_everything(start())
    path = folder / name
    for number in (1, 2):
        path.write_bytes(b"damage %d" % number)
        store = start()
        use_everything(store)
        [notice] = store.take_notices()
        assert path.name in notice
        assert f"{path.stem}.damaged-{number}{path.suffix}" in notice
    kept = sorted(each.read_bytes() for each in folder.rglob("*.damaged-*"))
    assert kept == [b"damage 1", b"damage 2"]
    store = start()
    assert (len(store.finished.with_replays()), store.take_notices()) == (
        3,
        [],
    )


@pytest.mark.parametrize("name", FILES)
def test_a_newer_file_is_left_alone(start, folder, name):
    use_everything(start())
    edit(folder / name, lambda document: document.update(version=99))
    newer = (folder / name).read_bytes()
    store = start()
    save(store, finished())
    use_everything(store)
    assert store.load_game("shed")
    [notice] = store.take_notices()
    assert f"{Path(name).name} comes from a newer version" in notice
    assert (folder / name).read_bytes() == newer
    assert (len(store.finished.with_replays()), store.unsaved) == (3, True)


@pytest.mark.parametrize("use", [lambda store: store.load_game("shed"), lambda store: save(store, begun())])
def test_a_save_with_a_missing_card_is_set_aside(start, folder, use):
    use_everything(start())
    edit(folder / "saves" / "shed.json", lambda save: save["match"]["current"]["piles"].update(down0=""))
    store = start()
    assert use(store) is None
    store.flush()
    [notice] = store.take_notices()
    assert "Missing cards" in notice
    assert (folder / "saves" / "shed.damaged-1.json").exists()


def test_a_misspelt_move_is_named_and_the_file_is_kept(start, folder):
    use_everything(start())
    path = folder / "saves" / "shed.json"
    edit(path, lambda save: save["match"]["moves"].__setitem__(2, "paly"))
    misspelt, store = path.read_bytes(), start()
    assert store.load_game("shed") is None
    [notice] = store.take_notices()
    assert "Move 3 is misspelt. 'paly'" in notice
    store.flush()
    assert path.with_name("shed.damaged-1.json").read_bytes() == misspelt


def test_a_second_failure_is_said_too(start, monkeypatch):
    store = start()
    for moves in (1, 2):
        with monkeypatch.context() as patch:
            fill_disk(patch)
            save(store, begun(moves=moves))
            store.flush()
            [notice] = store.take_notices()
            assert ("The disk is full." in notice, store.unsaved) == (True, True)
        store.flush()
        assert (store.take_notices(), store.unsaved) == ([], False)


def test_a_file_that_is_held_open_for_a_moment_is_saved_all_the_same(start, monkeypatch):
    store, real_replace, refusals = start(), Path.replace, [fail(errno.EACCES)] * 4
    monkeypatch.setattr("cardtable.storage.documents.sleep", lambda _: None)
    monkeypatch.setattr(
        Path, "replace", lambda *paths: (refusals.pop() if refusals else real_replace)(*paths)
    )
    save(store, begun())
    assert (start().saved_games()["shed"].moves, store.take_notices(), refusals) == (6, [], [])


def test_saves_that_cannot_be_read_are_said_and_continued_from_memory(start, monkeypatch):
    store = start()
    use_everything(store)
    monkeypatch.setattr(Path, "iterdir", fail(errno.EACCES))
    assert store.saved_games()["shed"].moves == 6
    [notice] = store.take_notices()
    assert "cannot be read. Access is denied." in notice


@pytest.mark.parametrize("break_disk", [fill_disk, make_read_only])
def test_a_disk_that_refuses_gives_one_notice_and_play_goes_on(start, folder, monkeypatch, break_disk):
    store, over = start(), finished()
    use_everything(store)
    before = contents(folder)
    with monkeypatch.context() as patch:
        break_disk(patch)
        store.change_settings(large_text=True)
        save(store, begun(moves=9))
        save(store, over)
        store.flush()
        [notice] = store.take_notices()
        assert (str(folder) in notice, store.unsaved) == (True, True)
        assert len(store.load_game("shed").match.moves) == 9
        assert store.finished.replay(over.id).round.result == over.result
        assert store.finished.statistics().summary().played == 2
    assert contents(folder) == before
    store.close()
    later = start()
    assert (later.settings.large_text, later.saved_games()["shed"].moves) == (True, 9)
    assert (len(later.finished.with_replays()), store.take_notices(), store.unsaved) == (2, [], False)


def test_a_folder_that_cannot_be_made_gives_one_notice(start, folder):
    folder.write_text("a file is in the way")
    store = start()
    use_everything(store)
    assert len(store.take_notices()) == 1
    assert len(store.finished.with_replays()) == 1


def test_saving_does_not_wait_for_the_disk(start, monkeypatch):
    store, round_, disk_ready = start(), begun(moves=0), Event()
    waits = []
    monkeypatch.setattr(os, "fsync", lambda _: waits.append(disk_ready.wait(10)))
    for _ in range(20):
        play(round_.match, 1)
        save(store, round_)
    disk_ready.set()
    assert start().saved_games()["shed"].moves == 20
    assert waits in ([True], [True, True])


def test_errors_are_appended_to_the_log_with_their_tracebacks(folder):
    for text in ("Łucja", "\ud800"):
        try:
            raise RuntimeError(text)
        except RuntimeError as error:
            log_error(folder / "errors.log", error)
    log_error(folder, RuntimeError("a folder is no log file"))
    log = (folder / "errors.log").read_text(encoding="utf-8")
    assert log[:4].isdigit()
    assert log.count("Traceback") == 2
    assert "RuntimeError: Łucja" in log


def test_a_folder_deleted_during_play_is_said_and_what_memory_has_is_saved_again(start, folder):
    store = start()
    use_everything(store)
    shutil.rmtree(folder)
    store.change_settings(large_text=True)
    store.flush()
    assert store.take_notices() == [f"{folder} was removed or moved while Card Table was running."]
    later = start()
    assert (later.saved_games()["shed"].moves, later.settings.muted, len(later.finished.results())) == (
        6,
        True,
        1,
    )


def test_a_save_stays_until_the_game_that_ended_it_is_filed(start, folder, monkeypatch):
    store, round_ = start(), begun("winlane")
    store.saves["winlane"] = round_
    store.flush()
    play(round_.match, 6)
    with monkeypatch.context() as patch:
        patch.setattr(Database, "commit", fail(errno.EIO))
        store.finished.add(round_)
        del store.saves["winlane"]
        store.flush()
        assert (folder / "saves" / "winlane.json").exists()
    later = start()
    assert (len(later.finished.results()), later.saved_games()) == (1, {})

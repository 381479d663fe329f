"""Damaged files, newer files, disks that refuse, and crashes between steps."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

import cardtable
from cardtable.storage.crash_log import log_error
from cardtable.storage.database import Database
from cardtable.storage.store import Store
from tests.storage.rounds import begun, contents, edit, finished, play

FILES = ["settings.json", "saves/shed.json", "games.sqlite"]


def use_everything(store):
    store.statistics()
    store.change_settings(muted=True)
    store.save_game(begun())
    store.reset_statistics()
    store.save_game(finished())
    store.flush()


def fail(code):
    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    return refuse


def refuse_database_writes(monkeypatch):
    real_connect = sqlite3.connect

    def connect(address, *arguments, **options):
        connection = real_connect(address, *arguments, **options)
        connection.execute(f"PRAGMA query_only = {address != ':memory:'}")
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)


def make_newer(path):
    if path.suffix == ".json":
        edit(path, lambda document: document.update(version=99))
    else:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 99")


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
    assert (store.finished_count(), store.take_notices()) == (1 if name == "games.sqlite" else 3, [])


@pytest.mark.parametrize("name", FILES)
def test_a_newer_file_is_left_alone(start, folder, name):
    use_everything(start())
    make_newer(folder / name)
    newer = (folder / name).read_bytes()
    store = start()
    store.save_game(finished())
    use_everything(store)
    assert store.load_game("shed")
    [notice] = store.take_notices()
    assert f"{Path(name).name} comes from a newer version" in notice
    assert (folder / name).read_bytes() == newer
    assert (store.finished_count(), store.unsaved) == (2 if name == "games.sqlite" else 3, True)


def test_a_newer_file_that_appears_during_play_is_left_alone(start, folder):
    store, path = start(), folder / "saves" / "shed.json"
    use_everything(store)
    edit(path, lambda save: save.update(version=99))
    newer = path.read_bytes()
    use_everything(store)
    assert path.read_bytes() == newer


@pytest.mark.parametrize(
    "use", [lambda store: store.load_game("shed"), lambda store: store.save_game(begun())]
)
def test_a_save_with_a_missing_card_is_set_aside(start, folder, use):
    use_everything(start())
    edit(folder / "saves" / "shed.json", lambda save: save["match"]["current"]["piles"].update(down0=""))
    store = start()
    assert use(store) is None
    store.flush()
    [notice] = store.take_notices()
    assert "Missing cards" in notice
    assert (folder / "saves" / "shed.damaged-1.json").exists()


def test_a_damaged_replay_is_named_and_still_counts(start, folder):
    start().save_game(finished(id="one"))
    store = start()
    with closing(sqlite3.connect(folder / "games.sqlite")) as connection, connection:
        connection.execute("UPDATE replays SET document = substr(document, 1, 50)")
    with pytest.raises(cardtable.SaveError, match="'one' is damaged"):
        store.load_replay("one")
    assert store.statistics().summary().played == 1


def test_a_misspelt_move_is_named_and_the_file_is_kept(start, folder):
    use_everything(start())
    path = folder / "saves" / "shed.json"
    edit(path, lambda save: save["match"]["moves"].__setitem__(2, "paly"))
    misspelt, store = path.read_bytes(), start()
    assert store.load_game("shed") is None
    [notice] = store.take_notices()
    assert "Move 3 is misspelt. 'paly'" in notice
    assert path.with_name("shed.damaged-1.json").read_bytes() == misspelt


def test_a_second_failure_is_said_too(start, monkeypatch):
    store = start()
    for moves in (1, 2):
        with monkeypatch.context() as patch:
            fill_disk(patch)
            store.save_game(begun(moves=moves))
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
    store.save_game(begun())
    assert (start().saved_games()["shed"].moves, store.take_notices(), refusals) == (6, [], [])


@pytest.mark.parametrize("use", [Store.saved_games, Store.finished_count, use_everything])
def test_a_folder_deleted_during_play_is_said_and_games_in_progress_are_saved_again(start, folder, use):
    store = start()
    use_everything(store)
    shutil.rmtree(folder)
    use(store)
    assert f"{folder} was removed or moved while Card Table was running." in store.take_notices()
    assert store.saved_games()["shed"].moves == start().saved_games()["shed"].moves == 6


def test_saves_that_cannot_be_read_are_said_and_continued_from_memory(start, monkeypatch):
    store = start()
    use_everything(store)
    monkeypatch.setattr(Path, "iterdir", fail(errno.EACCES))
    assert len(store.load_game("shed").match.moves) == 6
    [notice] = store.take_notices()
    assert "cannot be read. Access is denied." in notice


def test_a_save_that_vanishes_is_said(start, folder):
    store = start()
    use_everything(store)
    (folder / "saves" / "shed.json").unlink()
    assert store.saved_games() == {}
    [notice] = store.take_notices()
    assert "The saved game of Shed has gone" in notice


@pytest.mark.parametrize("break_disk", [fill_disk, make_read_only])
def test_a_disk_that_refuses_gives_one_notice_and_play_goes_on(start, folder, monkeypatch, break_disk):
    store, over = start(), finished()
    use_everything(store)
    before = contents(folder)
    with monkeypatch.context() as patch:
        break_disk(patch)
        store.change_settings(large_text=True)
        store.save_game(begun(moves=9))
        store.save_game(over)
        store.flush()
        [notice] = store.take_notices()
        assert (str(folder) in notice, store.unsaved) == (True, True)
        assert len(store.load_game("shed").match.moves) == 9
        assert store.load_replay(over.id).round.result == over.result
        assert store.statistics().summary().played == 2
    assert contents(folder) == before
    store.close()
    later = start()
    assert (later.settings.large_text, later.saved_games()["shed"].moves) == (True, 9)
    assert (later.finished_count(), store.take_notices(), store.unsaved) == (2, [], False)


def test_a_folder_that_cannot_be_made_gives_one_notice(start, folder):
    folder.write_text("a file is in the way")
    store = start()
    use_everything(store)
    assert len(store.take_notices()) == 1
    assert store.finished_count() == 1


@pytest.mark.parametrize("step", [(Database, "commit"), (Path, "unlink")])
def test_a_crash_between_the_steps_of_finishing_counts_once(start, folder, tmp_path, monkeypatch, step):
    store, round_ = start(), begun("winlane")
    store.save_game(round_)
    play(round_.match, 6)
    with monkeypatch.context() as patch:
        patch.setattr(*step, fail(errno.EIO))
        store.save_game(round_)
        store.flush()
        left_behind = shutil.copytree(folder, tmp_path / "after the crash")
    assert (left_behind / "saves" / "winlane.json").exists()
    for _ in range(2):
        later = Store(left_behind)
        assert (later.statistics().summary().played, later.saved_games()) == (1, {})
        later.close()
        assert later.take_notices() == []
    assert not (left_behind / "saves" / "winlane.json").exists()


def test_saving_does_not_wait_for_the_disk(start, monkeypatch):
    store, round_, disk_ready = start(), begun(moves=0), Event()
    waits = []
    monkeypatch.setattr(os, "fsync", lambda _: waits.append(disk_ready.wait(10)))
    for _ in range(20):
        play(round_.match, 1)
        store.save_game(round_)
    disk_ready.set()
    assert start().saved_games()["shed"].moves == 20
    assert waits in ([True], [True, True])


def test_only_old_half_written_files_are_swept(start, folder):
    folder.mkdir()
    for name in (".old.partial", ".new.partial"):
        (folder / name).touch()
    os.utime(folder / ".old.partial", (0, 0))
    start()
    assert [path.name for path in folder.iterdir()] == [".new.partial"]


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

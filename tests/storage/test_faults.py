"""Damaged files, newer files, disks that refuse, and crashes between steps."""

import errno
import os
import shutil
from pathlib import Path
from threading import Event

import pytest

import cardtable
from cardtable.storage.crash_log import log_error
from cardtable.storage.ledger import Ledger
from cardtable.storage.store import Store
from tests.storage.sessions import begun, contents, edit, finished, play

FILES = ["settings.json", "saves/shed.json", "results.jsonl", "reset.json"]


def use_everything(store):
    store.statistics()
    store.change_settings(muted=True)
    store.save_game(begun())
    store.reset_statistics()
    store.finish_game(finished())
    store.flush()


def fail(code):
    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    return refuse


def fill_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", fail(errno.ENOSPC))


def make_read_only(monkeypatch):
    """Permissions would not do, because they do not bind root."""
    real_open, refuse = Path.open, fail(errno.EROFS)
    monkeypatch.setattr(Path, "open", lambda path, mode: real_open(path, mode) if mode == "rb" else refuse())
    for change in ("mkdir", "rename", "replace", "unlink"):
        monkeypatch.setattr(Path, change, refuse)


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
    assert (store.finished_count(), store.take_notices()) == (3, [])


@pytest.mark.parametrize("name", FILES)
def test_a_newer_file_is_left_alone(start, folder, name):
    use_everything(start())
    edit(folder / name, lambda document: document.update(version=99))
    newer = (folder / name).read_bytes()
    store = start()
    store.finish_game(finished())
    use_everything(store)
    assert store.load_game("shed")
    [notice] = store.take_notices()
    assert f"{Path(name).name} comes from a newer version" in notice
    assert (folder / name).read_bytes() == newer
    assert store.finished_count() == 3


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


def test_a_damaged_replay_is_set_aside_and_still_counts(start, folder):
    start().finish_game(finished(id="one"))
    store = start()
    (folder / "finished" / "one.json").write_bytes(b"{")
    with pytest.raises(cardtable.SaveError, match=r"one\.json"):
        store.load_finished("one")
    assert (folder / "finished" / "one.damaged-1.json").read_bytes() == b"{"
    assert (store.finished_count(), store.statistics().summary().played) == (0, 1)


def test_lost_results_are_rebuilt_and_a_copied_file_counts_once(start, folder):
    start().finish_game(finished(id="one"))
    expected = start().finished_games(5)
    (folder / "results.jsonl").unlink()
    shutil.copy(folder / "finished" / "one.json", folder / "finished" / "one - Copy.json")
    store = start()
    assert store.finished_games(5) == expected
    store.flush()
    assert len((folder / "results.jsonl").read_bytes().splitlines()) == 1


@pytest.mark.parametrize("break_disk", [fill_disk, make_read_only])
def test_a_disk_that_refuses_gives_one_notice_and_play_goes_on(start, folder, monkeypatch, break_disk):
    store, over = start(), finished()
    use_everything(store)
    before = contents(folder)
    with monkeypatch.context() as patch:
        break_disk(patch)
        store.change_settings(large_text=True)
        store.save_game(begun(moves=9))
        store.finish_game(over)
        store.flush()
        [notice] = store.take_notices()
        assert str(folder) in notice
        assert len(store.load_game("shed").match.moves) == 9
        assert store.load_finished(over.id).result == over.result
        assert store.statistics().summary().played == 2
    assert contents(folder) == before
    store.close()
    later = start()
    assert (later.settings.large_text, later.saved_games()["shed"].moves) == (True, 9)
    assert (later.finished_count(), store.take_notices()) == (2, [])


def test_a_folder_that_cannot_be_made_gives_one_notice(start, folder):
    folder.write_text("a file is in the way")
    store = start()
    use_everything(store)
    assert len(store.take_notices()) == 1
    assert store.finished_count() == 1


@pytest.mark.parametrize("step", ["finished file", "ledger", "autosave removal"])
def test_a_crash_between_the_steps_of_finishing_counts_once(start, folder, tmp_path, monkeypatch, step):
    store, session = start(), begun("winlane")
    store.save_game(session)
    play(session.match, 6)
    with monkeypatch.context() as patch:
        if step == "finished file":
            patch.setattr("cardtable.storage.archive.Archive.write", fail(errno.EIO))
        else:
            patch.setattr(*((Ledger, "append") if step == "ledger" else (Path, "unlink")), fail(errno.EIO))
        store.finish_game(session)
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
    store, session, disk_ready = start(), begun(moves=0), Event()
    waits = []
    monkeypatch.setattr(os, "fsync", lambda _: waits.append(disk_ready.wait(10)))
    for _ in range(20):
        play(session.match, 1)
        store.save_game(session)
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

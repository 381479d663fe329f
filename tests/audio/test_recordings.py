import errno
import os
from pathlib import Path

import pytest

from cardtable.model.cues import MAX_SOUND_BYTES, Cue
from cardtable.storage.credited import CREDITED
from cardtable.storage.documents import reason_for
from cardtable.storage.recordings import cue_of, find_recordings, import_from_downloads, import_recordings

FLIP = "flipcard-91468.mp3"


def trial(_cue, path):
    return None if path.read_bytes().startswith(b"good") else f"{path.name} will not decode."


def write(path, content=b"good", modified=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    if modified:
        os.utime(path, (modified, modified))
    return path


def flip_in(folder):
    return find_recordings([folder])[Cue.PLACE].read_bytes()


@pytest.fixture
def sounds(tmp_path):
    return tmp_path / "Żółć 游戏" / "sounds"


@pytest.mark.parametrize(
    "name",
    [
        FLIP,
        "freesound_community-flipcard-91468.mp3",
        "flipcard-91468 (1).MP3",
        "flipcard-91468(12).ogg",
        "FLIPCARD-91468 - Copy (2).Wav",
        "flipcard-91468 copy.mp3",
        "91468.mp3",
    ],
)
def test_a_recording_is_known_by_its_trailing_number(name):
    assert cue_of(Path(name)) is Cue.PLACE


@pytest.mark.parametrize(
    "name", ["song-191468.mp3", "91468-remix.mp3", "flip-91468.txt", f"{FLIP}.part", f"._{FLIP}", "place.ogg"]
)
def test_other_names_are_not_recordings(name):
    assert cue_of(Path(name)) is None


@pytest.mark.parametrize("cue", Cue)
def test_a_file_named_after_its_page_is_recognised(cue):
    assert cue_of(Path(CREDITED[cue].url.split("/")[-2] + ".mp3")) is cue


def test_later_folders_win_and_missing_ones_are_skipped(tmp_path):
    write(tmp_path / "assets" / FLIP)
    win = write(tmp_path / "assets" / "level-win-6416.mp3")
    mine = write(tmp_path / "mine" / FLIP, modified=1000)
    (tmp_path / "mine" / "folder-199830.mp3").mkdir()
    folders = [tmp_path / "assets", tmp_path / "mine", tmp_path / "missing", win]
    assert find_recordings(folders) == {Cue.PLACE: mine, Cue.VICTORY: win}


def test_import_copies_and_leaves_the_source(tmp_path, sounds):
    source = write(tmp_path / FLIP)
    report = import_recordings([source, source], sounds, trial)
    assert (report.imported, report.problems) == ([Cue.PLACE], [])
    assert flip_in(sounds) == source.read_bytes() == b"good"
    assert len(list(sounds.iterdir())) == 1


def test_an_import_takes_over_from_a_broken_file_in_the_folder(tmp_path, sounds):
    write(sounds / "zz-91468.wav", b"broken", modified=2000)
    import_recordings([write(tmp_path / FLIP, modified=1000)], sounds, trial)
    assert flip_in(sounds) == b"good"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("holiday.mp3", b"good", "not one of the six"),
        ("flipcard-91468 (1).mp3", b"<html>", "will not decode"),
        ("gone-91468.mp3", None, "cannot be read"),
    ],
)
def test_a_bad_file_is_named_and_replaces_nothing(tmp_path, sounds, name, content, cause):
    if content:
        write(tmp_path / name, content)
    report = import_recordings([write(tmp_path / FLIP, b"good one"), tmp_path / name], sounds, trial)
    [problem] = report.problems
    assert name in problem and cause in problem
    assert flip_in(sounds) == b"good one"


def test_a_huge_file_is_refused_without_being_decoded(tmp_path, sounds):
    os.truncate(write(tmp_path / FLIP), MAX_SOUND_BYTES + 1)
    report = import_recordings([tmp_path / FLIP], sounds, lambda *_: pytest.fail("decoded"))
    assert report.problems == [f"{FLIP} is over 50 MB."]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_write_keeps_the_old_recording(tmp_path, sounds, monkeypatch, code):
    def fail(descriptor):
        raise OSError(code, os.strerror(code))

    import_recordings([write(tmp_path / FLIP, b"good old")], sounds, trial)
    monkeypatch.setattr(os, "fsync", fail)
    report = import_recordings([write(tmp_path / FLIP, b"good new")], sounds, trial)
    [problem] = report.problems
    assert FLIP in problem and reason_for(OSError(code, os.strerror(code))) in problem
    assert report.imported == []
    assert [path.read_bytes() for path in sounds.iterdir()] == [b"good old"]


def test_a_bad_duplicate_in_downloads_does_not_hide_a_good_one(tmp_path, sounds):
    write(tmp_path / FLIP, modified=1000)
    write(tmp_path / "flipcard-91468 (1).mp3", b"", modified=2000)
    write(tmp_path / "level-win-6416.mp3", b"<html>")
    write(tmp_path / "holiday.mp3")
    report = import_from_downloads(sounds, trial, tmp_path)
    [problem] = report.problems
    assert report.imported == [Cue.PLACE]
    assert "level-win-6416.mp3" in problem
    assert flip_in(sounds) == b"good"


def test_downloads_without_recordings_says_where_it_looked(tmp_path, sounds, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "Downloads")
    [problem] = import_from_downloads(sounds, trial).problems
    assert str(tmp_path / "Downloads") in problem


def test_a_downloads_folder_that_is_denied_is_not_called_empty(tmp_path, sounds, monkeypatch):
    def deny(_folder):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(Path, "iterdir", deny)
    [problem] = import_from_downloads(sounds, trial, tmp_path).problems
    assert problem.startswith(f"The folder {tmp_path} cannot be read.")

"""The output of scripts/build_app.py, which takes too long to build for every run of the tests."""

import os
import plistlib
from pathlib import Path

import pytest

import cardtable
from scripts.bundle.build import describe
from tests.audio.tape import TAPE
from tests.launch.programs import AWKWARD_NAME, play_an_expert_move
from tests.phones.programs import play_on_a_phone

PROGRAM = os.environ.get("CARDTABLE_APPLICATION")


@pytest.mark.skipif(not PROGRAM, reason="Set CARDTABLE_APPLICATION to the built program.")
def test_the_application_plays_with_sound_and_without_python(tmp_path):
    folder = tmp_path / AWKWARD_NAME
    folder.mkdir()
    sound = {"SDL_AUDIODRIVER": "disk"}
    moves = play_an_expert_move([Path(PROGRAM).absolute()], folder, PATH=folder, PYTHONPATH=None, **sound)
    match = cardtable.new_match("winlane", deal=1)
    assert moves == [cardtable.make_bot("winlane", "expert", seed=1).choose(match.view(0))]
    assert any((folder / TAPE).read_bytes())


@pytest.mark.skipif(not PROGRAM, reason="Set CARDTABLE_APPLICATION to the built program.")
def test_the_application_hosts_a_phone(tmp_path):
    assert play_on_a_phone([Path(PROGRAM).absolute()], tmp_path, PATH=tmp_path, PYTHONPATH=None)


def test_a_macos_application_is_given_the_version(tmp_path):
    path = tmp_path / "Contents" / "Info.plist"
    path.parent.mkdir()
    path.write_bytes(plistlib.dumps({"CFBundleName": "Card Table", "CFBundleShortVersionString": "0.0.0"}))
    describe(tmp_path)
    information = plistlib.loads(path.read_bytes())
    assert information["CFBundleShortVersionString"] == cardtable.__version__
    assert information["CFBundleName"] == "Card Table"

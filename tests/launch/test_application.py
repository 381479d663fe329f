"""The output of scripts/build_app.py, which takes too long to build for every run of the tests."""

import os
import plistlib
import re
import shutil
import sys
from contextlib import closing
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import Distribution
from pathlib import Path

import pytest

import cardtable
from cardtable.storage.store import Store
from scripts.bundle.build import describe
from scripts.bundle.libraries import imports_of_compiled_code
from tests.audio.tape import TAPE
from tests.launch.programs import AWKWARD_NAME, ROOT, play_an_expert_move, read_json, run, running
from tests.phones.programs import play_on_a_phone

PROGRAM = os.environ.get("CARDTABLE_APPLICATION")
once_built = pytest.mark.skipif(not PROGRAM, reason="Set CARDTABLE_APPLICATION to the built program.")


@once_built
def test_the_application_plays_with_sound_and_without_python(tmp_path):
    folder = tmp_path / AWKWARD_NAME
    folder.mkdir()
    sound = {"SDL_AUDIODRIVER": "disk"}
    moves = play_an_expert_move([Path(PROGRAM).absolute()], folder, PATH=folder, PYTHONPATH=None, **sound)
    match = cardtable.new_match("winlane", deal=1)
    assert moves == [cardtable.make_bot("winlane", "expert", seed=1).choose(match.view(0))]
    assert any((folder / TAPE).read_bytes())


@once_built
def test_the_application_hosts_a_phone(tmp_path):
    assert play_on_a_phone([Path(PROGRAM).absolute()], tmp_path, PATH=tmp_path, PYTHONPATH=None)


@once_built
def test_the_application_upgrades_an_older_folder_and_rates_its_player(tmp_path):
    folder = shutil.copytree(ROOT / "tests" / "storage" / "samples" / "version-2", tmp_path / "data")
    with running([Path(PROGRAM).absolute(), "--data-dir", folder], PATH=tmp_path, PYTHONPATH=None) as game:
        # The lobby saves this after it has looked up the ratings.
        game.until(lambda: read_json(folder / "settings.json").get("sounds_offer_dismissed"), "the lobby")
        game.process.terminate()
        game.ending()
    assert (folder / "records.sqlite").exists()
    assert not (folder / "errors.log").exists()


@once_built
@pytest.mark.skipif(sys.platform != "linux", reason="Only there are libraries taken from the system.")
def test_the_notices_name_every_native_library():
    folder = Path(PROGRAM).parent
    notices = [path.name for path in (folder / "licences").rglob("*")]
    notices.append((folder / "licences" / "README.txt").read_text(encoding="utf-8"))
    carried = {re.match("lib([a-z]+)", path.name.lower())[1] for path in folder.glob("_internal/lib*.so*")}
    names = {re.sub("(common|dec|demux|enc|file)$", "", name) for name in carried}
    assert "sdl" in names
    assert {name for name in names if not re.search(rf"\b(lib)?{name}", " ".join(notices).lower())} == set()


@once_built
@pytest.mark.skipif(sys.platform != "linux", reason="Only there are libraries found by a variable.")
@pytest.mark.parametrize("own", [None, "/players/own"])
def test_a_program_that_the_application_starts_keeps_the_systems_libraries(tmp_path, own):
    # The refusal of a folder in use goes to zenity when there is no screen. A browser is started likewise.
    zenity = tmp_path / "zenity"
    zenity.write_text('#!/bin/sh\necho "${LD_LIBRARY_PATH-None}" >seen\n')
    zenity.chmod(0o755)
    with closing(Store(tmp_path / "data")) as store:
        store.disk.claim()
        store.flush()
        run([Path(PROGRAM).absolute(), "--data-dir", "data"], tmp_path, PATH=tmp_path, LD_LIBRARY_PATH=own)
    assert (tmp_path / "seen").read_text() == f"{own}\n"


def test_the_build_is_told_what_compiled_code_imports(tmp_path):
    compiled = [f"{name}{EXTENSION_SUFFIXES[0]}" for name in ("1f__mypyc", "skill/model", "skill/no_source")]
    for name, text in {
        "skill/model.py": "import uuid\nfrom statistics import mean",
        "skill/plain.py": "import json",
        "skill.dist-info/RECORD": "\n".join([*compiled, "skill/model.py", "skill/plain.py"]),
        **dict.fromkeys(compiled, ""),
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    library = Distribution.at(tmp_path / "skill.dist-info")
    assert set(imports_of_compiled_code(library)) == {"1f__mypyc", "uuid", "statistics"}


def test_a_macos_application_is_given_the_version(tmp_path):
    path = tmp_path / "Contents" / "Info.plist"
    path.parent.mkdir()
    path.write_bytes(plistlib.dumps({"CFBundleName": "Card Table", "CFBundleShortVersionString": "0.0.0"}))
    describe(tmp_path)
    information = plistlib.loads(path.read_bytes())
    assert information["CFBundleShortVersionString"] == cardtable.__version__
    assert information["CFBundleName"] == "Card Table"

"""scripts/play.py and its launchers, on a small project whose libraries are wheels made here."""

import shutil
import sys
from zipfile import ZipFile

import pytest

from tests.launch.programs import AWKWARD_NAME, copy_checkout, run, running

PROGRAM = "import os, sys, felt; print(felt.VERSION, os.getcwd(), sys.argv[1:]); sys.exit(len(sys.argv) - 1)"
needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="Needs a Unix shell.")


def make_wheel(folder, version):
    with ZipFile(folder / f"felt-{version}-py3-none-any.whl", "w") as wheel:
        details = f"felt-{version}.dist-info"
        wheel.writestr("felt.py", f"VERSION = 'felt {version}'")
        wheel.writestr(f"{details}/METADATA", f"Metadata-Version: 2.1\nName: felt\nVersion: {version}\n")
        wheel.writestr(f"{details}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{details}/RECORD", "")


def require(project, version):
    text = f'[project]\r\ndependencies = ["felt=={version}"]\r\n'
    (project / "pyproject.toml").write_bytes(text.encode("utf-8-sig"))


@pytest.fixture
def project(tmp_path):
    project = copy_checkout(tmp_path / "checkout", "scripts")
    (project / "cardtable.py").write_text(PROGRAM)
    require(project, 1)
    return project


def test_a_checkout_through_its_life(project, tmp_path):
    """One story, because each new environment takes seconds to make."""
    index = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": tmp_path.as_uri(), "PYTHONPATH": None}

    def play(*flags):
        return run([sys.executable, project / "scripts" / "play.py", *flags], cwd=tmp_path, **index)

    offline = play()
    assert offline.returncode == 1
    assert offline.stderr.endswith("check the internet connection and start it again.\n")

    make_wheel(tmp_path, 1)
    command = [sys.executable, project / "scripts" / "play.py"]
    with running(command, **index) as first, running(command, **index) as second:
        statuses, outputs = zip(first.ending(), second.ending(), strict=True)
    assert statuses == (0, 0)
    assert sorted("Setting up" in output for output in outputs) == [False, True]

    next(tmp_path.glob("*.whl")).unlink()
    project = project.rename(tmp_path / AWKWARD_NAME)
    moved = play("--game", "two words")
    assert (moved.returncode, moved.stderr) == (2, "")
    assert moved.stdout == f"felt 1 {tmp_path} ['--game', 'two words']\n"

    make_wheel(tmp_path, 2)
    require(project, 2)
    assert play().stdout.startswith("felt 2")


def test_an_old_python_is_told_so(project):
    code = "import sys; sys.version_info = (3, 10); import bootstrap"
    result = run([sys.executable, "-c", code], cwd=project / "scripts")
    assert result.returncode == 1
    assert result.stderr.startswith("Card Table needs Python 3.11 or newer")


def test_a_python_without_venv_is_told_what_to_install(project):
    (project / "venv.py").write_text("raise SystemExit('ensurepip is not available')")
    result = run([sys.executable, project / "scripts" / "play.py"], PYTHONPATH=project)
    assert result.returncode == 1
    assert "ensurepip is not available" in result.stderr
    assert "python3-venv" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.fixture
def bare_desktop(tmp_path):
    """A PATH with no Python, whose dialogue program writes to a file."""
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("cat", "dirname", "mktemp", "rm", "tail"):
        (tools / name).symlink_to(shutil.which(name))
    (tools / "zenity").write_text(f'#!/bin/sh\necho "$@" >"{tmp_path}/shown"\n')
    (tools / "zenity").chmod(0o755)
    return tools


@needs_a_shell
def test_a_double_click_without_python_says_so_on_screen(project, bare_desktop, tmp_path):
    assert run([project / "scripts" / "play.sh"], PATH=bare_desktop).returncode == 1
    assert "needs Python 3.11" in (tmp_path / "shown").read_text()


@needs_a_shell
@pytest.mark.parametrize("launcher", ["play.sh", "play.command"])
@pytest.mark.parametrize(("flags", "fails"), [([], False), (["out of", "luck"], True)])
def test_a_double_click_shows_a_failure_and_nothing_else(
    launcher, flags, fails, project, bare_desktop, tmp_path
):
    (bare_desktop / "python3").symlink_to(sys.executable)
    scripts = project.rename(tmp_path / AWKWARD_NAME) / "scripts"
    (scripts / "play.py").write_text("import sys; sys.exit('/'.join(sys.argv[1:]) or 0)")
    assert run([scripts / launcher, *flags], PATH=bare_desktop).returncode == fails
    assert (tmp_path / "shown").exists() is fails
    assert not fails or "out of/luck" in (tmp_path / "shown").read_text()

"""Installed copies, which borrow this environment's libraries so that nothing is downloaded."""

import shutil
import sys
from importlib.metadata import distributions

import pytest

import cardtable
from tests.launch.programs import AWKWARD_NAME, copy_checkout, play_an_expert_move, run
from tests.phones.programs import play_on_a_phone

PIP = [sys.executable, "-m", "pip", "--no-cache-dir", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


@pytest.fixture
def source(tmp_path):
    names = ("pyproject.toml", "README.md", ".gitignore", ".gitattributes", "cardtable", "assets")
    return copy_checkout(tmp_path / "source", *names)


def succeed(command, cwd):
    # What pip and the build tools deprecate among themselves is not ours to mend.
    result = run(command, cwd, PYTHONPATH=None, PYTHONWARNINGS=None)
    assert result.returncode == 0, result.stderr


def install_and_play(requirement, folder):
    site = folder / "site"
    folder.mkdir()
    succeed([*PIP, "install", *OFFLINE, "--no-compile", "--target", site, requirement], folder)
    [installed] = distributions(path=[str(site)])
    assert installed.version == cardtable.__version__
    assert [(point.group, point.name) for point in installed.entry_points] == [("gui_scripts", "cardtable")]
    [program] = site.glob("*/cardtable.exe" if sys.platform == "win32" else "bin/cardtable")
    assert play_an_expert_move([program], folder, PYTHONPATH=site)
    return program, site


def test_a_wheel_plays_outside_the_checkout(source, tmp_path):
    succeed([*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, source], tmp_path)
    [wheel] = tmp_path.glob("cardtable-*.whl")
    program, site = install_and_play(wheel, tmp_path / AWKWARD_NAME)
    assert play_on_a_phone([program], tmp_path, PYTHONPATH=site)


@pytest.mark.skipif(not shutil.which("git"), reason="Needs git.")
def test_an_install_from_git_plays_outside_the_checkout(source, tmp_path):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        succeed([*git, *step], source)
    install_and_play(f"git+{source.as_uri()}", tmp_path / "elsewhere")

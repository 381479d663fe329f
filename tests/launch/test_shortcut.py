import configparser
import plistlib
import sys
from pathlib import Path

import pytest

from cardtable import cli
from cardtable.desktop import shortcut
from cardtable.desktop.shortcut import Command, install, running_copy
from tests.launch.programs import AWKWARD_NAME, run

needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="Needs Unix paths and a Unix shell.")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    home = tmp_path / AWKWARD_NAME
    home.mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("APPDATA", str(home / "Roaming"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    return home


def read_entry(path):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(path, encoding="utf-8")
    return parser["Desktop Entry"]


def test_the_command_makes_a_launcher_and_says_where(home, capsys):
    assert cli.main(["shortcut"]) == cli.main(["shortcut"]) == 0
    launcher = Path(capsys.readouterr().out.splitlines()[0].partition("delete ")[2])
    assert launcher.is_relative_to(home)
    assert list(launcher.parent.iterdir()) == [launcher]


def test_a_folder_that_cannot_be_written_gets_one_sentence(home, capsys):
    home.rmdir()
    home.touch()
    assert cli.main(["shortcut"]) == 1
    errors = capsys.readouterr().err
    assert errors.startswith("The shortcut could not be made")
    assert errors.count("\n") == 1


def test_the_launcher_finds_the_game_with_no_help_from_the_terminal():
    command = running_copy()
    result = run([command.program, *command.arguments, "--version"], cwd=command.folder, PYTHONPATH=None)
    assert result.stdout.startswith("cardtable ")


def test_a_built_application_starts_itself(home, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(home / "cardtable"))
    assert running_copy() == Command(home / "cardtable", (), home)


@needs_a_shell
def test_linux_gets_a_desktop_entry(home):
    path = install(Command(home / "python", ("-m", "cardtable"), home), "linux")
    entry = read_entry(path)
    assert path == home / ".local/share/applications/cardtable.desktop"
    assert entry["Exec"] == f'"{home}/python" "-m" "cardtable"'
    assert (entry["Path"], entry["StartupWMClass"], entry["Terminal"]) == (str(home), "cardtable", "false")
    assert Path(entry["Icon"]).is_file()


@needs_a_shell
def test_a_desktop_entry_escapes_what_its_specification_reserves(home, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    install(Command(Path('/100% "$5"\\/cardtable'), (), home), "linux")
    entry = read_entry(home / "data/applications/cardtable.desktop")
    assert entry["Exec"] == r'env "/100%% \\"\\$5\\"\\\\/cardtable"'


@needs_a_shell
def test_macos_gets_a_bundle_that_runs(home):
    program = home / "Łucja's $python"
    program.write_text('#!/bin/sh\necho "$@" >started\n')
    program.chmod(0o755)
    contents = install(Command(program, ("-m", "cardtable"), home), "darwin") / "Contents"
    information = plistlib.loads((contents / "Info.plist").read_bytes())
    assert contents == home / "Applications/Card Table.app/Contents"
    assert (contents / "Resources" / information["CFBundleIconFile"]).is_file()
    assert run([contents / "MacOS" / information["CFBundleExecutable"]]).returncode == 0
    assert (home / "started").read_text() == "-m cardtable\n"


def test_macos_never_writes_into_a_built_application(home):
    bundle = home / "Applications" / "Card Table.app"
    (bundle / "Contents" / "Frameworks").mkdir(parents=True)
    assert install(Command(bundle / "Contents" / "MacOS" / "Card Table", (), home), "darwin") == bundle
    with pytest.raises(OSError, match="left alone"):
        install(running_copy(), "darwin")
    assert [path.name for path in bundle.rglob("*")] == ["Contents", "Frameworks"]


def test_windows_is_asked_for_a_link_that_opens_no_console(home, monkeypatch):
    asked = []
    monkeypatch.setattr(shortcut, "write_shell_link", lambda *details: asked.append(details))
    monkeypatch.setattr(sys, "executable", str(home / "python.exe"))
    (home / "pythonw.exe").touch()
    install(running_copy("win32"), "win32")
    [(link, program, arguments, folder, icon)] = asked
    assert link == home / "Roaming/Microsoft/Windows/Start Menu/Programs/Card Table.lnk"
    assert (program, arguments) == (home / "pythonw.exe", "-m cardtable")
    assert (folder / "cardtable").is_dir()
    assert icon.is_file()


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows can write its links.")
def test_a_windows_link_keeps_every_letter(home):
    (home / "cardtable.exe").touch()
    link = install(Command(home / "cardtable.exe", (), home))
    assert AWKWARD_NAME.encode("utf-16-le") in link.read_bytes()


@needs_a_shell
def test_a_start_menu_that_is_redirected_gives_way_to_the_desktop(home, monkeypatch):
    private = home / "Packages" / "Python" / "LocalCache" / "Roaming"
    private.mkdir(parents=True)
    (home / "Roaming").symlink_to(private)
    monkeypatch.setattr(shortcut, "user_desktop_path", lambda: home)
    monkeypatch.setattr(shortcut, "write_shell_link", lambda link, *_: link.touch())
    link = install(running_copy("win32"), "win32")
    assert list(home.rglob("*.lnk")) == [link] == [home / "Card Table.lnk"]

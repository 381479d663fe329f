"""Puts Card Table in the desktop's menu, for the current user alone."""

import os
import plistlib
import re
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_desktop_path

from cardtable import __version__
from cardtable.desktop.shell_link import write_shell_link
from cardtable.desktop.system_language import system_language
from cardtable.language import say
from cardtable.model.assets import ASSETS

TITLE = "Card Table"
SUMMARY = "Five card games at one table"
BUNDLE_ID = "cardtable.shortcut"
_ICONS = ASSETS / "app"


@dataclass(frozen=True)
class Command:
    """How to start a copy of the game."""

    program: Path
    arguments: tuple[str, ...]
    folder: Path


def running_copy(system: str = sys.platform) -> Command:
    # Not resolved: a virtual environment's Python is a link, and is known by where the link lies.
    program = Path(sys.executable)
    if getattr(sys, "frozen", False):
        return Command(program, (), program.parent)
    if system == "win32" and (windowed := program.with_name("pythonw.exe")).exists():
        program = windowed
    # Starting beside the package finds it in a checkout as well as in an installation.
    return Command(program, ("-m", "cardtable"), Path(__file__).resolve().parents[2])


def install(command: Command, system: str = sys.platform) -> Path:
    """Makes or renews the launcher and returns its path. Raises `OSError`."""
    return {"win32": _start_menu_link, "darwin": _application_bundle}.get(system, _desktop_entry)(command)


def main() -> int:
    put = system_language().put
    try:
        launcher = install(running_copy())
    except OSError as error:
        cause = ": ".join(map(str, filter(None, [error.filename, error.strerror or error])))
        print(put(say("The shortcut could not be made: {cause}.", cause=cause)), file=sys.stderr)
        return 1
    print(put(say("Card Table now has a shortcut. To take it out, delete {file}", file=str(launcher))))
    return 0


def _desktop_entry(command: Command) -> Path:
    fields = {
        "Type": "Application",
        "Name": TITLE,
        "Comment": SUMMARY,
        # Through env, because GNOME looks for the program before it has turned %% back into %.
        "Exec": " ".join(["env"] * ("%" in str(command.program)) + [*map(_exec_word, _words(command))]),
        "Path": str(command.folder),
        "Icon": str(_ICONS / "icon.png"),
        "Terminal": "false",
        "Categories": "Game;CardGame;",
        "StartupWMClass": "cardtable",
    }
    lines = [f"{key}={value}".replace("\\", r"\\").replace("\n", r"\n") for key, value in fields.items()]
    data_home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    entry = data_home / "applications" / "cardtable.desktop"
    _write_executable(entry, ["[Desktop Entry]", *lines])
    return entry


def _exec_word(word: str) -> str:
    """Quoted as the Desktop Entry Specification asks, which is not quite as a shell does."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


def _application_bundle(command: Command) -> Path:
    bundle = Path.home() / "Applications" / f"{TITLE}.app"
    if command.program.is_relative_to(bundle):
        return bundle
    contents = bundle / "Contents"
    if (contents / "Frameworks").exists():
        raise FileExistsError(f"{bundle} is a whole application, so it is left alone")
    script = [
        "#!/bin/sh",
        f"cd {shlex.quote(str(command.folder))} || exit",
        f"exec {shlex.join(_words(command))}",
    ]
    _write_executable(contents / "MacOS" / "cardtable", script)
    (contents / "Resources").mkdir(exist_ok=True)
    shutil.copyfile(_ICONS / "icon.icns", contents / "Resources" / "icon.icns")
    information = {
        "CFBundleName": TITLE,
        "CFBundleIdentifier": BUNDLE_ID,
        "CFBundleExecutable": "cardtable",
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": __version__,
        "LSApplicationCategoryType": "public.app-category.card-games",
        # A script has no architecture of its own, and would otherwise be started under Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(information))
    return bundle


def _start_menu_link(command: Command) -> Path:
    roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
    link = roaming / "Microsoft" / "Windows" / "Start Menu" / "Programs" / f"{TITLE}.lnk"
    link.parent.mkdir(parents=True, exist_ok=True)
    details = command.program, " ".join(command.arguments), command.folder, _ICONS / "icon.ico"
    write_shell_link(link, *details)
    # The Microsoft Store's Python writes to a private copy of AppData, which the Start menu does not read.
    if "LocalCache" in link.resolve().parts:
        link.unlink()
        link = user_desktop_path() / link.name
        write_shell_link(link, *details)
    return link


def _words(command: Command) -> list[str]:
    return [str(command.program), *command.arguments]


def _write_executable(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes("".join(f"{line}\n" for line in lines).encode(errors="surrogateescape"))
    path.chmod(0o755)

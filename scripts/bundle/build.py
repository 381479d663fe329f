"""Freezes the game with PyInstaller, adds the licence notices and packs the archive."""

import platform
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

from cardtable import __version__
from scripts.bootstrap.environment import ROOT
from scripts.bundle.libraries import imports_of_compiled_code, libraries
from scripts.bundle.notices import write_notices

BUILD = ROOT / "build" / "app"
DIST = ROOT / "dist"
ON_MACOS = sys.platform == "darwin"
NAME = "Card Table" if ON_MACOS else "cardtable"
FONT_PACKAGES = ("font_source_sans_pro", "font_source_serif_pro")

UNUSED_MODULES = (
    "_bz2", "_hashlib", "_lzma", "_ssl", "_uuid", "curses", "numpy", "pkg_resources", "pydoc", "readline",
    "setuptools", "ssl", "tkinter", "unittest",
)  # fmt: skip
"""Reached only by optional imports. Most would bring a native library, and its licence, with them."""

SYSTEM_LIBRARIES = ("libstdc++.so*", "libgcc_s.so*", "libz.so*", "libX*.so*", "libbsd.so*", "libmd.so*")
"""A Linux that needs these has them, and a newer one's graphics drivers fail against older copies."""


def freeze(notices: Path) -> Path:
    """Returns the application's folder."""
    icon = ROOT / "assets" / "app" / ("icon.icns" if ON_MACOS else "icon.ico")
    hidden = {module for library in libraries() for module in imports_of_compiled_code(library)}
    flags = [
        f"--name={NAME}",
        "--noconfirm",
        "--clean",
        "--noupx",
        "--log-level=WARN",
        f"--distpath={DIST}",
        f"--workpath={BUILD}",
        f"--specpath={BUILD}",
        f"--paths={ROOT}",
        f"--add-data={ROOT / 'assets'}:cardtable/assets",
        *(f"--add-data={path}:{path.parent.relative_to(ROOT).as_posix()}" for path in _data_files()),
        # Much is imported late, and some of it by name.
        "--collect-submodules=cardtable",
        *(f"--hidden-import={module}" for module in (*FONT_PACKAGES, *sorted(hidden))),
        *(f"--collect-data={package}" for package in FONT_PACKAGES),
        *(f"--exclude-module={module}" for module in UNUSED_MODULES),
    ]
    if sys.platform in ("win32", "darwin"):
        flags += ["--windowed", f"--icon={icon}"]
    else:
        flags += [f"--runtime-hook={Path(__file__).with_name('library_path.py')}"]
    if ON_MACOS:
        flags += ["--osx-bundle-identifier=cardtable.app", f"--add-data={notices}:licences"]
    entry = ROOT / "cardtable" / "__main__.py"
    subprocess.run([sys.executable, "-m", "PyInstaller", *flags, str(entry)], check=True, cwd=BUILD)
    if ON_MACOS:
        shutil.rmtree(DIST / NAME)
        bundle = DIST / f"{NAME}.app"
        describe(bundle)
        # Any change breaks the signature that PyInstaller gave it, without which Apple silicon runs nothing.
        subprocess.run(["codesign", "--force", "--sign", "-", str(bundle)], check=True)
        return bundle
    application = DIST / NAME
    shutil.copytree(notices, application / "licences")
    for pattern in SYSTEM_LIBRARIES:
        for library in (application / "_internal").glob(pattern):
            library.unlink()
    return application


def _data_files() -> list[Path]:
    """Catalogues, the phones' page and whatever else lies among the modules."""
    files = (path for path in (ROOT / "cardtable").rglob("*") if path.is_file())
    return [path for path in files if path.suffix not in (".py", ".pyc", ".po", ".typed")]


def describe(bundle: Path) -> None:
    """Gives a macOS application its version, and its reasons for what it will ask to be allowed."""
    path = bundle / "Contents" / "Info.plist"
    information = plistlib.loads(path.read_bytes()) | {
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "NSDownloadsFolderUsageDescription": "To import the recordings that you have downloaded.",
        "NSLocalNetworkUsageDescription": "To let phones on your network join the table.",
    }
    path.write_bytes(plistlib.dumps(information))


def pack(application: Path) -> Path:
    system = "macos" if ON_MACOS else platform.system()
    name = f"cardtable-{__version__}-{system}-{platform.machine()}".lower()
    # A zip file would lose the links and permissions that the other systems need.
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, DIST, application.name))


def _tool(command: list[str]) -> str:
    return command[2] if command[1] == "-m" else command[0]


def main() -> None:
    notices = BUILD / "licences"
    try:
        write_notices(notices, downloads=BUILD / "downloads")
        print("Building the application.", flush=True)
        application = freeze(notices)
        archive = pack(application)
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build stopped because {_tool(error.cmd)} failed, for the reason above.")
    except OSError as error:
        sys.exit(f"The build stopped: {error}.")
    print(f"Application: {application}\nArchive: {archive} ({archive.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()

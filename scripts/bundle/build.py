"""Freezes the game with PyInstaller, adds the licence notices and packs the archive."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from cardtable import __version__
from scripts.bootstrap.environment import ROOT
from scripts.bundle.notices import write_notices

BUILD = ROOT / "build" / "app"
DIST = ROOT / "dist"
ON_MACOS = sys.platform == "darwin"
NAME = "Card Table" if ON_MACOS else "cardtable"
FONT_PACKAGES = ("font_source_sans_pro", "font_source_serif_pro")

UNUSED_MODULES = (
    "_bz2", "_hashlib", "_lzma", "_ssl", "_uuid", "curses", "numpy", "pkg_resources", "pydoc", "readline",
    "setuptools", "sqlite3", "ssl", "tkinter", "unittest",
)  # fmt: skip
"""Reached only by optional imports. Most would bring a native library, and its licence, with them."""

SYSTEM_LIBRARIES = ("libstdc++.so*", "libgcc_s.so*", "libz.so*")
"""Every Linux has these, and a newer one's graphics drivers fail to load against older copies."""


def freeze(notices: Path) -> Path:
    """Returns the application's folder."""
    icon = ROOT / "assets" / "app" / ("icon.icns" if ON_MACOS else "icon.ico")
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
        f"--add-data={ROOT / 'cardtable' / 'language' / 'catalogues'}:cardtable/language/catalogues",
        *(f"--hidden-import={package}" for package in FONT_PACKAGES),
        *(f"--collect-data={package}" for package in FONT_PACKAGES),
        *(f"--exclude-module={module}" for module in UNUSED_MODULES),
    ]
    if sys.platform in ("win32", "darwin"):
        flags += ["--windowed", f"--icon={icon}"]
    if ON_MACOS:
        # PyInstaller signs the bundle, so nothing can be added to it afterwards.
        flags += ["--osx-bundle-identifier=cardtable.app", f"--add-data={notices}:licences"]
    entry = ROOT / "cardtable" / "__main__.py"
    subprocess.run([sys.executable, "-m", "PyInstaller", *flags, str(entry)], check=True, cwd=BUILD)
    if ON_MACOS:
        shutil.rmtree(DIST / NAME)
        return DIST / f"{NAME}.app"
    application = DIST / NAME
    shutil.copytree(notices, application / "licences")
    for pattern in SYSTEM_LIBRARIES:
        for library in (application / "_internal").glob(pattern):
            library.unlink()
    return application


def pack(application: Path) -> Path:
    system = "macos" if ON_MACOS else platform.system()
    name = f"cardtable-{__version__}-{system}-{platform.machine()}".lower()
    # A zip file would lose the links and permissions that the other systems need.
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, DIST, application.name))


def main() -> None:
    notices = BUILD / "licences"
    try:
        write_notices(notices, downloads=BUILD / "downloads")
        print("Building the application.", flush=True)
        application = freeze(notices)
        archive = pack(application)
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build stopped because {error.cmd[2]} failed, for the reason above.")
    except OSError as error:
        sys.exit(f"The build stopped: {error}.")
    print(f"Application: {application}\nArchive: {archive} ({archive.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()

"""Gathers the licences of all that the application carries, from the versions that go into it."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path, PurePosixPath

from scripts.bundle.libraries import libraries

_LICENCE_NAME = re.compile(r"LICEN[CS]E|COPYING|LGPL", re.IGNORECASE)


def write_notices(folder: Path, downloads: Path) -> None:
    """One folder of licence texts for each component, and an index."""
    shutil.rmtree(folder, ignore_errors=True)
    python = f"Python-{platform.python_version()}"
    _copy([_python_licence()], folder / python)
    # PyInstaller's own loader becomes the executable.
    for package in [*libraries(), distribution("pyinstaller")]:
        _copy(_licences_of(package), folder / f"{package.name}-{package.version}")
    pygame = distribution("pygame-ce").version
    _extract_library_licences(_pygame_source(pygame, downloads), folder / f"pygame-ce-{pygame}" / "libraries")
    components = "\n".join(sorted((f"  {path.name}" for path in folder.iterdir()), key=str.lower))
    index = Path(__file__).with_name("notices.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(index.format(components=components), encoding="utf-8")


def _licences_of(package: Distribution) -> list[Path]:
    files = [Path(file.locate()) for file in package.files or [] if _LICENCE_NAME.match(file.name)]
    if not files:
        raise FileNotFoundError(f"{package.name} carries no licence file")
    return files


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise FileNotFoundError(f"the Python in {sys.base_prefix} carries no licence file")


def _pygame_source(version: str, downloads: Path) -> Path:
    """Only the source archive has the licences of the libraries in the wheel. pip would compile it."""
    pattern = f"pygame?ce-{version}.tar.gz"
    if not any(downloads.glob(pattern)):
        partial = downloads / "partial"
        shutil.rmtree(partial, ignore_errors=True)
        fetch = ["unearth", f"pygame-ce=={version}", "--no-binary", "--download", str(partial)]
        subprocess.run([sys.executable, "-m", *fetch], check=True, stdout=subprocess.DEVNULL)
        for archive in partial.glob(pattern):
            archive.replace(downloads / archive.name)
    return next(downloads.glob(pattern))


def _extract_library_licences(source: Path, folder: Path) -> None:
    folder.mkdir()
    with tarfile.open(source) as archive:
        for member in archive:
            path = PurePosixPath(member.name)
            if path.match("docs/licenses/*") and (text := archive.extractfile(member)):
                (folder / path.name).write_bytes(text.read())
    if not any(folder.iterdir()):
        raise FileNotFoundError(f"{source.name} has no docs/licenses folder")


def _copy(files: Iterable[Path], folder: Path) -> None:
    folder.mkdir(parents=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)

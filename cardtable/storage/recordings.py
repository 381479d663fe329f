"""Finds the credited recordings on disk and imports them into the player's sound folder."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

from cardtable.model.cues import CREDITED, MAX_SOUND_BYTES, MAX_SOUND_MB, Cue
from cardtable.storage.documents import write_atomically

Decodes = Callable[[Path], bool]

_CUE_BY_NUMBER = {str(recording.number): cue for cue, recording in CREDITED.items()}
# Browsers and file managers add " (1)" or " - Copy" to the name of a second copy.
_TRAILING_NUMBER = re.compile(r"(\d+)(?: ?\(\d+\)|(?: -)? copy)*\.(?:mp3|ogg|wav)$", re.IGNORECASE)


@dataclass
class ImportReport:
    imported: list[Cue] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


class _RefusedError(Exception):
    """Holds the sentence that tells the player why a file was not imported."""


def cue_of(path: Path) -> Cue | None:
    """The cue whose recording has this file name."""
    match = _TRAILING_NUMBER.search(path.name)
    if match is None or path.name.startswith("._"):  # macOS keeps a file's metadata in "._name"
        return None
    return _CUE_BY_NUMBER.get(match[1])


def find_recordings(folders: Iterable[Path]) -> dict[Cue, Path]:
    """The file for each recording present. Later folders win, and within a folder the newest file."""
    return {cue: paths[0] for folder in folders for cue, paths in _copies_in(folder).items()}


def import_recordings(paths: Iterable[Path], sound_folder: Path, decodes: Decodes) -> ImportReport:
    """Copy each file that is a playable recording, and say what is wrong with the others."""
    report = ImportReport()
    for path in paths:
        try:
            cue = _import(path, sound_folder, decodes)
        except _RefusedError as refusal:
            report.problems.append(str(refusal))
        else:
            if cue not in report.imported:
                report.imported.append(cue)
    return report


def import_from_downloads(
    sound_folder: Path, decodes: Decodes, downloads: Path | None = None
) -> ImportReport:
    """Import the newest good copy of each recording in the Downloads folder."""
    downloads = downloads or platformdirs.user_downloads_path()
    found = _copies_in(downloads)
    if not found:
        return ImportReport(problems=[f"None of the six recordings was found in {downloads}."])
    report = ImportReport()
    for copies in found.values():
        problems = []
        for path in copies:
            attempt = import_recordings([path], sound_folder, decodes)
            if attempt.imported:
                report.imported += attempt.imported
                break
            problems += attempt.problems
        else:
            report.problems += problems
    return report


def _copies_in(folder: Path) -> dict[Cue, list[Path]]:
    """The files of each recording in a folder, newest first."""
    dated: dict[Cue, list[tuple[float, Path]]] = {cue: [] for cue in Cue}
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                if (cue := cue_of(path)) and path.is_file():
                    dated[cue].append((path.stat().st_mtime, path))
    return {cue: [path for _, path in sorted(files, reverse=True)] for cue, files in dated.items() if files}


def _import(source: Path, sound_folder: Path, decodes: Decodes) -> Cue:
    cue = cue_of(source)
    if cue is None:
        raise _RefusedError(
            f"{source.name} is not one of the six recordings: "
            "each is an MP3, OGG or WAV file whose name ends in the number of its page."
        )
    try:
        if source.stat().st_size > MAX_SOUND_BYTES:
            raise _RefusedError(f"{source.name} is over {MAX_SOUND_MB} MB, so it was not imported.")
        content = source.read_bytes()
    except OSError as error:
        raise _RefusedError(f"{source.name} could not be read: {error.strerror}.") from error
    if not decodes(source):
        raise _RefusedError(f"{source.name} will not decode as sound. Try downloading it again.")
    try:
        _store(content, sound_folder / f"{cue}-{CREDITED[cue].number}{source.suffix.lower()}")
    except OSError as error:
        raise _RefusedError(
            f"{source.name} could not be copied to {sound_folder}: {error.strerror}."
        ) from error
    return cue


def _store(content: bytes, target: Path) -> None:
    """Make `target` the newest file in its folder and give it `content`, all at once or not at all."""
    if target.is_file() and target.stat().st_size == len(content) and target.read_bytes() == content:
        target.touch()  # Windows cannot replace the music while it is being streamed
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(target, content)

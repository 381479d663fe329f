"""Finds the credited recordings on disk and imports them into the player's sound folder."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cardtable.language import joined, message_of, say
from cardtable.model.cues import MAX_SOUND_BYTES, MAX_SOUND_MB, Cue
from cardtable.storage.credited import CREDITED
from cardtable.storage.documents import reason_for, write_atomically

Trial = Callable[[Cue, Path], str | None]
"""Says why a file cannot be played as a cue, if it cannot."""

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
    found: dict[Cue, Path] = {}
    for folder in folders:
        with suppress(OSError):
            found |= {cue: paths[0] for cue, paths in _copies_in(folder).items()}
    return found


def import_recordings(paths: Iterable[Path], sound_folder: Path, trial: Trial) -> ImportReport:
    """Copy each file that is a playable recording, and say what is wrong with the others."""
    report = ImportReport()
    for path in paths:
        try:
            cue = _import(path, sound_folder, trial)
        except _RefusedError as refusal:
            report.problems.append(message_of(refusal))
        else:
            if cue not in report.imported:
                report.imported.append(cue)
    return report


def import_from_downloads(sound_folder: Path, trial: Trial, downloads: Path | None = None) -> ImportReport:
    """Import the newest good copy of each recording in the Downloads folder."""
    from platformdirs import user_downloads_path

    downloads = downloads or user_downloads_path()
    try:
        found = _copies_in(downloads)
    except FileNotFoundError:
        found = {}
    except OSError as error:  # macOS asks the player before it lets a program read Downloads
        unread = say("The folder {folder} cannot be read.", folder=str(downloads))
        advice = say("Drop the files on this window instead.")
        return ImportReport(problems=[joined([unread, reason_for(error), advice])])
    if not found:
        missing = say("None of the six recordings was found in {folder}.", folder=str(downloads))
        return ImportReport(problems=[missing])
    report = ImportReport()
    for copies in found.values():
        problems = []
        for path in copies:
            attempt = import_recordings([path], sound_folder, trial)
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
    for path in folder.iterdir():
        with suppress(OSError):
            if (cue := cue_of(path)) and path.is_file():
                dated[cue].append((path.stat().st_mtime, path))
    return {cue: [path for _, path in sorted(files, reverse=True)] for cue, files in dated.items() if files}


def _import(source: Path, sound_folder: Path, trial: Trial) -> Cue:
    cue = cue_of(source)
    if cue is None:
        raise _RefusedError(
            say(
                "{file} is not one of the six recordings: "
                "each is an MP3, OGG or WAV file whose name ends in the number of its page.",
                file=source.name,
            )
        )
    try:
        if source.stat().st_size > MAX_SOUND_BYTES:
            raise _RefusedError(say("{file} is over {limit} MB.", file=source.name, limit=MAX_SOUND_MB))
        content = source.read_bytes()
    except OSError as error:
        unread = say("{file} cannot be read.", file=source.name)
        raise _RefusedError(joined([unread, reason_for(error)])) from error
    if fault := trial(cue, source):
        raise _RefusedError(fault)
    try:
        _store(content, sound_folder / f"{cue}-{CREDITED[cue].number}{source.suffix.lower()}")
    except OSError as error:
        uncopied = say("{file} cannot be copied to {folder}.", file=source.name, folder=str(sound_folder))
        raise _RefusedError(joined([uncopied, reason_for(error)])) from error
    return cue


def _store(content: bytes, target: Path) -> None:
    """Make `target` the newest file in its folder and give it `content`, all at once or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(target, content)

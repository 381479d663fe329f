"""Single files: limits on reading them, writes that are all or nothing, and words for what goes wrong."""

import errno
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep
from typing import Any, TypeVar

from cardtable.language import joined, message_of, say
from cardtable.model.errors import SaveError

T = TypeVar("T")

LARGEST_FILE = 5 * 1024 * 1024
DEEPEST_NESTING = 16
LONGEST_CAUSE = 300
TEMPORARY_SUFFIX = ".partial"
PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3)
"""Seconds between tries at a file that another program holds open."""

_REASONS = {
    errno.ENOENT: say("There is no such file or folder."),
    errno.EACCES: say("Access is denied."),
    errno.ENOSPC: say("The disk is full."),
    errno.EROFS: say("The disk is read-only."),
    errno.EBUSY: say("Another program is using the file."),
    errno.EISDIR: say("A folder is in the way."),
    **dict.fromkeys((errno.ENOTDIR, errno.EEXIST), say("A file is in the way.")),
}


class DamagedFileError(SaveError):
    """The file was read, and what it holds is wrong."""


def reason_for(error: OSError) -> str:
    return _REASONS.get(error.errno or 0) or say("The system says: {words}.", words=error.strerror or error)


def unreadable(path: Path, error: OSError) -> SaveError:
    return SaveError(joined([say("{file} cannot be read.", file=path.name), reason_for(error)]))


def read_file(path: Path) -> bytes:
    """Raises `SaveError`, naming the cause."""

    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)

    try:
        data = patiently(read)
    except OSError as error:
        raise unreadable(path, error) from error
    with checking(path.name):
        if len(data) > LARGEST_FILE:
            raise ValueError(say("It is over 5 MB, which is too large for a Card Table file."))
    return data


def export(path: Path, data: bytes) -> None:
    """Writes outside the data folder. Raises `SaveError`, naming the cause."""
    try:
        write_atomically(path, data)
    except OSError as error:
        raise unwritable(path, error) from error


def unwritable(path: Path, error: OSError) -> SaveError:
    return SaveError(joined([say("{file} cannot be written.", file=str(path)), reason_for(error)]))


def parse_json(data: bytes) -> Any:
    if not data.strip():
        raise ValueError(say("It is empty."))
    try:
        document = json.loads(data)
        if data.count(b"[") + data.count(b"{") > DEEPEST_NESTING:
            _check_depth(document)
        return document
    except RecursionError:
        raise ValueError(say("It is nested too deeply to be a Card Table file.")) from None
    except UnicodeDecodeError:
        raise ValueError(say("It is not a file saved by Card Table: it is not UTF-8 text.")) from None
    except json.JSONDecodeError as error:
        raise ValueError(
            say(
                "It is cut short or is not a file saved by Card Table: the JSON breaks at line {line}.",
                line=error.lineno,
            )
        ) from None


def _check_depth(document: object) -> None:
    level: list[Any] = [document]
    for _ in range(DEEPEST_NESTING + 1):
        level = [
            item
            for each in level
            if type(each) in (dict, list)
            for item in (each.values() if type(each) is dict else each)
        ]
        if not level:
            return
    raise RecursionError


@contextmanager
def checking(file: str) -> Iterator[None]:
    """Turns a failed check into an error that names the file and the cause."""
    try:
        yield
    except ValueError as error:
        refusal = say("{file} cannot be used.", file=file)
        raise DamagedFileError(joined([refusal, cause_of(error)])) from error


def cause_of(error: ValueError) -> str:
    """Short, however long the offending value is."""
    cause = message_of(error)
    return cause if len(cause) <= LONGEST_CAUSE else f"{cause[:LONGEST_CAUSE]}…"


def patiently(action: Callable[[], T]) -> T:
    """On Windows a virus scanner or a backup can hold a file for a moment."""
    for pause in PAUSES:
        try:
            return action()
        except PermissionError:
            sleep(pause)
    return action()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to fill. Whenever the process dies, `path` holds either what it held before or all of that."""
    temporary = path.parent / f".{os.urandom(8).hex()}{TEMPORARY_SUFFIX}"
    try:
        yield temporary
        patiently(lambda: temporary.replace(path))
    finally:
        with suppress(OSError):
            temporary.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as temporary, temporary.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())

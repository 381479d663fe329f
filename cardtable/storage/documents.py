"""What every stored file shares: versioned JSON, limits on reading, and writes that are all or nothing."""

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
from cardtable.storage.formats import Document, Format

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


class NewerFileError(SaveError):
    """The file comes from a later version, so it must be left as it is."""

    @classmethod
    def of(cls, path: Path, found: int, known: int) -> "NewerFileError":
        return cls(
            say(
                "{file} comes from a newer version of Card Table (format {found}; this one reads {known}).",
                file=path.name,
                found=found,
                known=known,
            )
        )


def reason_for(error: OSError) -> str:
    return _REASONS.get(error.errno or 0) or say("The system says: {words}.", words=error.strerror or error)


def unreadable(path: Path, error: OSError) -> SaveError:
    return SaveError(joined([say("{file} cannot be read.", file=path.name), reason_for(error)]))


def folded(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def read_document(path: Path, *formats: Format) -> Document:
    """The file's fields, up to date and under lower-case keys. Raises `SaveError` for any other format."""

    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)

    try:
        data = patiently(read)
    except OSError as error:
        raise unreadable(path, error) from error
    with checking(path):
        if len(data) > LARGEST_FILE:
            raise ValueError(say("It is over 5 MB, which is too large for a Card Table file."))
    return parse_document(data, path, *formats)


def parse_document(data: bytes, path: Path, *formats: Format) -> Document:
    with checking(path):
        document = _parse_json(data)
        name = folded(document.pop("format", None)) if isinstance(document, dict) else None
        if not isinstance(name, str) or not name.startswith("cardtable/"):
            raise ValueError(say("It is not a file saved by Card Table."))
        found = next((each for each in formats if each.name == name), None)
        if found is None:
            raise ValueError(
                say("Its format is {found!r}, not {wanted!r}.", found=name, wanted=formats[0].name)
            )
        version = document.pop("version", None)
        if type(version) is not int or version < 1:
            raise ValueError(
                say("Its format version must be a whole number from 1 up, not {value!r}.", value=version)
            )
        if version > found.version:
            raise NewerFileError.of(path, version, found.version)
        found.bring_up_to_date(document, version)
        return dict(document)


def _parse_json(data: bytes) -> Any:
    if not data.strip():
        raise ValueError(say("It is empty."))
    try:
        return _with_lower_keys(json.loads(data), DEEPEST_NESTING)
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


def _with_lower_keys(value: Any, depth: int) -> Any:
    if depth < 0:
        raise RecursionError
    if isinstance(value, dict):
        return {key.lower(): _with_lower_keys(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_lower_keys(item, depth - 1) for item in value]
    return value


@contextmanager
def checking(path: Path) -> Iterator[None]:
    """Turns a failed check into an error that names the file and the cause."""
    try:
        yield
    except ValueError as error:
        refusal = say("{file} cannot be used.", file=path.name)
        raise DamagedFileError(joined([refusal, cause_of(error)])) from error


def cause_of(error: ValueError) -> str:
    """Short, however long the offending value is."""
    cause = message_of(error)
    return cause if len(cause) <= LONGEST_CAUSE else f"{cause[:LONGEST_CAUSE]}…"


def encode(form: Format, fields: Document, indent: int | None = 2) -> bytes:
    document = {"format": form.name, "version": form.version} | fields
    return json.dumps(document, indent=indent, ensure_ascii=False).encode() + b"\n"


def patiently(action: Callable[[], T]) -> T:
    """On Windows a virus scanner, a backup or another copy can hold a file for a moment."""
    for pause in PAUSES:
        try:
            return action()
        except PermissionError:
            sleep(pause)
    return action()


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process dies, `path` holds either what it held before or all of `data`."""
    temporary = path.parent / f".{os.urandom(8).hex()}{TEMPORARY_SUFFIX}"
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: temporary.replace(path))
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise

"""What every stored file shares: versioned JSON, limits on reading, and writes that are all or nothing."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from secrets import token_hex
from typing import Annotated, Any
from unicodedata import category, normalize

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from cardtable.model.errors import SaveError

VERSION = 1
LARGEST_FILE = 5 * 1024 * 1024
DEEPEST_NESTING = 16
LONGEST_CAUSE = 300
TEMPORARY_SUFFIX = ".partial"

Document = dict[str, Any]


class DamagedFileError(SaveError):
    """The file was read, and what it holds is wrong."""


class NewerFileError(SaveError):
    """The file comes from a later version, so it must be left as it is."""


class Stored(BaseModel):
    # Validators are built on first use, which keeps them out of start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def _fold(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


@lru_cache  # The same few names fill thousands of results.
def _drawable(name: str) -> str:
    if any(category(character) in ("Cc", "Cs") for character in name):
        raise ValueError(f"The name {name!r} holds a control character.")
    # An accent typed apart from its letter would lengthen the name and make it another player's.
    return normalize("NFC", name)


AnyCase = BeforeValidator(_fold)
Name = Annotated[str, Field(max_length=100), AfterValidator(_drawable)]
Count = Annotated[int, Field(strict=True, ge=0)]
OptionValues = dict[str, Annotated[Any, AnyCase]]
"""Checked against the game's own declaration, which words its refusals better."""


def read_document(path: Path, *formats: str) -> Document:
    """The file's fields, under lower-case keys. Raises `SaveError` unless it has one of `formats`."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise SaveError(f"{path.name} cannot be read: {error.strerror}.") from error
    return parse_document(data, path, *formats)


def parse_document(data: bytes, path: Path, *formats: str) -> Document:
    with checking(path):
        if len(data) > LARGEST_FILE:
            raise ValueError("It is over 5 MB, which is too large for a Card Table file.")
        document = _parse_json(data)
        found = _fold(document.get("format")) if isinstance(document, dict) else None
        if not isinstance(found, str) or not found.startswith("cardtable/"):
            raise ValueError("It is not a file saved by Card Table.")
        version = document.pop("version", None)
        if type(version) is not int or version < 1:
            raise ValueError(f"Its format version must be a whole number from 1 up, not {version!r}.")
        if version > VERSION:
            raise NewerFileError(
                f"{path.name} comes from a newer version of Card Table "
                f"(format version {version}; this one reads {VERSION})."
            )
        if found not in formats:
            raise ValueError(f"Its format is {found!r}, not {' or '.join(map(repr, formats))}.")
        del document["format"]
        return dict(document)


def _parse_json(data: bytes) -> Any:
    if not data.strip():
        raise ValueError("It is empty.")
    try:
        return _with_lower_keys(json.loads(data), DEEPEST_NESTING)
    except RecursionError:
        raise ValueError("It is nested too deeply to be a Card Table file.") from None
    except UnicodeDecodeError:
        raise ValueError("It is not a file saved by Card Table: it is not UTF-8 text.") from None
    except json.JSONDecodeError as error:
        raise ValueError(
            f"It is cut short or is not a file saved by Card Table: the JSON breaks at line {error.lineno}."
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
        raise DamagedFileError(f"{path.name} cannot be used. {cause_of(error)}") from error


def cause_of(error: ValueError) -> str:
    """One sentence, however many faults there are and however long the offending value is."""
    cause = _first_fault(error) if isinstance(error, ValidationError) else str(error)
    return cause if len(cause) <= LONGEST_CAUSE else f"{cause[:LONGEST_CAUSE]}…"


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    field = repr(".".join(map(str, fault["loc"])))
    match fault["type"]:
        case "value_error":
            return str(fault["ctx"]["error"])
        case "missing":
            return f"The field {field} is missing."
        case "extra_forbidden":
            return f"Unknown field {field}."
        case "model_type":
            return f"The field {field} must be a JSON object."
    return f"The field {field} cannot be {fault['input']!r:.40}. {fault['msg']}."


def encode(format_name: str, fields: Document, indent: int | None = 2) -> bytes:
    document = {"format": format_name, "version": VERSION} | fields
    return json.dumps(document, indent=indent, ensure_ascii=False).encode() + b"\n"


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process dies, `path` holds either what it held before or all of `data`."""
    temporary = path.parent / f".{token_hex(8)}{TEMPORARY_SUFFIX}"
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise

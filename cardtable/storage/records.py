"""The one way to keep something: declare a `Record` of a dataclass, and use its `Shelf` as a dictionary.

A new field with a default needs nothing more. For any other change, raise `VERSION` once in a release, and
give the record a step from the version before.
"""

import json
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, Generic, Protocol, TypeVar

from cardtable.language import joined, message_of, say
from cardtable.model.errors import SaveError
from cardtable.model.late import Late
from cardtable.storage.documents import DamagedFileError, cause_of, checking, parse_json
from cardtable.storage.fields import Document, FieldError, folded, read, written
from cardtable.storage.folder import Body, DataFolder, InTheWayError

T = TypeVar("T")

VERSION = 3
ONLY = ""
"""The key of a record that has one value."""
_MOST_FAULTS, _FAULTS_NAMED = 100, 3


@dataclass(frozen=True, eq=False)
class Record(Generic[T]):
    name: str
    kind: type[T] | Late
    file: str = ""
    """Its path in the data folder, which may hold `{key}`. Without one it is a row of the database."""
    rows: str = ""
    """What the database files it under, if that is not its name."""
    steps: Mapping[int, Callable[[Document], None]] = field(default_factory=dict)
    """By the version that each leads from. A step changes the old fields in place, damaged or not."""
    entry_depth: int = 0
    """How many keys deep an entry lies that can be dropped alone when it is wrong. 0 for all or nothing."""

    @property
    def format(self) -> str:
        return f"cardtable/{self.name}"

    def encode(self, document: Document, *, indent: int | None = None) -> bytes:
        headed = {"format": self.format, "version": VERSION} | document
        return json.dumps(headed, indent=indent, ensure_ascii=False).encode(errors="replace") + b"\n"

    def document(self, data: bytes, label: str) -> Document:
        """Its fields, brought up to date but unchecked. Raises `SaveError`, naming `label` and the cause."""
        _, version, document = opened(data, label, self.format)
        with checking(label):
            for older in range(version, VERSION):
                if older in self.steps:
                    self.steps[older](document)
        return document

    def decode(self, data: bytes, label: str, faults: list[str] | None = None) -> T:
        """Raises `SaveError`. Given `faults`, it leaves out wrong entries, and says why there."""
        document = self.document(data, label)
        with checking(label):
            while True:
                try:
                    value: T = read(self.kind.loaded if isinstance(self.kind, Late) else self.kind, document)
                except FieldError as error:
                    path = error.path[: self.entry_depth]
                    if faults is None or len(faults) > _MOST_FAULTS or not _drop(document, path):
                        raise
                    faults.append(cause_of(error))
                else:
                    return value


def opened(data: bytes, label: str, *formats: str) -> tuple[str, int, Document]:
    """A file's format, version and fields, as they were written. Raises `SaveError` for any other format."""
    with checking(label):
        parsed = parse_json(data)
        document = {key.lower(): item for key, item in parsed.items()} if isinstance(parsed, dict) else {}
        name, version = folded(document.pop("format", None)), document.pop("version", None)
        if not isinstance(name, str) or not name.startswith("cardtable/"):
            raise ValueError(say("It is not a file saved by Card Table."))
        if name not in formats:
            raise ValueError(say("Its format is {found!r}, not {wanted!r}.", found=name, wanted=formats[0]))
        if type(version) is not int or version < 1:
            raise ValueError(
                say("Its format version must be a whole number from 1 up, not {value!r}.", value=version)
            )
    if version > VERSION:
        raise SaveError(
            say(
                "{file} comes from a newer version of Card Table (format {found}; this one reads {known}).",
                file=label,
                found=version,
                known=VERSION,
            )
        )
    # Steps look for keys by name, and no key's case mattered before version 3.
    return name, version, _with_lower_keys(document) if version < 3 else document


def _with_lower_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.lower(): _with_lower_keys(item) for key, item in value.items()}
    return list(map(_with_lower_keys, value)) if isinstance(value, list) else value


def _drop(part: Any, path: tuple[str | int, ...]) -> bool:
    """Removes the deepest thing that is on the path."""
    if not path or (isinstance(part, dict) and path[0] not in part):
        return False
    if not _drop(part[path[0]], path[1:]):
        del part[path[0]]
    return True


class Home(Protocol):
    """Where one record's values live. It answers with the latest, whether that is on the disk yet or not."""

    def keys(self) -> list[str]: ...
    def label(self, key: str) -> str: ...
    def read(self, key: str) -> bytes | None: ...
    def write(self, key: str, body: Body | None) -> None: ...
    def set_aside(self, key: str, reason: str) -> None: ...


class Shelf(MutableMapping[str, T]):
    """A value is copied when it is put, and made afresh when it is got. Neither waits for a write.

    One that cannot be used reads as absent, and the player is told. A damaged one is set aside. One that is
    newer or unreadable is left alone, and whatever takes its place lasts only until the program ends.
    """

    def __init__(self, record: Record[T], home: Home, folder: DataFolder) -> None:
        self._record, self._home, self._folder = record, home, folder
        self._examined: set[str] = set()
        self._stand_ins: dict[str, Body | None] = {}

    def __getitem__(self, key: str) -> T:
        self._examined.add(key)
        faults: list[str] = []
        try:
            value = self._record.decode(self.data(key), self._home.label(key), faults)
        except DamagedFileError as error:
            self._home.set_aside(key, message_of(error))
            raise KeyError(key) from error
        except SaveError as error:
            self._folder.leave_alone(message_of(error))
            self._stand_ins[key] = None
            raise KeyError(key) from error
        if faults:
            trouble = say("Part of {file} is back at its default.", file=self._home.label(key))
            self._home.set_aside(key, joined([trouble, *faults[:_FAULTS_NAMED]]))
            self[key] = value
        return value

    def __setitem__(self, key: str, value: T) -> None:
        self.put_document(key, partial(dict, written(value)))

    def __delitem__(self, key: str) -> None:
        self.put_data(key, None)

    def __iter__(self) -> Iterator[str]:
        keys = dict.fromkeys([*self._home.keys(), *self._stand_ins])
        return (key for key in keys if self._stand_ins.get(key, True))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def values(self) -> list[T]:  # type: ignore[override]
        return [value for _, value in self.items()]

    def items(self) -> list[tuple[str, T]]:  # type: ignore[override]
        found = []
        for key in self:
            with suppress(KeyError):
                found.append((key, self[key]))
        return found

    def data(self, key: str) -> bytes:
        """The value as a file. Raises `KeyError` if there is none, and `SaveError` if it cannot be had."""
        data = (body := self._stand_ins[key]) and body() if key in self._stand_ins else self._home.read(key)
        if data is None:
            raise KeyError(key)
        return data

    def put_document(self, key: str, make: Callable[[], Document]) -> None:
        """For fields that take long to work out: `make` is called in the background."""
        indent = 2 if self._record.file else None
        self.put_data(key, cache(lambda: self._record.encode(make(), indent=indent)))

    def put_data(self, key: str, body: Body | None) -> None:
        """A whole file, of any version. None removes it."""
        if key not in self._examined:
            self.get(key)
        if key not in self._stand_ins:
            self._home.write(key, body)
            return
        self._stand_ins[key] = body
        self._folder.writer.submit((self._record, key), _stay_unsaved)


def _stay_unsaved() -> None:
    raise InTheWayError

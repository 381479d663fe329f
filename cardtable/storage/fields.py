"""Turns values into JSON and back. Their type hints are all the validation that there is.

It uses the standard library alone, because the settings are read before the first frame.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from datetime import date, datetime
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NoReturn, Union, get_args, get_origin, get_type_hints

from cardtable.language import message_of, say

Document = dict[str, Any]
Reader = Callable[[Any], Any]
"""Gives a value as it is kept, or raises `ValueError`. One in `Annotated` follows its type's own."""

OWN_FORMS: dict[type, tuple[Callable[[Any], Any], Reader]] = {}
"""How to write and read the types that are not stored field by field."""
STRICTER: dict[type, dict[str, Any]] = {}
"""Hints that stand in for those of a dataclass, whose own module knows nothing of storage."""


class FieldError(ValueError):
    """A value that does not fit, and the keys that lead to it."""

    def __init__(self, explain: Callable[[str], str], path: tuple[str | int, ...] = ()) -> None:
        super().__init__(explain(".".join(map(str, path))))
        self.explain, self.path = explain, path


def refuse(value: object) -> NoReturn:
    shown = f"{value!r:.40}"
    raise FieldError(lambda name: say("The field {name!r} cannot be {value}.", name=name, value=shown))


def under(key: str | int, reader: Reader, value: object) -> Any:
    try:
        return reader(value)
    except FieldError as error:
        raise FieldError(error.explain, (key, *error.path)) from None
    except ValueError as error:
        cause = message_of(error)
        raise FieldError(lambda _: cause, (key,)) from error


def folded(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def only(test: Callable[[Any], object]) -> Reader:
    return lambda value: value if test(value) else refuse(value)


Word = Annotated[str, folded]
"""Text whose case does not matter."""
Count = Annotated[int, only(lambda number: number >= 0)]


def written(value: Any) -> Any:
    """It shares nothing with the value, so another thread can write it out."""
    if value is None or type(value) in (str, int, bool, float):
        return value
    if form := OWN_FORMS.get(type(value)):
        return form[0](value)
    if is_dataclass(value):
        return written_fields(value)
    if isinstance(value, Mapping):
        return {str(written(key)): written(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [written(item) for item in (value if isinstance(value, Sequence) else sorted(value))]
    if isinstance(value, date):
        return value.isoformat()
    return value.value if isinstance(value, Enum) else str(value)


def written_fields(value: Any) -> Document:
    return {each.name: written(getattr(value, each.name)) for each in fields(value) if each.init}


def read(kind: Any, value: object) -> Any:
    """Raises `ValueError`, with a sentence on the first fault."""
    return _reader(kind)(value)


def read_fields(kind: type, values: object) -> Document:
    """Those fields of a dataclass that are given."""
    readers, kept = _field_readers(kind), {}
    for key, value in _table(values).items():
        name = key if key in readers else folded(key)
        kept[name] = under(key, readers.get(name, _unknown), value)
    return kept


def read_dataclass(kind: type, values: object) -> Any:
    kept = read_fields(kind, values)
    for name in _required(kind) - kept.keys():
        raise FieldError(lambda path: say("The field {name!r} is missing.", name=path), (name,))
    return kind(**kept)


@cache
def _field_readers(kind: type) -> dict[str, Reader]:
    hints = get_type_hints(kind, include_extras=True) | STRICTER.get(kind, {})
    return {each.name: _reader(hints[each.name]) for each in fields(kind) if each.init}


@cache
def _required(kind: type) -> set[str]:
    return {
        each.name for each in fields(kind) if each.init and each.default is each.default_factory is MISSING
    }


def _unknown(_value: object) -> NoReturn:
    raise FieldError(lambda name: say("Unknown field {name!r}.", name=name))


_table = only(lambda value: isinstance(value, dict))
_items = only(lambda value: isinstance(value, list))
_PLAIN: dict[Any, Reader] = {
    Any: lambda value: value,
    str: only(lambda value: isinstance(value, str)),
    int: lambda value: value if type(value) is int else refuse(value),
    bool: lambda value: value if type(value) is bool else refuse(value),
    float: lambda value: (
        float(value) if type(value) in (int, float) and abs(value) < 1e300 else refuse(value)
    ),
    NoneType: only(lambda value: value is None),
    date: lambda value: _parsed(date.fromisoformat, value),
    datetime: lambda value: _parsed(datetime.fromisoformat, value),
}


@cache
def _reader(kind: Any) -> Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if kind in OWN_FORMS:
        return OWN_FORMS[kind][1]
    if origin is Annotated:
        return partial(_in_turn, (_reader(parts[0]), *parts[1:]))
    if origin in (Union, UnionType):
        return partial(_either, [_reader(part) for part in parts if part is not NoneType], NoneType in parts)
    if origin is Literal:
        return partial(_choice, {part: part for part in parts})
    if origin in (dict, Mapping):
        key = partial(_parsed, int) if parts[0] is int else _reader(parts[0])
        return partial(_mapping, key, _reader(parts[1]))
    if origin is tuple and parts[-1] is not ...:
        return partial(_row, [_reader(part) for part in parts])
    if origin:
        return partial(_collection, tuple if origin is Sequence else origin, _reader(parts[0]))
    if issubclass(kind, Enum):
        return partial(_choice, {member.value: member for member in kind})
    return partial(read_dataclass, kind)


def _parsed(parse: Reader, value: object) -> Any:
    try:
        return parse(value)
    except (TypeError, ValueError):
        refuse(value)


def _in_turn(readers: Sequence[Reader], value: object) -> object:
    for reader in readers:
        value = reader(value)
    return value


def _either(readers: Sequence[Reader], optional: bool, value: object) -> object:
    if value is None and optional:
        return None
    for reader in readers[:-1]:
        try:
            return reader(value)
        except ValueError:
            continue
    return readers[-1](value)


def _choice(choices: Mapping[object, object], value: object) -> object:
    if isinstance(value, str | int):
        for spelling in (value, folded(value)):
            if spelling in choices:
                return choices[spelling]
    refuse(value)


def _mapping(key: Reader, item: Reader, values: object) -> dict[object, object]:
    return {under(name, key, name): under(name, item, value) for name, value in _table(values).items()}


def _row(readers: Sequence[Reader], values: Any) -> tuple[object, ...]:
    if len(_items(values)) != len(readers):
        refuse(values)
    return tuple(map(under, range(len(readers)), readers, values))


def _collection(make: Reader, item: Reader, values: object) -> object:
    return make([under(index, item, value) for index, value in enumerate(_items(values))])

"""Small checks for the fields of plain dataclasses. Settings use them, as launch cannot wait for pydantic."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, field, fields
from typing import Any
from unicodedata import category, normalize

from cardtable.language import say
from cardtable.model.player import KINDS
from cardtable.storage.documents import folded

Check = Callable[[Any], Any]
"""Gives the value as it is kept. Raises `ValueError` with the cause, or `TypeError` for the wrong sort."""


def checked(check: Check, default: object = MISSING) -> Any:
    """A dataclass field. Each instance gets its own copy of the default."""
    if default is MISSING:
        return field(metadata={"check": check})
    return field(default_factory=lambda: check(default), metadata={"check": check})


def checked_fields(kind: Any, values: Mapping[str, object]) -> dict[str, Any]:
    """Raises `ValueError`, naming the cause, unless each value suits its field of the dataclass."""
    checks, kept = {each.name: each.metadata["check"] for each in fields(kind)}, {}
    for name, value in values.items():
        if name not in checks:
            raise ValueError(unknown_field(name))
        try:
            kept[name] = checks[name](value)
        except TypeError:
            raise ValueError(wrong_field(name, value)) from None
    return kept


def unknown_field(name: str) -> str:
    return say("Unknown field {name!r}.", name=name)


def missing_field(name: str) -> str:
    return say("The field {name!r} is missing.", name=name)


def wrong_field(name: str, value: object) -> str:
    return say("The field {name!r} cannot be {value}.", name=name, value=f"{value!r:.40}")


def require(condition: bool) -> None:
    if not condition:
        raise TypeError


def switch(value: object) -> object:
    require(isinstance(value, bool))
    return value


def word(value: object) -> object:
    require(isinstance(value, str))
    return folded(value)


def one_of(*words: str) -> Check:
    def check(value: object) -> object:
        require(folded(value) in words)
        return folded(value)

    return check


def share(value: Any) -> float:
    require(type(value) in (int, float) and 0 <= value <= 1)
    return float(value)


def whole(least: int, most: int) -> Check:
    def check(value: Any) -> int:
        require(type(value) in (int, float) and least <= value <= most and value == int(value))
        return int(value)

    return check


def text(longest: int) -> Check:
    def check(value: Any) -> str:
        require(isinstance(value, str))
        name = drawable(value)
        if len(name) > longest:
            raise ValueError(
                say("{name!r} is too long: the limit is {longest} characters.", name=name, longest=longest)
            )
        return name

    return check


def drawable(name: str) -> str:
    if any(category(character) in ("Cc", "Cs") for character in name):
        raise ValueError(say("The name {name!r} holds a control character.", name=name))
    # An accent typed apart from its letter is joined to it. A few letters would be split instead, and stay.
    return min(normalize("NFC", name), str(name), key=len)


def known_kind(value: object) -> object:
    if folded(value) not in KINDS:
        raise ValueError(
            say("Unknown kind of player {kind!r}: choose from {kinds}.", kind=value, kinds=", ".join(KINDS))
        )
    return folded(value)


def optional(check: Check) -> Check:
    return lambda value: None if value is None else check(value)


def list_of(check: Check) -> Check:
    def check_all(values: Any) -> list[object]:
        require(isinstance(values, list | tuple))
        return [check(value) for value in values]

    return check_all


def pair_of(check: Check) -> Check:
    def check_both(values: Any) -> tuple[object, ...]:
        require(len(values) == 2)
        return tuple(list_of(check)(values))

    return check_both


def table_of(check: Check) -> Check:
    def check_all(values: Any) -> dict[str, object]:
        require(isinstance(values, Mapping))
        return {key: check(value) for key, value in values.items()}

    return check_all


def record_of(kind: Any) -> Check:
    """For a dataclass of `checked` fields, given as itself or as JSON."""

    def check(value: Any) -> object:
        values = vars(value) if isinstance(value, kind) else value
        require(isinstance(values, Mapping))
        for each in fields(kind):
            if each.name not in values and each.default_factory is MISSING:
                raise ValueError(missing_field(each.name))
        return kind(**checked_fields(kind, values))

    return check

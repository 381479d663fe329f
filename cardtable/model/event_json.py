"""Events as JSON, with cards as text, for stored replays and for seats on other devices."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from cardtable.language import say
from cardtable.model.card import UNSEEN, Card, card_text, is_known, parse_card
from cardtable.model.events import Declined, Effect, Event, Moved, Shuffled, Turned, Why

_TYPES = {"moved": Moved, "turned": Turned, "shuffled": Shuffled, "declined": Declined}
_NAMES: dict[type, str] = {kind: name for name, kind in _TYPES.items()}
_HIDDEN = "?"


def event_to_json(event: Event) -> dict[str, Any]:
    """A field called `card`, `cards` or `fitting` is written as text."""
    name = event.kind if isinstance(event, Effect) else _NAMES[type(event)]
    return {"type": name} | {
        each.name: _written(each.name, getattr(event, each.name)) for each in fields(event)
    }


def event_from_json(data: Mapping[str, Any], folder: str) -> Event:
    """`folder` is the game's. Raises `ValueError`, naming the cause, for what is no event."""
    try:
        kind: Any = _TYPES.get(data["type"]) or _effect(data["type"], folder)
        event: Event = kind(**{name: _read(name, value) for name, value in data.items() if name != "type"})
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(say("{data!r} is not an event.", data=data)) from error
    return event


def _effect(kind: str, folder: str) -> type[Effect]:
    """A game's own, or else the first of that name, which is the shared one if there is any."""
    declared = Effect.by_kind[kind]
    return declared.get(folder) or next(iter(declared.values()))


def _written(name: str, value: Any) -> object:
    match name:
        case "card":
            return _text(value)
        case "cards":
            return " ".join(map(_text, value))
        case "fitting":
            return " ".join(map(_text, sorted(value)))
        case "why":
            return str(value)
    return value


def _read(name: str, value: Any) -> object:
    match name:
        case "card":
            return _card(value)
        case "cards":
            return tuple(map(_card, value.split()))
        case "fitting":
            return frozenset(map(_card, value.split()))
        case "why":
            return Why(value)
    return value


def _text(card: Card) -> str:
    return card_text(card) if is_known(card) else _HIDDEN


def _card(text: str) -> Card:
    return UNSEEN if text == _HIDDEN else parse_card(text)

"""What a guest may send, and the one parser for it. docs/phones.md lists the messages."""

import json
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cardtable.language import ENGLISH, Language, Message, find_language, say
from cardtable.model.player import LONGEST_NAME

LARGEST_MESSAGE = 2048
"""In bytes."""
_LONGEST_TEXT = 200
_UNSHOWN = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class BadMessageError(ValueError):
    """Its words are the reason that the guest is given."""


@dataclass(frozen=True)
class Join:
    code: str
    name: str
    language: Language


@dataclass(frozen=True)
class Return:
    token: str
    language: Language


@dataclass(frozen=True)
class Play:
    number: int
    move: str
    game: str | None = None
    """Which game of the sitting the move was meant for, if the guest says."""


@dataclass(frozen=True)
class Speak:
    language: Language


@dataclass(frozen=True)
class Ask:
    """A message that is nothing but its type."""

    what: str


PING, RULES, REMATCH, CONCEDE = _ASKS = Ask("ping"), Ask("rules"), Ask("rematch"), Ask("concede")
Request = Join | Return | Play | Speak | Ask


def parse(data: str | bytes) -> Request:
    """Raises `BadMessageError` for anything else. Fields that it does not know are ignored."""
    fields = _fields(data)
    match _text(fields, "type"):
        case "join" if fields.get("token") is not None:
            return Return(_text(fields, "token"), _language(fields))
        case "join":
            code = "".join(_text(fields, "code").split()).upper()
            return Join(code, _name(_text(fields, "name")), _language(fields))
        case "move":
            if type(number := fields.get("number")) is not int or number < 0:
                raise BadMessageError(say("A move needs the number of the view that it answers."))
            return Play(number, _text(fields, "move"), _text(fields, "game") if "game" in fields else None)
        case "language":
            return Speak(_language(fields))
        case kind if Ask(kind) in _ASKS:
            return Ask(kind)
        case kind:
            raise BadMessageError(say("There is no message of type {kind!r}.", kind=kind))


def written(
    message: Mapping[str, object], language: Language, ready: Mapping[str, object] | None = None
) -> str:
    """A message as JSON in a guest's language, with any fields that are `ready` worded."""
    return json.dumps({**worded(message, language), **(ready or {})}, separators=(",", ":"))


def worded(message: Mapping[str, object], language: Language) -> Mapping[str, object]:
    """As a string, a message is English already."""
    return message if language is ENGLISH else {key: _put(each, language) for key, each in message.items()}


def refusal(reason: str, **more: object) -> dict[str, object]:
    return {"type": "refused", "reason": reason, **more}


def _put(value: object, language: Language) -> object:
    if isinstance(value, Message):
        return language.put(value)
    if isinstance(value, dict):
        return {key: _put(each, language) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_put(each, language) for each in value]
    return value


def _fields(data: str | bytes) -> dict[str, Any]:
    try:
        fields = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise BadMessageError(say("A message must be a JSON object, sent as text."))
    return fields


def _text(fields: Mapping[str, Any], name: str) -> str:
    value = fields.get(name)
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT:
        reason = say("{field!r} must be text of at most {limit} characters.", field=name, limit=_LONGEST_TEXT)
        raise BadMessageError(reason)
    return value


def _name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed).strip()
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in name):
        raise BadMessageError(say("Type your name, so that the table knows who you are."))
    if len(name) > LONGEST_NAME:
        raise BadMessageError(say("That name is too long: the limit is {limit}.", limit=LONGEST_NAME))
    if any(unicodedata.category(letter) in _UNSHOWN or letter in _DIRECTION_MARKS for letter in name):
        raise BadMessageError(say("That name has a character that cannot be shown."))
    return name


def _language(fields: Mapping[str, Any]) -> Language:
    """A device may ask for any language, and gets English if the game does not have it."""
    try:
        return find_language(_text(fields, "language")[:2])
    except ValueError:
        return ENGLISH

"""What a guest may send, and the one parser for it. docs/phones.md lists the messages."""

import json
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardtable.language import ENGLISH, Language, Message, find_language, say
from cardtable.model.player import LONGEST_NAME
from cardtable.model.portraits import CHOICES, COLOURS

LARGEST_MESSAGE = 2048
"""In bytes."""
_LONGEST_TEXT = 200
_WORDLESS = ("piles", "moves", "flights")
"""The largest fields hold only notation, and looking through them for words would delay every move."""
_KEY_LENGTHS = range(16, 65)
_UNSHOWN = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Reaction(NamedTuple):
    icon: str
    label: str


REACTIONS = {
    "clap": Reaction("star", say("Bravo!")),
    "laugh": Reaction("laugh", say("Ha ha!")),
    "wow": Reaction("gasp", say("Wow!")),
    "ouch": Reaction("wince", say("Ouch!")),
    "think": Reaction("ponder", say("Hmm…")),
    "hurry": Reaction("wait", say("Come on!")),
}


class BadMessageError(ValueError):
    """Its words are the reason that the guest is given."""


class Request:
    """Each states what the guest wants to be so, and never a change, so it is safe to send twice."""

    kind = ""


@dataclass(frozen=True)
class Profile(Request):
    portrait: str = ""
    colour: str = ""
    kind = "profile"


@dataclass(frozen=True)
class Join(Request):
    code: str
    name: str
    language: Language
    key: str = ""
    profile: Profile = Profile()
    kind = "join"


@dataclass(frozen=True)
class Return(Request):
    token: str
    language: Language
    kind = "join"


@dataclass(frozen=True)
class Play(Request):
    number: int
    move: str
    game: str = ""
    """Which game the move was meant for, if the guest says."""
    kind = "move"


@dataclass(frozen=True)
class Rematch(Request):
    game: str = ""
    ready: bool = True
    kind = "rematch"


@dataclass(frozen=True)
class Concede(Request):
    game: str = ""
    kind = "concede"


@dataclass(frozen=True)
class Vote(Request):
    ballot: int
    choice: str
    kind = "vote"


@dataclass(frozen=True)
class React(Request):
    reaction: str
    kind = "react"


@dataclass(frozen=True)
class Sit(Request):
    playing: bool
    kind = "sit"


@dataclass(frozen=True)
class Speak(Request):
    language: Language
    kind = "language"


@dataclass(frozen=True)
class Ask(Request):
    """A message that is nothing but its type."""

    kind: str


PING, RULES, LEAVE = _ASKS = Ask("ping"), Ask("rules"), Ask("leave")


def parse(data: str | bytes) -> Request:
    """Raises `BadMessageError` for anything else. Fields that it does not know are ignored."""
    fields = _fields(data)
    match _text(fields, "type"):
        case "join":
            return _join(fields)
        case "move":
            if type(number := fields.get("number")) is not int or number < 0:
                raise BadMessageError(say("A move needs the number of the view that it answers."))
            return Play(number, _text(fields, "move"), _optional(fields, "game"))
        case "rematch":
            return Rematch(_optional(fields, "game"), _switch({"ready": True} | fields, "ready"))
        case "concede":
            return Concede(_optional(fields, "game"))
        case "profile":
            return _profile(fields)
        case "vote":
            if type(ballot := fields.get("ballot")) is not int:
                raise BadMessageError(say("A vote needs the number of its ballot."))
            return Vote(ballot, _text(fields, "choice"))
        case "react":
            return React(_one_of(fields, "reaction", REACTIONS))
        case "sit":
            return Sit(_switch(fields, "playing"))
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
    return (
        message
        if language is ENGLISH
        else {key: each if key in _WORDLESS else _put(each, language) for key, each in message.items()}
    )


def refusal(reason: str, of: str = "", because: str = "") -> dict[str, object]:
    return {"type": "refused", "reason": reason, "of": of, **({"because": because} if because else {})}


def _put(value: object, language: Language) -> object:
    if value is None or type(value) in (str, int, bool):
        return value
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


def _join(fields: Mapping[str, Any]) -> Join | Return:
    if fields.get("token") is not None:
        return Return(_text(fields, "token"), _language(fields))
    code, key = "".join(_text(fields, "code").split()).upper(), _optional(fields, "key")
    if key and not (len(key) in _KEY_LENGTHS and key.isascii()):
        lengths = {"least": _KEY_LENGTHS[0], "most": _KEY_LENGTHS[-1]}
        raise BadMessageError(say("A key has {least} to {most} ASCII characters.", **lengths))
    return Join(code, _name(_text(fields, "name")), _language(fields), key, _profile(fields))


def _profile(fields: Mapping[str, Any]) -> Profile:
    return Profile(
        _one_of(fields, "portrait", CHOICES) if fields.get("portrait") else "",
        _one_of(fields, "colour", COLOURS) if fields.get("colour") else "",
    )


def _text(fields: Mapping[str, Any], name: str) -> str:
    value = fields.get(name)
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT:
        reason = say("{field!r} must be text of at most {limit} characters.", field=name, limit=_LONGEST_TEXT)
        raise BadMessageError(reason)
    return value


def _optional(fields: Mapping[str, Any], name: str) -> str:
    return "" if fields.get(name) is None else _text(fields, name)


def _one_of(fields: Mapping[str, Any], name: str, choices: Collection[str]) -> str:
    if (value := _text(fields, name)) not in choices:
        raise BadMessageError(
            say("{field!r} must be one of: {choices}.", field=name, choices=", ".join(choices))
        )
    return value


def _switch(fields: Mapping[str, Any], name: str) -> bool:
    if not isinstance(value := fields.get(name), bool):
        raise BadMessageError(say("{field!r} must be true or false.", field=name))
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

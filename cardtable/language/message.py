"""A sentence and its arguments, kept apart until a screen chooses the words."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from string import Formatter
from typing import NamedTuple, Self

TERM = "term"
"""The gettext context of a word that has several grammatical forms."""
OPENING = "A"
"""The form of a word that opens a sentence. A phrase hands it on to its own first word."""


class Source(NamedTuple):
    """What a catalogue files a message under."""

    text: str
    plural: str = ""
    context: str = ""


class Message(str):
    """As a string it is English, which is what the library and the logs give.

    Formatting it into another string loses its translation, so pass it as an argument instead.
    """

    source: Source
    arguments: Mapping[str, object]

    def __new__(cls, source: Source, arguments: Mapping[str, object]) -> Self:
        message = super().__new__(cls, put_together(source, arguments, in_english))
        message.source, message.arguments = source, arguments
        return message

    def __reduce__(self) -> tuple[type[Self], tuple[Source, Mapping[str, object]]]:
        return type(self), (self.source, self.arguments)


def say(text: str, /, **arguments: object) -> Message:
    """A whole sentence or label. `{rank:a}` asks for the form "a" of an argument that is a `term`."""
    return Message(Source(text), arguments)


def say_count(one: str, many: str, count: int, /, **arguments: object) -> Message:
    """A sentence whose words depend on a number, which it may show as `{count}`."""
    return Message(Source(one, many), {"count": count, **arguments})


def say_in(context: str, text: str, /, **arguments: object) -> Message:
    """For English that means two things, as "Draw" does."""
    return Message(Source(text, context=context), arguments)


def term(forms: str, /) -> Message:
    """A word and its named forms: "Ace|a=an Ace|pl=Aces". Each language names the forms that it needs."""
    return Message(Source(forms, context=TERM), {})


def joined(parts: Iterable[str], separator: str = " ") -> Message:
    """Whole sentences, or the items of a list, one after another. Empty ones are left out."""
    return Message(Source(""), {"parts": tuple(filter(None, parts)), "separator": separator})


def message_of(error: BaseException) -> str:
    """An error's words, still translatable if it was raised with a message."""
    first = error.args[0] if error.args else None
    return first if isinstance(first, Message) else str(error)


Lookup = Callable[[Source, int], str]
"""A language's template for a source and a count."""


def in_english(source: Source, count: int) -> str:
    return source.plural if source.plural and count != 1 else source.text


def put_together(source: Source, arguments: Mapping[str, object], lookup: Lookup, form: str = "") -> str:
    def worded(value: object, form: str) -> str:
        if isinstance(value, Message):
            return put_together(value.source, value.arguments, lookup, form)
        return value if isinstance(value, str) else format(value, form)

    if isinstance(parts := arguments.get("parts"), tuple) and not source.text:
        return str(arguments["separator"]).join([worded(part, form) for part in parts])
    count = arguments.get("count")
    template = lookup(source, count if isinstance(count, int) else 1)
    if source.context == TERM:
        forms = forms_of(template)
        return forms.get(form, forms[""])
    words = []
    for literal, name, wanted, conversion in fields_of(template):
        words.append(literal)
        if name:
            value = arguments[name]
            opens = form == OPENING and not any(words)
            words.append(repr(value) if conversion else worded(value, wanted or (OPENING if opens else "")))
    return "".join(words)


@lru_cache(maxsize=256)
def forms_of(template: str) -> dict[str, str]:
    plain, *others = template.split("|")
    return {"": plain} | {name: word for name, _, word in (other.partition("=") for other in others)}


@lru_cache(maxsize=1024)
def fields_of(template: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    """Each run of words, with the name, form and conversion of the field after it."""
    return tuple(Formatter().parse(template))

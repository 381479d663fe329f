"""House rules, declared once for the set-up screen, the flags, saves and the rules page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardtable.language import say

OptionValue = bool | int | str
Options = Mapping[str, OptionValue]

_SWITCH_WORDS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


class ImpossibleMixError(ValueError):
    """Its `reason` is for the set-up screen. Its words add the names that a program or a flag uses."""

    def __init__(self, reason: str, *options: str) -> None:
        super().__init__(f"{reason.removesuffix('.')} ({', '.join(options)})." if options else reason)
        self.reason = reason


@dataclass(frozen=True)
class Option:
    name: str
    default: OptionValue
    label: str
    help: str
    choices: tuple[tuple[OptionValue, str], ...] = ((False, say("Off")), (True, say("On")))
    """Each value with the words that players see for it."""
    group: str = ""
    """The heading that it stands under on the set-up screen."""
    pictured: bool = False
    """Whether the picture of the ranks sets it, so that it needs no switch."""
    needs: tuple[tuple[str, OptionValue], ...] = ()
    """The values of other options without which it does nothing."""
    picks_leader: bool = False
    """Whether any value but its default decides who leads, whatever the match's terms say."""

    def applies(self, options: Options) -> bool:
        return all(options[name] == value for name, value in self.needs)

    @property
    def values(self) -> tuple[OptionValue, ...]:
        return tuple(value for value, _ in self.choices)

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def describe(self, value: OptionValue) -> str:
        return dict(self.choices)[value]

    def checked(self, value: object) -> OptionValue:
        for allowed in self.values:
            # Types are compared too, because True == 1.
            if type(allowed) is type(value) and allowed == value:
                return allowed
        allowed_text = ", ".join(map(repr, self.values))
        raise ValueError(
            say(
                "Option {name!r} cannot be {value!r}: choose from {allowed}.",
                name=self.name,
                value=value,
                allowed=allowed_text,
            )
        )

    def parse(self, text: str) -> OptionValue:
        """Reads a value as typed on a command line."""
        words = _SWITCH_WORDS if self.is_switch else {str(value).lower(): value for value in self.values}
        return self.checked(words.get(text.strip().lower(), text))


@dataclass(frozen=True)
class Preset:
    """A named starting point on the set-up screen. Saves hold the options themselves."""

    id: str
    label: str
    changes: Options
    about: str = ""


def find_option(declared: Sequence[Option], name: str) -> Option:
    for option in declared:
        if option.name == name:
            return option
    names = ", ".join(option.name for option in declared)
    raise ValueError(say("Unknown option {name!r}: choose from {names}.", name=name, names=names))


def parse_options(declared: Sequence[Option], texts: Sequence[str]) -> Options:
    """Reads options as typed on a command line."""
    options = {}
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals:
            raise ValueError(say("Write an option as NAME=VALUE, not {text!r}.", text=text))
        option = find_option(declared, name.strip().lower())
        options[option.name] = option.parse(value)
    return options


def resolve_options(declared: Sequence[Option], given: Mapping[str, object] | None) -> Options:
    """Every declared option, with the given values checked and the rest at their defaults."""
    if not isinstance(given, Mapping | None):
        raise ValueError(say("Give options as a mapping of names to values, not {given!r}.", given=given))
    chosen = {name: find_option(declared, name).checked(value) for name, value in (given or {}).items()}
    return {option.name: chosen.get(option.name, option.default) for option in declared}

"""The player's choices, and the file that keeps them. A setting is one line, with its check and default."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Self

from cardtable.games.catalogue import find_game
from cardtable.games.game import Game
from cardtable.language import say
from cardtable.model.options import OptionValue, resolve_options
from cardtable.model.player import HUMAN, LONGEST_NAME
from cardtable.model.portraits import CHOICES
from cardtable.storage import checks
from cardtable.storage.checks import Check, checked, list_of, one_of, record_of, switch, table_of, whole
from cardtable.storage.documents import cause_of, encode, folded, read_document
from cardtable.storage.formats import SETTINGS, Document

_NAME, _LABEL = checks.text(LONGEST_NAME), checks.text(100)
_OPTIONS = table_of(folded)


def usual_name(number: int) -> str:
    return say("Player {number}", number=number)


def _plain(value: object) -> object:
    return value if value is None or isinstance(value, int) else _LABEL(value)


@dataclass(frozen=True)
class SeatChoice:
    name: str = checked(_LABEL, "")
    kind: str = checked(checks.known_kind, HUMAN)


@dataclass(frozen=True)
class Setup:
    """The set-up screen as it was last left."""

    seats: list[SeatChoice] = checked(list_of(record_of(SeatChoice)))
    options: dict[str, OptionValue] = checked(_OPTIONS, {})
    first: int | None = checked(checks.optional(whole(0, 99)), None)
    """The seat chosen to lead."""
    sitting: dict[str, Any] = checked(table_of(_plain), {})
    """The choices for a match of several rounds."""


@dataclass(frozen=True)
class Mix:
    """House rules saved under a name."""

    name: str = checked(_LABEL)
    options: dict[str, OptionValue] = checked(_OPTIONS, {})


@dataclass(frozen=True)
class Likeness:
    name: str = checked(_LABEL)
    portrait: str = checked(one_of(*CHOICES))


def _setup(game: Game, value: object) -> Setup:
    setup: Setup = record_of(Setup)(value)
    resolve_options(game.options, setup.options)
    if len(setup.seats) not in game.seats:
        game.rules(len(setup.seats))  # Refuses in the game's own words.
    checks.require(setup.first is None or setup.first < len(setup.seats))
    return setup


def _mixes(game: Game, value: object) -> list[Mix]:
    mixes: list[Mix] = list_of(record_of(Mix))(value)
    for mix in mixes:
        resolve_options(game.options, mix.options)
    return mixes


def _for_each_game(check: Callable[[Game, object], object]) -> Check:
    def check_all(values: Any) -> dict[str, object]:
        checks.require(isinstance(values, dict))
        return {find_game(key).id: check(find_game(key), value) for key, value in values.items()}

    return check_all


@dataclass(frozen=True)
class Settings:
    names: list[str] = checked(list_of(_NAME), [])
    """The first person at a table, the second and so on. A blank or absent one has its usual name."""
    computer_names: list[str] = checked(list_of(_NAME), [])
    portraits: list[Likeness] = checked(list_of(record_of(Likeness)), [])
    language: str = checked(checks.word, "")
    """Empty to follow the system."""
    auto_sort: bool = checked(switch, True)
    sort_by: str = checked(one_of("rank", "suit"), "rank")
    sort_descending: bool = checked(switch, False)
    animation_speed: str = checked(one_of("slow", "normal", "fast"), "normal")
    macao_call: str = checked(one_of("button", "automatic", "strict"), "button")
    muted: bool = checked(switch, False)
    music_volume: float = checked(checks.share, 0.6)
    effects_volume: float = checked(checks.share, 0.8)
    window_size: tuple[int, int] = checked(checks.pair_of(whole(1, 16384)), (1280, 800))
    maximised: bool = checked(switch, False)
    full_screen: bool = checked(switch, False)
    four_colour: bool = checked(switch, False)
    card_back: str = checked(one_of("crimson", "midnight", "emerald", "onyx"), "crimson")
    large_text: bool = checked(switch, False)
    reduced_motion: bool = checked(switch, False)
    card_memory: bool = checked(switch, False)
    reactions: bool = checked(switch, True)
    sounds_offer_dismissed: bool = checked(switch, False)
    firewall_explained: bool = checked(switch, False)
    setups: dict[str, Setup] = checked(_for_each_game(_setup), {})
    mixes: dict[str, list[Mix]] = checked(_for_each_game(_mixes), {})

    def person_name(self, index: int) -> str:
        """The name of a table's first person, its second and so on, counted from 0."""
        typed = self.names[index].strip() if index < len(self.names) else ""
        return typed or usual_name(index + 1)

    def changed(self, changes: Document) -> Self:
        """Raises `ValueError`, naming the cause, if a change is not allowed."""
        return replace(self, **checks.checked_fields(Settings, changes))

    def encoded(self) -> bytes:
        return encode(SETTINGS, asdict(self))


def read_settings(path: Path) -> tuple[Settings, list[str]]:
    """Every sound setting in the file, and a sentence for each that is not."""
    kept: Document = {}
    faults = []
    for name, part in _parts(read_document(path, SETTINGS)):
        try:
            value = checks.checked_fields(Settings, {name: part})[name]
        except ValueError as error:
            faults.append(cause_of(error))
        else:
            kept[name] = kept[name] | value if name in kept else value
    return Settings(**kept), faults


def _parts(document: Document) -> Iterator[tuple[str, object]]:
    """What is kept for each game stands or falls alone, like any other setting."""
    for name, value in document.items():
        if isinstance(value, dict) and value:
            yield from ((name, {key: item}) for key, item in value.items())
        else:
            yield name, value

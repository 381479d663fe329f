"""The player's choices. A setting is one line, whose type says what it may be."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Any, Literal, Self

from cardtable.games.catalogue import find_game
from cardtable.games.game import Game
from cardtable.language import say
from cardtable.model.club import BACKS, FELTS
from cardtable.model.names import usual_name
from cardtable.model.options import resolve_options
from cardtable.model.player import HUMAN, LONGEST_NAME
from cardtable.model.portraits import CHOICES
from cardtable.storage.fields import Count, Document, Reader, Word, only, read_fields, refuse, under, written
from cardtable.storage.names import GameId, Kind, Name, OptionValues
from cardtable.storage.records import Record


def _short(name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise ValueError(
            say("{name!r} is too long: the limit is {longest} characters.", name=name, longest=LONGEST_NAME)
        )
    return name


Volume = Annotated[float, only(lambda share: 0 <= share <= 1)]
Pixels = Annotated[int, only(lambda length: 1 <= length <= 16384)]


@dataclass(frozen=True)
class SeatChoice:
    name: Name = ""
    kind: Kind = HUMAN


@dataclass(frozen=True)
class Setup:
    """The set-up screen as it was last left."""

    seats: list[SeatChoice]
    options: OptionValues = field(default_factory=dict)
    first: Count | None = None
    """The seat chosen to lead."""
    sitting: dict[Word, bool | int | Name | None] = field(default_factory=dict)
    """The choices for a match of several rounds."""
    follows: str = ""
    """The id of the saved round whose next round these choices are for."""


@dataclass(frozen=True)
class Mix:
    """House rules saved under a name."""

    name: Name
    options: OptionValues = field(default_factory=dict)


@dataclass(frozen=True)
class Likeness:
    name: Name
    portrait: Annotated[Word, only(lambda portrait: portrait in CHOICES)]


def _check_setup(game: Game, setup: Setup) -> None:
    resolve_options(game.options, setup.options)
    if len(setup.seats) not in game.seats:
        game.rules(len(setup.seats))  # Refuses in the game's own words.
    if setup.first is not None and setup.first >= len(setup.seats):
        under("first", refuse, setup.first)


def _check_mixes(game: Game, mixes: list[Mix]) -> None:
    for index, mix in enumerate(mixes):
        under(index, partial(resolve_options, game.options), mix.options)


def _for_each_game(check: Callable[[Game, Any], None]) -> Reader:
    def check_all(values: Document) -> Document:
        for game, value in values.items():
            under(game, partial(check, find_game(game)), value)
        return values

    return check_all


@dataclass(frozen=True)
class Settings:
    names: list[Annotated[Name, _short]] = field(default_factory=list)
    """The first person at a table, the second and so on. A blank or absent one has its usual name."""
    portraits: list[Likeness] = field(default_factory=list)
    language: Word = ""
    """Empty to follow the system."""
    auto_sort: bool = True
    sort_by: Literal["rank", "suit"] = "rank"
    sort_descending: bool = False
    animation_speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    forced_moves: bool = False
    """Whether somebody who plays alone has their only move made for them."""
    macao_call: Literal["button", "automatic", "strict"] = "button"
    muted: bool = False
    music_volume: Volume = 0.6
    effects_volume: Volume = 0.8
    window_size: tuple[Pixels, Pixels] = (1280, 800)
    maximised: bool = False
    full_screen: bool = False
    four_colour: bool = False
    card_back: Annotated[Word, only(lambda back: back in BACKS)] = "crimson"
    felt: Annotated[Word, only(lambda felt: not felt or felt in FELTS)] = ""
    """Empty for each game's own."""
    large_text: bool = False
    reduced_motion: bool = False
    card_memory: bool = False
    reactions: bool = True
    sounds_offer_dismissed: bool = False
    """Whether the lobby has made its one offer of the original sounds."""
    firewall_explained: bool = False
    setups: Annotated[dict[GameId, Setup], _for_each_game(_check_setup)] = field(default_factory=dict)
    mixes: Annotated[dict[GameId, list[Mix]], _for_each_game(_check_mixes)] = field(default_factory=dict)

    def person_name(self, index: int) -> str:
        """The name of a table's first person, its second and so on, counted from 0."""
        typed = self.names[index].strip() if index < len(self.names) else ""
        return typed or usual_name(index + 1)

    def changed(self, changes: Document) -> Self:
        """Raises `ValueError`, naming the cause, if a change is not allowed."""
        return replace(self, **read_fields(Settings, written(changes)))


def _usual_names_become_blank(settings: Document) -> None:
    if isinstance(names := settings.get("names"), list):
        settings["names"] = ["" if name == f"Player {seat}" else name for seat, name in enumerate(names, 1)]


def _computers_are_regulars(settings: Document) -> None:
    settings.pop("computer_names", None)


SETTINGS = Record(
    "settings",
    Settings,
    file="settings.json",
    steps={1: _usual_names_become_blank, 2: _computers_are_regulars},
    entry_depth=3,
)

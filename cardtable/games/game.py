"""What the rest of the program needs to know about a game. Its code may be `Late`, to spare the lobby."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from cardtable.language import say
from cardtable.model.card import Card, rank_of
from cardtable.model.late import Late
from cardtable.model.options import Option, Options, Preset, find_option, resolve_options
from cardtable.model.result import Scoring

if TYPE_CHECKING:
    from cardtable.ai.tactics import AnyTactics
    from cardtable.ai.traits import AnyTraits
    from cardtable.games.guide import Lesson, Section
    from cardtable.games.offers import AnyOffers
    from cardtable.games.powers import RankPowers
    from cardtable.games.tabletop import AnyTabletop
    from cardtable.games.wording import Wording
    from cardtable.model.rules import Rules
    from cardtable.model.view import View

_WORDING = Late("cardtable.games.wording", "Wording")
_PLAIN_TACTICS = Late("cardtable.games.plain_bots", "PlainTactics")
_PLAIN_TRAITS = Late("cardtable.games.plain_bots", "PlainTraits")
_OFFERS = Late("cardtable.games.offers", "Offers")
_TABLETOP = Late("cardtable.games.tabletop", "Tabletop")


@dataclass(frozen=True)
class Game:
    id: str
    """Permanent: saves and statistics are filed under it."""
    title: str
    pitch: str
    emblem: str
    """The cards fanned on its lobby tile."""
    seats: range
    make_rules: Callable[[str, int, Options], Rules[Any]]
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = (Preset("classic", say("Classic"), {}, say("The usual rules.")),)
    make_wording: Callable[[Any], Wording[Any, Any]] = _WORDING
    make_tactics: Callable[[Any], AnyTactics] = _PLAIN_TACTICS
    make_traits: Callable[[Any, View], AnyTraits] = _PLAIN_TRAITS
    rules_page: Callable[[Any], Sequence[Section]] = lambda rules: ()
    """Takes the rule object, so that the page describes the house rules in force."""
    lessons: tuple[Lesson, ...] = ()
    make_offers: Callable[[Any, Any], AnyOffers] = _OFFERS
    make_tabletop: Callable[[Any], AnyTabletop] = _TABLETOP
    felt: tuple[int, int, int] = (112, 66, 30)
    backs: Mapping[str, str] = field(default_factory=dict)
    """For a card back that would be lost on the felt, the one to use instead."""
    tallies: Mapping[str, str] = field(default_factory=dict)
    """Events that the statistics count, by `Effect.kind` or `Moved.why`, each with its heading."""
    rank_powers: Callable[[Options], RankPowers] | None = None
    """Takes options rather than rules, so that an impossible mix can be pictured too."""
    also_called: str = ""
    master_note: str = ""
    """What to say of the master, where it is no more than the expert."""
    level_option: str | None = None
    """The option whose values are levels to beat, if any."""
    stories: Mapping[int, tuple[str, str]] = field(default_factory=dict)
    """The name and the line of story of each level."""
    characters: Mapping[int, str] = field(default_factory=dict)
    """The portrait of whoever each level is played against."""
    decisive_preset: Preset | None = None
    """The preset to offer after a drawn game, if one rules draws out."""
    scoring: Scoring = Scoring.PLACES
    lead_matters: bool = False
    """Whether the lead is so uneven that players choose it, and may play a pair of games to swap it."""

    @property
    def folder(self) -> str:
        """The package that holds its rules and effects."""
        return self.make_rules.__module__.rpartition(".")[0]

    def power_icons(self, rules: Rules[Any]) -> dict[Card, str]:
        """The token that each card with a power wears."""
        powers = self.rank_powers(rules.options) if self.rank_powers else {}
        return {
            card: switch.power.icon
            for card in rules.deck
            for switch in reversed(powers.get(rank_of(card), ()))
            if switch.on and (not switch.cards or card in switch.cards)
        }

    def next_level(self, options: Options) -> Options | None:
        """The options one step up the game's levels, if it has any and there is a step left."""
        if self.level_option is None:
            return None
        levels = find_option(self.options, self.level_option).values
        above = levels[levels.index(options[self.level_option]) + 1 :]
        return {self.level_option: above[0]} if above else None

    def offers(self, rules: Rules[Any]) -> AnyOffers:
        return self.make_offers(rules, self.make_wording(rules))

    def rules_for(self, seats: int, options: Options) -> Rules[Any]:
        """With one option changed if so many seats leave no choice in it, such as a second deck."""
        changes = ({option.name: value} for option in self.options for value in option.values)
        for change in ({}, *changes):
            with suppress(ValueError):
                return self.rules(seats, {**options, **change})
        return self.rules(seats, options)

    def rules(self, seats: int, options: Mapping[str, object] | None = None) -> Rules[Any]:
        """Raises `ValueError`, naming the cause, for a seat count or option that the game does not have."""
        if type(seats) is not int or seats not in self.seats:
            words = {"game": self.title, "fewest": self.seats[0], "most": self.seats[-1], "seats": seats}
            raise ValueError(
                say("{game} is played with {fewest} to {most} seats, not {seats!r}.", **words)
                if len(self.seats) > 1
                else say("{game} is played with {most} seats, not {seats!r}.", **words)
            )
        return self.make_rules(self.id, seats, resolve_options(self.options, options))

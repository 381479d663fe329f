"""A match of several rounds: its terms, who has played in it, and how each round ended."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from cardtable.language import say
from cardtable.model.help import Help
from cardtable.model.player import Player
from cardtable.model.result import Outcome

LONGEST_TARGET = 99
LONGEST_TITLE = 16


class Length(StrEnum):
    ENDLESS = "endless"
    ROUNDS = "rounds"
    FIRST_TO = "first_to"


class Lead(StrEnum):
    """Who leads the next round."""

    ROTATES = "rotates"
    LOSER = "loser"
    WINNER = "winner"


@dataclass(frozen=True)
class Terms:
    length: Length = Length.ENDLESS
    target: int = 3
    """The number of rounds, or the score that ends the match."""
    lead: Lead = Lead.ROTATES
    title: str = ""
    """What the group calls the loser. Empty for the game's own word."""
    hints: bool = True
    take_backs: bool = True
    browsing: bool = True
    """Whether anybody may look through the pile."""
    timer: int = 0
    """The seconds that a person has for a move before a computer makes it. 0 for as long as they like."""

    def __post_init__(self) -> None:
        if not 1 <= self.target <= LONGEST_TARGET:
            raise ValueError(say("A match goes to a number from 1 to {most}.", most=LONGEST_TARGET))
        if len(self.title) > LONGEST_TITLE:
            raise ValueError(say("The loser’s title is too long: the limit is {most}.", most=LONGEST_TITLE))

    def allow(self, help_: Help) -> bool:
        switches = {Help.HINT: self.hints, Help.BROWSE: self.browsing, Help.PLAY_ON: True}
        return switches.get(help_, self.take_backs)


PAIR = Terms(Length.ROUNDS, 2, Lead.ROTATES)
"""Two games with the lead swapped."""


@dataclass(frozen=True)
class Finish:
    entrant: int
    place: int
    outcome: Outcome


@dataclass(frozen=True)
class RoundResult:
    leader: int | None
    """The entrant who led, if that is known."""
    finishes: tuple[Finish, ...]

    @property
    def winner(self) -> int | None:
        return self._alone_in(1)

    @property
    def loser(self) -> int | None:
        return self._alone_in(max(finish.place for finish in self.finishes))

    def _alone_in(self, place: int) -> int | None:
        entrants = [finish.entrant for finish in self.finishes if finish.place == place]
        return entrants[0] if len(entrants) == 1 else None


@dataclass(frozen=True)
class Scoresheet:
    """Results belong to entrants, not to seats, so the score outlasts a change of names or places."""

    terms: Terms = Terms()
    entrants: tuple[Player, ...] = ()
    """Everybody who has sat down so far, under their latest names."""
    seats: tuple[int, ...] = ()
    """The entrant in each seat."""
    rounds: tuple[RoundResult, ...] = ()
    assisted: bool = False
    """Whether any of the rounds was."""

    def __post_init__(self) -> None:
        named = [*self.seats, *(finish.entrant for each in self.rounds for finish in each.finishes)]
        known = all(0 <= entrant < len(self.entrants) for entrant in named)
        distinct = len(set(self.seats)) == len(self.seats)
        if not (known and distinct and all(each.finishes for each in self.rounds)):
            raise ValueError(say("The score of the match does not fit its players."))

    def seated(self, players: Sequence[Player]) -> "Scoresheet":
        """This scoresheet with `players` at the table. A seat that is only renamed keeps its score."""
        likenesses: list[Callable[[int, Player, int, Player], bool]] = [
            lambda _seat, new, _entrant, old: new.person == old.person != "",
            lambda _seat, new, _entrant, old: new.name.casefold() == old.name.casefold(),
            lambda seat, new, entrant, old: (
                self.seats[seat : seat + 1] == (entrant,) and not (new.person and old.person)
            ),
        ]
        found: dict[int, int] = {}
        for alike in likenesses:
            for seat, new in enumerate(players):
                for entrant, old in enumerate(self.entrants):
                    free = seat not in found and entrant not in found.values()
                    if free and new.is_human == old.is_human and alike(seat, new, entrant, old):
                        found[seat] = entrant
        entrants = dict(enumerate(self.entrants))
        for seat, player in enumerate(players):
            entrants[found.setdefault(seat, len(entrants))] = replace(player, seed=0)
        seats = tuple(found[seat] for seat in range(len(players)))
        return replace(self, entrants=tuple(entrants.values()), seats=seats)

    def after(self, first: int | None, places: Sequence[int], outcomes: Sequence[Outcome]) -> "Scoresheet":
        """This scoresheet with one more round, given by seat."""
        finishes = tuple(Finish(*each) for each in zip(self.seats, places, outcomes, strict=True))
        leader = None if first is None else self.seats[first]
        return replace(self, rounds=(*self.rounds, RoundResult(leader, finishes)))

    def seat_of(self, entrant: int | None) -> int | None:
        return self.seats.index(entrant) if entrant in self.seats else None

    @property
    def next_leader(self) -> int | None:
        """The seat to lead, or None to let the game choose. With no one winner or loser, the lead rotates."""
        if not self.rounds:
            return None
        last = self.rounds[-1]
        chosen = self.seat_of({Lead.LOSER: last.loser, Lead.WINNER: last.winner}.get(self.terms.lead))
        if chosen is not None:
            return chosen
        previous = self.seat_of(last.leader)
        return None if previous is None else (previous + 1) % len(self.seats)

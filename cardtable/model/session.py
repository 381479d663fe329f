"""A match as it is played at the table: who sits where, how they hold their cards, who gave up."""

from dataclasses import dataclass, field, replace
from secrets import randbelow, token_hex
from typing import Any

from cardtable.model.card import Card
from cardtable.model.match import Match
from cardtable.model.player import Player
from cardtable.model.result import Outcome, Result, places_by
from cardtable.model.rules import Rules

DEALS = 1_000_000_000
"""Deals drawn by chance are numbered below this."""
LONGEST_DEAL = 30
"""The digits of a deal number that is typed in."""


def fresh_seed() -> int:
    return randbelow(DEALS)


@dataclass
class Session:
    match: Match
    players: tuple[Player, ...]
    id: str = field(default_factory=lambda: token_hex(8))
    """Stays the same through undo and resume, so that a game is counted once."""
    hand_orders: dict[int, list[Card]] = field(default_factory=dict)
    hand_arranged: set[int] = field(default_factory=set)
    """Seats that dragged their hand into an order, which suspends auto-sort."""
    assisted: bool = False
    conceded: list[int] = field(default_factory=list)
    earlier_wins: tuple[int, ...] = ()
    """Each seat's wins in the earlier games of this sitting; empty in its first game."""

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def humans(self) -> list[int]:
        """The seats that people still play."""
        return [
            seat for seat, player in enumerate(self.players) if player.is_human and seat not in self.conceded
        ]

    @property
    def result(self) -> Result | None:
        """The match's result, with those who conceded moved to the end."""
        if not self.conceded:
            return self.match.result
        if self.humans and self.match.result is None:
            return None
        state = self.match.rules.masked(self.match.public_view())
        seats = self.match.seats
        standings = [state.places[seat] or seats + state.cards_left(seat) for seat in range(seats)]
        for seat in reversed(self.conceded):
            standings[seat] = max(standings) + 1
        return Result(tuple(places_by(standings)))

    def outcome(self, seat: int) -> Outcome | None:
        result = self.result
        if result is None:
            return None
        return Outcome.LOST if seat in self.conceded else self.match.rules.outcome(result, seat)

    @property
    def wins(self) -> tuple[int, ...]:
        """The sitting's running score, this game included."""
        earlier = self.earlier_wins or (0,) * self.match.seats
        return tuple(wins + (self.outcome(seat) is Outcome.WON) for seat, wins in enumerate(earlier))

    def undo_point(self) -> int | None:
        """How many moves remain after an undo, or None when there is none to make."""
        if sum(player.is_human for player in self.players) != 1 or self.result:
            return None
        turns, humans = self.match.turns, self.humans
        return next((number for number in reversed(range(len(turns))) if turns[number].seat in humans), None)

    def rematch(self, rules: Rules[Any] | None = None) -> "Session":
        """The next game of the sitting: a new deal, and the lead moves on by one."""
        first = (self.match.first + 1) % self.match.seats
        players = tuple(replace(player, seed=fresh_seed()) for player in self.players)
        return Session(
            Match.dealt(rules or self.match.rules, fresh_seed(), first), players, earlier_wins=self.wins
        )

    def restarted(self) -> "Session":
        """The same deal from its beginning, in place of this game."""
        return Session(
            self.match.rewound(0), self.players, assisted=self.assisted, earlier_wins=self.earlier_wins
        )

    def retried(self, moves: int) -> "Session":
        """A new game that takes this one up after `moves` moves, with cards that the players have seen."""
        assisted = self.assisted or bool(self.match.turns)
        return Session(self.match.rewound(moves), self.players, assisted=assisted, earlier_wins=self.wins)

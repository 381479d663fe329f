"""One game as it is played at the table: who sits where, how they hold their cards, who gave up."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from secrets import randbelow, randbits, token_hex
from typing import Any, Self

from cardtable.model.card import Card
from cardtable.model.help import Help
from cardtable.model.match import Match
from cardtable.model.player import HUMAN, Player
from cardtable.model.result import Outcome, Result, places_by
from cardtable.model.rules import Rules
from cardtable.model.scoresheet import Scoresheet, Terms

DEALS = 1_000_000_000
"""Deals drawn by chance are numbered below this."""
SECRET_DEAL_BITS = 128
"""A guest could find a smaller deal by trying each against their own cards."""
LONGEST_DEAL = len(str(2**SECRET_DEAL_BITS))
"""The digits of a deal number that is typed in."""


def fresh_seed() -> int:
    return randbelow(DEALS)


def fresh_deal(*, secret: bool) -> int:
    return randbits(SECRET_DEAL_BITS) if secret else fresh_seed()


@dataclass
class Round:
    match: Match
    players: tuple[Player, ...]
    id: str = field(default_factory=lambda: token_hex(8))
    """Stays the same through undo and resume, so that a game is counted once."""
    hand_orders: dict[int, list[Card]] = field(default_factory=dict)
    hand_arranged: set[int] = field(default_factory=set)
    """Seats that dragged their hand into an order, which suspends auto-sort."""
    assisted: bool = False
    """Only `accept` sets it."""
    take_back: bool = False
    """Whether the last move can still be taken back in company."""
    pass_due: int = 0
    """After how many moves a seat still has to pass for show, or 0. Skipping that would tell on a card."""
    hands_seen: bool = False
    """Whether its replay has been opened, after which a draw cannot be played on."""
    conceded: list[int] = field(default_factory=list)
    pressed: dict[int, int] = field(default_factory=dict)
    """By the number of a move that anybody may make for the seat to act, the other seat that did."""
    early: dict[int, str] = field(default_factory=dict)
    """By seat, a move chosen ahead of its turn, to be made when that comes."""
    scoresheet: Scoresheet = field(default_factory=Scoresheet)
    """The rounds before this one."""
    secret_deal: bool = False
    """Whether the deal number is kept from everybody until the game is over."""

    def __post_init__(self) -> None:
        if len(self.scoresheet.seats) != len(self.players):
            self.scoresheet = self.scoresheet.seated(self.players)

    @classmethod
    def dealt(
        cls,
        rules: Rules[Any],
        players: Sequence[Player],
        scoresheet: Scoresheet | None = None,
        deal: int | None = None,
        first: int | None = None,
        *,
        secret: bool = False,
    ) -> "Round":
        """The next round of a match, or the first of an endless one. The deal is by chance unless given."""
        scoresheet = (scoresheet or Scoresheet()).seated(players)
        secret = deal is None and (secret or any(player.on_phone for player in players))
        if deal is None:
            deal = fresh_deal(secret=secret)
        match = Match.dealt(rules, deal, scoresheet.next_leader if first is None else first)
        return cls(match, tuple(players), scoresheet=scoresheet, secret_deal=secret)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def humans(self) -> list[int]:
        """The seats that people still play, at the screen or on phones."""
        return [
            seat for seat, player in enumerate(self.players) if player.is_human and seat not in self.conceded
        ]

    @property
    def has_phones(self) -> bool:
        return any(player.on_phone for player in self.players)

    @property
    def result(self) -> Result | None:
        """The match's result, with those who conceded moved to the end. The last one left wins at once."""
        if not self.conceded:
            return self.match.result
        state = self.match.rules.masked(self.match.public_view())
        seats = self.match.seats
        still_in = [seat for seat in range(seats) if not state.places[seat] and seat not in self.conceded]
        if self.humans and len(still_in) > 1 and self.match.result is None:
            return None
        standings = [state.places[seat] or seats + state.cards_left(seat) for seat in range(seats)]
        for seat in reversed(self.conceded):
            standings[seat] = max(standings) + 1
        return Result(tuple(places_by(standings)))

    def outcome(self, seat: int) -> Outcome | None:
        result = self.result
        return None if result is None else self._outcome(result, seat)

    def _outcome(self, result: Result, seat: int) -> Outcome:
        return Outcome.LOST if seat in self.conceded else self.match.rules.outcome(result, seat)

    @property
    def scoresheet_so_far(self) -> Scoresheet:
        """The scoresheet with this game in it, once that is over."""
        result = self.result
        if result is None:
            return self.scoresheet
        outcomes = [self._outcome(result, seat) for seat in range(self.match.seats)]
        scoresheet = self.scoresheet.after(self.match.first, result.places, outcomes)
        return replace(scoresheet, assisted=scoresheet.assisted or self.assisted)

    def accept(self, help_: Help) -> Self:
        self.assisted |= help_.assists
        return self

    def seat(self, seat: int, player: Player) -> None:
        """Puts somebody in a seat during a game, as when a guest gives their name."""
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])
        entrants = list(self.scoresheet.entrants)
        entrants[self.scoresheet.seats[seat]] = replace(player, seed=0)
        self.scoresheet = replace(self.scoresheet, entrants=tuple(entrants))

    @property
    def last_move_by_a_person(self) -> int | None:
        turns, humans = self.match.turns, self.humans
        return next((number for number in reversed(range(len(turns))) if turns[number].seat in humans), None)

    def next_round(
        self,
        rules: Rules[Any],
        players: Sequence[Player],
        terms: Terms,
        deal: int | None = None,
        first: int | None = None,
    ) -> "Round":
        """The match goes on with its score. This game counts only if it is over."""
        return Round.dealt(rules, players, replace(self.scoresheet_so_far, terms=terms), deal, first)

    def rematch(self, rules: Rules[Any] | None = None, *, afresh: bool = False) -> "Round":
        """The same players' next round or, `afresh`, the first of a new match on the same terms."""
        players = [replace(player, seed=fresh_seed()) for player in self.players]
        scoresheet = Scoresheet(self.scoresheet.terms) if afresh else self.scoresheet_so_far
        first = None if scoresheet.rounds else (self.match.first + 1) % self.match.seats
        return Round.dealt(rules or self.match.rules, players, scoresheet, first=first)

    def redealt(self) -> "Round":
        """Other cards in place of this game, with the same leader and score."""
        players = [replace(player, seed=fresh_seed()) for player in self.players]
        return Round.dealt(self.match.rules, players, self.scoresheet, first=self.match.first)

    def restarted(self) -> "Round":
        """The same deal from its beginning, in place of this game. Its cards have been seen."""
        return self._again(self.match.rewound(0)).accept(Help.RESTART)

    def retried(self, moves: int) -> "Round":
        """This game taken up again after `moves` moves, with everybody at this screen."""
        players = tuple(replace(each, kind=HUMAN) if each.on_phone else each for each in self.players)
        return Round(self.match.rewound(moves), players).accept(Help.RESTART)

    def played_on(self, rules: Rules[Any]) -> "Round":
        """This drawn game under rules that rule draws out, from the move that ended it on."""
        match = Match(rules, self.match.deal, self.match.opening)
        for move in self.match.moves:
            match.play(move)
        orders, arranged = dict(self.hand_orders), set(self.hand_arranged)
        return replace(
            self._again(match), hand_orders=orders, hand_arranged=arranged, conceded=self.conceded[:]
        )

    def _again(self, match: Match) -> "Round":
        return replace(
            self,
            match=match,
            id=token_hex(8),
            hand_orders={},
            hand_arranged=set(),
            conceded=[],
            pressed={},
            early={},
            take_back=False,
            pass_due=0,
        )

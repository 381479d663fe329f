"""Statistics, worked out from the results of finished games rather than kept as counters."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cardtable.model.options import OptionValue
from cardtable.model.player import KINDS
from cardtable.model.result import Outcome
from cardtable.storage.people import People
from cardtable.storage.results import GameResult, SeatResult

RECENT_GAMES = 20


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    played: int
    won: int
    """Of the games that the statistics count."""


@dataclass(frozen=True)
class Summary:
    played: int
    won: int
    lost: int
    drawn: int
    current_streak: int
    best_streak: int
    """Streaks are wins in a row."""
    total_moves: int
    """The moves of every seat."""
    player_wins: int
    """Games in which some person won."""
    computer_wins: int
    """Games in which a computer won and no person did."""
    assisted: int
    tallies: dict[str, int]
    levels_beaten: frozenset[OptionValue]
    recent: list[Outcome]
    """Oldest first."""

    @property
    def win_rate(self) -> float:
        """From 0 to 1."""
        return self._per_game(self.won)

    @property
    def average_moves(self) -> float:
        return self._per_game(self.total_moves)

    def _per_game(self, total: int) -> float:
        return total / self.played if self.played else 0.0


class _Seat(NamedTuple):
    """One person's part in one game."""

    result: GameResult
    own: SeatResult
    opponent: str


class Statistics:
    """Every figure is one person's. People at one table are never added up: one of them always wins."""

    def __init__(self, results: Iterable[GameResult], people: People) -> None:
        self._people = people
        self._seats: defaultdict[str, list[_Seat]] = defaultdict(list)
        for result in results:
            for seat in result.players:
                if seat.is_human:
                    seats = self._seats[people.identity(seat.person)]
                    if result.counted:
                        seats.append(_Seat(result, seat, result.opponent))
        everyone = (
            Person(who, people.name(who), len(seats), sum(each.own.outcome is Outcome.WON for each in seats))
            for who, seats in self._seats.items()
        )
        self.everyone = sorted(everyone, key=lambda person: (-person.played, person.name))
        """Those who have finished a game, the keenest first."""
        self.players = [person.name for person in self.everyone if person.played]

    def summary(
        self, game: str | None = None, player: str | None = None, opponent: str | None = None
    ) -> Summary:
        """With no `player`, the keenest person's."""
        who = self._people.called(player or next(iter(self.players), ""))
        seats = [
            each
            for each in self._seats.get(who, ())
            if game in (None, each.result.game) and opponent in (None, each.opponent)
        ]
        outcomes, results = [each.own.outcome for each in seats], [each.result for each in seats]
        streaks = [
            len(run) for run in "".join("w" if each is Outcome.WON else " " for each in outcomes).split(" ")
        ]
        winners, tallies = Counter(result.people_won for result in results), Counter[str]()
        for each in seats:
            for kind, count in each.own.tallies.items():
                tallies[kind] += count
        levels = {
            result.level_beaten for result, own, _ in seats if result.level and own is result.players[0]
        }
        return Summary(
            played=len(seats),
            won=outcomes.count(Outcome.WON),
            lost=outcomes.count(Outcome.LOST),
            drawn=outcomes.count(Outcome.DRAWN),
            current_streak=streaks[-1],
            best_streak=max(streaks),
            total_moves=sum(result.moves for result in results),
            player_wins=winners[True],
            computer_wins=winners[False],
            assisted=sum(result.assisted for result in results),
            tallies=tallies,
            levels_beaten=frozenset(level for level in levels if level is not None),
            recent=outcomes[-RECENT_GAMES:],
        )

    def opponents(self, player: str) -> list[str]:
        """The kinds that they have met."""
        met = {each.opponent for each in self._seats.get(self._people.called(player), ())}
        return [kind for kind in KINDS if kind in met]

    def results(self, player: str, game: str | None = None) -> list[GameResult]:
        """Those that count, oldest first."""
        seats = self._seats.get(self._people.called(player), ())
        return [each.result for each in seats if game in (None, each.result.game)]

    def levels_beaten(self, game: str) -> frozenset[OptionValue]:
        """By anybody."""
        return frozenset().union(*(self.summary(game, player).levels_beaten for player in self.players))

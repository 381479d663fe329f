"""Statistics, worked out from the results of finished games rather than kept as counters."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from sqlite3 import Connection
from typing import NamedTuple

from cardtable.model.options import OptionValue
from cardtable.model.player import HUMAN
from cardtable.model.result import Outcome
from cardtable.storage.database import Database
from cardtable.storage.people import record_name

RECENT_GAMES = 20

_THEIRS = "person IS NOT NULL AND (:name IS NULL OR person = (SELECT id FROM people WHERE name = :name))"
_GAMES = f"""
    SELECT games.game, opponent, moves, assisted,
        max(CASE WHEN {_THEIRS} THEN (outcome = 'won') + (outcome != 'lost') END) AS best,
        max(CASE WHEN outcome = 'won' THEN person IS NOT NULL END),
        max(CASE WHEN seat = 0 AND outcome = 'won' AND {_THEIRS} AND opponent != '{HUMAN}' THEN level END)
    FROM games JOIN seats ON seats.game = number WHERE counted
    GROUP BY finished_at, number HAVING best IS NOT NULL ORDER BY finished_at, number"""
_TALLIES = f"""
    SELECT games.game, opponent, tallies.kind, sum(count)
    FROM games CROSS JOIN seats ON seats.game = number
    CROSS JOIN tallies ON (tallies.game, tallies.seat) = (number, seats.seat)
    WHERE counted AND {_THEIRS} GROUP BY 1, 2, 3"""
_PLAYERS = """
    SELECT people.name FROM people JOIN seats ON person = people.id JOIN games ON number = seats.game
    WHERE counted GROUP BY people.id ORDER BY count(*) DESC, people.name"""
_WORST_FIRST = (Outcome.LOST, Outcome.DRAWN, Outcome.WON)
_LOST, _DRAWN, _WON = range(3)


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


class _Played(NamedTuple):
    """A game, from the side of one person or of all the people at its table."""

    game: str
    opponent: str
    moves: int
    assisted: int
    outcome: int
    """An index of `_WORST_FIRST`."""
    people_won: int | None
    """1 if a person won, 0 if only computers did, and None in a draw."""
    level_beaten: OptionValue | None
    """A level sets its task for the first seat, so a win from another does not beat it."""


class Statistics:
    """Reads each person's games once, when they are first asked for."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._read: dict[str | None, tuple[list[_Played], list[tuple[str, str, str, int]]]] = {}

    @cached_property
    def players(self) -> list[str]:
        """The names of the people who have a game that counts, the keenest first."""
        return self._database.read(
            lambda connection: [record_name(name) for (name,) in connection.execute(_PLAYERS)]
        )

    def summary(
        self, game: str | None = None, player: str | None = None, opponent: str | None = None
    ) -> Summary:
        """With no `player`, the people at a table are one side, with the best outcome among them."""
        if player not in self._read:
            self._read[player] = self._database.read(partial(_read_side, name=player))
        games, counts = self._read[player]
        if game:
            games = [each for each in games if each.game == game]
        if opponent:
            games = [each for each in games if each.opponent == opponent]
        tallies: Counter[str] = Counter()
        for title, against, kind, count in counts:
            if game in (None, title) and opponent in (None, against):
                tallies[kind] += count
        _, _, moves, assisted, outcomes, people_won, levels = zip(*games, strict=True) if games else [()] * 7
        streaks = [len(list(run)) for outcome, run in groupby(outcomes) if outcome == _WON]
        return Summary(
            played=len(games),
            won=outcomes.count(_WON),
            lost=outcomes.count(_LOST),
            drawn=outcomes.count(_DRAWN),
            current_streak=streaks[-1] if outcomes[-1:] == (_WON,) else 0,
            best_streak=max(streaks, default=0),
            total_moves=sum(moves),
            player_wins=people_won.count(1),
            computer_wins=people_won.count(0),
            assisted=sum(assisted),
            tallies=tallies,
            levels_beaten=frozenset(levels) - {None},
            recent=[_WORST_FIRST[outcome] for outcome in outcomes[-RECENT_GAMES:]],
        )


def _read_side(
    connection: Connection, name: str | None
) -> tuple[list[_Played], list[tuple[str, str, str, int]]]:
    games = list(map(_Played._make, connection.execute(_GAMES, {"name": name})))
    return games, connection.execute(_TALLIES, {"name": name}).fetchall()

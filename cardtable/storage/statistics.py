"""Statistics, worked out from the results of finished games rather than kept as counters."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from sqlite3 import Connection
from typing import NamedTuple

from cardtable.model.options import OptionValue
from cardtable.model.result import Outcome
from cardtable.storage.database import Database
from cardtable.storage.people import record_name

RECENT_GAMES = 20

_BY_LETTER = {outcome[0]: outcome for outcome in Outcome}
_EVERYBODYS = """
    SELECT game, opponent, people_outcome AS outcome, people_tallies AS tallies, people_won, level_beaten,
        moves, assisted, finished_at, number
    FROM games {index} WHERE counted = 1 AND people_outcome IS NOT NULL"""
_ONE_PERSONS = """
    SELECT games.game, opponent, outcome, tallies, people_won,
        CASE seat WHEN 0 THEN level_beaten END AS level_beaten, moves, assisted, finished_at, number
    FROM games {index} CROSS JOIN seats ON seats.game = number
    WHERE counted = 1 AND person = (SELECT id FROM people WHERE name = :name)"""
_BATCHES = """
    SELECT game, opponent, outcome, tallies, people_won, level_beaten, count(*), sum(moves), sum(assisted)
    FROM ({games}) GROUP BY game, opponent, outcome, tallies, people_won, level_beaten"""
# One long text comes out of the database several times faster than ten thousand rows.
_HISTORY = """
    SELECT group_concat(game || ' ' || opponent || ' ' || outcome)
    FROM (SELECT game, opponent, outcome FROM ({games}) ORDER BY finished_at, number)"""
_PLAYERS = """
    SELECT name FROM people
    WHERE EXISTS (SELECT 1 FROM seats JOIN games ON number = seats.game WHERE person = people.id AND counted)
    ORDER BY (SELECT count(*) FROM seats WHERE person = people.id) DESC, name"""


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


class _Batch(NamedTuple):
    """Games that went alike."""

    game: str
    opponent: str
    outcome: str
    tallies: str
    people_won: int | None
    level_beaten: OptionValue | None
    games: int
    moves: int
    assisted: int


class Statistics:
    """Reads each person's games once, when they are first asked for."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._games_of = cache(lambda player: database.read(partial(_read_games, player=player)))

    @cached_property
    def players(self) -> list[str]:
        """The names of the people who have a game that counts, the keenest first."""
        names = self._database.read(lambda connection: connection.execute(_PLAYERS).fetchall())
        return [record_name(name) for (name,) in names]

    def summary(
        self, game: str | None = None, player: str | None = None, opponent: str | None = None
    ) -> Summary:
        """With no `player`, the people at a table are one side, with the best outcome among them."""
        batches, history = self._games_of(player)
        batches = [
            each for each in batches if game in (None, each.game) and opponent in (None, each.opponent)
        ]
        wanted = {f"{each.game} {each.opponent} {each.outcome}": each.outcome[0] for each in batches}
        letters = "".join(filter(None, map(wanted.get, history)))
        streaks = [len(run) for run in letters.replace("d", "l").split("l")]
        return Summary(
            played=len(letters),
            won=letters.count("w"),
            lost=letters.count("l"),
            drawn=letters.count("d"),
            current_streak=streaks[-1],
            best_streak=max(streaks),
            total_moves=sum(each.moves for each in batches),
            player_wins=sum(each.games for each in batches if each.people_won == 1),
            computer_wins=sum(each.games for each in batches if each.people_won == 0),
            assisted=sum(each.assisted for each in batches),
            tallies=_tallies(batches),
            levels_beaten=frozenset(each.level_beaten for each in batches if each.level_beaten is not None),
            recent=[_BY_LETTER[letter] for letter in letters[-RECENT_GAMES:]],
        )


def _read_games(connection: Connection, player: str | None) -> tuple[list[_Batch], list[str]]:
    games, name = (_ONE_PERSONS if player else _EVERYBODYS), {"name": player}
    by_sort, by_time = (games.format(index=f"INDEXED BY games_by_{order}") for order in ("sort", "time"))
    batches = [_Batch(*row) for row in connection.execute(_BATCHES.format(games=by_sort), name)]
    [history] = connection.execute(_HISTORY.format(games=by_time), name).fetchone()
    return batches, (history or "").split(",")


def _tallies(batches: Iterable[_Batch]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for batch in batches:
        for kind, count in json.loads(batch.tallies).items():
            total[kind] += count * batch.games
    return total

"""Finished games in the database: filing them, listing them, and their replays."""

import json
import zlib
from collections.abc import Callable
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any

from cardtable.language import say
from cardtable.model.errors import SaveError
from cardtable.model.result import Outcome
from cardtable.storage.database import Database
from cardtable.storage.people import identity_of
from cardtable.storage.results import GameResult, SeatResult

_LISTED = "replay IS NOT NULL AND coalesce(:game, game) = game AND favourite >= :favourites"


def file_game(
    connection: Connection,
    result: GameResult,
    ending: str = "",
    replay: Callable[[], bytes] | None = None,
    *,
    counted: bool = True,
) -> None:
    """Keeps a game, unless it is there already. Another ending of the same save is another game."""
    earlier = connection.execute("SELECT ending FROM games WHERE session = ?", (result.id,)).fetchall()
    if (ending,) in earlier or (earlier and not replay):
        return
    kept = replay and connection.execute("INSERT INTO replays VALUES (NULL, ?)", (zlib.compress(replay()),))
    row = {
        "id": f"{result.id}.{ending}" if earlier else result.id,
        "session": result.id,
        "ending": ending,
        "game": result.game,
        "finished_at": result.finished_at.astimezone(UTC).isoformat(timespec="microseconds"),
        "moves": result.moves,
        "assisted": result.assisted,
        "level": result.level,
        "opponent": result.opponent,
        "people_outcome": result.people_outcome,
        "people_tallies": json.dumps(result.people_tallies),
        "people_won": result.people_won,
        "level_beaten": result.level_beaten,
        "counted": counted,
        "replay": kept and kept.lastrowid,
    }
    statement = f"INSERT INTO games ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    number = connection.execute(statement, list(row.values())).lastrowid
    for seat, player in enumerate(result.players):
        person = identity_of(connection, player.person, player.name) if player.is_human else None
        values = (number, seat, person, player.name, player.kind, player.outcome, json.dumps(player.tallies))
        connection.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", values)


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database

    def page(self, limit: int, offset: int, game: str | None, favourites: bool) -> list[GameResult]:
        """Games that can be replayed, newest first."""
        query = f"""
            SELECT number, id, game, finished_at, moves, assisted, level, favourite FROM games WHERE {_LISTED}
            ORDER BY finished_at DESC, number DESC LIMIT :limit OFFSET :offset"""
        values = {"game": game, "favourites": favourites, "limit": limit, "offset": offset}

        return self._database.read(
            lambda connection: [_result(connection, *row) for row in connection.execute(query, values)]
        )

    def count(self, game: str | None, favourites: bool) -> int:
        query, values = (
            f"SELECT count(*) FROM games WHERE {_LISTED}",
            {"game": game, "favourites": favourites},
        )
        return int(self._database.read(lambda connection: connection.execute(query, values).fetchone()[0]))

    def replay_file(self, key: str) -> bytes:
        """Raises `SaveError`, naming the cause."""
        query = "SELECT document FROM games JOIN replays ON replays.number = replay WHERE id = ?"
        found = self._database.read(lambda connection: connection.execute(query, (key,)).fetchone())
        if found is None:
            raise SaveError(say("There is no finished game {id!r}.", id=key))
        try:
            return zlib.decompress(found[0])
        except zlib.error as error:
            raise SaveError(say("The replay of game {id!r} is damaged.", id=key)) from error

    def mark(self, key: str, favourite: bool) -> None:
        statement = "UPDATE games SET favourite = ? WHERE id = ?"
        self._database.change(lambda connection: connection.execute(statement, (favourite, key)))

    def delete_replay(self, key: str) -> None:
        """The result stays, so that deleting a loss improves nobody's record."""

        def delete(connection: Connection) -> None:
            connection.execute(
                "DELETE FROM replays WHERE number = (SELECT replay FROM games WHERE id = ?)", (key,)
            )
            connection.execute("UPDATE games SET replay = NULL, favourite = 0 WHERE id = ?", (key,))

        self._database.change(delete)

    def withdraw(self, round_id: str) -> None:
        def withdraw(connection: Connection) -> None:
            latest = "SELECT max(number), replay FROM games WHERE session = ?"
            number, replay = connection.execute(latest, (round_id,)).fetchone()
            connection.execute("DELETE FROM seats WHERE game = ?", (number,))
            connection.execute("DELETE FROM games WHERE number = ?", (number,))
            connection.execute("DELETE FROM replays WHERE number = ?", (replay,))

        self._database.change(withdraw)

    def stop_counting(self) -> None:
        self._database.change(lambda connection: connection.execute("UPDATE games SET counted = 0"))


def _result(connection: Connection, number: int, *columns: Any) -> GameResult:
    key, game, at, moves, assisted, level, favourite = columns
    seats = _seats(connection, number)
    return GameResult(
        key, game, datetime.fromisoformat(at), seats, moves, bool(assisted), level, bool(favourite)
    )


def _seats(connection: Connection, number: int) -> tuple[SeatResult, ...]:
    query = "SELECT name, kind, outcome, tallies, person FROM seats WHERE game = ? ORDER BY seat"
    return tuple(
        SeatResult(name, kind, Outcome(outcome), json.loads(tallies), person or "")
        for name, kind, outcome, tallies, person in connection.execute(query, (number,))
    )

"""Daily deals in the database: each one's game in progress, its result, and the master's."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import date
from sqlite3 import Connection

from cardtable.games.daily import Attempt, Daily
from cardtable.model.result import Outcome
from cardtable.model.round import Round
from cardtable.storage.database import Database
from cardtable.storage.packed import packed, unpacked
from cardtable.storage.round_data import RoundData


@dataclass(frozen=True)
class DailyRecord:
    begun: bool = False
    """Whether an attempt is waiting to be continued."""
    result: Attempt | None = None
    """The first attempt that was finished."""
    master: Attempt | None = None


class Dailies:
    def __init__(self, database: Database, file_game: Callable[[RoundData], object]) -> None:
        self._database, self._file_game = database, file_game

    def records(self) -> dict[Daily, DailyRecord]:
        query = "SELECT game, day, unfinished IS NOT NULL, result, master FROM dailies"
        rows = self._database.read(lambda connection: connection.execute(query).fetchall())
        return {
            Daily(game, date.fromisoformat(day)): DailyRecord(bool(begun), _read(result), _read(master))
            for game, day, begun, result, master in rows
        }

    def save(self, day: date, round_: Round) -> None:
        """A finished game is filed like any other, and is the day's result unless there is one."""
        daily, data = Daily(round_.match.game, day), RoundData.of(round_)
        if not round_.result:
            self._set(daily, "unfinished = ?", lambda: packed(data))
            return
        self._file_game(data)
        result = _written(Attempt.of(round_))
        self._set(daily, "unfinished = NULL, result = coalesce(result, ?)", lambda: result)

    def keep_masters(self, daily: Daily, attempt: Attempt) -> None:
        self._set(daily, "master = ?", lambda: _written(attempt))

    def unfinished(self, daily: Daily) -> Round | None:
        """Raises `SaveError`, naming the cause, if it cannot be continued."""
        query = "SELECT unfinished FROM dailies WHERE game = ? AND day = ? AND unfinished IS NOT NULL"
        row = self._database.read(lambda connection: connection.execute(query, _key(daily)).fetchone())
        return unpacked(row[0], self._database.path) if row else None

    def _set(self, daily: Daily, assignments: str, value: Callable[[], object]) -> None:
        def change(connection: Connection) -> None:
            connection.execute("INSERT OR IGNORE INTO dailies (game, day) VALUES (?, ?)", _key(daily))
            statement = f"UPDATE dailies SET {assignments} WHERE game = ? AND day = ?"
            connection.execute(statement, (value(), *_key(daily)))

        self._database.change(change)


def _key(daily: Daily) -> tuple[str, str]:
    return daily.game, daily.day.isoformat()


def _written(attempt: Attempt) -> str:
    return json.dumps(asdict(attempt))


def _read(text: str | None) -> Attempt | None:
    if text is None:
        return None
    fields = json.loads(text)
    return Attempt(**fields | {"outcome": Outcome(fields["outcome"]), "moves": tuple(fields["moves"])})

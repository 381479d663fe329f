"""Brings over what versions 1 and 2 kept in other ways. Their database and finished games stay untouched.

Every task may be done twice, and a note that all were done comes last, so a kill loses nothing.
"""

import json
import re
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial
from os.path import lexists
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

from cardtable.games.daily import Attempt, Daily
from cardtable.language import joined, message_of, say
from cardtable.model.club import EVENINGS
from cardtable.model.errors import SaveError
from cardtable.storage import table as _forms  # noqa: F401 - it says how a round is written
from cardtable.storage.dailies import daily_slot
from cardtable.storage.documents import DamagedFileError, checking, read_file, unreadable
from cardtable.storage.fields import Document, Word, read, written
from cardtable.storage.match_data import MatchData
from cardtable.storage.names import GameId
from cardtable.storage.nights import INVITATIONS, Invitation
from cardtable.storage.puzzle_book import ANSWERS, MISTAKES, POSITIONS, Answer, Mistake
from cardtable.storage.records import ONLY, Record, opened
from cardtable.storage.replay_data import REPLAYS
from cardtable.storage.results import RESULTS, GameResult, ending_of
from cardtable.storage.salvage import readable, reading
from cardtable.storage.saves import SAVES

if TYPE_CHECKING:
    from cardtable.storage.store import Store

Task = Callable[[], object]
Row = dict[str, Any]

_FAULTS_NAMED = 3
_DATABASE = "games.sqlite"
_TABLES = {
    "people": "rowid, id, name, merged_into",
    "games": "number, id, ending, game, finished_at, moves, assisted, level, counted, favourite, replay",
    "seats": "game, seat, person, name, kind, outcome, tallies",
    "replays": "number, document",
    "imported": "file",
    "dailies": "rowid, game, day, unfinished, result, master",
    "mistakes": "rowid, id, game, hand, played, position",
    "answers": "puzzle, solved, missed_on",
}
"""Version 2's. The first column orders each."""


@dataclass(frozen=True)
class _Done:
    pass


@dataclass(frozen=True)
class _Reset:
    uncounted: set[Word]


_DONE, _RESET = Record("upgrade", _Done), Record("reset", _Reset)


class Upgrade:
    def __init__(self, store: "Store", older_saves: list[str], notify: Callable[[str], None]) -> None:
        self._store, self._notify = store, notify
        self._faults: list[str] = []
        self._whole = True
        self._tables: defaultdict[str, list[Row]] = defaultdict(list)
        finished: tuple[Task, ...] = (
            () if ONLY in store.shelf(_DONE) else (*self._version_2(), *self._version_1(), self._note)
        )
        self._left: list[Task] = [*finished, *(partial(self._save, slot) for slot in older_saves)]
        self._left.reverse()
        self.total = len(self._left)

    @property
    def done(self) -> int:
        return self.total - len(self._left)

    def work(self, seconds: float = float("inf")) -> bool:
        """Goes on for about this long, and says whether anything is left."""
        until = monotonic() + seconds
        # The tasks use the store, which would otherwise ask for the rest of them first.
        left, self._left = self._left, []
        while left:
            try:
                with checking(_DATABASE):
                    left.pop()()
            except SaveError as error:
                self._faults.append(message_of(error))
                self._whole &= isinstance(error, DamagedFileError)
            if monotonic() >= until:
                break
        self._left = left
        if self._faults and not left:
            trouble = say("Not every older game could be brought over. The files are left as they are.")
            self._notify(joined([trouble, *self._faults[:_FAULTS_NAMED]]))
            self._faults = []
        return bool(left)

    def _note(self) -> None:
        """What could not be read may be readable at the next start."""
        self._tables.clear()
        if self._whole:
            self._store.shelf(_DONE)[ONLY] = _Done()

    def _unreadable(self, path: Path, error: OSError) -> None:
        self._faults.append(message_of(unreadable(path, error)))
        self._whole = False

    def _save(self, slot: str) -> None:
        """A club match becomes its regular's evening. A game that is over is counted."""
        store, label = self._store, f"{slot}.json"
        if not (round_ := store.saves.get(slot)):
            return
        old = opened(store.saves.data(slot), label, SAVES.format)[2]
        table = SAVES.document(store.saves.data(slot), label)
        if round_.result:
            store.finished.add(round_)
        challenge = old.get("sitting", {}).get("terms", {}).get("challenge")
        evening = EVENINGS.get(round_.players[-1].kind) if challenge else None
        held = store.saved_games().get(evening.slot) if evening else None
        home = evening.slot if evening and (not held or held.id == round_.id) else slot
        goes_on = old.get("between_rounds") or not round_.result
        if goes_on and old.get("invitation"):
            store.shelf(INVITATIONS)[round_.id] = read(Invitation, old["invitation"])
        if goes_on:
            table["players"] = written(store.people.identified(round_.players))
            store.saves.put_document(home, lambda: table)
        if home != slot or not goes_on:
            del store.saves[slot]

    # Version 2: a table for each kind of record

    def _version_2(self) -> Iterator[Task]:
        path = self._store.folder / _DATABASE
        if not lexists(path):
            return
        faults: list[Exception] = []
        try:
            with reading(path) as connection:
                connection.text_factory = lambda text: text.decode(errors="replace")
                connection.row_factory = sqlite3.Row
                for table, columns in _TABLES.items():
                    rows = readable(connection, f"SELECT {columns} FROM {table}", "1", faults)
                    self._tables[table] = list(map(dict, rows))
        except OSError as error:
            self._unreadable(path, error)
        # The first database had no tables for dailies and puzzles.
        if any(not re.fullmatch("no such table: (dailies|mistakes|answers)", str(each)) for each in faults):
            self._faults.append(say("{file} was damaged.", file=path.name))
        seats = defaultdict[int, dict[int, Row]](dict)
        for seat in self._tables["seats"]:
            seats[seat["game"]][seat["seat"]] = seat
        replays = {row["number"]: row["document"] for row in self._tables["replays"]}
        yield self._people
        for game in self._tables["games"]:
            yield partial(self._game, game, seats[game["number"]], replays.get(game["replay"]))
        for table, task in (("dailies", self._daily), ("mistakes", self._mistake), ("answers", self._answer)):
            yield from (partial(task, row) for row in self._tables[table])

    def _people(self) -> None:
        """Names that differ only in case or spacing become one person."""
        people = self._store.people
        for row in sorted(self._tables["people"], key=lambda row: row["name"] is None):
            people.enrol(read(str, row["name"] or people.name(row["merged_into"])), row["id"])

    def _game(self, game: Row, seats: dict[int, Row], replay: bytes | None) -> None:
        players = [
            {name: seat[name] or "" for name in ("name", "kind", "outcome", "person")}
            | {"tallies": json.loads(str(seat["tallies"]))}
            for _, seat in sorted(seats.items())
        ]
        fields = {name: game[name] for name in ("id", "game", "finished_at", "moves", "level", "ending")}
        fields |= {name: bool(game[name]) for name in ("assisted", "favourite", "counted")}
        result = read(GameResult, fields | {"players": players})
        try:
            if replay and _unpacked(replay):
                self._store.shelf(REPLAYS).put_data(result.id, partial(_unpacked, replay))
        finally:
            self._store.finished.enter(result)

    def _daily(self, row: Row) -> None:
        store, daily = self._store, Daily(read(GameId, row["game"]), read(date, row["day"]))
        for text, keep in (
            (row["result"], store.dailies.keep_result),
            (row["master"], store.dailies.keep_masters),
        ):
            if text:
                keep(daily, read(Attempt, json.loads(str(text))))
        if row["unfinished"] and daily_slot(daily) not in store.saves:
            store.saves.put_document(daily_slot(daily), partial(dict, _table(row["unfinished"])))

    def _mistake(self, row: Row) -> None:
        puzzle = read(Mistake, {name: row[name] for name in ("id", "game", "hand", "played")})
        self._store.shelf(POSITIONS).put_document(puzzle.id, partial(dict, _table(row["position"])))
        self._store.shelf(MISTAKES).setdefault(puzzle.id, puzzle)

    def _answer(self, row: Row) -> None:
        answer = Answer(bool(row["solved"]), read(date | None, row["missed_on"]))
        self._store.shelf(ANSWERS).setdefault(row["puzzle"], answer)

    # Version 1: a file for each finished game, and a line for each result

    def _version_1(self) -> Iterator[Task]:
        folder, imported = self._store.folder, {row["file"] for row in self._tables["imported"]}
        try:
            # Files that were set aside, and temporary ones, have a further dot.
            for path in sorted((folder / "finished").iterdir()):
                if path.suffix.lower() == ".json" and "." not in path.stem and path.name not in imported:
                    yield partial(self._finished_file, path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._unreadable(folder / "finished", error)
        try:
            # The results come after the games, and add only those whose own file is lost.
            for number, line in enumerate((folder / "results.jsonl").read_bytes().splitlines(), 1):
                if line.strip():
                    yield partial(self._result_line, line, f"results.jsonl:{number}")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._unreadable(folder / "results.jsonl", error)

    def _finished_file(self, path: Path) -> None:
        data = read_file(path)
        result, table = (
            opened(data, path.name, SAVES.format)[2].get("result"),
            SAVES.document(data, path.name),
        )
        with checking(path.name):
            if not result:
                raise ValueError(say("It is among the finished games, yet has no result."))
            ending = ending_of(read(MatchData, table.get("match")).moves, table.get("conceded", []))
            self._enter(replace(read(GameResult, result), ending=ending), table)

    def _result_line(self, line: bytes, label: str) -> None:
        self._enter(RESULTS.decode(line, label))

    def _enter(self, result: GameResult, table: Document | None = None) -> None:
        self._store.finished.enter(replace(result, counted=result.id not in self._uncounted), table)

    @cached_property
    def _uncounted(self) -> set[str]:
        """The games finished before the statistics were last reset."""
        path = self._store.folder / "reset.json"
        try:
            return _RESET.decode(read_file(path), path.name).uncounted if lexists(path) else set()
        except SaveError as error:
            self._faults.append(message_of(error))
            return set()


def _table(packed: bytes) -> Document:
    return SAVES.document(_unpacked(packed), _DATABASE)


def _unpacked(packed: bytes) -> bytes:
    try:
        return zlib.decompress(packed)
    except (zlib.error, TypeError) as error:
        raise ValueError(say("A game in it cannot be unpacked.")) from error

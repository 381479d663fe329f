"""Finished games: the result of each, and its replay."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache, partial
from itertools import chain, count
from os.path import lexists
from pathlib import Path

from cardtable.language import say
from cardtable.model.errors import SaveError
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.storage.documents import export, unwritable
from cardtable.storage.fields import Document, written
from cardtable.storage.people import People
from cardtable.storage.records import Shelf
from cardtable.storage.replay_data import with_steps
from cardtable.storage.results import GameResult, result_as_written
from cardtable.storage.statistics import Statistics


class Finished:
    def __init__(self, results: Shelf[GameResult], replays: Shelf[Replay], people: People) -> None:
        self._shelf, self._replays, self._people = results, replays, people
        self._results: dict[str, GameResult] = {}
        """Those read so far. Filing a game reads no other, so the end of a game never waits for thousands."""
        self._changes = 0
        self._statistics_after = lru_cache(1)(lambda *_: Statistics(self.results(), people))

    def add(self, round_: Round) -> None:
        """Keeps a finished game, unless it is here already."""
        result = GameResult.of(round_, datetime.now(UTC))
        self.enter(replace(result, number=len(self._shelf) + 1), written(round_))

    def enter(self, result: GameResult, table: Document | None = None) -> None:
        """Another ending of the same save is another game."""
        if earlier := self._shelf.get(result.id):
            if not table or earlier.ending == result.ending:
                return
            result = replace(result, id=f"{result.id}.{result.ending}")
            if result.id in self._shelf:
                return
        seats = tuple(
            replace(seat, person=self._people.enrol(seat.name, seat.person)) if seat.is_human else seat
            for seat in result.players
        )
        if table:
            self._replays.put_document(result.id, partial(with_steps, table))
        self._keep(replace(result, players=seats))

    def holds(self, round_id: str) -> bool:
        return round_id in self._shelf

    def withdraw(self, round_id: str) -> None:
        """Forgets a game's latest ending wholly, because it is being played on."""
        if keys := [each.id for each in self.results() if each.id.partition(".")[0] == round_id]:
            del self._replays[keys[-1]], self._shelf[keys[-1]], self._results[keys[-1]]
            self._changes += 1

    def results(self) -> list[GameResult]:
        """Oldest first."""
        for key in self._shelf:
            if key not in self._results and (result := self._read(key)):
                self._results.setdefault(key, result)
        return sorted(self._results.values(), key=lambda result: (result.number, result.finished_at))

    def _read(self, key: str) -> GameResult | None:
        try:
            return result_as_written(self._shelf.data(key))
        except (SaveError, ValueError, TypeError, KeyError):
            return self._shelf.get(key)  # Names the cause.

    def with_replays(self, game: str | None = None, favourites: bool = False) -> list[GameResult]:
        """Newest first."""
        kept = set(self._replays)
        return [
            each
            for each in reversed(self.results())
            if each.id in kept and game in (None, each.game) and each.favourite >= favourites
        ]

    def statistics(self) -> Statistics:
        """Worked out once after each change. The lobby has that done in the background."""
        return self._statistics_after(self._changes, self._people.changes)

    def replay(self, key: str) -> Replay:
        """Raises `SaveError`."""
        try:
            return self._replays[key]
        except KeyError:
            raise _absent(key) from None

    def export(self, result: GameResult, directory: Path) -> Path:
        """Writes a new file, which opens anywhere as the same replay. Raises `SaveError`."""
        stem = f"cardtable-{result.game}-{result.finished_at.astimezone():%Y-%m-%d-%H%M}"
        stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
        path = next(path for each in stems if not lexists(path := directory / f"{each}.json"))
        try:
            directory.mkdir(parents=True, exist_ok=True)
            export(path, self._replays.data(result.id))
        except OSError as error:
            raise unwritable(path, error) from error
        except KeyError:
            raise _absent(result.id) from None
        return path

    def mark_favourite(self, key: str, favourite: bool) -> None:
        self._keep(replace(self._shelf[key], favourite=favourite))

    def delete_replay(self, key: str) -> None:
        """The result stays, so that deleting a loss improves nobody's record."""
        del self._replays[key]
        self.mark_favourite(key, False)

    def stop_counting(self) -> None:
        """Resets the statistics. The games can still be replayed."""
        for result in self.results():
            if result.counted:
                self._keep(replace(result, counted=False))

    def _keep(self, result: GameResult) -> None:
        self._shelf[result.id] = self._results[result.id] = result
        self._changes += 1


def _absent(key: str) -> SaveError:
    return SaveError(say("There is no finished game {id!r}.", id=key))

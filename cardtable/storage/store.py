"""All that the table remembers, behind one object. It decides nothing, and its writes never wait or raise.

The lobby's first frame needs no database, so whatever uses that is imported when it is first wanted.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from os.path import lexists
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, TypeVar

from cardtable.language import say
from cardtable.model.club import Career
from cardtable.model.errors import SaveError
from cardtable.storage.club import CLUB
from cardtable.storage.files import Files
from cardtable.storage.folder import DataFolder
from cardtable.storage.records import ONLY, VERSION, Home, Record, Shelf, opened
from cardtable.storage.saves import PARTY, SAVES, SavedGame
from cardtable.storage.settings import SETTINGS, Settings

if TYPE_CHECKING:
    from cardtable.model.round import Round
    from cardtable.storage.dailies import Dailies
    from cardtable.storage.database import Database
    from cardtable.storage.finished import Finished
    from cardtable.storage.people import People
    from cardtable.storage.puzzle_book import PuzzleBook
    from cardtable.storage.statistics import Person
    from cardtable.storage.upgrade import Upgrade

T = TypeVar("T")

_OLDER_FILES = ("games.sqlite", "finished", "results.jsonl")
_HISTORY_LOST = say(
    "The rules have changed since this game was saved. It goes on from where it stood, but its earlier moves "
    "cannot be undone or replayed."
)


class Store:
    def __init__(self, data_dir: Path | None = None) -> None:
        self.folder = data_dir.expanduser().absolute() if data_dir else _default_folder()
        self.sound_folder = self.folder / "sounds"
        self.disk = DataFolder(self.folder)
        self.log_file = self.disk.log_file
        self._shelves: dict[Record[Any], Shelf[Any]] = {}
        self._keepers: dict[type, Any] = {}
        self._opening = RLock()
        self._database: Database | None = None
        self._upgrade: Upgrade | None = None
        self._looked_for_older = False
        self._awaiting_database: list[Callable[[], object]] = []

    @property
    def unsaved(self) -> bool:
        """Whether something could not be written, and has not been since."""
        return self.disk.writer.behind

    def take_notices(self) -> list[str]:
        """Sentences for the player that have come up since the last call."""
        return self.disk.take_notices()

    def warm_up(self) -> None:
        """Lets writing begin, and opens the database in the background, so that no screen waits for it."""
        self.meanwhile(self._open_database)
        self.disk.writer.release()

    def meanwhile(self, job: Callable[[], object]) -> None:
        """Does some long reading in the background."""
        self.disk.writer.submit(job, job)

    def once_open(self, job: Callable[[], object]) -> None:
        """Runs a job that needs the database: now, or from `catch_up` if a launch is still opening that."""
        self._awaiting_database.append(job)
        self.catch_up(wait=not self.disk.claimed)

    def catch_up(self, *, wait: bool = False) -> None:
        while self._awaiting_database and (wait or self._database):
            self._awaiting_database.pop(0)()

    def flush(self) -> None:
        """Waits for every write."""
        self.disk.writer.flush()

    def close(self) -> None:
        self.catch_up(wait=True)
        self.flush()
        if self._database:
            self._database.back_up_soon()
        self.disk.close()

    def shelf(self, record: Record[T]) -> Shelf[T]:
        """Whoever looks before an upgrade is over waits for it, rather than see a part."""
        from cardtable.storage import table  # noqa: F401 - it says how a round is written, in any record

        if upgrade := self.upgrade():
            upgrade.work()
        return self._shelf(record)

    def upgrade(self) -> Upgrade | None:
        """The bringing over of an older version's folder, if any of that is left to do."""
        if not self._looked_for_older:
            self._looked_for_older = True
            older = list(self._older_saves())
            if older or any(lexists(self.folder / name) for name in _OLDER_FILES):
                from cardtable.storage.upgrade import Upgrade

                self._upgrade = Upgrade(self, older, self.disk.notify)
        return self._upgrade if self._upgrade and self._upgrade.done < self._upgrade.total else None

    def _older_saves(self) -> Iterator[str]:
        saves = self._shelf(SAVES)
        for slot in saves:
            with suppress(SaveError, KeyError):
                if opened(saves.data(slot), slot, SAVES.format)[1] < VERSION:
                    yield slot

    def _shelf(self, record: Record[T]) -> Shelf[T]:
        if record not in self._shelves:
            home: Home
            if record.file:
                home = Files(self.disk, record.file, self._commit)
            else:
                from cardtable.storage.database import Rows

                home = Rows(self._open_database(), record.rows or record.name)
            self._shelves.setdefault(record, Shelf(record, home, self.disk))
        return self._shelves[record]

    def _open_database(self) -> Database:
        from cardtable.storage.database import Database

        with self._opening:
            self._database = self._database or Database(self.disk)
            return self._database

    def _commit(self) -> None:
        """A save is removed only once the game that ended it is safely filed."""
        if self._database:
            self._database.commit()

    @cached_property
    def settings(self) -> Settings:
        return self._shelf(SETTINGS).get(ONLY) or Settings()

    def change_settings(self, **changes: object) -> None:
        """Raises `ValueError`, naming the cause, and changes nothing if a value is not allowed."""
        self._shelf(SETTINGS)[ONLY] = self.settings = self.settings.changed(changes)

    @property
    def career(self) -> Career:
        return self._shelf(CLUB).get(ONLY) or Career()

    @career.setter
    def career(self, career: Career) -> None:
        self._shelf(CLUB)[ONLY] = career

    @property
    def saves(self) -> Shelf[Round]:
        """Games in progress, by the name of their slot."""
        return self.shelf(SAVES)

    def saved_games(self) -> dict[str, SavedGame]:
        saves, found = self._shelf(SAVES), {}
        for slot in saves:
            try:
                found[slot] = SavedGame.of(SAVES.document(saves.data(slot), slot))
            except (SaveError, ValueError, TypeError, KeyError, AttributeError):
                saves.get(slot)  # Names the cause.
        return found

    @property
    def keeps_a_night(self) -> bool:
        return ONLY in list(self._shelf(PARTY))

    def load_game(self, slot: str) -> Round | None:
        round_ = self.saves.get(slot)
        return round_ and self.resumed(round_)

    def resumed(self, round_: Round) -> Round:
        """Tells the player if a change of rules has cost it its history."""
        if round_.match.lost_moves and not round_.result:
            self.disk.notify(_HISTORY_LOST, again=True)
        return round_

    @property
    def people(self) -> People:
        from cardtable.storage.people import IDENTITIES, People

        return self._kept(People, self.shelf(IDENTITIES))

    @property
    def finished(self) -> Finished:
        from cardtable.storage.finished import Finished
        from cardtable.storage.replay_data import REPLAYS
        from cardtable.storage.results import RESULTS

        return self._kept(Finished, self.shelf(RESULTS), self.shelf(REPLAYS), self.people)

    @property
    def dailies(self) -> Dailies:
        from cardtable.storage.dailies import DAILIES, Dailies

        return Dailies(self.shelf(DAILIES), self.saves)

    @property
    def puzzles(self) -> PuzzleBook:
        from cardtable.storage.puzzle_book import ANSWERS, MISTAKES, POSITIONS, PuzzleBook

        return PuzzleBook(self.shelf(MISTAKES), self.shelf(POSITIONS), self.shelf(ANSWERS))

    def _kept(self, kind: type[T], *parts: object) -> T:
        """The one object of its kind, for those that remember what they have read."""
        if kind not in self._keepers:
            self._keepers.setdefault(kind, kind(*parts))
        kept: T = self._keepers[kind]
        return kept

    def rename_person(self, old: str, new: str) -> bool:
        """The record follows its owner. False, and no change, if the new name has a record of its own."""
        person, other = self.people.called(old), self.people.called(new)
        if other != person and any(each.id == other for each in self.finished.statistics().everyone):
            return False
        if person:
            self.people.rename(person, new)
        self._hand_on_portrait(old, new)
        return True

    def merge_people(self, person: Person, into: Person) -> None:
        self.people.merge(person.id, into.id)
        self._hand_on_portrait(person.name, into.name)

    def _hand_on_portrait(self, old: str, new: str) -> None:
        from cardtable.storage.portraits import handed_on, portrait_for

        if portrait_for(self.settings, old):
            self.change_settings(portraits=handed_on(self.settings, old, new))


def _default_folder() -> Path:
    from platformdirs import user_data_path

    folder = user_data_path("cardtable", appauthor=False)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    # The Microsoft Store's Python is given a folder of its own, whose true place shows once it exists.
    return folder.resolve()

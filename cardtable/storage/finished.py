"""All that is kept of finished games. The store loads this on first use, and `sqlite3` with it."""

from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable.language import joined, say
from cardtable.model.errors import SaveError
from cardtable.model.replay import Replay
from cardtable.storage.archive import Archive, file_game
from cardtable.storage.database import Database
from cardtable.storage.documents import checking, parse_document, reason_for, write_atomically
from cardtable.storage.folder import DataFolder, stamp
from cardtable.storage.formats import TABLE
from cardtable.storage.old_folder import OldFolder
from cardtable.storage.people import People
from cardtable.storage.results import GameResult
from cardtable.storage.statistics import Statistics

if TYPE_CHECKING:
    from cardtable.storage.round_data import RoundData


class Finished:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.database = Database(folder)
        self.people = People(self.database)

    @cached_property
    def old_folder(self) -> OldFolder:
        return OldFolder(self._folder, self.database)

    @property
    def archive(self) -> Archive:
        """Whoever looks before the import is over waits for it, rather than see a part."""
        self.old_folder.work()
        return Archive(self.database)

    def statistics(self) -> Statistics:
        self.old_folder.work()
        return Statistics(self.database)

    def add(self, data: "RoundData") -> None:
        if written := data.result:
            self.database.change(
                lambda connection: file_game(connection, written.result(), data.ending, data.archived)
            )

    def replay(self, key: str) -> Replay:
        from cardtable.storage.round_data import RoundData

        path = Path(f"{key}.json")
        document = parse_document(self.archive.replay_file(key), path, TABLE)
        with checking(path):
            return RoundData.read(document).replay()

    def export(self, result: GameResult, directory: Path) -> Path:
        stem = f"cardtable-{result.game}-{result.finished_at.astimezone():%Y-%m-%d-%H%M}"
        stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
        path = next(path for each in stems if not stamp(path := directory / f"{each}.json"))
        data = self.archive.replay_file(result.id)
        try:
            directory.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
        except OSError as error:
            refusal = say("{file} cannot be written.", file=str(path))
            raise SaveError(joined([refusal, reason_for(error)])) from error
        return path

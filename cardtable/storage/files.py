"""A record's values as JSON files, which people can read, copy and drop on the window."""

from itertools import count
from os.path import lexists
from pathlib import Path

from cardtable.language import joined, say
from cardtable.storage.documents import patiently, read_file, reason_for, write_atomically
from cardtable.storage.folder import Body, DataFolder
from cardtable.storage.writer import Job


class Files:
    """Each file is read once. From then on memory has the latest, so play goes on when the disk refuses."""

    def __init__(self, folder: DataFolder, pattern: str, before_removing: Job) -> None:
        self._folder, self._pattern, self._before_removing = folder, pattern, before_removing
        self._latest: dict[str, Body | None] = {}
        self._keeping: dict[str, Job] = {}
        """For a damaged file, what must be done before it is replaced."""
        self._turns, self._written = count(1), dict[str, int]()
        """The turn of each file's last write, so that one that failed never undoes a later one."""
        folder.after_loss.append(self._write_again)

    def keys(self) -> list[str]:
        directory, found = self._path("").parent, []
        try:
            # A file that was set aside, or is half written, has a further dot.
            stems = (path.stem for path in directory.iterdir() if path == self._path(path.stem))
            found = sorted(
                stem if self._path(stem) != self._path("") else "" for stem in stems if "." not in stem
            )
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            trouble = say("The saved games in {folder} cannot be read.", folder=str(directory))
            self._folder.notify(joined([trouble, reason_for(error)]))
        return [key for key, body in (dict.fromkeys(found, True) | self._latest).items() if body]

    def label(self, key: str) -> str:
        return self._path(key).name

    def read(self, key: str) -> bytes | None:
        if key not in self._latest and lexists(path := self._path(key)):
            data = read_file(path)
            self._latest[key] = lambda: data
        body = self._latest.get(key)
        return body() if body else None

    def write(self, key: str, body: Body | None) -> None:
        """Nothing overtakes a write, not even its removal, so a game's end is saved before it is filed."""
        self._latest[key], path, turn = body, self._path(key), next(self._turns)

        def write() -> None:
            if turn < self._written.get(key, 0):
                return
            if key in self._keeping:
                self._keeping[key]()
                del self._keeping[key]
            if body:
                path.parent.mkdir(exist_ok=True)
                write_atomically(path, body())
            else:
                self._before_removing()
                patiently(lambda: path.unlink(missing_ok=True))
            self._written[key] = turn

        self._folder.write((path, body is None), write, keeps_place=body is not None)

    def set_aside(self, key: str, reason: str) -> None:
        self._keeping[key] = self._folder.set_aside(self._path(key), reason)
        self.write(key, None)

    def _path(self, key: str) -> Path:
        return self._folder.path / self._pattern.format(key=key)

    def _write_again(self) -> None:
        for key, body in list(self._latest.items()):
            self.write(key, body)

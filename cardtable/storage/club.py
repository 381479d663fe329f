"""Which regulars have been beaten in each game. The lobby shows it, so it is a small file of plain JSON."""

from pathlib import Path

from cardtable.games.catalogue import GAMES, find_game
from cardtable.model.club import Progress, Win
from cardtable.model.regulars import REGULARS
from cardtable.storage import checks
from cardtable.storage.documents import checking, encode, read_document
from cardtable.storage.folder import DataFolder
from cardtable.storage.formats import CLUB


class ClubBook:
    """Wins are only ever added, so two copies of the program lose none of each other's."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder, self._path = folder, folder.path / "club.json"
        self._known = {game: Progress() for game in GAMES}

    def progress(self) -> dict[str, Progress]:
        """For every game."""
        written = self._folder.read(self._path, _read) or {}
        return {game: known.joined(written.get(game, Progress())) for game, known in self._known.items()}

    def record(self, game: str, won: Progress) -> None:
        if won.wins:
            self._known = self.progress()
            self._known[game] = self._known[game].joined(won)
            self._folder.writer.submit(self._path, self._write)

    def _write(self) -> None:
        wins = {game: dict(progress.wins) for game, progress in self.progress().items() if progress.wins}
        self._folder.replace(self._path, encode(CLUB, wins), _read)


def _read(path: Path) -> dict[str, Progress]:
    document = read_document(path, CLUB)
    with checking(path):
        return {find_game(game).id: _progress(game, wins) for game, wins in document.items()}


def _progress(game: str, wins: object) -> Progress:
    try:
        table = checks.table_of(checks.one_of(*Win))(wins)
        checks.require(table.keys() <= REGULARS.keys())
    except TypeError:
        raise ValueError(checks.wrong_field(game, wins)) from None
    return Progress({regular: Win(win) for regular, win in table.items()})

"""The games in progress, one for each title."""

from dataclasses import dataclass
from pathlib import Path

from cardtable.games.catalogue import GAMES
from cardtable.model.session import Session
from cardtable.storage.documents import checking
from cardtable.storage.folder import DataFolder
from cardtable.storage.session_data import SessionData


@dataclass(frozen=True)
class SavedGame:
    """What the lobby says about a game that can be continued."""

    id: str
    names: tuple[str, ...]
    moves: int


class Autosaves:
    """Keeps each latest save in memory too, so that a game can be continued when the disk refuses it."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.directory = folder.path / "saves"
        found = {game_id: folder.read(self._path(game_id), _read_save) for game_id in GAMES}
        self.latest = {game_id: data for game_id, data in found.items() if data}
        self._written = dict(self.latest)

    def summaries(self) -> dict[str, SavedGame]:
        return {
            game_id: SavedGame(data.id, tuple(player.name for player in data.players), len(data.match.moves))
            for game_id, data in self.latest.items()
        }

    def save(self, data: SessionData) -> None:
        game_id = data.match.game
        path = self._path(game_id)
        self.latest[game_id] = data

        def write() -> None:
            if self._folder.replace(path, data.encoded(), _read_game):
                self._written[game_id] = data

        self._folder.writer.submit(path, write)

    def load(self, game_id: str) -> Session | None:
        data = self.latest.get(game_id)
        if data is None:
            return None
        if data is not self._written.get(game_id):
            return data.session()
        # The file comes first otherwise, because another copy may have played on.
        session = self._folder.read(self._path(game_id), _read_game)
        if session is None:
            del self.latest[game_id]
        return session

    def remove_file(self, game_id: str, session_id: str) -> None:
        """Removes the title's file only if it holds that game: another copy may have begun a new one."""
        path = self._path(game_id)
        data = self._folder.read(path, _read_save)
        if data and data.id == session_id:
            path.unlink(missing_ok=True)

    def _path(self, game_id: str) -> Path:
        return self.directory / f"{game_id}.json"


def _read_save(path: Path) -> SessionData:
    data = SessionData.read_file(path)
    with checking(path):
        if data.match.game != path.stem:
            raise ValueError(f"It holds a game of {data.match.game!r}, not of {path.stem!r}.")
    return data


def _read_game(path: Path) -> Session:
    with checking(path):
        return _read_save(path).session()

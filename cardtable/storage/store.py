"""All that the table remembers, behind one object. Writes happen in the background and never raise."""

from datetime import datetime
from pathlib import Path

from cardtable.model.match import Match
from cardtable.model.player import Player
from cardtable.model.session import Session, fresh_seed
from cardtable.storage.archive import Archive
from cardtable.storage.autosaves import Autosaves, SavedGame
from cardtable.storage.documents import checking
from cardtable.storage.folder import DataFolder, sweep
from cardtable.storage.match_file import load_any
from cardtable.storage.records import GameRecord
from cardtable.storage.session_data import SessionData
from cardtable.storage.settings import Settings, read_settings
from cardtable.storage.statistics import Statistics

__all__ = ["GameRecord", "SavedGame", "Store"]


class Store:
    def __init__(self, data_dir: Path | None = None) -> None:
        self.folder = data_dir.expanduser().absolute() if data_dir else _default_folder()
        self.sound_folder = self.folder / "sounds"
        self._files = DataFolder(self.folder)
        self.log_file = self._files.log_file
        self._settings_file = self.folder / "settings.json"
        self.settings = Settings()
        self._load_settings()
        self._archive = Archive(self._files)
        self._autosaves = Autosaves(self._files)
        self._complete_finished_saves()
        for directory in (self.folder, self._autosaves.directory, self.sound_folder):
            sweep(directory)

    def change_settings(self, **changes: object) -> None:
        """Raises `ValueError`, naming the cause, and changes nothing if a value is not allowed."""
        self.settings = settings = self.settings.changed(changes)
        path = self._settings_file
        self._files.writer.submit(
            path, lambda: self._files.replace(path, settings.encoded(), _sound_settings)
        )

    def save_game(self, session: Session) -> None:
        """Makes this the title's game in progress or, if it is over, files it as finished."""
        if session.result:
            self.finish_game(session)
        else:
            self._autosaves.save(SessionData.of(session))

    def saved_games(self) -> dict[str, SavedGame]:
        return self._autosaves.summaries()

    def load_game(self, game_id: str) -> Session | None:
        """None if the title has no game in progress, or a damaged one, which gives a notice."""
        return self._autosaves.load(game_id)

    def finish_game(self, session: Session) -> None:
        """Keeps and counts a game that is over. Only the first call for its id has any effect on either."""
        data = SessionData.of(session, GameRecord.of(session, datetime.now().astimezone()))
        self._file_as_finished(data)

    def open_file(self, path: Path) -> Session:
        """Any saved game, from anywhere. Raises `SaveError`, and never changes the file."""
        saved = load_any(path)
        return saved if isinstance(saved, Session) else self._seated(saved)

    def finished_games(self, limit: int, offset: int = 0, game: str | None = None) -> list[GameRecord]:
        """Newest first."""
        return self._archive.replayable(game)[offset : offset + limit]

    def finished_count(self, game: str | None = None) -> int:
        return len(self._archive.replayable(game))

    def load_finished(self, session_id: str) -> Session:
        """Raises `SaveError`, naming the cause."""
        return self._archive.load(session_id)

    def statistics(self) -> Statistics:
        return self._archive.statistics()

    def reset_statistics(self) -> None:
        """Stops counting the games finished so far. They can still be replayed."""
        self._archive.reset_statistics()

    def take_notices(self) -> list[str]:
        """Sentences for the player that have come up since the last call."""
        return self._files.take_notices()

    def flush(self) -> None:
        """Waits for every write."""
        self._files.writer.flush()

    def close(self) -> None:
        self._files.writer.close()

    def _load_settings(self) -> None:
        self.settings, faults = self._files.read(self._settings_file, read_settings) or (self.settings, [])
        if faults:
            reason = f"Part of {self._settings_file.name} is back at its default. {' '.join(faults[:3])}"
            if self._files.set_aside(self._settings_file, reason):
                self.change_settings()

    def _complete_finished_saves(self) -> None:
        for game_id, data in list(self._autosaves.latest.items()):
            may_be_over = data.result or data.conceded or data.match.current.to_act is None
            if may_be_over and (session := self.load_game(game_id)) and session.result:
                finished_at = data.result.finished_at if data.result else datetime.now().astimezone()
                self._file_as_finished(SessionData.of(session, GameRecord.of(session, finished_at)))

    def _file_as_finished(self, data: SessionData) -> None:
        game_id = data.match.game
        saved = self._autosaves.latest.get(game_id)
        if saved and saved.id == data.id:
            # The last position goes into the autosave first, so the next start can complete the other steps.
            self._autosaves.save(data)
            del self._autosaves.latest[game_id]
        self._archive.add(data)

        def file() -> None:
            self._archive.write(data.id)
            self._autosaves.remove_file(game_id, data.id)

        self._files.writer.submit(data.id, file)

    def _seated(self, match: Match) -> Session:
        """A person in the seat to act, and normal computers in the others."""
        players = [Player(f"Computer {number}", "normal", fresh_seed()) for number in range(1, match.seats)]
        players.insert(match.to_act or 0, Player(self.settings.names[0], seed=fresh_seed()))
        return Session(match, tuple(players))


def _default_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("cardtable", appauthor=False)


def _sound_settings(path: Path) -> Settings:
    settings, faults = read_settings(path)
    with checking(path):
        if faults:
            raise ValueError(faults[0])
    return settings

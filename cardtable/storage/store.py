"""All that the table remembers, behind one object. Writes happen in the background and never raise.

The lobby's first frame needs neither pydantic nor `sqlite3`, so each is imported by the methods that use it.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable.language import joined, say
from cardtable.model.match import Match
from cardtable.model.player import Player
from cardtable.model.replay import Replay
from cardtable.model.round import Round, fresh_seed
from cardtable.storage.autosaves import Autosaves, SavedGame
from cardtable.storage.club import ClubBook
from cardtable.storage.documents import checking
from cardtable.storage.folder import DataFolder, stamp, sweep
from cardtable.storage.settings import Settings, read_settings

if TYPE_CHECKING:
    from cardtable.storage.dailies import Dailies
    from cardtable.storage.finished import Finished
    from cardtable.storage.old_folder import OldFolder
    from cardtable.storage.people import Person
    from cardtable.storage.puzzle_book import PuzzleBook
    from cardtable.storage.results import GameResult
    from cardtable.storage.statistics import Statistics

__all__ = ["SavedGame", "Store"]

_HISTORY_LOST = say(
    "The rules have changed since this game was saved. It goes on from where it stood, but its earlier moves "
    "cannot be undone or replayed."
)


class Store:
    def __init__(self, data_dir: Path | None = None) -> None:
        self.folder = data_dir.expanduser().absolute() if data_dir else _default_folder()
        self.sound_folder = self.folder / "sounds"
        self._files = DataFolder(self.folder)
        self.log_file = self._files.log_file
        self._settings_file = self.folder / "settings.json"
        self.settings = Settings()
        self._load_settings()
        self._autosaves = Autosaves(self._files)
        self.club = ClubBook(self._files)
        for directory in (self.folder, self._autosaves.directory, self.sound_folder):
            sweep(directory)

    @property
    def unsaved(self) -> bool:
        """Whether something could not be written, and has not been since."""
        return self._files.writer.behind

    def take_notices(self) -> list[str]:
        """Sentences for the player that have come up since the last call."""
        return self._files.take_notices()

    def warm_up(self) -> None:
        """Loads in the background what the first save needs, so that opening a table does not wait for it."""
        self._files.writer.submit(_load_models, _load_models)

    def flush(self) -> None:
        """Waits for every write."""
        self._files.writer.flush()

    def close(self) -> None:
        self._files.writer.close()
        if "_finished" in vars(self):
            self._finished.database.close()

    # Settings

    def change_settings(self, **changes: object) -> None:
        """Raises `ValueError`, naming the cause, and changes nothing if a value is not allowed."""
        self.settings = settings = self.settings.changed(changes)
        path = self._settings_file
        self._files.writer.submit(
            path, lambda: self._files.replace(path, settings.encoded(), _sound_settings)
        )

    def _load_settings(self) -> None:
        self.settings, faults = self._files.read(self._settings_file, read_settings) or (self.settings, [])
        if faults:
            trouble = say("Part of {file} is back at its default.", file=self._settings_file.name)
            if self._files.set_aside(self._settings_file, joined([trouble, *faults[:3]])):
                self.change_settings()

    # Games in progress

    def save_game(self, round_: Round, *, between_rounds: bool = False, slot: str = "") -> None:
        """Makes this the title's game in progress or, if it is over, files it.

        `between_rounds` keeps a finished game as the title's save too, to deal the next round from.
        """
        from cardtable.storage.round_data import RoundData

        finished, autosave = self._finished, self._autosaves.by_game[slot or round_.match.game]
        data = RoundData.of(round_, between_rounds=between_rounds)
        its_own = not data.result or between_rounds or autosave.holds(data.id)
        if its_own:
            # The last position goes into the save first, so that after a kill the next start can file it.
            autosave.save(data.written())
        finished.add(data)
        if its_own and data.result and not between_rounds:
            autosave.remove(first=finished.database.commit)

    def file_game(self, round_: Round) -> None:
        from cardtable.storage.round_data import RoundData

        self._finished.add(RoundData.of(round_))

    def saved_games(self) -> dict[str, SavedGame]:
        """As the folder has them now, whichever copy of the program saved them."""
        self._autosaves.look()
        return {game: saved for game, each in self._autosaves.by_game.items() if (saved := each.summary)}

    def load_game(self, game_id: str) -> Round | None:
        """None if the title has no game in progress, or a damaged one, which gives a notice."""
        self._autosaves.look()
        round_ = self._autosaves.by_game[game_id].load()
        return round_ and self._resumed(round_)

    def discard_game(self, game_id: str) -> None:
        self._autosaves.by_game[game_id].remove(first=self._finished.database.commit)

    def open_file(self, path: Path) -> Round | Replay:
        """Any saved game, from anywhere. Raises `SaveError`, and never changes the file."""
        from cardtable.storage.match_file import load_any

        saved = load_any(path)
        if isinstance(saved, Replay):
            return saved
        round_ = self._seated(saved) if isinstance(saved, Match) else saved
        return Replay.of(round_) if round_.result else self._resumed(round_)

    def _resumed(self, round_: Round) -> Round:
        if round_.match.lost_moves and not round_.result:
            self._files.notify(_HISTORY_LOST, again=True)
        return round_

    def _seated(self, match: Match) -> Round:
        """A person in the seat to act, and normal computers in the others."""
        names = (say("Computer {number}", number=number) for number in range(1, match.seats))
        players = [Player(name, "normal", fresh_seed()) for name in names]
        players.insert(match.to_act or 0, Player(self.settings.person_name(0), seed=fresh_seed()))
        return Round(match, tuple(players))

    # Finished games

    @cached_property
    def _finished(self) -> "Finished":
        from cardtable.storage.finished import Finished

        finished = Finished(self._files)
        for autosave in self._autosaves.by_game.values():
            if document := autosave.finished:
                from cardtable.storage.round_data import RoundData

                # A kill may have come between the last save and the filing. A damaged save stays where it is.
                with suppress(ValueError):
                    finished.add(RoundData.read(document))
                    if not autosave.summary:
                        autosave.remove(first=finished.database.commit)
        return finished

    def old_games(self) -> "OldFolder | None":
        """The import of a version-1 folder's finished games, if there are any left to import."""
        if not (stamp(self.folder / "finished") or stamp(self.folder / "results.jsonl")):
            return None
        old = self._finished.old_folder
        return old if old.done < old.total else None

    def finished_games(
        self, limit: int, offset: int = 0, game: str | None = None, favourites: bool = False
    ) -> list["GameResult"]:
        """Those that have a replay, newest first."""
        return self._finished.archive.page(limit, offset, game, favourites)

    def finished_count(self, game: str | None = None, favourites: bool = False) -> int:
        return self._finished.archive.count(game, favourites)

    def load_replay(self, key: str) -> Replay:
        """Raises `SaveError`, naming the cause."""
        return self._finished.replay(key)

    def export_replay(self, result: "GameResult", directory: Path) -> Path:
        """Writes a new file, which opens anywhere as the same replay. Raises `SaveError`."""
        return self._finished.export(result, directory)

    def mark_favourite(self, key: str, favourite: bool) -> None:
        self._finished.archive.mark(key, favourite)

    def delete_replay(self, key: str) -> None:
        """The game still counts in the statistics."""
        self._finished.archive.delete_replay(key)

    def withdraw(self, round_id: str) -> None:
        """Forgets a finished game wholly, because it is being played on."""
        self._finished.archive.withdraw(round_id)

    def statistics(self) -> "Statistics":
        return self._finished.statistics()

    def reset_statistics(self) -> None:
        """Stops counting the games finished so far. They can still be replayed."""
        self._finished.archive.stop_counting()

    @cached_property
    def dailies(self) -> "Dailies":
        from cardtable.storage.dailies import Dailies

        return Dailies(self._finished.database, self._finished.add)

    @cached_property
    def puzzles(self) -> "PuzzleBook":
        from cardtable.storage.puzzle_book import PuzzleBook

        return PuzzleBook(self._finished.database)

    # People

    def people(self) -> list["Person"]:
        self._finished.old_folder.work()
        return self._finished.people.everyone()

    def identified(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """The same players, each person with the identity that goes by their name."""
        enrol = self._finished.people.enrol
        return tuple(
            replace(each, person=enrol(each.name)) if each.is_human and not each.person else each
            for each in players
        )

    def rename_person(self, old: str, new: str) -> bool:
        """The record follows its owner. False, and no change, if the new name has a record of its own."""
        self._finished.old_folder.work()
        for game_id, saved in self.saved_games().items():
            # A save from an older version knows its people only by name.
            round_ = self.load_game(game_id) if old in saved.names else None
            if round_ and (players := self.identified(round_.players)) != round_.players:
                self.save_game(
                    replace(round_, players=players), between_rounds=saved.between_rounds, slot=game_id
                )
        if renamed := self._finished.people.rename(old, new):
            self._hand_on_portrait(old, new)
        return renamed

    def merge_people(self, person: "Person", into: "Person") -> None:
        self._finished.people.merge(person.id, into.id)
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


def _load_models() -> None:
    from cardtable.storage import finished, round_data  # noqa: F401 - importing them is the work

    round_data.RoundData.prepare()


def _sound_settings(path: Path) -> Settings:
    settings, faults = read_settings(path)
    with checking(path):
        if faults:
            raise ValueError(faults[0])
    return settings

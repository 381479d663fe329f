"""The games in progress, one file for each title. Listing them needs only `json`, for a quick launch."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from cardtable.games.catalogue import GAMES
from cardtable.language import joined, say
from cardtable.model.round import Round
from cardtable.storage.documents import checking, encode, folded, patiently, read_document, reason_for
from cardtable.storage.folder import DataFolder, Stamp, stamp
from cardtable.storage.formats import TABLE, Document


@dataclass(frozen=True)
class SavedGame:
    """What the lobby says about a game that can be continued."""

    id: str
    names: tuple[str, ...]
    moves: int
    rounds: int = 0
    """How many rounds of its sitting are over."""
    between_rounds: bool = False


class Autosave:
    """One title's file. Its latest save is in memory too, so it can be continued when the disk refuses it."""

    def __init__(self, folder: DataFolder, game_id: str) -> None:
        self._folder, self._title = folder, GAMES[game_id.removeprefix("club-")].title
        self.path = folder.path / "saves" / f"{game_id}.json"
        self.latest: Document | None = None
        self._on_disk: tuple[Stamp | None, Document | None] = (None, None)
        """The file as it was last read or written."""

    @property
    def summary(self) -> SavedGame | None:
        summary = self.latest and _summarise(self.latest)
        return summary if summary and (summary.between_rounds or not self.finished) else None

    @property
    def finished(self) -> Document | None:
        return self.latest if self.latest and self.latest.get("result") else None

    def holds(self, round_id: str) -> bool:
        return self.latest is not None and folded(self.latest["id"]) == round_id

    def look(self) -> None:
        """Catches up with whatever else has changed the file: another copy may have played on."""
        (seen, written), now = self._on_disk, stamp(self.path)
        if self.latest is not written or now == seen:
            return
        if now is None and self.summary:
            self._folder.notify(
                say(
                    "The saved game of {game} has gone: another copy finished it, or it was removed.",
                    game=self._title,
                )
            )
        self.latest = self._folder.read(self.path, _read_outline)
        self._on_disk = (stamp(self.path), self.latest)

    def load(self) -> Round | None:
        """None if there is no game to continue. A damaged one is set aside."""
        document = self.latest
        if not (document and self.summary):
            return None
        round_ = self._folder.read(self.path, lambda path: _session(path, document))
        if round_ is None:
            self.latest, self._on_disk = None, (stamp(self.path), None)
        return round_

    def save(self, document: Document) -> None:
        self.latest = document

        def write() -> None:
            if self.latest is document:
                self._keep_another_copys(document)
                self._folder.replace(self.path, encode(TABLE, document), _read_session)
                self._on_disk = (stamp(self.path), document)

        self._folder.writer.submit(self.path, write)

    def remove(self, first: Callable[[], object] = lambda: None) -> None:
        """Removes the file once `first` has succeeded, unless it holds another game by then."""
        document = self.latest
        if document is None:
            return
        if not self.finished or document.get("between_rounds"):
            self.latest = None
        kept = self.latest

        def remove() -> None:
            first()
            if self.latest is kept:
                found = self._folder.read(self.path, _read_outline)
                if found and found["id"] == document["id"]:
                    patiently(lambda: self.path.unlink(missing_ok=True))
                self._on_disk = (None, kept)

        self._folder.writer.submit((self.path, document["id"]), remove)

    def _keep_another_copys(self, document: Document) -> None:
        """A game that arrived after this copy last looked is one that nobody has agreed to replace."""
        seen, written = self._on_disk
        if stamp(self.path) in (None, seen):
            return
        found = self._folder.read(self.path, _read_outline)
        known = (document["id"], written and written["id"])
        if found and found["id"] not in known and _summarise(found).moves:
            kept = self.path.with_suffix(f".other-{found['id'][:8]}.json")
            patiently(lambda: self.path.replace(kept))
            self._folder.notify(
                say(
                    "Another copy of Card Table is playing {game} too. Its game is kept as {file}.",
                    game=self._title,
                    file=kept.name,
                )
            )


class Autosaves:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.directory = folder.path / "saves"
        self.by_game = {slot: Autosave(folder, slot) for game in GAMES for slot in (game, f"club-{game}")}
        self.look()

    def look(self) -> None:
        """Catches up with the disk. What cannot be read there is continued from memory."""
        try:
            next(self.directory.iterdir(), None)
        except FileNotFoundError:
            if self._folder.notice_loss(self.directory):
                for autosave in self.by_game.values():
                    if autosave.summary and autosave.latest:
                        autosave.save(dict(autosave.latest))
        except OSError as error:
            if self._folder.path.is_dir():
                trouble = say("The saved games in {folder} cannot be read.", folder=str(self.directory))
                self._folder.notify(joined([trouble, reason_for(error)]))
        else:
            self._folder.notice_loss(self.directory)
            for autosave in self.by_game.values():
                autosave.look()


def _summarise(document: Document) -> SavedGame:
    between_rounds = document.get("between_rounds") is True
    return SavedGame(
        document["id"].lower(),
        tuple(str(player["name"]) for player in document["players"]),
        len(document["match"]["moves"]),
        len(document["sitting"]["rounds"]) + between_rounds,
        between_rounds,
    )


def _read_outline(path: Path) -> Document:
    """Checks only what a summary needs. The rest is checked when the game is continued."""
    document = read_document(path, TABLE)
    try:
        summary, game = _summarise(document), document["match"]["game"]
        sound = (
            summary.id.isalnum()
            and "".join(summary.names).isprintable()
            and game == path.stem.removeprefix("club-")
        )
    except (KeyError, TypeError, AttributeError):
        sound = False
    if not sound:
        _session(path, document)
    return document


def _read_session(path: Path) -> Round:
    return _session(path, read_document(path, TABLE))


def _session(path: Path, document: Document) -> Round:
    from cardtable.storage.round_data import RoundData

    with checking(path):
        data = RoundData.read(document)
        if data.match.game != path.stem.removeprefix("club-"):
            raise ValueError(
                say(
                    "It holds a game of {found!r}, not of {wanted!r}.",
                    found=data.match.game,
                    wanted=path.stem,
                )
            )
        return data.round()

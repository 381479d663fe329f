"""Saved games at any path: a bare match, or a table's save with its players."""

from pathlib import Path

from cardtable.model.match import Match
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.storage import table as _forms  # noqa: F401 - it says how a round is written
from cardtable.storage.documents import export, read_file
from cardtable.storage.fields import written
from cardtable.storage.records import Record, opened
from cardtable.storage.replay_data import REPLAYS
from cardtable.storage.saves import SAVES

MATCH = Record("match", Match)


def save_match(match: Match, path: Path) -> None:
    export(path, MATCH.encode(written(match), indent=2))


def load_match(path: Path) -> Match:
    data = read_file(path)
    return MATCH.decode(data, path.name) if _is_bare(data, path) else SAVES.decode(data, path.name).match


def load_any(path: Path) -> Match | Round | Replay:
    """Raises `SaveError`, naming the file and the cause, unless it holds a sound game."""
    data = read_file(path)
    if _is_bare(data, path):
        return MATCH.decode(data, path.name)
    return (REPLAYS if SAVES.document(data, path.name).get("over") else SAVES).decode(data, path.name)


def _is_bare(data: bytes, path: Path) -> bool:
    return opened(data, path.name, MATCH.format, SAVES.format)[0] == MATCH.format

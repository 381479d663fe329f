"""Saved games at any path: a bare match, or a table's save with its players."""

from pathlib import Path

from cardtable.language import joined, say
from cardtable.model.errors import SaveError
from cardtable.model.match import Match
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.storage.documents import checking, encode, read_document, reason_for, write_atomically
from cardtable.storage.formats import MATCH, TABLE
from cardtable.storage.match_data import MatchData
from cardtable.storage.round_data import RoundData


def save_match(match: Match, path: Path) -> None:
    try:
        write_atomically(path, encode(MATCH, MatchData.of(match).written()))
    except OSError as error:
        refusal = say("{file} cannot be written.", file=str(path))
        raise SaveError(joined([refusal, reason_for(error)])) from error


def load_match(path: Path) -> Match:
    data = _read(path)
    with checking(path):
        return data.match() if isinstance(data, MatchData) else data.round().match


def load_any(path: Path) -> Match | Round | Replay:
    """Raises `SaveError`, naming the file and the cause, unless it holds a sound game."""
    data = _read(path)
    with checking(path):
        if isinstance(data, MatchData):
            return data.match()
        return data.replay() if data.result else data.round()


def _read(path: Path) -> MatchData | RoundData:
    document = read_document(path, MATCH, TABLE)
    with checking(path):
        return RoundData.read(document) if "match" in document else MatchData.read(document)

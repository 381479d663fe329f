"""Saved games at any path: a bare match, or a table's save with its players."""

from pathlib import Path

from cardtable.model.errors import SaveError
from cardtable.model.match import Match
from cardtable.model.session import Session
from cardtable.storage.documents import checking, encode, read_document, write_atomically
from cardtable.storage.match_data import MatchData
from cardtable.storage.session_data import TABLE_FORMAT, SessionData

MATCH_FORMAT = "cardtable/match"


def save_match(match: Match, path: Path) -> None:
    try:
        write_atomically(path, encode(MATCH_FORMAT, MatchData.of(match).model_dump(mode="json")))
    except OSError as error:
        raise SaveError(f"{path} cannot be written: {error.strerror}.") from error


def load_match(path: Path) -> Match:
    saved = load_any(path)
    return saved.match if isinstance(saved, Session) else saved


def load_any(path: Path) -> Match | Session:
    """Raises `SaveError`, naming the file and the cause, unless it holds a sound game."""
    document = read_document(path, MATCH_FORMAT, TABLE_FORMAT)
    with checking(path):
        if "match" in document:
            return SessionData.model_validate(document).session()
        return MatchData.model_validate(document).match()

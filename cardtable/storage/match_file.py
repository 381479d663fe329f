"""Saved games at any path: a bare match, or a table's save with its players."""

from pathlib import Path

from cardtable.language import joined, say
from cardtable.model.errors import SaveError
from cardtable.model.match import Match
from cardtable.model.session import Session
from cardtable.storage.documents import checking, encode, read_document, reason_for, write_atomically
from cardtable.storage.formats import MATCH, TABLE
from cardtable.storage.match_data import MatchData
from cardtable.storage.session_data import SessionData


def save_match(match: Match, path: Path) -> None:
    try:
        write_atomically(path, encode(MATCH, MatchData.of(match).written()))
    except OSError as error:
        raise SaveError(
            joined([say("{file} cannot be written.", file=str(path)), reason_for(error)])
        ) from error


def load_match(path: Path) -> Match:
    saved = load_any(path)
    return saved.match if isinstance(saved, Session) else saved


def load_any(path: Path) -> Match | Session:
    """Raises `SaveError`, naming the file and the cause, unless it holds a sound game."""
    document = read_document(path, MATCH, TABLE)
    with checking(path):
        if "match" in document:
            return SessionData.read(document).session()
        return MatchData.read(document).match()

"""What a saved game from anywhere becomes at this table."""

from pathlib import Path

from cardtable.language import ENGLISH, Language
from cardtable.model.match import Match
from cardtable.model.player import HUMAN
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.modes.seating import default_players
from cardtable.storage.match_file import load_any
from cardtable.storage.store import Store


def open_file(store: Store, path: Path, language: Language = ENGLISH) -> Round | Replay:
    """A bare match gets a person in the seat to act. Raises `SaveError`, and never changes the file."""
    saved = load_any(path)
    if isinstance(saved, Replay):
        return saved
    if isinstance(saved, Match):
        kinds = [HUMAN if seat == (saved.to_act or 0) else "normal" for seat in range(saved.seats)]
        saved = Round(saved, default_players(store.settings, kinds, language))
    return Replay.of(saved) if saved.result else store.resumed(saved)

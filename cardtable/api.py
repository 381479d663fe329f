"""The public interface: matches, bots, advice and saves, found by a game's id."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from cardtable.ai.bots import Bot, find_level
from cardtable.ai.coach import advice
from cardtable.games.bots import Computer, find_tactics
from cardtable.games.catalogue import find_game
from cardtable.model.match import Match
from cardtable.model.round import fresh_seed
from cardtable.model.view import View


def new_match(
    game: str,
    seats: int = 2,
    deal: int | None = None,
    options: Mapping[str, object] | None = None,
    first: int | None = None,
) -> Match:
    """Deals a match. The same deal number gives the same cards on any machine."""
    return Match.dealt(find_game(game).rules(seats, options), fresh_seed() if deal is None else deal, first)


def from_position(
    game: str,
    seats: int = 2,
    to_act: int = 0,
    options: Mapping[str, object] | None = None,
    piles: Mapping[str, str] | None = None,
) -> Match:
    """A match from piles written bottom first, with set-up over. Cards not named are out of play."""
    return Match.arranged(find_game(game).rules(seats, options), piles or {}, to_act)


def make_bot(game: str, level: str, seed: int = 0) -> Bot:
    """A "random", "easy", "normal", "expert" or "master" player, or a regular such as "lulu".

    One seed and view give one move.
    """
    return Computer(find_game(game).id, find_level(level), seed)


def advise(view: View) -> advice.Advice:
    """The best move of the seat to act, with its reason, its chances and the alternatives."""
    if not isinstance(view, View):
        raise ValueError(f"Advice is given on match.view(seat), not on a {type(view).__name__}.")
    return advice.advise(find_tactics(view.game, view.seats, view.options), view)


def save_match(match: Match, path: str | PathLike[str]) -> None:
    """Raises `SaveError`, naming the cause, if the file cannot be written."""
    # The thinking process has no use for storage.
    from cardtable.storage import match_file

    match_file.save_match(match, Path(path))


def load_match(path: str | PathLike[str]) -> Match:
    """Raises `SaveError`, naming the cause, unless the file holds a sound game."""
    from cardtable.storage import match_file

    return match_file.load_match(Path(path))

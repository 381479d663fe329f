"""Puzzles: positions with one clearly better move, and when each is due. Some ship with the game."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import cache
from hashlib import sha256
from typing import Any

from cardtable.games.catalogue import GAMES
from cardtable.model.assets import ASSETS
from cardtable.model.card import cards_text, is_known
from cardtable.model.match import Match
from cardtable.model.pile import split_name

PUZZLES = ASSETS / "puzzles"
"""Written by `python -m scripts.training.mine_puzzles`."""


@dataclass(frozen=True)
class Puzzle:
    id: str
    game: str
    hand: str
    """The solver's hand, or else their cards on the table, to picture it by."""
    played: str = ""
    """The mistake that was made, if the puzzle comes from a review."""


class Standing(Enum):
    DUE = auto()
    """Missed on another day."""
    NEW = auto()
    RESTING = auto()
    """Missed today, so the answer is too fresh to count."""
    SOLVED = auto()


def standing(solved: bool, missed_on: date | None, today: date) -> Standing:
    """Any other day counts as later, so that a clock set back hides no puzzle."""
    if missed_on:
        return Standing.RESTING if missed_on == today else Standing.DUE
    return Standing.SOLVED if solved else Standing.NEW


def next_up(standings: dict[Puzzle, Standing]) -> Puzzle | None:
    """One that has come back, or else the first that is new."""
    waiting = (
        puzzle
        for wanted in (Standing.DUE, Standing.NEW)
        for puzzle, its in standings.items()
        if its is wanted
    )
    return next(waiting, None)


def puzzle_at(match: Match, played: str = "") -> Puzzle:
    """The same position always has the same id."""
    assert match.to_act is not None, "a puzzle needs a seat to act"
    facts = match.game, match.deal, sorted(match.opening.piles.items()), match.first, match.moves
    view = match.view(match.to_act)
    own = (
        card for name, pile in view.memory.slots.items() if split_name(name)[1] == view.seat for card in pile
    )
    hand = cards_text(sorted(view.hand or filter(is_known, own)))
    return Puzzle(sha256(repr(facts).encode()).hexdigest()[:12], match.game, hand, played)


def shipped_games() -> list[str]:
    return [game for game in GAMES if (PUZZLES / f"{game}.json").is_file()]


def shipped(game: str) -> list[Puzzle]:
    return [Puzzle(key, game, entry["hand"]) for key, entry in _entries(game).items()]


def shipped_match(puzzle: Puzzle) -> Match:
    entry = _entries(puzzle.game)[puzzle.id]
    rules = GAMES[puzzle.game].rules(entry["seats"], entry["options"])
    match = Match.dealt(rules, entry["deal"], entry["first"])
    for move in entry["moves"].split(", "):
        match.play(move)
    return match


def mined_move(puzzle: Puzzle) -> str:
    """What the coach preferred when a shipped puzzle was mined. Answers are marked by today's coach."""
    return str(_entries(puzzle.game)[puzzle.id]["best"])


def written(mined: Iterable[tuple[Match, str]]) -> str:
    """A game's file, from matches that were dealt with their leader given, each with its best move."""

    def entry(match: Match, best: str) -> dict[str, object]:
        puzzle, usual = puzzle_at(match), GAMES[match.game].rules(match.seats).options
        return {
            "id": puzzle.id,
            "hand": puzzle.hand,
            "seats": match.seats,
            "options": {name: value for name, value in match.rules.options.items() if value != usual[name]},
            "deal": match.deal,
            "first": match.first,
            "moves": ", ".join(match.moves),
            "best": best,
        }

    return "[\n" + ",\n".join(json.dumps(entry(*each)) for each in mined) + "\n]\n"


@cache
def _entries(game: str) -> dict[str, dict[str, Any]]:
    return {entry["id"]: entry for entry in json.loads((PUZZLES / f"{game}.json").read_bytes())}

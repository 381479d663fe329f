"""The puzzles that ship with the game: positions in which one line alone is sure to reach a goal."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from typing import Any

from cardtable.ai.prover import HIDDEN, Knowledge, Prover
from cardtable.games.catalogue import GAMES
from cardtable.model.assets import ASSETS
from cardtable.model.card import Card, card_text, is_known, parse_card, parse_cards
from cardtable.model.options import Options
from cardtable.model.pile import PILE, hand_name, split_name
from cardtable.model.result import Outcome

PUZZLES = ASSETS / "puzzles"
"""Written by `python -m scripts.puzzles`."""
SEATS = 2
_HIDDEN_TEXT = "?"


@dataclass(frozen=True, eq=False)
class Puzzle:
    game: str
    options: Options
    seat: int
    piles: Mapping[str, str]
    """As the solver knows them, with a question mark for each hidden card."""
    effects: Mapping[str, Any]
    suits_matter: bool
    goal: str
    moves: int
    """How many moves the solver has."""
    theme: str = ""
    difficulty: int = 0
    """On the scale of a solver's level."""

    @cached_property
    def id(self) -> str:
        facts = self.game, sorted(self.piles.items()), self.goal
        return sha256(repr(facts).encode()).hexdigest()[:12]

    @property
    def race(self) -> bool:
        """Whether the game ends when a player goes out, rather than being scored once all have played."""
        return PILE in GAMES[self.game].rules(SEATS, self.options).blank().piles()

    @property
    def cards(self) -> list[Card]:
        """The solver's hand, or else their upcards, to picture it by."""
        own = (text for name, text in self.piles.items() if split_name(name)[1] == self.seat)
        return parse_cards(self.piles.get(hand_name(self.seat)) or next(own))

    def prover(self) -> Prover[Any]:
        rules = GAMES[self.game].rules(SEATS, self.options)
        return Prover(rules, self.seat, Outcome(self.goal), suits_matter=self.suits_matter)

    def start(self) -> Knowledge[Any]:
        rules = GAMES[self.game].rules(SEATS, self.options)
        piles = {
            name: tuple(HIDDEN if word == _HIDDEN_TEXT else parse_card(word) for word in text.split())
            for name, text in self.piles.items()
        }
        effects = {name: tuple(each) if type(each) is list else each for name, each in self.effects.items()}
        unseen = Counter(rules.deck) - Counter(card for cards in piles.values() for card in cards)
        state = rules.restore(piles, effects, self.seat, [0] * SEATS)
        return Knowledge(state, tuple(sorted(unseen.elements())), self.moves)


def pile_text(cards: Iterable[Card]) -> str:
    return " ".join(card_text(card) if is_known(card) else _HIDDEN_TEXT for card in cards)


def games_with_puzzles() -> list[str]:
    return [game for game in GAMES if (PUZZLES / f"{game}.json").is_file()]


@cache
def puzzles_of(game: str) -> tuple[Puzzle, ...]:
    """The easiest first."""
    return tuple(Puzzle(**entry) for entry in json.loads((PUZZLES / f"{game}.json").read_bytes()))

"""Proves a puzzle again, sharing only the rules with the game's own prover.

That one never looks at a whole deal. This one plays nothing but whole deals, and keeps together those that
the solver cannot tell apart. It merges no positions and no suits.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, groupby, permutations
from typing import Any

from cardtable.games.catalogue import GAMES
from cardtable.model.card import Card, is_known, rank_of
from cardtable.model.events import Event, Moved, as_seen_by
from cardtable.model.move import Move
from cardtable.model.pile import STOCK
from cardtable.model.result import Outcome, Result
from cardtable.model.rules import OVER
from cardtable.modes.puzzles.shipped import SEATS, Puzzle

Deal = Any
"""A state with every card known."""


class UnsureError(Exception):
    """The deals that were tried do not cover all that could happen."""


class SecondOpinion:
    def __init__(self, puzzle: Puzzle) -> None:
        self._rules, self._seat = GAMES[puzzle.game].rules(SEATS, puzzle.options), puzzle.seat
        self._enough = {Outcome.WON, Outcome(puzzle.goal)}
        self.budget = float("inf")

    def deals(self, masked: Deal, unseen: Iterable[Card]) -> list[Deal]:
        """Every deal, or with a stock, one for each set of cards that the rival could play next."""
        unseen = list(unseen)
        if masked.piles().get(STOCK):
            return [*self._covering(_dealt(masked, unseen))]
        deals = (_dealt(masked, order) for order in permutations(unseen))
        return [*{repr(deal.piles()): deal for deal in deals}.values()]

    def works(self, deals: list[Deal], move: Move, moves_left: int) -> bool:
        return self._all_hold([(deal, move) for deal in deals], moves_left - 1)

    def _holds(self, deals: list[Deal], moves_left: int) -> bool:
        first = deals[0]
        if first.to_act == OVER:
            outcomes = {self._rules.outcome(Result(tuple(deal.places)), self._seat) for deal in deals}
            return outcomes <= self._enough
        if len({rank_of(card) for card in first.hands[self._seat]}) > moves_left:
            return False
        if first.piles().get(STOCK):
            deals = [*self._covering(first)]
        if first.to_act == self._seat:
            return moves_left > 0 and any(
                self.works(deals, move, moves_left) for move in self._rules.legal(first)
            )
        return self._all_hold(
            [(deal, move) for deal in deals for move in self._rules.legal(deal)], moves_left
        )

    def _all_hold(self, steps: list[tuple[Deal, Move]], moves_left: int) -> bool:
        alike: dict[tuple[Event, ...], list[Deal]] = defaultdict(list)
        for deal, move in steps:
            after, events = deal.copy(), list[Event]()
            self._rules.apply(after, move, _no_shuffle, events)
            alike[tuple(as_seen_by(event, self._seat) for event in events)].append(after)
        self.budget -= len(steps)
        if self.budget < 0:
            raise UnsureError("There are too many lines.")
        if not all(self._holds(deals, moves_left) for deals in alike.values()):
            return False
        if any(self._solver_draws(event) for events in alike for event in events):
            raise UnsureError("Only some of the cards that the solver might draw were tried.")
        return True

    def _solver_draws(self, event: Event) -> bool:
        return isinstance(event, Moved) and (event.source, event.seat) == (STOCK, self._seat)

    def _covering(self, deal: Deal) -> Iterator[Deal]:
        """For games in which a hand is never shown and drawing is always allowed, so nothing tells of it."""
        rival = 1 - self._seat
        size, unseen = len(deal.hands[rival]), sorted(deal.hands[rival] + deal.stock)
        ranks = [list(cards) for _, cards in groupby(unseen, rank_of)]
        for chosen in (
            cards for rank in ranks for count in range(size) for cards in combinations(rank, count + 1)
        ):
            turn = unseen.index(chosen[0])
            order = [*chosen, *(card for card in unseen[turn:] + unseen[:turn] if card not in chosen)]
            twin = deal.copy()
            twin.hands[rival], twin.stock = order[:size], order[size:]
            yield twin


def _dealt(masked: Deal, cards: Iterable[Card]) -> Deal:
    deal, source = masked.copy(), iter(cards)
    for pile in deal.piles().values():
        pile[:] = [card if is_known(card) else next(source) for card in pile]
    for hand in deal.hands:
        hand.sort()
    return deal


def _no_shuffle(cards: list[Card]) -> None:
    raise UnsureError("The stock runs out.")

"""What Makao and Face Off share: five cards each, and one pile to match by suit or rank."""

from typing import TypeVar

from cardtable.model.card import SUIT_NAMES, Card, a_rank, rank_of, suit_of
from cardtable.model.deck import STANDARD_DECK, Shuffle
from cardtable.model.events import Log, WentOut
from cardtable.model.move import DRAW, PLAY, Move
from cardtable.model.pile import PILE, STOCK, numbered, take_top
from cardtable.model.result import places_by
from cardtable.model.rules import OVER, Rules, State

HAND_SIZE = 5
DRAW_MOVE = Move(DRAW)
SINGLES = {card: Move(PLAY, (card,)) for card in STANDARD_DECK}
"""Made once, because building a move costs a playout more than playing it."""
MATCHES = {
    top: frozenset(
        card for card in STANDARD_DECK if rank_of(card) == rank_of(top) or suit_of(card) == suit_of(top)
    )
    for top in STANDARD_DECK
}


def match_words(top: Card) -> str:
    """What matches `top`: "Spades or a 7"."""
    return f"{SUIT_NAMES[suit_of(top)]} or {a_rank(rank_of(top))}"


class MatchingState(State):
    __slots__ = ("pile", "stock")

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self.stock: list[Card] = []
        self.pile: list[Card] = []

    def piles(self) -> dict[str, list[Card]]:
        return {STOCK: self.stock, PILE: self.pile} | numbered("hand", self.hands)


M = TypeVar("M", bound=MatchingState)


class MatchingRules(Rules[M]):
    deck = STANDARD_DECK

    def deal(self, shuffle: Shuffle, first: int | None) -> M:
        state = self.blank()
        state.stock += self.deck
        shuffle(state.stock)
        for hand in state.hands:
            hand += take_top(state.stock, HAND_SIZE)
        state.pile.append(state.stock.pop())
        state.to_act = first or 0
        return state

    def check(self, state: M) -> None:
        if not state.pile:
            raise ValueError("The pile needs a card to play on.")
        for seat, hand in enumerate(state.hands):
            if not hand:
                raise ValueError(f"Seat {seat} has no cards, so the game would be over.")

    def _win(self, state: M, log: Log) -> None:
        if log is not None:
            log.append(WentOut(state.to_act, 1))
        state.places = places_by([len(hand) for hand in state.hands])
        state.to_act = OVER

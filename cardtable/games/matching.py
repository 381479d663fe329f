"""What Makao and Face Off share: five cards each, and one pile to match by suit or rank."""

from dataclasses import dataclass
from typing import TypeVar

from cardtable.language import say
from cardtable.model.card import RANKS, SUIT_NAMES, Card, rank_name, rank_of, suit_of
from cardtable.model.deck import STANDARD_DECK, Shuffle
from cardtable.model.events import Effect, Log, WentOut
from cardtable.model.move import DRAW, PLAY, Move
from cardtable.model.pile import PILE, STOCK, numbered, take_top
from cardtable.model.result import places_by
from cardtable.model.rules import OVER, Rules, State

HAND_SIZE = 5
SEATS_A_DECK = 4
DRAW_MOVE, PASS = Move(DRAW), Move("pass")
NOTHING_FITS = say("Nothing fits: draw a card")
DRAWN_MISFIT = say("The card you drew does not fit, so nothing can be played now.")
PLAY_OR_PASS = say("Play the card that you drew, or pass")
SINGLES = {card: Move(PLAY, (card,)) for card in STANDARD_DECK}
"""Made once, because building a move costs a playout more than playing it."""
MATCHES = {
    top: frozenset(
        card for card in STANDARD_DECK if rank_of(card) == rank_of(top) or suit_of(card) == suit_of(top)
    )
    for top in STANDARD_DECK
}
OF_RANK = {rank: frozenset(card for card in STANDARD_DECK if rank_of(card) == rank) for rank in RANKS}


@dataclass(frozen=True)
class Kept(Effect, kind="kept"):
    """The seat keeps a drawn card that fits. To everyone else that is a draw like any other."""

    secret = True


def match_request(top: Card) -> str:
    """What is asked of a seat that faces `top`, without a full stop."""
    return say("Play {suit} or {rank:a}", suit=SUIT_NAMES[suit_of(top)], rank=rank_name(rank_of(top)))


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
            raise ValueError(say("The pile needs a card to play on."))
        for seat, hand in enumerate(state.hands):
            if not hand and not state.places[seat]:
                raise ValueError(say("Seat {seat} has no cards, so the game would be over.", seat=seat))
            if hand and state.places[seat]:
                raise ValueError(say("Seat {seat} has both cards and a place.", seat=seat))
        if state.places.count(0) < 2:
            raise ValueError(say("Fewer than two seats hold cards, so the game would be over."))
        if state.places[state.to_act]:
            raise ValueError(say("Seat {seat} is to act but has no cards.", seat=state.to_act))


def go_out_and_end(state: MatchingState, log: Log) -> None:
    """The seat to act wins, and the rest rank by the cards that they hold."""
    if log is not None:
        log.append(WentOut(state.to_act, 1))
    state.places = places_by([len(hand) for hand in state.hands])
    state.to_act = OVER

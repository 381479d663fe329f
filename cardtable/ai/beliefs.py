"""What the play so far suggests about the hidden cards in other hands.

A clue bears only on the cards that a seat held at the time, so each hidden card remembers when it arrived.
"""

from math import prod

from cardtable.ai.sampling import Likelihoods
from cardtable.ai.tactics import Act, AnyTactics, Doubts
from cardtable.model.card import Card, is_known
from cardtable.model.events import Moved, Shuffled
from cardtable.model.pile import PILE, hand_name
from cardtable.model.view import View

PLAUSIBLE = 0.5


class _Hand:
    """Another seat's hand, followed through the history."""

    def __init__(self, size: int) -> None:
        self.clues: list[Doubts] = []
        self.seen: list[Card] = []
        self.arrivals = [0] * size
        """For each hidden card, oldest first, how many clues came before it."""

    def gain(self, card: Card) -> None:
        if is_known(card):
            self.seen.append(card)
        else:
            self.arrivals.append(len(self.clues))

    def lose(self, card: Card) -> None:
        if card in self.seen:
            self.seen.remove(card)
        elif self.arrivals:
            # Taking it for the oldest card it could have been keeps no clue that may have expired.
            fits = (arrival for arrival in self.arrivals if self._weight(card, arrival) > PLAUSIBLE)
            self.arrivals.remove(next(fits, self.arrivals[-1]))

    def _weight(self, card: Card, arrival: int) -> float:
        return prod(clue.get(card, 1.0) for clue in self.clues[arrival:])

    def doubts(self, arrival: int) -> Doubts:
        return {card: self._weight(card, arrival) for card in set().union(*self.clues[arrival:])}


def likelihoods(tactics: AnyTactics, view: View) -> Likelihoods:
    others = [hand_name(seat) for seat in range(view.seats) if seat != view.seat]
    hands = {name: _Hand(_opening_size(view, name)) for name in others}
    _follow(tactics, view, hands)
    found = {}
    for name, hand in hands.items():
        hidden = [index for index, slot in enumerate(view.memory.slots[name]) if not is_known(slot)]
        doubts = {arrival: hand.doubts(arrival) for arrival in set(hand.arrivals)}
        for index, arrival in zip(hidden, hand.arrivals, strict=False):
            found[name, index] = doubts[arrival]
    return found


def _opening_size(view: View, hand: str) -> int:
    moves = [event for event in view.history if isinstance(event, Moved)]
    lost = sum(len(move.cards) * ((move.source == hand) - (move.target == hand)) for move in moves)
    return len(view.memory.slots[hand]) + lost


def _follow(tactics: AnyTactics, view: View, hands: dict[str, _Hand]) -> None:
    pile: list[Card] = []
    for event in view.history:
        if isinstance(event, Shuffled):
            del pile[:-1]
        if not isinstance(event, Act):
            continue
        if isinstance(event, Moved):
            for card in event.cards:
                if event.source in hands:
                    hands[event.source].lose(card)
                if event.target in hands:
                    hands[event.target].gain(card)
        hand = hands.get(hand_name(event.seat))
        if hand and hand.arrivals and (clue := tactics.doubts(event, pile)):
            hand.clues.append(clue)
        if isinstance(event, Moved):
            if event.source == PILE:
                pile.clear()
            if event.target == PILE:
                pile += event.cards

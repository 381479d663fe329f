"""What the play so far suggests about the other hands, in the form that the master's network learned on."""

from collections.abc import Iterable
from functools import lru_cache

from cardtable.games.makao.effects import Demanded, SuitCalled
from cardtable.model.card import Card, is_known
from cardtable.model.events import Declined, Event, Moved, Why
from cardtable.model.pile import hand_name
from cardtable.model.view import View

LOWEST_CARD = 8
"""Sets of cards are masks, with a bit for each card. This is the card of bit 0."""
CLUBS_MASK = 0x1111111111111
CLUES = 6
"""How many cards of a rival's hand, oldest first, are followed."""


def rank_mask(rank: int) -> int:
    return 15 << 4 * rank - LOWEST_CARD


def masks_of(cards: Iterable[Card]) -> tuple[int, int]:
    """The known cards, and those of them that come twice."""
    once = twice = 0
    for card in cards:
        if is_known(card):
            bit = 1 << card - LOWEST_CARD
            twice |= once & bit
            once |= bit
    return once, twice


@lru_cache(maxsize=512)
def mask_of(cards: frozenset[Card]) -> int:
    return masks_of(cards)[0]


class Clues:
    def __init__(self, view: View) -> None:
        self.lacks = [[0] * CLUES for _ in range(view.seats)]
        """For each seat's oldest cards, what they are not if the seat drew only when it had to."""
        self.asked = [0] * view.seats
        """What each seat's last play called for."""
        self._play_drawn = bool(view.options["play_drawn"])
        self._declined = 0
        self._sizes = [len(view.memory.slots[hand_name(seat)]) for seat in range(view.seats)]
        for event in view.history:
            if isinstance(event, Moved):
                self._sizes[event.seat] += len(event.cards) * (1 if event.why is Why.PLAY else -1)
        for event in view.history:
            self._watch(event)

    def _watch(self, event: Event) -> None:
        match event:
            case Declined(seat=seat, fitting=fitting):
                self._declined = mask_of(fitting)
                for index in range(min(self._sizes[seat], CLUES)):
                    self.lacks[seat][index] |= self._declined
            case Moved(seat=seat, why=Why.PLAY, cards=cards):
                self.asked[seat] = 0
                for card in sorted(cards):
                    self._lose(seat, card)
            case Moved(seat=seat, why=why, cards=cards):
                if why is Why.DRAW and self._play_drawn and self._sizes[seat] < CLUES:
                    self.lacks[seat][self._sizes[seat]] = self._declined
                self._sizes[seat] += len(cards)
            case SuitCalled(seat=seat, suit=suit):
                self.asked[seat] = CLUBS_MASK << suit
            case Demanded(seat=seat, rank=rank) if rank:
                self.asked[seat] = rank_mask(rank)

    def _lose(self, seat: int, card: Card) -> None:
        """The card was the oldest that it could have been, or else the newest."""
        lacks, newest = self.lacks[seat], self._sizes[seat] - 1
        index = 0
        while index < min(newest, CLUES) and lacks[index] >> card - LOWEST_CARD & 1:
            index += 1
        if index < CLUES:
            del lacks[index]
            lacks.append(0)
        self._sizes[seat] = newest

"""What a seat is offered: for each move, the cards to select or a button, then the questions to answer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from cardtable.model.card import UNSEEN, Card, is_known, rank_of
from cardtable.model.move import Move


def blind(index: int) -> Card:
    """Stands for the face-down card at this place in its pile. Applied again, it gives the place back."""
    return ~index


class Form(Enum):
    """How a question is put."""

    WORDS = auto()
    SUITS = auto()
    RANKS = auto()
    CARDS = auto()
    PACK = auto()
    """A few cards to choose from the whole pack."""
    PLACE = auto()
    """The answers are piles on the table. It can only be the first question."""
    CALL = auto()


class Question(NamedTuple):
    form: Form
    text: str
    detail: str = ""
    seconds: int = 0
    """The time allowed, if it is limited."""


class Choice(NamedTuple):
    """One answer to one question on the way to a move."""

    question: Question
    id: str
    label: str
    sign: str = ""
    """What is written large, if not the label."""
    caption: str = ""
    icon: str = ""
    card: Card = UNSEEN
    pile: str = ""
    appeal: int = 0
    """The keyboard starts on the answer with the most."""


class Offer(NamedTuple):
    move: Move
    cards: tuple[Card, ...]
    """Those to select. With none, the move is behind the button for its verb."""
    steps: tuple[Choice, ...] = ()
    called: Move | None = None
    """What the move becomes while the call is switched on."""
    late: Move | None = None
    """What it becomes when a question's time runs out."""


class Button(NamedTuple):
    """For the moves of one verb that need no card selected."""

    id: str
    label: str
    icon: str
    move: Move
    """With nothing on offer, this is what the rules are asked to explain."""
    main: bool = False
    """Whether it lies in the corner, under the thumb."""
    tip: str = ""
    key: str = ""


class Call(NamedTuple):
    """The word that a player says on playing down to one card."""

    id: str
    word: str
    penalty: int
    switched: bool = False
    """Whether nothing reminds the player, who must press a switch before the play."""
    tip: str = ""
    key: str = ""


class Arranging(NamedTuple):
    """A move that is made by leaving `size` cards on `pile`, from there and from the hand."""

    verb: str
    pile: str
    label: str
    size: int
    swap: bool
    """Whether cards can only change places."""


@dataclass(frozen=True)
class Turn:
    held: str
    """The pile that the seat plays from."""
    buttons: Sequence[Button]
    switch: Call | None
    offers: Sequence[Offer]
    taps: Mapping[str, Move | str] = field(default_factory=dict)
    """For a tap on a pile with nothing selected: the move whose button it stands for, or why not."""
    arranging: Arranging | None = None

    @cached_property
    def plays(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.cards]

    @cached_property
    def openers(self) -> set[Card]:
        """The cards that a selection may begin with."""
        return {offer.cards[0] for offer in self.plays}

    def behind(self, move: Move) -> list[Offer]:
        """The offers behind the button for this move."""
        return [offer for offer in self.offers if not offer.cards and offer.move.verb == move.verb]

    def fellows(self, chosen: Sequence[Card]) -> Counter[Card]:
        """The further cards that could go with the chosen ones, as a set or a run."""
        have, first = Counter(chosen), chosen[0]
        one_rank = len(set(map(rank_of, have))) == 1
        together: Counter[Card] = Counter()
        for cards in {offer.cards for offer in self.plays if len(offer.cards) > 1 and first in offer.cards}:
            is_set = rank_of(cards[0]) == rank_of(cards[-1])
            if one_rank if is_set else cards[0] == first and have <= Counter(cards):
                together |= Counter(cards)
        return together - have

    def laying(self, chosen: Sequence[Card]) -> list[Offer]:
        """The offers of just these cards, put in this order. The rules list only one order of a set."""
        cards, wanted = tuple(chosen), sorted(chosen)
        same = [offer for offer in self.plays if sorted(offer.cards) == wanted]
        same = [offer for offer in same if offer.cards[-1] == cards[-1]] or same
        return [_reordered(offer, cards) for offer in same if offer.cards == same[0].cards]


def _reordered(offer: Offer, cards: tuple[Card, ...]) -> Offer:
    if not all(map(is_known, cards)):
        return offer
    called, late = (move and move._replace(cards=cards) for move in (offer.called, offer.late))
    return Offer(offer.move._replace(cards=cards), cards, offer.steps, called, late)


def answers(offers: Sequence[Offer], depth: int) -> dict[Choice, list[Offer]]:
    """The answers to the question at `depth`, each with the offers that it leaves."""
    groups: dict[Choice, list[Offer]] = {}
    for offer in offers:
        if depth < len(offer.steps):
            groups.setdefault(offer.steps[depth], []).append(offer)
    return groups

"""What speaks for an ordinary card in Makao and Face Off: the hand that it leaves, and what it asks for."""

from collections.abc import Collection, Iterator, Sequence

from cardtable.ai.coach.facts import Fact, Habit, Kind
from cardtable.games.common_reasons import EASY_ON_THEM, FORCED
from cardtable.games.matching import MATCHES
from cardtable.language import say, say_count
from cardtable.model.card import SUIT_NAMES, Card, cards_label, suit_of
from cardtable.model.deck import STANDARD_DECK
from cardtable.model.events import Declined, Moved, Why
from cardtable.model.view import View

STRANDING = Habit(
    say("Leaving yourself nothing to follow with"),
    say("Leave the suit you hold most of on top, and keep cards that fit on many others."),
)
HOLDING_FIRE = Habit(
    say("Holding your attacks too long"),
    say("An attack card wins nothing in your hand. Use it before the others get down to their last cards."),
)

ATTACKS = Kind("attacks", HOLDING_FIRE)
FOLLOWS = Kind("follows", STRANDING)
SUITS = Kind("suits", STRANDING)
REACH = Kind("reach", STRANDING)
LACKED = Kind("lacked", EASY_ON_THEM)

MUST_DRAW = Fact(FORCED, say("Nothing you hold fits, so you must draw."))
FEW = 3
"""More cards than this are counted, not named."""


def following(kept: Sequence[Card], fitting: Collection[Card]) -> Iterator[Fact]:
    cards = [card for card in kept if card in fitting]
    if len(cards) > FEW:
        words = say_count(
            "Leaves you {count} card to follow with.", "Leaves you {count} cards to follow with.", len(cards)
        )
        yield Fact(FOLLOWS, words, amount=len(cards))
    elif cards:
        yield Fact(
            FOLLOWS, say("Leaves you {cards} to follow with.", cards=cards_label(cards)), 0, len(cards)
        )


def variety(kept: Sequence[Card]) -> Iterator[Fact]:
    if (count := len({suit_of(card) for card in kept if card in MATCHES})) > 1:
        words = say_count(
            "Keeps {count} suit in your hand, so you are less often stuck.",
            "Keeps {count} suits in your hand, so you are less often stuck.",
            count,
        )
        yield Fact(SUITS, words, amount=count)


def reach(kept: Sequence[Card]) -> Iterator[Fact]:
    if count := len({top for card in kept for top in MATCHES.get(card, ())}):
        words = say("What you keep matches {count} of the 52 cards by suit or rank.", count=count)
        yield Fact(REACH, words, amount=count)


def lacked(view: View, rival: int, suit: int, fitting: Collection[Card]) -> Iterator[Fact]:
    """Whether the rival, on its last turn, passed up the very suit that it is now asked for."""
    cards = {card for card in STANDARD_DECK if suit_of(card) == suit}
    for event in reversed(view.history):
        if isinstance(event, Moved) and event.seat == rival and event.why is Why.PLAY:
            return
        if isinstance(event, Declined) and event.seat == rival:
            if cards <= event.fitting and cards.issubset(fitting) and len(fitting) < len(STANDARD_DECK):
                words = say(
                    "Asks for {suit}, on which the next player drew last turn.", suit=SUIT_NAMES[suit]
                )
                yield Fact(LACKED, words)
            return

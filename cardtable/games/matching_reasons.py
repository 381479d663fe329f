"""What speaks for an ordinary card in Makao and Face Off: the hand that it leaves."""

from collections.abc import Iterator, Sequence

from cardtable.games.matching import MATCHES
from cardtable.language import say
from cardtable.model.card import JOKER, SUIT_NAMES, Card, card_label, rank_name, rank_of, suit_of

WINS = say("Nothing is left after this: you win.")
MUST_DRAW = say("Nothing you hold fits, so you must draw.")


def shape_reasons(top: Card, kept: Sequence[Card], others: Sequence[Card]) -> Iterator[str]:
    """Reasons to leave `top` on the pile, where `others` are the kept cards that would also have fitted."""
    suit = SUIT_NAMES[suit_of(top)]
    fellows = sum(suit_of(card) == suit_of(top) and rank_of(card) != JOKER for card in kept)
    if not others:
        yield say("{card} is your only card that fits.", card=card_label(top))
    if fellows:
        yield say("Leaves {suit} on top, and you hold {held} more.", suit=suit, held=fellows)
    if MATCHES[top].isdisjoint(kept):
        yield say("Sheds a card that matches nothing else in your hand.")
    yield say("The next player must find {suit} or {rank:a}.", suit=suit, rank=rank_name(rank_of(top)))

"""What speaks for an ordinary card in Makao and Face Off: the hand that it leaves."""

from collections.abc import Iterator, Sequence

from cardtable.games.matching import MATCHES, match_words
from cardtable.model.card import SUIT_NAMES, Card, card_label, suit_of


def shape_reasons(top: Card, kept: Sequence[Card], others: Sequence[Card]) -> Iterator[str]:
    """Reasons to leave `top` on the pile, where `others` are the kept cards that would also have fitted."""
    suit = suit_of(top)
    fellows = sum(suit_of(card) == suit for card in kept)
    if not others:
        yield f"{card_label(top)} is your only card that fits."
    if fellows:
        yield f"Leaves {SUIT_NAMES[suit]} on top, and you hold {fellows} more."
    if MATCHES[top].isdisjoint(kept):
        yield "Sheds a card that matches nothing else in your hand."
    yield f"The next player must find {match_words(top)}."

"""A move, and the part of its notation that all games share."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from cardtable.model.card import Card, card_label, is_card_text, parse_card

PLAY = "play"
DRAW = "draw"
NO_CHOICE = -1


class IllegalMove(ValueError):  # noqa: N818 - the public interface fixes this name
    """A move was refused. The message is a sentence for the player."""


class Move(NamedTuple):
    verb: str
    cards: tuple[Card, ...] = ()
    choice: int = NO_CHOICE
    """What else the move picks: a lane, a downcard, a called suit or rank."""
    announced: bool = False
    """Whether the player said the game's word for a last card."""


def split_move(text: str, verbs: Collection[str]) -> tuple[str, tuple[Card, ...], list[str]]:
    """Splits a move into its verb, its cards and any further words, in lower case."""
    verb, *words = text.lower().split() or [""]
    if verb not in verbs:
        raise IllegalMove(f"{text.strip()!r} is not a move: begin with one of {', '.join(verbs)}.")
    cards = tuple(parse_card(word) for word in takewhile(is_card_text, words))
    return verb, cards, words[len(cards) :]


def expect_no_more(words: Sequence[str]) -> None:
    if words:
        raise IllegalMove(f"{words[0]!r} is not a card, nor a word that belongs in this move.")


def why_not_held(cards: Sequence[Card], held: Collection[Card]) -> str | None:
    if not cards:
        return "Name at least one card."
    for card in cards:
        if cards.count(card) > 1:
            return f"{card_label(card)} is named twice."
        if card not in held:
            return f"You do not hold {card_label(card)}."
    return None

"""A move, and the part of its notation that all games share."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from cardtable.language import say
from cardtable.model.card import UNSEEN, Card, card_label, is_card_text, parse_card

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
    declared: Card = UNSEEN
    """The card that a Joker is played as."""


def split_move(text: str, verbs: Collection[str]) -> tuple[str, tuple[Card, ...], list[str]]:
    """Splits a move into its verb, its cards and any further words, in lower case."""
    verb, *words = text.lower().split() or [""]
    if verb not in verbs:
        raise IllegalMove(
            say(
                "{text!r} is not a move: begin with one of {verbs}.",
                text=text.strip(),
                verbs=", ".join(verbs),
            )
        )
    cards = tuple(parse_card(word) for word in takewhile(is_card_text, words))
    return verb, cards, words[len(cards) :]


def expect_no_more(words: Sequence[str]) -> None:
    if words:
        raise IllegalMove(say("{word!r} is not a card, nor a word that belongs in this move.", word=words[0]))


def why_not_held(cards: Sequence[Card], held: Sequence[Card]) -> str | None:
    if not cards:
        return say("Name at least one card.")
    for card in cards:
        if card not in held:
            return say("You do not hold {card}.", card=card_label(card))
        if cards.count(card) > held.count(card):
            return say("{card} is named twice.", card=card_label(card))
    return None

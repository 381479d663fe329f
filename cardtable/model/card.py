"""Cards as small integers, `rank * 4 + suit`, and their text forms."""

from collections.abc import Iterable

from cardtable.language import joined, say, term

Card = int

UNSEEN: Card = 0
"""Stands in an event for a card that the observer did not see."""

CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = range(4)
JACK, QUEEN, KING, ACE, JOKER = range(11, 16)
RANKS = range(2, JOKER)

SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = (term("Clubs"), term("Diamonds"), term("Hearts"), term("Spades"))
RANK_LETTERS = dict(zip(RANKS, "23456789TJQKA", strict=True))
_RANK_NAMES = {
    2: term("2|a=a 2|A=A 2|pl=2s"),
    3: term("3|a=a 3|A=A 3|pl=3s"),
    4: term("4|a=a 4|A=A 4|pl=4s"),
    5: term("5|a=a 5|A=A 5|pl=5s"),
    6: term("6|a=a 6|A=A 6|pl=6s"),
    7: term("7|a=a 7|A=A 7|pl=7s"),
    8: term("8|a=an 8|A=An 8|pl=8s"),
    9: term("9|a=a 9|A=A 9|pl=9s"),
    10: term("10|a=a 10|A=A 10|pl=10s"),
    JACK: term("Jack|a=a Jack|A=A Jack|pl=Jacks"),
    QUEEN: term("Queen|a=a Queen|A=A Queen|pl=Queens"),
    KING: term("King|a=a King|A=A King|pl=Kings"),
    ACE: term("Ace|a=an Ace|A=An Ace|pl=Aces"),
    JOKER: term("Joker|a=a Joker|A=A Joker|pl=Jokers"),
}


def make_card(rank: int, suit: int) -> Card:
    return rank * 4 + suit


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def is_known(card: Card) -> bool:
    """False for `UNSEEN` and for a view's hidden slots, which are negative."""
    return card > 0


RED_JOKER = make_card(JOKER, HEARTS)
BLACK_JOKER = make_card(JOKER, SPADES)

_TEXTS = {make_card(rank, suit): RANK_LETTERS[rank] + SUIT_LETTERS[suit] for rank in RANKS for suit in SUITS}
_TEXTS |= {RED_JOKER: "XR", BLACK_JOKER: "XB"}
_CARDS = {text: card for card, text in _TEXTS.items()}


def card_text(card: Card) -> str:
    """The notation of moves and saves: `TH`."""
    return _TEXTS[card]


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def is_card_text(text: str) -> bool:
    return _normal(text) in _CARDS


def parse_card(text: str) -> Card:
    if not is_card_text(text):
        raise ValueError(
            say("{text!r} is not a card: write a rank and a suit, like 7D, TH or AS.", text=text)
        )
    return _CARDS[_normal(text)]


def parse_cards(text: str) -> list[Card]:
    return [parse_card(word) for word in text.split()]


def _normal(text: str) -> str:
    return text.upper().replace("10", "T")


def rank_name(rank: int) -> str:
    """A term with the forms `a` ("an Ace"), `A` ("An Ace") and `pl` ("Aces")."""
    return _RANK_NAMES[rank]


def card_label(card: Card) -> str:
    """The form players read: `10♥`."""
    rank = rank_of(card)
    if rank == JOKER:
        return _RANK_NAMES[JOKER]
    return ("10" if rank == 10 else RANK_LETTERS[rank]) + SUIT_SYMBOLS[suit_of(card)]


def cards_label(cards: Iterable[Card]) -> str:
    return joined(map(card_label, cards))

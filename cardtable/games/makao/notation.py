"""Makao's moves as text: `play AS call H macao`, `play XR as 2H`."""

from cardtable.games.makao.state import NO_DEMAND
from cardtable.games.matching import PASS
from cardtable.language import say
from cardtable.model.card import (
    ACE,
    JACK,
    RANK_LETTERS,
    SUIT_LETTERS,
    UNSEEN,
    Card,
    card_text,
    cards_text,
    parse_card,
    rank_of,
)
from cardtable.model.deck import JOKERS
from cardtable.model.move import DRAW, NO_CHOICE, PLAY, IllegalMove, Move, expect_no_more, split_move

WAIT = Move("wait")
CATCH = Move("catch")
VERBS = (PLAY, DRAW, WAIT.verb, PASS.verb, CATCH.verb)

_AS = parse_card("AS")
"""The word "as" is spelled like the Ace of Spades. After a Joker, and before another card, it is the word."""
_CALL_WORDS = {ACE: dict(enumerate(SUIT_LETTERS)), JACK: {NO_DEMAND: "none"} | RANK_LETTERS}


def top_of(move: Move) -> Card:
    """The card that a play leaves to be played on. Its rank decides what the play calls."""
    return move.declared or move.cards[-1]


def read(text: str) -> Move:
    verb, cards, words = split_move(text, VERBS)
    move = Move(verb, cards, announced=words[-1:] == ["macao"])
    if move.announced:
        words.pop()
    if len(cards) > 2 and cards[-3] in JOKERS and cards[-2] == _AS:
        move = move._replace(cards=cards[:-2], declared=cards[-1])
    if cards and words[:1] == ["call"]:
        move = move._replace(choice=_read_call(rank_of(top_of(move)), "".join(words[1:2])))
        del words[:2]
    expect_no_more(words)
    return move


def _read_call(rank: int, word: str) -> int:
    if rank not in _CALL_WORDS:
        raise IllegalMove(say("Only an Ace or a Jack makes a call."))
    for call, letters in _CALL_WORDS[rank].items():
        if letters.lower() == word.replace("10", "t"):
            return call
    if rank == ACE:
        raise IllegalMove(say("An Ace calls a suit, C, D, H or S, not {word!r}.", word=word))
    raise IllegalMove(say("A Jack calls a plain rank or none, not {word!r}.", word=word))


def write(move: Move) -> str:
    words = [move.verb, cards_text(move.cards)]
    if move.declared != UNSEEN:
        words += ["as", card_text(move.declared)]
    if move.choice != NO_CHOICE:
        words += ["call", _CALL_WORDS[rank_of(top_of(move))][move.choice]]
    if move.announced:
        words.append("macao")
    return " ".join(words).strip()

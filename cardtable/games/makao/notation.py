"""Makao's moves as text: `play AS call H macao`."""

from cardtable.games.makao.state import NO_DEMAND
from cardtable.model.card import ACE, JACK, RANK_LETTERS, SUIT_LETTERS, cards_text, rank_of
from cardtable.model.move import DRAW, NO_CHOICE, PLAY, IllegalMove, Move, expect_no_more, split_move

WAIT = Move("wait")
PASS = Move("pass")
VERBS = (PLAY, DRAW, WAIT.verb, PASS.verb)

_CALL_WORDS = {ACE: dict(enumerate(SUIT_LETTERS)), JACK: {NO_DEMAND: "none"} | RANK_LETTERS}


def read(text: str) -> Move:
    verb, cards, words = split_move(text, VERBS)
    announced = words[-1:] == ["macao"]
    if announced:
        words.pop()
    call = NO_CHOICE
    if cards and words[:1] == ["call"]:
        call, words = _read_call(rank_of(cards[0]), "".join(words[1:2])), words[2:]
    expect_no_more(words)
    return Move(verb, cards, call, announced)


def _read_call(rank: int, word: str) -> int:
    if rank not in _CALL_WORDS:
        raise IllegalMove("Only an Ace or a Jack makes a call.")
    for call, letters in _CALL_WORDS[rank].items():
        if letters.lower() == word.replace("10", "t"):
            return call
    wanted = "An Ace calls a suit, C, D, H or S" if rank == ACE else "A Jack calls a plain rank or none"
    raise IllegalMove(f"{wanted}, not {word!r}.")


def write(move: Move) -> str:
    words = [move.verb, cards_text(move.cards)]
    if move.choice != NO_CHOICE:
        words += ["call", _CALL_WORDS[rank_of(move.cards[0])][move.choice]]
    if move.announced:
        words.append("macao")
    return " ".join(words).strip()

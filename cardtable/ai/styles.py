"""How the regulars play: each sees what the master sees, and gives some of it up for the sake of style."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from cardtable.ai.master import favourite, master_for
from cardtable.ai.tactics import AnyTactics
from cardtable.ai.traits import AnyTraits
from cardtable.model.move import Move

PLAIN_EDGE = 0.02
"""Where there is no master, how much better than the others the plain level's move is taken to be."""
HOLDING_BACK = 0.04
"""How much better than a play it must look to play nothing."""
INDULGENCE, LAST_CARDS = 0.6, 2
"""Style is a reason to play nothing only so often, and never on the last cards, so that games end."""


@dataclass(frozen=True)
class Style:
    liking: Callable[[AnyTraits, Move], float]
    whim: float
    """How much chance counts beside liking."""


STYLES = {
    "pip": Style(lambda traits, move: traits.spends(move), 1.5),
    "dot": Style(lambda traits, move: -traits.spends(move), 1.0),
    "bruno": Style(lambda traits, move: traits.attacks(move), 1.0),
    "lulu": Style(lambda traits, move: traits.deceives(move), 1.8),
    "otis": Style(lambda traits, move: traits.covers(move), 1.0),
    "mei": Style(lambda traits, move: traits.heaps(move), 0.15),
    "kazik": Style(lambda traits, move: traits.stumps(move), 0.3),
}
"""Weakest first. The eighth regular is the master itself."""


def styled_move(tactics: AnyTactics, traits: AnyTraits, regular: str, seed: int) -> Move:
    moves = tactics.candidates(traits.state)
    if len(moves) == 1:
        return moves[0]
    rng, looseness = Random(traits.view.digest(seed)), traits.looseness[list(STYLES).index(regular)]
    worths = worths_of(tactics, traits, moves, seed)
    urges = urges_of(STYLES[regular], traits, moves, rng)
    appeals = [worth + looseness * urge for worth, urge in zip(worths, urges, strict=True)]
    return favourite(dict(zip(moves, appeals, strict=True)))


def worths_of(tactics: AnyTactics, traits: AnyTraits, moves: Sequence[Move], seed: int) -> list[float]:
    view = traits.view
    if master := master_for(tactics, view):
        merits = master.merits(view, moves)
        return [merits[move] - HOLDING_BACK * (move not in traits.plays) for move in moves]
    plain = tactics.normal(traits.state, Random(view.digest(seed)))
    return [PLAIN_EDGE * (move == plain) for move in moves]


def urges_of(style: Style, traits: AnyTraits, moves: Sequence[Move], rng: Random) -> list[float]:
    """From 0 for the move liked least to 1 for the one liked best, and a whim on top."""
    likings = [style.liking(traits, move) for move in moves]
    least, span = min(likings), max(likings) - min(likings) or 1
    indulges = rng.random() < INDULGENCE and traits.state.cards_left(traits.seat) > LAST_CARDS
    plays = [move in traits.plays for move in moves]
    best_play = max((liking for liking, play in zip(likings, plays, strict=True) if play), default=least)
    return [
        (liking - least) / span + style.whim * rng.random()
        if play or (indulges and liking > best_play)
        else 0
        for liking, play in zip(likings, plays, strict=True)
    ]

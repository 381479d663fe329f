"""What speaks for a move in Face Off, from facts that the player can check."""

from collections.abc import Iterator

from cardtable.games.faceoff.rules import PENALTIES, FaceOffRules, FaceOffState
from cardtable.games.matching import MATCHES
from cardtable.games.matching_reasons import shape_reasons
from cardtable.model.card import ACE, KING, Card, card_label, counted, rank_of
from cardtable.model.move import Move


def reason(rules: FaceOffRules, state: FaceOffState, move: Move) -> str:
    if not move.cards:
        return "Nothing you hold fits, so you must draw."
    return next(_for_play(rules, state, move.cards[0]))


def _for_play(rules: FaceOffRules, state: FaceOffState, card: Card) -> Iterator[str]:
    """Everything that is true of a play, the most telling first."""
    seat, rank = state.to_act, rank_of(card)
    kept = [other for other in state.hands[seat] if other != card]
    others = [other for other in kept if other in MATCHES[state.pile[-1]]]
    ahead, behind = (len(state.hands[(seat + way * state.direction) % rules.seats]) for way in (1, -1))
    if not kept:
        yield "Nothing is left after this: you win."
    if PENALTIES.get(rank, 0) > len(state.stock) and not rules.reshuffle:
        yield "The stock cannot cover it, so the game ends in a draw."
    sequel = next((other for other in kept if other in MATCHES[card]), None)
    if (rank == ACE or rank in PENALTIES) and rules.seats == 2 and sequel:
        cost = f"They draw {PENALTIES[rank]}" if rank in PENALTIES else "They are skipped"
        yield f"{cost}, and you can follow with {card_label(sequel)}."
    if rank in PENALTIES:
        yield f"A player with {counted(ahead)} draws {PENALTIES[rank]} more."
    if rank == ACE and rules.seats > 2:
        yield f"Skips a player who holds {counted(ahead)}."
    if rank == KING and behind > ahead:
        yield f"Turns play away from a player who holds {counted(ahead)}."
    if weapon := next((other for other in others if rank_of(other) in PENALTIES), None):
        yield f"Keeps {card_label(weapon)} to attack with later."
    yield from shape_reasons(card, kept, others)

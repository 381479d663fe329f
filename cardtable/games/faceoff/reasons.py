"""What speaks for a move in Face Off, from facts that the player can check."""

from collections.abc import Iterator

from cardtable.games.faceoff.powers import PENALTIES
from cardtable.games.faceoff.rules import FaceOffRules, FaceOffState
from cardtable.games.matching import MATCHES
from cardtable.games.matching_reasons import MUST_DRAW, WINS, shape_reasons
from cardtable.language import say, say_count
from cardtable.model.card import ACE, KING, Card, card_label, rank_of
from cardtable.model.move import Move


def reason(rules: FaceOffRules, state: FaceOffState, move: Move) -> str:
    if not move.cards:
        return MUST_DRAW
    return next(_for_play(rules, state, move.cards[0]))


def _for_play(rules: FaceOffRules, state: FaceOffState, card: Card) -> Iterator[str]:
    """Everything that is true of a play, the most telling first."""
    seat, rank = state.to_act, rank_of(card)
    kept = [other for other in state.hands[seat] if other != card]
    others = [other for other in kept if other in MATCHES[state.pile[-1]]]
    ahead, behind = (len(state.hands[(seat + way * state.direction) % rules.seats]) for way in (1, -1))
    if not kept:
        yield WINS
    if PENALTIES.get(rank, 0) > len(state.stock) and not rules.reshuffle:
        yield say("The stock cannot cover it, so the game ends in a draw.")
    sequel = next((other for other in kept if other in MATCHES[card]), None)
    if rules.seats == 2 and sequel and rank in PENALTIES:
        yield say(
            "They draw {total}, and you can follow with {card}.",
            total=PENALTIES[rank],
            card=card_label(sequel),
        )
    if rules.seats == 2 and sequel and rank == ACE:
        yield say("They are skipped, and you can follow with {card}.", card=card_label(sequel))
    if rank in PENALTIES:
        yield say_count(
            "A player with {count} card draws {total} more.",
            "A player with {count} cards draws {total} more.",
            ahead,
            total=PENALTIES[rank],
        )
    if rank == ACE and rules.seats > 2:
        yield say_count(
            "Skips a player who holds {count} card.", "Skips a player who holds {count} cards.", ahead
        )
    if rank == KING and behind > ahead:
        yield say_count(
            "Turns play away from a player who holds {count} card.",
            "Turns play away from a player who holds {count} cards.",
            ahead,
        )
    if weapon := next((other for other in others if rank_of(other) in PENALTIES), None):
        yield say("Keeps {card} to attack with later.", card=card_label(weapon))
    yield from shape_reasons(card, kept, others)

"""What speaks for a move in Face Off, from facts that the player can check."""

from collections.abc import Iterator

from cardtable.ai.coach.facts import Fact, Habit, Kind
from cardtable.games.common_reasons import (
    AGAIN,
    GOES_OUT,
    KEEPS,
    NEARLY_OUT,
    REVERSES,
    SKIPS,
    shutting_out,
    unseen_in,
    without,
)
from cardtable.games.faceoff.powers import PENALTIES
from cardtable.games.faceoff.rules import FaceOffRules, FaceOffState
from cardtable.games.matching import MATCHES
from cardtable.games.matching_reasons import ATTACKS, MUST_DRAW, following, lacked, reach, variety
from cardtable.language import say, say_count
from cardtable.model.card import ACE, JACK, KING, QUEEN, Card, card_label, cards_label, rank_of, suit_of
from cardtable.model.move import Move
from cardtable.model.view import View

STOCK_BLIND = Habit(
    say("Losing sight of the stock"),
    say(
        "The game is drawn when the stock runs out. Steer for that when behind, and away from it when ahead."
    ),
)
DRAWS = Kind("draws", STOCK_BLIND)
PLAYS_ON = Kind("plays on", STOCK_BLIND)


def next_seat(state: FaceOffState, way: int = 1) -> int:
    return (state.to_act + way * state.direction) % len(state.hands)


def facts(rules: FaceOffRules, view: View, move: Move) -> Iterator[Fact]:
    """Everything that is true of a move and in its favour, the most telling first."""
    if not move.cards:
        yield MUST_DRAW
        return
    state, card = rules.masked(view), move.cards[0]
    kept = without(view.hand, move.cards)
    if not kept:
        yield GOES_OUT
        return
    if PENALTIES.get(rank_of(card), 0) > len(state.stock) and not rules.reshuffle:
        yield Fact(DRAWS, say("The stock cannot cover it, so the game ends in a draw."))
        return
    yield Fact(PLAYS_ON, say("Keeps the game going, where the stock could not cover an attack."))
    yield from _powers(state, card, kept)
    after = state.copy()
    rules.apply(after, move, list.sort)
    rival, fitting = after.to_act, MATCHES[card]
    denials: list[Fact] = []
    if rival != view.seat:
        held = state.hands[rival]
        denials += lacked(view, rival, suit_of(card), fitting)
        if fitting.isdisjoint(held):
            denials += shutting_out(unseen_in(view, held), fitting.__contains__)
    if len(state.hands[rival]) <= NEARLY_OUT:
        yield from denials
        denials = []
    for rank in (JACK, QUEEN, ACE):
        if cards := [other for other in kept if rank_of(other) == rank]:
            yield Fact(
                KEEPS, say("Keeps {cards} to attack with later.", cards=cards_label(cards)), rank, len(cards)
            )
    yield from following(kept, fitting)
    yield from variety(kept)
    yield from denials
    yield from reach(kept)


def _powers(state: FaceOffState, card: Card, kept: list[Card]) -> Iterator[Fact]:
    rank, two_seats = rank_of(card), len(state.hands) == 2
    ahead, behind = (len(state.hands[next_seat(state, way)]) for way in (1, -1))
    sequel = next((other for other in kept if other in MATCHES[card]), None)
    if two_seats and sequel and rank in (*PENALTIES, ACE):
        yield Fact(AGAIN, say("You play again, and can follow with {card}.", card=card_label(sequel)))
    if total := PENALTIES.get(rank):
        words = say_count(
            "The next player draws {count} card.", "The next player draws {count} cards.", total
        )
        yield Fact(ATTACKS, words, amount=total)
    if rank in (*PENALTIES, ACE):
        yield Fact(SKIPS, say("Skips the next player."))
    if rank == KING and behind > ahead:
        yield Fact(REVERSES, say("Turns play towards a player with more cards."))

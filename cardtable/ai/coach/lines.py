"""Two moves played on for a few turns, on one deal that fits what the seat knows."""

from dataclasses import dataclass
from random import Random
from typing import Any

from cardtable.ai.beliefs import likelihoods
from cardtable.ai.playout import estimate, final_outlook
from cardtable.ai.sampling import Sampler
from cardtable.ai.tactics import AnyTactics
from cardtable.model.card import is_known
from cardtable.model.events import Event
from cardtable.model.match import Still, Turn
from cardtable.model.position import Position
from cardtable.model.rules import Rules, S
from cardtable.model.view import View

DEALS = 16
MOVES = 12


@dataclass(frozen=True)
class Line:
    turns: list[Turn]
    stills: list[Still]
    """Before the first move, and after each."""
    worth: float
    lead: int
    """How many cards fewer than the others the seat ends with, in all."""


def is_guesswork(view: View) -> bool:
    """Whether any card must be imagined."""
    return not all(is_known(slot) for slots in view.memory.slots.values() for slot in slots)


def lines(tactics: AnyTactics, view: View, better: str, worse: str) -> tuple[Line, Line]:
    """The deal is a middling one of those in which the better move shows to advantage."""
    sampler = Sampler(tactics.rules, view, {**likelihoods(tactics, view), **tactics.hunches(view)})
    rng, pairs = Random(view.digest("lines")), []
    for luck in range(DEALS):
        deal = sampler.sample(rng)
        pairs.append((_line(tactics, deal.copy(), better, luck), _line(tactics, deal, worse, luck)))
    pairs.sort(key=lambda pair: pair[1].worth - pair[0].worth)
    telling = [(one, other) for one, other in pairs if one.worth > other.worth]
    plain = [(one, other) for one, other in telling if one.lead > other.lead] or telling or pairs[:1]
    return plain[len(plain) // 2]


def _line(tactics: AnyTactics, state: Any, first: str, luck: int) -> Line:
    rules, seat, rng = tactics.rules, state.to_act, Random(luck)
    turns, stills = list[Turn](), [_still(rules, state)]
    while len(turns) < MOVES and not state.places[seat]:
        move = tactics.playout_move(state, rng) if turns else rules.read(first)
        mover, events = state.to_act, list[Event]()
        rules.apply(state, move, rng.shuffle, events)
        turns.append(Turn(mover, rules.write(move), tuple(events)))
        stills.append(_still(rules, state))
    end = (
        final_outlook(rules, tuple(state.places), seat)
        if state.places[seat]
        else estimate(tactics, state, seat)
    )
    lead = sum(state.cards_left(other) - state.cards_left(seat) for other in range(rules.seats))
    return Line(turns, stills, end.worth, lead)


def _still(rules: Rules[S], state: S) -> Still:
    position = Position.of(rules, state, 0, ())
    return Still(position.piles, position.effects, position.to_act, position.places)

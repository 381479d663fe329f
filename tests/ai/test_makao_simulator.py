"""The trainer's Makao is the real Makao: move for move, and feature for feature.

Compiling takes a minute, so it runs uncompiled unless NUMBA_DISABLE_JIT=0 is set.
"""

import os
from random import Random

import numba
import numpy as np
import pytest

import cardtable
from cardtable.ai.playout import final_outlook
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES
from cardtable.games.makao.clues import masks_of
from cardtable.games.makao.plays import is_run
from tests.games.helpers import mixes, seat_counts

numba.config.DISABLE_JIT = os.environ.get("NUMBA_DISABLE_JIT") != "0"

from scripts.training.makao import engine, simulator  # noqa: E402
from scripts.training.makao import layout as at  # noqa: E402
from scripts.training.self_play import seed_luck  # noqa: E402
from scripts.training.simulator import MOST_ACTIVE, MOST_MOVES  # noqa: E402

CLOSE_LOOKS = 0.2
"""The share of positions at which features are compared too."""


def code_of(move):
    if not move.cards:
        return at.DECLINE
    code = move.cards[-1] | move.choice + 1 << at.CALL_SHIFT | move.declared << at.DECLARED_SHIFT
    if is_run(move.cards):
        return code | move.cards[0] << at.RUN_SHIFT
    for card in set(move.cards):
        code |= 1 << at.SUITS_SHIFT + card % 4 | (move.cards.count(card) > 1) << at.TWINS_SHIFT + card % 4
    return code


def cards_and_effects(state):
    """Each word of the simulator's state, but for the clues."""
    words = {
        at.TO_ACT: state.to_act,
        at.TOP: state.pile[-1],
        at.DECLARED: state.declared,
        at.ATTACK: state.attack,
        at.BACKWARD_FROM: state.backward_from,
        at.SKIPS: state.skips,
        at.DEMAND: state.demand,
        at.DEMAND_TURNS: state.demand_turns,
        at.CALLED_SUIT: state.called_suit,
        at.DRAWN: state.hands[state.to_act][-1] if state.drawn else 0,
        at.STOCK_SIZE: len(state.stock),
    }
    words |= dict(enumerate(state.stock, at.STOCK))
    words[at.PILED], words[at.PILED_TWICE] = masks_of(state.pile)
    for seat, hand in enumerate(state.hands):
        own = at.STRIDE * seat
        words[at.HELD + own], words[at.HELD_TWICE + own] = masks_of(hand)
        words[at.SIZE + own], words[at.MISSING + own] = len(hand), state.missing[seat]
        words[at.PLACE + own] = state.places[seat]
    return words


def features(state, table, seat):
    active = np.zeros(MOST_ACTIVE, np.int16)
    found = active[: simulator.features(state, table, seat, active)].tolist()
    assert min(found) >= 0 and max(found) == simulator.FEATURES - 1
    return found


def check_view(match, seat, move, state, table):
    """A seat's features now, and if it is to act, those that it foresees after `move`."""
    view = match.view(seat)
    master = find_tactics("makao", match.seats, view.options).master()
    masked, read = match.rules.masked(view), master.reader(view)
    assert features(state, table, seat) == read(masked, seat)
    if seat == match.to_act:
        afters, shares = np.zeros((1, simulator.STATE_SIZE), np.int16), np.zeros(1)
        [(real, share)] = master.foresee(masked, move)
        assert (simulator.foresee(state, table, code_of(move), afters, shares), shares[0]) == (1, share)
        assert simulator.handicap(state, table, code_of(move)) == master.handicap(masked, move)
        if real.places[seat]:
            assert (
                simulator.final_outlook(afters[0], table, seat)
                == final_outlook(match.rules, tuple(real.places), seat)[:2]
            )
        else:
            assert features(afters[0], table, seat) == read(real, seat)


def shuffle_as_simulated(cards):
    order = np.array(sorted(cards))
    engine.shuffle(order)
    cards[:] = order.tolist()


def play_side_by_side(match, rng):
    match._dealer.shuffle = shuffle_as_simulated
    rules, real = match.rules, match._state
    table = simulator.table_for(match.seats, rules.options)
    state, moves = np.zeros(simulator.STATE_SIZE, np.int16), np.zeros(MOST_MOVES, np.int64)
    words = state.view(np.int64)
    for where, word in cards_and_effects(real).items():
        words[where] = word
    while not match.result:
        plays = rules.plays(real)
        listed = moves[: simulator.candidates(state, table, moves)].tolist()
        assert sorted(listed) == sorted(map(code_of, [*plays, rules.fallback(real)]))
        assert simulator.plain_move(state, table) in listed
        move = rng.choice(plays) if plays and rng.random() < 0.9 else rules.fallback(real)
        if rng.random() < CLOSE_LOOKS or len(move.cards) == len(real.hands[real.to_act]):
            for seat in {real.to_act, rng.choice([seat for seat, hand in enumerate(real.hands) if hand])}:
                check_view(match, seat, move, state, table)
        seed_luck(len(match.turns))
        simulator.apply(state, table, code_of(move))
        seed_luck(len(match.turns))
        match.play(rules.write(move))
        expected = cards_and_effects(real)
        assert {where: words[where] for where in expected} == expected, rules.write(move)


@pytest.mark.parametrize("number", range(len(mixes("makao"))))
def test_the_simulator_follows_the_rules_and_the_masters_view(number):
    options, rng = mixes("makao")[number], Random(number)
    seats = rng.choice(seat_counts(GAMES["makao"], options))
    play_side_by_side(cardtable.new_match("makao", seats, rng.randrange(10**6), options), rng)


def test_the_simulator_deals_the_whole_deck_and_cuts_by_the_rules():
    for options in mixes("makao"):
        rules, state = GAMES["makao"].rules(3, options), np.zeros(simulator.STATE_SIZE, np.int16)
        simulator.deal(state, simulator.table_for(3, options))
        words = state.view(np.int64).tolist()
        masks = [words[where + at.STRIDE * seat] for seat in range(3) for where in (at.HELD, at.HELD_TWICE)]
        held = [card for mask in masks for card in range(8, 64) if mask >> card - 8 & 1]
        stock = words[at.STOCK : at.STOCK + words[at.STOCK_SIZE]]
        assert (len(held), sorted([*held, *stock, words[at.TOP]])) == (15, sorted(rules.deck))
        assert rules._may_open(words[at.TOP])

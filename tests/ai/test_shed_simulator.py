"""The trainer's Shed is the real Shed: move for move, and feature for feature.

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
from cardtable.games.shed.features import FEATURES
from cardtable.games.shed.master import ShedMaster
from cardtable.games.shed.moves import FLIP
from cardtable.model.move import PLAY
from tests.games.helpers import mixes, seat_counts

numba.config.DISABLE_JIT = os.environ.get("NUMBA_DISABLE_JIT") != "0"

from scripts.training.shed import layout, simulator  # noqa: E402
from scripts.training.simulator import MOST_ACTIVE, MOST_MOVES, MOST_OUTCOMES  # noqa: E402

CLOSE_LOOKS = 0.08
"""The share of positions at which every candidate's features are compared too."""


def shown_hands(match):
    return match.rules.masked(match.public_view()).hands


def flat(match):
    return layout.state_of(match._state, shown_hands(match))


def tidy(state):
    """Without what was left behind past the ends of the lists."""
    state = state.copy()
    state[layout.STOCK + state[layout.STOCK_SIZE] : layout.PILE] = 0
    state[layout.PILE + state[layout.PILE_SIZE] : layout.FIRST_SEAT] = 0
    for own in range(layout.FIRST_SEAT, layout.STATE_SIZE, layout.SEAT_SIZE):
        state[own + layout.DOWNS + state[own + layout.DOWN_SIZE] : own + layout.HAND_SIZE] = 0
    return state.tolist()


def features(state, table, seat):
    active = np.zeros(MOST_ACTIVE, np.int16)
    found = sorted(active[: simulator.features(state, table, seat, active)].tolist())
    assert len(set(found)) == len(found) and found[0] >= 0 and found[-1] < FEATURES
    return found


def check_foresight(master, read, masked, move, state, table):
    seat, code = masked.to_act, layout.code_of(move)
    afters, shares = np.zeros((MOST_OUTCOMES, layout.STATE_SIZE), np.int16), np.zeros(MOST_OUTCOMES)
    outcomes = master.foresee(masked, move)
    assert simulator.foresee(state, table, code, afters, shares) == len(outcomes)
    assert simulator.handicap(state, table, code) == master.handicap(masked, move)
    for (real, share), after, simulated_share in zip(outcomes, afters, shares, strict=False):
        assert simulated_share == pytest.approx(share)
        if real.places[seat]:
            end = final_outlook(master.rules, tuple(real.places), seat)
            assert simulator.final_outlook(after, table, seat) == end[:2]
        else:
            assert features(after, table, seat) == sorted(read(real, seat))


def shown_cards_first(match, move):
    """The simulator has no suits, and takes it that a seat plays the cards that others know of."""
    shown = shown_hands(match)[match.to_act]
    alike = [match.rules.read(text) for text in match.legal_moves()]
    alike = [each for each in alike if layout.code_of(each) == layout.code_of(move)]

    def known(each):
        return sum(min(each.cards.count(card), shown.count(card)) for card in set(each.cards))

    return max(alike, key=known) if move.verb == PLAY else move


def play_along(options, seats, rng, most_moves):
    match = cardtable.new_match("shed", seats, rng.randrange(10**6), options)
    tactics = find_tactics("shed", seats, match.rules.options)
    master, table, state = ShedMaster(tactics, None), layout.table_of(match.rules), flat(match)
    read, codes = master.reader(match.view(0)), np.zeros(MOST_MOVES, np.int64)
    while match.to_act is not None and len(match.turns) < most_moves:
        masked = match.rules.masked(match.view(match.to_act))
        moves, plain = tactics.candidates(masked), tactics.normal(masked, rng)
        listed = codes[: simulator.candidates(state, table, codes)].tolist()
        assert sorted(listed) == sorted(map(layout.code_of, moves))
        assert options["plain_finish"] or simulator.plain_move(state, table) == layout.code_of(plain)
        if rng.random() < CLOSE_LOOKS or masked.setting_up == 1:
            for move in moves[:3] + moves[3:][-2:]:
                check_foresight(master, read, masked, move, state, table)
            seat = rng.choice([seat for seat in range(seats) if not masked.places[seat]])
            seen = match.rules.masked(match.view(seat))
            assert features(state, table, seat) == sorted(read(seen, seat))
        stray = plain.verb == FLIP or masked.setting_up or rng.random() < 0.15
        move = shown_cards_first(match, rng.choice(moves) if stray else plain)
        match.play(match.rules.write(move))
        simulator.apply(state, table, layout.code_of(move))
        real = flat(match)
        assert tidy(state) == real.tolist(), match.moves


@pytest.mark.parametrize("number", range(0, len(mixes("shed")), 7))
def test_it_plays_and_sees_as_the_real_rules_do(number):
    options, rng = mixes("shed")[number], Random(number)
    play_along(options, rng.choice(seat_counts(GAMES["shed"], options)[:3]), rng, 220)


def test_it_does_so_at_the_biggest_table():
    play_along(mixes("shed")[-1] | {"decks": 2}, 8, Random(0), 120)


@pytest.mark.parametrize("seed", range(20))
def test_its_deal_is_the_whole_deck(seed):
    table, state = simulator.random_table(Random(seed)), np.zeros(layout.STATE_SIZE, np.int16)
    np.random.seed(seed)
    simulator.deal(state, table)
    ranks = state[layout.STOCK : layout.STOCK + state[layout.STOCK_SIZE]].tolist()
    held = np.zeros(layout.RANK_ROOM, int)
    for own in state[layout.FIRST_SEAT :].reshape(8, -1)[: table[layout.SEATS]]:
        ranks += own[layout.DOWNS : layout.HAND_SIZE].tolist()
        held += own[layout.HAND : layout.SHOWN] + own[layout.UPS : layout.DOWNS]
    assert (held + np.bincount(ranks, minlength=16)).tolist() == table[layout.DECK : layout.ROLE].tolist()

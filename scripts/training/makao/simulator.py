"""Makao as the trainer wants it: see scripts/training/simulator.py."""

import numpy as np

from cardtable.games.makao.features import (
    CLUBS_MASK,
    CLUES,
    FAR_TURN,
    NEXT_TURN,
    OWN_TURN,
    PREVIOUS_TURN,
    SWITCHES,
    Glance,
)
from cardtable.games.makao.master import HOLDING_BACK
from cardtable.games.makao.options import OPTIONS, PRESETS
from cardtable.model.card import ACE, JACK
from cardtable.model.options import resolve_options
from scripts.training.makao import engine
from scripts.training.makao import layout as at
from scripts.training.makao.plays import cards_of, fitting, list_moves, matching
from scripts.training.makao.shared import features_of, rank_mask
from scripts.training.simulator import MOST_MOVES, compiled

STATE_SIZE = 4 * at.WORDS
_ANY_GLANCE = Glance(*[8] * (len(Glance._fields) - 1), (0,) * CLUES)._replace(called_suit=0)
FEATURES = features_of(_ANY_GLANCE)[-1] + 1
GAMES = 1_000_000
LAMBDA = 0.75
PATIENCE = 0.99
MOVES_PER_SEAT = 90


def table_for(seats, options):
    switches = sum(options[name] << number for number, name in enumerate(SWITCHES))
    return np.array([seats, options["decks"], switches, options["plain_start"]], np.int16)


def random_table(rng):
    """Mostly the presets at the sizes that people play them, and otherwise any mix."""
    preset = rng.choices([*PRESETS, None], (64, 18, 3, 15))[0]
    changes = preset.changes if preset else {option.name: rng.choice(option.values) for option in OPTIONS}
    options = resolve_options(OPTIONS, changes)
    if options["decks"] == 2:
        return table_for(rng.choices(range(2, 9), (5, 2, 2, 2, 2, 1, 1))[0], options)
    return table_for(rng.choices((2, 3, 4), (4, 2, 4) if options["play_on"] else (10, 1, 1))[0], options)


@compiled
def deal(state, table):
    engine.deal(state.view(np.int64), table)


@compiled
def to_act(state):
    return state.view(np.int64)[at.TO_ACT]


@compiled
def candidates(state, table, moves):
    return list_moves(state.view(np.int64), np.int64(table[at.RULES]), moves)


@compiled
def plain_move(state, table):
    """Much as `normal`: it plays whenever it can, likes many cards at once, and asks for what it holds."""
    words, moves = state.view(np.int64), np.empty(MOST_MOVES, np.int64)
    best, most = np.int64(at.DECLINE), -99.0
    for move in moves[1 : candidates(state, table, moves)]:
        laid, call = cards_of(move)[0], (move >> at.CALL_SHIFT & 15) - 1
        top = move >> at.DECLARED_SHIFT & 63 or move & 63
        wanted = CLUBS_MASK << (call if top >> 2 == ACE else top & 3)
        if top >> 2 == JACK and call:
            wanted = rank_mask(call)
        kept = words[at.HELD + at.STRIDE * words[at.TO_ACT]] & ~laid
        merit = 3 * laid.bit_count() + (kept & wanted).bit_count() + 2 * np.random.random()
        if top != move & 63:
            merit -= 9
        if merit > most:
            best, most = move, merit
    return best


@compiled
def _make(words, table, move, blind):
    seats, rules = np.int64(table[at.SEATS]), np.int64(table[at.RULES])
    if move == at.DECLINE:
        engine.decline(words, seats, rules, blind)
    else:
        engine.play(words, seats, rules, move)


@compiled
def apply(state, table, move):
    _make(state.view(np.int64), table, move, np.bool_(False))


@compiled
def foresee(state, table, move, afters, shares):
    before, after = state.view(np.int64), afters[0].view(np.int64)
    for index in range(at.WORDS):
        after[index] = before[index]
    _make(after, table, move, np.bool_(True))
    shares[0] = 1
    return 1


@compiled
def handicap(state, table, move):
    """Where declining is the only move, a handicap changes nothing."""
    return HOLDING_BACK if move == at.DECLINE else 0.0


@compiled
def _glance(words, table, seat):
    seats, rules, acting = np.int64(table[at.SEATS]), np.int64(table[at.RULES]), words[at.TO_ACT]
    after, before = engine.neighbour(words, seats, seat, 1), engine.neighbour(words, seats, seat, -1)
    turn = OWN_TURN if acting == seat else NEXT_TURN if acting == after else FAR_TURN
    turn = PREVIOUS_TURN if turn == FAR_TURN and acting == before else turn
    own, rival = at.STRIDE * seat, at.STRIDE * (after if acting == seat else acting)
    least, playing, lacks = 999, engine.still_in(words, seats), at.LACKS + rival
    for other in range(0, at.STRIDE * seats, at.STRIDE):
        if other != own and words[at.SIZE + other]:
            least = min(least, words[at.SIZE + other])
    top, drawn = words[at.DECLARED] or words[at.TOP], 1 if words[at.DRAWN] and acting == seat else 0
    return Glance(
        decks=np.int64(table[at.DECKS]),
        switches=rules,
        held=words[at.HELD + own],
        held_twice=words[at.HELD_TWICE + own],
        size=words[at.SIZE + own],
        piled=words[at.PILED],
        piled_twice=words[at.PILED_TWICE],
        top=top,
        called_suit=words[at.CALLED_SUIT],
        fitting=fitting(words, rules),
        matching=matching(words, rules),
        attack=words[at.ATTACK],
        skips=words[at.SKIPS],
        demand=words[at.DEMAND],
        demand_turns=words[at.DEMAND_TURNS],
        drawn=drawn,
        turn=turn,
        rivals=playing - 1,
        out=seats - playing,
        missing=words[at.MISSING + own],
        next_size=words[at.SIZE + at.STRIDE * after],
        next_missing=words[at.MISSING + at.STRIDE * after],
        previous_size=words[at.SIZE + at.STRIDE * before],
        previous_missing=words[at.MISSING + at.STRIDE * before],
        least_size=least,
        rival_size=words[at.SIZE + rival],
        rival_asked=words[at.ASKED + rival],
        rival_lacks=(
            words[lacks],
            words[lacks + 1],
            words[lacks + 2],
            words[lacks + 3],
            words[lacks + 4],
            words[lacks + 5],
        ),
    )


@compiled
def features(state, table, seat, active):
    found = features_of(_glance(state.view(np.int64), table, np.int64(seat)))
    for index, feature in enumerate(found):
        active[index] = feature
    return len(found)


@compiled
def final_outlook(state, table, seat):
    words, seats = state.view(np.int64), table[at.SEATS]
    place = words[at.PLACE + at.STRIDE * seat]
    if not place:
        return -1.0, -1.0
    tied = -1
    for other in range(seats):
        tied += words[at.PLACE + at.STRIDE * other] == place
    return 1.0 if place == 1 else 0.0, (seats - place - tied / 2) / (seats - 1)

"""The master of Win Lane, and the simulator that it learned from."""

from collections import Counter
from random import Random

import numpy as np
import pytest

import cardtable
from cardtable.ai.network import NETWORKS
from cardtable.arena import run_arena
from cardtable.games.bots import find_tactics
from cardtable.games.winlane.features import MOVES, VARIANTS, features, output_of, plays_of
from cardtable.games.winlane.master import RARE
from scripts.training.winlane import simulator
from scripts.training.winlane.best_response import mixing
from scripts.training.winlane.encoding import UNITS, Games, encode
from scripts.training.winlane.weights import imported


def in_step(variant, seed):
    """The real game and the simulator's before each of the same random moves, and at the end."""
    level, bursts = VARIANTS[variant]
    match = cardtable.new_match("winlane", deal=0, options={"level": level, "bursts": bursts}, first=seed % 2)
    games, random = Games.dealt(np.array([variant]), np.array([seed % 2])), Random(seed)
    while match.to_act is not None:
        yield match, games
        move = match.rules.read(text := random.choice(match.legal_moves()))
        place = match.rules.starting_hands[match.to_act].index(move.cards[0])
        simulator.play(games, np.array([place]), np.array([move.choice]))
        match.play(text)
    yield match, games


@pytest.mark.parametrize("variant", range(len(VARIANTS)))
def test_the_simulator_follows_the_rules_and_reads_a_position_as_the_master_does(variant):
    for seed in range(12):
        for match, games in in_step(variant, seed):
            assert simulator.under_way(games)[0] == (match.result is None)
            if match.result:
                assert simulator.first_seats_score(games)[0] == {0: 1, 1: 0, None: 0.5}[match.result.winner]
                continue
            rules, seat = match.rules, match.to_act
            plays, (amounts, legal, _) = plays_of(rules, match.view(seat)), encode(games)
            moves = map(rules.read, match.legal_moves())
            assert games.to_act[0] == seat
            assert {output_of(rules, plays, *move.cards, move.choice) for move in moves} == {
                *legal[0].nonzero()[0]
            }
            held = np.bincount(features(rules, plays, seat), minlength=len(UNITS))
            assert held == pytest.approx(amounts[0] * UNITS)


def test_the_best_response_is_trained_against_the_mix_that_is_played():
    trained_against = mixing(imported((NETWORKS / "winlane.weights").read_bytes()), RARE)
    for match, games in in_step(0, seed=3):
        if match.result is None:
            view, played = match.view(match.to_act), np.zeros(MOVES)
            for move, share in find_tactics("winlane", 2, view.options).master().mix(view).items():
                played[output_of(match.rules, plays_of(match.rules, view), *move.cards, move.choice)] += share
            assert played == pytest.approx(trained_against(*encode(games)[:2])[0], abs=0.01)


@pytest.mark.parametrize("level", ["normal", "master"])
def test_no_opening_can_be_counted_on(level):
    view = cardtable.new_match("winlane", deal=0).view(0)
    cards = Counter(cardtable.make_bot("winlane", level, seed).choose(view).split()[1] for seed in range(60))
    assert len(cards) > 2
    assert max(cards.values()) < 42


def test_the_master_beats_normal():
    assert run_arena("winlane", "master", "normal", games=60, processes=1).low > 0.5

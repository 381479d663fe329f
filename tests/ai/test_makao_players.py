"""Every level makes sense of Makao's house rules."""

from random import Random

import pytest

import cardtable
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES
from cardtable.model.rules import OVER
from tests.games.helpers import mixes, play, seat_counts
from tests.games.test_makao_house_rules import attacked_with, bare, missed_call

thoughtful = pytest.mark.parametrize("level", ["normal", "expert", "master"])


def choices(match, level, seeds=1):
    view = match.view(match.to_act)
    return {cardtable.make_bot("makao", level, seed).choose(view) for seed in range(seeds)}


@thoughtful
def test_a_missed_call_is_caught(level):
    assert choices(missed_call(), level) == {"catch"}


def test_easy_sometimes_forgets_to_call_or_catch_but_only_where_players_catch():
    assert {"catch"} < choices(missed_call(), "easy", 30)
    assert choices(missed_call().rewound(0), "easy", 30) == {"play 5S macao", "play 5S"}
    assert choices(bare("5S 6C", "9H"), "easy", 30) == {"play 5S macao"}


@thoughtful
def test_a_run_that_wins_is_played(level):
    assert choices(bare("8S 9S TS", "9H 9C", runs=True), level) <= {"play 8S 9S TS", "play TS 9S 8S"}


@thoughtful
def test_a_plain_card_is_kept_to_go_out_on(level):
    match = bare("2S 9S", "9H 9C 5C", stock="5D 6D 7D 8D TD 9D 5H 6H", plain_finish=True)
    assert choices(match, level) == {"play 2S macao"}


@thoughtful
def test_a_joker_is_kept_to_go_out_on(level):
    assert choices(bare("XR 9S", "8H 8C 5C", jokers=True), level) == {"play 9S macao"}


def test_normal_lets_the_first_card_save_it_and_answers_with_a_joker():
    assert choices(attacked_with("3S", ""), "normal") == {"play 3S"}
    match = play(bare("KS 5C 6C", "XR 8H 8C", jokers=True), "play KS")
    assert choices(match, "normal") == {"play XR as KH"}


def test_every_move_that_a_computer_thinks_of_is_legal():
    rng = Random(0)
    for options in mixes("makao"):
        tactics = find_tactics("makao", rng.choice(seat_counts(GAMES["makao"], options)), options)
        rules = tactics.rules
        state = rules.deal(rng.shuffle, None)
        while state.to_act != OVER:
            policies = (tactics.random, tactics.easy, tactics.normal, tactics.playout_move)
            moves = [policy(state, rng) for policy in policies]
            for move in (*moves, rng.choice(tactics.candidates(state))):
                assert rules.why_not(state, move) is None, (options, rules.write(move))
            rules.apply(state, rng.choice(moves), rng.shuffle)

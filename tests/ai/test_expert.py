"""What the expert believes, and what it finds."""

from random import Random

import pytest

from cardtable.ai.beliefs import likelihoods
from cardtable.ai.bots import choose_move
from cardtable.ai.playout import final_outlook
from cardtable.ai.sampling import Sampler
from cardtable.games.catalogue import GAMES
from cardtable.model.card import card_text
from tests.ai.helpers import CARD_GAMES, choice, played, tactics_of
from tests.games.helpers import play, table


def share_holding(match, wanted):
    """How often seat 0 imagines that seat 1 holds a card with `wanted` in its text."""
    view, rng = match.view(0), Random(0)
    sampler = Sampler(match.rules, view, likelihoods(tactics_of(match), view))
    hands = [sampler.sample(rng).hands[1] for _ in range(400)]
    return sum(any(wanted in card_text(card) for card in hand) for hand in hands) / len(hands)


def candidates(match):
    state = match.rules.masked(match.view(match.to_act))
    return [match.rules.write(move) for move in tactics_of(match).candidates(state)]


def test_cards_seen_picked_up_are_in_every_imagined_hand():
    match = play(table("shed", to_act=1, hand0="4C", hand1="3C", pile="KS"), "pickup")
    assert share_holding(match, "KS") == 1


def test_a_forced_draw_rules_out_the_old_cards_but_not_the_drawn_one():
    match = table("faceoff", to_act=1, hand0="4C", hand1="3C 5D 9H 8D", pile="6S", stock="2D 7D")
    assert share_holding(match, "S") > 0.6
    assert 0.1 < share_holding(play(match, "draw"), "S") < 0.4


def test_a_voluntary_draw_is_only_a_doubt():
    match = table("makao", to_act=1, hand0="4C", hand1="3C 5D 9H 8D", pile="6S")
    assert 0 < share_holding(play(match, "draw"), "S") < 0.2


def test_a_high_card_suggests_that_no_cheaper_one_was_held():
    match = table("shed", to_act=1, hand0="4C", hand1="KC AD AH", pile="5S")
    before = share_holding(match, "9")
    assert 0 < share_holding(play(match, "play KC"), "9") < before / 2


def test_a_demand_suggests_the_rank_demanded():
    match = play(table("makao", to_act=1, hand0="4C", hand1="JS 7D 9H", pile="6S"), "play JS call 7")
    assert share_holding(match, "7") > 2 * share_holding(match, "8")


def test_equivalent_moves_are_searched_once():
    assert candidates(table("shed", hand0="9C 9D 4C", hand1="3C", pile="5S")) == [
        "play 9C 9D",
        "play 9C",
        "pickup",
    ]
    assert candidates(table("shed", down0="9C 9D 4C", hand1="3C")) == ["flip 0"]


def test_a_jack_considers_the_ranks_held_the_scarcest_and_none():
    match = table("makao", hand0="JS 7D 2H", hand1="3C", pile="9C 9D 9S")
    assert set(candidates(match)) == {"play JS call 7", "play JS call 9", "play JS call none", "draw"}


def test_the_expert_blocks_a_last_upcard():
    match = table("please", hand0="4C KC", up1="9D", pile="3S")
    assert choice(match, "normal") == "play 4C"
    assert choice(match, "expert") == "play KC"


def test_the_expert_demands_the_rank_that_it_can_go_out_with():
    match = table("makao", hand0="JS 7D 7H", hand1="3C 8D", pile="6S", stock="2D 4H 9C TC")
    assert choice(match, "expert") == "play JS call 7"


def test_the_expert_finds_a_chain_of_skips():
    match = table("faceoff", hand0="AS QS AD 5D", hand1="9C", pile="6S", stock="2D 4H 8C TC")
    assert choice(match, "expert") == "play QS"


def test_with_more_seats_a_better_place_is_worth_more():
    rules = GAMES["makao"].rules(4)
    worths = [final_outlook(rules, (1, 2, 3, 4), seat).worth for seat in range(4)]
    assert worths == sorted(set(worths), reverse=True)


@pytest.mark.parametrize(("game", "preset"), [(g, name) for g in CARD_GAMES for name in GAMES[g].presets])
def test_the_experts_moves_and_playout_moves_are_legal(game, preset):
    match = played(game, deal=2, moves=0, seats=3, options=preset.changes)
    tactics, rules, rng = tactics_of(match, playouts=4), match.rules, Random(0)
    while match.to_act is not None:
        view = match.view(match.to_act)
        move = tactics.playout_move(rules.masked(view), rng)
        if len(match.turns) % 8 == 0:
            move = choose_move(tactics, view, "expert", seed=0)
        assert match.why_not(rules.write(move)) is None
        match.play(rules.write(move))


@pytest.mark.parametrize("game", ["shed", "please", "makao"])
def test_an_extra_rank_to_get_rid_of_is_a_evaluation(game):
    match = table(game, hand0="5C 9D", hand1="5D 6H 9C", pile="5S")
    state = match.rules.masked(match.view(0))
    light = tactics_of(match).distance(state, 0)
    state.hands[0] = match.view(1).hand
    assert tactics_of(match).distance(state, 0) > light

"""The computer players of Win Lane, Win Game."""

from functools import partial
from random import Random
from statistics import fmean

import pytest

import cardtable
from cardtable.ai.bots import BOT_LEVELS
from cardtable.ai.endgame import SHARPNESS, Endgame, every_deal
from cardtable.arena import run_arena
from cardtable.games.bots import find_tactics
from cardtable.games.winlane.judgement import Reading
from cardtable.games.winlane.opponent import belief, face_down_odds
from cardtable.model.card import parse_card

VARIANTS = [{"level": 1}, {"level": 2}, {"level": 3}, {"bursts": True}]


def after(moves, match=None):
    """Plays moves written as a card and its lane: `3H0`."""
    match = match or cardtable.new_match("winlane", deal=0)
    for move in moves.split():
        match.play(f"play {move[:2]} lane {move[2]}")
    return match


def tactics_of(match):
    return find_tactics("winlane", 2, match.rules.options)


def choices(match, level, seeds):
    view = match.view(match.to_act)
    return [cardtable.make_bot("winlane", level, seed).choose(view) for seed in range(seeds)]


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_the_expert_and_the_beginner_finish_every_variant(options):
    match = cardtable.new_match("winlane", deal=0, options=options)
    bots = [cardtable.make_bot("winlane", level, 1) for level in ("easy", "expert")]
    while (seat := match.to_act) is not None:
        match.play(bots[seat].choose(match.view(seat)))
    assert len(match.turns) == len(match.rules.deck)


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_each_plain_level_beats_the_one_below(better, worse):
    assert run_arena("winlane", better, worse, games=100, processes=1).low > 0.5


def test_normal_spends_its_last_card_on_the_second_lane():
    # Seat 1 has the Jack's lane, cannot have the Queen's, and trails 1 to 2 in the King's.
    match = after("5H1 5S0 4H1 3S0 XR1 2S0 AH0 XB0 2H2 AS2 3H1")
    assert set(choices(match, "normal", 20)) == {"play 4S lane 2"}


def test_normal_gives_up_a_lane_that_is_far_gone():
    match = after("AH1 5S0 2H2 XB0 3H1 4S0 XR2 AS0")
    assert all(not move.endswith("lane 0") for move in choices(match, "normal", 20))


def test_a_hidden_card_counts_at_its_average():
    # Under the Jack, 2 faces a 4 and a hidden card. With an A, 2, 3, 5 or Joker they have 5, 6, 7, 9 or 8.
    match = after("2H0 4S0 3H1 XB0")
    reading = Reading(match.rules, match.rules.masked(match.view(0)))
    assert reading.expected_leads() == pytest.approx([2 - 7, 3, 0])


@pytest.mark.parametrize("level", BOT_LEVELS)
@pytest.mark.parametrize("opening", ["2H0", "2H0 AS0 AH1 2S0 3H1 3S0 XR2"], ids=["sampled", "solved"])
def test_no_move_depends_on_the_opponents_face_down_card(level, opening):
    one, other = after(f"{opening} 5S2"), after(f"{opening} XB2")
    assert choices(one, level, 2) == choices(other, level, 2)


def test_a_playout_does_not_peek_at_the_cards_it_was_dealt():
    match = after("2H0 AS1 3H0 5S2")
    tactics = tactics_of(match)
    deals = list(every_deal(match.rules, match.view(0)))
    assert len(deals) == 6 * 5
    for seed in range(10):
        assert len({tactics.playout_move(deal, Random(seed)) for deal in deals}) == 1


def test_the_belief_favours_a_likely_card_and_rules_out_no_bluff():
    match = after("2H0 5S1 AH1 4S1 3H1 XB1")
    assert sum(weight for _, weight in belief(match.rules, match.view(0))) == pytest.approx(1)
    ((slot, odds),) = face_down_odds(match.rules, match.view(0)).items()
    assert slot == ("lane1", 4)
    assert {card for card, weight in odds.items() if weight} == set(map(parse_card, ["AS", "2S", "3S", "XB"]))
    assert odds[parse_card("AS")] > odds[parse_card("3S")]


def evenly(rules, state):
    moves = rules.legal(state)
    return [1 / len(moves)] * len(moves)


def even_endgame(match):
    """Seat 0's endgame with every deal, and every habit of the opponent, equally likely."""
    deals = list(every_deal(match.rules, match.view(0)))
    return Endgame(match.rules, 0, [(deal, 1 / len(deals)) for deal in deals], partial(evenly, match.rules))


def second_to_play(moves):
    return after(moves, cardtable.new_match("winlane", deal=0, first=1))


def chances(match, card):
    endgame = even_endgame(match)
    return [endgame.chance_after(match.rules.read(f"play {card} lane {lane}")) for lane in range(3)]


def test_the_last_card_is_weighed_over_both_ways_the_hidden_cards_may_lie():
    # Seat 0 has the Jack's lane by 24 to 20. An Ace and a 4 are hidden in the other two lanes, so its 3
    # takes either of them half the time. In the Jack's lane it takes neither.
    match = second_to_play("2S0 5H0 3S0 4H0 5S0 XR0 XB0 2H0 AS1 AH0 4S2")
    assert chances(match, "3H") == pytest.approx([0, 0.5, 0.5])
    assert even_endgame(match).chance() == pytest.approx(0.5)


def test_the_endgame_expects_the_best_reply_more_often_than_the_others():
    # Seat 0 has the Jack's lane for good, and seat 1 holds a 5. A 3 in the Queen's lane wins, unless the 5
    # goes there too, which draws.
    match = after("5H0 AS0 4H0 2S0 XR0 3S0 2H0 4S0 AH0 XB2")
    found = SHARPNESS + (1 - SHARPNESS) / 3
    deal = next(
        deal for deal in every_deal(match.rules, match.view(0)) if deal.hands[1] == [parse_card("5S")]
    )
    endgame = Endgame(match.rules, 0, [(deal, 1)], partial(evenly, match.rules))
    assert endgame.chance_after(match.rules.read("play 3H lane 1")) == pytest.approx(1 - found / 2)


def test_the_endgame_values_turning_a_card_up():
    # Seat 0 holds an Ace and a 3. Were all cards face up, the Ace could be thrown away at less cost.
    match = second_to_play("2S0 5H0 3S0 4H0 5S0 XR0 AS1 2H0 4S2")
    thrown_away, *scouting = chances(match, "AH")
    assert thrown_away < min(scouting)
    move = match.rules.read("play AH lane 0")
    deals = every_deal(match.rules, match.view(0))
    face_up = [Endgame(match.rules, 0, [(deal, 1)], partial(evenly, match.rules)) for deal in deals]
    assert thrown_away < fmean(endgame.chance_after(move) for endgame in face_up)


def test_the_expert_solves_the_last_four_moves_and_samples_before_that():
    match = after("AH0 AS0 2H0 2S0 3H1 3S0 4H2 4S1")
    tactics = tactics_of(match)
    assert tactics.endgame(match.view(0)) is not None
    assert tactics.endgame(match.rewound(6).view(0)) is None
    endgame = tactics.endgame(match.view(0))
    for move in choices(match, "expert", 3):
        assert endgame.chance_after(match.rules.read(move)) == pytest.approx(endgame.chance())


def test_the_expert_mixes_its_opening():
    openings = set(choices(cardtable.new_match("winlane", deal=0), "expert", 8))
    assert len(openings) >= 3


def test_the_expert_draws_lots_between_equal_endings():
    match = after("AH0 5S1 2H0 4S2 3H0 3S1 4H0 2S2 5H0 AS1 XR0")
    assert len(set(choices(match, "expert", 20))) == 3

"""Advice: its numbers, what is proved, and which moves are equal."""

from random import Random

import pytest

import cardtable
from cardtable.ai.coach.advice import EQUAL, Appraisal
from cardtable.ai.coach.odds import Goal, odds_of
from cardtable.games.catalogue import GAMES
from cardtable.model.result import Outcome
from tests.ai.helpers import played, tactics_of
from tests.games.helpers import play, table


def advice_on(match):
    return cardtable.advise(match.view(match.to_act))


def appraisal_of(match, playouts=None):
    return Appraisal(tactics_of(match, playouts), match.view(match.to_act))


def lanes(moves):
    """Win Lane after moves written as a card and its lane: `3H0`."""
    return play(cardtable.new_match("winlane", deal=0), *(f"play {m[:2]} lane {m[2]}" for m in moves.split()))


@pytest.mark.parametrize("game", GAMES)
def test_advice_ranks_legal_moves_whose_chances_add_up(game):
    for moves in (0, 3, 6):
        match = played(game, deal=2, moves=moves)
        advice = appraisal_of(match, playouts=60).advice
        scores = [choice.score for choice in advice.choices]
        assert scores == sorted(scores, reverse=True)
        for choice in advice.choices:
            assert match.why_not(choice.move) is None
            assert choice.win + choice.draw + choice.lose == pytest.approx(1, abs=1e-5)
            assert choice.shortfall == pytest.approx(advice.score - choice.score, abs=1e-5)
            assert choice.shortfall <= EQUAL if choice.equal else choice.shortfall > 0
            assert choice.reason.endswith(".")
            assert not choice.draw or game in ("faceoff", "winlane")


@pytest.mark.parametrize("game", GAMES)
def test_a_position_has_one_number_however_it_is_asked_for(game):
    match = played(game, deal=4, moves=4)
    advice = advice_on(match)
    assert advice == advice_on(match.rewound(4))
    assert appraisal_of(match).choice(advice.choices[-1].move).win == advice.choices[-1].win


def test_advice_is_refused_to_all_but_the_seat_to_act():
    match = table("shed", hand0="4C", hand1="9D")
    with pytest.raises(ValueError, match="seat 0's turn"):
        cardtable.advise(match.view(1))
    with pytest.raises(ValueError, match="not on a Match"):
        cardtable.advise(match)
    with pytest.raises(ValueError, match="is over"):
        cardtable.advise(play(match, "play 4C").view(0))


def test_a_win_that_nothing_can_stop_is_certain():
    advice = advice_on(table("please", hand0="4C KC", up1="9D", pile="3S"))
    assert (advice.move, advice.win, advice.lose) == ("play KC", 1, 0)
    assert not advice.alternatives[0].equal
    assert advice_on(table("shed", hand0="TC 4D", hand1="9D 5C", pile="KS")).win == 1
    assert advice_on(table("faceoff", hand0="AS 8S", hand1="9D 5C", pile="5S")).win == 1
    advice = advice_on(lanes("5H1 5S0 4H1 3S0 XR1 2S0 AH0 XB0 2H2 AS2 3H1"))
    assert (advice.move, advice.win) == ("play 4S lane 2", 1)


def test_a_composed_position_is_judged_by_playing_it_out():
    advice = advice_on(table("shed", hand0="9S", hand1="KC", pile="3D 5S"))
    assert advice.alternatives[0].move == "pickup"
    assert 0 < advice.alternatives[0].win < 0.1


def test_a_win_that_an_unseen_four_could_stop_is_not_certain():
    advice = advice_on(table("makao", hand0="4S 9S", hand1="KC 7D", pile="5S", stock="6C 7C 8C 9C TC"))
    assert 0.5 < advice.win <= 0.99


def test_a_position_that_can_only_be_drawn_says_so():
    advice = advice_on(table("faceoff", hand0="9D 8D", hand1="3C 4C", pile="5S"))
    assert (advice.win, advice.draw, advice.lose, advice.words) == (0, 1, 0, "100% to draw")


@pytest.mark.parametrize(("game", "seats"), [("shed", 2), ("please", 3), ("makao", 2), ("winlane", 2)])
def test_what_is_called_impossible_never_happens(game, seats):
    proved = 0
    for deal in range(6):
        whole = played(game, deal, seats=seats)
        match = whole.rewound(len(whole.turns) - 4)
        for turn in whole.turns[-4:]:
            choice = appraisal_of(match, playouts=12).choice(turn.move)
            outcome = whole.rules.outcome(whole.result, turn.seat)
            assert choice.win > 0 or outcome != "won"
            proved += choice.win in (0, 1)
            match.play(turn.move)
    assert proved


@pytest.mark.parametrize(("game", "seats"), [("shed", 3), ("please", 2), ("makao", 2), ("winlane", 2)])
def test_following_a_certain_win_wins_against_any_play(game, seats):
    promises = 0
    for deal in range(8):
        whole = played(game, deal, seats=seats, level="normal")
        for back in range(1, 6):
            match, rng = whole.rewound(len(whole.turns) - back), Random(deal)
            seat = match.to_act
            if appraisal_of(match, playouts=12).odds.win < 1:
                continue
            while not match.view(seat).places[seat]:
                own = match.to_act == seat
                match.play(advice_on(match).move if own else rng.choice(match.legal_moves()))
            promises += 1
            assert match.view(seat).places[seat] < seats
    assert promises


@pytest.mark.parametrize(("score", "other"), [(0.3, Outcome.LOST), (0.7, Outcome.WON)])
def test_ruling_out_a_win_or_a_loss_keeps_the_score(score, other):
    odds = odds_of(score, 0.2, [other, Outcome.DRAWN], Goal.WIN, seats=2)
    assert (odds.score, odds.draw) == pytest.approx((score, 0.6))


def test_with_three_seats_shed_is_about_avoiding_last_place():
    advice = advice_on(played("shed", deal=1, moves=5, seats=3))
    assert advice.words.endswith("% to avoid last place")


def test_once_somebody_has_won_makao_is_about_places():
    match = table("makao", 3, 0, {"play_on": True}, hand0="9S 8D", hand2="KC 7D", pile="5S", stock="6C 7C 8C")
    advice = advice_on(match)
    assert (advice.goal, advice.win) == (Goal.PLACE, 0)
    assert advice.words == f"{advice.score:.0%} to beat each player left"
    assert 0 < advice.score < 1


def test_every_move_in_the_win_lane_masters_mix_is_as_good_as_the_best():
    match = lanes("AH0 AS1")
    mix = tactics_of(match).master().mix(match.view(0))
    assert len(mix) > 1
    assert {appraisal_of(match).choice(match.rules.write(move)).shortfall for move in mix} == {0}


def test_a_margin_is_confirmed_on_fresh_deals():
    appraisal = appraisal_of(table("please", hand0="4C KC", up1="9D", pile="3S"))
    assert appraisal.confirms("play KC", "play 4C", by=0.5)
    assert not appraisal.confirms("play 4C", "play KC")


def test_advice_is_given_where_a_rivals_unseen_draw_decides_whose_turn_comes_next():
    held = {"hand0": "6H 8D", "hand1": "5H 3H 8S 6S 5S KH", "stock": "AH 5C"}
    rest = [rank + suit for rank in "A234678TJQK95" for suit in "CHSD"]
    pile = " ".join(card for card in rest if card not in " ".join(held.values()))
    polish = next(preset.changes for preset in GAMES["makao"].presets if preset.id == "polish_table")
    view = table("makao", to_act=1, options=polish, pile=pile, **held).view(1)
    assert cardtable.advise(view).move in view.legal_moves

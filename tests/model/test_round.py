"""A sitting at the table: conceding, undoing, rematches and the running score."""

import pytest

import cardtable
from cardtable.model.player import Player
from cardtable.model.result import Outcome, Scoring
from cardtable.model.round import Round
from cardtable.model.score import Score
from tests.games.helpers import play, table

WON, LOST, DRAWN = Outcome.WON, Outcome.LOST, Outcome.DRAWN


def scoresheet(match, kinds):
    return Round(match, tuple(Player(f"Seat {n}", kind) for n, kind in enumerate(kinds.split())))


def outcomes(round_):
    return [round_.outcome(seat) for seat in range(round_.match.seats)]


def points(round_):
    return Score(round_.scoresheet_so_far, Scoring.WINS).totals


def three_hands(game):
    return table(game, 3, hand0="9S", hand1="9D 6C", hand2="9H 8C 8D", pile="5S", stock="")


def test_an_unfinished_game_has_no_result_and_no_score():
    round_ = scoresheet(three_hands("makao"), "human normal normal")
    assert (round_.result, outcomes(round_), points(round_)) == (None, [None] * 3, (0, 0, 0))


@pytest.mark.parametrize(("game", "expected"), [("makao", [LOST, WON, LOST]), ("shed", [LOST, WON, WON])])
def test_the_only_human_concedes_and_the_others_rank_by_cards_left(game, expected):
    round_ = scoresheet(three_hands(game), "human normal normal")
    round_.conceded.append(0)
    assert (round_.result.places, outcomes(round_)) == ((3, 1, 2), expected)


def test_play_goes_on_for_other_humans_and_a_conceded_hand_cannot_win():
    round_ = scoresheet(three_hands("makao"), "human human normal")
    round_.conceded.append(0)
    assert (round_.result, round_.humans) == (None, [1])
    round_.match.play("play 9S")
    assert (round_.result.places, points(round_)) == ((3, 1, 2), (0, 1, 0))


def test_the_first_to_concede_comes_last_and_both_lose():
    round_ = scoresheet(three_hands("shed"), "human human normal")
    round_.conceded += [1, 0]
    assert (round_.result.places, outcomes(round_)) == ((2, 3, 1), [LOST, LOST, WON])


def test_a_draw_scores_for_nobody():
    round_ = scoresheet(play(table("faceoff", hand0="9D", hand1="8C", pile="5S"), "draw"), "human normal")
    assert (outcomes(round_), points(round_)) == ([DRAWN, DRAWN], (0, 0))


def test_undo_goes_back_to_the_humans_previous_decision():
    round_ = scoresheet(cardtable.new_match("makao", 3, deal=1, first=2), "human normal normal")
    points = []
    for _ in range(6):
        points.append(round_.last_move_by_a_person)
        round_.match.play("draw")
    assert points == [None, None, 1, 1, 1, 4]


def test_the_running_score_adds_up_over_rematches():
    round_ = scoresheet(cardtable.new_match("winlane"), "human human")
    for loser in (0, 1, 0):
        round_.conceded += [loser]
        round_ = round_.rematch()
    assert (points(round_), round_.conceded) == ((1, 2), [])


def test_trying_again_with_cards_already_seen_is_assisted():
    round_ = scoresheet(cardtable.new_match("makao", deal=1), "human normal")
    play(round_.match, "draw", "draw")
    again = round_.retried(1)
    assert (again.assisted, again.match.moves, round_.match.moves) == (True, ["draw"], ["draw", "draw"])


def test_a_restart_is_assisted_and_keeps_the_score():
    first = scoresheet(play(three_hands("makao"), "play 9S"), "human normal normal")
    again = first.rematch().restarted()
    assert (again.assisted, points(again)) == (True, (1, 0, 0))


@pytest.mark.parametrize("game", ["makao", "shed"])
def test_when_all_the_others_concede_the_last_one_left_wins_at_once(game):
    round_ = scoresheet(three_hands(game), "human human human")
    round_.conceded += [0, 1]
    assert (round_.result.places, outcomes(round_)) == ((3, 2, 1), [LOST, LOST, WON])


def test_a_deal_with_phones_is_too_long_to_search_for_unless_it_is_chosen():
    rules, players = cardtable.new_match("shed").rules, [Player("Ola", "phone"), Player("Duke", "easy")]
    secret, chosen = Round.dealt(rules, players), Round.dealt(rules, players, deal=42)
    for round_ in (secret, secret.rematch()):
        assert round_.secret_deal
        assert round_.match.deal > 2**64
    assert (chosen.secret_deal, chosen.match.deal) == (False, 42)

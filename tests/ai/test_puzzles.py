"""The shipped puzzles. If the coach has changed its mind, run `python -m scripts.training.mine_puzzles`."""

import pytest

import cardtable
from cardtable.ai.coach.advice import Appraisal
from cardtable.ai.coach.marking import mark
from cardtable.ai.coach.review import MISTAKE
from cardtable.games.bots import Computer, find_tactics
from cardtable.games.puzzles import mined_move, puzzle_at, shipped, shipped_games, shipped_match


def test_four_games_have_twenty_each_from_different_deals():
    deals = {game: len({shipped_match(puzzle).deal for puzzle in shipped(game)}) for game in shipped_games()}
    assert deals == {"shed": 20, "please": 20, "makao": 20, "winlane": 20}


@pytest.mark.parametrize("game", shipped_games())
def test_each_is_legal_and_has_one_move_far_ahead_which_normal_mostly_misses(game):
    found_by_normal = 0
    for puzzle in shipped(game):
        match = shipped_match(puzzle)
        view = match.view(match.to_act)
        appraisal = Appraisal(find_tactics(game, view.seats, view.options), view)
        assert puzzle_at(match) == puzzle
        assert appraisal.choice(mined_move(puzzle)).equal, puzzle
        assert appraisal.advice.alternatives[0].shortfall >= MISTAKE, puzzle
        found_by_normal += appraisal.choice(Computer(game, "normal", 1).choose(view)).equal
    assert found_by_normal < 10


@pytest.mark.parametrize(
    ("answer", "right"), [("play TC TD", True), ("play TD", True), ("pickup", False), (None, False)]
)
def test_any_equally_good_move_is_right_and_no_other(answer, right):
    view = cardtable.from_position("shed", 2, 0, piles={"hand0": "TC TD", "hand1": "AS", "pile": "5S"}).view(
        0
    )
    marking = mark(find_tactics("shed", 2, view.options), view, answer)
    assert (marking.right, marking.better.win, marking.worse.move) == (right, 1, "pickup")

"""The shipped puzzles. `python -m scripts.puzzles --check` has the second prover go through them all."""

from dataclasses import replace
from functools import cache

import pytest

from cardtable.ai.defence import right_moves
from cardtable.model.card import card_text, rank_of
from cardtable.model.result import Outcome
from cardtable.modes.puzzles.shipped import Puzzle, games_with_puzzles, puzzles_of
from cardtable.modes.puzzles.solving import Solving
from cardtable.modes.puzzles.wording import THEMES
from scripts.puzzles.lines import confirmed, solution
from scripts.puzzles.second_opinion import SecondOpinion

EVERY = [puzzle for game in games_with_puzzles() for puzzle in puzzles_of(game)]
SAMPLE = EVERY[::12]


@cache
def solved(puzzle):
    return solution(puzzle.prover(), puzzle.start())


def reached(solving):
    result = solving.view.result
    return bool(result) and solving.rules.outcome(result, solving.puzzle.seat) in (
        Outcome.WON,
        Outcome(solving.puzzle.goal),
    )


def test_three_hundred_have_one_right_move_at_each_step_and_half_need_two_decisions():
    assert games_with_puzzles() == ["shed", "please", "makao", "winlane"]
    assert len(EVERY) >= 300
    for puzzle in EVERY:
        assert puzzle.theme in THEMES
        assert solved(puzzle)[0].is_decision and all(turn.is_fair for turn in solved(puzzle)), puzzle
    assert sum(sum(turn.is_decision for turn in solved(puzzle)) > 1 for puzzle in EVERY) >= len(EVERY) / 2


def test_no_two_are_the_same_up_to_suits_and_seats():
    def ranks(puzzle):
        state = puzzle.start().state
        piles = sorted(
            sorted(map(rank_of, cards)) for name, cards in state.piles().items() if name != "burned"
        )
        return repr(piles)

    assert len(set(map(ranks, EVERY))) == len({puzzle.id for puzzle in EVERY}) == len(EVERY)


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.id)
def test_an_independent_search_agrees_about_every_move(puzzle):
    assert confirmed(puzzle, solved(puzzle))


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.id)
def test_the_solution_reaches_the_goal_and_every_other_move_is_played_out_to_a_failure(puzzle):
    solving = Solving(puzzle)
    list(solving.solve())
    assert reached(solving)
    for move in solved(puzzle)[0].wrong:
        solving = Solving(puzzle)
        list(solving.play(move))
        assert (solving.mistake, solving.ended, reached(solving)) == (move, True, False)


@pytest.mark.parametrize(
    ("downcard", "right"), [("3D", ["play 4C", "play QC"]), ("JD", ["play QC"]), ("AD", [])]
)
def test_one_unseen_card_that_would_beat_a_move_is_enough_for_both_provers(downcard, right):
    """Two cards are unseen, and the rival's last downcard is one of them."""
    rules = puzzles_of("shed")[0].prover().rules
    held = {"hand0": "4C QC", "down1": "?", "pile": "3C"}
    burned = set(map(card_text, rules.deck)) - {downcard, "3H", "3C", *held["hand0"].split()}
    puzzle = Puzzle("shed", {}, 0, held | {"burned": " ".join(burned)}, {}, False, "won", 2)
    prover, start, other = puzzle.prover(), puzzle.start(), SecondOpinion(puzzle)
    deals = other.deals(start.state, start.unseen)
    assert list(map(rules.write, right_moves(prover, start))) == right
    assert [rules.write(move) for move in rules.plays(start.state) if other.works(deals, move, 2)] == right
    assert not prover.holds(replace(start, moves_left=1))

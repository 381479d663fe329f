from datetime import date, timedelta
from itertools import cycle

import pygame
import pytest

from cardtable.ai.coach.review import Review, Verdict
from cardtable.games import daily
from cardtable.games.puzzles import Standing, mined_move, shipped, shipped_games, shipped_match
from cardtable.model.card import is_known
from cardtable.model.player import Player
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.modes.mistakes import file_mistakes
from cardtable.scenes.puzzles.collection import MISTAKES, standings_on
from tests.ui.pages.helpers import conceded
from tests.ui.players import KeyboardPlayer, MousePlayer
from tests.ui.seating import deal

TODAY = date(2026, 9, 28)


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(daily, "today", lambda: day)

    set_to(TODAY)
    return set_to


def answer(app, move, player=MousePlayer):
    player(app).gesture(app.scene.table.rules.read(move))
    app.wait(0.7)
    return app.scene.marking


def wrong_move(app):
    """The next best, which the coach names beside the answer."""
    return app.scene.solution.result.worse.move


def game_with_a_mistake(app, kind="human"):
    """It ends just after the wrong answer to a shipped puzzle. Also returns what the player could see."""
    puzzle = shipped("shed")[0]
    app.router.screens.open_puzzle(puzzle)
    match = shipped_match(puzzle)
    seat, view = match.to_act, match.view(match.to_act)
    match.play(wrong_move(app))
    app.stage.home()
    players = [Player(f"Seat {each}", kind if each == seat else "easy") for each in range(match.seats)]
    round_ = conceded(Round(match, tuple(players)), seat)
    mistake = Verdict(len(match.turns) - 1, "blunder", None, None, "")
    return Replay.of(round_), Review(seat, (), (mistake,)), view


@pytest.mark.parametrize(("game", "player"), list(zip(shipped_games(), cycle([MousePlayer, KeyboardPlayer]))))
def test_a_puzzle_is_solved_at_the_table_which_says_why_and_turns_no_card(app, game, player):
    first, second = shipped(game)[:2]
    app.tap("puzzles")
    app.choose("shelf", game)
    app.tap("next puzzle")
    view = app.scene.table.view
    marking = answer(app, mined_move(first), player)
    assert marking.right
    assert marking.reason in app.scene.prompt().text
    assert app.scene.table.view == view
    assert standings_on(app.store, game)[first] is Standing.SOLVED
    app.key(pygame.K_RETURN)
    assert app.scene.puzzle == second


@pytest.mark.parametrize("days", [1, -400])
def test_a_missed_puzzle_comes_back_on_another_day_until_it_is_solved(launch, set_clock, days):
    app, puzzle = launch(), shipped("winlane")[5]
    app.router.screens.open_puzzle(puzzle)
    assert not answer(app, wrong_move(app)).right
    app.router.screens.open_puzzle(puzzle)
    assert answer(app, mined_move(puzzle)).right
    assert standings_on(app.store, "winlane")[puzzle] is Standing.RESTING
    set_clock(TODAY + timedelta(days))
    app = launch()
    app.tap("puzzles")
    app.tap("next puzzle")
    assert app.scene.puzzle == puzzle
    answer(app, mined_move(puzzle))
    assert standings_on(app.store, "winlane")[puzzle] is Standing.SOLVED


def test_the_solver_is_shown_the_cards_that_the_player_had_seen_taken_and_no_others(app):
    def known(puzzle):
        match = shipped_match(puzzle)
        view = match.view(match.to_act)
        return sorted(filter(is_known, view.memory.slots[f"hand{(view.seat + 1) % view.seats}"]))

    puzzle = next(filter(known, shipped("shed")))
    app.router.screens.open_puzzle(puzzle)
    table = app.scene.table
    hand = table.piles[f"hand{(table.near + 1) % table.view.seats}"]
    assert sorted(each.card for each in hand if each.placement.face_up and is_known(each.card)) == known(
        puzzle
    )


def test_asking_for_the_answer_is_a_miss_and_puzzles_touch_no_save_or_statistic(app):
    deal(app, "shed")
    app.stage.home()
    saved, puzzle = app.store.saved_games(), shipped("shed")[0]
    app.router.screens.open_puzzle(puzzle)
    app.key(pygame.K_h)
    app.wait(0.7)
    assert app.scene.table.advice is not None
    assert standings_on(app.store, "shed")[puzzle] is Standing.RESTING
    assert (app.store.saved_games(), len(app.store.finished.with_replays())) == (saved, 0)


def test_a_review_files_a_mistake_once_as_the_player_saw_it(launch):
    app = launch()
    replay, _, view = game_with_a_mistake(app)
    app.router.review(replay)
    app.step()
    app.stage.home()
    filed = app.store.puzzles.mistakes()
    app.router.review(replay)
    app.step()
    app = launch()
    assert app.store.puzzles.mistakes() == filed
    app.tap("puzzles")
    assert app.scene.shelf == MISTAKES
    app.tap("next puzzle")
    assert (app.scene.table.view, app.scene.puzzle.played) == (view, replay.turns[-1].move)
    assert not answer(app, replay.turns[-1].move).right


@pytest.mark.parametrize("kind", ["expert", "phone"])
def test_mistakes_of_computers_and_guests_are_not_yours(app, kind):
    replay, review, _ = game_with_a_mistake(app, kind)
    file_mistakes(app.store, replay, review)
    assert app.store.puzzles.mistakes() == []

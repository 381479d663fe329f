from datetime import date, timedelta
from itertools import cycle

import pygame
import pytest

import cardtable
from cardtable.ai.coach.review import Review, Verdict
from cardtable.ai.defence import choices, right_moves
from cardtable.games import daily
from cardtable.model.card import is_known
from cardtable.model.player import Player
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.modes.mistakes import file_mistakes
from cardtable.modes.puzzles.series import Series
from cardtable.modes.puzzles.shipped import games_with_puzzles, puzzles_of
from cardtable.modes.puzzles.wording import THEMES
from cardtable.scenes.puzzles.page import PuzzlesPage
from cardtable.scenes.puzzles.scene import PuzzleScene
from cardtable.scenes.puzzles.shelves import MISTAKES
from cardtable.storage.puzzle_book import Standing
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


def watch(app):
    for _ in range(100):
        if not isinstance(app.scene, PuzzleScene) or app.scene.ended or app.scene.table.accepting:
            break
        app.step(2)
    app.wait(0.7)


def make(app, move, player=MousePlayer):
    player(app).gesture(move)
    watch(app)


def solve(app, player=MousePlayer):
    while not (scene := app.scene).ended:
        make(app, right_moves(scene.puzzle.prover(), scene.solving.known)[0], player)


def wrong_move(app):
    prover, known = app.scene.puzzle.prover(), app.scene.solving.known
    return next(move for move in choices(prover, known) if not prover.works(known, move))


def open_puzzle(app, puzzle):
    app.stage.home(PuzzleScene(app.stage, app.router, Series(app.store, puzzle.game), puzzle))
    app.wait(0.7)


def standing(app, puzzle):
    return Series(app.store, puzzle.game).standings()[puzzle]


def game_with_a_mistake(kind="human"):
    """It ends just after a needless pick-up. Also returns what the player could see."""
    match = cardtable.from_position("shed", 2, 0, piles={"hand0": "TC TD", "hand1": "AS", "pile": "5S"})
    view = match.view(0)
    match.play("pickup")
    round_ = conceded(Round(match, (Player("Ola", kind), Player("Duke", "easy"))), 0)
    return Replay.of(round_), Review(0, (), (Verdict(0, "blunder", None, None, ""),)), view


@pytest.mark.parametrize(
    ("game", "player"), list(zip(games_with_puzzles(), cycle([MousePlayer, KeyboardPlayer])))
)
def test_a_puzzle_is_played_to_the_end_and_a_harder_one_follows(app, game, player):
    app.tap("puzzles")
    app.choose("shelf", game)
    app.tap("next puzzle")
    first = app.scene.puzzle
    solve(app, player)
    assert app.scene.table.view.result.places[first.seat] == 1
    assert THEMES[first.theme].lesson in app.scene.prompt().text
    assert standing(app, first) is Standing.SOLVED
    app.key(pygame.K_RETURN)
    assert app.scene.puzzle is not first
    assert app.scene.puzzle.difficulty >= first.difficulty


@pytest.mark.parametrize("days", [1, -400])
def test_a_missed_puzzle_comes_back_on_another_day_until_it_is_solved(launch, set_clock, days):
    app, puzzle = launch(), puzzles_of("please")[50]
    open_puzzle(app, puzzle)
    make(app, wrong_move(app))
    level = app.scene.series.solver.level
    app.tap("retry")
    solve(app)
    assert (standing(app, puzzle), app.scene.series.solver.level) == (Standing.RESTING, level)
    set_clock(TODAY + timedelta(days))
    app = launch()
    app.tap("puzzles")
    app.tap("next puzzle")
    assert app.scene.puzzle is puzzle
    solve(app)
    assert standing(app, puzzle) is Standing.SOLVED


def test_leaving_while_the_refutation_plays_is_still_a_miss_and_takes_no_solve_away(app):
    puzzle = puzzles_of("shed")[0]
    open_puzzle(app, puzzle)
    solve(app)
    open_puzzle(app, puzzle)
    MousePlayer(app).gesture(wrong_move(app))
    app.stage.home()
    assert (standing(app, puzzle), app.store.puzzles.solved()) == (Standing.RESTING, 1)


def test_a_run_grows_harder_until_the_third_miss_and_its_best_is_kept(launch):
    app, met = launch(), []
    app.tap("puzzles")
    app.tap("run")
    for right in (True, False, True, False, False):
        met.append(app.scene.puzzle.difficulty)
        solve(app) if right else make(app, wrong_move(app))
        assert not app.has("retry")
        said = app.scene.prompt().text
        app.tap("next")
    assert met == sorted(met) and met[0] < met[-1]
    assert "ends with 2 solved" in said
    assert isinstance(app.scene, PuzzlesPage)
    assert Series(launch().store, "shed").solver.best_run == 2


def test_the_solver_is_shown_the_cards_that_the_player_had_seen_taken_and_no_others(app):
    def held(puzzle):
        return puzzle.start().state.hands[1 - puzzle.seat]

    puzzle = next(each for each in puzzles_of("shed") if each.piles.get("down1") and held(each))
    open_puzzle(app, puzzle)
    hand = app.scene.table.piles[f"hand{1 - puzzle.seat}"]
    shown = [each.card for each in hand if each.placement.face_up and is_known(each.card)]
    assert sorted(shown) == sorted(filter(is_known, held(puzzle)))
    assert not any(is_known(each.card) for each in app.scene.table.piles["down1"])


def test_asking_for_the_solution_is_a_miss_and_puzzles_touch_no_save_or_statistic(app):
    deal(app, "shed")
    app.stage.home()
    saved, puzzle = app.store.saved_games(), puzzles_of("shed")[0]
    open_puzzle(app, puzzle)
    app.key(pygame.K_h)
    app.key(pygame.K_RETURN)
    assert (app.scene.table.accepting, standing(app, puzzle)) == (True, Standing.NEW)
    app.tap("answer")
    app.tap("solution")
    watch(app)
    assert app.scene.prompt().icon != "check"
    assert app.scene.table.view.result.winner == puzzle.seat
    assert standing(app, puzzle) is Standing.RESTING
    assert (app.store.saved_games(), len(app.store.finished.with_replays())) == (saved, 0)


def test_a_review_files_a_mistake_once_as_the_player_saw_it(launch):
    app = launch()
    replay, _, view = game_with_a_mistake()
    app.router.review(replay)
    app.step()
    app.stage.home()
    filed = app.store.puzzles.mistakes()
    app.router.review(replay)
    app.step()
    app = launch()
    assert app.store.puzzles.mistakes() == filed
    app.tap("puzzles")
    assert app.scene.name == MISTAKES
    app.tap("next puzzle")
    assert (app.scene.table.view, app.scene.puzzle.played) == (view, replay.turns[-1].move)
    make(app, app.scene.table.rules.read(replay.turns[-1].move))
    assert not app.scene.marking.right


@pytest.mark.parametrize("kind", ["expert", "phone"])
def test_mistakes_of_computers_and_guests_are_not_yours(app, kind):
    replay, review, _ = game_with_a_mistake(kind)
    file_mistakes(app.store, replay, review)
    assert app.store.puzzles.mistakes() == []


def test_a_solution_can_be_followed_even_at_instant(launch):
    app = launch(animation_speed="instant")
    open_puzzle(app, puzzles_of("shed")[0])
    app.key(pygame.K_h)
    app.tap("solution")
    for _ in range(20):
        app.step(0.03)
    assert not app.scene.ended


def test_no_card_covers_the_heading(app):
    open_puzzle(app, puzzles_of("please")[4])
    solve(app)
    heading = next(each for each in app.scene.layer.widgets if getattr(each, "text", "") == "Puzzle 5")
    assert heading.rect.collidelist([card.rect for card in app.scene.table.board.sprites()]) < 0

"""Replays, and the coach's review of them."""

from unittest.mock import patch

import pygame
import pytest

from cardtable.host.worker import Worker
from cardtable.language import find_language
from cardtable.model.card import cards_text
from cardtable.model.player import Player
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.scenes.coach.review import ReviewScene
from cardtable.scenes.play.play import PlayScene
from cardtable.scenes.stage.links import PageLink
from tests.ai.helpers import played
from tests.ui.players import MousePlayer
from tests.ui.seating import arrange, hand, settle


def prompt(app):
    words = {each.name: getattr(each, "text", "") for each in app.scene.layer.widgets}
    return " ".join(filter(None, map(words.get, ("lead", "words"))))


@pytest.fixture
def thrown(app):
    """A won game, thrown away by picking up, and then opened for review."""
    round_ = arrange(app, "shed", hand0="9S", hand1="KC", pile="3D 5S")
    app.tap("Pick up")
    app.tap("Pick up")
    MousePlayer(app).play_to_the_end()
    app.tap("Review")
    app.step()
    return round_


def test_all_hands_are_open(app, thrown):
    table = app.scene.table
    assert all(card.placement.face_up for card in table.piles["hand0"] + table.piles["hand1"])


def test_buttons_keys_and_the_timeline_step_through_the_game(app, thrown):
    scene = app.scene
    app.tap("Next move")
    assert scene.position == 1
    app.key(pygame.K_LEFT)
    assert scene.position == 0
    app.click(app.widget("Timeline").point(2))
    assert (scene.position, prompt(app)) == (2, "The end")


def test_a_replay_plays_by_itself(app, thrown):
    app.tap("Play or pause")
    app.wait(4)
    assert app.scene.position == len(thrown.match.turns)


def test_a_blunder_is_shown_with_the_better_move_and_can_be_tried_again(app, thrown):
    app.key(pygame.K_END)
    app.tap("Next mistake")
    assert prompt(app).startswith("Blunder")
    assert "9♠, not picking up: " in prompt(app)
    assert any("% to win (−9" in label for label in app.labels())
    app.tap("try again")
    settle(app)
    assert isinstance(app.scene, PlayScene)
    assert (hand(app), app.round.assisted) == ("9S", True)
    assert app.round.id != thrown.id


def test_practice_leads_back_to_its_place_in_a_review_that_is_not_done_again(app, thrown):
    app.tap("other seat")
    app.tap("Next move")
    job = app.scene.job
    app.tap("try again")
    app.tap("menu")
    app.tap("back to review")
    assert (app.scene.seat, app.scene.position) == (1, 1)
    assert app.scene.job is job


def test_the_summary_gives_the_accuracy_and_leads_to_the_dearest_mistake(app, thrown):
    review = app.scene
    app.key(pygame.K_END)
    app.key(pygame.K_s)
    assert app.scene.review.accuracy < 0.1
    titles = {each.name: each.text for each in app.scene.layer.widgets if each.name.endswith("title")}
    assert titles == {"habit title": "Not planning the finish", "worst move title": "Better: Play 9♠"}
    app.tap("worst move")
    assert (app.scene, review.position) == (review, 0)


def test_a_replay_goes_faster_and_slower(app, thrown):
    def seconds_to_the_end():
        app.key(pygame.K_HOME)
        app.tap("play or pause")
        tenths = 0
        while app.scene.position < len(thrown.match.turns) and tenths < 100:
            app.step(0.1)
            tenths += 1
        return tenths / 10

    usual = seconds_to_the_end()
    app.tap("speed")
    fast = seconds_to_the_end()
    app.key(pygame.K_DOWN)
    app.key(pygame.K_DOWN)
    assert app.widget("speed").label == "½×"
    assert fast < usual < seconds_to_the_end()


def test_a_seats_hand_can_be_looked_through(app, thrown):
    app.click(app.scene.table.geometry.seats[1].plate.center)
    assert cards_text(app.scene.cards) == "KC"
    app.key(pygame.K_LEFT)
    assert cards_text(app.scene.cards) == "9S"


def test_show_me_can_be_read_even_at_instant(app, thrown):
    app.stage.preferences.change(animation_speed="instant")
    app.key(pygame.K_w)
    app.wait(1)
    assert prompt(app).startswith("Better: Play 9♠ 9♠, not")


def test_show_me_plays_the_better_line_and_then_the_worse(app, thrown):
    review = app.scene
    app.key(pygame.K_w)
    assert prompt(app).startswith("Better: Play 9♠")
    app.wait(4)
    assert prompt(app).endswith("You win.")
    app.wait(4)
    assert prompt(app).startswith("Worse: Pick up the pile")
    app.tap("done")
    assert app.scene is review


def test_an_inaccuracy_is_on_the_graph_and_a_tap_near_it_goes_there(app):
    round_ = Round(played("makao", deal=3), (Player("Ann", "human"), Player("Bob", "easy")))
    app.router.review(Replay.of(round_))
    app.step()
    slip = next(each for each in app.scene.job.result.decisions if each.grade == "slip" and each.move_number)
    x, y = app.widget("timeline").point(slip.move_number)
    app.click((x - 5, y))
    assert (app.scene.position, prompt(app)) == (slip.move_number, f"Inaccuracy {slip.reason}")


def test_habits_come_from_games_never_reviewed_and_lead_to_their_positions(app):
    players = (Player("Bob", "easy"), Player("Ann", "human"))
    rounds = [Round(played("makao", deal, level="random"), players) for deal in (3, 4, 5)]
    for round_ in rounds:
        app.store.finished.add(round_)
    app.router.open_page(PageLink.REPLAYS)
    app.tap("habits")
    app.wait(0.5)
    found = app.scene.habits.costliest()
    costs = [costly.cost for _, costly in found]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert len({lapse.game for _, costly in found for lapse in costly.lapses}) == len(rounds)
    app.tap("position 1.1")
    app.step()
    assert isinstance(app.scene, ReviewScene)
    assert (app.scene.seat, app.scene.verdict.habit) == (1, found[0][0])
    with patch.object(Worker, "review", side_effect=AssertionError):
        app.router.open_page(PageLink.HABITS)
        app.wait(0.2)
    assert app.scene.habits.costliest() == found


def test_a_usual_name_is_in_the_language_of_the_screen():
    round_ = Round(played("faceoff", deal=1, moves=2), (Player("Gracz 1", "human"), Player("Pip", "pip")))
    assert find_language("en").put(Replay.of(round_).names[0]) == "Player 1"

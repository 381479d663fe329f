"""Replays, and the coach's review of them."""

import pygame
import pytest

from cardtable.model.card import cards_text
from cardtable.scenes.play.play import PlayScene
from tests.ui.players import MousePlayer
from tests.ui.seating import arrange, hand, prompt, settle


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
    app.tap("End")
    app.tap("Next mistake")
    assert prompt(app).startswith("Blunder")
    assert "Pick up the pile (" in prompt(app)
    assert "Better: Play 9♠ (100% to win)" in prompt(app)
    app.tap("try again")
    settle(app)
    assert isinstance(app.scene, PlayScene)
    assert (hand(app), app.round.assisted) == ("9S", True)
    assert app.round.id != thrown.id


def test_the_summary_gives_the_accuracy_and_leads_to_the_dearest_mistake(app, thrown):
    review = app.scene
    app.tap("end")
    app.key(pygame.K_s)
    assert app.scene.review.accuracy < 0.1
    titles = {each.name: each.text for each in app.scene.layer.widgets if each.name.endswith("title")}
    assert titles == {"habit title": "Not planning the finish", "worst move title": "Pick up the pile"}
    app.tap("worst move")
    assert (app.scene, review.position) == (review, 0)


def test_a_replay_goes_faster_and_slower(app, thrown):
    def seconds_to_the_end():
        app.tap("start")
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

"""The hint's three moves, by mouse and by keyboard."""

import pygame
import pytest

import cardtable
from tests.ui.seating import arrange, moves_of, settle


@pytest.fixture
def hinted(app):
    round_ = arrange(app, "shed", hand0="6C 9S KD TH", hand1="AC AD 4D", down0="3C", down1="3D", pile="5S")
    advice = cardtable.advise(round_.match.view(0))
    app.key(pygame.K_h)
    app.step()
    return round_, advice.choices


def reason(app):
    return next(each.text for each in app.scene.layer.widgets if each.name == "hint reason")


def test_a_hint_shows_the_three_best_moves_with_the_librarys_numbers(app, hinted):
    _, choices = hinted
    tiles = [app.widget(f"hint {number}") for number in (1, 2, 3)]
    assert [(tile.odds, tile.equal) for tile in tiles] == [(each.words, each.equal) for each in choices[:3]]
    assert reason(app) == choices[0].reason


@pytest.mark.parametrize("presses", range(4))
def test_h_goes_round_the_moves_and_enter_plays_the_one_picked(app, hinted, presses):
    round_, choices = hinted
    for _ in range(presses):
        app.key(pygame.K_h)
    app.key(pygame.K_RETURN)
    settle(app)
    assert moves_of(round_)[0] == choices[presses % 3].move


def test_a_tap_picks_a_move_and_a_double_tap_plays_it(app, hinted):
    round_, choices = hinted
    app.tap("hint 2")
    assert reason(app).endswith(choices[1].reason)
    assert app.scene.table.advice == round_.match.rules.read(choices[1].move)
    assert moves_of(round_) == []
    app.tap("hint 3", times=2)
    settle(app)
    assert moves_of(round_)[0] == choices[2].move

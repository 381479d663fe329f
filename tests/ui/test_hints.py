"""The hint's three moves, by mouse and by keyboard."""

from dataclasses import replace

import pygame
import pytest

import cardtable
from cardtable.scenes.coach.hint_panel import shown
from cardtable.scenes.coach.show_me import ShowMeScene
from cardtable.ui.controls import Button
from tests.ui.seating import arrange, deal, moves_of, settle, tap_card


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


def test_the_move_that_the_reason_argues_against_is_among_those_shown(hinted):
    advice = cardtable.advise(hinted[0].match.view(0))
    *_, worst = moves = [choice.move for choice in advice.choices]
    assert len(moves) > 3
    assert [choice.move for choice in shown(replace(advice, instead=worst))] == [*moves[:2], worst]


def test_show_me_does_not_claim_a_difference_that_its_lines_lack(app):
    round_ = arrange(app, "shed", hand0="9S 9D", hand1="KC 4C", down1="3D", pile="5S", stock="6C 7C")
    app.stage.push(
        ShowMeScene(app.stage, app.router, round_.players, round_.match.view(0), ("pickup",) * 2, "")
    )
    app.step()
    assert any("too fine" in label for label in app.labels())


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


@pytest.mark.parametrize(("game", "seats"), [("shed", 2), ("shed", 4), ("makao", 4), ("winlane", 2)])
def test_a_hint_moves_no_control_and_covers_no_card_note_or_control(app, game, seats):
    def controls():
        return {each.name: each.rect for each in app.scene.layer.widgets if isinstance(each, Button)}

    deal(app, game, ",".join(["human"] + ["normal"] * (seats - 1)))
    settle(app)
    before = controls()
    app.key(pygame.K_h)
    app.wait(1)
    table = app.scene.table
    said = [each.rect for each in app.scene.layer.widgets if each.name.startswith("hint ")]
    shown = [*(sprite.rect for sprite in table.board.sprites()), table.geometry.left_note, *before.values()]
    assert {name: controls()[name] for name in before} == before
    assert len(said) > 1
    assert [rect for rect in shown if rect.collidelist(said) >= 0] == []


def test_a_wide_hand_that_makes_room_for_a_hint_keeps_clear_of_the_log(app):
    arrange(app, "shed", hand0="4H 5D 6C 9C JC JD KH AH", up0="7C", down0="3C", hand1="AC AD 4D", pile="4C")
    app.key(pygame.K_h)
    app.wait(1)
    table = app.scene.table
    assert table.geometry.left_note.collidelist([card.rect for card in table.hand]) < 0


def test_show_me_imagines_the_hidden_cards_says_so_and_leaves_the_game_alone(app):
    def lines(hand1, stock):
        round_ = arrange(app, "makao", hand0="2S 8S 9D", hand1=hand1, pile="5S", stock=stock)
        app.key(pygame.K_h)
        app.step()
        app.tap("show me")
        assert any(label.startswith("One likely deal") for label in app.labels())
        better = app.scene.replay
        app.tap("worse")
        shown = [(each.turns, each.stills) for each in (better, app.scene.replay)]
        app.key(pygame.K_ESCAPE)
        advice = cardtable.advise(round_.match.view(0))
        assert [turns[0].move for turns, _ in shown] == [advice.move, advice.instead]
        assert (moves_of(round_), reason(app)) == ([], advice.reason)
        return shown

    assert lines("6H", "3C 4C 5C 8C 7C") == lines("8C", "7C 6H 3C 5C 4C")


def test_a_hint_asked_for_before_your_turn_comes_with_it(app):
    arrange(app, "shed", hand0="6C 9S KD TH", hand1="7C 8D 4D", down0="3C", down1="3D", pile="5S")
    tap_card(app, "6C")
    assert not app.scene.table.accepting
    app.key(pygame.K_h)
    settle(app)
    app.wait(0.2)
    assert app.has("hint 1")

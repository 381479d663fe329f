"""Suit and rank pickers, and the three ways to call Makao."""

import pygame
import pytest

from cardtable.scenes.table.question import CallButton
from tests.ui.seating import arrange, moves_of, prompt, resume, settle, tap_card

OTHERS = {"hand1": "QC QD TC 8C", "stock": "8D 8H TD 7C 6C 5C 9C", "pile": "7S"}


def test_a_second_last_ace_calls_both_its_suit_and_macao(app):
    round_ = arrange(app, "makao", hand0="AS 9H", **OTHERS)
    tap_card(app, "AS")
    app.tap("Hearts")
    assert moves_of(round_) == []
    app.tap("Makao!")
    assert moves_of(round_) == ["play AS call H macao"]


@pytest.mark.parametrize("card", ["AS", "JS"])
def test_a_picker_can_be_cancelled(app, card):
    round_ = arrange(app, "makao", hand0=f"{card} 9H 6D", **OTHERS)
    tap_card(app, card)
    app.tap("Cancel")
    assert moves_of(round_) == []
    assert app.scene.table.accepting


def test_a_last_jack_needs_no_call(app):
    round_ = arrange(app, "makao", hand0="JS", **OTHERS)
    tap_card(app, "JS")
    assert round_.result.winner == 0


def test_macao_waits_for_its_button_or_enter(app):
    round_ = arrange(app, "makao", hand0="9S 6D", **OTHERS)
    tap_card(app, "9S")
    app.wait(5)
    assert isinstance(app.scene, CallButton)
    app.key(pygame.K_RETURN)
    assert moves_of(round_) == ["play 9S macao"]


def test_macao_can_be_automatic(launch):
    app = launch(macao_call="automatic")
    round_ = arrange(app, "makao", hand0="9S 6D", **OTHERS)
    tap_card(app, "9S")
    assert moves_of(round_) == ["play 9S macao"]


def test_strict_macao_costs_five_cards_after_three_seconds(launch):
    app = launch(macao_call="strict")
    round_ = arrange(app, "makao", hand0="9S 6D", **OTHERS)
    tap_card(app, "9S")
    app.wait(2.8)
    assert moves_of(round_) == []
    app.wait(0.4)
    assert len(round_.match.view(0).hand) == 6


@pytest.mark.parametrize(("card", "call", "badge"), [("AS", "Hearts", "Hearts called"), ("JS", "9", "9s")])
def test_a_call_still_holds_after_a_resume(launch, card, call, badge):
    app = launch()
    arrange(app, "makao", hand0=f"{card} 9H 6S 5D", **OTHERS)
    tap_card(app, card)
    app.tap(call)
    settle(app)
    asked = prompt(app)
    app = launch()
    resume(app, "makao")
    assert prompt(app) == asked
    assert badge in app.scene.painter.badges(app.stage.canvas)[0][0].text
    tap_card(app, "6S")
    assert moves_of(app.round)[1:] == []

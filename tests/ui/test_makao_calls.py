"""Suit and rank pickers, and the three ways to call Macao."""

import pygame
import pytest

from cardtable.scenes.games.makao.calls import MacaoButton
from tests.ui.seating import arrange, moves_of, prompt, resume, settle, tap_card

OTHERS = {"hand1": "QC QD TC 8C", "stock": "8D 8H TD 7C 6C 5C 9C", "pile": "7S"}


def test_a_second_last_ace_calls_both_its_suit_and_macao(app):
    session = arrange(app, "makao", hand0="AS 9H", **OTHERS)
    tap_card(app, "AS")
    app.tap("Hearts")
    assert moves_of(session) == []
    app.tap("Macao!")
    assert moves_of(session) == ["play AS call H macao"]


@pytest.mark.parametrize("card", ["AS", "JS"])
def test_a_picker_can_be_cancelled(app, card):
    session = arrange(app, "makao", hand0=f"{card} 9H 6D", **OTHERS)
    tap_card(app, card)
    app.tap("Cancel")
    assert moves_of(session) == []
    assert app.scene.table.accepting


def test_a_last_jack_needs_no_call(app):
    session = arrange(app, "makao", hand0="JS", **OTHERS)
    tap_card(app, "JS")
    assert session.result.winner == 0


def test_macao_waits_for_its_button_or_enter(app):
    session = arrange(app, "makao", hand0="9S 6D", **OTHERS)
    tap_card(app, "9S")
    app.wait(5)
    assert isinstance(app.scene, MacaoButton)
    app.key(pygame.K_RETURN)
    assert moves_of(session) == ["play 9S macao"]


def test_macao_can_be_automatic(launch):
    app = launch(macao_call="automatic")
    session = arrange(app, "makao", hand0="9S 6D", **OTHERS)
    tap_card(app, "9S")
    assert moves_of(session) == ["play 9S macao"]


def test_strict_macao_costs_five_cards_after_three_seconds(launch):
    app = launch(macao_call="strict")
    session = arrange(app, "makao", hand0="9S 6D", **OTHERS)
    tap_card(app, "9S")
    app.wait(2.8)
    assert moves_of(session) == []
    app.wait(0.4)
    assert len(session.match.view(0).hand) == 6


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
    assert moves_of(app.session)[1:] == []

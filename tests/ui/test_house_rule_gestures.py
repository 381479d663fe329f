"""Each house rule's move, made at the table by mouse and by keyboard, and by following a hint."""

from unittest.mock import patch

import pygame
import pytest

from cardtable.ai.coach.advice import Advice
from cardtable.ai.coach.odds import Goal
from cardtable.host.worker import Job, Worker
from cardtable.model.card import parse_card
from cardtable.scenes.table.question import PackPicker
from tests.ui.players import KeyboardPlayer, MousePlayer
from tests.ui.seating import arrange, corner, hand, moves_of, prompt, settle, tap_card, texts

SHED = {"hand1": "AC AD AH", "pile": "KS"}
MAKAO = {"hand1": "QC QD TC 8C", "stock": "8D 8H TD 7C 6C 5C 9C", "pile": "9S"}
MOVES = [
    ("shed", {"failed_upcard": True}, SHED | {"up0": "3C 5C 9D"}, ["pickup 5C"]),
    ("shed", {"failed_upcard": True}, SHED | {"up0": "3C 5C AS"}, ["pickup 5C"]),
    ("shed", {"chance": True}, SHED | {"hand0": "3C 4C 5C", "stock": "9D AS"}, ["chance"]),
    ("shed", {"add_drawn": True}, SHED | {"hand0": "3C 4C KC", "stock": "9D KD"}, ["play KC", "play KD"]),
    ("shed", {"add_drawn": True}, SHED | {"hand0": "3C 4C KC", "stock": "9D KD"}, ["play KC", "pass"]),
    ("shed", {"decks": 2}, SHED | {"hand0": "3C KC KC KD"}, ["play KC KC"]),
    ("faceoff", {"decks": 2}, MAKAO | {"hand0": "5S 5S 6D"}, ["play 5S"]),
    ("faceoff", {"play_drawn": True}, MAKAO | {"hand0": "5D 6D"}, ["draw", "play 9C"]),
    ("faceoff", {"play_drawn": True}, MAKAO | {"hand0": "5D 6D"}, ["draw", "pass"]),
    ("makao", {"wild_aces": True}, MAKAO | {"hand0": "AD 5D 6D"}, ["play AD call H"]),
    ("makao", {"jokers": True}, MAKAO | {"hand0": "XR 5D"}, ["play XR as AS call H macao"]),
    ("makao", {"runs": True}, MAKAO | {"hand0": "5S 6S 7S 8S 5D"}, ["play 7S 6S 5S"]),
    ("makao", {"runs": True}, MAKAO | {"hand0": "QS KS AS 5D 6D"}, ["play QS KS AS call D"]),
    ("makao", {"play_on": True}, MAKAO | {"hand0": "JS", "hand2": "5H 6H"}, ["play JS call 7"]),
    ("makao", {"catch_macao": True}, MAKAO | {"hand0": "5S 5D"}, ["play 5S macao"]),
    ("makao", {"catch_macao": True}, MAKAO | {"hand0": "5S 6D"}, ["play 5S"]),
]


def sit_at(app, game, options, piles):
    return arrange(app, game, "human,normal,normal" if "hand2" in piles else "human,normal", options, **piles)


def hinted(app, move):
    advice = Advice(
        0.5, 0, 0.5, Goal.WIN, 0.5, move, 0, equal=True, reason="Because.", instead=None, alternatives=()
    )
    with patch.object(Worker, "hint", return_value=Job(advice, done=True)):
        app.key(pygame.K_h)
        app.step()


@pytest.mark.parametrize(("game", "options", "piles", "moves"), MOVES)
def test_a_house_rules_move_is_made_by_mouse_by_keyboard_and_from_a_hint(app, game, options, piles, moves):
    def follow_hint(move):
        hinted(app, move)
        app.key(pygame.K_RETURN)

    for make in (MousePlayer(app).make, KeyboardPlayer(app).make, follow_hint):
        round_ = sit_at(app, game, options, piles)
        for number, move in enumerate(moves):
            if number:
                settle(app)
            make(move)
        assert moves_of(round_) == moves


def test_a_tap_on_an_upcard_takes_it_with_the_pile_when_nothing_fits(app):
    round_ = sit_at(app, *MOVES[0][:3])
    tap_card(app, "9D")
    assert moves_of(round_) == ["pickup 9D"]


def test_a_tap_on_the_stock_takes_a_chance(app):
    round_ = sit_at(app, *MOVES[2][:3])
    app.click(app.scene.table.layout.deck_pose.centre)
    assert moves_of(round_) == ["chance"]


def test_a_run_tapped_out_of_order_is_played_in_order(app):
    round_ = arrange(app, "makao", options={"runs": True}, hand0="5S 6S 7S 5D 6D", **MAKAO)
    for card in ("5S", "7S", "6S"):
        tap_card(app, card)
    assert moves_of(round_) == ["play 5S 6S 7S"]


def test_the_twin_that_was_tapped_is_the_one_that_leaves(app):
    arrange(app, "shed", options={"decks": 2}, hand0="3C KC KC", **SHED)
    _, first, second = app.scene.table.hand
    app.click(corner(first))
    app.tap("play")
    assert (first.pile, second.pile) == ("pile", "hand0")


def test_a_joker_is_offered_only_what_fits_and_the_table_then_says_what_it_is(app):
    arrange(app, "makao", "human,human", {"jokers": True}, hand0="XR 5D 6D", **MAKAO)
    app.tap("show")
    hinted(app, "play XR as 9H")
    tap_card(app, "XR")
    assert isinstance(app.scene, PackPicker)
    assert (app.has("as 2S"), app.has("as 2H"), app.widget("as 9H").advised) == (True, False, True)
    app.key(pygame.K_RETURN)
    settle(app)
    assert [tag.text for tag, _ in app.scene.painter.badges(app.stage.canvas)] == ["Joker as 9♥"]
    assert app.scene.table.board.state.top == parse_card("9H")


@pytest.mark.parametrize("player", [MousePlayer, KeyboardPlayer])
@pytest.mark.parametrize("called", [False, True])
def test_stop_makao_is_offered_called_or_not_and_catches_only_a_missed_call(app, player, called):
    round_ = arrange(app, "makao", "human,human", {"catch_macao": True}, hand0="5S 6D", **MAKAO)
    person = player(app)
    person.press("show")
    assert (app.has("makao"), app.has("stop makao")) == (True, False)
    person.make("play 5S macao" if called else "play 5S")
    settle(app)
    person.press("show")
    assert not app.widget("makao").primary
    person.use("stop makao", "c")
    assert moves_of(round_, 1) == ([] if called else ["catch"])
    assert (prompt(app) == round_.match.why_not("catch")) == called
    settle(app)
    assert (app.scene.table.view.seat, app.scene.table.accepting) == (1, True)


@pytest.mark.parametrize("player", [MousePlayer, KeyboardPlayer])
@pytest.mark.parametrize("answer", ["play 2D", "draw"])
def test_the_first_card_drawn_under_attack_is_played_or_the_rest_are_taken(app, player, answer):
    piles = {"hand0": "2S 5D 6D", "hand1": "QC QD TC", "stock": "8D 8H TD 2D", "pile": "9S"}
    round_ = arrange(app, "makao", "human,human", {"first_saves": True}, **piles)
    person = player(app)
    for move in ("play 2S", "draw"):
        person.press("show")
        person.make(move)
        settle(app)
    assert texts(app.scene.table.gestures.dimmed()) == hand(app).removeprefix("2D ")
    person.make(answer)
    assert moves_of(round_, 1) == ["draw", answer]


def test_going_out_says_po_makale(launch):
    app = launch(language="pl")
    arrange(app, "makao", options={"catch_macao": True}, hand0="5S", **MAKAO)
    tap_card(app, "5S")
    app.wait(0.6)
    assert app.stage.canvas.put(app.scene.table.announcer.shouts[0][0].shout) == "Po makale!"


@pytest.mark.parametrize("player", [MousePlayer, KeyboardPlayer])
@pytest.mark.parametrize("answer", ["play QD", "draw"])
def test_a_stacked_penalty_is_answered_or_taken(app, player, answer):
    round_ = arrange(app, "faceoff", "human,human", {"stacking": True}, hand0="QS 5D", **MAKAO)
    person = player(app)
    for move in ("play QS", answer):
        person.press("show")
        person.make(move)
        settle(app)
    assert moves_of(round_, 1) == [answer]

"""Taps, drags and the corner icons, on the shared table."""

import pygame
import pytest

from cardtable.model.card import card_text
from cardtable.scenes.stage.dialog import Dialog
from tests.ui.seating import (
    arrange,
    corner,
    deal,
    hand,
    moves_of,
    prompt,
    resume,
    settle,
    sprite,
    tap_card,
    texts,
)

FELT = (40, 260)


@pytest.fixture
def shed(app):
    return arrange(app, "shed", hand0="3C 5C 5D 5H 9S KD KH TC", hand1="AC AD AH QS QD", pile="4S")


def selection(app):
    return texts(app.scene.table.choosing.selection)


def pile(app):
    return app.scene.table.geometry.pile.centre


def test_hovering_lifts_a_card(app, shed):
    card = sprite(app, "9S")
    top = card.rect.top
    app.move(corner(card))
    assert card.rect.top < top
    app.move(FELT)
    assert card.rect.top == top


def test_a_played_card_is_no_longer_pointed_at(app, shed):
    tap_card(app, "9S")
    assert app.scene.table.choosing.hovered is None


def test_cards_that_do_not_fit_are_dimmed(app, shed):
    table = app.scene.table
    assert texts(table.gestures.dimmed()) == "3C"


def test_a_tap_plays_a_card_that_has_no_fellows(app, shed):
    tap_card(app, "9S")
    assert moves_of(shed) == ["play 9S"]


def test_taps_select_fellows_in_order_and_the_last_plays_them(app, shed):
    tap_card(app, "5H")
    tap_card(app, "5C")
    assert (selection(app), moves_of(shed)) == ("5H 5C", [])
    tap_card(app, "5D")
    assert moves_of(shed) == ["play 5H 5C 5D"]


def test_a_tap_on_a_selected_card_deselects_it(app, shed):
    for card in ("5H", "5C", "5H"):
        tap_card(app, card)
    assert selection(app) == "5C"


def test_a_tap_on_another_rank_replaces_the_selection_and_never_plays(app, shed):
    tap_card(app, "5H")
    tap_card(app, "9S")
    assert (selection(app), moves_of(shed)) == ("9S", [])


def test_a_tap_on_the_felt_clears_the_selection(app, shed):
    tap_card(app, "5H")
    app.click(FELT)
    assert selection(app) == ""


def test_the_play_button_plays_the_selection(app, shed):
    tap_card(app, "5H")
    app.tap("Play")
    assert moves_of(shed) == ["play 5H"]


def test_a_tap_on_the_pile_plays_the_selection(app, shed):
    tap_card(app, "KH")
    app.click(pile(app))
    assert moves_of(shed) == ["play KH"]


def test_a_double_tap_plays_the_rank_with_the_tapped_card_first(app, shed):
    tap_card(app, "5D", times=2)
    assert moves_of(shed) == ["play 5D 5C 5H"]


def test_a_double_tap_never_makes_a_second_move(app, shed):
    at = corner(sprite(app, "TC"))
    app.click(at)
    settle(app)
    app.press(at, clicks=2)
    app.release(at)
    assert (moves_of(shed), selection(app)) == (["play TC"], "")


def test_dragging_to_the_pile_plays_the_card(app, shed):
    app.drag(corner(sprite(app, "5D")), pile(app))
    assert moves_of(shed) == ["play 5D"]


def test_dragging_a_selected_card_plays_the_selection(app, shed):
    tap_card(app, "5H")
    tap_card(app, "5C")
    app.wait(0.3)
    app.drag(corner(sprite(app, "5C")), pile(app))
    assert moves_of(shed) == ["play 5H 5C"]


def test_a_card_dropped_elsewhere_glides_back(app, shed):
    card = sprite(app, "9S")
    home = card.rect
    app.drag(corner(card), FELT)
    app.move(FELT)
    app.wait(0.5)
    assert (card.pose.rect, moves_of(shed)) == (home, [])


def test_a_card_that_does_not_fit_says_why(app):
    round_ = arrange(app, "shed", hand0="3C 9S", hand1="AC", pile="7S")
    tap_card(app, "9S")
    assert prompt(app) == round_.match.why_not("play 9S")
    assert "below 7" in prompt(app)
    assert moves_of(round_) == []


def test_picking_up_asks_first_when_a_play_exists(app, shed):
    app.tap("Pick up")
    assert isinstance(app.scene, Dialog)
    app.tap("Cancel")
    assert moves_of(shed) == []
    app.tap("Pick up")
    app.tap("Pick up")
    assert moves_of(shed) == ["pickup"]


def test_picking_up_does_not_ask_when_nothing_fits(app):
    round_ = arrange(app, "shed", hand0="3C", hand1="AC", pile="KS")
    app.tap("Pick up")
    assert moves_of(round_) == ["pickup"]


def test_a_tap_flips_that_very_downcard(app):
    round_ = arrange(app, "shed", down0="3C 9S KD", hand1="AC AD", pile="5S")
    app.click(app.scene.table.piles["down0"][2].pose.centre)
    assert moves_of(round_) == ["flip 2"]


def test_a_failed_blind_card_stays_up_long_enough_to_read(app):
    arrange(app, "shed", down0="3C 4S", hand1="AC AD", pile="KS")
    table = app.scene.table
    app.click(table.piles["down0"][0].pose.centre)
    app.wait(1.2)
    assert texts(table.piles["pile"]) == "KS 3C"


def test_an_upcard_is_refused_while_the_hand_lasts(app):
    round_ = arrange(app, "shed", hand0="9C", up0="KD", down0="3S", hand1="AC", pile="5S")
    app.click(sprite(app, "KD").pose.centre)
    assert prompt(app) == round_.match.why_not("play KD")


def test_the_card_to_beat_shows_under_a_transparent_card(app):
    arrange(app, "shed", hand0="9C", hand1="AC", pile="3S KS 8D 8H")
    king, first, second = (sprite(app, card).rect for card in ("KS", "8D", "8H"))
    assert king.left + king.width / 5 < first.left < second.left - king.width / 5


@pytest.mark.parametrize("by_drag", [False, True])
def test_shed_swaps_an_upcard_at_set_up(app, by_drag):
    round_ = deal(app, "shed")
    settle(app)
    held, lying = app.scene.table.hand[0], app.scene.table.piles["up0"][1]
    if by_drag:
        app.drag(corner(held), lying.pose.centre)
    else:
        app.click(corner(held))
        app.click(lying.pose.centre)
    app.tap("Ready")
    piles = round_.match.view(0).piles
    assert card_text(held.card) in piles["up0"]
    assert card_text(lying.card) in piles["hand0"]


def test_please_is_ready_only_with_three_of_six(app):
    deal(app, "please")
    settle(app)
    for _ in range(3):
        assert not app.has("Ready")
        app.click(corner(app.scene.table.hand[0]))
    assert app.has("Ready")
    app.click(corner(app.scene.table.piles["up0"][0]))
    assert not app.has("Ready")


@pytest.fixture
def makao(launch):
    def start(**settings):
        app = launch(**settings)
        piles = {"hand0": "9H 5S 7C 6D", "hand1": "QC QD TC 8C", "stock": "8D 8H TD 2C", "pile": "KS"}
        return app, arrange(app, "makao", **piles)

    return start


def test_the_sort_icon_sorts_and_a_double_tap_reverses(makao):
    app, _ = makao(auto_sort=False)
    app.drag(corner(sprite(app, "7C")), corner(app.scene.table.hand[0]))
    assert hand(app).startswith("7C")
    app.tap("Sort")
    assert hand(app) == "5S 6D 7C 9H"
    app.tap("Sort", times=2)
    assert hand(app) == "9H 7C 6D 5S"


def test_the_switch_sorts_by_suit(makao):
    app, _ = makao()
    app.choose("sort by", "suit")
    assert hand(app) == "7C 6D 5S 9H"


def test_a_dragged_order_survives_a_draw_and_a_resume_until_sorted(makao, launch):
    app, _ = makao()
    app.drag(corner(sprite(app, "9H")), corner(sprite(app, "5S")))
    assert hand(app) == "9H 5S 6D 7C"
    app.tap("Pick up")
    settle(app)
    assert hand(app) == "9H 5S 6D 7C 2C"
    app = launch()
    resume(app, "makao")
    assert hand(app) == "9H 5S 6D 7C 2C"
    app.tap("Sort")
    assert hand(app) == "2C 5S 6D 7C 9H"


def test_keys_sort_and_reorder(makao):
    app, _ = makao()
    app.key(pygame.K_RIGHT, pygame.KMOD_SHIFT)
    assert hand(app) == "6D 5S 7C 9H"
    app.key(pygame.K_s)
    assert hand(app) == "5S 6D 7C 9H"


@pytest.mark.parametrize("by_drag", [False, True])
def test_win_lane_plays_a_card_to_a_lane_and_marks_it_hidden(app, by_drag):
    round_ = deal(app, "winlane")
    settle(app)
    lane = app.scene.table.layout.lane_rect(2).center
    if by_drag:
        app.drag(corner(sprite(app, "3H")), lane)
    else:
        tap_card(app, "3H")
        app.click(lane)
    assert moves_of(round_) == ["play 3H lane 2"]
    assert sprite(app, "3H").placement.face_up
    assert texts(app.scene.table.gestures.dimmed()) == "3H"


@pytest.mark.parametrize(("game", "key"), [("shed", pygame.K_RETURN), ("winlane", pygame.K_1)])
def test_a_key_shows_the_cursor_before_it_plays_the_card_under_it(app, game, key):
    piles = {"hand0": "9S 5S", "hand1": "8C QC"} if game == "shed" else {"hand0": "2H 5H", "hand1": "3S 4S"}
    round_ = arrange(app, game, **piles)
    app.key(key)
    assert not round_.match.moves
    app.key(key)
    assert len(moves_of(round_)) == 1

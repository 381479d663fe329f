"""The table says the right thing in the right place, and keeps still under the pointer."""

from unittest.mock import patch

import pygame
import pytest

from cardtable.games.catalogue import GAMES
from cardtable.host.worker import Job, Worker
from cardtable.model.card import cards_text, parse_cards
from cardtable.modes.lesson import Tutorial
from cardtable.scenes.lessons.lesson import LessonScene
from cardtable.scenes.parts.felts import back_for
from cardtable.scenes.table.browser import Browser
from cardtable.ui import text, theme
from cardtable.ui.canvas import Canvas
from tests.ui.seating import arrange, corner, deal, hand, moves_of, plates, settle, sprite, tap_card, texts

MAKAO = {"hand1": "QC QD TC 8C", "stock": "8D 8H TD 7C 6C 5C 9C", "pile": "9S"}


def words_on_plates(app):
    return [[tag.text for tag, _ in plate.tags] for plate in plates(app.scene.table, app.stage.canvas)]


def drawn(app, method):
    """The arguments of each call that a whole frame makes to one of the canvas's methods."""
    with patch.object(Canvas, method, autospec=True) as spy:
        app.post(pygame.WINDOWEXPOSED)
    return [call.args[1:] for call in spy.call_args_list]


@pytest.mark.parametrize(("card", "badge"), [("2S", "Take 2"), ("4S", "Miss 1 turn")])
def test_an_attack_is_shown_on_its_victim(app, card, badge):
    arrange(app, "makao", "human,human", hand0=f"{card} 5D 6D", **MAKAO)
    app.tap("show")
    tap_card(app, card)
    app.wait(1.2)
    assert list(app.scene.table.announcer.shouts) == [1]
    assert [badge in words for words in words_on_plates(app)] == [False, True]


def test_face_off_warns_when_the_stock_is_empty(app):
    arrange(app, "faceoff", hand0="9C 5D", hand1="QC", pile="9S")
    assert "ends the game" in app.scene.painter.badges(app.stage.canvas)[0][0].text


def test_the_hand_keeps_still_while_upcards_are_chosen(app):
    deal(app, "please")
    settle(app)
    cards = app.scene.table.hand[:]
    places = [card.rect.centerx for card in cards]
    for card in (cards[1], cards[4], cards[1]):
        app.click(corner(card))
    assert [card.rect.centerx for card in app.scene.table.hand] == places[:4] + places[5:]


def test_a_swapped_upcard_takes_the_very_spot_of_the_card_that_left(app):
    deal(app, "shed")
    settle(app)
    table = app.scene.table
    (first, *others), up = table.hand, table.piles["up0"][2]
    app.click(corner(first))
    app.click(corner(up))
    assert table.hand == [up, *others]


def test_a_hint_does_not_move_the_ready_button_and_enter_follows_it(app):
    round_ = deal(app, "shed")
    settle(app)
    ready, table = app.widget("ready").rect, app.scene.table
    app.click(corner(table.hand[0]))
    app.click(corner(table.piles["up0"][0]))
    app.key(pygame.K_h)
    app.step()
    advice = table.advice
    assert app.widget("ready").rect == ready
    app.key(pygame.K_RETURN)
    settle(app)
    assert moves_of(round_)[0] == table.rules.write(advice)
    assert sorted(card.card for card in table.piles["up0"]) == sorted(advice.cards)


def test_enter_plays_nothing_while_the_hint_is_being_thought_of(app):
    round_ = arrange(app, "makao", hand0="5S 6S 7D", **MAKAO)
    with patch.object(Worker, "hint", return_value=Job()):
        app.key(pygame.K_h)
    app.key(pygame.K_RETURN)
    assert moves_of(round_) == []
    app.key(pygame.K_RIGHT)
    app.key(pygame.K_RETURN)
    assert moves_of(round_) == ["play 6S"]


def test_the_lesson_on_swapping_lights_the_two_cards_that_it_names(app):
    lessons = GAMES["shed"].lessons
    app.stage.push(
        LessonScene(
            app.stage,
            app.router,
            Tutorial(app.store, GAMES["shed"], next(n for n, each in enumerate(lessons) if each.deal)),
        )
    )
    app.step()
    assert texts(app.scene.table.choosing.advised) == "2H 4D"


def test_sliding_off_the_stock_draws_nothing(app):
    round_ = arrange(app, "makao", hand0="5D 6D", **MAKAO)
    stock = app.scene.table.layout.deck_pose.rect
    app.drag(stock.center, (40, 260))
    assert moves_of(round_) == []
    app.drag(stock.center, stock.move(15, 15).center)
    assert moves_of(round_) == ["draw"]


def test_a_drag_whose_release_was_lost_is_cancelled(app):
    round_ = arrange(app, "faceoff", hand0="9H 5D", **MAKAO)
    card, pile = sprite(app, "9H"), app.scene.table.layout.pile_pose.centre
    home = card.rect
    app.press(corner(card))
    app.move(pile)
    app.post(pygame.WINDOWFOCUSLOST)
    app.release(pile)
    assert (moves_of(round_), card.rect) == ([], home)


def test_selected_cards_are_numbered_in_the_order_of_play(app):
    arrange(app, "shed", hand0="5C 5D 5H", hand1="AC")
    tap_card(app, "5H")
    tap_card(app, "5C")
    app.wait(0.3)
    numbers = {words: at for words, at, *_ in drawn(app, "text") if words in ("1", "2")}
    assert sprite(app, "5H").rect.collidepoint(numbers["1"])
    assert sprite(app, "5C").rect.collidepoint(numbers["2"])


def test_the_sort_switch_is_unlit_while_auto_sort_is_suspended(app):
    arrange(app, "makao", hand0="5D 6D 7D", **MAKAO)
    app.key(pygame.K_RIGHT, pygame.KMOD_SHIFT)
    assert app.widget("sort by").value is None
    app.choose("sort by", "rank")
    assert (app.widget("sort by").value, hand(app)) == ("rank", "5D 6D 7D")


def test_showing_a_hand_saves_no_order(app):
    assert arrange(app, "makao", hand0="7D 5D 6D", **MAKAO).hand_orders == {}


def test_shed_sorts_by_strength_and_marks_the_cards_with_powers(app):
    arrange(app, "shed", hand0="2C TD AS 3H 8C", hand1="AC")
    assert hand(app) == "3H AS 8C 2C TD"
    icons = [at for _, at, *_ in drawn(app, "icon")]
    marked = {app.scene.pointer.sprite_at(at) for at in icons} - {None}
    assert sorted(card.card for card in marked) == parse_cards("2C 8C TD")


@pytest.mark.parametrize("by_key", [False, True])
def test_the_pile_can_be_looked_through(app, by_key):
    round_ = arrange(app, "shed", hand0="3C", hand1="AC", pile="4S 9D KS")
    app.key(pygame.K_v) if by_key else app.click(app.scene.table.layout.targets()["pile count"].center)
    assert isinstance(app.scene, Browser)
    assert cards_text(app.scene.cards) == "4S 9D KS"
    app.key(pygame.K_RETURN)
    assert (moves_of(round_), app.scene.table.accepting) == ([], True)


@pytest.mark.parametrize("ink", [theme.INK, theme.IVORY])
def test_suits_in_text_follow_the_deck(app, ink):
    def colours(four_colour):
        symbols = (text.render(suit, "sans", 40, ink, four_colour) for suit in "♣♦♥♠")
        return {tuple(image.get_at(image.get_bounding_rect().center)) for image in symbols}

    assert (len(colours(four_colour=False)), len(colours(four_colour=True))) == (2, 4)


@pytest.mark.parametrize(
    ("game", "back"), [("please", "crimson"), ("shed", "emerald"), ("faceoff", "midnight")]
)
def test_no_back_is_the_colour_of_its_felt(game, back):
    assert back_for(GAMES[game], back) != back
    assert back_for(GAMES[game], "onyx") == "onyx"


def test_win_lane_says_what_each_side_holds(app):
    deal(app, "winlane", level=3)
    settle(app)
    assert {"A♥", "5♥", "×2", "2♠", "7♠"} <= {words for words, *_ in drawn(app, "text")}


def test_frames_on_which_cards_only_fly_build_no_widgets(app):
    arrange(app, "makao", hand0="5S 6D 7D", **MAKAO)
    tap_card(app, "5S")
    widgets = app.scene.layer.widgets
    assert all(app.step(0.02) for _ in range(10))
    assert app.scene.layer.widgets is widgets

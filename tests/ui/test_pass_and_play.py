"""Several people at one screen: the bar between turns, and what each frame may show."""

import pygame
import pytest

from cardtable.games.catalogue import GAMES
from cardtable.model.card import cards_text, is_known, parse_cards
from cardtable.scenes.play.play import PlayScene
from cardtable.scenes.results.results import Results
from cardtable.ui.canvas import Canvas
from tests.ui.pages.helpers import toasts
from tests.ui.players import MousePlayer
from tests.ui.seating import NAMES, arrange, deal, hand, moves_of, prompt, resume, settle, tap_card

LANE_MARKERS = set(parse_cards("JC QD KC"))


class Watcher:
    """Checks every card face drawn in every frame against what whoever last pressed Show may know.

    Their right ends when another seat moves, unless nobody else is left to hide the cards from.
    """

    def __init__(self, monkeypatch, round_):
        self.round, self.faces = round_, 0
        self.pressed_show(None)
        draw_card = Canvas.card

        def record(canvas, card, *args, **kwargs):
            if is_known(card):
                self.check(card)
            draw_card(canvas, card, *args, **kwargs)

        monkeypatch.setattr(Canvas, "card", record)

    def pressed_show(self, seat):
        self.seat, self.since, self.fair = seat, len(self.round.match.turns), set()

    def check(self, card):
        self.faces += 1
        match = self.round.match
        if self.seat is not None and any(turn.seat != self.seat for turn in match.turns[self.since :]):
            places = match.public_view().places
            if any(seat != self.seat and not places[seat] for seat in self.round.humans):
                self.pressed_show(None)
        if card not in self.fair:
            view = match.public_view() if self.seat is None else match.view(self.seat)
            self.fair.update(slot for pile in view.memory.slots.values() for slot in pile)
        marker = match.game == "winlane" and card in LANE_MARKERS
        assert card in self.fair or marker or self.round.result


def face_up(app, seat):
    return any(card.placement.face_up for card in app.scene.table.piles[f"hand{seat}"])


def show(app):
    settle(app)
    app.tap("show")
    settle(app)


@pytest.mark.parametrize("game", GAMES)
def test_no_frame_draws_a_card_that_whoever_last_pressed_show_may_not_know(launch, monkeypatch, game):
    app = launch(card_memory=True, animation_speed="fast")
    round_ = deal(app, game, "human,human" if game == "winlane" else "human,normal,human", number=5)
    watcher, player = Watcher(monkeypatch, round_), MousePlayer(app)
    while not isinstance(app.scene, Results):
        app.step(0.09)
        if app.has("show"):
            watcher.pressed_show(None)
            if len(round_.match.turns) < 8:
                app.resize((810, 600) if app.app.window.size == (800, 600) else (800, 600))
            app.step(1)
            button = app.widget("show").rect.center
            app.press(button)
            watcher.pressed_show(round_.match.to_act)
            app.release(button)
        elif isinstance(app.scene, PlayScene) and app.scene.table.accepting:
            player.act()
    assert watcher.faces > 500


def test_the_check_of_frames_catches_a_private_card(app, monkeypatch):
    round_ = deal(app, "makao", "human,human")
    Watcher(monkeypatch, round_).pressed_show(0)
    app.scene.table.show(round_.match.view(1), near=1)
    with pytest.raises(AssertionError):
        app.scene.draw(app.stage.canvas)


def test_a_hand_that_is_down_stays_down_when_the_other_person_is_skipped(app, monkeypatch):
    piles = {"hand0": "9H 6D", "hand1": "JS 4C", "hand2": "9D 7C", "stock": "2C 3C 5C 6C 8C 8D", "pile": "7S"}
    round_ = arrange(app, "faceoff", "human,normal,human", **piles)
    watcher = Watcher(monkeypatch, round_)
    watcher.pressed_show(0)
    show(app)
    app.tap("Pick up")
    app.wait(8)
    assert (round_.match.moves, round_.match.to_act) == (["draw", "play JS"], 0)
    assert (app.has("show"), face_up(app, 0), watcher.seat) == (True, False, None)


@pytest.fixture
def two(app):
    piles = {
        "hand0": "9S 4S 6D 8H",
        "hand1": "9D 7C 5H 7D",
        "hand2": "9C TC QD",
        "stock": "2C 3C 8D",
        "pile": "7S",
    }
    round_ = arrange(app, "makao", "human,normal,human", **piles)
    show(app)
    return round_


def test_the_table_stays_in_view_under_a_bar_that_names_the_next_person_and_recaps(app, two):
    tap_card(app, "9S")
    settle(app)
    assert isinstance(app.scene, PlayScene)
    assert {f"{NAMES[2]}, your turn", "Łucja plays 9♠. Duke plays 9♦."} <= set(app.labels())
    assert not any(face_up(app, seat) for seat in range(3))
    show(app)
    assert (app.scene.table.near, hand(app)) == (2, "9C TC QD")


def test_only_a_deliberate_press_of_its_button_turns_a_hand_up(app, two):
    tap_card(app, "9S")
    while not app.has("show"):
        app.step(0.1)
    button = app.widget("show").rect.center
    app.click(button)
    app.key(pygame.K_RETURN)
    app.wait(1)
    app.click((60, 300))
    app.click(app.scene.table.geometry.hand.center)
    assert not face_up(app, 2)
    app.key(pygame.K_RETURN)
    assert face_up(app, 2)


def test_a_double_click_on_show_plays_no_card(app, two):
    tap_card(app, "9S")
    settle(app)
    app.tap("show", times=3)
    assert (face_up(app, 2), moves_of(two, 2), app.scene.table.choosing.selection) == (True, [], [])


@pytest.mark.parametrize(("kinds", "before"), [("human,human", []), ("human,normal", [pygame.K_ESCAPE])])
def test_a_doubled_enter_on_show_or_in_the_menu_plays_no_card(app, kinds, before):
    round_ = arrange(app, "makao", kinds, hand0="9S 8S 6S", hand1="9D 7C", stock="2C 3C", pile="7S")
    for key in before:
        app.key(key)
    app.key(pygame.K_RETURN, times=2)
    assert (face_up(app, 0), round_.match.moves) == (True, [])
    app.key(pygame.K_RETURN)
    assert len(round_.match.moves) == 1


def test_the_results_count_the_moves_as_the_replay_does(app):
    piles = {"hand0": "9S 8H", "hand1": "9D 7C", "stock": "2C 3C", "pile": "7S"}
    arrange(app, "makao", "human,human", {"play_drawn": True}, **piles)
    show(app)
    for name in ("pick up", "pick up", "menu", "concede", "concede"):
        app.tap(name)
        settle(app)
    assert any(label.endswith(" 1 move") for label in app.labels())


@pytest.mark.parametrize(
    ("game", "option", "move", "refusal"),
    [
        ("makao", "play_drawn", "draw", "The card you drew does not fit"),
        ("faceoff", "play_drawn", "draw", "The card you drew does not fit"),
        ("shed", "add_drawn", "play 9D", "You drew nothing to add"),
    ],
)
def test_a_stop_with_nothing_to_play_says_so_and_its_hint_ends_the_turn(app, game, option, move, refusal):
    piles = {"hand0": "9D 8H 6H", "hand1": "9C 7C", "stock": "5C 5D", "pile": "3S"}
    arrange(app, game, "human,human", {option: True}, **piles)
    show(app)
    MousePlayer(app).make(move)
    settle(app)
    tap_card(app, "8H")
    assert prompt(app).startswith(refusal)
    app.tap("hint")
    app.step()
    app.key(pygame.K_RETURN)
    assert app.scene.public.to_act == 1


@pytest.mark.parametrize("drawn", ["2S", "2H"])
def test_a_resumed_game_does_not_tell_whether_a_drawn_card_fitted(launch, app, drawn):
    piles = {"hand0": "9D 8D", "hand1": "7C 6C", "stock": f"5H {drawn}", "pile": "7S"}
    arrange(app, "makao", "human,human", {"play_drawn": True}, **piles)
    for called in (0, 1):
        app.tap("unseen move")
        app = launch()
        resume(app, "makao")
        assert app.scene.hot_seat.called == called


def test_somebody_elses_catch_leaves_the_recap_whole(app):
    piles = {"hand0": "9S 6D", "hand1": "9D 7C", "hand2": "9C TC", "stock": "2C 3C 8D 5S 6S 8S", "pile": "7S"}
    arrange(app, "makao", "human,human,human", {"catch_macao": True}, **piles)
    show(app)
    tap_card(app, "9S")
    for name in ("stop makao", "by 2"):
        settle(app)
        app.tap(name)
    settle(app)
    assert "Łucja plays 9♠. Ella catches Łucja without a call. Łucja takes 5 cards." in app.labels()


def test_the_hand_turns_down_at_once_after_a_play(app, two):
    tap_card(app, "9S")
    app.wait(0.6)
    assert not face_up(app, 0)


def test_a_draw_needs_no_further_tap_and_its_card_is_marked_at_the_next_look(app, two):
    app.tap("Pick up")
    show(app)
    assert app.scene.table.near == 2
    assert not app.scene.table.choosing.new
    app.tap("Pick up")
    show(app)
    assert (app.scene.table.near, cards_text(each.card for each in app.scene.table.choosing.new)) == (0, "8D")


def test_the_hand_stays_up_when_the_same_person_acts_next(app):
    arrange(app, "faceoff", "human,human", hand0="AS 9S 6D", hand1="9D 7C", stock="2C", pile="7S")
    show(app)
    tap_card(app, "AS")
    settle(app)
    assert prompt(app).startswith("Łucja")
    assert app.scene.table.accepting


def test_upcards_need_no_show_and_a_pile_picked_up_without_one_stays_down(app):
    arrange(app, "shed", "human,human", up0="3C", down0="4C", hand1="KC KD", pile="9S")
    assert (app.has("show"), app.scene.table.accepting) == (False, True)
    app.tap("Pick up")
    for _ in range(20):
        app.step(0.1)
        assert not face_up(app, 0)
    assert app.has("show")


def test_a_move_is_taken_back_until_the_next_person_has_looked(app, two):
    tap_card(app, "9S")
    settle(app)
    app.tap("take back")
    settle(app)
    assert (two.match.moves, face_up(app, 0), app.scene.hot_seat.called) == ([], False, 0)
    show(app)
    tap_card(app, "9S")
    show(app)
    app.key(pygame.K_z, pygame.KMOD_CTRL)
    assert moves_of(two) == ["play 9S"]


def test_a_move_that_revealed_a_card_stands(app, two):
    app.tap("Pick up")
    settle(app)
    assert app.has("show")
    assert not app.has("take back")


def test_a_resumed_game_begins_with_every_hand_down(launch, app, two):
    app = launch()
    app.resume("makao")
    assert not face_up(app, 0)
    resume(app, "makao")
    assert (app.has("show"), face_up(app, 0)) == (True, False)


def test_a_hint_is_gone_for_the_next_person(app, two):
    app.tap("hint")
    tap_card(app, "9S")
    show(app)
    assert app.scene.table.advice is None
    assert "to win" not in prompt(app)


def test_a_computer_finishes_the_hand_of_someone_who_concedes(app, two):
    for name in ("menu", "concede", "concede"):
        app.tap(name)
    MousePlayer(app).play_to_the_end()
    assert moves_of(two)
    assert two.outcome(0) == "lost"


def test_a_draw_is_made_from_the_bar_with_the_hand_down(app, two):
    tap_card(app, "9S")
    settle(app)
    app.tap("unseen move")
    assert (moves_of(two, 2), face_up(app, 2)) == (["draw"], False)
    settle(app)
    app.key(pygame.K_p)
    assert moves_of(two) == ["play 9S", "draw"]


def test_a_draw_from_the_bar_that_the_rules_forbid_says_why(app):
    round_ = arrange(app, "faceoff", "human,human", hand0="9S 6D", hand1="9D 7C", stock="2C", pile="7S")
    app.tap("unseen move")
    assert (round_.match.moves, face_up(app, 0)) == ([], False)
    assert toasts(app) == ["You have a card that fits, so you must play."]


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_no_button_of_the_bar_is_under_the_pointer_that_ended_a_turn(launch, size):
    app = launch(size)
    piles = {"hand0": "2D 3D 4D 5D 6D 8D 9D TD KS", "hand1": "9H 8H", "stock": "5C 6C 8C 9C", "pile": "7S"}
    round_ = arrange(app, "faceoff", "human,human", **piles)
    show(app)
    last_card = app.scene.table.hand[-1].rect.center
    app.click(last_card)
    settle(app)
    app.click(last_card)
    assert (round_.match.moves, face_up(app, 1)) == (["play KS"], False)
    draw = app.widget("unseen move").rect.center
    app.click(draw)
    settle(app)
    app.click(draw)
    assert (round_.match.moves, face_up(app, 0)) == (["play KS", "draw"], False)


@pytest.mark.parametrize(
    "look_away",
    [
        lambda app: app.tap("hide"),
        lambda app: app.key(pygame.K_ESCAPE),
        lambda app: app.post(pygame.WINDOWFOCUSLOST),
    ],
    ids=["hide", "the menu", "another window"],
)
def test_a_hand_turns_down_when_its_owner_looks_away(app, two, look_away):
    table = app.scene.table
    look_away(app)
    assert not any(card.shows_face for card in table.piles["hand0"])
    if app.has("lobby"):
        app.tap("back")
    show(app)
    tap_card(app, "9S")
    assert moves_of(two) == ["play 9S"]


def test_a_move_can_still_be_taken_back_after_a_restart_of_the_program(launch, app, two):
    tap_card(app, "9S")
    app = launch()
    resume(app, "makao")
    app.tap("take back")
    assert app.round.match.moves == []

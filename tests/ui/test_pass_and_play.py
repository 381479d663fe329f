"""Several people at one screen: the curtain, and what is drawn before it lifts."""

import pygame
import pytest

from cardtable.games.catalogue import GAMES
from cardtable.model.card import is_known, parse_cards
from cardtable.scenes.play.curtain import Curtain
from cardtable.scenes.play.play import PlayScene
from cardtable.scenes.play.results import Results
from cardtable.ui.canvas import Canvas
from tests.ui.players import MousePlayer
from tests.ui.seating import NAMES, arrange, deal, hand, moves_of, prompt, resume, settle, tap_card

LANE_MARKERS = set(parse_cards("JC QD KC"))


class Onlooker:
    """Checks every card face drawn in every frame against what the person at the screen may know."""

    def __init__(self, monkeypatch, app, session):
        self.app, self.session, self.faces = app, session, 0
        self.seat = None
        """Nobody in particular, from when a curtain falls until it is lifted."""
        self.fair = set()
        draw_card = Canvas.card

        def record(canvas, card, *args, **kwargs):
            if is_known(card):
                self.check(card)
            draw_card(canvas, card, *args, **kwargs)

        monkeypatch.setattr(Canvas, "card", record)

    def changes_to(self, seat):
        self.seat, self.fair = seat, set()

    def check(self, card):
        self.faces += 1
        if card not in self.fair:
            match = self.session.match
            view = match.public_view() if self.seat is None else match.view(self.seat)
            self.fair.update(slot for pile in view.memory.slots.values() for slot in pile)
        assert card in self.fair or (self.session.match.game == "winlane" and card in LANE_MARKERS)


@pytest.mark.parametrize("game", GAMES)
def test_no_frame_draws_a_card_that_the_person_at_the_screen_may_not_know(launch, monkeypatch, game):
    app = launch(card_memory=True, animation_speed="fast")
    session = deal(app, game, "human,human" if game == "winlane" else "human,normal,human", number=5)
    onlooker, player = Onlooker(monkeypatch, app, session), MousePlayer(app)
    while not isinstance(app.scene, Results):
        app.step(0.09)
        if isinstance(app.scene, Curtain):
            onlooker.changes_to(None)
            app.resize((810, 600) if app.app.window.size == (800, 600) else (800, 600))
            app.step(1)
            app.press(app.widget("Lift").rect.center)
            onlooker.changes_to(session.match.to_act)
            app.release(app.widget("Lift").rect.center)
        elif isinstance(app.scene, PlayScene) and (app.scene.table.accepting or app.has("Done")):
            player.act()
    assert onlooker.faces > 500


def test_the_check_of_frames_catches_a_private_card(app, monkeypatch):
    session = deal(app, "makao", "human,human")
    Onlooker(monkeypatch, app, session).changes_to(0)
    app.scene.table.show(session.match.view(1), near=1)
    with pytest.raises(AssertionError):
        app.step(0.1)


@pytest.fixture
def two(app):
    piles = {
        "hand0": "9S 4S 6D 8H",
        "hand1": "9D 7C 5H",
        "hand2": "9C TC QD",
        "stock": "2C 3C 8D",
        "pile": "7S",
    }
    session = arrange(app, "makao", "human,normal,human", **piles)
    app.tap("Lift")
    settle(app)
    return session


def test_the_curtain_names_the_next_person_and_recaps(app, two):
    tap_card(app, "9S")
    settle(app)
    assert isinstance(app.scene, Curtain)
    assert {NAMES[2], "Łucja plays 9♠.", "Duke plays 9♦."} <= set(app.labels())
    app.tap("Lift")
    settle(app)
    assert (app.scene.table.near, hand(app)) == (2, "9C TC QD")


def test_only_a_deliberate_click_on_its_button_lifts_the_curtain(app, two):
    tap_card(app, "9S")
    while not isinstance(app.scene, Curtain):
        app.step(0.1)
    button = app.widget("Lift").rect.center
    app.click(button)
    app.key(pygame.K_RETURN)
    app.wait(1)
    app.click((60, 300))
    assert isinstance(app.scene, Curtain)


def test_the_hand_turns_down_at_once_after_a_play(app, two):
    tap_card(app, "9S")
    app.wait(0.6)
    assert not any(card.placement.face_up for card in app.scene.table.piles["hand0"])


def test_the_hand_waits_for_done_after_a_draw(app, two):
    app.tap("Pick up")
    app.wait(5)
    assert "8D" in hand(app)
    assert moves_of(two, seat=1) == []
    app.tap("Done")
    settle(app)
    assert isinstance(app.scene, Curtain)


def test_there_is_no_curtain_when_the_same_person_acts_next(app):
    arrange(app, "faceoff", "human,human", hand0="AS 9S 6D", hand1="9D 7C", stock="2C", pile="7S")
    app.tap("Lift")
    settle(app)
    tap_card(app, "AS")
    settle(app)
    assert prompt(app).startswith("Łucja")


def test_a_resumed_game_begins_behind_the_curtain(launch, app, two):
    app = launch()
    app.stage.routes.resume("makao")
    assert not any(card.placement.face_up for card in app.scene.table.piles["hand0"])
    resume(app, "makao")
    assert isinstance(app.scene, Curtain)


def test_a_hint_is_gone_for_the_next_person_and_there_is_no_undo(app, two):
    app.tap("Hint")
    tap_card(app, "9S")
    settle(app)
    app.tap("Lift")
    settle(app)
    assert app.scene.table.advice is None
    assert not app.has("Undo")


def test_a_computer_finishes_the_hand_of_someone_who_concedes(app, two):
    for name in ("Menu", "Concede", "Concede"):
        app.tap(name)
    MousePlayer(app).play_to_the_end()
    assert moves_of(two)
    assert two.outcome(0) == "lost"

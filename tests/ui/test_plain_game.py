"""A game that gives only its rules gets everything else from the defaults."""

from dataclasses import dataclass

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.games.faceoff.effects import Hit
from cardtable.games.faceoff.rules import FaceOffRules
from cardtable.games.game import Game
from cardtable.model.event_json import event_from_json, event_to_json
from cardtable.model.events import Effect
from cardtable.scenes.games.catalogue import SCENES
from cardtable.scenes.games.matching import MatchingLayout
from cardtable.scenes.rules.page import RulesPage
from tests.ui.players import KeyboardPlayer, MousePlayer
from tests.ui.seating import deal, settle

PLAIN = Game("plain", "Plain", "Only rules.", "8C 8D", range(2, 5), FaceOffRules, GAMES["faceoff"].options)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, PLAIN.id, PLAIN)
    monkeypatch.setitem(SCENES, PLAIN.id, MatchingLayout)


def tap_in_the_lobby(app, name):
    while not app.has(name):
        app.tap("more right")
        app.wait(0.5)
    app.tap(name)


@pytest.mark.parametrize("player", [MousePlayer, KeyboardPlayer])
def test_it_is_saved_resumed_and_played_to_its_end(launch, player):
    app = launch(reduced_motion=True)
    tap_in_the_lobby(app, "learn plain")
    assert isinstance(app.scene, RulesPage)
    deal(app, "plain")
    settle(app)
    player(app).act()
    app = launch()
    tap_in_the_lobby(app, "continue plain")
    round_ = app.round
    assert round_.match.moves
    player(app).play_to_the_end()
    assert round_.result


def test_every_computer_and_the_coach_find_a_move():
    piles = {"hand0": "5C 5D 9H", "hand1": "5H 6H", "pile": "5S", "stock": "2C 3C"}
    view = cardtable.from_position("plain", 2, 0, None, piles).view(0)
    moves = {cardtable.make_bot("plain", level, 1).choose(view) for level in ("easy", "master", "pip", "mei")}
    assert moves | {cardtable.advise(view).move} <= {"play 5C", "play 5D"}


def test_two_games_may_give_an_effect_the_same_name(monkeypatch):
    monkeypatch.setitem(Effect.by_kind, Hit.kind, dict(Effect.by_kind[Hit.kind]))

    @dataclass(frozen=True)
    class Struck(Effect, kind=Hit.kind):
        count: int

    written = event_to_json(Hit(1, 2))
    assert event_from_json(written, GAMES["faceoff"].folder) == Hit(1, 2)
    assert event_from_json(written, __name__.rpartition(".")[0]) == Struck(1, 2)

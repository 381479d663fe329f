"""Every game from the deal to the results, through events alone."""

from random import Random

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.scenes.lobby.lobby import Lobby
from cardtable.scenes.play.play import PlayScene
from cardtable.scenes.stage.stage import Stage
from tests.ui.players import KeyboardPlayer, MousePlayer
from tests.ui.seating import deal

every_game = pytest.mark.parametrize("game", GAMES)
HOUSE_PRESETS = [(game.id, preset) for game in GAMES.values() for preset in game.presets if preset.changes]


@every_game
@pytest.mark.parametrize("kinds", ["human,normal", "human,human"])
def test_a_game_is_played_to_its_end_by_mouse(launch, game, kinds):
    app = launch(reduced_motion=True)
    round_ = deal(app, game, kinds)
    MousePlayer(app).play_to_the_end()
    assert round_.match.result is not None
    assert len(app.store.finished.with_replays()) == 1
    assert app.store.saved_games()[game].between_rounds


@every_game
def test_a_game_is_played_to_its_end_by_keyboard(launch, game):
    app = launch(reduced_motion=True)
    round_ = deal(app, game, number=2)
    player = KeyboardPlayer(app)
    player.play_to_the_end()
    assert round_.match.result is not None
    player.press("lobby")
    assert isinstance(app.scene, Lobby)


@pytest.mark.parametrize("player", [MousePlayer, KeyboardPlayer])
@pytest.mark.parametrize(("game", "preset"), HOUSE_PRESETS, ids=lambda each: getattr(each, "id", each))
def test_a_game_under_each_preset_is_played_to_its_end(launch, monkeypatch, game, preset, player):
    # Nothing is painted, which would take most of the time.
    monkeypatch.setattr(Stage, "draw", lambda stage: False)
    app = launch(reduced_motion=True)
    round_ = deal(app, game, "human,normal", **preset.changes)
    player(app, whims=Random(1)).play_to_the_end()
    assert round_.match.result is not None


def test_a_rematch_keeps_the_score_and_swaps_the_lead(app):
    first = deal(app, "winlane")
    MousePlayer(app).play_to_the_end()
    app.tap("Rematch")
    assert isinstance(app.scene, PlayScene)
    assert app.round.match.first == 1
    assert app.round.scoresheet == first.scoresheet_so_far

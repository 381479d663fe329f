import pytest

from cardtable.games.catalogue import GAMES
from cardtable.scenes.lobby.lobby import Lobby
from cardtable.scenes.stage.links import PageLink
from tests.ui.players import KeyboardPlayer, MousePlayer
from tests.ui.seating import prompt, tap_card


def wait_for_the_learner(app):
    while not (app.scene.finished or app.scene.table.accepting):
        app.step(0.5)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("hands", [MousePlayer, KeyboardPlayer])
def test_a_tutorial_is_played_through_and_leads_to_a_game(app, game, hands):
    player = hands(app)
    app.router.open_page(PageLink.LESSONS, game)
    for lesson in GAMES[game].lessons:
        for step in lesson.steps:
            wait_for_the_learner(app)
            assert step.instruction in prompt(app)
            player.make(step.move)
        wait_for_the_learner(app)
        assert prompt(app) == lesson.moral
        player.press("Next" if app.has("Next") else "play a game")
    assert (app.round.match.game, app.round.names[1], app.store.finished.results()) == (game, "Pip", [])
    assert list(app.store.saved_games()) == ["evening-pip" if game == "shed" else game]


def test_another_legal_move_is_turned_back_kindly(app):
    app.router.open_page(PageLink.LESSONS, "makao")
    wait_for_the_learner(app)
    app.tap("Pick up")
    assert prompt(app).startswith("That is allowed, but try this")
    tap_card(app, "9S")
    assert app.round.match.moves == ["play 9S"]


def test_a_tutorial_can_be_left_at_any_time(app):
    app.router.open_page(PageLink.LESSONS, "shed")
    app.tap("back")
    assert isinstance(app.scene, Lobby)

"""What spares somebody who plays alone from waiting."""

import pygame

from cardtable.scenes.results.results import Results
from tests.ui.seating import arrange, corner, deal, moves_of, settle, sprite, tap_card

PILES = {"hand0": "9S 8S 6D 5D", "hand1": "9H 8H 7H 3H", "stock": "2C 3C 4C 5C", "pile": "7S"}


def test_an_only_move_is_made_for_you_and_undo_goes_back_to_a_choice(launch):
    app = launch(forced_moves=True)
    round_ = arrange(app, "faceoff", **PILES | {"hand1": "9H 2H 4H", "stock": "2C 6H 4C 5C 3C"})
    assert moves_of(round_) == []
    tap_card(app, "9S")
    while len(moves_of(round_)) < 2:
        app.step(0.1)
        assert not app.scene.table.accepting
    assert moves_of(round_) == ["play 9S", "draw"]
    app.key(pygame.K_z, pygame.KMOD_CTRL)
    app.wait(2)
    assert (round_.match.moves, app.scene.table.accepting) == ([], True)


def test_no_move_is_made_for_anybody_in_company(launch):
    app = launch(forced_moves=True)
    round_ = arrange(app, "faceoff", "human,human", **PILES | {"hand0": "6D 5D"})
    app.tap("show")
    app.wait(2)
    assert round_.match.moves == []


def test_at_instant_speed_the_answer_comes_within_a_few_frames(launch):
    app = launch(animation_speed="instant")
    round_ = arrange(app, "faceoff", **PILES)
    tap_card(app, "9S")
    for _ in range(12):
        app.step(1 / 60)
    assert (len(round_.match.turns), app.scene.table.accepting) == (2, True)


def test_n_deals_again_and_asks_first_once_a_move_is_made(app):
    first = deal(app, "makao")
    app.key(pygame.K_n)
    second = app.round
    assert second.id != first.id
    assert (second.names, second.match.deal != first.match.deal) == (first.names, True)
    settle(app)
    app.tap("pick up")
    app.key(pygame.K_n)
    app.tap("replace")
    for name in ("menu", "concede", "concede"):
        app.tap(name)
    settle(app)
    assert isinstance(app.scene, Results)
    app.key(pygame.K_n)
    assert len(app.round.scoresheet.rounds) == 1


def test_n_throws_in_no_game_in_company(app):
    first = deal(app, "makao", "human,human")
    app.key(pygame.K_n)
    assert app.round is first


def test_one_click_with_shift_plays_a_whole_set(app):
    round_ = arrange(app, "shed", hand0="5C 5D 5H 9C", hand1="KC KD", pile="4S")
    app.shift_click(corner(sprite(app, "5D")))
    assert sorted(moves_of(round_)[0].split()) == ["5C", "5D", "5H", "play"]

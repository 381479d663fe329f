from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import pygame

from cardtable.games.catalogue import GAMES
from cardtable.scenes.lessons.lesson import LessonScene
from cardtable.scenes.lobby.lobby import Lobby
from cardtable.scenes.play.play import PlayScene
from cardtable.scenes.settings.sounds import SoundsPage
from cardtable.storage.store import Store
from tests.storage.rounds import save
from tests.ui.pages.helpers import begun, dealt, open_pages, round_of


def test_a_newcomer_plays_any_game_within_two_clicks(app):
    for game in GAMES:
        app.tap(f"play {game}")
        assert [player.kind for player in dealt(app, game).players] == ["human", "pip"]
        app.stage.home()


def test_a_tile_answers_to_a_tap_on_its_cards(app):
    frame = app.widget("play makao").frame
    app.click((frame.centerx, frame.top + 60))
    assert app.scene.title == "Makao"


def test_a_double_click_on_a_tile_changes_nothing_in_the_set_up(app):
    app.tap("play winlane", times=2)
    assert app.scene.title == GAMES["winlane"].title
    assert app.store.settings.setups == {}


def test_continue_shows_only_where_a_game_is_saved_and_resumes_it(launch):
    round_ = begun(round_of("makao"))
    save(launch().store, round_)
    app = launch()
    assert [game for game in GAMES if app.has(f"continue {game}")] == ["makao"]
    assert app.widget("continue makao").ribbon == "4 moves in"
    app.tap("continue makao")
    assert isinstance(app.scene, PlayScene)
    assert app.store.load_game("makao").id == round_.id


def test_enter_continues_the_game_that_was_just_left(app):
    app.tap("play shed")
    dealt(app, "shed")
    app.stage.home()
    app.key(pygame.K_RETURN)
    assert isinstance(app.scene, PlayScene)


def test_learn_starts_the_tutorial(app):
    app.tap("learn faceoff")
    assert isinstance(app.scene, LessonScene)


def test_f1_shows_the_rules_of_the_focused_tile(app):
    app.key(pygame.K_RIGHT)
    app.key(pygame.K_F1)
    assert app.scene.title == "How to play Please"
    app.key(pygame.K_F1)
    assert isinstance(app.scene, Lobby)


def test_the_offer_of_the_original_sounds_leads_to_them_and_is_made_once(launch):
    app = launch()
    app.step()
    app.store.flush()
    assert Store(app.store.folder).settings.sounds_offer_dismissed
    app.tap("sounds")
    assert isinstance(app.scene, SoundsPage)
    app.tap("back")
    app.tap("Dismiss")
    assert not app.has("sounds")
    assert not launch().has("sounds")


def test_escape_stays_in_the_lobby_and_quit_leaves(app):
    app.key(pygame.K_ESCAPE)
    assert isinstance(app.scene, Lobby)
    assert app.stage.running
    app.tap("Quit")
    assert not app.stage.running


def test_every_screen_has_a_working_speaker_and_rests_when_left_alone(app):
    for way in open_pages(app):
        muted = app.stage.preferences.muted
        app.tap("sound")
        assert app.store.settings.muted is not muted, way
        assert app.widget("sound").icon == ("sound-on" if muted else "sound-off")
        app.wait(0.3)
        assert not app.step(0.1), way


def test_any_number_of_games_can_be_reached(launch, monkeypatch):
    for number in range(6):
        monkeypatch.setitem(GAMES, f"extra{number}", replace(GAMES["faceoff"], id=f"extra{number}"))
    app, seen = launch(), set()
    for side in ("right", "right", "left", "left"):
        app.tap(f"more {side}")
        tiles = {game: app.widget(f"play {game}").frame for game in GAMES if app.has(f"play {game}")}
        assert all(app.stage.canvas.rect.contains(frame) and frame.width > 130 for frame in tiles.values())
        seen |= tiles.keys()
        app.wait(0.5)
    assert (seen, app.has("more left")) == (set(GAMES), False)


def test_midnight_brings_the_next_daily_deal(app, monkeypatch):
    monkeypatch.setattr("cardtable.scenes.lobby.lobby.date", SimpleNamespace(today=lambda: date(2031, 3, 4)))
    assert app.step()
    assert app.widget("daily").note == "4 Mar"

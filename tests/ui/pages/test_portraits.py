"""People choose a picture, and it stays theirs."""

import pygame
import pytest

from cardtable.model.player import Player
from cardtable.model.portraits import PORTRAITS
from cardtable.scenes.parts.portrait import portrait_of
from cardtable.storage.portraits import handed_on, portrait_for
from cardtable.storage.settings import Likeness, Settings
from cardtable.storage.store import Store
from cardtable.ui.portraits import portrait_image
from tests.storage.rounds import save
from tests.ui.pages.helpers import played_out, round_of


def worn(app, name):
    return portrait_for(app.stage.preferences.settings, name)


def test_a_picture_chosen_before_the_name_is_typed_comes_to_the_table(app):
    for name in ("play shed", "portrait 1", "fox", "name 1"):
        app.tap(name)
    app.type("Ann")
    app.tap("deal")
    assert [(each.name, each.portrait) for each in app.round.players] == [("Ann", "fox"), ("Pip", "")]
    assert app.stage.preferences.settings.portraits == [Likeness("Ann", "fox")]


def test_somebody_else_in_the_seat_does_not_take_the_picture(app):
    app.stage.preferences.change(names=["Ann"])
    for name in ("play shed", "portrait 1", "owl", "name 1"):
        app.tap(name)
    app.type("a")
    assert app.scene.draft.players[0].portrait == ""
    assert worn(app, "Ann") == "owl"


def test_the_picker_works_by_keyboard_and_can_take_a_picture_away(app):
    app.tap("play shed")
    app.tap("portrait 1")
    for key in (pygame.K_TAB, pygame.K_RIGHT, pygame.K_DOWN):
        app.key(key)
    focused = app.scene.layer.focus
    app.key(pygame.K_RETURN)
    assert worn(app, "Player 1") == focused != "aviator"
    app.tap("portrait 1")
    app.tap("no picture")
    assert app.stage.preferences.settings.portraits == []


def test_a_picture_chosen_on_the_people_page_follows_a_new_name(app):
    save(app.store, played_out(round_of()))
    name = app.store.finished.statistics().everyone[0].name
    for each in ("settings", "people", f"portrait {name}", "dancer", f"rename {name}"):
        app.tap(each)
    app.type("Zoe")
    app.tap("rename")
    assert (worn(app, name), worn(app, "Zoe")) == ("", "dancer")


def test_a_game_that_skips_the_set_up_screen_shows_the_faces_too(launch):
    app = launch(portraits=[Likeness("Ada", "cat")])
    app.sit(round_of("winlane", "Ada", level=2))
    assert [each.portrait for each in app.round.players] == ["cat", ""]


def test_a_merged_record_keeps_its_own_picture():
    settings = Settings(portraits=[Likeness("Ann", "fox"), Likeness("Annie", "owl")])
    assert handed_on(settings, "Annie", "Ann") == [Likeness("Ann", "fox")]


def test_a_picture_outlasts_a_restart_and_a_change_of_language(tmp_path):
    store = Store(tmp_path)
    store.change_settings(portraits=[Likeness("Player 1", "rose")])
    store.close()
    assert portrait_for(Store(tmp_path).settings, "Gracz 1") == "rose"


def test_a_portrait_that_this_version_lacks_is_drawn_as_the_kind_of_player():
    assert portrait_of(Player("Ann", portrait="../unicorn")) == "human"


@pytest.mark.parametrize("side", [28, 201])
def test_a_portrait_is_a_solid_disc_of_the_size_asked(app, side):
    image = portrait_image(PORTRAITS[0], (side, side))
    assert image.size == (side, side)
    assert (image.get_at((0, 0)).a, image.get_at((side // 2, side // 2)).a) == (0, 255)

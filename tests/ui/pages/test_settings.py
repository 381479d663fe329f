import pygame
import pytest

from cardtable.games.catalogue import GAMES
from cardtable.ui.window import Window
from tests.storage.rounds import save
from tests.ui.pages.helpers import dealt, played_out, rewrite, round_of, tab_to, toasts

CHOICES = {"sort_descending": True, "macao_call": "strict", "animation_speed": "fast"}
SWITCHES = ("card_memory", "muted", "four_colour", "large_text", "reduced_motion")


def test_every_choice_and_switch_takes_effect_and_is_remembered(launch):
    app = launch()
    app.tap("settings")
    app.choose("auto_sort", "suit")
    for name, value in CHOICES.items():
        app.choose(name, value)
    for name in SWITCHES:
        app.tap(name)
    app.tap("card_back emerald")
    look = app.stage.canvas.look
    assert (look.four_colour, look.card_back, look.large_text) == (True, "emerald", True)
    wanted = CHOICES | dict.fromkeys(SWITCHES, True) | {"sort_by": "suit"}
    settings = launch().store.settings
    assert {name: getattr(settings, name) for name in wanted} == wanted


def test_the_language_changes_at_once_keeps_the_focus_and_is_remembered(launch):
    app = launch(language="en")
    app.tap("settings")
    assert app.widget("language").choices == [("", "System"), ("en", "English"), ("pl", "Polski")]
    assert app.widget("language").value == "en"
    tab_to(app, "language")
    app.key(pygame.K_RIGHT)
    assert app.stage.canvas.put(app.scene.title) == "Ustawienia"
    assert app.scene.layer.focused.name == "language"
    assert launch(language=None).stage.canvas.look.language.code == "pl"


def test_turning_auto_sort_off_keeps_the_order_for_the_sort_icon(launch):
    app = launch(sort_by="suit")
    app.tap("Settings")
    app.choose("auto_sort", "off")
    assert (app.store.settings.auto_sort, app.store.settings.sort_by) == (False, "suit")


def test_the_volumes_follow_a_drag_and_the_arrow_keys(app):
    app.tap("Settings")
    track = app.widget("music_volume").track
    app.drag(track.center, (track.left - 50, track.centery))
    app.scene.layer.focus = "effects_volume"
    app.key(pygame.K_RIGHT)
    assert (app.store.settings.music_volume, app.store.settings.effects_volume) == (0, 0.85)
    assert {"0%", "85%"} <= set(app.labels())


@pytest.mark.parametrize("game", GAMES)
def test_the_names_in_the_settings_are_used_in_every_game(launch, game):
    from_the_first_release = {"seats": [{"name": "Old", "kind": "human"}, {"name": "", "kind": "easy"}]}
    app = launch(setups={game: from_the_first_release}, reduced_motion=True)
    app.tap("settings")
    app.tap("names")
    rewrite(app, "person 1", "Łucja")
    app.stage.home()
    app.tap(f"play {game}")
    assert dealt(app, game).names == ["Łucja", "Dot"]


def test_a_blank_name_goes_back_to_the_usual_one_in_the_players_language(launch):
    app = launch(language="pl", names=["Ada"])
    app.tap("settings")
    app.tap("names")
    rewrite(app, "person 1", "  ")
    app.stage.home()
    app.tap("play faceoff")
    assert dealt(app, "faceoff").names == ["Gracz 1", "Pip"]


def test_the_window_steps_through_the_sizes_that_fit_the_screen(app, monkeypatch):
    monkeypatch.setattr(Window, "screen_size", (1100, 800))
    app.tap("Settings")
    app.tap("Larger window")
    assert app.app.window.size == app.store.settings.window_size == (1024, 768)
    app.tap("Larger window")
    assert toasts(app) == ["No larger size fits this screen."]
    app.tap("Smaller window")
    assert app.app.window.size == (800, 600)


def test_full_screen_is_switched_here_and_by_f11(app):
    app.tap("Settings")
    app.tap("full_screen")
    assert app.app.window.full_screen
    assert not app.has("Larger window")
    app.key(pygame.K_F11)
    assert not app.widget("full_screen").on


def test_a_drag_across_a_switch_scrolls_and_switches_nothing(app):
    app.tap("Settings")
    x, y = app.widget("card_memory").rect.center
    before, offset = app.store.settings, app.scene.layer.scroll.offset
    app.drag((x, y), (x, y - 120))
    assert app.scene.layer.scroll.offset == offset + 120
    assert app.store.settings == before


def test_a_person_who_is_renamed_here_keeps_their_record(launch):
    app = launch(names=["Ada"])
    save(app.store, played_out(round_of(name="Ada")))
    app.tap("settings")
    app.tap("names")
    rewrite(app, "person 1", "Adela")
    app.tap("back")
    assert [(person.name, person.played) for person in app.store.finished.statistics().everyone] == [
        ("Adela", 1)
    ]


def test_a_new_name_keeps_the_record_when_the_window_is_closed_on_it(launch):
    app = launch(names=["Ada"])
    save(app.store, played_out(round_of(name="Ada")))
    app.tap("settings")
    app.tap("names")
    rewrite(app, "person 1", "Adela")
    assert launch().store.finished.statistics().players == ["Adela"]

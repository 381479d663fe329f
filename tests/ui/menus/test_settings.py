import pygame

from cardtable.ui.window import Window
from tests.ui.menus.helpers import dealt, rewrite, toasts

CHOICES = {
    "Auto-sort": ("sort_by", "suit"),
    "Sort direction": ("sort_descending", True),
    "Calling Macao": ("macao_call", "strict"),
    "Card back": ("card_back", "emerald"),
    "Animation speed": ("animation_speed", "fast"),
}
SWITCHES = {
    "Card memory": "card_memory",
    "Mute": "muted",
    "Four-colour deck": "four_colour",
    "Larger text": "large_text",
    "Reduced motion": "reduced_motion",
}


def test_every_choice_and_switch_takes_effect_and_is_remembered(launch):
    app = launch()
    app.tap("Settings")
    for name, (_, value) in CHOICES.items():
        app.choose(name, value)
    for name in SWITCHES:
        app.tap(name)
    look = app.stage.canvas.look
    assert (look.four_colour, look.card_back, look.large_text) == (True, "emerald", True)
    wanted = dict(CHOICES.values()) | dict.fromkeys(SWITCHES.values(), True)
    settings = launch().store.settings
    assert {name: getattr(settings, name) for name in wanted} == wanted


def test_turning_auto_sort_off_keeps_the_order_for_the_sort_icon(launch):
    app = launch(sort_by="suit")
    app.tap("Settings")
    app.choose("Auto-sort", "off")
    assert (app.store.settings.auto_sort, app.store.settings.sort_by) == (False, "suit")


def test_the_volumes_follow_a_drag_and_the_arrow_keys(app):
    app.tap("Settings")
    track = app.widget("Music").track
    app.drag(track.center, (track.left - 50, track.centery))
    app.scene.layer.focus = "Effects"
    app.key(pygame.K_RIGHT)
    assert (app.store.settings.music_volume, app.store.settings.effects_volume) == (0, 0.85)
    assert {"0%", "85%"} <= set(app.labels())


def test_a_name_is_used_at_the_table_and_a_blank_one_goes_back_to_the_usual(app):
    app.tap("Settings")
    rewrite(app, "Name 1", "Łucja")
    rewrite(app, "Name 2", "  ")
    assert app.store.settings.names[:2] == ["Łucja", "Player 2"]
    app.tap("back")
    app.tap("play faceoff")
    assert dealt(app, "faceoff").names[0] == "Łucja"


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
    app.tap("Full screen")
    assert app.app.window.full_screen
    assert not app.has("Larger window")
    app.key(pygame.K_F11)
    assert not app.widget("Full screen").on


def test_a_drag_across_a_switch_scrolls_and_switches_nothing(app):
    app.tap("Settings")
    x, y = app.widget("Card memory").rect.center
    before = app.store.settings
    app.drag((x, y), (x, y - 120))
    assert app.scene.layer.scroll.offset == 120
    assert app.store.settings == before

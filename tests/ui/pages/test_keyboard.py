import pygame

from cardtable.scenes.lobby.lobby import Lobby
from cardtable.scenes.play.play import PlayScene
from cardtable.scenes.settings.keys import KeysPage
from tests.storage.rounds import save
from tests.ui.pages.helpers import enter_results, open_pages, played_out, record, round_of, tab_to


def test_tab_brings_every_control_of_every_screen_into_view(launch):
    app = launch(reduced_motion=True)
    save(app.store, played_out(round_of()))
    for way in open_pages(app):
        layer, reached = app.scene.layer, []
        names = [
            each.name
            for each in layer.widgets
            if each.interactive and each.enabled and each is not layer.scroll
        ]
        for _ in names:
            app.key(pygame.K_TAB)
            focused = layer.focused
            reached.append(focused.name)
            assert (focused.clip or app.stage.canvas.rect).contains(focused.rect), (way, focused.name)
        assert sorted(set(reached)) == sorted(names), way


def test_the_focus_is_ringed_after_a_key_and_not_after_a_click(launch):
    app = launch(reduced_motion=True)

    def ringed():
        rect = app.scene.layer.focused.rect
        return min(app.surface.get_at((round(rect.centerx), round(rect.top) - 3))[:3]) > 200

    assert not ringed()
    app.key(pygame.K_TAB)
    assert ringed()
    app.click((5, 300))
    assert not ringed()


def test_a_game_is_set_up_and_dealt_by_keys_alone(app):
    app.key(pygame.K_RIGHT)
    app.key(pygame.K_RIGHT)
    app.key(pygame.K_RETURN)
    tab_to(app, "name 1")
    app.type("Łucja")
    tab_to(app, "seat 2")
    for key in (pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN):
        app.key(key)
    tab_to(app, "house rules")
    app.key(pygame.K_RETURN)
    tab_to(app, "pairs")
    app.key(pygame.K_SPACE)
    tab_to(app, "deal")
    app.key(pygame.K_RETURN)
    assert isinstance(app.scene, PlayScene)
    round_ = app.store.load_game("makao")
    assert (round_.names[0], round_.players[1].kind) == ("Łucja", "dot")
    assert not round_.match.rules.options["pairs"]


def test_the_arrows_scroll_a_page_of_text(app):
    app.key(pygame.K_F2)
    assert isinstance(app.scene, KeysPage)
    scroll = app.scene.layer.scroll
    app.key(pygame.K_DOWN)
    assert 0 < scroll.offset < scroll.travel
    app.key(pygame.K_END)
    assert scroll.offset == scroll.travel
    app.key(pygame.K_ESCAPE)
    assert isinstance(app.scene, Lobby)


def test_the_arrows_scroll_on_past_the_last_control(app):
    enter_results(app, [record(1)])
    app.tap("Statistics")
    for _ in range(8):
        app.key(pygame.K_DOWN)
    scroll = app.scene.layer.scroll
    assert scroll.offset == scroll.travel > 0


def test_the_focus_is_not_lost_with_the_button_that_had_it(app):
    enter_results(app, [record(1)])
    tab_to(app, "dismiss")
    app.key(pygame.K_RETURN)
    assert app.scene.layer.focused
    tab_to(app, "statistics")
    app.key(pygame.K_RETURN)
    for _ in ("on the page", "in the question"):
        tab_to(app, "reset")
        app.key(pygame.K_RETURN)
    assert app.scene.layer.focus == "back"

"""Modifiers, layouts and lost releases, and the room that a small screen leaves."""

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_NUM, KMOD_RALT, Rect

from cardtable.ui import sdl
from cardtable.ui.inputs import Key
from cardtable.ui.keyboard import Keyboard


def pressed(code, mod=0, place=0, *, on_mac=False, typing=False):
    keyboard = Keyboard(on_mac)
    keyboard.typing = typing
    return keyboard.press(pygame.Event(pygame.KEYDOWN, key=code, mod=mod, scancode=place))


@pytest.mark.parametrize("on_mac", [False, True])
@pytest.mark.parametrize("mod", [KMOD_LCTRL, KMOD_LALT, KMOD_LGUI, KMOD_LCTRL | KMOD_RALT])
@pytest.mark.parametrize("code", [pygame.K_m, pygame.K_h, pygame.K_SPACE, pygame.K_LEFT, pygame.K_ESCAPE])
def test_a_modifier_that_is_not_ours_does_nothing(code, mod, on_mac):
    assert pressed(code, mod, on_mac=on_mac) is None


def test_our_own_chords():
    undo = Key(pygame.K_z, control=True)
    assert (
        pressed(ord("я"), KMOD_LCTRL, pygame.KSCAN_Z) == pressed(pygame.K_z, KMOD_LGUI, on_mac=True) == undo
    )
    assert pressed(pygame.K_z, KMOD_LGUI) is None
    assert pressed(pygame.K_LEFT, KMOD_LALT, on_mac=True, typing=True) == Key(pygame.K_LEFT, control=True)
    assert pressed(pygame.K_LEFT, KMOD_LGUI, on_mac=True, typing=True) == Key(pygame.K_HOME)


def test_the_keypad_gives_digits_or_arrows():
    assert pressed(pygame.K_KP_2, KMOD_NUM, pygame.KSCAN_KP_2) == Key(pygame.K_2)
    assert pressed(pygame.K_KP_2, 0, pygame.KSCAN_KP_2) == Key(pygame.K_DOWN)


def test_alt_enter_is_full_screen_and_nothing_else(app):
    app.key(pygame.K_TAB)
    lobby = app.scene
    app.key(pygame.K_RETURN, KMOD_LALT)
    assert app.store.settings.full_screen and app.scene is lobby


@pytest.mark.parametrize(
    ("kind", "details"),
    [(pygame.WINDOWFOCUSLOST, {}), (pygame.MOUSEMOTION, {"pos": (5, 5), "buttons": (0, 0, 0)})],
)
def test_a_button_whose_release_was_lost_is_not_tapped_later(app, kind, details):
    speaker = app.widget("sound").rect.center
    app.press(speaker)
    app.post(kind, **details)
    app.release(speaker)
    assert not app.store.settings.muted
    app.click(speaker)
    assert app.store.settings.muted


@pytest.mark.parametrize("usable", [Rect(0, 0, 1280, 672), Rect(0, 0, 911, 464), Rect(70, 25, 1210, 695)])
def test_a_scaled_screen_holds_the_window_and_its_frame(launch, monkeypatch, usable):
    """1920×1080 and 1366×768 at 150%, and a screen with a dock and a menu bar."""
    monkeypatch.setattr(sdl, "usable_area", lambda *_: usable)
    window = launch(size=None).app.window
    x, y = window._window.position
    assert usable.contains(x - 8, y - 31, window.size[0] + 16, window.size[1] + 39)
    assert window.canvas.rect.contains(0, 0, 799, 599)

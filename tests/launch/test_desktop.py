"""The real window on a laptop's desktop: its place, the pointer and the keyboard."""

import sys
from contextlib import contextmanager

import pygame
import pytest
from pygame import Rect

from cardtable.storage.store import Store
from cardtable.ui.inputs import Key
from tests.launch.programs import FROM_CHECKOUT, read_json, run, running
from tests.launch.x11 import (
    SCREEN,
    TASK_BAR,
    frame_of,
    game_window,
    needs,
    on,
    press_close_button,
    tool,
    xdotool,
)

USABLE = Rect(0, 0, SCREEN[0], SCREEN[1] - TASK_BAR)
LISTENER = """
import os, sys, time
os.environ["SDL_VIDEO_X11_WMCLASS"] = "cardtable"
from cardtable.ui.canvas import Look
from cardtable.ui.inputs import Cancelled, Key, Press, Release, Typed
from cardtable.ui.window import Window
window = Window((800, 600), Look())
while True:
    window.pump()
    for event in window.inputs():
        if isinstance(event, Key | Typed | Press | Release | Cancelled):
            with open(sys.argv[1], "a") as file:
                print(event if isinstance(event, Key) else type(event).__name__, file=file)
    time.sleep(0.01)
"""
KEYCODES = {"h": 43, "p": 33, "m": 58, "z": 52, "1": 10}
"""X11's numbers for the places that these have on a QWERTY keyboard."""


@contextmanager
def game_on(display, data_dir):
    with running([*FROM_CHECKOUT, "--mute", "--data-dir", data_dir], **on(display)) as game:
        window = game.until(lambda: game_window(display), "a window")

        # An answer to a key shows that the game has taken in all that came before it.
        def settle():
            before = read_json(data_dir / "settings.json").get("muted")
            xdotool(display, "windowactivate", "--sync", window, "key", "m", "sleep", 0.1)
            return read_json(data_dir / "settings.json").get("muted") != before

        game.until(settle, "the first frames")
        yield game, window
        game.until(settle, "the last frames")
        press_close_button(display, window)
        assert game.ending() == (0, "")


@contextmanager
def listening(display, folder):
    """Gives a function that waits for so many inputs, and returns all that there have been."""
    heard = folder / "heard.txt"
    heard.touch()
    with running([sys.executable, "-c", LISTENER, heard], **on(display)) as program:
        window = program.until(lambda: game_window(display), "a window")
        xdotool(display, "windowactivate", "--sync", window, "mousemove", "--window", window, 300, 300)

        def inputs(count):
            program.until(lambda: heard.read_text().count("\n") >= count, f"{count} inputs")
            return heard.read_text().splitlines()

        yield inputs


@pytest.mark.parametrize("remembered", [None, (3840, 2160)])
def test_the_window_opens_inside_the_usable_screen(desktop, tmp_path, remembered):
    if remembered:
        store = Store(tmp_path)
        store.change_settings(window_size=remembered)
        store.close()
    with game_on(desktop, tmp_path) as (_, window):
        frame = frame_of(desktop, window)
        assert USABLE.contains(frame)
        assert frame.height > 0.9 * USABLE.height


def test_maximised_is_remembered_as_such(desktop, tmp_path):
    with game_on(desktop, tmp_path) as (game, window):
        title_bar = frame_of(desktop, window).move(0, 10).midtop
        xdotool(desktop, "mousemove", *title_bar, "click", 2)
        game.until(lambda: frame_of(desktop, window) == USABLE, "the window to be maximised")
    with game_on(desktop, tmp_path) as (_, window):
        assert "MAXIMIZED" in tool(desktop, "xprop", "-id", window, "_NET_WM_STATE")
    settings = read_json(tmp_path / "settings.json")
    assert (settings["maximised"], settings["window_size"]) == (True, [1280, 800])


def test_a_release_in_another_workspace_cancels_the_gesture(desktop, tmp_path):
    with listening(desktop, tmp_path) as inputs:
        xdotool(desktop, "mousedown", 1)
        assert inputs(1) == ["Press"]
        xdotool(desktop, "set_desktop", 1)
        assert inputs(2) == ["Press", "Cancelled"]
        xdotool(
            desktop,
            "mouseup",
            1,
            "set_desktop",
            0,
            "search",
            "--sync",
            "--onlyvisible",
            "--class",
            "cardtable",
        )
        # Two answers show that a whole turn of the loop has passed since the button came up.
        for count in (3, 4):
            xdotool(desktop, "windowactivate", "--sync", game_window(desktop), "key", "Tab")
            inputs(count)
        xdotool(desktop, "click", 1)
        assert inputs(6)[2:] == [str(Key(pygame.K_TAB))] * 2 + ["Press", "Release"]


@pytest.mark.parametrize(("layout", "letters"), [("ru", "hpmz"), ("fr", "hp,w")])
def test_keys_work_in_other_layouts_and_type_no_text(desktop, tmp_path, layout, letters):
    needs("setxkbmap")
    # The first key sent to a new display brings the default layout with it.
    xdotool(desktop, "key", "Shift_L")
    tool(desktop, "setxkbmap", layout)
    with listening(desktop, tmp_path) as inputs:
        xdotool(desktop, "key", *KEYCODES.values(), "alt+Return")
        wanted = [*map(ord, letters), pygame.K_1, pygame.K_F11]
        assert inputs(6) == [str(Key(code)) for code in wanted]


def test_the_screen_saver_is_held_off_only_while_the_window_is_kept_awake(display):
    needs("xset")
    tool(display, "xset", "s", 1)
    program = """
import ctypes, time
from cardtable.ui.canvas import Look
from cardtable.ui.window import Window
window, x11, saver = Window((800, 600), Look()), ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
x11.XOpenDisplay.restype = ctypes.c_void_p
screen, info = ctypes.c_void_p(x11.XOpenDisplay(None)), (ctypes.c_int * 16)()
for awake, seconds in ((True, 2.5), (False, 10)):
    until = time.monotonic() + seconds
    while time.monotonic() < until and info[2] != 1:
        window.keep_awake(awake)
        window.pump()
        time.sleep(0.05)
        saver.XScreenSaverQueryInfo(screen, x11.XDefaultRootWindow(screen), info)
    print("covered" if info[2] == 1 else "lit")
"""
    assert run([sys.executable, "-c", program], **on(display)).stdout.split()[-2:] == ["lit", "covered"]

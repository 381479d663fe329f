"""The real window under Xvfb."""

import sys
import time

import pytest

from cardtable import cli
from cardtable.desktop.app import App
from tests.launch.programs import FROM_CHECKOUT, read_json, running, saved_moves
from tests.launch.x11 import SCREEN, game_window, on, press_close_button, window_at, xdotool

FACE_OFF = ["--game", "faceoff", "--deal", "2", "--size", "900x700"]
"""No card of the first hand fits, so the player has to draw."""
MESSAGE_BOX = (SCREEN[0] // 2, SCREEN[1] // 3)
BETWEEN_CLICKS = 0.6
"""Any less would be a double click."""


@pytest.fixture
def stock(headless, tmp_path, monkeypatch):
    """Where the stock lies in the window, found on a copy that has no screen."""
    point = []

    def look(app):
        app.step(0)
        factor = app.window.size[0] / app.stage.canvas.rect.width
        point.extend(round(length * factor) for length in app.stage.scene.table.layout.deck_pose.centre)

    monkeypatch.setattr(App, "run", look)
    assert cli.main([*FACE_OFF, "--data-dir", str(tmp_path / "unseen")]) == 0
    return point


def test_a_player_moves_mutes_resizes_and_quits(display, stock, tmp_path):
    settings = tmp_path / "settings.json"
    with running([*FROM_CHECKOUT, *FACE_OFF, "--data-dir", tmp_path], **on(display)) as game:
        window = game.until(lambda: game_window(display), "a window")
        assert "900x700" in xdotool(display, "getwindowgeometry", window)
        assert saved_moves(tmp_path, "faceoff") == []

        def click_the_stock():
            xdotool(display, "mousemove", "--window", window, *stock, "click", 1)
            time.sleep(BETWEEN_CLICKS)
            return saved_moves(tmp_path, "faceoff")

        # A click during the deal only hurries it along.
        assert game.until(click_the_stock, "a saved move")[0] == "draw"

        xdotool(
            display, "windowfocus", "--sync", window, "windowsize", "--sync", window, 1100, 750, "key", "m"
        )
        game.until(lambda: read_json(settings).get("muted"), "the mute to be saved")
        press_close_button(display, window)
        assert game.ending() == (0, "")
    assert read_json(settings)["window_size"] == [1100, 750]
    assert not (tmp_path / "errors.log").exists()


def test_an_unexpected_error_waits_in_a_box_to_be_read(display, tmp_path):
    code = (
        "from cardtable import cli; from cardtable.desktop import app; app.App.run = None; exit(cli.main())"
    )
    with running([sys.executable, "-c", code, "--data-dir", tmp_path], **on(display)) as game:
        game.until((tmp_path / "errors.log").exists, "the error")
        press_close_button(display, game.until(lambda: window_at(display, *MESSAGE_BOX), "a box"))
        status, output = game.ending()
    assert status == 1
    assert str(tmp_path / "errors.log") in output

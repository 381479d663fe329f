"""What the table says when the disk refuses its saves."""

import pygame
import pytest

from tests.ui.seating import arrange, tap_card

MAKAO = {"hand0": "9S 6D 4C", "hand1": "9D 7C", "pile": "5S", "stock": "2C"}


@pytest.fixture
def unsaved(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "saves").write_text("A file where the folder should be.")
    app = launch()
    arrange(app, "makao", **MAKAO)
    tap_card(app, "9S")
    app.store.flush()
    return app


def close_the_window(app):
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    app.post(pygame.QUIT)


def test_with_everything_saved_the_menu_says_so_and_the_window_closes_at_once(app):
    arrange(app, "makao", **MAKAO)
    app.tap("menu")
    assert any("saved after every move" in label for label in app.labels())
    close_the_window(app)
    assert not app.stage.running


def test_the_menu_says_that_saving_failed(unsaved):
    unsaved.tap("menu")
    assert any("could not be saved" in label for label in unsaved.labels())


@pytest.mark.parametrize("insist", [close_the_window, lambda app: app.tap("quit")], ids=["closing", "button"])
def test_quitting_warns_first(unsaved, insist):
    close_the_window(unsaved)
    assert (unsaved.stage.running, "Quit without saving?" in unsaved.labels()) == (True, True)
    unsaved.stage.toasts.update(60)
    insist(unsaved)
    assert not unsaved.stage.running

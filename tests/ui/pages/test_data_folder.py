"""What the screen shows of the data folder."""

import shutil

import pygame

from cardtable.scenes.lobby.lobby import Lobby
from cardtable.scenes.records import importing
from tests.storage.rounds import SAMPLES, finished, save
from tests.storage.test_changed_rules import change_rules, forget_drawing
from tests.ui.pages.helpers import toasts


def test_the_first_start_shows_the_import_as_it_goes(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "_SECONDS_A_FRAME", 0)
    shutil.copytree(SAMPLES, tmp_path / "data")
    app = launch()
    for done in range(1, 10):
        app.step()
        assert f"Files read: {done} of 10" in app.labels()
    app.step()
    assert isinstance(app.scene, Lobby)
    assert (len(app.store.finished.with_replays()), toasts(app)) == (2, [])


def test_a_mark_stands_on_every_screen_while_anything_is_unsaved(app, written):
    def marked():
        app.store.flush()
        app.step()
        return "Not saved" in [line.words for line in written(app)]

    blocked = app.store.folder / "saves"
    blocked.parent.mkdir(parents=True, exist_ok=True)
    blocked.write_text("a file is in the way")
    app.tap("play winlane")
    app.tap("Deal")
    assert marked()
    app.stage.home()
    assert marked()
    blocked.unlink()
    assert not marked()


def test_a_game_played_under_older_rules_is_replayed_to_its_end_without_the_coach(app, monkeypatch):
    round_ = finished("makao")
    save(app.store, round_)
    app.store.flush()
    change_rules(monkeypatch, "makao", forget_drawing)
    app.tap("Replays")
    app.tap(f"replay {round_.id}")
    assert "the coach cannot review it" in toasts(app)[0]
    for _ in range(round_.match.moves.index("draw") + 1):
        app.key(pygame.K_RIGHT)
    assert not app.has("try again")
    app.key(pygame.K_END)
    assert app.scene.table.view == round_.match.open_view()

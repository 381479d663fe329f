from dataclasses import replace

import pygame
import pytest

from cardtable.model.result import Outcome
from tests.ui.pages.helpers import enter_results, record

RESULTS = [
    record(1, "shed", Outcome.LOST, opponent="expert", burn=1, pickup=5),
    record(2, "shed", burn=4, pickup=2),
    record(3, "makao", macao=2),
    record(4, "makao", name="Łucja", opponent="easy", macao=1),
    replace(record(5, "faceoff", Outcome.DRAWN), assisted=True),
    record(6, "winlane", level=2),
]


@pytest.fixture
def page(app):
    enter_results(app, RESULTS)
    app.tap("Statistics")
    return app


def figures(app, *headings):
    labels = app.labels()
    return [labels[labels.index(heading) + 1] for heading in headings]


def test_before_any_game_there_is_nothing_to_filter_or_reset(app):
    app.tap("Statistics")
    assert "The night is young" in app.labels()
    assert not app.has("Reset")


def test_every_figure_is_shown(page):
    wanted = {
        "Played": "6",
        "Won": "4",
        "Lost": "1",
        "Drawn": "1",
        "Win rate": "67%",
        "Current winning streak": "1",
        "Best winning streak": "3",
        "Player wins": "4",
        "Computer wins": "1",
        "Total moves": "60",
        "Average moves": "10.0",
        "Burns": "5",
        "Burns per game": "2.5",
        "Pick-ups": "7",
        "Macao calls": "3",
        "Macao calls per game": "1.5",
        "Games with undo or hints": "1",
        "Win Lane levels beaten": "1 of 3",
    }
    assert dict(zip(wanted, figures(page, *wanted), strict=True)) == wanted


def test_the_figures_follow_the_game_player_and_opponent(page):
    page.choose("game", "makao")
    assert figures(page, "Played", "Macao calls") == ["2", "3"]
    assert "Burns" not in page.labels()
    assert {label: each.won for label, each in page.scene.shares.items() if each.played} == {
        "Easy": 1,
        "Normal": 1,
    }
    page.tap("Previous player")
    assert "Łucja" in page.labels()
    assert figures(page, "Played", "Macao calls") == ["1", "1"]
    page.choose("opponent", "expert")
    assert "No such games yet" in page.labels()


def test_the_form_chart_spells_out_each_result(page, written):
    assert "".join(line.words for line in written(page) if line.words in ("W", "D", "L")) == "LWWWDW"


def test_reset_asks_first_and_enter_keeps_the_figures(page, launch):
    page.tap("Reset")
    page.key(pygame.K_RETURN)
    assert figures(page, "Played") == ["6"]
    page.tap("Reset")
    page.tap("Reset")
    assert "The night is young" in page.labels()
    assert launch().store.statistics().summary().played == 0

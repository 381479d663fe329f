from dataclasses import replace

import pygame
import pytest

from cardtable.model.player import HUMAN
from cardtable.model.result import Outcome
from cardtable.storage.results import SeatResult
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
        "Played": "5",
        "Won": "3",
        "Lost": "1",
        "Drawn": "1",
        "Win rate": "60%",
        "Current winning streak": "1",
        "Best winning streak": "2",
        "Player wins": "3",
        "Computer wins": "1",
        "Total moves": "50",
        "Average moves": "10.0",
        "Burns": "5",
        "Burns per game": "2.5",
        "Pick-ups": "7",
        "Makao calls": "2",
        "Makao calls per game": "2.0",
        "Games with undo or hints": "1",
        "Win Lane levels beaten": "1 of 3",
    }
    assert dict(zip(wanted, figures(page, *wanted), strict=True)) == wanted


def test_the_figures_follow_the_game_player_and_opponent(page):
    page.choose("game", "makao")
    assert figures(page, "Played", "Makao calls") == ["1", "2"]
    assert "Burns" not in page.labels()
    assert {label: each.won for label, each in page.scene.shares.items() if each.played} == {
        "Normal": 1,
    }
    page.tap("Previous player")
    assert "Łucja" in page.labels()
    assert figures(page, "Played", "Makao calls") == ["1", "1"]
    page.tap("Next opponent")
    assert ("Easy" in page.labels(), figures(page, "Played")) == (True, ["1"])
    page.choose("game", "shed")
    assert "No such games yet" in page.labels()


def test_the_form_chart_spells_out_each_result(page, written):
    assert "".join(line.words for line in written(page) if line.words in ("W", "D", "L")) == "LWWDW"


def test_reset_asks_first_and_enter_keeps_the_figures(page, launch):
    page.tap("Reset")
    page.key(pygame.K_RETURN)
    assert figures(page, "Played") == ["5"]
    page.tap("Reset")
    page.tap("Reset")
    assert "The night is young" in page.labels()
    assert launch().store.finished.statistics().summary().played == 0


def test_only_winning_every_game_reads_as_all(app):
    enter_results(app, [record(0, outcome=Outcome.LOST), *map(record, range(1, 251))])
    app.tap("Statistics")
    assert figures(app, "Win rate") == ["99%"]


def test_people_who_play_each_other_have_figures_of_their_own(app):
    seats = SeatResult("Ada", HUMAN, Outcome.LOST, {}), SeatResult("Bo", HUMAN, Outcome.WON, {})
    enter_results(app, [replace(record(number), players=seats) for number in range(5)])
    app.tap("Statistics")
    assert figures(app, "Won", "Win rate") == ["0", "0%"]
    app.tap("Next player")
    assert figures(app, "Won", "Win rate") == ["5", "100%"]

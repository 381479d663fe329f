from datetime import date, timedelta

import pygame
import pytest

from cardtable.games import daily as dailies
from cardtable.games.daily import Attempt, Daily
from cardtable.host.worker import Job, Worker
from cardtable.model.player import Player
from cardtable.model.result import Outcome
from cardtable.modes.daily import DailyDeal
from cardtable.scenes.daily.page import DailyPage
from cardtable.scenes.daily.result import DailyResult
from tests.ui.pages.helpers import begun, conceded, played_out, tab_to
from tests.ui.players import MousePlayer
from tests.ui.seating import deal, settle

MONDAY = date(2026, 9, 28)
SHED = Daily("shed", MONDAY)


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(dailies, "today", lambda: day)

    set_to(MONDAY)
    return set_to


def sit_down(app):
    app.tap("daily")
    app.tap("daily shed")
    settle(app)


def concede(app):
    for name in ("menu", "concede", "concede"):
        app.tap(name)
    settle(app)
    app.wait(0.6)


def record(app, daily=SHED):
    return app.store.dailies.records()[daily]


def test_a_daily_is_finished_from_the_lobby_and_ends_beside_the_masters_game(app, monkeypatch):
    whole = played_out(SHED.round(Player("Ann"))).match
    last = max(number for number, turn in enumerate(whole.turns) if turn.seat == 0)
    DailyDeal(app.store, SHED).keep(begun(SHED.round(Player("Ann")), last))
    sit_down(app)
    round_ = app.round
    MousePlayer(app).play_to_the_end()
    app.wait(0.6)
    kept = record(app)
    assert isinstance(app.scene, DailyResult)
    assert (kept.begun, kept.result, kept.master) == (False, Attempt.of(round_), app.scene.master)
    assert len(app.store.finished.with_replays()) == 1
    monkeypatch.setattr(Worker, "review", lambda *_: Job(done=True))
    app.tap("watch")
    assert tuple(turn.move for turn in app.scene.replay.turns) == kept.master.moves


def test_it_has_a_save_of_its_own_and_is_continued_on_a_later_day(launch, set_clock):
    app = launch()
    deal(app, "shed")
    ordinary = app.round.id
    app.stage.home()
    sit_down(app)
    MousePlayer(app).act()
    settle(app)
    daily, moves = app.round.id, app.round.match.moves
    set_clock(MONDAY + timedelta(1))
    app = launch()
    assert app.store.saved_games()["shed"].id == ordinary
    app.tap("daily")
    app.click(app.widget("calendar").cells()[MONDAY].center)
    app.tap("daily shed")
    assert moves
    assert (app.round.id, app.round.match.moves, app.router.host.steward.daily.day) == (daily, moves, MONDAY)


def test_the_first_finished_attempt_is_the_result_and_a_second_is_assisted(app):
    sit_down(app)
    concede(app)
    first = record(app).result
    assert (first.outcome, first.conceded, first.assisted) == (Outcome.LOST, True, False)
    app.tap("again")
    assert app.round.assisted
    DailyDeal(app.store, SHED).keep(played_out(app.round))
    assert record(app).result == first


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "Card Table · Shed · 28 September 2026 · Conceded, with help"),
        ("pl", "Card Table · Shed · 28 września 2026 · Partia poddana, z pomocą"),
    ],
)
def test_the_copied_line_is_in_your_language_and_owns_up_to_a_hint(launch, monkeypatch, language, line):
    clipboard = []
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    app = launch(language=language)
    sit_down(app)
    app.tap("hint")
    app.tap("help")
    concede(app)
    app.tap("copy")
    app.key(pygame.K_c, pygame.KMOD_CTRL)
    assert clipboard == [line, line]


def test_the_master_is_asked_again_if_you_left_before_it_finished(app, monkeypatch):
    jobs = []
    monkeypatch.setattr(Worker, "submit", lambda *_: jobs.append(Job()) or jobs[-1])
    DailyDeal(app.store, SHED).keep(conceded(SHED.round(Player("Ann"))))
    app.router.screens.open_daily(SHED)
    assert not app.has("watch")
    app.key(pygame.K_ESCAPE)
    app.tap("daily shed")
    assert [job.cancelled for job in jobs] == [True, False]
    jobs[1].result, jobs[1].done = Attempt(Outcome.WON, 20, 3), True
    app.step()
    assert app.has("watch")
    assert record(app).master == jobs[1].result


def test_the_calendar_works_by_keyboard_and_keeps_the_future_shut(app):
    app.tap("daily")
    tab_to(app, "calendar")
    for key in (pygame.K_PAGEDOWN, pygame.K_PAGEUP, pygame.K_UP, pygame.K_LEFT):
        app.key(key)
    assert app.scene.day == date(2026, 8, 20)
    app.tap("today")
    app.click(app.widget("calendar").cells()[MONDAY + timedelta(1)].center)
    assert app.scene.day == MONDAY
    assert not app.has("next month")
    tab_to(app, "calendar")
    for key in (pygame.K_UP, pygame.K_RETURN, pygame.K_DOWN, pygame.K_RETURN):
        app.key(key)
    assert (app.round.match.game, app.router.host.steward.daily.day) == ("please", date(2026, 9, 21))


def test_a_clock_set_back_hides_no_day_and_midnight_brings_the_next(app, set_clock):
    DailyDeal(app.store, SHED).keep(conceded(SHED.round(Player("Ann"))))
    set_clock(date(2026, 8, 31))
    app.tap("daily")
    set_clock(date(2026, 9, 1))
    app.step()
    assert app.scene.day == date(2026, 9, 1)
    app.click(app.widget("calendar").cells()[MONDAY].center)
    app.tap("daily shed")
    assert app.scene.result.conceded
    app.key(pygame.K_ESCAPE)
    assert isinstance(app.scene, DailyPage)


def test_a_date_typed_as_a_deal_number_makes_that_daily_count_as_practised(app):
    deal(app, "shed", number=SHED.deal)
    deal(app, "shed", number=SHED.deal + 10_000)
    app.stage.home()
    app.tap("daily")
    assert not app.has("next month")
    app.tap("daily shed")
    assert app.round.assisted
    app.router.screens.open_daily(Daily("makao", MONDAY))
    assert not app.round.assisted


@pytest.mark.parametrize(("moves", "damaged"), [(1, True), (1, False), (0, True)])
def test_beginning_again_after_the_save_was_lost_is_assisted(launch, tmp_path, moves, damaged):
    app = launch()
    sit_down(app)
    for _ in range(moves):
        MousePlayer(app).act()
    app.store.flush()
    if damaged:
        next(tmp_path.rglob("daily-shed-*.json")).write_text("{")
    app = launch()
    sit_down(app)
    assert app.round.assisted == bool(moves and damaged)


def test_help_that_would_mark_the_result_is_asked_about_once(app):
    sit_down(app)
    app.tap("hint")
    app.key(pygame.K_RETURN)
    assert not app.round.assisted
    app.tap("hint")
    app.tap("help")
    app.tap("hint")
    assert (app.round.assisted, app.has("help")) == (True, False)

from datetime import UTC, datetime
from itertools import count
from types import SimpleNamespace

import pytest

import cardtable
from cardtable.model.result import Outcome
from cardtable.model.round import Round
from cardtable.storage.results import GameResult, SeatResult
from tests.storage.rounds import COMPUTER, LUCJA, begun, enter

WON, LOST, DRAWN = Outcome.WON, Outcome.LOST, Outcome.DRAWN
NUMBERS = count()
NOW = datetime(2026, 1, 1, tzinfo=UTC)


def seat(who, outcome, **tallies):
    return SeatResult(who, who if who.islower() else "human", outcome, tallies)


def game(*seats, game="shed", moves=10, assisted=False, level=None):
    return GameResult(f"id{next(NUMBERS)}", game, NOW, seats, moves, assisted, level)


def duel(outcome, level="normal", **details):
    return game(seat("A", outcome), seat(level, {WON: LOST, LOST: WON}.get(outcome, DRAWN)), **details)


@pytest.fixture
def statistics_of(start):
    def statistics_of(results):
        enter(start(), results)
        return start().finished.statistics()

    return statistics_of


def test_no_games_give_zeros(statistics_of):
    summary = statistics_of([]).summary()
    assert (summary.played, summary.win_rate, summary.average_moves, summary.best_streak) == (0, 0, 0, 0)


def test_counts_rates_and_streaks(statistics_of):
    outcomes = [WON, WON, WON, DRAWN, WON, LOST, WON]
    summary = statistics_of([*map(duel, outcomes), duel(WON, moves=50, assisted=True)]).summary()
    assert (summary.played, summary.won, summary.lost, summary.drawn) == (8, 6, 1, 1)
    assert (summary.win_rate, summary.current_streak, summary.best_streak) == (0.75, 2, 3)
    assert (summary.total_moves, summary.average_moves, summary.assisted) == (120, 15, 1)
    assert (summary.player_wins, summary.computer_wins) == (6, 1)


def test_recent_form_is_the_last_twenty_oldest_first(statistics_of):
    summary = statistics_of([*map(duel, [WON] * 30), duel(LOST)]).summary()
    assert (summary.recent, summary.current_streak) == ([WON] * 19 + [LOST], 0)


def test_games_are_picked_by_title_player_and_strongest_opponent(statistics_of):
    statistics = statistics_of(
        [
            duel(WON, "easy", game="makao"),
            game(seat("A", LOST), seat("expert", WON), seat("easy", WON)),
            game(seat("B", WON), seat("A", LOST)),
            game(seat("easy", WON), seat("expert", LOST)),
        ]
    )
    assert statistics.players == ["A", "B"]
    assert statistics.summary(player="A").recent == [WON, LOST, LOST]
    assert statistics.summary(game="shed", player="A").recent == [LOST, LOST]
    assert statistics.summary(opponent="easy").recent == [WON]
    assert statistics.summary(opponent="expert").recent == [LOST]
    assert statistics.summary(player="B", opponent="human").recent == [WON]


def test_tallies_are_those_of_the_people(statistics_of):
    games = [game(seat("A", WON, burn=burns), seat("easy", LOST, burn=9)) for burns in (1, 2)]
    summary = statistics_of(games).summary()
    assert summary.tallies == {"burn": 3}


def test_a_level_is_beaten_from_the_first_seat_against_a_computer(statistics_of):
    games = [
        duel(WON, level="easy"),
        game(seat("A", WON), seat("easy", LOST), level=1),
        game(seat("easy", LOST), seat("A", WON), level=2),
        game(seat("A", WON), seat("B", LOST), level=3),
        game(seat("A", LOST), seat("easy", WON), level=3),
    ]
    assert statistics_of(games).summary().levels_beaten == {1}


def recorded(game, piles, moves):
    match = cardtable.from_position(game, piles=piles)
    for move in moves:
        match.play(move)
    return [seat.tallies for seat in GameResult.of(Round(match, (LUCJA, COMPUTER)), NOW).players]


def test_each_burn_and_pick_up_is_tallied_once_for_its_seat():
    piles = {"hand0": "TC KD AS", "hand1": "3C", "pile": "5S"}
    tallies = recorded("shed", piles, ["play TC", "play KD", "pickup", "play AS"])
    assert tallies == [{"burn": 1, "pickup": 0}, {"burn": 0, "pickup": 1}]


def test_macao_calls_are_tallied():
    piles = {"hand0": "6H 7H", "hand1": "9C 8C", "pile": "5H", "stock": "TD"}
    assert recorded("makao", piles, ["play 6H macao", "draw", "play 7H"]) == [{"macao": 1}, {"macao": 0}]


def test_a_day_with_a_wrong_clock_does_not_break_the_streak_for_good(start, monkeypatch):
    store = start()
    with monkeypatch.context() as patch:
        patch.setattr(
            "cardtable.storage.finished.datetime", SimpleNamespace(now=lambda _: NOW.replace(year=2099))
        )
        store.finished.add(begun(conceded=[0]))
    for _ in range(2):
        store.finished.add(begun(conceded=[1]))
    assert start().finished.statistics().summary().current_streak == 2

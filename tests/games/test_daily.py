from datetime import date, timedelta

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.games.daily import Attempt, Daily, daily_games, masters_attempt
from cardtable.model.card import cards_text
from cardtable.model.player import Player

MONDAY = date(2026, 9, 28)
FIRST_HANDS = {
    "shed": ("JD AD 4C / 7S 8S JC", 0),
    "please": ("TC 6D 5H 7C 9D 2S / 9H 4D AC 9S TH QC", 0),
    "makao": ("4H 5S 8C 4S 6D / 3C TC AH KC 9S", 1),
    "faceoff": ("TC 9C QS 6H TH / 7H QD 6D 9D KS", 0),
}


def test_every_game_that_is_shuffled_has_one():
    assert list(daily_games()) == list(FIRST_HANDS)
    with pytest.raises(ValueError, match="always starts from the same hands"):
        Daily("winlane", MONDAY).round(Player("Ann"))


@pytest.mark.parametrize("game", FIRST_HANDS)
def test_a_day_deals_the_same_on_every_computer(game):
    round_ = Daily(game, MONDAY).round(Player("Ann", seed=7))
    match = round_.match
    hands = " / ".join(cards_text(match.opening.piles[f"hand{seat}"]) for seat in range(match.seats))
    assert (hands, match.first) == FIRST_HANDS[game]
    assert match.rules.options == GAMES[game].rules(2).options
    assert round_.players == (Player("Ann", seed=20260928), Player("Pip", "pip", 20260928))


def test_each_day_has_its_own_cards_and_each_weekday_its_opponent():
    days = [Daily("shed", MONDAY + timedelta(days)) for days in range(400)]
    assert len({each.deal for each in days}) == 400
    week = ["pip", "dot", "bruno", "lulu", "otis", "mei", "kazik"]
    assert [each.opponent.kind for each in days[:14]] == 2 * week


def test_the_master_plays_your_cards_against_your_opponent_a_move_at_a_time():
    daily = Daily("shed", MONDAY)
    *steps, attempt = masters_attempt(daily)
    game, yours = daily.masters_game(attempt.moves), daily.round(Player("Ann"))
    assert steps == [None] * len(attempt.moves)
    assert (game.match.opening, game.players[1]) == (yours.match.opening, yours.players[1])
    assert game.players[0].kind == "master"
    assert Attempt.of(game) == attempt

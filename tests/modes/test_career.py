import json
import random
import shutil
from dataclasses import replace

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.model.club import BACKS, EVENINGS, FELTS, Win
from cardtable.model.player import KINDS, PEOPLE
from cardtable.model.regulars import REGULARS
from cardtable.model.result import Outcome
from cardtable.modes.club import Club, programme
from cardtable.modes.ratings import LEAD, NEWCOMER, computers_ratings, rating_history
from cardtable.storage.results import SeatResult
from cardtable.storage.store import Store
from scripts.training.rate_regulars import SCORES, fitted
from tests.storage.rounds import SAMPLES
from tests.ui.pages.helpers import ended, evening_played, record


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


def finish(store, host, **details):
    club, round_ = evening_played(store, host, **details)
    club.keep(round_)
    return store.career.win_at(EVENINGS[host])


def test_every_regular_hosts_and_every_preset_is_taught():
    taught = {(each.game, preset.id) for each in EVENINGS.values() for preset in programme(each)}
    assert taught == {(game.id, preset.id) for game in GAMES.values() for preset in game.presets}
    assert list(EVENINGS) == list(REGULARS)
    assert len({each.prize.id for each in EVENINGS.values()} & {*BACKS, *FELTS}) == len(EVENINGS)


def test_the_evenings_open_one_by_one_and_each_round_has_its_own_rules(store):
    for evening in EVENINGS.values():
        assert (store.career.next, store.career.earned_at(evening.prize)) == (evening, evening)
        club, round_ = evening_played(store, evening.id)
        assert round_.match.rules.options.items() >= programme(evening)[2].changes.items()
        club.keep(round_)
        assert store.career.earned_at(evening.prize) is None
    assert (store.career.next, store.saved_games()) == (None, {})


def test_help_costs_the_trophy_until_it_is_made_good(store):
    wins = [finish(store, "pip", **how) for how in ({"loser": 0}, {"assisted": True}, {}, {"assisted": True})]
    assert wins == [None, Win.ASSISTED, Win.UNAIDED, Win.UNAIDED]


def test_the_ladders_trophies_and_its_unfinished_match_carry_over(tmp_path):
    store = Store(shutil.copytree(SAMPLES.with_name("version-2-in-use"), tmp_path / "data"))
    store.upgrade().work()
    assert (store.career.trophies(EVENINGS["pip"]), store.career.next.id) == (
        ["shed", "makao", "faceoff"],
        "lulu",
    )
    club = Club(store, EVENINGS["lulu"])
    club.keep(ended(club.saved(), loser=1))
    assert (store.career.trophies(EVENINGS["lulu"]), Club(store, EVENINGS["lulu"]).game.id) == (
        ["shed"],
        "winlane",
    )
    store.close()


def test_every_computer_is_rated_in_every_game_of_skill_and_in_no_other():
    for game in GAMES.values():
        rated = computers_ratings(game.id).keys() - {LEAD}
        assert rated == (set() if game.master_note else set(KINDS) - set(PEOPLE))


@pytest.mark.parametrize("strength", [1200, 1500, 1750])
def test_a_rating_finds_a_players_strength_whoever_they_play(strength):
    """The player wins exactly their due share, so that no luck enters the test."""
    chance, ratings, results, due = random.Random(strength), computers_ratings("shed"), [], 0.0
    for number in range(400):
        regular = chance.choice(list(REGULARS))
        won, due = divmod(due + 1 / (1 + 10 ** ((ratings[regular] - strength) / 400)), 1)
        results.append(record(number, outcome=Outcome.WON if won else Outcome.LOST, opponent=regular))
    history = rating_history(results)
    assert sum(each.value for each in history[100:]) / 300 == pytest.approx(strength, abs=25)
    assert (str(history[0])[-1], str(history[-1]).isdecimal()) == ("?", True)


def test_only_unaided_games_alone_on_even_terms_are_rated():
    won = record(1)
    company = replace(won, players=(*won.players, SeatResult("Bo", "phone", Outcome.LOST, {})))
    unrated = [replace(won, assisted=True), company, record(1, "faceoff"), record(1, "winlane", level=3)]
    assert rating_history(unrated) == []
    assert rating_history([won])[0].value > NEWCOMER


def test_places_and_an_uneven_lead_count():
    def after(result):
        return rating_history([result])[0].value

    def of_four(place):
        others = (SeatResult("", "dot", Outcome.LOST, {}, place=each) for each in {1, 2, 3, 4} - {place})
        return replace(
            record(1, "makao"), players=(SeatResult("Ada", "human", Outcome.LOST, {}, place=place), *others)
        )

    assert after(of_four(2)) > NEWCOMER > after(of_four(4))
    lanes = record(1, "winlane", level=1)
    assert after(replace(lanes, leader=0)) > after(replace(lanes, leader=1))


@pytest.mark.parametrize("game", ["shed", "please", "makao", "winlane"])
def test_the_ratings_are_fitted_to_the_scores_and_the_master_is_on_top(game):
    ratings = computers_ratings(game)
    assert ratings.items() >= fitted(json.loads(SCORES.read_bytes())[game]).items()
    assert (
        ratings["easy"] < ratings["normal"] < ratings["expert"] < ratings["master"] == max(ratings.values())
    )

import pytest

from cardtable.model.result import Scoring
from cardtable.model.score import Score
from cardtable.model.scoresheet import PAIR, Lead, Length, Terms
from tests.storage.rounds import save
from tests.ui.pages.helpers import dealt, played_out, rewrite, round_of, seat


def test_the_terms_of_a_match_are_chosen(app):
    app.tap("play shed")
    app.tap("match")
    assert not app.has("target up")
    app.choose("length", "first_to")
    app.tap("target up", times=2)
    app.choose("next lead", "loser")
    rewrite(app, "title", "Osioł")
    assert app.widget("match").summary == "Until 5 losses"
    assert dealt(app, "shed").scoresheet.terms == Terms(Length.FIRST_TO, 5, Lead.LOSER, "Osioł")


def test_the_tables_switches_are_kept_and_the_timer_goes_with_the_last_phone(launch):
    app = launch()
    app.tap("play shed")
    app.tap("match")
    app.tap("hints")
    app.tap("players")
    seat(app, 2, "phone")
    app.tap("match")
    app.choose("timer", 30)
    app = launch()
    app.tap("play shed")
    assert app.scene.draft.round().scoresheet.terms == Terms(hints=False, timer=30)
    seat(app, 2, "pip")
    assert dealt(app, "shed").scoresheet.terms == Terms(hints=False)


def test_a_match_has_at_least_one_round_and_only_a_game_about_the_loser_has_a_title(app):
    app.tap("play makao")
    app.tap("match")
    app.choose("length", "rounds")
    app.tap("target down", times=4)
    assert app.widget("match").summary == "1 round"
    assert not app.has("title")


@pytest.fixture
def between_rounds(launch):
    """Ada and a computer have played the first of three rounds of Shed."""
    app = launch(names=["Ada"], reduced_motion=True)
    first = round_of("shed")
    first = played_out(first.next_round(first.match.rules, first.players, Terms(Length.ROUNDS, 3), deal=1))
    save(app.store, first, between_rounds=True)
    app.stage.home()
    return app, Score(first.scoresheet_so_far, Scoring.LOSSES).totals


def test_rules_names_and_seats_change_between_rounds_and_the_score_is_kept(between_rounds):
    app, totals = between_rounds
    assert app.widget("continue shed").ribbon == "Round 2 next"
    app.tap("play shed")
    rewrite(app, "name 1", "Monk")
    app.tap("add seat")
    app.tap("house rules")
    app.tap("preset pub")
    round_ = dealt(app, "shed")
    assert (round_.names, round_.match.rules.options["skip"]) == (["Monk", "Lulu", "Bruno"], "8")
    assert sum(totals) == 1
    assert Score(round_.scoresheet, Scoring.LOSSES).totals == (*totals, max(totals))
    app.stage.home()
    assert app.widget("continue shed").ribbon == "In round 2"


def test_a_match_in_progress_follows_the_names_in_the_settings(between_rounds):
    app, totals = between_rounds
    app.stage.preferences.change(names=["Monk"])
    app.tap("play shed")
    assert (app.scene.draft.names, app.scene.draft.score.totals) == (["Monk", "Lulu"], totals)


def test_changes_made_between_rounds_outlast_leaving(between_rounds, launch):
    app, totals = between_rounds
    app.tap("play shed")
    app.tap("add seat")
    seat(app, 3, "human")
    rewrite(app, "name 3", "Bo")
    app.tap("house rules")
    app.tap("preset pub")
    app.tap("match")
    app.tap("target up")
    app = launch()
    app.tap("play shed")
    assert [app.widget(tab).summary for tab in ("house rules", "match")] == ["Pub", "4 rounds"]
    assert (app.scene.draft.names, app.scene.draft.score.totals) == (
        ["Ada", "Lulu", "Bo"],
        (*totals, max(totals)),
    )


def test_a_new_match_starts_from_nothing_after_a_question(between_rounds):
    app, _ = between_rounds
    app.tap("play shed")
    app.choose("carry on", False)
    app.tap("deal")
    app.tap("replace")
    assert app.round.scoresheet.rounds == ()


def test_a_match_cannot_be_carried_on_past_its_end(between_rounds):
    app, _ = between_rounds
    app.tap("play shed")
    app.tap("match")
    app.tap("target down", times=2)
    assert "This match has got that far already. Make it longer, or start a new match." in app.labels()
    assert not app.has("deal")
    app.choose("carry on", False)
    assert app.has("deal")


def test_where_the_lead_matters_a_computer_leads_unless_the_player_chooses_to(launch):
    app = launch()
    app.tap("play winlane")
    assert app.scene.draft.round().match.first == 1
    seat(app, 2, "human")
    assert app.scene.draft.round().match.first == 0
    seat(app, 2, "dot")
    app.choose("first", 0)
    app = launch()
    app.tap("play winlane")
    assert dealt(app, "winlane").match.first == 0


def test_a_pair_of_games_swaps_the_lead(app):
    app.tap("play winlane")
    app.tap("pair")
    first = played_out(app.scene.draft.round())
    assert first.scoresheet.terms == PAIR
    assert (first.match.first, first.rematch().match.first) == (1, 0)

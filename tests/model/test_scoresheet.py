"""A match over several rounds: its score, its end, and who leads."""

import pytest

from cardtable.model.player import Player
from cardtable.model.result import Outcome, Scoring
from cardtable.model.score import Score, scoresheet_of_wins
from cardtable.model.scoresheet import PAIR, Lead, Length, Scoresheet, Terms

OLA, JAN, EWA = Player("Ola", person="1"), Player("Jan", person="2"), Player("Ewa", person="3")
DUKE = Player("Duke", "normal")


def played(*rounds, terms=None, players=(OLA, JAN, DUKE)):
    """Each round is its places by seat. Seat 0 leads, and only last place loses."""
    scoresheet = Scoresheet(terms or Terms()).seated(players)
    for places in rounds:
        outcomes = [Outcome.LOST if place == max(places) > 1 else Outcome.WON for place in places]
        scoresheet = scoresheet.after(0, places, outcomes)
    return scoresheet


def totals(scoresheet):
    return Score(scoresheet, Scoring.PLACES).totals


def test_a_place_scores_a_point_for_each_player_behind_it():
    score = Score(played((1, 2, 3), (2, 1, 2), (1, 1, 1)), Scoring.PLACES)
    assert score.rounds == ((2, 1, 0), (0, 2, 0), (0, 0, 0))
    assert (score.totals, score.places, score.titled) == ((2, 3, 0), (2, 1, 3), None)


def test_losses_are_counted_and_the_last_loser_wears_the_title():
    score = Score(played((1, 2, 3), (1, 2, 3), (3, 2, 1)), Scoring.LOSSES)
    assert (score.totals, score.places, score.last, score.titled) == ((1, 0, 2), (2, 1, 3), [2], 0)


@pytest.mark.parametrize(
    ("terms", "over"),
    [
        (Terms(Length.ENDLESS, 1), [False, False, False]),
        (Terms(Length.ROUNDS, 2), [False, True, True]),
        (Terms(Length.FIRST_TO, 5), [False, False, True]),
    ],
)
def test_a_match_ends_by_its_terms(terms, over):
    scores = [Score(played(*[(1, 2, 3)] * rounds, terms=terms), Scoring.PLACES) for rounds in (1, 2, 3)]
    assert [score.over for score in scores] == over


@pytest.mark.parametrize(
    ("lead", "places", "leader"),
    [
        (Lead.ROTATES, (3, 2, 1), 1),
        (Lead.LOSER, (1, 2, 3), 2),
        (Lead.WINNER, (1, 2, 3), 0),
        (Lead.WINNER, (1, 1, 1), 1),
        (Lead.LOSER, (2, 1, 2), 1),
    ],
)
def test_the_lead_goes_by_the_terms_and_rotates_after_a_tie(lead, places, leader):
    assert played(places, terms=Terms(lead=lead)).next_leader == leader


def test_the_loser_leads_from_a_new_seat():
    assert played((1, 3, 2), terms=Terms(lead=Lead.LOSER)).seated([JAN, DUKE, OLA]).next_leader == 0


def test_a_pair_of_games_swaps_the_lead_and_ends():
    scoresheet = played((1, 2), terms=PAIR, players=(OLA, DUKE))
    assert (scoresheet.next_leader, Score(scoresheet, Scoring.WINS).over) == (1, False)
    assert Score(played((1, 2), (1, 2), terms=PAIR, players=(OLA, DUKE)), Scoring.WINS).over


@pytest.mark.parametrize(
    ("players", "expected"),
    [
        ([DUKE, OLA, JAN], (0, 2, 1)),
        ([Player("Janek", person="2"), OLA], (1, 2)),
        ([Player("Aleksandra"), JAN, Player("Count", "expert")], (2, 1, 0)),
        ([Player("JAN"), Player("ola")], (1, 2)),
        ([EWA, OLA, JAN, DUKE], (0, 2, 1, 0)),
        ([Player("Ola", "phone"), Player("Jan", "easy")], (2, 0)),
    ],
    ids=["new seats", "renamed and moved", "renamed", "retyped", "a newcomer", "a computer inherits nothing"],
)
def test_the_score_follows_the_players(players, expected):
    assert totals(played((1, 2, 3)).seated(players)) == expected


def test_somebody_who_sits_a_round_out_finds_their_score_again():
    without = played((1, 2, 3)).seated([JAN, DUKE]).after(0, (1, 2), [Outcome.WON, Outcome.LOST])
    assert Score(without.seated([JAN, DUKE, OLA]), Scoring.PLACES).rounds == ((1, 0, 2), (1, 0, None))


@pytest.mark.parametrize(
    ("scoring", "wins", "expected"),
    [(Scoring.WINS, (2, 0, 1), (2, 0, 1)), (Scoring.LOSSES, (3, 1, 2), (0, 2, 1))],
)
def test_a_score_kept_as_wins_becomes_rounds(scoring, wins, expected):
    assert Score(scoresheet_of_wins([OLA, JAN, DUKE], wins, scoring), scoring).totals == expected


@pytest.mark.parametrize(
    "make", [lambda: Terms(target=0), lambda: Terms(title="x" * 17), lambda: Scoresheet(seats=(0,))]
)
def test_impossible_terms_and_scores_are_refused(make):
    with pytest.raises(ValueError, match=r"match|title"):
        make()


@pytest.mark.parametrize(("scoring", "totals"), [(Scoring.LOSSES, (0, 2, 2)), (Scoring.PLACES, (4, 0, 0))])
def test_a_newcomer_starts_level_with_the_last_and_takes_nothing_over_from_their_seat(scoring, totals):
    ola, bob, iga, jan = (Player(name, person=name) for name in ("Ola", "Bob", "Iga", "Jan"))
    sheet = Scoresheet().seated([ola, bob, iga])
    for _ in range(2):
        sheet = sheet.after(0, (1, 2, 3), (Outcome.WON, Outcome.WON, Outcome.LOST))
    assert Score(sheet.seated([ola, jan, iga]), scoring).totals == totals


@pytest.mark.parametrize(("length", "target"), [(Length.FIRST_TO, 2), (Length.ROUNDS, 3)])
def test_a_match_ends_with_the_very_round_that_reaches_its_target(length, target):
    scoresheet, over = Scoresheet(Terms(length, target)).seated([Player("Ada"), Player("Bo")]), []
    for places in ((1, 2), (2, 1), (1, 2)):
        scoresheet = scoresheet.after(
            0, places, [Outcome.WON if each == 1 else Outcome.LOST for each in places]
        )
        over.append(Score(scoresheet, Scoring.WINS).over)
    assert over == [False, False, True]

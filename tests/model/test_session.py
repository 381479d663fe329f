"""A sitting at the table: conceding, undoing, rematches and the running score."""

import pytest

import cardtable
from cardtable.model.player import Player
from cardtable.model.result import Outcome
from cardtable.model.score import Score, Scoring
from cardtable.model.session import Invitation, Session
from cardtable.model.sitting import Terms
from tests.games.helpers import play, table

WON, LOST, DRAWN = Outcome.WON, Outcome.LOST, Outcome.DRAWN


def sitting(match, kinds):
    return Session(match, tuple(Player(f"Seat {n}", kind) for n, kind in enumerate(kinds.split())))


def outcomes(session):
    return [session.outcome(seat) for seat in range(session.match.seats)]


def points(session):
    return Score(session.sitting_so_far, Scoring.WINS).totals


def three_hands(game):
    return table(game, 3, hand0="9S", hand1="9D 6C", hand2="9H 8C 8D", pile="5S", stock="")


def test_an_unfinished_game_has_no_result_and_no_score():
    session = sitting(three_hands("makao"), "human normal normal")
    assert (session.result, outcomes(session), points(session)) == (None, [None] * 3, (0, 0, 0))


@pytest.mark.parametrize(("game", "expected"), [("makao", [LOST, WON, LOST]), ("shed", [LOST, WON, WON])])
def test_the_only_human_concedes_and_the_others_rank_by_cards_left(game, expected):
    session = sitting(three_hands(game), "human normal normal")
    session.conceded.append(0)
    assert (session.result.places, outcomes(session)) == ((3, 1, 2), expected)


def test_play_goes_on_for_other_humans_and_a_conceded_hand_cannot_win():
    session = sitting(three_hands("makao"), "human human normal")
    session.conceded.append(0)
    assert (session.result, session.humans) == (None, [1])
    session.match.play("play 9S")
    assert (session.result.places, points(session)) == ((3, 1, 2), (0, 1, 0))


def test_the_first_to_concede_comes_last_and_both_lose():
    session = sitting(three_hands("shed"), "human human normal")
    session.conceded += [1, 0]
    assert (session.result.places, outcomes(session)) == ((2, 3, 1), [LOST, LOST, WON])


def test_a_draw_scores_for_nobody():
    session = sitting(play(table("faceoff", hand0="9D", hand1="8C", pile="5S"), "draw"), "human normal")
    assert (outcomes(session), points(session)) == ([DRAWN, DRAWN], (0, 0))


def test_undo_goes_back_to_the_humans_previous_decision():
    session = sitting(cardtable.new_match("makao", 3, deal=1, first=2), "human normal normal")
    points = []
    for _ in range(6):
        points.append(session.undo_point())
        session.match.play("draw")
    assert points == [None, None, 1, 1, 1, 4]


def test_there_is_no_undo_between_two_humans_or_after_the_end():
    assert sitting(play(cardtable.new_match("makao", first=0), "draw"), "human human").undo_point() is None
    assert sitting(play(three_hands("makao"), "play 9S"), "human normal normal").undo_point() is None


@pytest.mark.parametrize("stock", ["2C 2D 2H", ""], ids=["from the stock", "after a reshuffle"])
def test_undoing_and_repeating_gives_the_same_draw(stock):
    match = table("makao", hand0="9S 9D", hand1="8C", pile="3C 4C 5C 6C 7C TC JC QC 5S", stock=stock)
    session = sitting(play(match, "draw", "draw"), "human normal")
    undone = match.rewound(session.undo_point())
    assert undone.position() == match.opening
    assert play(undone, "draw", "draw").position() == match.position()


@pytest.mark.parametrize(("game", "seats"), [("shed", 3), ("makao", 4), ("faceoff", 2), ("winlane", 2)])
def test_a_rematch_is_a_new_game_with_the_lead_moved_on(game, seats):
    session = sitting(cardtable.new_match(game, seats, deal=10**9), "human " * seats)
    for _ in range(seats + 1):
        following = session.rematch()
        assert following.match.to_act == (session.match.first + 1) % seats
        assert following.match.deal != session.match.deal
        assert following.id != session.id
        assert (following.names, following.match.rules) == (session.names, session.match.rules)
        session = following


def test_the_running_score_adds_up_over_rematches():
    session = sitting(cardtable.new_match("winlane"), "human human")
    for loser in (0, 1, 0):
        session.conceded += [loser]
        session = session.rematch()
    assert (points(session), session.conceded) == ((1, 2), [])


def test_trying_again_with_cards_already_seen_is_assisted():
    session = sitting(cardtable.new_match("makao", deal=1), "human normal")
    play(session.match, "draw", "draw")
    again = session.retried(1)
    assert (again.assisted, again.match.moves, session.match.moves) == (True, ["draw"], ["draw", "draw"])
    assert (again.practice, again.sitting_so_far.rounds) == (True, ())


def test_a_restart_is_assisted_and_keeps_the_score():
    first = sitting(play(three_hands("makao"), "play 9S"), "human normal normal")
    again = first.rematch().restarted()
    assert (again.assisted, points(again)) == (True, (1, 0, 0))


@pytest.mark.parametrize("game", ["makao", "shed"])
def test_when_all_the_others_concede_the_last_one_left_wins_at_once(game):
    session = sitting(three_hands(game), "human human human")
    session.conceded += [0, 1]
    assert (session.result.places, outcomes(session)) == ((3, 2, 1), [LOST, LOST, WON])


def test_a_deal_with_phones_is_too_long_to_search_for_unless_it_is_chosen():
    rules, players = cardtable.new_match("shed").rules, [Player("Ola", "phone"), Player("Duke", "easy")]
    secret, chosen = Session.dealt(rules, players), Session.dealt(rules, players, deal=42)
    for session in (secret, secret.rematch()):
        assert session.secret_deal
        assert session.match.deal > 2**64
    assert (chosen.secret_deal, chosen.match.deal) == (False, 42)


def test_a_phones_token_follows_its_owner_to_another_seat():
    rules, ola, jan = cardtable.new_match("shed").rules, Player("Ola", "phone"), Player("Jan")
    session = Session.dealt(rules, [ola, jan])
    session.invitation = Invitation("CODE", 8000, {0: "hers"})
    assert session.next_round(rules, [jan, ola], Terms()).invitation == Invitation("CODE", 8000, {1: "hers"})

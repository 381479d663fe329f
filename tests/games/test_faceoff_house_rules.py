"""Stacking, the drawn card and two decks in Face Off."""

import pytest

import cardtable
from cardtable.ai.bots import BOT_LEVELS
from tests.games.helpers import allowed, count, log, masked, play, refused, table, wording

STACKING, DRAWN = {"stacking": True}, {"play_drawn": True}


def stacked(stock="2C 3C 4C 5C 6C", **options):
    hands = {"hand0": "QS 9C", "hand1": "QD 5S", "hand2": "6D 7H"}
    return play(table("faceoff", 3, options=STACKING | options, pile="7S", stock=stock, **hands), "play QS")


def drew(stock="2C 4S", hand="9C 8D", **options):
    match = table("faceoff", options=DRAWN | options, hand0=hand, hand1="KC 5D", pile="7S", stock=stock)
    return play(match, "draw")


def test_queens_stack_and_the_total_is_taken():
    match = stacked()
    assert wording(match).prompt(masked(match)) == "Take 2 or answer with a Queen"
    refused(match, "play 5S", "take 2")
    allowed(match, "draw")
    assert play(match, "play QD").to_act == 2
    refused(match, "play 6D")
    assert wording(match).fallback_label(masked(match)) == "Take 4"
    assert (count(play(match, "draw"), "hand2"), match.to_act) == (6, 0)
    assert log(match)[-2:] == ["South must take 4 or pass it on.", "South takes 4 cards."]
    assert count(play(match, "draw"), "hand0") == 2


def test_a_jack_does_not_answer_a_queen():
    match = table("faceoff", options=STACKING, hand0="QS 9C", hand1="JS 5S", pile="7S", stock="2C 3C 4C")
    assert play(match, "play QS").to_act == 1
    refused(match, "play JS")
    assert (count(play(match, "draw"), "hand1"), match.to_act) == (4, 0)


def test_the_stock_must_cover_the_total_only_when_it_is_taken():
    match = play(stacked(stock="2C"), "play QD")
    assert match.result is None
    assert play(match, "draw").result.places == (1, 1, 1)
    assert count(play(stacked(stock="2C 3C", reshuffle=True), "play QD", "draw"), "hand2") == 6


def test_a_last_card_that_answers_wins_at_once():
    match = table("faceoff", options=STACKING, hand0="JS 9C", hand1="JD", pile="7S")
    assert play(match, "play JS", "play JD").result.winner == 1


def test_a_card_taken_with_the_total_is_not_played_at_once():
    assert play(stacked(stock="2S 3S", play_drawn=True), "draw").to_act == 2


def test_a_drawn_card_that_fits_may_be_played():
    match = drew()
    assert (match.to_act, match.mid_move, match.legal_moves()) == (0, True, ["play 4S", "pass"])
    refused(match, "draw")
    assert play(match, "play 4S").to_act == 1
    refused(match, "pass")


def test_a_drawn_card_that_is_kept_looks_like_one_that_did_not_fit():
    kept, misfit = play(drew("2C 4S"), "pass").view(1), drew("4S 2C").view(1)
    assert kept == misfit
    assert kept.to_act == 1


def test_drawing_from_an_empty_stock_offers_no_card():
    assert drew(stock="").result.winner is None
    assert drew(stock="", reshuffle=True).to_act == 1


def test_two_decks_seat_eight_and_twins_are_one_move():
    with pytest.raises(ValueError, match="decks"):
        cardtable.new_match("faceoff", 5)
    assert count(cardtable.new_match("faceoff", 8, options={"decks": 2}), "stock") == 63
    match = table("faceoff", options={"decks": 2}, hand0="5S 5S", hand1="KC", pile="7S")
    assert match.legal_moves() == ["play 5S"]
    assert count(play(match, "play 5S"), "hand0") == 1


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_every_level_answers_a_stack_and_settles_a_drawn_card(level):
    for match in (stacked(), drew()):
        allowed(match, cardtable.make_bot("faceoff", level).choose(match.view(match.to_act)))

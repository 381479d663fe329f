"""Views, resuming, and the checks on a position."""

from dataclasses import replace

import pytest

import cardtable
from cardtable.model.card import parse_cards
from cardtable.model.match import Match
from tests.games.helpers import play, table


def shed():
    return table("shed", hand0="3C 7D", hand1="KC 4D", down1="9C", pile="5S", stock="6C 6D")


def test_a_view_lists_every_pile_and_hides_what_its_seat_cannot_know():
    assert shed().view(1).piles == {
        "stock": (None, None),
        "pile": ("5S",),
        "burned": (),
        "hand0": (None, None),
        "hand1": ("KC", "4D"),
        "up0": (),
        "up1": (),
        "down0": (),
        "down1": (None,),
    }


def test_a_view_remembers_cards_picked_up_and_does_not_change_afterwards():
    match = shed()
    before = match.view(1)
    assert play(match, "pickup").view(1).piles["hand0"] == ("5S", None, None)
    assert before == shed().view(1)


def test_a_view_holds_no_trace_of_the_deal_number():
    assert "987654321" not in repr(cardtable.new_match("makao", deal=987654321).view(0))


def test_a_view_does_not_tell_which_cards_are_out_of_play():
    other = table("shed", hand0="AC AD", hand1="KC 4D", down1="2C", pile="5S", stock="JC JD")
    assert other.view(1) == shed().view(1)


def test_a_resumed_match_keeps_its_history():
    match = play(shed(), "play 7D", "play 4D")
    resumed = Match.resumed(match.rules, match.deal, match.opening, match.moves, match.position())
    assert resumed.turns == match.turns


@pytest.mark.parametrize("moves", [["play 3C"], ["pickup"]], ids=["refused", "leads elsewhere"])
def test_a_match_resumes_from_its_position_when_its_moves_no_longer_lead_there(moves):
    match = play(shed(), "play 7D")
    resumed = Match.resumed(match.rules, match.deal, match.opening, moves, match.position())
    assert (resumed.position(), resumed.moves) == (match.position(), [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"to_act": 2}, "no seat 2"),
        ({"to_act": None}, "a seat has no place"),
        ({"places": (0,)}, "not the places of 2 seats"),
        ({"places": (0, 1)}, "either cards or a place"),
        ({"effects": {"attack": 2}}, "Unknown effect 'attack'"),
        ({"effects": {"stale": -1}}, "'stale' cannot be -1"),
        ({"effects": {"stale": (1,)}}, "'stale' cannot be"),
        ({"effects": {"setting_up": 1}}, "needs six cards"),
        ({"memories": ()}, "not given for 2 seats"),
        ({"piles": shed().opening.piles | {"pile": tuple(parse_cards("9S"))}}, "does not fit the cards"),
    ],
)
def test_an_impossible_position_fails_its_check(change, cause):
    match = shed()
    with pytest.raises(ValueError, match=cause):
        replace(match.position(), **change).check(match.rules)

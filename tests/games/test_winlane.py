"""Win Lane, Win Game, rule by rule and option by option."""

from itertools import groupby

import pytest

import cardtable
from cardtable.games.winlane.rules import total
from cardtable.model.card import parse_cards
from tests.games.helpers import effects, pile, play, refused, table


def win_lane(first=None, **options):
    return cardtable.new_match("winlane", deal=1, options=options, first=first)


def seats_in_turn(match):
    while match.result is None:
        match.play(match.legal_moves()[0])
    return [turn.seat for turn in match.turns]


@pytest.mark.parametrize("first", [0, 1])
def test_rule_1_seats_alternate_and_a_lane_has_no_limit(first):
    match = win_lane(first)
    assert len(match.legal_moves()) == 18
    assert seats_in_turn(match) == [first, 1 - first] * 6
    assert len(match.view(0).piles["lane0"]) == 12


def test_rule_1_a_seat_plays_only_its_own_cards():
    refused(win_lane(), "play 3S lane 0", "do not hold")


def test_rule_2_the_newest_card_is_known_to_its_owner_alone():
    match = play(win_lane(), "play 3H lane 1")
    assert match.view(0).piles["lane1"] == ("3H",)
    assert match.view(1).piles["lane1"] == match.public_view().piles["lane1"] == (None,)
    assert match.view(1).effects["face_down"] == (-1, 0, -1)
    assert match.view(1).piles["hand0"] == (None,) * 5


@pytest.mark.parametrize("moves", [["play 2S lane 1"], ["play 2S lane 0", "play AH lane 1"]])
def test_rule_2_the_next_card_turns_it_up_whoever_plays(moves):
    assert play(win_lane(), "play 3H lane 1", *moves).public_view().piles["lane1"] == ("3H", None)


def test_rule_2_a_hand_is_known_again_once_none_of_it_lies_face_down():
    match = play(win_lane(), "play 3H lane 1", "play 2S lane 1")
    assert set(match.view(1).piles["hand0"]) == {"AH", "2H", "4H", "5H", "XR"}


@pytest.mark.parametrize("other", ["AH", "2H", "4H", "XR"])
def test_rule_2_games_that_differ_in_a_face_down_card_look_the_same(other):
    one, two = (play(win_lane(), f"play {card} lane 0") for card in ("3H", other))
    for move in ("play 2S lane 1", "play 5H lane 1", "play 3S lane 1", None):
        assert one.view(1) == two.view(1)
        assert one.public_view() == two.public_view()
        assert one.view(0) != two.view(0)
        if move:
            one.play(move)
            two.play(move)


@pytest.mark.parametrize(
    ("lane", "totals"),
    [("AH 5H 2S", (6, 2)), ("XR", (0, 0)), ("2H XR 4S 3H", (10, 4)), ("XB 2H 4S XR", (4, 8))],
)
def test_rule_3_a_joker_doubles_its_owners_total(lane, totals):
    assert (total(parse_cards(lane), 0), total(parse_cards(lane), 1)) == totals


@pytest.mark.parametrize(
    ("answers", "places", "kinds"),
    [
        ("AS 2S 5S", (1, 2), "won won won"),
        ("3S 5S 2S", (2, 1), "won won won"),
        ("2S AS 5S", (1, 1), "tied won won"),
        ("2S 3S 5S", (1, 1), "tied tied won"),
        ("2S 3S 4S", (1, 1), "tied tied tied"),
    ],
)
def test_rule_4_two_lanes_win_and_anything_less_is_a_draw(answers, places, kinds):
    match = table("winlane", hand0="2H 3H 4H", hand1=answers)
    for lane, cards in enumerate(zip(["2H", "3H", "4H"], answers.split(), strict=True)):
        play(match, *(f"play {card} lane {lane}" for card in cards))
    assert match.result.places == places
    assert [effect.kind for effect in effects(match)] == [f"lane_{kind}" for kind in kinds.split()]
    assert match.public_view().piles == match.open_view().piles


@pytest.mark.parametrize("first", [0, 1])
def test_option_bursts(first):
    turns = seats_in_turn(win_lane(first, bursts=True))
    assert turns[0] == first
    assert [len(list(burst)) for _, burst in groupby(turns)] == [2, 3, 2, 2, 2, 1]
    match = play(win_lane(bursts=True), "play 2H lane 0", "play 3H lane 0")
    assert match.view(1).piles["lane0"] == ("2H", None)


@pytest.mark.parametrize("level", [2, 3])
def test_option_bursts_goes_only_with_level_1(level):
    with pytest.raises(ValueError, match="only with level 1"):
        win_lane(bursts=True, level=level)


@pytest.mark.parametrize(
    ("level", "hands"),
    [
        (1, ("AH 2H 3H 4H 5H XR", "AS 2S 3S 4S 5S XB")),
        (2, ("2H 3H 3D 3C 4H", "AS 2S 3S 4S 5S")),
        (3, ("AH 2H 3H 4H 5H XR", "2S 3S 4S 5S 6S 7S")),
    ],
)
def test_option_level(level, hands):
    match = win_lane(level=level)
    assert (pile(match, "hand0"), pile(match, "hand1")) == hands
    assert set(match.view(1).piles["hand0"]) == set(hands[0].split())

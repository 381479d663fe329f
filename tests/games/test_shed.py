"""Shed and Please, rule by rule and option by option."""

from dataclasses import replace

import pytest

import cardtable
from cardtable.games.shed.effects import Deadlocked
from cardtable.games.shed.wording import deadlock_warning
from cardtable.model.match import Match
from cardtable.model.result import Outcome
from tests.games.helpers import allowed, count, effect, effects, masked, pile, play, refused, table


def shed(**position):
    return table("shed", **{"hand1": "KC KH"} | position)


def after_stale_moves(match, moves):
    return Match(match.rules, 0, replace(match.position(), effects={"setting_up": 0, "stale": moves}))


@pytest.mark.parametrize("seats", range(2, 6))
@pytest.mark.parametrize(("game", "in_hand", "deck"), [("shed", 3, 54), ("please", 6, 52)])
def test_rule_1_deals_three_downcards_and_six_more(game, in_hand, deck, seats):
    match = cardtable.new_match(game, seats, deal=1)
    for seat in range(seats):
        assert match.view(seat).piles[f"down{seat}"] == (None,) * 3
        assert (count(match, f"hand{seat}"), count(match, f"up{seat}")) == (in_hand, 6 - in_hand)
    assert (count(match, "stock"), count(match, "pile")) == (deck - 9 * seats, 0)


@pytest.mark.parametrize("game", ["shed", "please"])
def test_rule_1_each_seat_names_its_upcards_and_then_the_first_leads(game):
    match = cardtable.new_match(game, 3, deal=1, first=1)
    for seat in (1, 2, 0):
        assert match.to_act == seat
        assert len(match.legal_moves()) == 20
        a, b, c = pile(match, f"hand{seat}").split()[:3]
        refused(match, f"play {a}", "upcards first")
        refused(match, "pickup", "upcards first")
        refused(match, f"up {a} {b}", "exactly three")
        refused(match, f"up {a} {b} {b}", "twice")
        refused(match, f"up {a} {b} {pile(match, f'down{seat}')[:2]}", "do not hold")
        match.play(f"up {a} {b} {c}")
        assert (pile(match, f"up{seat}"), count(match, f"hand{seat}")) == (f"{a} {b} {c}", 3)
    assert match.to_act == 1
    refused(match, f"up {pile(match, 'up1')}", "already chosen")


def test_rule_2_a_play_is_one_rank_that_equals_or_beats():
    match = shed(hand0="9C JC JD AS", pile="JS")
    assert match.legal_moves() == ["play JC", "play JD", "play JC JD", "play AS", "pickup"]
    refused(match, "play 9C", "A Jack is on top: play Jack or higher or a magical card.")
    refused(match, "play JC AS", "one rank")
    assert pile(play(match, "play JD JC"), "pile") == "JS JD JC"


def test_rule_2_anything_goes_on_an_empty_pile():
    allowed(shed(hand0="3C AS XR"), "play 3C", "play AS", "play XR")


def test_rule_2_the_jokers_are_one_rank():
    allowed(shed(hand0="XR XB", pile="AS"), "play XR XB")


def test_rule_3_the_card_to_beat_lies_under_any_transparent_cards():
    match = shed(hand0="9C QC", pile="JS 8C XR 8D")
    refused(match, "play 9C", "A Jack is the card to beat")
    allowed(match, "play QC")
    allowed(shed(hand0="3C 2C", pile="8C 8D"), "play 3C", "play 2C")


def test_rule_3_a_lone_joker_still_bars_magical_cards():
    match = shed(hand0="3C 2C", pile="XR")
    allowed(match, "play 3C")
    refused(match, "play 2C", "A Joker is on top")


@pytest.mark.parametrize(
    ("hand", "stock", "after"),
    [("5C 5D 9C", "3H 4H 6H", "9C 6H 4H"), ("5C 5D 9C", "3H", "9C 3H"), ("5C 5D 9C 9D 9H", "3H", "9C 9D 9H")],
)
def test_rule_4_draws_back_up_to_three_while_the_stock_lasts(hand, stock, after):
    assert pile(play(shed(hand0=hand, stock=stock), "play 5C 5D"), "hand0") == after


def test_rule_5_upcards_wait_for_the_hand_and_downcards_for_both():
    match = shed(hand0="4C", up0="4D", down0="9C")
    refused(match, "play 4D", "hand is empty")
    refused(match, "flip 0", "hand first")
    refused(shed(up0="4D", down0="9C"), "flip 0", "upcards first")
    allowed(shed(up0="4D 4H", down0="9C"), "play 4D 4H")


def test_rule_5_a_downcard_is_flipped_by_its_place_and_never_named():
    match = shed(down0="3C QC", pile="9S")
    assert match.legal_moves() == ["flip 0", "flip 1"]
    refused(match, "flip 2", "only 2 downcards")
    assert match.why_not("play QC") == match.why_not("play 5H") == "Only downcards are left: flip one."
    assert pile(play(match, "flip 1"), "pile") == "9S QC"


def test_rule_5_a_misfit_is_shown_to_all_and_picked_up():
    match = play(shed(down0="3C QC", pile="9S"), "flip 0")
    assert set(match.view(1).piles["hand0"]) == {"9S", "3C"}
    assert match.to_act == 1


def test_rule_6_pickup_takes_the_pile_and_leaves_the_upcards():
    match = play(shed(up0="4D 5D", pile="9S QS", stock="3C"), "pickup")
    assert (pile(match, "hand0"), pile(match, "up0"), match.to_act) == ("9S QS", "4D 5D", 1)
    refused(match, "pickup", "pile is empty")
    refused(shed(down0="3C", pile="9S"), "pickup", "flip one")


@pytest.mark.parametrize(
    ("under", "cards", "burns"),
    [
        ("AS", "TC", True),
        ("3C", "5C 5D 5H 5S", True),
        ("5C 5D 5H", "5S", True),
        ("QS 8C 8D", "8H 8S", True),
        ("5C 5D", "5H", False),
        ("5C 5D 5H XR", "5S", False),
        ("8C 8D", "XR XB", False),
    ],
)
def test_rule_7_a_10_or_four_alike_burns_and_plays_again(under, cards, burns):
    match = play(shed(hand0=f"{cards} 9C", pile=under), f"play {cards}")
    assert pile(match, "burned" if burns else "pile") == f"{under} {cards}"
    assert match.to_act == (0 if burns else 1)


def test_rule_8_places_follow_the_order_of_going_out():
    match = table("shed", 4, to_act=2, hand0="3C 5C", hand1="6C", hand2="4C", hand3="3D 4D 9D")
    play(match, "play 4C", "play 4D", "play 5C", "play 6C")
    assert (match.to_act, match.result) == (3, None)
    play(match, "pickup", "play 3C")
    assert match.result.places == (3, 2, 1, 4)
    assert match.result.winner == 2
    assert [match.rules.outcome(match.result, seat) for seat in range(4)] == [Outcome.WON] * 3 + [
        Outcome.LOST
    ]


@pytest.mark.parametrize("last", ["2C", "TC"])
def test_rule_8_a_last_card_gives_no_extra_turn(last):
    assert play(table("please", 3, hand0=last, hand1="4C", hand2="5C"), f"play {last}").to_act == 1


def test_option_jokers():
    assert len(cardtable.new_match("shed", options={"jokers": False}).rules.deck) == 52
    allowed(table("please", options={"jokers": True}, hand0="XR", hand1="4C", pile="AS"), "play XR")
    with pytest.raises(ValueError, match="XR is not in this game's deck"):
        shed(options={"jokers": False}, hand0="XR")


@pytest.mark.parametrize(("rank", "fitting"), [("8", ["play 8C"]), ("3", ["play 3C"]), ("none", [])])
def test_option_transparent(rank, fitting):
    options = {"transparent": rank}
    match = shed(options=options, hand0="3C 8C", hand1="9C", pile="QS")
    assert match.legal_moves() == [*fitting, "pickup"]
    if fitting:
        refused(play(match, *fitting), "play 9C", "A Queen is the card to beat")
        refused(shed(options=options, hand0="3C 8C", pile="XR"), *fitting)


def test_option_seven_wild():
    allowed(shed(hand0="7C", pile="AS"), "play 7C")
    refused(shed(options={"seven_wild": False}, hand0="7C", pile="9S"), "play 7C")
    allowed(shed(options={"seven_wild": False}, hand0="7C", pile="5S XR"), "play 7C")


@pytest.mark.parametrize(
    ("value", "fitting"), [("below", "2C 6C TC"), ("at_most", "2C 6C 7C TC"), ("normal", "2C 7C 9C TC")]
)
def test_option_after_seven(value, fitting):
    match = table("please", options={"after_seven": value}, hand0="2C 6C 7C 9C TC", hand1="KC", pile="7S")
    assert match.legal_moves() == [f"play {card}" for card in fitting.split()]


@pytest.mark.parametrize(("again", "next_seat"), [(True, 0), (False, 1)])
def test_option_two_again(again, next_seat):
    match = shed(options={"two_again": again}, hand0="2C 4C", pile="AS")
    assert play(match, "play 2C").to_act == next_seat


@pytest.mark.parametrize(("swap", "face_up"), [(True, 3), (False, 0)])
@pytest.mark.parametrize("game", ["shed", "please"])
def test_option_swap_upcards(game, swap, face_up):
    assert count(cardtable.new_match(game, deal=1, options={"swap_upcards": swap}), "up0") == face_up


@pytest.mark.parametrize("layer", ["hand0", "up0"])
def test_option_free_pickup(layer):
    allowed(shed(pile="5S", **{layer: "9C"}), "pickup")
    refused(shed(options={"free_pickup": False}, pile="5S", **{layer: "9C"}), "pickup", "must play")
    allowed(shed(options={"free_pickup": False}, pile="5S", **{layer: "3C"}), "pickup")


def test_please_differs_from_shed_in_seven_options():
    ours, theirs = (cardtable.new_match(game).view(0).options for game in ("please", "shed"))
    differing = [name for name in ours if ours[name] != theirs[name]]
    assert [ours[name] for name in differing] == [False, "none", False, "at_most", True, False, False]
    assert [theirs[name] for name in differing] == [True, "8", True, "below", False, True, True]


def test_deadlock_burns_the_first_pickup_after_25_stale_moves_a_seat():
    match = table("shed", 3, hand0="3C 9C", hand1="4C 9D", hand2="5C 9H")
    while len(match.moves) < 76:
        match.play("pickup" if count(match, "pile") else match.legal_moves()[0])
    assert (count(match, "burned"), effect(match, "stale")) == (1, 0)
    assert effects(match) == [Deadlocked(match.turns[-1].seat, 1)]
    assert match.to_act == (match.turns[-1].seat + 1) % 3


@pytest.mark.parametrize(("stale", "taker"), [(49, "hand0"), (50, "burned"), (60, "burned")])
def test_deadlock_begins_exactly_at_the_limit(stale, taker):
    match = play(after_stale_moves(shed(hand0="3C", pile="9S"), stale), "pickup")
    assert pile(match, taker).endswith("9S")


@pytest.mark.parametrize(
    ("position", "move", "stale"),
    [
        ({"hand0": "9C 4C"}, "play 9C", 31),
        ({"hand0": "9C 4C"}, "pickup", 31),
        ({"hand0": "9C 4C", "stock": "3D"}, "play 9C", 0),
        ({"hand0": "TC 4C"}, "play TC", 0),
        ({"up0": "9C 4C"}, "play 9C", 0),
        ({"down0": "3C 4C"}, "flip 0", 0),
        ({"hand0": "9C", "hand2": "4C", "seats": 3}, "play 9C", 0),
    ],
    ids=["play", "pickup", "draw", "burn", "upcard", "downcard", "out"],
)
def test_deadlock_count_is_reset_by_progress_alone(position, move, stale):
    assert effect(play(after_stale_moves(shed(pile="5S", **position), 30), move), "stale") == stale


@pytest.mark.parametrize(
    ("stale", "warning"),
    [
        (39, ""),
        (40, "Deadlock in 10 moves"),
        (49, "Deadlock in 1 move"),
        (50, "Deadlock: the next pick-up burns"),
    ],
)
def test_deadlock_warning_starts_ten_moves_ahead(stale, warning):
    match = after_stale_moves(shed(hand0="3C"), stale)
    assert deadlock_warning(match.rules, masked(match)) == warning

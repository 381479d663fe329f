"""What Shed says, pictures and advises is true under its house rules."""

from random import Random

import pytest

import cardtable
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES
from cardtable.model.card import parse_card
from tests.games.helpers import masked, mixes, play, table, wording

SHED = GAMES["shed"]


def shed(options, **piles):
    return table("shed", 2 + ("hand2" in piles), options=options, **{"hand1": "KC"} | piles)


@pytest.mark.parametrize(
    ("options", "piles", "prompt"),
    [
        ({}, {"hand0": "TC 4C", "pile": "AS"}, "Only your 10 fits"),
        ({}, {"hand0": "TC TD 4C", "pile": "AS"}, "Only your 10s fit"),
        ({}, {"hand0": "TC 2C 4C", "pile": "AS"}, "Only magical cards fit"),
        ({}, {"hand0": "TC 2C", "pile": "AS"}, "Play any of your cards"),
        ({}, {"hand0": "XB 2C", "pile": "XR"}, "Only your Joker fits"),
        ({"low_rank": "9"}, {"hand0": "4C", "pile": "9S"}, "Play below 9"),
        (
            {"chance": True},
            {"hand0": "4C", "pile": "AS", "stock": "5C"},
            "Nothing fits: pick up, or take a chance",
        ),
        (
            {"failed_upcard": True},
            {"up0": "4C", "pile": "AS"},
            "Nothing fits: choose an upcard to pick up with the pile",
        ),
        (
            {"plain_finish": True},
            {"hand0": "2C"},
            "You cannot finish on a magical card: it comes back with the pile",
        ),
    ],
)
def test_the_prompt_is_true_of_the_hand(options, piles, prompt):
    match = shed(options, **piles)
    assert wording(match).prompt(masked(match)) == prompt


def test_a_card_note_names_every_power_of_its_rank():
    words = wording(cardtable.new_match("shed", options={"reverse": "7", "skip": "4", "ten_on_low": False}))
    assert words.card_note(parse_card("4C")) == "Skips a player"
    assert words.card_note(parse_card("7C")) == (
        "Magical · The next play must be below 7 · Stops a 10 · Turns the direction"
    )


def test_the_direction_is_shown_only_where_it_can_change_and_matters():
    def badges(match):
        return [badge.icon for badge in wording(match).badges(masked(match))]

    match = shed({"reverse": "9"}, hand0="9C 4C", hand2="KD")
    assert (badges(match), badges(play(match, "play 9C"))) == (["clockwise"], ["anticlockwise"])
    assert badges(shed({"reverse": "9"}, hand0="9C")) == badges(shed({}, hand0="9C", hand2="KD")) == []


def test_each_tap_on_the_picture_of_powers_turns_its_power_the_other_way():
    for options in mixes("shed")[::6]:
        for rank, switches in SHED.rank_powers(options).items():
            for index, switch in enumerate(switches):
                if switch.changes is not None:
                    assert SHED.rank_powers(options | switch.changes)[rank][index].on != switch.on


def test_the_picture_of_powers_reaches_every_value_of_the_pictured_options():
    switches = [each for mix in mixes("shed") for rank in SHED.rank_powers(mix).values() for each in rank]
    reached = {change for switch in switches for change in (switch.changes or {}).items()}
    assert reached == {(each.name, value) for each in SHED.options if each.pictured for value in each.values}


@pytest.mark.parametrize("number", range(0, len(mixes("shed")), 9))
def test_every_candidate_is_legal(number):
    match, rng = cardtable.new_match("shed", 3, number, mixes("shed")[number]), Random(number)
    tactics = find_tactics("shed", 3, match.rules.options)
    while match.result is None and len(match.turns) < 150:
        state = masked(match)
        for move in [*tactics.candidates(state), tactics.playout_move(state, rng)]:
            assert match.rules.why_not(state, move) is None
        match.play(match.rules.write(tactics.easy(state, rng)))


@pytest.mark.parametrize("level", ["normal", "expert", "master"])
@pytest.mark.parametrize(
    ("options", "piles", "before", "move"),
    [
        ({"plain_finish": True}, {"hand0": "TC 9C", "pile": "5S"}, [], "play TC"),
        ({"add_drawn": True}, {"hand0": "4H 9C JC", "down0": "5C", "stock": "4C"}, ["play 4H"], "play 4C"),
    ],
    ids=["spends its magic before the finish", "adds a low card"],
)
def test_the_computers_use_the_house_rules(level, options, piles, before, move):
    match = play(shed(options, **{"hand1": "KC QC", "down1": "6C"} | piles), *before)
    assert cardtable.make_bot("shed", level).choose(match.view(0)) == move

"""Face Off, rule by rule."""

import pytest

import cardtable
from cardtable.model.result import Outcome
from tests.games.helpers import count, pile, play, refused, table

OTHERS = ("5S 5D", "6S 6D", "8S 8D")


def face_off(hand, seats=2, stock="2C 2D 2H 3C 3D 3H", pile="7S", **options):
    hands = {f"hand{seat}": cards for seat, cards in enumerate([hand, *OTHERS][:seats])}
    return table("faceoff", seats, options=options, stock=stock, pile=pile, **hands)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_deal_gives_five_each_and_turns_one_up(seats):
    match = cardtable.new_match("faceoff", seats, deal=1)
    assert [count(match, f"hand{seat}") for seat in range(seats)] == [5] * seats
    assert (count(match, "pile"), count(match, "stock"), match.to_act) == (1, 51 - 5 * seats, 0)


@pytest.mark.parametrize("last", ["9S", "AS", "KS", "QS", "JS"])
def test_the_first_seat_out_wins_even_on_an_action_card(last):
    match = table("faceoff", 4, hand0=last, hand1="5C 6C", hand2="8C", hand3="5D 6D", pile="7S")
    assert play(match, f"play {last}").result.places == (1, 3, 2, 3)


def test_rule_1_one_card_of_the_same_suit_or_rank():
    match = face_off("9S 9D 7D")
    assert match.legal_moves() == ["play 9S", "play 7D"]
    refused(match, "play 9D", "7♠ is on top: play Spades or a 7.")
    refused(match, "play 9S 9D", "one card")
    refused(match, "draw", "must play")


def test_rule_1_a_draw_ends_the_turn_even_if_the_card_fits():
    match = play(face_off("9D", stock="2C 9S"), "draw")
    assert (pile(match, "hand0"), match.to_act) == ("9D 9S", 1)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(("card", "step", "drawn"), [("AS", 2, 0), ("KS", -1, 0), ("QS", 2, 2), ("JS", 2, 4)])
def test_rule_2_action_cards(card, step, drawn, seats):
    match = play(face_off(f"{card} 9D", seats), f"play {card}")
    assert (match.to_act, count(match, "hand1")) == (step % seats, 2 + drawn)


def test_rule_2_effects_follow_the_direction_of_play():
    hands = {"hand0": "KS KH 9D", "hand1": "5S 5D", "hand2": "6C 6D", "hand3": "QS 8D"}
    match = play(table("faceoff", 4, pile="7S", stock="2C 2D", **hands), "play KS", "play QS")
    assert (count(match, "hand2"), match.to_act) == (4, 1)


def test_rule_3_nothing_stacks_and_the_card_then_lies_quiet():
    match = table("faceoff", 3, hand0="QS 9D", hand1="QD 5D", hand2="6S QH", pile="7S", stock="2C 2D")
    play(match, "play QS")
    assert (match.to_act, match.legal_moves()) == (2, ["play 6S", "play QH"])


@pytest.mark.parametrize(
    ("stock", "move", "drawn"),
    [("", "draw", True), ("2C", "draw", False), ("2C 2D 2H", "play JS", True), ("2C 2D", "play QS", False)],
)
def test_rule_4_a_stock_too_small_for_a_draw_ends_the_game_drawn(stock, move, drawn):
    match = play(face_off("9D" if move == "draw" else "JS QS", 3, stock), move)
    assert (match.result is not None) == drawn
    if drawn:
        assert (match.result.winner, match.result.places) == (None, (1, 1, 1))
        assert match.rules.outcome(match.result, 0) is Outcome.DRAWN


def test_option_reshuffle():
    match = play(face_off("JS 9D", stock="2C", pile="4H 7S", reshuffle=True), "play JS")
    assert (match.result, match.to_act, pile(match, "pile")) == (None, 0, "JS")
    assert pile(match, "hand1") in ("5S 5D 2C 4H 7S", "5S 5D 2C 7S 4H")

"""Makao's house rules, clause by clause, and where they meet."""

from random import Random

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.games.in_force import house_rules_in_force
from cardtable.games.makao.effects import Attacked, Caught, Declared, Delayed
from cardtable.model.card import ACE, JOKER, KING, QUEEN, parse_card
from cardtable.model.options import resolve_options
from tests.games.helpers import (
    NAMES,
    allowed,
    count,
    effect,
    effects,
    log,
    masked,
    pile,
    play,
    refused,
    table,
    wording,
)
from tests.games.test_makao import makao, taken

STOCK = "5D 6D 7D 8D TD 9D"


def bare(*hands, pile="7S", stock=STOCK, **options):
    """Just these hands, for play near the last card."""
    piles = {f"hand{seat}": hand for seat, hand in enumerate(hands)}
    return table("makao", len(hands), options=options, pile=pile, stock=stock, **piles)


def test_five_seats_need_two_decks_and_eight_is_the_most():
    with pytest.raises(ValueError, match="decks"):
        cardtable.new_match("makao", 5)
    with pytest.raises(ValueError, match="2 to 8"):
        cardtable.new_match("makao", 9, options={"decks": 2})
    match = cardtable.new_match("makao", 8, options={"decks": 2, "jokers": True})
    assert count(match, "stock") == 108 - 8 * 5 - 1


def test_twins_go_together_and_are_listed_once():
    match = bare("5S 5S 5H 9C 9H", "8C", decks=2)
    plays = ["play 5S", "play 5S 5S", "play 5S 5H", "play 5S 5H 5S", "play 5S 5S 5H"]
    assert sorted(match.legal_moves()) == sorted([*plays, "draw"])
    refused(match, "play 5S 5H 5H", "twice")
    assert pile(play(match, "play 5S"), "hand0") == "5S 5H 9C 9H"


def test_twins_are_a_pair_and_five_alike_are_not():
    match = bare("5S 5S 5H 5H 5C 9C 9H", "8C", decks=2, pairs=False)
    refused(match, "play 5S 5S", "Pairs")
    allowed(match, "play 5S 5S 5H 5H 5C")


def test_two_kings_of_spades_strike_backwards_together():
    match = play(bare("KS KS 5C 6C", "8C", "9C", decks=2), "play KS KS")
    assert (match.to_act, effects(match)) == (2, [Attacked(2, 0, 10, backward=True)])


def test_even_half_of_two_decks_in_one_hand_lists_few_moves():
    options = {"decks": 2, "jokers": True, "runs": True, "wild_queens": True}
    match = cardtable.new_match("makao", deal=1, options=options)
    hand = " ".join(pile(match, "stock").split()[:54])
    moves = bare(hand, "XR", pile="QS", stock="", **options).legal_moves()
    assert len(set(moves)) == len(moves) < 1500


def test_a_plain_king_answers_no_attack_and_cancels_none():
    match = play(makao("KH", "KD KS", pile="9H", kings_cancel=False), "play KH")
    refused(match, "play KD", "answer with K♥ or K♠")
    refused(match, "play KD KS")
    assert effect(play(match, "play KS KD"), "attack") == 10


def test_a_queen_answers_a_call_only_in_the_called_suit():
    match = play(makao("AH", "QD QS", pile="9H", wild_queens=True, queen_on_call=False), "play AH call S")
    refused(match, "play QD")
    allowed(match, "play QS", "play QS QD")


def test_a_jack_may_be_barred_from_demanding_queens():
    match = makao("JS", "", demand_queens=False)
    refused(match, "play JS call Q", "5 to 10 or none")
    assert "play JS call Q" not in match.legal_moves()


def attacked_with(first_card, *hands):
    stock = f"4D 4C 4H 4S 5D 9D 9C {first_card}"
    return play(makao("3H", *hands, pile="9H", stock=stock, first_saves=True), "play 3H", "draw")


def test_the_first_card_saves_and_adds_to_the_whole_attack():
    match = attacked_with("3S", "3D")
    assert (taken(match, 1), match.legal_moves()) == (1, ["play 3S", "draw"])
    for move in ("play 3D", "play 3S 3D", "pass"):
        refused(match, move, "take the rest")
    assert (taken(play(match, "play 3S", "draw"), 0), match.to_act) == (6, 1)


def test_a_kept_first_card_counts_toward_the_total():
    match = play(attacked_with("3S", ""), "draw")
    assert (count(match, "hand1"), effect(match, "attack"), match.to_act) == (3 + 3, 0, 0)


def test_a_first_card_that_is_no_answer_brings_the_rest_at_once():
    match = attacked_with("5H", "")
    assert (taken(match, 1), match.to_act) == (3, 0)


def test_a_first_card_may_cancel_a_backward_king():
    match = play(makao("KS", "", "", stock="9C KD", first_saves=True), "play KS", "draw", "play KD")
    assert (effect(match, "attack"), match.to_act) == (0, 1)


def test_no_first_card_saves_a_seat_that_is_missing_turns():
    match = makao("4D 4S 2S", "", pile="9D", stock="9C 2D", first_saves=True)
    assert (taken(play(match, "play 4D 4S", "wait", "play 2S"), 1), match.to_act) == (2, 0)


@pytest.mark.parametrize(
    ("options", "opening", "fits", "keep"),
    [({"play_drawn": True}, "play 9S", "5S", "pass"), ({"first_saves": True}, "play 3S", "3D", "draw")],
)
def test_to_others_a_kept_card_is_a_draw_like_any_other(options, opening, fits, keep):
    def drawing(stock):
        return play(bare("9S 3S 6C 8C", "6H 8H", stock=stock, **options), opening, "draw")

    kept, misfit = play(drawing(f"5D 6D 7D {fits}"), keep), drawing(f"{fits} 5D 6D 7D")
    assert kept.view(0) == misfit.view(0)
    assert kept.public_view() == misfit.public_view()
    assert log(kept, 1) == log(misfit, 1)


def test_play_goes_on_for_places_and_only_first_wins():
    match = play(bare("5S", "5C", "9H 9C", play_on=True), "play 5S")
    assert (match.result, match.to_act) == (None, 1)
    result = play(match, "play 5C").result
    assert (result.winner, result.places) == (0, (1, 2, 3))
    assert [str(match.rules.outcome(result, seat)) for seat in range(3)] == ["won", "lost", "lost"]


@pytest.mark.parametrize(
    ("last", "name", "value"), [("2S", "attack", 2), ("4S", "skips", 1), ("AS call H", "called_suit", 2)]
)
def test_a_finishers_last_card_still_acts(last, name, value):
    match = play(bare(last[:2], "5C 6C", "9H 9C", play_on=True), f"play {last}")
    assert (effect(match, name), match.to_act) == (value, 1)


def test_a_finishers_demand_binds_each_seat_still_in_once():
    match = play(bare("JS", "5C 6C", "8H 8C", play_on=True), "play JS call 9", "draw")
    assert effect(match, "demand") == 9
    assert (effect(play(match, "draw"), "demand"), match.to_act) == (0, 1)


def test_a_demand_outlasts_a_seat_that_goes_out_on_it():
    match = play(bare("JS 5C 6C", "9C", "8H 8C", play_on=True), "play JS call 9", "play 9C", "draw")
    assert (effect(match, "demand"), match.to_act) == (9, 0)
    assert (effect(play(match, "draw"), "demand"), match.to_act) == (0, 2)


def test_the_king_of_spades_seeks_the_previous_seat_still_in():
    match = play(bare("KS 5C 6C", "8C", "9C", "", play_on=True), "play KS")
    assert match.to_act == 2
    assert play(match, "draw").to_act == 1


def test_an_answer_to_a_finishers_king_of_spades_goes_to_the_next_seat_still_in():
    match = play(bare("KS", "8C", "KH 5C 6C", play_on=True), "play KS", "play KH")
    assert (match.to_act, effects(match)) == (1, [Attacked(1, 2, 10)])


def test_the_last_two_play_as_two_seats_do():
    match = play(
        bare("4D 4S KS 5C 6C", "", "9C", pile="9H 4H", play_on=True), "play 4D 4S", "wait", "play KS"
    )
    assert (taken(match, 2), match.to_act, effect(match, "missing")) == (5, 0, (0, 0, 0))


def test_a_joker_is_the_card_declared():
    match = makao("XR", "2S 9H", pile="8H", jokers=True)
    refused(match, "play XR", "Name the card")
    refused(match, "play XR as XB", "Name the card")
    refused(match, "play XR as 2C", "2♣ does not fit")
    play(match, "play xr AS 2h")
    assert (match.moves, effects(match)[0]) == (["play XR as 2H"], Declared(0, parse_card("2H")))
    refused(match, "play 9H")
    allowed(match, "play 2S")


def test_a_joker_counts_as_its_card_only_while_it_lies_on_top():
    match = play(makao("XR 5S", "9S 5H", jokers=True), "play XR as 5S", "draw", "draw")
    allowed(match, "play 5H")
    assert effect(play(match, "play 9S"), "declared") == 0


def test_a_joker_is_played_alone():
    match = makao("XR XB 5S AS", "", jokers=True, runs=True)
    for move in ("play XR XB as 5S", "play 5S XR", "play XR 5S", "play XR AS"):
        refused(match, move, "alone")


def test_a_joker_makes_the_call_of_its_card():
    match = bare("XB 5C", "9H 9S", jokers=True)
    refused(match, "play XB as AS", "must call a suit")
    assert "play XB as AS call H macao" in match.legal_moves()
    refused(play(match, "play XB as AS call H macao"), "play 9S", "Hearts called")


@pytest.mark.parametrize(
    ("move", "answer", "misfit"),
    [
        ("play 2S", "2D", "5S"),
        ("play 4S", "4S", "2S"),
        ("play JS call 9", "9C", "5S"),
        ("play KS", "KD", "QS"),
    ],
)
def test_a_joker_answers_anything_as_a_card_that_would(move, answer, misfit):
    match = play(makao("2S 4S JS KS", "XR", jokers=True), move)
    allowed(match, f"play XR as {answer}")
    refused(match, f"play XR as {misfit}")


def test_a_joker_never_opens_the_pile():
    rules, rng = GAMES["makao"].rules(2, {"jokers": True, "decks": 2}), Random(0)
    assert all(rules.deal(rng.shuffle, None).pile[0] >> 2 != JOKER for _ in range(200))
    with pytest.raises(ValueError, match="Joker"):
        bare("5C", "6C", pile="XR", jokers=True)


def test_a_run_is_three_or_more_of_a_suit_in_a_row_whose_first_fits():
    match = makao("3H 4H 5H QH KH AH 2H 4D", "", pile="9H", runs=True)
    allowed(match, "play 3H 4H 5H", "play 5H 4H 3H 2H", "play QH KH AH call S", "play AH KH QH")
    for move in ("play 3H 4H", "play 3H 5H 4H", "play KH AH 2H", "play 3H 4D 5H", "play 3H 4H 3H"):
        refused(match, move)
    refused(makao("3H 4H 5H", "", pile="5S", runs=True), "play 3H 4H 5H", "does not fit")
    allowed(makao("3H 4H 5H", "", pile="5S", runs=True), "play 5H 4H 3H")
    refused(makao("3H 4H 5H", "", pile="9H"), "play 3H 4H 5H", "one rank")


@pytest.mark.parametrize(
    ("run", "acts"), [("3H 4H 5H", []), ("2H 3H 4H", [Delayed(1, 1)]), ("4H 3H 2H", [Attacked(1, 0, 2)])]
)
def test_only_the_last_card_of_a_run_acts(run, acts):
    assert effects(play(makao("2H 3H 4H 5H", "", pile="9H", runs=True), f"play {run}")) == acts


@pytest.mark.parametrize(
    ("move", "run"), [("play 3S", "3H 4H 5H"), ("play 4S", "4H 3H 2H"), ("play JS call 5", "5H 4H 3H")]
)
def test_a_run_answers_no_attack_fours_or_demand(move, run):
    match = play(makao("3S 4S JS", "2H 3H 4H 5H", runs=True), move)
    refused(match, f"play {run}", "no answer")
    assert f"play {run}" not in match.legal_moves()


@pytest.mark.parametrize(
    "last", ["2S", "3S", "4S", "JS call 5", "AS call H", "KS", "KH", "KD", "QS", "XR as 5S"]
)
def test_nobody_goes_out_on_an_action_card(last):
    match = bare(last[:2], "5C", pile="QH", plain_finish=True, wild_queens=True, jokers=True)
    refused(match, f"play {last}", "action card")
    assert match.legal_moves() == ["draw"]


@pytest.mark.parametrize("cards", ["9S 9C", "QS", "KS KD", "3S 4S 5S"])
def test_a_plain_finish_looks_only_at_the_card_that_ends_on_top(cards):
    match = bare(cards, "5C", plain_finish=True, kings_cancel=False, runs=True)
    assert play(match, f"play {cards}").result.winner == 0


def missed_call(**options):
    return play(bare("5S 6C", "5H 9H 9S", "8C 8H", catch_macao=True, **options), "play 5S")


def test_a_missed_call_costs_five_only_when_caught_and_catching_is_no_turn():
    match = missed_call()
    assert (count(match, "hand0"), effects(match)) == (1, [])
    play(match, "catch")
    assert (count(match, "hand0"), match.to_act, effects(match)) == (6, 1, [Caught(0, 1)])
    refused(match, "catch", "no missed call")


@pytest.mark.parametrize("move", ["play 5H", "draw"])
def test_any_other_move_lets_a_missed_call_go(move):
    refused(play(missed_call(), move), "catch")


def test_a_call_cannot_be_caught_and_nor_can_anything_without_the_rule():
    refused(play(bare("5S 6C", "9H", catch_macao=True), "play 5S macao"), "catch", "no missed call")
    refused(bare("5S 6C", "9H"), "catch", "at this table")


def test_a_seat_under_attack_may_catch_first():
    match = play(bare("2S 6C", "9H", stock=f"{STOCK} 5C", catch_macao=True), "play 2S", "catch", "draw")
    assert (count(match, "hand0"), count(match, "hand1")) == (6, 3)


def test_a_culprit_who_moves_again_first_gets_away():
    match = play(bare("4D 4S 9S 6C", "9H", pile="4H", catch_macao=True), "play 4D 4S", "wait", "play 9S")
    refused(match, "catch")
    refused(play(match, "draw"), "catch")


def test_where_players_catch_no_badge_or_prompt_tells_a_missed_call():
    def shown(match):
        words, state = wording(match), masked(match)
        return words.prompt(state), words.badges(state), [words.seat_badges(state, seat) for seat in range(3)]

    called = play(missed_call().rewound(0), "play 5S macao")
    assert shown(missed_call()) == shown(called)


def test_going_out_says_po_makale():
    match = play(bare("5S", "9H", catch_macao=True), "play 5S")
    assert wording(match).remark(effects(match)[0], NAMES).shout == "Po makale!"


@pytest.mark.parametrize(("move", "badge"), [("play 2S", "Take 2"), ("play 4S", "Miss 1 turn")])
def test_a_threat_is_shown_on_its_victim(move, badge):
    match = play(makao("2S 4S", "", ""), move)
    assert [each.seat for each in effects(match)] == [1]
    badges = [wording(match).seat_badges(masked(match), seat) for seat in range(3)]
    assert [[each.text for each in row] for row in badges] == [[], [badge], []]


@pytest.mark.parametrize(
    ("match", "prompt"),
    [
        (bare("XR 5C", "9H", jokers=True), "Only a Joker will do: play it or draw"),
        (bare("AS", "9H", plain_finish=True), "You may not go out on an action card: draw a card"),
        (play(bare("4S 5C 6C", "4H", plain_finish=True), "play 4S"), "You may not go out on a 4: wait"),
        (attacked_with("3S", ""), "You drew 3♠: answer with it or take 2 more"),
    ],
)
def test_the_prompt_is_true_of_the_hand(match, prompt):
    assert wording(match).prompt(masked(match)) == prompt


def test_the_presets():
    changes = {preset.id: preset.changes for preset in GAMES["makao"].presets}
    on = (
        "mixed_attacks",
        "wild_queens",
        "play_drawn",
        "plain_start",
        "first_saves",
        "play_on",
        "catch_macao",
    )
    polish = dict.fromkeys(on, True) | dict.fromkeys(("pairs", "kings_cancel", "queen_on_call"), False)
    assert changes["polish_table"] == polish
    assert changes["big_table"] == polish | {"decks": 2, "jokers": True, "pairs": True}


def test_the_picture_of_the_ranks_switches_every_pictured_option():
    game = GAMES["makao"]
    powers = game.rank_powers(resolve_options(game.options, {}))
    switches = {rank: each.changes for rank, row in powers.items() for each in row if each.changes}
    assert switches == {
        QUEEN: {"wild_queens": True},
        KING: {"kings_cancel": False},
        ACE: {"wild_aces": True},
        JOKER: {"jokers": True},
    }
    assert set().union(*switches.values()) == {option.name for option in game.options if option.pictured}


def wild_aces(**piles):
    return table("makao", options={"wild_aces": True}, pile="7S", stock="5C 6C 7C", **piles)


def test_a_wild_ace_fits_anything():
    match = wild_aces(hand0="AC 9C 8C", hand1="KC 5D 6H")
    refused(match, "play 9C", "Play Spades, a 7 or an Ace.")
    play(match, "play AC call H")
    refused(match, "play KC")
    allowed(match, "play 6H")


@pytest.mark.parametrize("threat", ["play 2S", "play 4S", "play JS call 9"])
def test_a_wild_ace_answers_no_attack_4s_or_demand(threat):
    match = play(wild_aces(hand0="2S 4S JS 9C", hand1="AS 5D 6H"), threat)
    refused(match, "play AS call H")


@pytest.mark.parametrize(("wild", "moot"), [(True, "Demand Queens"), (False, "Queen on a call")])
def test_a_rule_that_does_nothing_is_not_listed_as_in_force(wild, moot):
    game = GAMES["makao"]
    listed = dict(house_rules_in_force(game, game.rules(2, {"wild_queens": wild}).options))
    assert {"Demand Queens", "Queen on a call"} - set(listed) == {moot}

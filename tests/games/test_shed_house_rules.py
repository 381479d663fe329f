"""The house rules of Shed and Please, clause by clause."""

from dataclasses import replace

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.games.shed.effects import Burned, Deadlocked, HoldsLowest, MagicalFinish, Misfit, PlaysAgain
from cardtable.model.card import parse_cards
from cardtable.model.events import Reversed, Skipped, WentOut
from cardtable.model.match import Match
from cardtable.model.options import parse_options
from cardtable.model.position import Position
from tests.games.helpers import (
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

KINGS = {"hand1": "KC 3D", "hand2": "KD 3H", "hand3": "KH 3S"}


def shed(options, seats=2, **piles):
    return table("shed", seats, options=options, **dict(list(KINGS.items())[: seats - 1]) | piles)


def deadlocked(match):
    position = match.position()
    return Match(match.rules, 0, replace(position, effects=position.effects | {"stale": 25 * match.seats}))


def setting_up(options, first=0, **piles):
    match = table("shed", len(piles) // 2, first, options, **piles)
    state = match.position().state(match.rules)
    state.setting_up = match.seats
    return Match(match.rules, 0, Position.opening(match.rules, state, 0, open_hands=False))


@pytest.mark.parametrize(("game", "cards"), [("shed", 108), ("please", 104)])
def test_two_decks_seat_eight_and_one_deck_five(game, cards):
    assert count(cardtable.new_match(game, 8, options={"decks": 2}), "stock") == cards - 72
    with pytest.raises(ValueError, match="decks"):
        cardtable.new_match(game, 6)
    with pytest.raises(ValueError, match="not 9"):
        cardtable.new_match(game, 9, options={"decks": 2})


def test_twins_go_together_and_five_alike_burn():
    match = shed({"decks": 2}, hand0="5H 5H 5C 9C", pile="5S 5S")
    assert [move for move in match.legal_moves() if "5" in move] == [
        f"play {cards}" for cards in ("5H", "5C", "5H 5H", "5H 5C", "5H 5H 5C")
    ]
    refused(match, "play 5C 5C")
    play(match, "play 5H 5H 5C")
    assert (count(match, "pile"), count(match, "burned"), match.to_act) == (0, 5, 0)


def test_a_card_in_hand_may_be_played_although_its_twin_is_an_upcard():
    match = shed({"decks": 2}, hand0="9C 4C", up0="9C")
    refused(match, "play 9C 9C", "hand is empty")
    assert (pile(play(match, "play 9C"), "hand0"), pile(match, "up0")) == ("4C", "9C")


@pytest.mark.parametrize(
    ("chosen", "hand"), [("AS AS 4C", "5C 6C 4C"), ("AS 5C 6C", "AS 4C 4C"), ("4C 4C AS", "AS 5C 6C")]
)
def test_twins_may_be_parted_or_joined_when_upcards_are_chosen(chosen, hand):
    match = setting_up({"decks": 2}, hand0="AS 5C 6C", up0="AS 4C 4C", hand1="3C 3D 3H", up1="9C 9D 9H")
    play(match, f"up {chosen}")
    assert (sorted(pile(match, "up0").split()), pile(match, "hand0")) == (sorted(chosen.split()), hand)


def test_a_twin_that_was_seen_taken_counts_as_the_one_played():
    match = play(shed({"decks": 2}, hand0="9C 4C", pile="9C"), "pickup", "play 3D", "play 9C")
    assert match.view(1).piles["hand0"] == (None, None)


def test_the_low_rank_sends_play_lower_and_leaves_the_7_plain():
    options = {"low_rank": "9", "after_seven": "at_most", "seven_wild": False}
    match = shed(options, hand0="7C JD 9H", hand1="KC 4C", pile="9S")
    refused(match, "play JD", "play 9 or lower")
    allowed(match, "play 9H")
    allowed(play(match, "play 7C"), "play KC")
    refused(match, "play 4C")


def test_the_low_rank_is_the_one_that_is_magical():
    assert shed({"low_rank": "5"}, hand0="5C 7C", pile="AS").legal_moves() == ["play 5C", "pickup"]
    assert shed({"low_rank": "5"}, hand0="4C 6C 7C", pile="5S").legal_moves() == ["play 4C", "pickup"]


@pytest.mark.parametrize("rank", "57")
def test_the_low_rank_is_transparent_only_if_it_does_not_send_play_lower(rank):
    options = {"transparent": rank, "low_rank": rank}
    for after in ("below", "at_most"):
        with pytest.raises(ValueError, match=r"transparent.*low_rank.*after_seven"):
            cardtable.new_match("shed", options=options | {"after_seven": after})
    match = shed(options | {"after_seven": "normal"}, hand0=f"{rank}C 4C", hand1="JC", pile="QS")
    refused(play(match, f"play {rank}C"), "play JC", "A Queen is the card to beat")


SKIP = {"skip": "8", "transparent": "none"}


@pytest.mark.parametrize(
    ("seats", "cards", "following"),
    [(4, "8C", 2), (4, "8C 8D", 3), (4, "8C 8D 8H", 0), (3, "8C 8D 8H", 0), (2, "8C", 0), (2, "8C 8D", 0)],
)
def test_each_skipping_card_skips_a_seat_and_stops_at_its_own(seats, cards, following):
    match = play(shed(SKIP, seats, hand0="8C 8D 8H 4C", pile="5S"), f"play {cards}")
    skipped = [Skipped(seat) for seat in range(1, following or seats)]
    assert (match.to_act, effects(match)) == (following, skipped + [PlaysAgain(0)] * (following == 0))


def test_a_skip_counts_only_seats_still_in():
    assert play(shed(SKIP, 4, hand0="8C 4C", hand1=""), "play 8C").to_act == 3


def test_a_skipping_card_must_fit():
    refused(shed(SKIP, hand0="8C AC", pile="9S"), "play 8C")


@pytest.mark.parametrize("power", ["skip", "reverse"])
def test_a_burn_overrides_a_skip_or_a_turn(power):
    match = play(shed({power: "9"}, 3, hand0="9C 4C", pile="9D 9H 9S"), "play 9C")
    assert effects(match) == [Burned(0, 4)]
    assert play(match, "play 4C").to_act == 1


def test_a_transparent_card_does_not_repeat_a_skip():
    assert play(shed({"skip": "9"}, 3, hand0="8C 4C", pile="9S"), "play 8C").to_act == 1


@pytest.mark.parametrize(("cards", "following"), [("8C", 2), ("8C 8D", 1), ("8C 8D 8H", 1)])
def test_a_last_play_still_skips_and_play_goes_past_the_empty_seat(cards, following):
    assert play(shed(SKIP, 3, hand0=cards), f"play {cards}").to_act == following


@pytest.mark.parametrize(
    ("piles", "move"), [({"down0": "8C 4C"}, "flip 0"), ({"hand0": "4C", "stock": "8C"}, "chance")]
)
def test_a_blind_card_skips_like_any_other(piles, move):
    assert play(shed(SKIP | {"chance": True}, 3, pile="5S", **piles), move).to_act == 2


def test_an_odd_number_of_reversing_cards_turns_the_direction():
    match = play(shed({"reverse": "9"}, 3, hand0="9C 4C", hand2="9D 9H 4H", pile="5S"), "play 9C")
    assert (match.to_act, effects(match)) == (2, [Reversed(0, -1)])
    assert (play(match, "play 9D 9H").to_act, effects(match)) == (1, [])
    assert play(match, "pickup").to_act == 0


def test_play_turns_before_it_skips():
    match = play(shed({"reverse": "9", "skip": "9"}, 4, hand0="9C 4C"), "play 9C")
    assert (match.to_act, effects(match)) == (2, [Reversed(0, -1), Skipped(3)])


@pytest.mark.parametrize(("rank", "card"), [("joker", "XR"), ("8", "8C")])
def test_a_transparent_card_may_reverse(rank, card):
    match = play(shed({"reverse": rank}, 3, hand0=f"{card} 4C", pile="QS"), f"play {card}")
    refused(match, "play 3H", "A Queen is the card to beat")


@pytest.mark.parametrize(("under", "fits"), [("7S", False), ("7S 8S", False), ("7S 4S", True), ("", True)])
def test_no_10_on_the_low_rank_even_through_a_transparent_card(under, fits):
    match = shed({"ten_on_low": False}, hand0="TC 2C", pile=under)
    allowed(match, "play 2C")
    allowed(match, "play TC") if fits else refused(match, "play TC", "A 10 may not be played while a 7")


def test_a_blind_10_on_the_low_rank_is_picked_up():
    assert count(play(shed({"ten_on_low": False}, down0="TC", pile="7S"), "flip 0"), "hand0") == 2


@pytest.mark.parametrize(
    ("hands", "first", "leader"),
    [
        (("2C 5C AC", "7D 6D AD", "4H KH AH"), 0, 2),
        (("4C 5C AC", "7D 6D AD", "4H KH AH"), 0, 0),
        (("4C 5C AC", "7D 6D AD", "4H KH AH"), 1, 2),
        (("2C 7C TC", "2D 7D TD", "2H 7H TH"), 1, 1),
    ],
    ids=["lowest plain", "tie", "tie from first", "no plain card"],
)
def test_the_lowest_plain_card_in_hand_leads_with_any_card(hands, first, leader):
    ups = ("3C JC QC", "3D JD QD", "3H JH QH")
    piles = {f"hand{n}": hands[n] for n in range(3)} | {f"up{n}": ups[n] for n in range(3)}
    match = setting_up({"lead": "lowest"}, first, **piles)
    play(match, *(f"up {ups[(first + step) % 3]}" for step in range(3)))
    assert (match.to_act, len(match.legal_moves())) == (leader, 3)
    assert (HoldsLowest(leader) in effects(match)) == ("A" in hands[0])


def test_a_failed_upcard_of_the_seats_choice_goes_with_the_pile():
    match = shed({"failed_upcard": True}, up0="4C 5C", down0="9D", pile="QS")
    assert match.legal_moves() == ["pickup 4C", "pickup 5C"]
    refused(match, "pickup", "Choose one upcard")
    refused(match, "pickup 4C 5C", "Choose one upcard")
    refused(match, "pickup 9D", "do not hold")
    play(match, "pickup 5C")
    assert (match.view(1).piles["hand0"], pile(match, "up0"), match.to_act) == (("QS", "5C"), "4C", 1)


def test_no_upcard_goes_with_the_pile_while_there_is_a_hand():
    match = shed({"failed_upcard": True}, hand0="3C", up0="4C", pile="QS")
    refused(match, "pickup 4C", "name no cards")
    assert pile(play(match, "pickup"), "up0") == "4C"


def test_a_failed_upcard_is_no_way_round_having_to_play():
    match = shed({"failed_upcard": True, "free_pickup": False}, up0="4C AC", pile="QS")
    refused(match, "pickup 4C", "must play")


def test_a_failed_upcard_joins_the_hand_even_in_a_deadlock():
    match = play(deadlocked(shed({"failed_upcard": True}, up0="4C", pile="QS")), "pickup 4C")
    assert (pile(match, "hand0"), pile(match, "burned")) == ("4C", "QS")


def test_a_chance_that_fails_is_shown_and_picked_up():
    match = play(shed({"chance": True}, hand0="3C 4C 5C", pile="QS", stock="AS 6D"), "chance")
    assert match.view(1).piles["hand0"] == ("QS", "6D", None, None, None)
    assert (count(match, "stock"), count(match, "pile"), match.to_act) == (1, 0, 1)
    assert [type(each) for each in effects(match)] == [Misfit]
    assert log(match)[0] == "North takes a chance and turns up 6♦."


@pytest.mark.parametrize(("card", "where", "following"), [("AS", "pile", 1), ("TS", "burned", 0)])
def test_a_chance_that_fits_is_a_play_and_is_open_to_a_seat_that_could_play(card, where, following):
    options = {"chance": True, "free_pickup": False}
    match = play(shed(options, hand0="3C 4C AC", pile="QS", stock=f"6D {card}"), "chance")
    assert (pile(match, where), count(match, "hand0"), match.to_act) == (f"QS {card}", 3, following)


def test_a_chance_needs_the_rule_a_stock_and_a_pile():
    refused(shed({}, hand0="3C", pile="QS", stock="6D"), "chance", "house rules")
    refused(shed({"chance": True}, hand0="3C", pile="QS"), "chance", "stock is empty")
    refused(shed({"chance": True}, hand0="3C", stock="6D"), "chance", "pile is empty")
    refused(shed({"chance": True}, hand0="3C", pile="QS", stock="6D"), "chance 6D", "name no cards")


ADD = {"add_drawn": True}


def test_a_drawn_card_of_the_rank_played_may_be_added():
    match = play(shed(ADD, hand0="4H 4D JC", stock="AS 6D 4C"), "play 4H")
    assert (match.to_act, match.legal_moves()) == (0, ["play 4C", "pass"])
    for move in ("play JC", "play 4D", "play 4C 4D", "pickup", "pass 4C"):
        refused(match, move, "Add the 4♣ that you drew, or pass.")
    play(match, "play 4C")
    assert (pile(match, "hand0"), pile(match, "pile"), match.to_act) == ("4D JC 6D", "4H 4C", 1)


def test_a_drawn_card_that_is_kept_leaves_no_word_in_the_log():
    match = play(shed(ADD, hand0="4H 9C JC", stock="AS 4C"), "play 4H", "pass")
    assert (log(match, 1), match.to_act) == (["North plays 4♥."], 1)
    refused(match, "pass")


def test_added_cards_need_not_fit_and_may_bring_more_until_four_burn():
    match = shed(ADD | {"seven_wild": False}, hand0="7H 7S JC", stock="AS 4C 7D 6D 7C")
    play(match, "play 7H 7S", "play 7C", "play 7D")
    assert (effects(match), match.to_act, effect(match, "laid")) == ([Burned(0, 4)], 0, 0)


def test_nothing_is_added_after_a_burn():
    assert "pass" not in play(shed(ADD, hand0="TH 9C JC", stock="TC"), "play TH").legal_moves()


@pytest.mark.parametrize(
    ("power", "then", "following"),
    [("skip", "pass", 2), ("skip", "play 9D", 3), ("reverse", "pass", 3), ("reverse", "play 9D", 1)],
)
def test_skips_and_turns_are_settled_once_for_the_whole_play(power, then, following):
    match = play(shed(ADD | {power: "9"}, 4, hand0="9C 4C JC", stock="6D 9D"), "play 9C")
    assert effects(match) == []
    assert play(match, then).to_act == following


def test_added_2s_give_one_extra_turn():
    match = play(shed(ADD | {"two_again": True}, hand0="2C 4C JC", stock="6D 2D"), "play 2C", "play 2D")
    assert (match.to_act, play(match, "play 4C").to_act) == (0, 1)


def test_a_play_that_awaits_its_drawn_cards_survives_a_save(tmp_path):
    match = play(shed(ADD, hand0="4H 4D JC", stock="AS 4C"), "play 4H")
    cardtable.save_match(Match(match.rules, 0, match.position()), tmp_path / "game.json")
    assert cardtable.load_match(tmp_path / "game.json").legal_moves() == ["play 4C", "pass"]


FINISH = {"plain_finish": True}


@pytest.mark.parametrize(("layer", "move"), [("hand0", "play TC"), ("up0", "play TC"), ("down0", "flip 0")])
def test_a_magical_last_play_has_no_effect_and_is_picked_up(layer, move):
    match = play(shed(FINISH, pile="5S 6S", **{layer: "TC"}), move)
    assert (pile(match, "hand0"), count(match, "burned"), match.to_act) == ("5S 6S TC", 0, 1)
    assert effects(match) == [MagicalFinish(0)]


def test_only_the_very_last_play_must_be_plain():
    assert count(play(shed(FINISH, hand0="TC", down0="4C", pile="5S"), "play TC"), "burned") == 2
    assert play(shed(FINISH, hand0="5C", pile="5D 5H 5S"), "play 5C").result.winner == 0


def test_a_deadlock_ends_a_game_in_which_only_magical_cards_are_left():
    match = shed(FINISH, hand0="2C", hand1="TC")
    while match.result is None and len(match.moves) < 60:
        match.play(match.legal_moves()[0])
    assert (len(match.moves), effects(match)) == (51, [MagicalFinish(0), Deadlocked(0, 1), WentOut(0, 1)])


@pytest.mark.parametrize(
    ("preset", "jokers", "transparent", "low", "wild", "after", "others"),
    [
        ("traditional", False, "none", "7", False, "normal", {"lead": "lowest", "failed_upcard": True}),
        ("pub", False, "3", "7", False, "at_most", {"lead": "lowest", "ten_on_low": False, "skip": "8"}),
        (
            "backpacker",
            False,
            "8",
            "7",
            False,
            "at_most",
            {"lead": "lowest", "failed_upcard": True, "reverse": "8"},
        ),
        ("palace", False, "none", "9", False, "at_most", {"lead": "lowest", "swap_upcards": False}),
        ("fives", False, "none", "5", True, "below", {"chance": True}),
    ],
)
def test_the_presets(preset, jokers, transparent, low, wild, after, others):
    game = GAMES["shed"]
    changes = next(each.changes for each in game.presets if each.id == preset)
    names = ("jokers", "transparent", "low_rank", "seven_wild", "after_seven")
    wanted = dict(zip(names, (jokers, transparent, low, wild, after), strict=True)) | others
    assert game.rules(2, changes).options == game.rules(2, wanted).options


def test_a_joker_that_bars_nothing_is_still_seen_through():
    match = table("shed", options={"joker_bars": False}, hand0="2C TC 8C 4C KD", hand1="KC", pile="9S XR")
    allowed(match, "play 2C", "play TC", "play 8C", "play KD")
    refused(match, "play 4C", "A 9 is the card to beat.")
    assert wording(match).prompt(masked(match)) == "Play 9 or higher"
    page = {section.heading: section.text for section in GAMES["shed"].rules_page(match.rules)}
    assert "Jokers are transparent" in page
    assert not any("but a Joker" in text or "bar" in title for title, text in page.items())


def set_up(game, deal, lead):
    match = cardtable.new_match(game, 3, deal, {"lead": lead})
    for _ in range(3):
        match.play(match.legal_moves()[0])
    return match


@pytest.mark.parametrize("game", ["shed", "please"])
def test_the_holder_of_the_lowest_card_must_open_with_that_rank_and_only_open(game):
    for deal in range(12):
        match, free = set_up(game, deal, "lowest_card"), set_up(game, deal, "lowest")
        held = {card >> 2 for seat in range(3) for card in match.view(seat).hand}
        lowest = min(held & match.rules.powers.plain)
        for move in free.legal_moves():
            if match.rules.read(move).cards[0] >> 2 == lowest:
                assert move in match.legal_moves()
            else:
                refused(match, move, "must open with")
                assert move not in match.legal_moves()
        assert wording(match).prompt(masked(match)).startswith("Open with your")
        move = match.legal_moves()[0]
        for _ in range(12):
            play(match, move)
            assert match.legal_moves() == play(free, move).legal_moves()
            move = match.legal_moves()[-1]


@pytest.mark.parametrize("level", ["random", "easy", "normal", "expert", "master", "pip"])
def test_every_level_opens_with_the_lowest_card(level):
    match = set_up("shed", 1, "lowest_card")
    allowed(match, cardtable.make_bot("shed", level).choose(match.view(match.to_act)))


def test_with_no_plain_card_anywhere_the_first_seat_opens_with_any():
    rules = GAMES["shed"].rules(2, {"lead": "lowest_card"})
    state = rules.deal(list.sort, 0)
    state.hands, state.setting_up = [parse_cards("2C TC 8C"), parse_cards("2D TD 8D")], 0
    assert len(rules.legal(state)) == 3


def test_a_jack_skips():
    match = table("shed", 3, options={"skip": "J"}, hand0="JC 4C", hand1="KC", hand2="KD", pile="5S")
    assert play(match, "play JC").to_act == 2


def test_a_king_turns_the_direction():
    hands = {"hand0": "KC 4C", "hand1": "AC", "hand2": "AD", "hand3": "AH 4H"}
    match = table("shed", 4, options={"reverse": "K"}, pile="5S", **hands)
    assert play(match, "play KC").to_act == 3
    assert play(match, "play AH").to_act == 2


def test_a_rank_is_typed_in_either_case():
    assert parse_options(GAMES["shed"].options, ["skip=j", "reverse=A"]) == {"skip": "J", "reverse": "A"}

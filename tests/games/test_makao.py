"""Makao, rule by rule and option by option."""

import pytest

import cardtable
from cardtable.games.makao.effects import CalledMacao, MissedCall, NothingLeft
from cardtable.model.card import card_text
from cardtable.model.deck import STANDARD_DECK
from tests.games.helpers import allowed, count, effect, effects, pile, play, refused, table

DECK = [card_text(card) for card in STANDARD_DECK]


def makao(*hands, pile="7S", stock=None, **options):
    """Each hand gets three spare cards, so that nobody is near a last card; the rest is the stock."""
    named = " ".join([*hands, pile, stock or ""]).split()
    rest = [card for card in DECK if card not in named]
    spares = [card for card in rest if card[0] in "68T" and card[1] != "S"] + ["7C", "7D", "5C"]
    piles = {f"hand{n}": " ".join([hand, *spares[3 * n : 3 * n + 3]]) for n, hand in enumerate(hands)}
    if stock is None:
        stock = " ".join(card for card in rest if card not in spares)
    return table("makao", len(hands), options=options, pile=pile, stock=stock, **piles)


def taken(match, seat):
    """How many cards the last move added to a hand."""
    return count(match, f"hand{seat}") - count(match.rewound(len(match.moves) - 1), f"hand{seat}")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_deal_gives_five_each_and_picks_the_leader(seats):
    matches = [cardtable.new_match("makao", seats, deal) for deal in range(30)]
    assert {match.to_act for match in matches} == set(range(seats))
    assert [count(matches[0], f"hand{seat}") for seat in range(seats)] == [5] * seats
    assert (count(matches[0], "pile"), count(matches[0], "stock")) == (1, 51 - 5 * seats)


@pytest.mark.parametrize("last", ["9S", "2S", "4S", "KS", "AS call H", "JS call 5"])
def test_the_first_seat_out_wins_at_once_and_the_rest_rank_by_cards_left(last):
    hands = {"hand0": last[:2], "hand1": "5C 6C", "hand2": "8C", "hand3": "5D 6D"}
    match = play(table("makao", 4, pile="7S", stock="9C 9D", **hands), f"play {last}")
    assert (match.result.winner, match.result.places) == (0, (1, 3, 2, 3))


def test_rule_1_the_first_card_fits_and_the_last_ends_on_top():
    match = makao("5S 5D 5H 9S 7H", "")
    allowed(match, "play 7H", "play 5S 5H 5D")
    refused(match, "play 5D 5S", "5♦ does not fit. Play Spades or a 7.")
    refused(match, "play 5S 9S", "one rank")
    assert {"play 5S 5H 5D", "play 5S 5D 5H"} <= set(match.legal_moves())
    assert pile(play(match, "play 5S 5D"), "pile") == "7S 5S 5D"


@pytest.mark.parametrize("move", ["play AD call S", "play JD call 5", "play QD"])
def test_rule_1_aces_jacks_and_queens_are_not_wild(move):
    refused(makao("AD JD QD", ""), move, "does not fit")


def test_rule_2_a_draw_is_one_card_and_always_allowed():
    match = makao("9S", "", stock="5S")
    refused(match, "wait", "no turn to miss")
    refused(match, "pass", "cannot pass")
    assert (taken(play(match, "draw"), 0), match.to_act) == (1, 1)


def test_rule_3_attacks_add_up_round_the_table_and_are_taken_once():
    match = play(makao("3S", "3D 3H 2S", "9S"), "play 3S")
    refused(match, "play 2S", "Take 3 or answer with a 3")
    play(match, "play 3D 3H", "draw")
    assert (taken(match, 2), match.to_act, effect(match, "attack")) == (9, 0, 0)
    assert taken(play(match, "draw"), 0) == 1


def test_rule_4_the_king_of_hearts_attacks_forwards():
    match = play(makao("KH", "", "", pile="7H"), "play KH", "draw")
    assert (taken(match, 1), match.to_act) == (5, 2)


@pytest.mark.parametrize(
    ("answer", "attack"), [("KS", 10), ("KD", 0), ("KC KD", 0), ("KS KD", 5), ("KD KS", 5)]
)
def test_rule_4_any_king_answers_and_a_defending_one_cancels(answer, attack):
    match = play(makao("KH", "KS KD KC", "", pile="7H"), "play KH", f"play {answer}")
    assert (effect(match, "attack"), match.to_act) == (attack, 2)


@pytest.mark.parametrize(
    ("kings", "attack", "victim"), [("KS", 5, 3), ("KS KD", 5, 3), ("KS KH", 10, 1), ("KC", 0, 1)]
)
def test_rule_4_only_a_lone_attacking_king_of_spades_goes_backwards(kings, attack, victim):
    match = play(makao(kings, "", "", "", pile="7S" if "S" in kings else "9C"), f"play {kings}")
    assert (effect(match, "attack"), match.to_act) == (attack, victim)


@pytest.mark.parametrize("reply", ["draw", "play KD"])
def test_rule_4_the_backward_victim_keeps_its_usual_turn(reply):
    match = play(makao("KS", "", "KD"), "play KS", reply)
    assert match.to_act == 1
    assert play(match, "draw").to_act == 2


@pytest.mark.parametrize("reply", ["draw", "play KD"])
def test_rule_4_with_two_seats_the_attacker_plays_again(reply):
    assert play(makao("KS", "KD"), "play KS", reply).to_act == 0


@pytest.mark.parametrize(("answer", "attack"), [("KH", 10), ("KD KH", 5)])
def test_rule_4_an_attack_left_standing_returns_to_the_king_of_spades(answer, attack):
    match = play(makao("KS", "", "KH KD"), "play KS", f"play {answer}")
    assert match.to_act == 0
    assert (taken(play(match, "draw"), 0), match.to_act) == (attack, 1)


def test_rule_5_missed_turns_add_up_and_waiting_is_the_first():
    match = play(makao("4S", "4D 9S", ""), "play 4S")
    refused(match, "draw", "answer with a 4, or wait")
    refused(match, "play 9S", "Miss 1 turn")
    play(match, "play 4D", "wait", "draw", "draw", "draw", "draw", "draw")
    assert [turn.seat for turn in match.turns] == [0, 1, 2, 0, 1, 0, 1, 2]


def test_rule_5_a_waiting_seat_takes_an_attack_without_a_move():
    match = play(makao("4D 4S 2S", "2D", pile="9D"), "play 4D 4S", "wait", "play 2S")
    assert (taken(match, 1), match.to_act, effect(match, "missing")) == (2, 0, (0, 0))


def test_rule_5_a_waiting_seat_takes_further_missed_turns():
    match = play(makao("4S 4D 4H", "4C"), "play 4S 4D", "wait", "play 4H")
    assert (match.to_act, effect(match, "missing")) == (0, (0, 1))


def test_rule_5_with_two_seats_a_king_of_spades_uses_up_a_missed_turn():
    match = play(makao("4D 4S KS", "", pile="9D"), "play 4D 4S", "wait", "play KS")
    assert (taken(match, 1), match.to_act, effect(match, "missing")) == (5, 0, (0, 0))


def test_rule_6_a_jack_must_call_a_plain_rank_or_none():
    match = makao("JS", "")
    allowed(match, *(f"play JS call {call}" for call in ["5", "6", "7", "8", "9", "T", "10", "Q", "none"]))
    for call in ("", "call", "call 2", "call 4", "call J", "call K", "call A", "call H"):
        refused(match, f"play JS {call}", "Jack")


def test_rule_6_the_demand_binds_each_seat_once_and_the_caller_last():
    match = play(makao("JS 5D", "9D 9H 5S", "5H"), "play JS call 9")
    refused(match, "play 5S", "Jack demands 9s")
    refused(play(match, "play 9D 9H"), "play 5H")
    assert effect(play(match, "draw"), "demand") == 9
    assert effect(play(match, "draw"), "demand") == 0


def test_rule_6_a_different_call_replaces_the_demand():
    match = play(makao("JS 9S", "JD 9D"), "play JS call 9")
    refused(match, "play JD call 9", "different call")
    refused(play(match, "play JD call 5"), "play 9S")
    refused(play(match, "draw"), "play 9D")
    assert effect(play(match, "draw"), "demand") == 0


def test_rule_6_calling_none_lifts_the_demand():
    match = play(makao("JS 5D 9S", "JD"), "play JS call 9", "play JD call none")
    allowed(match, "play 5D")
    refused(match, "play 9S")


def test_rule_6_a_missed_turn_counts_towards_the_demand():
    match = play(makao("4D 4S JS", "", pile="9D"), "play 4D 4S", "wait", "play JS call 9")
    assert (match.to_act, effect(match, "demand")) == (0, 9)
    assert effect(play(match, "draw"), "demand") == 0


def test_rule_7_an_aces_suit_holds_until_it_is_covered():
    match = makao("AS 9C", "5S 9H AC")
    refused(match, "play AS", "must call a suit")
    refused(match, "play AS call 7", "calls a suit")
    play(match, "play AS call H", "draw", "draw")
    refused(match, "play 5S", "Hearts called")
    allowed(match, "play AC call C")
    allowed(play(match, "play 9H"), "play 9C")


@pytest.mark.parametrize(("word", "left", "note"), [("macao", 1, CalledMacao), ("", 6, MissedCall)])
def test_rule_8_a_play_down_to_one_card_needs_the_call(word, left, note):
    match = table("makao", hand0="5S 5D 9C", hand1="8C", pile="7S", stock="2C 2D 2H 3C 3D 3H")
    play(match, f"play 5S 5D {word}")
    assert (count(match, "hand0"), effects(match)) == (left, [note(0)])


@pytest.mark.parametrize("move", ["play 5S macao", "play 5S 5D 5H macao", "draw macao"])
def test_rule_8_the_word_is_refused_on_any_other_move(move):
    refused(table("makao", hand0="5S 5D 5H", hand1="8C", pile="7S"), move, "leaves you one card")


def test_rule_9_the_pile_is_shuffled_beneath_the_stock():
    match = play(makao("3S", "", pile="9C 9D 9H 7S", stock="5S"), "play 3S", "draw")
    first, *others = pile(match, "hand1").split()[-3:]
    assert (first, pile(match, "pile")) == ("5S", "3S")
    assert {*others, *pile(match, "stock").split()} == {"9C", "9D", "9H", "7S"}
    assert match.view(0).piles["hand1"] == (None,) * 6


def test_rule_9_with_nothing_to_draw_the_turn_just_ends():
    match = play(makao("", "", stock=""), "draw")
    assert (taken(match, 0), match.to_act, effects(match)) == (0, 1, [NothingLeft(0)])


def test_option_mixed_attacks():
    match = play(makao("2S", "KS 3D KD", "3S 3H KC", mixed_attacks=True), "play 2S")
    refused(match, "play 3D")
    refused(match, "play KD")
    play(match, "play KS")
    assert (effect(match, "attack"), match.to_act) == (7, 2)
    allowed(match, "play 3S 3H", "play KC")
    refused(match, "play 3H")
    refused(play(makao("2S", "3S KS"), "play 2S"), "play KS")


def test_option_wild_queens():
    allowed(play(makao("QD", "9C", wild_queens=True), "play QD"), "play 9C")
    allowed(play(makao("AS", "QD", wild_queens=True), "play AS call H"), "play QD")
    refused(makao("JS", "", wild_queens=True), "play JS call Q", "5 to 10 or none")
    for move in ("play 2S", "play 4S", "play JS call 9"):
        refused(play(makao("2S 4S JS", "QS", wild_queens=True), move), "play QS")


def test_option_pairs():
    allowed(makao("9S 9D", ""), "play 9S 9D")
    match = makao("9S 9D 9H 9C", "", pairs=False)
    refused(match, "play 9S 9D", "one card, or three or more")
    assert {len(move.split()) - 1 for move in match.legal_moves() if move != "draw"} == {1, 3, 4}


def test_option_play_drawn():
    match = play(makao("9D 5S", "", stock="9S", play_drawn=True), "draw")
    assert match.legal_moves() == ["play 9S", "pass"]
    for move in ("play 9S 9D", "play 5S", "draw"):
        refused(match, move, "card you drew")
    assert play(match, "pass").to_act == 1
    assert play(makao("", "", stock="9D", play_drawn=True), "draw").to_act == 1


@pytest.mark.parametrize(
    ("move", "may_play"), [("play JS call 9", True), ("play AS call D", True), ("play 2S", False)]
)
def test_option_play_drawn_holds_under_calls_but_not_after_an_attack(move, may_play):
    match = play(makao("JS AS 2S", "", stock="9S 9D", play_drawn=True), move, "draw")
    assert match.to_act == (1 if may_play else 0)


@pytest.mark.parametrize(("plain", "ranks"), [(True, "56789TQ"), (False, "23456789TJQKA")])
def test_option_plain_start(plain, ranks):
    matches = (cardtable.new_match("makao", deal=deal, options={"plain_start": plain}) for deal in range(80))
    assert {pile(match, "pile")[0] for match in matches} == set(ranks)

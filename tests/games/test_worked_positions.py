"""Worked positions in which several rules meet."""

from tests.games.helpers import allowed, count, play, refused, table


def test_shed_takes_one_rank_that_is_no_lower():
    match = table("shed", hand0="4C 5D 5H 9S", hand1="KC", pile="5S")
    refused(match, "play 4C")
    allowed(match, "play 5D 5H", "play 9S")
    refused(match, "play 5D 9S")
    refused(match, "play 5D 5D")
    refused(match, "play KC")


def test_shed_lets_every_magical_card_follow_an_ace():
    match = table("shed", hand0="2C 7D 8H TS XR KD", hand1="KC", pile="AS")
    allowed(match, "play 2C", "play 7D", "play 8H", "play TS", "play XR")
    refused(match, "play KD")


def test_shed_keeps_a_7_in_force_under_an_8():
    match = table("shed", hand0="6C 7D 9H TS", hand1="KC", pile="7S 8S")
    allowed(match, "play 6C", "play 7D", "play TS")
    refused(match, "play 9H")


def test_shed_admits_only_plain_cards_and_a_joker_on_a_joker():
    match = table("shed", hand0="2C 7D 8H TS XB 6C JD", hand1="KC", pile="9S XR")
    refused(match, "play 2C")
    refused(match, "play 7D")
    refused(match, "play 8H")
    refused(match, "play TS")
    refused(match, "play 6C")
    allowed(match, "play XB", "play JD")


def test_shed_refills_and_leads_again_after_a_10():
    match = table("shed", hand0="TC 3D 4D", hand1="KC", pile="KS AS", stock="5C 6C")
    play(match, "play TC")
    assert count(match, "pile") == 0
    assert count(match, "burned") == 3
    assert count(match, "hand0") == 3
    assert match.to_act == 0
    refused(match, "pickup")
    allowed(match, "play 3D")


def test_shed_burns_a_four_completed_by_another_seat():
    match = table("shed", hand0="5C 5D 9C", hand1="KC", pile="3C 5H 5S")
    play(match, "play 5C 5D")
    assert count(match, "pile") == 0
    assert match.to_act == 0


def test_shed_does_not_count_a_four_through_an_8():
    match = table("shed", hand0="5C 5D 9C", hand1="KC", pile="5H 5S 8C")
    play(match, "play 5C 5D")
    assert count(match, "pile") == 5
    assert match.to_act == 1


def test_shed_opens_each_layer_only_when_the_one_above_is_gone():
    match = table("shed", hand0="9C", up0="9D", down0="3C", hand1="9H KC")
    refused(match, "play 9D")
    refused(match, "play 9C 9D")
    refused(match, "flip 0")
    play(match, "play 9C", "play 9H")
    refused(match, "flip 0")
    allowed(match, "play 9D")


def test_shed_hands_back_a_misfit_with_the_pile():
    match = table("shed", down0="3C 4C", hand1="KC KD", pile="9S QS")
    refused(match, "pickup")
    play(match, "flip 0")
    assert count(match, "hand0") == 3
    assert count(match, "down0") == 1
    assert count(match, "pile") == 0
    assert match.to_act == 1


def test_shed_gives_no_extra_turn_to_a_seat_that_burns_out():
    match = table("shed", seats=3, down0="TC", hand1="4C", hand2="5C 6C", pile="KS")
    play(match, "flip 0")
    assert match.to_act == 1
    play(match, "play 4C")
    assert match.result.winner == 0


def test_shed_forces_a_play_when_pickup_is_not_free():
    match = table("shed", options={"free_pickup": False}, hand0="9C 3C", hand1="4C 4D", pile="5S")
    refused(match, "pickup")
    play(match, "play 9C", "pickup")
    assert count(match, "hand1") == 4
    assert match.to_act == 0


def test_please_treats_7s_and_8s_as_plain():
    match = table("please", hand0="7C 8C 2C TC", hand1="KC", pile="9S")
    refused(match, "play 7C")
    refused(match, "play 8C")
    allowed(match, "play 2C", "play TC")


def test_please_allows_a_7_or_less_on_a_7():
    match = table("please", hand0="7C 3C 8C TC", hand1="KC", pile="7S")
    allowed(match, "play 7C", "play 3C", "play TC")
    refused(match, "play 8C")


def test_please_refills_and_leads_again_after_a_2():
    match = table("please", hand0="2C 3C 4C", hand1="KC", pile="AS", stock="9D")
    play(match, "play 2C")
    assert match.to_act == 0
    assert count(match, "hand0") == 3
    play(match, "play 3C")
    assert match.to_act == 1


def test_makao_checks_the_first_card_and_tops_with_the_last():
    match = table("makao", hand0="5S 5D 5H 9C KC", hand1="9H 9S 8C", pile="7S")
    refused(match, "play 5D 5S")
    play(match, "play 5S 5D 5H")
    allowed(match, "play 9H")
    refused(match, "play 9S")


def test_makao_totals_three_2s_as_six_cards():
    match = table("makao", hand0="2S 2D 9C 9D", hand1="2H 3D 8C", pile="7S", stock="5C 5D 5H 5S 6C 6D 6H")
    play(match, "play 2S 2D")
    refused(match, "play 3D")
    play(match, "play 2H", "draw")
    assert count(match, "hand0") == 8
    assert match.to_act == 1


def test_makao_lets_a_3_answer_a_2_of_its_suit_when_mixed():
    match = table(
        "makao",
        options={"mixed_attacks": True},
        hand0="2S 9C 9D",
        hand1="3S 3D 8C",
        pile="7S",
        stock="5C 5D 5H 5S 6C 6D",
    )
    play(match, "play 2S")
    refused(match, "play 3D")
    play(match, "play 3S", "draw")
    assert count(match, "hand0") == 7


def test_makao_gives_two_free_turns_for_two_4s():
    match = table("makao", hand0="4S 4D 9D 8D 7D 6D", hand1="5D 5C", pile="7S", stock="5H")
    play(match, "play 4S 4D")
    refused(match, "draw")
    refused(match, "play 5D")
    play(match, "wait", "play 9D")
    assert match.to_act == 0
    play(match, "play 8D")
    assert match.to_act == 1


def test_makao_holds_the_caller_to_its_own_demand():
    match = table("makao", hand0="JS 9D 6S 6H", hand1="5S JD 8D", pile="7S", stock="5C 5H")
    refused(match, "play JS")
    refused(match, "play JS call 2")
    play(match, "play JS call 9")
    refused(match, "play 5S")
    refused(match, "play JD call 9")
    allowed(match, "play JD call 5")
    play(match, "draw")
    refused(match, "play 6S")
    play(match, "play 9D")
    allowed(match, "play 8D")


def test_makao_keeps_a_called_suit_through_a_draw():
    match = table("makao", hand0="AS 9D 6S AD", hand1="5S 8C", pile="7S", stock="5C 5H")
    refused(match, "play AD call H")
    play(match, "play AS call D")
    refused(match, "play 5S")
    play(match, "draw")
    refused(match, "play 6S")
    allowed(match, "play 9D", "play AD call C")


def test_makao_sends_the_king_of_spades_backwards():
    match = table(
        "makao", seats=3, hand0="KS 9D 9C", hand1="5S 8C", hand2="6S 6H", pile="7S", stock="5C 5D 5H 8D 8H 8S"
    )
    play(match, "play KS")
    assert match.to_act == 2
    play(match, "draw")
    assert count(match, "hand2") == 7
    assert match.to_act == 1
    play(match, "play 5S macao")
    assert match.to_act == 2


def test_makao_cancels_two_kings_with_a_third():
    match = table("makao", hand0="KH KD 9C 9D", hand1="KS 8C 8D", pile="7H", stock="5C 5D")
    play(match, "play KH", "play KS", "play KD")
    assert match.to_act == 1
    play(match, "draw")
    assert count(match, "hand1") == 3
    assert count(match, "hand0") == 2


def test_makao_restarts_at_five_when_a_play_cancels_and_attacks():
    match = table(
        "makao", hand0="KH 9C 9D", hand1="KS KD 8C 8D", pile="7H", stock="2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H"
    )
    play(match, "play KH", "play KS KD", "draw")
    assert count(match, "hand0") == 7
    assert match.to_act == 1


def test_makao_keeps_a_waiting_seat_waiting_after_a_backward_king():
    match = table(
        "makao",
        seats=3,
        hand0="KS 9D 9C",
        hand1="4H 4S 5S 8C 8H",
        hand2="6S 6H",
        pile="7H",
        stock="2C 2D 2H 2S 3C 3D 3H",
    )
    play(match, "draw", "play 4H 4S", "wait", "play KS")
    assert count(match, "hand2") == 7
    assert match.to_act == 1
    play(match, "play 5S")
    assert match.to_act == 0


def test_makao_fines_a_silent_last_card():
    match = table("makao", hand0="9S 6D", hand1="9C 8C 8D", pile="7S", stock="5C 5D 5H 5S 6C 6H")
    allowed(match, "play 9S macao")
    play(match, "play 9S")
    assert count(match, "hand0") == 6
    refused(match, "play 9C macao")


def test_makao_caps_a_penalty_at_the_cards_left():
    match = table("makao", hand0="KH 9C 9D", hand1="8C 8D", pile="6H 7H", stock="5C")
    play(match, "play KH", "draw")
    assert count(match, "hand1") == 5
    assert count(match, "pile") == 1
    assert match.to_act == 0


def test_face_off_refuses_a_draw_while_a_card_fits():
    match = table("faceoff", hand0="9S 7D 3C", hand1="4H 5H", pile="7S", stock="9C 2C")
    refused(match, "draw")
    refused(match, "play 3C")
    allowed(match, "play 7D")
    play(match, "play 9S", "draw")
    assert count(match, "hand1") == 3
    assert match.to_act == 0


def test_face_off_skips_then_reverses_at_four_seats():
    match = table("faceoff", seats=4, hand0="AS 3C", hand1="4H 5H", hand2="KS 6D", hand3="8D 9D", pile="7S")
    play(match, "play AS")
    assert match.to_act == 2
    play(match, "play KS")
    assert match.to_act == 1


def test_face_off_gives_the_victim_of_a_queen_or_jack_no_move():
    match = table("faceoff", hand0="QS JS 3C", hand1="QH 5H", pile="7S", stock="2C 2D 2H 2S 3D 3H 3S")
    play(match, "play QS")
    assert count(match, "hand1") == 4
    assert match.to_act == 0
    play(match, "play JS")
    assert count(match, "hand1") == 8
    assert match.to_act == 0


def test_face_off_plays_on_until_an_empty_stock_is_needed():
    match = table("faceoff", hand0="9S 3C", hand1="4H 5H", pile="7S")
    play(match, "play 9S", "draw")
    assert match.result.winner is None


def test_win_lane_doubles_on_both_sides_of_the_joker():
    match = table("winlane", hand0="AH 2H 3H 4H 5H XR", hand1="AS 2S 3S 4S 5S XB")
    play(match, "play AH lane 0", "play 5S lane 0", "play XR lane 0", "play 4S lane 1", "play 2H lane 0")
    play(match, "play 3S lane 2", "play 5H lane 1", "play 2S lane 2", "play 3H lane 2", "play AS lane 2")
    play(match, "play 4H lane 2", "play XB lane 2")
    assert match.result.winner == 0


def test_win_lane_is_drawn_on_one_lane_to_none():
    match = table("winlane", hand0="AH 2H 3H 4H 5H XR", hand1="AS 2S 3S 4S 5S XB")
    play(match, "play 5H lane 0", "play 5S lane 0", "play 4H lane 1", "play 2S lane 1", "play AH lane 2")
    play(match, "play XB lane 1", "play 2H lane 2", "play AS lane 2", "play 3H lane 2", "play 3S lane 2")
    play(match, "play XR lane 2", "play 4S lane 2")
    assert match.result.winner is None


def test_win_lane_changes_turn_after_two_then_three_cards():
    match = table("winlane", options={"bursts": True}, hand0="AH 2H 3H 4H 5H XR", hand1="AS 2S 3S 4S 5S XB")
    play(match, "play AH lane 0")
    assert match.to_act == 0
    play(match, "play 2H lane 0")
    assert match.to_act == 1
    play(match, "play AS lane 1", "play 2S lane 1")
    assert match.to_act == 1
    play(match, "play 3S lane 2")
    assert match.to_act == 0

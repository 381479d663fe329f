"""Notation is forgiving; anything impossible is refused with a sentence that names the cause."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardtable
from cardtable.games.catalogue import GAMES
from tests.games.helpers import play, refused, table

WORDS = ["play", "up", "flip", "pickup", "draw", "wait", "pass", "call", "lane", "macao", "none"]
WORDS += ["0", "1", "3", "-1", "9", "10", "H", "Q", "AS", "JS", "3H", "10h", "XR", "?", "²", "é"]


@pytest.mark.parametrize(
    ("game", "hand", "typed", "written"),
    [
        ("shed", "10h 10d 3c", "  PLAY 10h\ttd\r\n", "play TH TD"),
        ("makao", "js 5d", "Play js CALL 10 Macao", "play JS call T macao"),
        ("makao", "as 5d 6d", "play as call h", "play AS call H"),
        ("faceoff", "10S 5d", "play 10s", "play TS"),
    ],
)
def test_notation_takes_lower_case_and_10(game, hand, typed, written):
    assert play(table(game, hand0=hand, hand1="kc", pile="7s"), typed).moves == [written]


def test_notation_of_lanes_and_game_ids_takes_any_case():
    assert play(cardtable.new_match(" WinLane "), "PLAY xr LANE 2").moves == ["play XR lane 2"]


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("poker", {}, "Unknown game 'poker': choose from shed, please, makao, faceoff, winlane."),
        (None, {}, "Unknown game None"),
        ("shed", {"seats": 6}, "2 to 5 seats, not 6"),
        ("makao", {"seats": 5}, "2 to 4 seats, not 5"),
        ("faceoff", {"seats": 1}, "2 to 8 seats, not 1"),
        ("winlane", {"seats": 3}, "2 seats, not 3"),
        ("shed", {"seats": "2"}, "not '2'"),
        ("shed", {"deal": -1}, "deal number"),
        ("shed", {"deal": 1.5}, "deal number"),
        ("shed", {"first": 2}, "no seat 2"),
        ("shed", {"options": {"pairs": True}}, "Unknown option 'pairs'"),
        ("shed", {"options": {"jokers": 1}}, "'jokers' cannot be 1"),
        ("shed", {"options": {"transparent": "9"}}, "choose from '8', '3', '5', '7', 'none'"),
        ("shed", {"options": {"jokers": []}}, "'jokers' cannot be"),
        ("shed", {"options": "jokers"}, "mapping of names to values"),
        ("winlane", {"options": {"level": True}}, "'level' cannot be True"),
    ],
)
def test_a_bad_game_seat_deal_or_option_is_named(game, arguments, cause):
    with pytest.raises(ValueError, match=r"\.$") as refusal:
        cardtable.new_match(game, **arguments)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("game", "position", "cause"),
    [
        ("shed", {"hand0": "3C", "hand1": "3c"}, "3C appears 2 times"),
        ("shed", {"hand0": "3C", "hand1": "1Z"}, "'1Z' is not a card"),
        ("shed", {"hand0": ["3C"], "hand1": "4C"}, "as text"),
        ("shed", {"hand0": "3C", "hand2": "4C"}, "Unknown pile 'hand2'"),
        ("shed", {"hand0": "3C"}, "At least two seats"),
        ("shed", {}, "has no cards"),
        ("shed", {"seats": 3, "hand1": "3C", "hand2": "4C"}, "Seat 0 is to act"),
        ("shed", {"up0": "3C 4C 5C 6C", "hand1": "9C"}, "more than three"),
        ("shed", {"hand0": "3C", "hand1": "4C", "to_act": 2}, "no seat 2"),
        ("shed", {"hand0": "3C", "hand1": "4C", "to_act": None}, "no seat None"),
        ("makao", {"hand0": "3C", "hand1": "4C"}, "pile needs a card"),
        ("makao", {"hand0": "XR", "hand1": "4C", "pile": "5C"}, "XR is not in this game's deck"),
        ("faceoff", {"hand0": "3C", "pile": "5C"}, "Seat 1 has no cards"),
        ("winlane", {"hand0": "2S", "hand1": "3S"}, "belongs to seat 1"),
        ("winlane", {"hand0": "2H", "hand1": "3S", "lane0": "4H"}, "must start empty"),
        ("winlane", {"hand1": "3S"}, "Seat 0 is to act"),
    ],
)
def test_an_impossible_position_is_named(game, position, cause):
    with pytest.raises(ValueError, match=r"\.$") as refusal:
        table(game, **position)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("game", "move", "cause"),
    [
        ("shed", "", "not a move"),
        ("shed", "draw", "begin with one of up, play, flip, pickup"),
        ("shed", "play", "at least one card"),
        ("shed", "play 3Z", "'3z' is not a card"),
        ("shed", "play KS", "You do not hold K♠."),
        ("shed", "flip", "by its number"),
        ("shed", "flip -1", "by its number"),
        ("shed", "pickup 3H", "name no cards"),
        ("shed", None, "line of text"),
        ("makao", "play 3H call H", "Only an Ace or a Jack"),
        ("makao", "draw 3H", "name no cards"),
        ("faceoff", "draw 3H", "name no cards"),
        ("winlane", "play 3H", "lane 0, 1 or 2"),
        ("winlane", "play 3H lane 3", "lane 0, 1 or 2"),
    ],
)
def test_a_bad_move_is_named(game, move, cause):
    piles = {"hand0": "3H 4H", "hand1": "5S"} | ({} if game == "winlane" else {"pile": "2H"})
    refused(table(game, **piles), move, cause)


def test_a_finished_game_takes_no_move():
    match = play(table("faceoff", hand0="3H", hand1="5S", pile="2H"), "play 3H")
    assert (match.to_act, match.legal_moves(), match.view(0).legal_moves) == (None, [], ())
    refused(match, "draw", "The game is over.")


@pytest.mark.parametrize("seat", [-1, 2, "0", None])
def test_only_a_seat_has_a_view(seat):
    with pytest.raises(ValueError, match="There is no seat"):
        cardtable.new_match("shed").view(seat)


@pytest.mark.parametrize("game", GAMES)
@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    words=st.lists(st.sampled_from(WORDS), max_size=5),
    verb=st.sampled_from(["", "play", "play AS", "play JS"]),
)
def test_any_jumble_of_words_is_played_or_refused_with_a_sentence(game, verb, words):
    if game == "winlane":
        match = cardtable.new_match(game, first=1)
    else:
        match = table(game, hand0="AS JS", hand1="5S", pile="7S")
    move = " ".join([verb, *words])
    if match.why_not(move):
        refused(match, move)
    else:
        assert len(play(match, move).moves) == 1

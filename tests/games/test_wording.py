"""What each game asks, and what its log says of each kind of event."""

from dataclasses import replace

import pytest

import cardtable
from cardtable.model.card import parse_card
from cardtable.model.match import Match
from tests.games.helpers import NAMES, log, masked, play, table, wording

STOCK = "5C 5D 5H 6C 6D 6H"
POSITIONS = {
    "shed": {"hand0": "2C TC 9C", "hand1": "KC", "pile": "5S"},
    "please": {"hand0": "2C 9C", "hand1": "KC", "pile": "5S"},
    "makao": {"hand0": "2S 4S 4D JS AS KS 9S", "hand1": "KD 8C 8D", "pile": "7S", "stock": STOCK},
    "faceoff": {"hand0": "AS KS QS JS", "hand1": "8C 8D", "pile": "7S", "stock": STOCK},
    "winlane": {"hand0": "2H 3H", "hand1": "2S AS"},
}


def after(game, moves, changes):
    return play(table(game, **POSITIONS[game] | changes), *filter(None, moves.split(", ")))


@pytest.mark.parametrize(
    ("game", "changes", "moves", "last_lines"),
    [
        ("shed", {}, "play TC", "North plays 10♣. North burns 2 cards."),
        ("shed", {"stock": "3D"}, "play 9C", "North plays 9♣."),
        ("shed", {}, "pickup", "North picks up 1 card."),
        (
            "shed",
            {"hand0": "", "down0": "3C"},
            "flip 0",
            "North flips 3♣. 3♣ does not fit. North picks up 2 cards.",
        ),
        ("shed", {}, "play 9C, play KC", "East plays K♣. East is out, in 1st place."),
        ("please", {}, "play 2C", "North plays 2♣. North plays again."),
        ("makao", {}, "draw", "North draws a card."),
        ("makao", {}, "play 2S, draw", "North attacks for 2. East takes 2 cards."),
        ("makao", {}, "play KS, play KD", "East plays K♦. East cancels the attack."),
        ("makao", {"seats": 3, "hand2": "9C"}, "play KS", "North attacks backwards for 5."),
        ("makao", {}, "play 4S 4D, wait", "The next player must miss 2 turns. East must wait 2 turns."),
        ("makao", {}, "play 4S 4D, wait, draw", "East misses a turn."),
        ("makao", {}, "play AS call D", "North calls Diamonds."),
        ("makao", {}, "play JS call T", "North demands 10s."),
        ("makao", {}, "play JS call none", "North demands nothing."),
        ("makao", {"hand0": "9S 9C"}, "play 9S macao", "North calls Makao!"),
        ("makao", {"hand0": "9S 9C"}, "play 9S", "North did not call Makao. North takes 5 cards."),
        ("makao", {"options": {"play_drawn": True}, "stock": "5S"}, "draw, pass", "North draws a card."),
        ("makao", {"stock": ""}, "draw", "There is no card left for North to draw."),
        ("makao", {"stock": ""}, "play 9S, draw", "shuffled and put under the stock. East draws a card."),
        ("faceoff", {}, "play AS", "East is skipped."),
        ("faceoff", {}, "play KS", "Play now goes anticlockwise."),
        ("faceoff", {}, "play QS", "East must draw 2 and is skipped. East takes 2 cards."),
        ("faceoff", {}, "play QS, play JS, play KS, draw", "The stock cannot give East 1 card."),
        ("winlane", {}, "play 2H lane 0", "North plays face down to the Jack's lane."),
        (
            "winlane",
            {},
            "play 2H lane 0, play 2S lane 0, play 3H lane 2, play AS lane 1",
            "2♠ turns up in the Jack's lane. Nobody takes the Jack's lane: it is tied. "
            "A♠ turns up in the Queen's lane. East takes the Queen's lane. "
            "3♥ turns up in the King's lane. North takes the King's lane.",
        ),
    ],
)
def test_the_log_names_each_play_and_effect(game, changes, moves, last_lines):
    assert " ".join(log(after(game, moves, changes))).endswith(last_lines)


def test_the_log_names_swapped_upcards():
    match = play(cardtable.new_match("shed", deal=2024), "up 9D 7D 7C")
    assert log(match) == ["North takes 8♠ into the hand.", "North lays 7♣ face up.", "North is ready."]


def test_the_log_explains_a_deadlock():
    match = table("shed", **POSITIONS["shed"])
    match = Match(match.rules, 0, replace(match.position(), effects={"stale": 50}))
    assert log(play(match, "pickup")) == ["Deadlock: the pile burns instead of going to North."]


@pytest.mark.parametrize("game", ["shed", "makao"])
def test_the_log_never_names_a_drawn_card_even_to_its_drawer(game):
    match = after(game, "draw" if game == "makao" else "play 9C", {"stock": "3D"})
    assert log(match, 0) == log(match, 1) == wording(match).log(match.open_view().history, NAMES)


@pytest.mark.parametrize(
    ("game", "changes", "moves", "prompt"),
    [
        ("shed", {}, "", "Play 5 or higher"),
        ("shed", {"pile": ""}, "", "Play any card"),
        ("shed", {"pile": "AS", "hand0": "AC 4C"}, "", "Play an Ace"),
        ("shed", {"pile": "7S 8S", "hand0": "4C 9C"}, "", "Play below 7"),
        ("shed", {"pile": "5S XR"}, "", "Play 5 or higher, no magical cards"),
        ("shed", {"pile": "AS XR"}, "", "Nothing fits: pick up the pile"),
        ("shed", {"hand0": "", "down0": "3C"}, "", "Flip a downcard"),
        ("please", {"pile": "7S", "hand0": "4C 9C"}, "", "Play 7 or lower"),
        ("makao", {}, "", "Play Spades or a 7"),
        ("makao", {"hand1": "2D 8C"}, "play 2S", "Take 2 or answer with a 2"),
        ("makao", {}, "play 2S", "No answer: take 2 cards"),
        ("makao", {"hand1": "4C 8C"}, "play 4S 4D", "Miss 2 turns or answer with a 4"),
        ("makao", {}, "play 4S 4D", "You hold no 4: miss 2 turns"),
        ("makao", {}, "play JS call 8", "Jack demands 8s: play an 8 or a Jack"),
        ("makao", {}, "play JS call 9", "Jack demands 9s, and you hold none: draw a card"),
        ("makao", {}, "play AS call D", "Diamonds called: play Diamonds or an Ace"),
        ("makao", {}, "play AS call H", "Hearts called, and you hold none: draw a card"),
        ("makao", {"options": {"play_drawn": True}, "stock": "5S"}, "draw", "You drew 5♠: play it or pass"),
        ("faceoff", {}, "", "Play Spades or a 7"),
        ("faceoff", {}, "play KS", "Nothing fits: draw a card"),
        ("faceoff", {"stock": ""}, "play KS", "Nothing fits and the stock is empty: drawing ends the game"),
        ("winlane", {"options": {"bursts": True}}, "", "Play to any lane: 2 cards left in this burst"),
    ],
)
def test_the_prompt_says_what_is_asked(game, changes, moves, prompt):
    match = after(game, moves, changes)
    assert wording(match).prompt(masked(match)) == prompt


@pytest.mark.parametrize(
    ("game", "special"),
    [
        ("shed", "2S 7S 8S TS XB"),
        ("please", "2S 7S TS"),
        ("makao", "2S 3S 4S JS KS AS"),
        ("faceoff", "JS QS KS AS"),
        ("winlane", "AS XB"),
    ],
)
def test_special_cards_and_no_others_say_what_they_do(game, special):
    match = cardtable.new_match(game)
    noted = {card for card in match.rules.deck if card % 4 == 3 and wording(match).card_note(card)}
    assert noted == set(map(parse_card, special.split()))

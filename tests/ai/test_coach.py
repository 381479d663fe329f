"""Hints, their reasons, and the review."""

import pytest

from cardtable.ai.coach import hint, review
from cardtable.games.catalogue import GAMES
from tests.ai.helpers import CARD_GAMES, choice, played, tactics_of
from tests.games.helpers import masked, play, table


def reviewed(match, seat=0):
    *_, (last, _) = review(tactics_of(match, playouts=60), match, seat, seed=0)
    return last


def test_a_hint_is_the_experts_move_with_its_chance_and_reason():
    match = table("please", hand0="4C KC", up1="9D", pile="3S")
    advice = hint(tactics_of(match), match.view(0), seed=0)
    assert (advice.move, advice.chance) == (choice(match, "expert"), 1)
    assert advice.reason == "The next player's upcards cannot follow it."


def test_the_review_flags_a_planted_blunder():
    match = play(table("please", hand0="4C KC", up1="9D", pile="3S"), "play 4C", "play 9D")
    result = reviewed(match)
    (verdict,) = result.verdicts
    assert (verdict.move_number, verdict.grade, verdict.lost) == (0, "blunder", 1)
    assert (verdict.played, verdict.better) == ("play 4C", "play KC")
    assert "cannot follow" in verdict.reason
    assert result.chances == (1, 0, 0)


def test_the_review_leaves_a_forced_move_alone():
    match = play(table("please", hand0="4C 2C", up1="9D", pile="KS"), "play 2C")
    assert reviewed(match).verdicts == ()
    match = play(table("please", hand0="4C", down0="5C", up1="9D", pile="3S"), "play 4C", "play 9D")
    assert reviewed(match).verdicts == ()


def test_the_review_does_not_blame_a_move_for_a_card_that_was_hidden():
    match = table("faceoff", hand0="9S 6D", hand1="3S", pile="6S", stock="2C 4C 5C")
    assert reviewed(play(match, "play 9S", "play 3S")).verdicts == ()


def test_the_review_flags_a_forgotten_macao():
    match = table("makao", hand0="9S 5S", hand1="KC QC", pile="6S", stock="4D 7C 8H TD 6C QH")
    (verdict,) = reviewed(play(match, "play 9S")).verdicts
    assert verdict.reason.endswith("Call Macao!")


def test_the_review_fills_in_from_the_start_and_ends_on_the_result():
    match = played("faceoff", deal=1)
    steps = list(review(tactics_of(match, playouts=12), match, seat=1, seed=0))
    progress = [share for _, share in steps]
    assert progress == sorted(set(progress))
    assert progress[-1] == 1
    assert set(steps[0][0].chances[1:]) == {None}
    chances = steps[-1][0].chances
    assert len(chances) == len(match.turns) + 1
    assert all(0 <= chance <= 1 for chance in chances)
    assert chances[-1] == {None: 0.5, 0: 0, 1: 1}[match.result.winner]


REASONS = [
    ("shed", "TC 4D", "9S", "play TC", "Burns the pile, and you play again."),
    ("shed", "9C 4D", "9S 9H 9D", "play 9C", "Four 9s burn the pile, and you play again."),
    ("shed", "9C TD", "5S", "play 9C", "Your cheapest play, and it keeps your 10 for later."),
    ("shed", "2C 2D 3H", "5S", "play 2C", "One 2 is enough here, and you keep another."),
    ("shed", "3C", "5S", "pickup", "Nothing you can play fits, so you must pick up."),
    ("shed", "AC 3D", "2S KS", "pickup", "Taking 2 cards gains you a 2, which is magical."),
    ("please", "2C 3D", "KS", "play 2C", "A 2 resets the pile, and you play again."),
    ("makao", "3S 8D 9D", "5S", "play 3S", "Aims 3 cards at a player who holds 1."),
    ("makao", "AS 8D 9D", "5S", "play AS call D", "Calls Diamonds, and you hold 2 of them."),
    ("makao", "8S 2S 9D", "5S", "play 8S", "Keeps 2♠ to attack or defend with later."),
    ("makao", "8S 8D", "5S", "play 8S 8D", "Nothing is left after this: you win."),
    ("faceoff", "AS 8S", "5S", "play AS", "They are skipped, and you can follow with 8♠."),
    ("faceoff", "JS 8D", "5S", "play JS", "The stock cannot cover it, so the game ends in a draw."),
    ("faceoff", "5D 8D 9S", "5S", "play 5D", "Leaves Diamonds on top, and you hold 1 more."),
    ("faceoff", "5D 8D", "5S", "play 5D", "5♦ is your only card that fits."),
]


@pytest.mark.parametrize(("game", "hand", "pile", "move", "reason"), REASONS)
def test_a_reason_states_a_fact_about_the_move(game, hand, pile, move, reason):
    match = table(game, hand0=hand, hand1="6H", pile=pile)
    assert tactics_of(match).reason(masked(match), match.rules.read(move)) == reason


@pytest.mark.parametrize(("game", "preset"), [(g, name) for g in CARD_GAMES for name in GAMES[g].presets])
def test_every_legal_move_has_one_short_reason(game, preset):
    whole = played(game, deal=3, seats=3, options=preset.changes)
    match, tactics = whole.rewound(0), tactics_of(whole)
    for made in whole.moves:
        state = masked(match)
        for move in match.rules.legal(state):
            reason = tactics.reason(state, move)
            assert len(reason) <= 70, reason
            assert reason.endswith((".", "!"))
        match.play(made)

"""Faults that card games are known for, in the places where our rules could have them."""

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.games.makao.effects import CalledMacao, SuitCalled
from cardtable.model.card import HEARTS, card_text
from cardtable.model.deck import STANDARD_DECK
from tests.games.helpers import allowed, count, effect, effects, play, refused, table

DECK = [card_text(card) for card in STANDARD_DECK]


@pytest.mark.parametrize(
    ("game", "preset"), [(game, preset) for game in ("makao", "faceoff") for preset in GAMES[game].presets]
)
def test_the_leader_has_a_move_on_each_of_the_52_opening_cards(game, preset):
    for opener in DECK:
        rest = [card for card in DECK if card != opener]
        misfits = [card for card in rest if card[0] not in (opener[0], "Q") and card[1] != opener[1]]
        follower = next(card for card in rest if card[0] in "56" and card[1] == opener[1])
        piles = {"pile": opener, "hand1": misfits[0], "stock": " ".join(misfits[1:9])}
        options = preset.changes
        stuck = table(game, options=options, hand0=misfits[9], **piles)
        assert count(play(stuck, "draw"), "hand0") == 2
        allowed(table(game, options=options, hand0=follower, **piles), f"play {follower}")


def test_an_ace_as_second_last_card_calls_both_a_suit_and_macao():
    match = table("makao", hand0="AS 9H", hand1="5S 6C", pile="7S", stock="2C 2D")
    assert "play AS call H macao" in match.legal_moves()
    play(match, "play AS call H macao")
    assert effects(match) == [CalledMacao(0), SuitCalled(0, HEARTS)]
    assert play(match, "draw", "play 9H").result.winner == 0


@pytest.mark.parametrize(("call", "answer"), [("play AS call H", "play 9H"), ("play JS call 9", "play 9H")])
def test_a_call_still_holds_after_saving_and_resuming(call, answer, tmp_path):
    match = play(table("makao", hand0="AS JS 6D", hand1="5S 9H 6C", pile="7S", stock="2C 2D"), call)
    cardtable.save_match(match, tmp_path / "game.json")
    resumed = cardtable.load_match(tmp_path / "game.json")
    refused(resumed, "play 5S")
    allowed(resumed, answer)


def test_a_draw_under_an_attack_takes_the_penalty_once_and_no_free_card():
    match = table("makao", hand0="2S 6D 8D", hand1="5C 6C", pile="7S", stock="9C 9D 9H 9S")
    play(match, "play 2S", "draw")
    assert (count(match, "hand1"), effect(match, "attack"), match.to_act) == (4, 0, 0)


@pytest.mark.parametrize("game", GAMES)
def test_a_resumed_game_restarts_on_the_same_deal(game, tmp_path):
    match = cardtable.new_match(game, deal=9)
    for _ in range(6):
        match.play(match.legal_moves()[0])
    cardtable.save_match(match, tmp_path / "game.json")
    restarted = cardtable.load_match(tmp_path / "game.json").rewound(0)
    assert restarted.position() == cardtable.new_match(game, deal=9).position()

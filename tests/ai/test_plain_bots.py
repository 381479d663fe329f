"""The `random`, `easy` and `normal` players of the four shedding games."""

from collections import Counter

import pytest

import cardtable
from cardtable.ai.bots import BOT_LEVELS
from cardtable.games.catalogue import GAMES
from cardtable.games.makao.classic import Group, roll_group
from scripts.soak.finish_games import moves_to_finish, soak
from tests.ai.helpers import choice, played
from tests.games.helpers import table


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_games_between_bots_end_under_every_preset(game):
    for deal, preset in enumerate(game.presets * 3):
        assert (
            moves_to_finish(game.rules(game.seats[:3][deal % len(game.seats[:3])], preset.changes), deal) > 0
        )


def test_games_under_random_mixes_end_with_their_cards_conserved():
    assert sum(map(len, soak(mixes=40, seed=1).values())) == 40


@pytest.mark.parametrize("level", BOT_LEVELS)
@pytest.mark.parametrize("game", ["shed", "please"])
def test_a_bot_with_only_downcards_flips_one(game, level):
    match = table(game, down0="3C 9D", hand1="5C", pile="KS")
    assert choice(match, level) in ("flip 0", "flip 1")


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
@pytest.mark.parametrize("game", ["shed", "makao"])
def test_a_plain_bot_plays_whenever_it_can(game, level):
    match = table(game, hand0="9S 5D 5C", hand1="KC QC", pile="6S", stock="4D")
    assert {choice(match, level, seed) for seed in range(20)} == {"play 9S"}


def test_shed_normal_lays_its_best_three_face_up():
    match = cardtable.new_match("please", deal=4)
    order = "3456789JQKA2T"
    six = sorted(order.index(card[0]) for card in match.view(0).piles["hand0"])
    assert sorted(order.index(card[0]) for card in choice(match, "normal").split()[1:]) == six[3:]


@pytest.mark.parametrize(
    ("hand", "move"),
    [("4C 9C 9D KH 2C TC", "play 9C 9D"), ("4C 2C 2D TC", "play 2C"), ("3C 4C", "pickup")],
)
def test_shed_normal_plays_its_lowest_rank_and_spends_magic_singly(hand, move):
    assert choice(table("shed", hand0=hand, hand1="5C", pile="6S"), "normal") == move


@pytest.mark.parametrize(
    ("roll", "group"),
    [(0, "PLAIN"), (29, "PLAIN"), (30, "BATTLE"), (42, "BATTLE"), (43, "JACK"), (57, "JACK"), (82, "JACK")],
)
def test_makao_with_weights_30_13_and_40_a_roll_of_57_plays_the_jack(roll, group):
    assert roll_group({Group.PLAIN: 30, Group.BATTLE: 13, Group.JACK: 40}, roll) is Group[group]


def makao_ranks(rival):
    match = table("makao", hand0="9S 2S 4S JS AS KC 6D", hand1=rival, pile="KS")
    return Counter(choice(match, "normal", seed).split()[1][0] for seed in range(300))


def test_makao_normal_draws_from_every_group():
    assert set(makao_ranks("5C 6C 7C")) == set("924JAK")


def test_makao_normal_attacks_a_short_hand_more_often():
    assert makao_ranks("5C")["2"] > 2 * makao_ranks("5C 6C 7C 8C 9C TC")["2"]


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_computers_always_call_macao(level):
    match = table("makao", hand0="9S 5D", hand1="KC QC 8H", pile="6S", stock="4D 7C")
    assert choice(match, level) == "play 9S macao"


def test_face_off_normal_plays_a_skip_that_it_can_follow():
    assert choice(table("faceoff", hand0="5S QS 3D", hand1="KC", pile="6S"), "normal") == "play QS"


def test_face_off_normal_leaves_the_suit_that_is_played_out():
    match = table("faceoff", hand0="9S 6D 3C", hand1="KC", pile="2D 4D 5D 7D 6S")
    assert choice(match, "normal") == "play 6D"


def test_a_bot_refuses_a_view_that_it_cannot_move_from():
    match, bot = cardtable.new_match("shed", deal=0), cardtable.make_bot("shed", "expert")
    wrong = {
        "seat 0's turn": match.view(1),
        "not from a Match": match,
        "a game of makao": cardtable.new_match("makao", deal=0).view(0),
        "game is over": played("shed", 0).view(0),
    }
    for cause, view in wrong.items():
        with pytest.raises(ValueError, match=cause):
            bot.choose(view)

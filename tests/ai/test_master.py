"""The masters. How strong each is, `scripts/benchmarks/bench_master.py` measures."""

from dataclasses import replace
from statistics import median
from zlib import crc32

import pytest

import cardtable
from cardtable.ai.master import CLOSE, favourite, master_for
from cardtable.ai.network import NETWORKS
from cardtable.arena import run_arena
from cardtable.games.catalogue import GAMES
from cardtable.games.makao.master import FULL_HAND
from cardtable.model.match import Match
from cardtable.model.options import Option
from tests.ai.helpers import choice, endgames, played, tactics_of

LEARNED = ("shed", "please", "makao")
FEW_CARDS = {"hand0": "9S 5S KH", "hand1": "8C QC 6D", "pile": "4S"}


@pytest.mark.parametrize("game", LEARNED)
def test_the_master_beats_easy(game):
    assert run_arena(game, "master", "easy", games=16, processes=1).low > 0.5


@pytest.mark.parametrize("game", LEARNED)
def test_two_masters_finish_their_game(game):
    assert played(game, deal=1, moves=300, level="master").result


@pytest.mark.parametrize("game", LEARNED)
def test_the_cost_of_delay_is_in_the_merit_and_not_in_the_chance(game):
    match = played(game, deal=2, moves=6)
    tactics, view = tactics_of(match), match.view(match.to_act)
    master, moves = master_for(tactics, view), tactics.candidates(match.rules.masked(view))
    merits = master.merits(view, moves)
    for move, outlook in master.outlooks(view, moves).items():
        assert merits[move] < outlook.chance == pytest.approx(outlook.standing, abs=0.02)


@pytest.mark.parametrize(
    ("game", "piles"),
    [*((game, FEW_CARDS) for game in LEARNED), ("winlane", {"hand0": "2H 5H", "hand1": "3S 4S"})],
)
def test_a_position_that_it_has_not_learned_is_played_as_the_expert_would(game, piles):
    match = cardtable.from_position(game, piles=piles)
    assert master_for(tactics_of(match), match.view(0)) is None
    assert choice(match, "master", seed=4) == choice(match, "expert", seed=4)


def liking_given_up(match, playouts=None):
    view = match.view(match.to_act)
    master, state = master_for(tactics_of(match, playouts), view), match.rules.masked(view)
    likings = master.likings(master.reader(view), state, master.moves(state))
    return likings[favourite(likings)] - likings[master.choose(view, seed=0)]


def test_looking_ahead_in_an_endgame_of_shed_overturns_only_close_calls():
    assert 0 < max(map(liking_given_up, endgames("shed"))) < CLOSE


def test_it_looks_ahead_at_a_bigger_table_too_but_only_once_the_stock_is_gone():
    whole = played("shed", 1, 70, seats=4, level="normal")
    given_up = {False: [], True: []}
    for match in map(whole.rewound, range(10, len(whole.turns))):
        if not any(match.still().places):
            given_up[bool(match.still().piles["stock"])].append(liking_given_up(match, playouts=1))
    assert max(given_up[True]) == 0 < max(given_up[False]) < CLOSE


def test_the_master_of_makao_draws_by_choice_but_not_with_a_great_many_cards():
    sizes = []
    for deal in range(6):
        whole = played("makao", deal, 400, level="master")
        assert whole.result
        match = whole.rewound(0)
        for move in whole.moves:
            if move == "draw" and len(match.legal_moves()) > 1:
                sizes.append(len(match.view(match.to_act).hand))
            match.play(move)
    assert len(sizes) > 20
    assert median(sizes) <= FULL_HAND


def test_the_weights_are_small_enough_to_ship():
    assert 0 < sum(path.stat().st_size for path in NETWORKS.iterdir()) < 5_000_000


def opening_moves(game):
    rules = game.rules(2)
    match, master = Match.dealt(rules, 5), game.make_tactics(rules).master()
    while match.to_act is not None and len(match.turns) < 40:
        match.play(rules.write(master.choose(match.view(match.to_act), seed=0)))
    return match.moves


@pytest.mark.parametrize("game", [*LEARNED, "winlane"])
def test_a_new_house_rule_does_not_change_its_play_under_the_old_rules(game):
    game = GAMES[game]
    more_values = [replace(each, choices=(("novel", ""), *each.choices)) for each in reversed(game.options)]
    grown = replace(game, options=(Option("novel", True, "", ""), *more_values))
    assert opening_moves(grown) == opening_moves(game)


@pytest.mark.parametrize(
    ("game", "seats", "options", "checksum"),
    [
        ("shed", 2, {}, 0x06F75681),
        (
            "please",
            3,
            {"reverse": "joker", "jokers": True, "skip": "9", "add_drawn": True, "decks": 2},
            0x93F36A73,
        ),
        ("makao", 2, {}, 0x21A6400F),
        (
            "makao",
            5,
            {"decks": 2, "jokers": True, "runs": True, "play_on": True, "play_drawn": True},
            0xE6928AD7,
        ),
    ],
)
def test_the_features_still_mean_what_the_networks_learned(game, seats, options, checksum):
    """If this fails, a feature has changed its meaning: give it a new name, and train again."""
    whole, found = played(game, 4, 120, seats, options, "normal"), []
    match, master = whole.rewound(0), tactics_of(whole).master()
    for move in whole.moves:
        views = [match.view(seat) for seat in range(2) if not match.still().places[seat]]
        found += [sorted(master.reader(view)(match.rules.masked(view), view.seat)) for view in views]
        match.play(move)
    assert crc32(repr(found).encode()) == checksum

"""The regulars' styles. How strong each is, `scripts/benchmarks/bench_regulars.py` measures."""

from functools import cache

import pytest

import cardtable
from cardtable.ai.styles import STYLES
from cardtable.games.catalogue import GAMES
from cardtable.model.regulars import REGULARS
from tests.ai.helpers import choice, played, tactics_of
from tests.games.helpers import table

POSITIONS = 50


@cache
def choices_in(game):
    """Views from plain games in which there is more than one play, each with its traits and its moves."""
    found = []
    for deal in range(1000):
        match, bot = cardtable.new_match(game, 2, deal), cardtable.make_bot(game, "normal", deal)
        while match.to_act is not None:
            view = match.view(match.to_act)
            traits = GAMES[game].make_traits(match.rules, view)
            if len(traits.plays) > 1:
                found.append((view, traits, tactics_of(match).candidates(traits.state)))
            match.play(bot.choose(view))
        if len(found) > 10 * POSITIONS:
            return found
    raise AssertionError("too few choices")


@pytest.mark.parametrize("regular", STYLES)
@pytest.mark.parametrize("game", ["shed", "makao", "faceoff", "winlane"])
def test_a_regular_makes_the_move_in_their_style_more_often_than_the_normal_level(game, regular):
    liking, counts, seen = STYLES[regular].liking, {regular: 0, "normal": 0}, 0
    for view, traits, moves in choices_in(game):
        likings = [liking(traits, move) for move in moves]
        if seen < POSITIONS and min(liking(traits, move) for move in traits.plays) < max(likings):
            seen += 1
            for level in counts:
                move = traits.rules.read(cardtable.make_bot(game, level, seen).choose(view))
                counts[level] += liking(traits, move) >= max(likings)
    assert counts[regular] > counts["normal"], (counts, seen)


@pytest.mark.parametrize(
    ("regular", "hand", "move"),
    [
        ("dot", "2S 9S 5D", "play 9S"),
        ("bruno", "2S 9S 5D", "play 2S"),
        ("mei", "9S 9D 8S 5D 7D TH QH", "play 9S 9D"),
    ],
)
def test_a_style_is_what_its_name_says(regular, hand, move):
    match = table("makao", hand0=hand, hand1="KC QC 8H 7H", pile="6S", stock="4D 7C 6C 5C")
    moves = [choice(match, regular, seed) for seed in range(20)]
    assert max(moves, key=moves.count) == move


@pytest.mark.parametrize(("game", "preset"), [(g, p) for g in GAMES.values() for p in g.presets[1:]][::2])
def test_a_table_of_regulars_plays_by_any_house_rules(game, preset):
    match = cardtable.new_match(game.id, min(game.seats[-1], 3), 1, preset.changes)
    while match.to_act is not None and len(match.turns) < 42:
        regular = list(STYLES)[len(match.turns) % len(STYLES)]
        move = choice(match, regular)
        assert match.why_not(move) is None
        match.play(move)


@pytest.mark.parametrize("game", ["shed", "makao"])
def test_two_hoarders_finish_their_game(game):
    assert played(game, deal=1, moves=600, level="dot").result


def test_the_last_regular_is_the_master_and_every_game_tunes_the_others():
    *styled, last = REGULARS
    assert styled == list(STYLES)
    assert {len(game.make_traits.loaded.looseness) for game in GAMES.values()} == {len(STYLES)}
    for deal in range(5):
        match = played("winlane", deal, moves=deal)
        assert choice(match, last, deal) == choice(match, "master", deal)

"""Short ways to set up a position and to ask what happened in it."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.model.events import Effect
from cardtable.model.options import resolve_options

NAMES = ("North", "East", "South", "West", "Dealer", "Ada", "Bo", "Cy")


def table(game, seats=2, to_act=0, options=None, **piles):
    return cardtable.from_position(game, seats=seats, to_act=to_act, options=options, piles=piles)


def play(match, *moves):
    for move in moves:
        match.play(move)
    return match


def pile(match, name):
    """The true cards of a pile, bottom first."""
    return " ".join(match.open_view().piles[name])


def count(match, name):
    return len(match.public_view().piles[name])


def effect(match, name):
    return match.public_view().effects[name]


def allowed(match, *moves):
    for move in moves:
        assert match.why_not(move) is None, move


def refused(match, move, because=""):
    """The move is refused with a sentence, and nothing changes."""
    before = match.position(), match.moves
    with pytest.raises(cardtable.IllegalMove) as refusal:
        match.play(move)
    assert str(refusal.value) == match.why_not(move)
    assert str(refusal.value).endswith(".")
    assert because in str(refusal.value)
    assert (match.position(), match.moves) == before


def effects(match):
    """The effects of the last move."""
    return [event for event in match.turns[-1].events if isinstance(event, Effect)]


def wording(match):
    return GAMES[match.game].make_wording(match.rules)


def masked(match):
    return match.rules.masked(match.view(match.to_act))


def log(match, seat=0):
    return wording(match).log(match.view(seat).history, NAMES)


def accepts(game, seats, options):
    try:
        game.rules(seats, options)
    except ValueError:
        return False
    return True


def seat_counts(game, options):
    return [seats for seats in game.seats if accepts(game, seats, options)]


def pairs_in(options):
    return set(combinations(options.items(), 2))


@cache
def mixes(game_id):
    """The presets, then enough other mixes that any two values which can meet do so in one of them."""
    game, rng = GAMES[game_id], Random(game_id)
    found = [resolve_options(game.options, preset.changes) for preset in game.presets]
    drawn = [{option.name: rng.choice(option.values) for option in game.options} for _ in range(1500)]
    met = set().union(*map(pairs_in, found))
    for least in (60, 30, 15, 8, 4, 2, 1):
        for options in drawn:
            if len(pairs_in(options) - met) >= least and accepts(game, game.seats[0], options):
                found.append(options)
                met |= pairs_in(options)
    return found

"""Short ways to set up a position and to ask what happened in it."""

from itertools import product

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.model.events import Noted

NAMES = ("North", "East", "South", "West", "Dealer")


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


def notes(match):
    """The effects of the last move."""
    return [(note.seat, note.kind, note.value) for note in match.turns[-1].events if isinstance(note, Noted)]


def wording(match):
    return GAMES[match.game].make_wording(match.rules)


def masked(match):
    return match.rules.masked(match.view(match.to_act))


def log(match, seat=0):
    return wording(match).log(match.view(seat).history, NAMES)


def every_option_set(game):
    """Every combination of house rules that the game accepts."""
    names = [option.name for option in game.options]
    sets = [dict(zip(names, values, strict=True)) for values in product(*(o.values for o in game.options))]
    return [options for options in sets if not (options.get("bursts") and options["level"] != 1)]

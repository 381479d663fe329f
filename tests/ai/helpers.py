"""Positions and small budgets for the tests of the computer players."""

from copy import copy

import cardtable
from cardtable.games.bots import find_tactics

CARD_GAMES = ("shed", "please", "makao", "faceoff")


def tactics_of(match, playouts=None):
    """A copy, so that a smaller budget does not leak into other tests."""
    tactics = copy(find_tactics(match.game, match.seats, match.rules.options))
    tactics.playouts = playouts or tactics.playouts
    return tactics


def played(game, deal, moves=None, seats=2, options=None, level="easy"):
    """A game between bots, up to its end or for as many moves as are given."""
    match = cardtable.new_match(game, seats, deal, options)
    bot = cardtable.make_bot(game, level, deal)
    while match.to_act is not None and len(match.turns) != moves:
        match.play(bot.choose(match.view(match.to_act)))
    return match


def endgames(game):
    """The positions of one game from when its stock has run out."""
    whole = played(game, deal=3, level="normal")
    matches = (whole.rewound(moves) for moves in range(len(whole.turns)))
    return [match for match in matches if not match.view(0).piles["stock"]]


def choice(match, level, seed=0):
    return cardtable.make_bot(match.game, level, seed).choose(match.view(match.to_act))

"""No bot and no hint depends on a card that the seat cannot know."""

from random import Random

import pytest

from cardtable.ai.bots import choose_move
from cardtable.ai.coach.advice import advise
from cardtable.ai.sampling import Sampler
from cardtable.ai.styles import STYLES, styled_move
from cardtable.games.catalogue import GAMES
from cardtable.model.match import Match
from cardtable.model.player import LEVELS
from cardtable.model.position import Position
from tests.ai.helpers import endgames, played, tactics_of


def with_unseen_cards_redealt(match, rng):
    """The same history, as far as the seat to act saw it, over another deal of all that it has not seen."""
    state = Sampler(match.rules, match.view(match.to_act)).sample(rng)
    twin = match.rewound(len(match.turns))
    twin._state = state
    return twin


def advice(match):
    tactics, view = tactics_of(match, playouts=24), match.view(match.to_act)
    moves = [choose_move(tactics, view, level, seed=5) for level in ("random", *LEVELS)]
    traits, master = GAMES[match.game].make_traits(match.rules, view), tactics.master()
    moves += [styled_move(tactics, traits, regular, seed=5) for regular in STYLES]
    return moves, advise(tactics, view), master and master.outlooks(view, moves)


@pytest.mark.parametrize(("game", "seats"), [(g.id, n) for g in GAMES.values() for n in {2, g.seats[-1]}])
def test_redealing_the_unseen_cards_changes_neither_a_move_nor_a_hint(game, seats):
    options = {"decks": 2} if seats > 4 else None
    for deal, moves in enumerate((3, 6) if game in ("winlane", "faceoff") else (1, 7, 12)):
        match = played(game, deal, moves, seats, options)
        twins = (with_unseen_cards_redealt(match, Random(seed)) for seed in range(50))
        twin = next(twin for twin in twins if twin.position().piles != match.position().piles)
        assert advice(twin) == advice(match)


@pytest.mark.parametrize("game", ["shed", "please", "makao", "faceoff"])
def test_a_whole_other_deal_behind_the_same_first_view_gives_the_same_advice(game):
    match = played(game, deal=9, moves=0)
    state = Sampler(match.rules, match.view(match.to_act)).sample(Random(0))
    opening = Position.opening(match.rules, state, match.opening.shuffles, open_hands=False)
    twin = Match(match.rules, match.deal + 1, opening)
    assert twin.position().piles != match.position().piles
    assert advice(twin) == advice(match)


@pytest.mark.parametrize("game", ["shed", "please"])
def test_nor_does_redealing_change_what_the_master_sees_ahead_in_an_endgame(game):
    for match in endgames(game)[:12:2]:
        twins = (with_unseen_cards_redealt(match, Random(seed)) for seed in range(50))
        twin = next(twin for twin in twins if twin.position().piles != match.position().piles)
        assert advice(twin) == advice(match)

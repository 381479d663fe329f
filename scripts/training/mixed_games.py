"""Games between players of mixed strength, and moments from them at which to ask the coach."""

from collections.abc import Iterator, Sequence
from copy import copy
from random import Random
from typing import NamedTuple

from cardtable import new_match
from cardtable.ai.bots import choose_move
from cardtable.ai.playout import Outlook, final_outlook
from cardtable.ai.tactics import AnyTactics
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES
from cardtable.model.match import Match
from cardtable.model.view import View

MIXED = ("easy", "normal", "master")
SEAT_COUNTS = (3, 3, 4, 4, 5, 6)
ONE_DECK_SEATS = 4
HURRY = 20
"""Players that search get this much less time, or their games would take hours."""
MOMENTS = {"faceoff": 2}
USUAL_MOMENTS = 6
"""In a game of average length. Fewer where the coach has to search."""


class Moment(NamedTuple):
    tactics: AnyTactics
    view: View
    end: Outlook
    """How the game ended for the seat."""


def tables(game_ids: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """Each game with two seats, and then with more if it has room for them."""
    for game in game_ids or GAMES:
        yield from ((game, crowded) for crowded in (False, True) if not crowded or GAMES[game].seats[-1] > 2)


def played(
    game_id: str, deal: int, levels: Sequence[str], *, crowded: bool, hurry: int = HURRY, subject: str = ""
) -> tuple[Match, list[View]]:
    """A game under any preset, with the view before each move. Each seat draws one of `levels`.

    Seat 0 is played by `subject`, if that is given.
    """
    game, rng = GAMES[game_id], Random(deal)
    seats = rng.choice([count for count in SEAT_COUNTS if count in game.seats]) if crowded else 2
    options = dict(rng.choice([game.presets[0], rng.choice(game.presets)]).changes)
    if seats > ONE_DECK_SEATS and any(option.name == "decks" for option in game.options):
        options["decks"] = 2
    match, views = new_match(game_id, seats, deal, options, first=rng.randrange(seats)), []
    tactics = copy(find_tactics(game_id, seats, match.rules.options))
    tactics.playouts //= hurry
    drawn = [rng.choice(levels) for _ in range(seats)]
    drawn[0] = subject or drawn[0]
    while (seat := match.to_act) is not None:
        views.append(match.view(seat))
        match.play(match.rules.write(choose_move(tactics, views[-1], drawn[seat], deal)))
    return match, views


def moments(game: str, deals: range, levels: Sequence[str] = MIXED, *, crowded: bool) -> Iterator[Moment]:
    """Every move has about the same chance of being picked, so a long game gives more moments."""
    moves = 0
    for count, deal in enumerate(deals, 1):
        match, views = played(game, deal, levels, crowded=crowded)
        tactics = find_tactics(game, match.seats, match.rules.options)
        moves += len(views)
        wanted = MOMENTS.get(game, USUAL_MOMENTS)
        rng, share, places = Random(deal), wanted * count / moves, match.still().places
        for view in views:
            if rng.random() < share:
                yield Moment(tactics, view, final_outlook(match.rules, places, view.seat))

"""A game of Win Lane so far, as the master's network reads it. A card is its place in its starting hand."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cardtable.ai.inputs import Inputs
from cardtable.games.winlane.rules import LANES, WinLaneRules, totals
from cardtable.model.card import Card
from cardtable.model.events import Moved
from cardtable.model.move import PLAY, Move
from cardtable.model.view import View

VARIANTS = ((1, False), (1, True), (2, False), (3, False))
"""Each level, and whether it is played in bursts."""
PLACES, TURNS = 6, 12
MOVES = PLACES * len(LANES)
LEADS = range(-12, 13)
OWN, THEIRS = range(2)

INPUTS = Inputs(
    {
        "own card in hand": (PLACES,),
        "own card face down, lane": (PLACES, 3),
        "side, card face up, lane": (2, PLACES, 3),
        "their card unseen": (PLACES,),
        "side on top, lane": (2, 3),
        "lane, lead above": (3, len(LEADS)),
        "lane tied": (3,),
        "known total: side, lane": (2, 3),
        "shown total: side, lane": (2, 3),
        "plays ago, lane": (TURNS - 1, 3),
        "turn of a card: side, card": (2, PLACES),
        "cards played": (TURNS,),
        "variant, seat": (len(VARIANTS), 2),
    }
)
_number = INPUTS.number


class Play(NamedTuple):
    seat: int
    lane: int
    card: Card


def plays_of(rules: WinLaneRules, view: View) -> list[Play] | None:
    """Every play so far, or None if the game did not begin with the whole of both hands."""
    slots = view.memory.slots
    lanes = [iter(slots[f"lane{lane}"]) for lane in LANES]
    moves = [(event.seat, int(event.target[-1])) for event in view.history if isinstance(event, Moved)]
    if len(moves) + len(slots["hand0"]) + len(slots["hand1"]) != len(rules.deck):
        return None
    return [Play(seat, lane, next(lanes[lane])) for seat, lane in moves]


def features(rules: WinLaneRules, plays: Sequence[Play], seat: int) -> list[int]:
    """The inputs that hold for `seat`, which is to act. One that is an amount is repeated that often.

    Lanes are numbered from the most recently played, so that a position is learned once and not six times.
    """
    hands, turn = rules.starting_hands, len(plays)
    # At the higher levels the two hands differ, so there the seat matters.
    variant = _number("variant, seat", VARIANTS.index((rules.level, rules.bursts)), seat * (rules.level > 1))
    found = [variant, _number("cards played", turn)]
    unplayed = [set(range(len(hands[seat]))), set(range(len(hands[1 - seat])))]
    secret: list[tuple[Card, ...]] = [()] * len(LANES)
    shown = secret[:]
    columns: dict[int, int] = {}
    for ago, (player, lane, card) in enumerate(reversed(plays)):
        side, on_top = player ^ seat, lane not in columns
        column = columns.setdefault(lane, len(columns))
        found.append(_number("plays ago, lane", ago, column))
        if on_top:
            found.append(_number("side on top, lane", side, column))
            if side == THEIRS:
                continue
        place = hands[player].index(card)
        unplayed[side].remove(place)
        found += [_number("turn of a card: side, card", side, place)] * (turn - ago)
        if on_top:
            found.append(_number("own card face down, lane", place, column))
            secret[column] = (card,)
        else:
            found.append(_number("side, card face up, lane", side, place, column))
            shown[column] += (card,)
    found += [_number("own card in hand", place) for place in unplayed[OWN]]
    found += [_number("their card unseen", place) for place in unplayed[THEIRS]]
    for column in LANES:
        found += _of_totals(column, seat, totals(shown[column] + secret[column]), totals(shown[column]))
    return found


@cache
def _of_totals(column: int, seat: int, known: tuple[int, int], shown: tuple[int, int]) -> list[int]:
    lead = known[seat] - known[1 - seat]
    found = [_number("lane, lead above", column, index) for index, step in enumerate(LEADS) if lead > step]
    found += [_number("lane tied", column)] * (lead == 0)
    for side in (OWN, THEIRS):
        found += [_number("known total: side, lane", side, column)] * known[side ^ seat]
        found += [_number("shown total: side, lane", side, column)] * shown[side ^ seat]
    return found


def outputs_of(rules: WinLaneRules, plays: Sequence[Play], seat: int) -> dict[Move, int]:
    """The network's number for each move. Empty lanes are all alike, and share the first one's."""
    used = tuple(dict.fromkeys([play.lane for play in reversed(plays)]))
    played = frozenset([play.card for play in plays if play.seat == seat])
    return _outputs(tuple(rules.starting_hands[seat]), played, used)


@cache
def _outputs(hand: tuple[Card, ...], played: frozenset[Card], used: tuple[int, ...]) -> dict[Move, int]:
    return {
        Move(PLAY, (card,), lane): place * len(LANES) + (used.index(lane) if lane in used else len(used))
        for place, card in enumerate(hand)
        if card not in played
        for lane in LANES
    }

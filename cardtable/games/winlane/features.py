"""A game of Win Lane so far, as the master's network reads it. A card is its place in its starting hand."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardtable.games.winlane.rules import LANES, WinLaneRules, owner_of, total
from cardtable.model.card import Card
from cardtable.model.events import Moved
from cardtable.model.view import View

VARIANTS = ((1, False), (1, True), (2, False), (3, False))
"""Each level, and whether it is played in bursts."""
PLACES, TURNS = 6, 12
MOVES = PLACES * len(LANES)
LEADS = range(-12, 13)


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


def lane_order(plays: Sequence[Play]) -> list[int]:
    """The most recently played first, so that the network learns a position once and not six times."""
    return list(dict.fromkeys([*(play.lane for play in reversed(plays)), *LANES]))


def features(rules: WinLaneRules, plays: Sequence[Play], seat: int) -> list[int]:
    """The inputs that hold for `seat`, which is to act. One that is an amount is repeated that often."""
    return [number for number, amount in enumerate(_amounts(rules, plays, seat)) for _ in range(amount)]


def _amounts(rules: WinLaneRules, plays: Sequence[Play], seat: int) -> Iterator[int]:
    order, sides = lane_order(plays), (seat, 1 - seat)
    tops = {play.lane: play for play in plays}
    shown = {play.card: play.lane for play in plays if play is not tops[play.lane]}
    secret = {play.card: play.lane for play in tops.values() if play.seat == seat}
    known = shown | secret
    own, theirs = ([*rules.starting_hands[side], None][:PLACES] for side in sides)

    def totals(cards: dict[Card, int], side: int) -> list[int]:
        return [total([card for card in cards if cards[card] == lane], side) for lane in order]

    leads = [ours - others for ours, others in zip(totals(known, seat), totals(known, 1 - seat), strict=True)]
    turns = {play.card: turn for turn, play in enumerate(plays, 1) if play.card in known}
    variant = VARIANTS.index((rules.level, rules.bursts))
    yield from (card is not None and card not in known for card in own)
    yield from (card in secret and secret[card] == lane for card in own for lane in order)
    yield from (card in shown and shown[card] == lane for card in own + theirs for lane in order)
    yield from (card is not None and card not in shown for card in theirs)
    yield from (lane in tops and tops[lane].seat == side for side in sides for lane in order)
    yield from (lead > step for lead in leads for step in LEADS)
    yield from (lead == 0 for lead in leads)
    for cards in (known, shown):
        yield from (points for side in sides for points in totals(cards, side))
    yield from (ago <= len(plays) and plays[-ago].lane == lane for ago in range(1, TURNS) for lane in order)
    yield from (turns.get(card or 0, 0) for card in own + theirs)
    yield from (len(plays) == turn for turn in range(TURNS))
    # At the higher levels the two hands differ, so there the seat matters.
    yield from (2 * variant + seat * (rules.level > 1) == each for each in range(2 * len(VARIANTS)))


def output_of(rules: WinLaneRules, plays: Sequence[Play], card: Card, lane: int) -> int:
    """The network's number for a move. Empty lanes are all alike, and share the first one's."""
    used = len({play.lane for play in plays})
    place = rules.starting_hands[owner_of(card)].index(card)
    return place * len(LANES) + min(lane_order(plays).index(lane), used)

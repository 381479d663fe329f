"""How far a seat of Shed or Please is from going out, as a weighted sum of what it holds."""

from collections.abc import Mapping, Sequence
from math import sqrt

from cardtable.games.shed.powers import Powers
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.model.card import ACE, JOKER

DEEP_STOCK = 24
"""From this many cards up, the end of the stock is too far off for its size to matter."""
MAGIC_NAMES = {2: "2", 10: "10", JOKER: "Joker"}
ZONES = ("rank in hand", "card in hand", "upcard")
KINDS = ("plain", "height", "height squared", "2", "transparent", "7", "10", "Joker")
"""Cards are weighed by their role, so that one set of weights serves all house rules. "7" is the low rank."""


class Evaluation:
    TRAITS = (
        *(f"{zone}: {kind}" for zone in ZONES for kind in KINDS),
        *("root of hand", "no hand", "up rank", "downcard", "blind", "turn", "turn by pile", "stuck"),
    )
    PHASES = ("no stock", "last card of the stock", "deep stock")

    def __init__(self, rules: ShedRules, weights: Mapping[str, Sequence[float]]) -> None:
        self._by_stock = [
            _Scale(rules.powers, {trait: _blend(row, stock) for trait, row in weights.items()})
            for stock in range(DEEP_STOCK + 1)
        ]

    def __call__(self, state: ShedState, seat: int) -> float:
        return self._by_stock[min(len(state.stock), DEEP_STOCK)].weigh(state, seat)


def _blend(row: Sequence[float], stock: int) -> float:
    empty, shallow, deep = row
    return shallow + (deep - shallow) * (stock - 1) / (DEEP_STOCK - 1) if stock else empty


class _Scale:
    """The weights for one size of stock, looked up by rank."""

    def __init__(self, powers: Powers, weights: Mapping[str, float]) -> None:
        self._fitting = powers.fitting
        self._weights = weights
        self._rank, self._card, self._upcard = (
            [self._rank_weight(powers, zone, rank) for rank in range(JOKER + 1)].__getitem__ for zone in ZONES
        )

    def _rank_weight(self, powers: Powers, zone: str, rank: int) -> float:
        weights = self._weights
        if rank in powers.magical:
            kind = MAGIC_NAMES.get(rank, "transparent" if rank in powers.transparent else "7")
            return weights[f"{zone}: {kind}"]
        height = (rank - 3) / (ACE - 3)
        slope = weights[f"{zone}: height"] + height * weights[f"{zone}: height squared"]
        return weights[f"{zone}: plain"] + height * slope

    def weigh(self, state: ShedState, seat: int) -> float:
        weights = self._weights
        hand = [card >> 2 for card in state.hands[seat]]
        up = [card >> 2 for card in state.ups[seat]]
        total = weights["downcard"] * len(state.downs[seat])
        if not hand:
            total += weights["no hand" if up else "blind"]
        if seat == state.to_act:
            if (hand or up) and not state.laid and self._fitting(state.pile).isdisjoint(hand or up):
                hand += [card >> 2 for card in state.pile]
                total += weights["stuck"]
            else:
                total += weights["turn"] + weights["turn by pile"] * sqrt(len(state.pile))
        total += weights["root of hand"] * sqrt(len(hand)) + weights["up rank"] * len(set(up))
        return (
            total + sum(map(self._rank, set(hand))) + sum(map(self._card, hand)) + sum(map(self._upcard, up))
        )

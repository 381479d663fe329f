"""How far a seat of Makao is from going out, as a weighted sum of what it holds and faces."""

from collections.abc import Mapping, Sequence
from math import sqrt

from cardtable.games.makao import powers
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.model.card import JOKER

POWER_TRAITS = {
    powers.TAKE_TWO: ("a 2",),
    powers.TAKE_THREE: ("a 3",),
    powers.DELAY: ("a 4",),
    powers.DEMAND: ("a Jack",),
    powers.TAKE_FIVE: ("a King",),
    powers.STRIKE_BACK: ("a King",),
    powers.CANCEL: ("a King",),
    powers.CALL: ("an Ace",),
    powers.ANY_CARD: ("a 2", "a 3", "a Jack"),
}
"""What holding a card of each power counts as."""


class Evaluation:
    TRAITS = (
        *("a 2", "a 3", "a 4", "a Jack", "a King", "an Ace"),
        *("base", "card", "root of cards", "rank", "root of ranks", "one rank", "suit", "turn to miss"),
        *("can play", "can go out", "attack to answer", "root of attack to take"),
    )
    PHASES = ("to act", "waiting")

    def __init__(self, rules: MakaoRules, weights: Mapping[str, Sequence[float]]) -> None:
        self._fitting = rules.fitting.cards
        self._to_act, self._waiting = (
            {trait: row[phase] for trait, row in weights.items()} for phase in range(len(self.PHASES))
        )
        acting = {
            card: POWER_TRAITS[power] for card, power in rules.powers.of.items() if power in POWER_TRAITS
        }
        self._acting = frozenset(acting)
        self._to_act_ranks, self._waiting_ranks = (
            {card >> 2: sum(phase[trait] for trait in traits) for card, traits in acting.items()}
            for phase in (self._to_act, self._waiting)
        )
        self._barred = rules.playable.barred_finishes

    def __call__(self, state: MakaoState, seat: int) -> float:
        hand, to_act = state.hands[seat], seat == state.to_act
        weights, by_rank = (
            (self._to_act, self._to_act_ranks) if to_act else (self._waiting, self._waiting_ranks)
        )
        ranks = {card >> 2 for card in hand}
        armed = {card >> 2 for card in hand if card in self._acting}
        # A hand with no card to go out on has one more turn to take.
        turns = len(ranks) + self._barred.issuperset(hand)
        total = (
            weights["card"] * len(hand)
            + weights["root of cards"] * sqrt(len(hand))
            + weights["rank"] * turns
            + weights["root of ranks"] * sqrt(turns)
            + weights["suit"] * len({card & 3 for card in hand if card >> 2 != JOKER})
            + weights["turn to miss"] * state.missing[seat]
            + weights["one rank" if turns == 1 else "base"]
            + sum([by_rank[rank] for rank in ranks if rank in armed])
        )
        return total + self._facing(state, turns) if to_act else total

    def _facing(self, state: MakaoState, ranks: int) -> float:
        weights = self._to_act
        if self._fitting(state).isdisjoint(state.hands[state.to_act]):
            attack = weights["root of attack to take"] * sqrt(state.attack / ranks)
            return attack + weights["turn to miss"] * state.skips
        if ranks == 1:
            return weights["can go out"]
        return weights["can play"] + weights["attack to answer"] * state.attack

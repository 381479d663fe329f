"""How far a seat of Makao is from going out, as a weighted sum of what it holds and faces."""

from collections.abc import Mapping, Sequence
from math import sqrt

from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.model.card import ACE, JACK, KING

RANK_TRAITS = {2: "a 2", 3: "a 3", 4: "a 4", JACK: "a Jack", KING: "a King", ACE: "an Ace"}


class Evaluation:
    TRAITS = (
        *RANK_TRAITS.values(),
        *("base", "card", "root of cards", "rank", "root of ranks", "one rank", "suit", "turn to miss"),
        *("can play", "can go out", "attack to answer", "root of attack to take"),
    )
    PHASES = ("to act", "waiting")

    def __init__(self, rules: MakaoRules, weights: Mapping[str, Sequence[float]]) -> None:
        self._fitting = rules.fitting.cards
        self._to_act, self._waiting = (
            {trait: row[phase] for trait, row in weights.items()} for phase in range(len(self.PHASES))
        )

    def __call__(self, state: MakaoState, seat: int) -> float:
        hand, to_act = state.hands[seat], seat == state.to_act
        weights = self._to_act if to_act else self._waiting
        ranks = {card >> 2 for card in hand}
        total = (
            weights["card"] * len(hand)
            + weights["root of cards"] * sqrt(len(hand))
            + weights["rank"] * len(ranks)
            + weights["root of ranks"] * sqrt(len(ranks))
            + weights["suit"] * len({card & 3 for card in hand})
            + weights["turn to miss"] * state.missing[seat]
            + weights["one rank" if len(ranks) == 1 else "base"]
            + sum([weights[RANK_TRAITS[rank]] for rank in ranks if rank in RANK_TRAITS])
        )
        return total + self._facing(state, len(ranks)) if to_act else total

    def _facing(self, state: MakaoState, ranks: int) -> float:
        weights = self._to_act
        if self._fitting(state).isdisjoint(state.hands[state.to_act]):
            attack = weights["root of attack to take"] * sqrt(state.attack / ranks)
            return attack + weights["turn to miss"] * state.skips
        if ranks == 1:
            return weights["can go out"]
        return weights["can play"] + weights["attack to answer"] * state.attack

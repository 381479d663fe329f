"""How the computers play Face Off."""

from random import Random

from cardtable.ai.tactics import Tactics
from cardtable.games.faceoff.reasons import FaceOffReasons
from cardtable.games.faceoff.rules import FaceOffRules, FaceOffState
from cardtable.games.matching import DRAW_MOVE, MATCHES, SINGLES
from cardtable.model.card import ACE, JACK, QUEEN, Card
from cardtable.model.move import Move

SKIPPING_RANKS = (JACK, QUEEN, ACE)


class FaceOffTactics(Tactics[FaceOffRules, FaceOffState]):
    reasons = FaceOffReasons
    playouts = 1500

    def normal(self, state: FaceOffState, rng: Random) -> Move:
        hand, fitting = state.hands[state.to_act], self.rules.fitting(state)
        if state.drawn:
            return SINGLES[hand[-1]]
        cards = [card for card in hand if card in fitting]
        if len(cards) > 1:
            return SINGLES[max(cards, key=lambda card: _merit(card, hand, state.pile))]
        return SINGLES[cards[0]] if cards else DRAW_MOVE


def _merit(card: Card, hand: list[Card], pile: list[Card]) -> int:
    """Favours a card whose answers are already played, in a long suit, and a skip that can be followed.

    A second card of the same rank counts against it: the pair is a bridge between suits, worth keeping.
    """
    answers = MATCHES[card]
    merit, followed = len(answers.intersection(pile)), False
    for other in hand:
        if other in answers and other != card:
            merit += 1 if other & 3 == card & 3 else -1
            followed = True
    return merit + 3 if followed and card >> 2 in SKIPPING_RANKS else merit

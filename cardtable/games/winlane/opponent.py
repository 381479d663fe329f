"""What the expert expects of its opponent, and so what it believes of the face-down cards."""

from collections import defaultdict
from math import exp

from cardtable.ai.endgame import Belief, every_deal
from cardtable.ai.sampling import Likelihoods
from cardtable.games.winlane.judgement import prospects
from cardtable.games.winlane.rules import LANES, NO_SEAT, WinLaneRules, WinLaneState, owner_of
from cardtable.model.card import Card
from cardtable.model.events import Moved
from cardtable.model.view import View

CARE = 25.0
"""How steeply an opponent favours the moves with better prospects."""
SURPRISE = 0.2
"""How often it plays just anything. This keeps a bluff from ever being ruled out."""


def habits(rules: WinLaneRules, state: WinLaneState) -> list[float]:
    """How likely the seat to act is to make each of `rules.plays(state)`, in order."""
    weights = [exp(CARE * prospect) for prospect in prospects(rules, state)]
    scale, floor = (1 - SURPRISE) / sum(weights), SURPRISE / len(weights)
    return [weight * scale + floor for weight in weights]


def belief(rules: WinLaneRules, view: View) -> Belief[WinLaneState]:
    """Every deal that fits `view`, weighed by how well it explains the opponent's moves."""
    lanes = [int(event.target[-1]) for event in view.history if isinstance(event, Moved)]
    weighed = [(deal, _likelihood(rules, deal, lanes, 1 - view.seat)) for deal in every_deal(rules, view)]
    whole = sum(weight for _, weight in weighed)
    return [(deal, weight / whole) for deal, weight in weighed]


def face_down_odds(rules: WinLaneRules, view: View) -> Likelihoods:
    """The belief, taken one face-down card at a time."""
    odds: dict[tuple[str, int], dict[Card, float]] = defaultdict(lambda: dict.fromkeys(rules.deck, 0.0))
    for deal, weight in belief(rules, view):
        for number, lane in enumerate(deal.lanes):
            if deal.face_down[number] == 1 - view.seat:
                odds[f"lane{number}", len(lane) - 1][lane[-1]] += weight
    return dict(odds)


def _likelihood(rules: WinLaneRules, deal: WinLaneState, lanes: list[int], opponent: int) -> float:
    """Takes back the cards played to `lanes`, last first, asking how likely each of the opponent's was."""
    state, likelihood = deal.copy(), 1.0
    for number in reversed(lanes):
        lane = state.lanes[number]
        card = lane.pop()
        state.to_act = owner_of(card)
        state.hands[state.to_act].append(card)
        state.face_down[number] = owner_of(lane[-1]) if lane else NO_SEAT
        if state.to_act == opponent:
            plays_of_card = habits(rules, state)[-len(LANES) :]
            likelihood *= plays_of_card[number]
    return likelihood

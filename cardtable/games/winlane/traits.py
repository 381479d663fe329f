"""The character of a move in Win Lane."""

from functools import cached_property

from cardtable.ai.traits import Traits
from cardtable.games.winlane.judgement import JOKER_POINTS, Reading
from cardtable.games.winlane.rules import SCORING, WinLaneRules, WinLaneState, owner_of, points
from cardtable.model.move import Move


class WinLaneTraits(Traits[WinLaneRules, WinLaneState]):
    looseness = (0.6, 3.6, 4.0, 0.75, 0.33, 0.13, 0.065)

    @cached_property
    def _reading(self) -> Reading:
        return Reading(self.rules, self.state)

    def spends(self, move: Move) -> float:
        return points(move.cards[0]) or JOKER_POINTS

    def attacks(self, move: Move) -> float:
        """Lands on the rival's face-down card, which turns it up, and the heavier the better."""
        return self._reading.hidden[move.choice] * (JOKER_POINTS + points(move.cards[0]))

    def deceives(self, move: Move) -> float:
        """A feint: the smallest card, face down in a lane where the seat has nothing."""
        smallest = min(points(card) or JOKER_POINTS for card in self.state.hands[self.seat])
        return self.spends(move) == smallest and not self._own_cards(move.choice)

    def covers(self, move: Move) -> float:
        """Leaves no lane bare."""
        return -self._own_cards(move.choice)

    def heaps(self, move: Move) -> float:
        """Only one card goes down at a time, so a handful is a stack in one lane."""
        return self._own_cards(move.choice)

    def stumps(self, move: Move) -> float:
        """The share of the rival's unseen cards that would not take the lane back."""
        reading, lane, worth = self._reading, move.choice, points(move.cards[0])
        own, other = self.seat, 1 - self.seat
        gain = worth * reading.factors[own][lane] if worth else reading.sums[own][lane]
        lead = reading.shown_lead(lane) + gain
        replies = [
            each * reading.factors[other][lane] or reading.sums[other][lane] for each in reading.unseen
        ]
        return sum(reply < lead for reply in replies) / (len(replies) or 1)

    def _own_cards(self, lane: int) -> int:
        return sum(card in SCORING and owner_of(card) == self.seat for card in self.state.lanes[lane])

"""Why a move is good, in words that hold whatever the hidden cards turn out to be."""

from itertools import combinations

from cardtable.games.winlane.judgement import Reading
from cardtable.games.winlane.rules import LANE_NAMES, LANES, WinLaneRules, WinLaneState, points, total
from cardtable.model.move import Move


def reason(rules: WinLaneRules, state: WinLaneState, move: Move) -> str:
    facts = _Facts(rules, state, move)
    return facts.certainty() or facts.joker() or facts.overtaking() or facts.patience() or facts.standing()


class _Facts:
    """Each method gives a sentence about the move, or "" if it has nothing true to say."""

    def __init__(self, rules: WinLaneRules, state: WinLaneState, move: Move) -> None:
        seat, self.lane, card = state.to_act, move.choice, move.cards[0]
        self.reading = Reading(rules, state)
        self.name = f"the {LANE_NAMES[self.lane]}'s lane"
        self.worth = points(card)
        self.kept = [points(other) for other in state.hands[seat] if other != card]
        self.their_cards = len(state.hands[1 - seat])
        self.totals = [total(lane, seat) for lane in state.lanes]
        self.before = self.totals[self.lane]
        self.after = self.totals[self.lane] = total([*state.lanes[self.lane], card], seat)
        self.showing = self._their_total(self.lane, ())

    def certainty(self) -> str:
        safe = [lane for lane in LANES if self.totals[lane] > self._their_most(lane)]
        if len(safe) >= 2:
            return "Two lanes are then out of their reach, so you win."
        if self.lane in safe and self.before <= self._their_most(self.lane):
            return f"Your {self.after} puts {self.name} out of their reach."
        return ""

    def joker(self) -> str:
        if self.worth:
            return ""
        if self.before:
            return f"The Joker doubles your {self.before} in {self.name} to {self.after}."
        return f"The Joker will double every card you add to {self.name}." if self.kept else ""

    def overtaking(self) -> str:
        if self.showing and self.before <= self.showing < self.after:
            return f"Your {self.after} passes the {self.showing} they show in {self.name}."
        if self.after - self.before > self.worth:
            return f"Your Joker doubles it, to make {self.after} in {self.name}."
        return ""

    def patience(self) -> str:
        if not self.their_cards or not self.kept or not 0 < self.worth < max(self.kept):
            return ""
        if self.reading.hidden[self.lane] and len(set(self.reading.unseen)) > 1:
            return f"It turns up their card in {self.name} and saves your {max(self.kept)}."
        if self.worth <= 2:
            return f"It costs little, and keeps your {max(self.kept)} in hand for later."
        return ""

    def standing(self) -> str:
        if self.after == self.before:
            return f"The Joker has nothing to double in {self.name}."
        if self.after < self.showing:
            return f"It closes the gap in {self.name}: {self.after} to the {self.showing} they show."
        if self.after == self.showing:
            return f"It matches the {self.showing} they show in {self.name}."
        if self.reading.hidden[self.lane]:
            return self._against_hidden_card()
        if self.before:
            return f"It stretches your lead in {self.name} to {self.after - self.showing}."
        return f"It stakes a claim to {self.name} with {self.after}."

    def _against_hidden_card(self) -> str:
        unseen = self.reading.unseen
        beaten = sum(self.after > self._their_total(self.lane, (worth,)) for worth in unseen)
        if beaten == len(unseen):
            return f"You then lead in {self.name}, whatever they hid there."
        if beaten:
            return f"You lead in {self.name} against {beaten} of {len(unseen)} cards they may hide."
        return f"It makes {self.after} in {self.name} and turns up their card."

    def _their_most(self, lane: int) -> int:
        """The highest total that the other seat could end with in a lane."""
        cards = self.their_cards + self.reading.hidden[lane]
        return max(self._their_total(lane, worths) for worths in combinations(self.reading.unseen, cards))

    def _their_total(self, lane: int, added: tuple[int, ...]) -> int:
        other = 1 - self.reading.seat
        factor = 2 if 0 in added else self.reading.factors[other][lane]
        return (self.reading.sums[other][lane] + sum(added)) * factor

"""Why a move is good, in words that hold whatever the hidden cards turn out to be."""

from itertools import combinations

from cardtable.games.winlane.judgement import Reading
from cardtable.games.winlane.rules import LANE_NAMES, LANES, WinLaneRules, WinLaneState, points, total
from cardtable.language import say
from cardtable.model.move import Move


def reason(rules: WinLaneRules, state: WinLaneState, move: Move) -> str:
    facts = _Facts(rules, state, move)
    return facts.certainty() or facts.joker() or facts.overtaking() or facts.patience() or facts.standing()


class _Facts:
    """Each method gives a sentence about the move, or "" if it has nothing true to say."""

    def __init__(self, rules: WinLaneRules, state: WinLaneState, move: Move) -> None:
        seat, self.lane, card = state.to_act, move.choice, move.cards[0]
        self.reading = Reading(rules, state)
        self.name = LANE_NAMES[self.lane]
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
            return say("Two lanes are then out of their reach, so you win.")
        if self.lane in safe and self.before <= self._their_most(self.lane):
            return say(
                "Your {total} puts the {lane}'s lane out of their reach.", total=self.after, lane=self.name
            )
        return ""

    def joker(self) -> str:
        if self.worth:
            return ""
        if self.before:
            return say(
                "The Joker doubles your {before} in the {lane}'s lane to {total}.",
                before=self.before,
                lane=self.name,
                total=self.after,
            )
        return (
            say("The Joker will double every card you add to the {lane}'s lane.", lane=self.name)
            if self.kept
            else ""
        )

    def overtaking(self) -> str:
        if self.showing and self.before <= self.showing < self.after:
            return say(
                "Your {total} passes the {showing} they show in the {lane}'s lane.",
                total=self.after,
                showing=self.showing,
                lane=self.name,
            )
        if self.after - self.before > self.worth:
            return say(
                "Your Joker doubles it, to make {total} in the {lane}'s lane.",
                total=self.after,
                lane=self.name,
            )
        return ""

    def patience(self) -> str:
        if not self.their_cards or not self.kept or not 0 < self.worth < max(self.kept):
            return ""
        if self.reading.hidden[self.lane] and len(set(self.reading.unseen)) > 1:
            return say(
                "It turns up their card in the {lane}'s lane and saves your {best}.",
                lane=self.name,
                best=max(self.kept),
            )
        if self.worth <= 2:
            return say("It costs little, and keeps your {best} in hand for later.", best=max(self.kept))
        return ""

    def standing(self) -> str:
        if self.after == self.before:
            return say("The Joker has nothing to double in the {lane}'s lane.", lane=self.name)
        if self.after < self.showing:
            return say(
                "It closes the gap in the {lane}'s lane: {total} to the {showing} they show.",
                lane=self.name,
                total=self.after,
                showing=self.showing,
            )
        if self.after == self.showing:
            return say(
                "It matches the {showing} they show in the {lane}'s lane.",
                showing=self.showing,
                lane=self.name,
            )
        if self.reading.hidden[self.lane]:
            return self._against_hidden_card()
        if self.before:
            return say(
                "It stretches your lead in the {lane}'s lane to {lead}.",
                lane=self.name,
                lead=self.after - self.showing,
            )
        return say("It stakes a claim to the {lane}'s lane with {total}.", lane=self.name, total=self.after)

    def _against_hidden_card(self) -> str:
        unseen = self.reading.unseen
        beaten = sum(self.after > self._their_total(self.lane, (worth,)) for worth in unseen)
        if beaten == len(unseen):
            return say("You then lead in the {lane}'s lane, whatever they hid there.", lane=self.name)
        if beaten:
            return say(
                "You lead in the {lane}'s lane against {beaten} of {unseen} cards they may hide.",
                lane=self.name,
                beaten=beaten,
                unseen=len(unseen),
            )
        return say(
            "It makes {total} in the {lane}'s lane and turns up their card.", total=self.after, lane=self.name
        )

    def _their_most(self, lane: int) -> int:
        """The highest total that the other seat could end with in a lane."""
        cards = self.their_cards + self.reading.hidden[lane]
        return max(self._their_total(lane, worths) for worths in combinations(self.reading.unseen, cards))

    def _their_total(self, lane: int, added: tuple[int, ...]) -> int:
        other = 1 - self.reading.seat
        factor = 2 if 0 in added else self.reading.factors[other][lane]
        return (self.reading.sums[other][lane] + sum(added)) * factor

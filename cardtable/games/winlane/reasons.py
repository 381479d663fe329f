"""What separates two moves in Win Lane, in words that hold whatever the hidden cards turn out to be."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from cardtable.ai.coach.reasons import After, Fact, Finder, Habit, Reasons
from cardtable.games.winlane.judgement import Reading
from cardtable.games.winlane.rules import LANE_NAMES, LANES, WinLaneRules, WinLaneState, points, total
from cardtable.language import say
from cardtable.model.card import card_label
from cardtable.model.move import Move
from cardtable.model.view import View

WRONG_LANE = Habit(
    "wrong lane",
    say("Fighting in the wrong lane"),
    say(
        "Two lanes are enough. Add up what they could still bring, and play where your card changes the lead."
    ),
)
SHOWING_EARLY = Habit(
    "showing early",
    say("Spending big cards too soon"),
    say("Open with small cards. A big card decides more at the end, when you can see where it is needed."),
)
IDLE_JOKER = Habit(
    "idle joker",
    say("Getting too little from the Joker"),
    say("The Joker doubles a whole lane of yours. Hold it until it can turn one, then build on it."),
)
BLIND = Habit(
    "blind",
    say("Giving away more than you learn"),
    say("Each card turns up the one beneath it. Cover theirs, and leave your own face down."),
)
Made = After[WinLaneState]


class WinLaneReasons(Reasons[WinLaneRules, WinLaneState]):
    habits = (WRONG_LANE, SHOWING_EARLY, IDLE_JOKER, BLIND)

    def __init__(self, rules: WinLaneRules, view: View) -> None:
        super().__init__(rules, view)
        self._reading = Reading(rules, self.state)

    def finders(self, good: Made, bad: Made) -> Sequence[Finder[WinLaneState]]:
        return self.wins, self.wastes, self.jokers, self.leads, self.secrets, self.saves, self.builds

    def name(self, move: Move) -> str:
        return say(
            "{card} to the {lane}’s lane", card=card_label(move.cards[0]), lane=LANE_NAMES[move.choice]
        )

    def _own(self, after: Made, lane: int) -> int:
        return total(after.state.lanes[lane], self.seat)

    def _theirs(self, lane: int, added: Sequence[int] = ()) -> int:
        reading, other = self._reading, 1 - self.seat
        return (reading.sums[other][lane] + sum(added)) * (2 if 0 in added else reading.factors[other][lane])

    def _their_most(self, lane: int) -> int:
        """The highest total that the other seat could end with in a lane."""
        cards = len(self.state.hands[1 - self.seat]) + self._reading.hidden[lane]
        return max(self._theirs(lane, worths) for worths in combinations(self._reading.unseen, cards))

    def _their_totals(self, lane: int) -> list[int]:
        """What they may have in a lane now: one total for each card that could lie face down there."""
        hidden = self._reading.hidden[lane]
        return (
            [self._theirs(lane, [worth]) for worth in self._reading.unseen]
            if hidden
            else [self._theirs(lane)]
        )

    def _leading(self, state: WinLaneState, lane: int) -> Fraction:
        """The share of what they may have in a lane that the seat is ahead of."""
        own, totals = total(state.lanes[lane], self.seat), self._their_totals(lane)
        return Fraction(sum(own > theirs for theirs in totals), len(totals))

    def _standing(self, after: Made) -> str:
        lane = after.move.choice
        own, totals = self._own(after, lane), self._their_totals(lane)
        if not self._reading.hidden[lane]:
            return say(
                "ahead in the {lane}’s lane, {own} to {theirs}",
                lane=LANE_NAMES[lane],
                own=own,
                theirs=totals[0],
            )
        return say(
            "on {own} in the {lane}’s lane, "
            "ahead for {beaten} of the {total} cards they may have hidden there",
            lane=LANE_NAMES[lane],
            own=own,
            beaten=sum(own > theirs for theirs in totals),
            total=len(totals),
        )

    def wins(self, good: Made, bad: Made) -> Iterator[Fact]:
        safe, other = ({n for n in LANES if self._own(each, n) > self._their_most(n)} for each in (good, bad))
        if len(safe) > 1 >= len(other):
            one, another = sorted(safe)[:2]
            words = say(
                "they can then match neither your {first} in the {one}’s lane "
                "nor your {second} in the {another}’s, so you win. The other move does not secure two lanes.",
                one=LANE_NAMES[one],
                another=LANE_NAMES[another],
                first=self._own(good, one),
                second=self._own(good, another),
            )
            yield Fact("wins", WRONG_LANE, words)
        elif len(safe) > len(other):
            lane = min(safe - other)
            words = say(
                "your {own} wins the {lane}’s lane for certain, "
                "as they can reach only {most}. The other move does not secure it.",
                own=self._own(good, lane),
                most=self._their_most(lane),
                lane=LANE_NAMES[lane],
            )
            yield Fact("secures", WRONG_LANE, words)

    def _race(self, after: Made) -> tuple[int, int]:
        """In the lane of a move: the most that the seat can reach, and the least that they have."""
        lane = after.move.choice
        return total([*after.state.lanes[lane], *after.kept], self.seat), min(self._their_totals(lane))

    def wastes(self, good: Made, bad: Made) -> Iterator[Fact]:
        lane = bad.move.choice
        most, least = self._race(bad)
        own_most, their_least = self._race(good)
        if lane == good.move.choice or own_most < their_least:
            return
        if self._own(good, lane) > self._their_most(lane):
            words = say(
                "the {lane}’s lane is already yours for certain, so a card there is wasted.",
                lane=LANE_NAMES[lane],
            )
            yield Fact("won", WRONG_LANE, words)
        elif most < least:
            words = say(
                "the {lane}’s lane is lost, so a card there is wasted: "
                "they have at least {least}, and you can reach only {most}.",
                lane=LANE_NAMES[lane],
                least=least,
                most=most,
            )
            yield Fact("lost", WRONG_LANE, words)

    def _added(self, after: Made) -> int:
        return self._own(after, after.move.choice) - total(self.state.lanes[after.move.choice], self.seat)

    def jokers(self, good: Made, bad: Made) -> Iterator[Fact]:
        more, fewer = self._added(good), self._added(bad)
        if more > max(fewer, points(good.move.cards[0])):
            words = say(
                "the Joker doubles your points in the {lane}’s lane, "
                "so it adds {more}, and the other move only {fewer}.",
                lane=LANE_NAMES[good.move.choice],
                more=more,
                fewer=fewer,
            )
            yield Fact("doubles", IDLE_JOKER, words)
        if not points(bad.move.cards[0]) and points(good.move.cards[0]):
            words = say(
                "the Joker would add {fewer} there now, and can add at least as much later. "
                "By waiting you see more before you choose its lane.",
                fewer=fewer,
            )
            yield Fact("keeps joker", IDLE_JOKER, words)

    def saves(self, good: Made, bad: Made) -> Iterator[Fact]:
        if points(bad.move.cards[0]) > points(good.move.cards[0]) > 0:
            words = say(
                "the other move commits {card} too soon. Kept, "
                "the bigger card can go where you later see that it is needed.",
                card=card_label(bad.move.cards[0]),
            )
            yield Fact("saves", SHOWING_EARLY, words)

    def leads(self, good: Made, bad: Made) -> Iterator[Fact]:
        ends = [self._leading(each.state, each.move.choice) for each in (good, bad)]
        before = [self._leading(self.state, each.move.choice) for each in (good, bad)]
        gain, other_gain = ends[0] - before[0], ends[1] - before[1]
        if gain <= other_gain or (other_gain and ends[0] <= ends[1]):
            return
        name = LANE_NAMES[bad.move.choice]
        if other_gain:
            other = say("The other move does less: it puts you {standing}.", standing=self._standing(bad))
        elif ends[1] == 1:
            other = say(
                "You lead the {lane}’s lane already, so a card there gains less: you need two.", lane=name
            )
        else:
            other = say("The other move adds too little to change who leads the {lane}’s lane.", lane=name)
        words = say("it puts you {standing}. {other}", standing=self._standing(good), other=other)
        yield Fact("leads", WRONG_LANE, words)

    def secrets(self, good: Made, bad: Made) -> Iterator[Fact]:
        """Knowledge counts only while whoever gains it has a card left to play."""
        lane, other, reading = good.move.choice, bad.move.choice, self._reading
        if reading.hidden[lane] and not reading.hidden[other] and len(set(reading.unseen)) > 1 and good.kept:
            words = say(
                "it turns up their hidden card in the {lane}’s lane, "
                "so you learn what you must beat. The other move shows you nothing.",
                lane=LANE_NAMES[lane],
            )
            yield Fact("reveals", BLIND, words)
        down = self.state.face_down
        if down[other] == self.seat != down[lane] and self.state.hands[1 - self.seat]:
            words = say(
                "the other move turns up your hidden {card}, and shows them what they must beat.",
                card=card_label(self.state.lanes[other][-1]),
            )
            yield Fact("hides", BLIND, words)

    def builds(self, good: Made, bad: Made) -> Iterator[Fact]:
        lane = good.move.choice
        second, other = (
            sorted(self._own(each, n) - self._theirs(n) for n in LANES)[1] for each in (good, bad)
        )
        if second > other:
            words = say(
                "you need two lanes. Against the cards they show, "
                "your second best then stands at {second:+}, and at {other:+} after the other move.",
                second=second,
                other=other,
            )
            yield Fact("second lane", WRONG_LANE, words)
        if self._own(bad, lane) <= self._their_most(lane) and self._own(good, lane) > self._own(bad, lane):
            words = say(
                "it builds up the {lane}’s lane, which is still open: "
                "you have {own} there, and only {other} after the other move.",
                lane=LANE_NAMES[lane],
                own=self._own(good, lane),
                other=self._own(bad, lane),
            )
            yield Fact("builds", WRONG_LANE, words)
        if not points(good.move.cards[0]) and points(bad.move.cards[0]):
            words = say(
                "you keep {card}, which can still add points in any lane. "
                "A Joker kept instead could only double what you have in one.",
                card=card_label(bad.move.cards[0]),
            )
            yield Fact("joker first", IDLE_JOKER, words)

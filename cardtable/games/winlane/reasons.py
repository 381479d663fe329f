"""What speaks for a move in Win Lane, in words that hold whatever the hidden cards turn out to be."""

from collections.abc import Iterator
from itertools import combinations

from cardtable.ai.coach.facts import Fact, Habit, Kind
from cardtable.games.winlane.judgement import Reading
from cardtable.games.winlane.rules import LANE_NAMES, LANES, WinLaneRules, WinLaneState, points, total
from cardtable.language import say
from cardtable.model.card import card_label
from cardtable.model.move import Move

WRONG_LANE = Habit(
    say("Fighting in the wrong lane"),
    say(
        "Two lanes are enough. Add up what they could still bring, and play where your card changes the lead."
    ),
)
SHOWING_EARLY = Habit(
    say("Spending big cards too soon"),
    say("Open with small cards. A big card decides more at the end, when you can see where it is needed."),
)
IDLE_JOKER = Habit(
    say("Getting too little from the Joker"),
    say("The Joker doubles a whole lane of yours. Hold it until it can turn one, then build on it."),
)
BLIND = Habit(
    say("Giving away more than you learn"),
    say("Each card turns up the one beneath it. Cover theirs, and leave your own face down."),
)

WINS = Kind("wins", WRONG_LANE, decisive=True)
SECURES = Kind("secures", WRONG_LANE)
LEADS = Kind("leads", WRONG_LANE)
BUILDS = Kind("builds", WRONG_LANE)
DOUBLES = Kind("doubles", IDLE_JOKER)
KEEPS_JOKER = Kind("keeps the Joker", IDLE_JOKER)
KEEPS = Kind("keeps", SHOWING_EARLY)
REVEALS = Kind("reveals", BLIND)
HIDES = Kind("hides", BLIND)


def facts(rules: WinLaneRules, state: WinLaneState, move: Move) -> Iterator[Fact]:
    """Everything that is true of a move and in its favour, the most telling first."""
    lanes, worth = _Lanes(rules, state, move), points(move.cards[0])
    kept = sorted(state.hands[state.to_act], key=points, reverse=True)
    kept.remove(move.cards[0])
    keeping = {
        points(card): Fact(
            KEEPS,
            say("Keeps {card} for when you can see where it is needed.", card=card_label(card)),
            points(card),
            sum(points(other) == points(card) for other in kept),
        )
        for card in kept
    }
    leads = {lane: fact for lane in LANES if (fact := lanes.lead(lane))}
    contested = [lane for lane in leads if lanes.their_total(lane, ()) or lanes.reading.hidden[lane]]
    yield from lanes.certainties()
    yield from lanes.doubling(worth)
    if keeping.pop(0, None):
        yield Fact(KEEPS_JOKER, say("Keeps the Joker, to double a lane later."))
    yield from (leads[lane] for lane in contested)
    yield from (fact for each, fact in keeping.items() if each > worth > 0)
    yield from lanes.secrets()
    yield from (leads[lane] for lane in leads if lane not in contested)
    for lane in LANES:
        if own := lanes.totals[lane]:
            words = say("Brings you to {total} in the {lane}'s lane.", total=own, lane=LANE_NAMES[lane])
            yield Fact(BUILDS, words, lane, own)
    yield from (fact for each, fact in keeping.items() if not each > worth > 0)


class _Lanes:
    """The lanes after a move, as far as the seat knows them before it."""

    def __init__(self, rules: WinLaneRules, state: WinLaneState, move: Move) -> None:
        self._state, self._seat, self._lane = state, state.to_act, move.choice
        self.reading = Reading(rules, state)
        self.totals = [total(lane, self._seat) for lane in state.lanes]
        self._before = self.totals[move.choice]
        self.totals[move.choice] = total([*state.lanes[move.choice], *move.cards], self._seat)

    def certainties(self) -> Iterator[Fact]:
        safe = [lane for lane in LANES if self.totals[lane] > self._their_most(lane)]
        if len(safe) >= 2:
            yield Fact(WINS, say("Two lanes are then out of their reach, so you win."))
        for lane in safe:
            words = say(
                "Your {total} puts the {lane}'s lane out of their reach.",
                total=self.totals[lane],
                lane=LANE_NAMES[lane],
            )
            yield Fact(SECURES, words, lane)

    def doubling(self, worth: int) -> Iterator[Fact]:
        after, name = self.totals[self._lane], LANE_NAMES[self._lane]
        if (gain := after - self._before - worth) > 0:
            words = say("Your Joker doubles the {lane}'s lane, to {total}.", lane=name, total=after)
            yield Fact(DOUBLES, words, self._lane, gain)

    def lead(self, lane: int) -> Fact | None:
        own, name, unseen = self.totals[lane], LANE_NAMES[lane], self.reading.unseen
        if not self.reading.hidden[lane]:
            theirs = self.their_total(lane, ())
            words = say(
                "You then lead the {lane}'s lane, {total} to {theirs}.", lane=name, total=own, theirs=theirs
            )
            return Fact(LEADS, words, lane) if own > theirs else None
        beaten = sum(own > self.their_total(lane, (worth,)) for worth in unseen)
        if beaten == len(unseen):
            return Fact(
                LEADS, say("You then lead in the {lane}'s lane, whatever they hid there.", lane=name), lane
            )
        words = say(
            "You lead in the {lane}'s lane against {beaten} of {unseen} cards they may hide.",
            lane=name,
            beaten=beaten,
            unseen=len(unseen),
        )
        return Fact(LEADS, words, lane, beaten / len(unseen)) if beaten else None

    def secrets(self) -> Iterator[Fact]:
        """Knowledge counts only while whoever gains it has a card left to play."""
        state, seat = self._state, self._seat
        if (
            self.reading.hidden[self._lane]
            and len(set(self.reading.unseen)) > 1
            and len(state.hands[seat]) > 1
        ):
            words = say("Turns up their hidden card in the {lane}'s lane.", lane=LANE_NAMES[self._lane])
            yield Fact(REVEALS, words, self._lane)
        for lane in LANES:
            if lane != self._lane and state.face_down[lane] == seat and state.hands[1 - seat]:
                words = say(
                    "Leaves {card} hidden in the {lane}'s lane.",
                    card=card_label(state.lanes[lane][-1]),
                    lane=LANE_NAMES[lane],
                )
                yield Fact(HIDES, words, lane)

    def their_total(self, lane: int, added: tuple[int, ...]) -> int:
        other = 1 - self._seat
        factor = 2 if 0 in added else self.reading.factors[other][lane]
        return (self.reading.sums[other][lane] + sum(added)) * factor

    def _their_most(self, lane: int) -> int:
        """The highest total that the other seat could end with in a lane."""
        cards = len(self._state.hands[1 - self._seat]) + self.reading.hidden[lane]
        return max(self.their_total(lane, worths) for worths in combinations(self.reading.unseen, cards))

"""How a sensible player sizes up the lanes, one move ahead and without seeing a hidden card."""

from math import exp

from cardtable.games.winlane.rules import LANES, SCORING, WinLaneRules, WinLaneState

JOKER_POINTS = 5.0
"""What a Joker in hand counts as."""
RESERVE = 0.5
"""The share of the points still in hand that counts toward each lane."""
DOUBLED_RESERVE = 0.15
"""The further share that counts toward a lane where the holder's Joker lies."""
LEAST_DOUBT, DOUBT_PER_CARD = 0.5, 0.4
"""The lead, in points, that makes a lane a 73% chance. It grows with each card still unseen."""


class Reading:
    """The lanes as the seat to act knows them: even in a playout it skips the other's face-down cards."""

    __slots__ = ("factors", "hidden", "seat", "sums", "unseen")

    def __init__(self, rules: WinLaneRules, state: WinLaneState) -> None:
        self.seat = seat = state.to_act
        self.hidden = hidden = [owner == 1 - seat for owner in state.face_down]
        self.sums = sums = ([0, 0, 0], [0, 0, 0])
        self.factors = factors = ([1, 1, 1], [1, 1, 1])
        unseen = rules.starting_hands[1 - seat][:]
        for number, lane in enumerate(state.lanes):
            for card in lane[:-1] if hidden[number] else lane:
                owner, worth = SCORING[card]
                if owner != seat:
                    unseen.remove(card)
                if worth:
                    sums[owner][number] += worth
                else:
                    factors[owner][number] = 2
        self.unseen = [SCORING[card][1] for card in unseen]
        """The points of the other seat's cards that have not shown, with 0 for its Joker."""

    def shown_lead(self, lane: int) -> int:
        own, other = self.seat, 1 - self.seat
        return (
            self.sums[own][lane] * self.factors[own][lane]
            - self.sums[other][lane] * self.factors[other][lane]
        )

    def expected_leads(self) -> list[float]:
        """The seat's lead in each lane, with a hidden card counted at its average."""
        own, other = self.seat, 1 - self.seat
        count = len(self.unseen) or 1
        mean, joker = sum(self.unseen) / count, (0 in self.unseen) / count
        leads = []
        for lane in LANES:
            theirs: float = self.sums[other][lane]
            if self.hidden[lane]:
                theirs += mean + joker * theirs
            leads.append(self.sums[own][lane] * self.factors[own][lane] - theirs * self.factors[other][lane])
        return leads


def prospects(rules: WinLaneRules, state: WinLaneState) -> list[float]:
    """For each of `rules.plays(state)`, in order, a rough chance of taking two lanes after it."""
    reading = Reading(rules, state)
    seat, unseen = state.to_act, reading.unseen
    sums, factors = reading.sums[seat], reading.factors[seat]
    hand = [SCORING[card][1] for card in state.hands[seat]]
    in_hand, threat = _strength(hand), _strength(unseen) * len(state.hands[1 - seat]) / (len(unseen) or 1)
    leads = reading.expected_leads()
    for lane in LANES:
        leads[lane] -= threat * _share(reading.factors[1 - seat][lane])
    shares = [_share(factor) for factor in factors]
    doubt = LEAST_DOUBT + DOUBT_PER_CARD * len(unseen)
    found = []
    for worth in hand:
        reserve = in_hand - (worth or JOKER_POINTS)
        unaided = [leads[lane] + shares[lane] * reserve for lane in LANES]
        chances = [1 / (1 + exp(-lead / doubt)) for lead in unaided]
        for lane in LANES:
            gain = worth * factors[lane] if worth else sums[lane] + DOUBLED_RESERVE * reserve
            one, other = chances[lane - 1], chances[lane - 2]
            both, just_one = one * other, one + other - 2 * one * other
            found.append(both + just_one / (1 + exp(-(unaided[lane] + gain) / doubt)))
    return found


def _strength(worths: list[int]) -> float:
    return sum(worths) + JOKER_POINTS * (0 in worths)


def _share(factor: int) -> float:
    return RESERVE + DOUBLED_RESERVE * (factor - 1)

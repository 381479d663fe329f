"""The rules of Win Lane, Win Game."""

from collections.abc import Collection, Iterable
from typing import Self

from cardtable.games.winlane.effects import LaneTied, LaneWon
from cardtable.language import say
from cardtable.model.card import (
    ACE,
    JACK,
    JOKER,
    KING,
    QUEEN,
    SPADES,
    Card,
    card_text,
    parse_cards,
    rank_name,
    rank_of,
    suit_of,
)
from cardtable.model.deck import Shuffle
from cardtable.model.events import NOBODY, Log, Moved, Turned, Why
from cardtable.model.move import PLAY, IllegalMove, Move, split_move, why_not_held
from cardtable.model.options import ImpossibleMixError, Options
from cardtable.model.pile import hand_name, numbered
from cardtable.model.rules import OVER, Rules, State

LANES = range(3)
LANE_NAMES = (rank_name(JACK), rank_name(QUEEN), rank_name(KING))
NO_SEAT = -1
HANDS = {
    1: ("AH 2H 3H 4H 5H XR", "AS 2S 3S 4S 5S XB"),
    2: ("2H 3H 3D 3C 4H", "AS 2S 3S 4S 5S"),
    3: ("AH 2H 3H 4H 5H XR", "2S 3S 4S 5S 6S 7S"),
}
BURSTS = (2, 3, 2, 2, 2, 1)
_BURST_ENDS = frozenset(sum(BURSTS[: count + 1]) for count in range(len(BURSTS)))


def owner_of(card: Card) -> int:
    """Seat 1 holds the spades and the black Joker at every level."""
    return int(suit_of(card) == SPADES)


def points(card: Card) -> int:
    return {ACE: 1, JOKER: 0}.get(rank_of(card), rank_of(card))


SCORING = {
    card: (owner_of(card), points(card)) for hands in HANDS.values() for card in parse_cards(" ".join(hands))
}
"""The owner and points of each card, looked up because the search scores thousands of lanes for a move."""


def totals(lane: Iterable[Card]) -> tuple[int, int]:
    """Both seats' totals in a lane, over the cards that are known."""
    sums, factors = [0, 0], [1, 1]
    for card in lane:
        if card in SCORING:
            seat, worth = SCORING[card]
            if worth:
                sums[seat] += worth
            else:
                factors[seat] = 2
    return sums[0] * factors[0], sums[1] * factors[1]


def total(lane: Iterable[Card], seat: int) -> int:
    return totals(lane)[seat]


def lane_winner(lane: list[Card]) -> int:
    first, second = totals(lane)
    return NO_SEAT if first == second else int(first < second)


class WinLaneState(State):
    __slots__ = ("face_down", "lanes")

    def __init__(self) -> None:
        super().__init__(2)
        self.lanes: list[list[Card]] = [[] for _ in LANES]
        self.face_down = [NO_SEAT for _ in LANES]
        """Whose card lies face down on top of each lane."""

    def piles(self) -> dict[str, list[Card]]:
        return numbered("hand", self.hands) | numbered("lane", self.lanes)

    def copy(self) -> Self:
        twin = self._copy_seats()
        twin.lanes = [lane[:] for lane in self.lanes]
        twin.face_down = self.face_down[:]
        return twin


class WinLaneRules(Rules[WinLaneState]):
    verbs = (PLAY,)
    hands_dealt_open = True

    def __init__(self, game: str, seats: int, options: Options) -> None:
        super().__init__(game, seats, options)
        self.level = int(options["level"])
        self.bursts = bool(options["bursts"])
        if self.bursts and self.level != 1:
            raise ImpossibleMixError(say("Bursts go only with level 1."), "bursts", "level")
        self.starting_hands = [parse_cards(text) for text in HANDS[self.level]]
        self.deck = tuple(card for hand in self.starting_hands for card in hand)
        self.effect_ranges = {"face_down": range(NO_SEAT, 2)}
        self._plays = {card: [Move(PLAY, (card,), lane) for lane in LANES] for card in self.deck}

    def blank(self) -> WinLaneState:
        return WinLaneState()

    def deal(self, shuffle: Shuffle, first: int | None) -> WinLaneState:
        state = self.blank()
        state.hands = [hand[:] for hand in self.starting_hands]
        state.to_act = first or 0
        return state

    def arrange(self, state: WinLaneState) -> None:
        if any(state.lanes):
            raise ValueError(say("The lanes must start empty."))

    def check(self, state: WinLaneState) -> None:
        for seat, hand in enumerate(state.hands):
            for card in hand:
                if owner_of(card) != seat:
                    raise ValueError(
                        say(
                            "{card} belongs to seat {owner}, not to seat {seat}.",
                            card=card_text(card),
                            owner=1 - seat,
                            seat=seat,
                        )
                    )
        if not state.hands[state.to_act]:
            raise ValueError(say("Seat {seat} is to act but has no cards.", seat=state.to_act))
        if state.face_down != [owner_of(lane[-1]) if lane else NO_SEAT for lane in state.lanes]:
            raise ValueError(say("The face-down cards do not belong to the seats named for them."))

    def suspects(self, observer: int) -> Collection[Card]:
        return self.deck if observer == NOBODY else self.starting_hands[1 - observer]

    def read(self, text: str) -> Move:
        verb, cards, words = split_move(text, self.verbs)
        if len(cards) != 1 or words not in [["lane", str(lane)] for lane in LANES]:
            raise IllegalMove(say("Play one card to lane 0, 1 or 2: play 3H lane 1."))
        return Move(verb, cards, int(words[1]))

    def write(self, move: Move) -> str:
        return f"{super().write(move)} lane {move.choice}"

    def plays(self, state: WinLaneState) -> list[Move]:
        return [move for card in state.hands[state.to_act] for move in self._plays[card]]

    def fallback(self, state: WinLaneState) -> None:
        return None

    def why_not(self, state: WinLaneState, move: Move) -> str | None:
        return why_not_held(move.cards, state.hands[state.to_act])

    def burst_left(self, state: WinLaneState) -> int:
        """How many cards the seat to act still plays in this turn."""
        played = sum(map(len, state.lanes))
        return min((end - played for end in _BURST_ENDS if end > played), default=1) if self.bursts else 1

    def apply(self, state: WinLaneState, move: Move, shuffle: Shuffle, log: Log = None) -> None:
        seat, number = state.to_act, move.choice
        lane, hands = state.lanes[number], state.hands
        turn_ends = not self.bursts or self.burst_left(state) == 1
        if log is not None:
            if lane:
                log.append(Turned(f"lane{number}", lane[-1]))
            log.append(Moved(seat, Why.PLAY, hand_name(seat), f"lane{number}", move.cards, witness=seat))
        hands[seat].remove(move.cards[0])
        lane += move.cards
        state.face_down[number] = seat
        if not hands[0] and not hands[1]:
            self._reveal(state, log)
        elif hands[1 - seat] and (turn_ends or not hands[seat]):
            state.to_act = 1 - seat

    def _reveal(self, state: WinLaneState, log: Log) -> None:
        winners = [lane_winner(lane) for lane in state.lanes]
        if log is not None:
            for number, lane in enumerate(state.lanes):
                if lane:
                    log.append(Turned(f"lane{number}", lane[-1]))
                tied = winners[number] == NO_SEAT
                log.append(LaneTied(0, number) if tied else LaneWon(winners[number], number))
        state.face_down = [NO_SEAT] * len(LANES)
        state.places = [2 if winners.count(1) >= 2 else 1, 2 if winners.count(0) >= 2 else 1]
        state.to_act = OVER

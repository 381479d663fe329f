"""Crazy Eights: match suit or rank, or draw one card. An 8 goes on anything and calls a suit."""

from dataclasses import dataclass

from cardtable.games.matching import (
    DRAW_MOVE,
    MATCHES,
    OF_RANK,
    SINGLES,
    MatchingRules,
    MatchingState,
    go_out_and_end,
)
from cardtable.model.card import SUIT_LETTERS, make_card
from cardtable.model.events import Declined, Effect, Moved, Why
from cardtable.model.move import DRAW, NO_CHOICE, PLAY, Move, expect_no_more, split_move, why_not_held
from cardtable.model.pile import PILE, draw, hand_name, restock

EIGHTS = OF_RANK[8]
_CALLS = {("call", letter.lower()): suit for suit, letter in enumerate(SUIT_LETTERS)}


@dataclass(frozen=True)
class Called(Effect, kind="suit"):
    suit: int


class EightsState(MatchingState):
    __slots__ = ("called",)

    def __init__(self, seats):
        super().__init__(seats)
        self.called = NO_CHOICE

    def copy(self):
        twin = self._copy_seats()
        twin.stock, twin.pile, twin.called = self.stock[:], self.pile[:], self.called
        return twin

    @property
    def to_match(self):
        return self.pile[-1] if self.called == NO_CHOICE else make_card(8, self.called)


class EightsRules(MatchingRules):
    verbs = (PLAY, DRAW)
    effect_ranges = {"called": range(NO_CHOICE, len(SUIT_LETTERS))}  # noqa: RUF012 - never changed

    def blank(self):
        return EightsState(self.seats)

    def fitting(self, state):
        return MATCHES[state.to_match] | EIGHTS

    def plays(self, state):
        fitting = self.fitting(state)
        return [
            SINGLES[card]._replace(choice=call)
            for card in state.hands[state.to_act]
            if card in fitting
            for call in (_CALLS.values() if card in EIGHTS else [NO_CHOICE])
        ]

    def fallback(self, state):
        return DRAW_MOVE if self.fitting(state).isdisjoint(state.hands[state.to_act]) else None

    def why_not(self, state, move):
        if move in self.legal(state):
            return None
        if move.verb == DRAW:
            return "Draw only when nothing fits, and name no card."
        if reason := why_not_held(move.cards, state.hands[state.to_act]):
            return reason
        return "Play one card of the suit or rank, or an 8 with a call."

    def apply(self, state, move, shuffle, log=None):
        seat, hand = state.to_act, state.hands[state.to_act]
        if move.cards:
            hand.remove(*move.cards)
            state.pile += move.cards
            state.called = move.choice
            if log is not None:
                log.append(Moved(seat, Why.PLAY, hand_name(seat), PILE, move.cards))
                log += [Called(seat, move.choice)] if move.choice != NO_CHOICE else []
        else:
            if log is not None:
                log.append(Declined(seat, self.fitting(state), optional=False))
            if not state.stock:
                restock(state.stock, state.pile, shuffle, log)
            draw(state.stock, hand, seat, 1, Why.DRAW, log)
        if hand:
            state.to_act = (seat + 1) % self.seats
        else:
            go_out_and_end(state, log)

    def read(self, text):
        verb, cards, words = split_move(text, self.verbs)
        if tuple(words) not in _CALLS:
            expect_no_more(words)
        return Move(verb, cards, _CALLS.get(tuple(words), NO_CHOICE))

    def write(self, move):
        call = "" if move.choice == NO_CHOICE else f" call {SUIT_LETTERS[move.choice]}"
        return super().write(move) + call

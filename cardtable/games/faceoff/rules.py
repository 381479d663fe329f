"""The rules of Face Off."""

from typing import Self

from cardtable.games.faceoff.effects import Exhausted, Hit
from cardtable.games.faceoff.powers import PENALTIES
from cardtable.games.matching import DRAW_MOVE, MATCHES, SINGLES, MatchingRules, MatchingState, go_out_and_end
from cardtable.language import say
from cardtable.model.card import ACE, JACK, KING, SUIT_NAMES, card_label, rank_name, rank_of, suit_of
from cardtable.model.deck import Shuffle
from cardtable.model.events import Declined, Log, Moved, Reversed, Skipped, Why
from cardtable.model.move import DRAW, PLAY, Move, why_not_held
from cardtable.model.options import Options
from cardtable.model.pile import PILE, draw, hand_name, restock
from cardtable.model.rules import OVER


class FaceOffState(MatchingState):
    __slots__ = ("direction",)

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self.direction = 1
        """1 clockwise, -1 anticlockwise."""

    def copy(self) -> Self:
        twin = self._copy_seats()
        twin.stock = self.stock[:]
        twin.pile = self.pile[:]
        twin.direction = self.direction
        return twin


class FaceOffRules(MatchingRules[FaceOffState]):
    verbs = (PLAY, DRAW)

    def __init__(self, game: str, seats: int, options: Options) -> None:
        super().__init__(game, seats, options)
        self.effect_ranges = {"direction": range(-1, 2, 2)}
        self.reshuffle = bool(options["reshuffle"])

    def blank(self) -> FaceOffState:
        return FaceOffState(self.seats)

    def plays(self, state: FaceOffState) -> list[Move]:
        fitting = MATCHES[state.pile[-1]]
        return [SINGLES[card] for card in state.hands[state.to_act] if card in fitting]

    def fallback(self, state: FaceOffState) -> Move | None:
        return DRAW_MOVE if MATCHES[state.pile[-1]].isdisjoint(state.hands[state.to_act]) else None

    def why_not(self, state: FaceOffState, move: Move) -> str | None:
        if move.verb == DRAW:
            if move.cards:
                return say("A draw takes the top of the stock: name no cards.")
            return None if self.fallback(state) else say("You have a card that fits, so you must play.")
        if len(move.cards) > 1:
            return say("Play one card at a time.")
        if reason := why_not_held(move.cards, state.hands[state.to_act]):
            return reason
        top = state.pile[-1]
        if move.cards[0] in MATCHES[top]:
            return None
        suit, rank = SUIT_NAMES[suit_of(top)], rank_name(rank_of(top))
        return say("{card} is on top: play {suit} or {rank:a}.", card=card_label(top), suit=suit, rank=rank)

    def apply(self, state: FaceOffState, move: Move, shuffle: Shuffle, log: Log = None) -> None:
        seat = state.to_act
        if not move.cards:
            if log is not None:
                log.append(Declined(seat, MATCHES[state.pile[-1]], optional=False))
            self._draw_and_pass(state, seat, 1, Why.DRAW, shuffle, log)
            return
        card, hand = move.cards[0], state.hands[seat]
        hand.remove(card)
        state.pile.append(card)
        if log is not None:
            log.append(Moved(seat, Why.PLAY, hand_name(seat), PILE, move.cards))
        if not hand:
            go_out_and_end(state, log)
        elif card >> 2 < JACK:
            state.to_act = (seat + state.direction) % self.seats
        else:
            self._act(state, card >> 2, shuffle, log)

    def _act(self, state: FaceOffState, rank: int, shuffle: Shuffle, log: Log) -> None:
        seat = state.to_act
        if rank == KING:
            state.direction = -state.direction
            state.to_act = (seat + state.direction) % self.seats
            if log is not None:
                log.append(Reversed(seat, state.direction))
            return
        victim = (seat + state.direction) % self.seats
        if log is not None:
            log.append(Skipped(victim) if rank == ACE else Hit(victim, PENALTIES[rank]))
        if rank == ACE:
            state.to_act = (victim + state.direction) % self.seats
        else:
            self._draw_and_pass(state, victim, PENALTIES[rank], Why.PENALTY, shuffle, log)

    def _draw_and_pass(
        self, state: FaceOffState, seat: int, count: int, why: Why, shuffle: Shuffle, log: Log
    ) -> None:
        if len(state.stock) < count:
            if not self.reshuffle:
                if log is not None:
                    log.append(Exhausted(seat, count))
                state.places = [1] * self.seats
                state.to_act = OVER
                return
            restock(state.stock, state.pile, shuffle, log)
        draw(state.stock, state.hands[seat], seat, count, why, log)
        state.to_act = (seat + state.direction) % self.seats

"""The rules of Face Off."""

from typing import Self

from cardtable.games.decks import check_decks
from cardtable.games.faceoff.effects import Exhausted, Hit, Stacked
from cardtable.games.faceoff.powers import PENALTIES
from cardtable.games.matching import (
    DRAW_MOVE,
    DRAWN_MISFIT,
    MATCHES,
    OF_RANK,
    PASS,
    SEATS_A_DECK,
    SINGLES,
    Kept,
    MatchingRules,
    MatchingState,
    go_out_and_end,
)
from cardtable.language import say
from cardtable.model.card import ACE, JACK, KING, SUIT_NAMES, Card, card_label, rank_name, rank_of, suit_of
from cardtable.model.deck import STANDARD_DECK, Shuffle
from cardtable.model.events import Declined, Log, Moved, Reversed, Skipped, Why
from cardtable.model.move import DRAW, PLAY, Move, why_not_held
from cardtable.model.options import Options
from cardtable.model.pile import PILE, draw, hand_name, restock
from cardtable.model.rules import OVER


class FaceOffState(MatchingState):
    __slots__ = ("attack", "direction", "drawn")

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self.direction = 1
        """1 clockwise, -1 anticlockwise."""
        self.attack = 0
        """Cards that the seat to act must take or pass on."""
        self.drawn = False
        """The seat to act may play the card it just drew, the last of its hand, or keep it."""

    def copy(self) -> Self:
        twin = self._copy_seats()
        twin.stock = self.stock[:]
        twin.pile = self.pile[:]
        twin.direction = self.direction
        twin.attack = self.attack
        twin.drawn = self.drawn
        return twin


class FaceOffRules(MatchingRules[FaceOffState]):
    def __init__(self, game: str, seats: int, options: Options) -> None:
        super().__init__(game, seats, options)
        check_decks(seats, options, SEATS_A_DECK)
        self.deck = STANDARD_DECK * int(options["decks"])
        self.reshuffle = bool(options["reshuffle"])
        self.stacking = bool(options["stacking"])
        self.play_drawn = bool(options["play_drawn"])
        self._discreet = False
        self.verbs = (PLAY, DRAW, PASS.verb) if self.play_drawn else (PLAY, DRAW)
        # An effect is declared only under its house rule, so that other tables keep their saves and luck.
        ranges = {"direction": range(-1, 2, 2)}
        if self.stacking:
            ranges["attack"] = range(100)
        if self.play_drawn:
            ranges["drawn"] = range(2)
        self.effect_ranges = ranges

    def blank(self) -> FaceOffState:
        return FaceOffState(self.seats)

    def check(self, state: FaceOffState) -> None:
        super().check(state)
        if state.attack and (state.drawn or rank_of(state.pile[-1]) not in PENALTIES):
            raise ValueError(say("There is no Queen or Jack to answer."))

    def mid_move(self, state: FaceOffState) -> bool:
        return bool(state.drawn)

    def discreet(self) -> Self:
        if not self.play_drawn:
            return self
        twin = type(self)(self.game, self.seats, self.options)
        twin._discreet = True
        return twin

    def fitting(self, state: FaceOffState) -> frozenset[Card]:
        top = state.pile[-1]
        return OF_RANK[top >> 2] if state.attack else MATCHES[top]

    def plays(self, state: FaceOffState) -> list[Move]:
        fitting, hand = self.fitting(state), state.hands[state.to_act]
        return [
            SINGLES[card] for card in dict.fromkeys(hand[-1:] if state.drawn else hand) if card in fitting
        ]

    def fallback(self, state: FaceOffState) -> Move | None:
        if state.drawn:
            return PASS
        return (
            DRAW_MOVE
            if state.attack or MATCHES[state.pile[-1]].isdisjoint(state.hands[state.to_act])
            else None
        )

    def why_not(self, state: FaceOffState, move: Move) -> str | None:
        if state.drawn and move != PASS and not self.plays(state):
            return DRAWN_MISFIT
        if state.drawn:
            return None if move in self.legal(state) else say("Play the card you drew, or pass.")
        if move.verb == PASS.verb:
            return say("You cannot pass now: play or draw.")
        if move.verb == DRAW:
            if move.cards:
                return say("A draw takes the top of the stock: name no cards.")
            return None if self.fallback(state) else say("You have a card that fits, so you must play.")
        if len(move.cards) > 1:
            return say("Play one card at a time.")
        if reason := why_not_held(move.cards, state.hands[state.to_act]):
            return reason
        if move.cards[0] in self.fitting(state):
            return None
        top = state.pile[-1]
        suit, rank = SUIT_NAMES[suit_of(top)], rank_name(rank_of(top))
        if state.attack:
            return say(
                "Only {rank:a} passes it on: play one, or take {total}.", rank=rank, total=state.attack
            )
        return say("{card} is on top: play {suit} or {rank:a}.", card=card_label(top), suit=suit, rank=rank)

    def apply(self, state: FaceOffState, move: Move, shuffle: Shuffle, log: Log = None) -> None:
        if not move.cards:
            self._decline(state, shuffle, log)
            return
        seat = state.to_act
        card, hand = move.cards[0], state.hands[seat]
        hand.remove(card)
        state.pile.append(card)
        state.drawn = False
        if log is not None:
            log.append(Moved(seat, Why.PLAY, hand_name(seat), PILE, move.cards))
        if not hand:
            state.attack = 0
            go_out_and_end(state, log)
        elif card >> 2 < JACK:
            state.to_act = (seat + state.direction) % self.seats
        else:
            self._act(state, card >> 2, shuffle, log)

    def _decline(self, state: FaceOffState, shuffle: Shuffle, log: Log) -> None:
        """Keeps a drawn card, takes a stacked total or draws: only one of them is legal at a time."""
        seat, total, hand = state.to_act, state.attack, state.hands[state.to_act]
        if log is not None:
            log.append(Kept(seat) if state.drawn else Declined(seat, self.fitting(state), optional=total > 0))
        if state.drawn:
            state.drawn = False
            state.to_act = (seat + state.direction) % self.seats
        elif total:
            state.attack = 0
            self._draw_and_pass(state, seat, total, Why.PENALTY, shuffle, log)
        else:
            held = len(hand)
            self._draw_and_pass(state, seat, 1, Why.DRAW, shuffle, log)
            if (
                self.play_drawn
                and len(hand) > held
                and (self._discreet or hand[-1] in MATCHES[state.pile[-1]])
            ):
                state.to_act, state.drawn = seat, True

    def _act(self, state: FaceOffState, rank: int, shuffle: Shuffle, log: Log) -> None:
        seat = state.to_act
        if rank == KING:
            state.direction = -state.direction
        victim = state.to_act = (seat + state.direction) % self.seats
        if rank == KING:
            if log is not None:
                log.append(Reversed(seat, state.direction))
        elif rank == ACE:
            state.to_act = (victim + state.direction) % self.seats
            if log is not None:
                log.append(Skipped(victim))
        elif self.stacking:
            state.attack += PENALTIES[rank]
            if log is not None:
                log.append(Stacked(victim, state.attack))
        else:
            if log is not None:
                log.append(Hit(victim, PENALTIES[rank]))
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

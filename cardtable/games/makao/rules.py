"""The rules of Makao: the deal, and which moves are legal. `turns.py` makes them."""

from collections.abc import Sequence
from typing import Self

from cardtable.games.decks import check_decks
from cardtable.games.makao import notation
from cardtable.games.makao.fitting import Fitting
from cardtable.games.makao.notation import CATCH, WAIT
from cardtable.games.makao.plays import Plays
from cardtable.games.makao.powers import PLAIN_RANKS, CardPowers
from cardtable.games.makao.refusals import why_not_catch, why_not_decline, why_not_play
from cardtable.games.makao.state import NO_DEMAND, NO_SEAT, NO_SUIT, MakaoState
from cardtable.games.makao.turns import Turns
from cardtable.games.matching import DRAW_MOVE, DRAWN_MISFIT, PASS, SEATS_A_DECK, MatchingRules
from cardtable.language import say
from cardtable.model.card import ACE, SUITS, Card, rank_name, rank_of
from cardtable.model.deck import JOKERS, STANDARD_DECK, Shuffle
from cardtable.model.events import Log
from cardtable.model.move import PLAY, Move
from cardtable.model.options import Options


class MakaoRules(MatchingRules[MakaoState]):
    verbs = notation.VERBS

    def __init__(self, game: str, seats: int, options: Options) -> None:
        super().__init__(game, seats, options)
        check_decks(seats, options, SEATS_A_DECK)
        self.deck = (STANDARD_DECK + (JOKERS if options["jokers"] else ())) * int(options["decks"])
        ranges = {
            "attack": range(1000),
            "backward_from": range(NO_SEAT, seats),
            "skips": range(100),
            "missing": range(100),
            "demand": range(ACE),
            "demand_turns": range(seats + 1),
            "called_suit": range(NO_SUIT, len(SUITS)),
            "drawn": range(2),
        }
        self.catching = bool(options["catch_macao"])
        # An effect is declared only under its house rule, so that other tables keep their saves and luck.
        if options["jokers"]:
            ranges["declared"] = range(max(STANDARD_DECK) + 1)
        if self.catching:
            ranges["uncalled"] = range(NO_SEAT, seats)
        self.effect_ranges = ranges
        self.play_on = bool(options["play_on"])
        self.powers = CardPowers(options)
        self.fitting = Fitting(options, self.powers)
        self.playable = Plays(options, self.powers, self.fitting)
        self.turns = Turns(seats, options, self.powers, self.fitting)

    def blank(self) -> MakaoState:
        return MakaoState(self.seats)

    def deal(self, shuffle: Shuffle, first: int | None) -> MakaoState:
        state = super().deal(shuffle, first)
        leaders = list(range(self.seats))
        shuffle(leaders)
        state.to_act = leaders[0] if first is None else first
        while not self.may_open(state.pile[0]):
            state.stock.append(state.pile.pop())
            shuffle(state.stock)
            state.pile.append(state.stock.pop())
        return state

    def may_open(self, card: Card) -> bool:
        return rank_of(card) in PLAIN_RANKS if self.options["plain_start"] else card not in JOKERS

    def arrange(self, state: MakaoState) -> None:
        if self.play_on:
            for place, seat in enumerate([seat for seat, hand in enumerate(state.hands) if not hand], 1):
                state.places[seat] = place

    def check(self, state: MakaoState) -> None:
        super().check(state)
        if any(state.places) and not self.play_on:
            raise ValueError(say("A seat has its place, so the game would be over."))
        if state.demand not in (NO_DEMAND, *self.playable.demands):
            raise ValueError(say("A Jack cannot demand {rank:pl}.", rank=rank_name(state.demand)))
        if state.top not in STANDARD_DECK or (state.declared and state.pile[-1] not in JOKERS):
            raise ValueError(say("Only a Joker is declared, and none lies on top of the pile undeclared."))
        if state.uncalled != NO_SEAT and len(state.hands[state.uncalled]) != 1:
            raise ValueError(say("There is no missed call to catch."))

    def read(self, text: str) -> Move:
        return notation.read(text)

    def write(self, move: Move) -> str:
        return notation.write(move)

    def calls(self, state: MakaoState, rank: int) -> Sequence[int]:
        """The calls that may go with a play that ends on `rank`."""
        return self.playable.calls(state.demand, rank)

    def ends_game(self, state: MakaoState, cards: Sequence[Card]) -> bool:
        """Whether playing `cards` ends the game, so that what they call does not matter."""
        goes_out = len(cards) == len(state.hands[state.to_act])
        return goes_out and (not self.play_on or state.places.count(0) == 2)

    def may_catch(self, state: MakaoState) -> bool:
        return state.uncalled not in (NO_SEAT, state.to_act)

    def mid_move(self, state: MakaoState) -> bool:
        return bool(state.drawn)

    def discreet(self) -> Self:
        if not (self.options["play_drawn"] or self.options["first_saves"]):
            return self
        twin = type(self)(self.game, self.seats, self.options)
        twin.turns.discreet = True
        return twin

    def plays(self, state: MakaoState) -> list[Move]:
        return self.playable.moves(state)

    def fallback(self, state: MakaoState) -> Move:
        if state.drawn and not state.attack:
            return PASS
        return WAIT if state.skips else DRAW_MOVE

    def legal(self, state: MakaoState) -> list[Move]:
        moves = super().legal(state)
        moves += [move._replace(announced=False) for move in moves if move.announced]
        return [*moves, CATCH] if self.may_catch(state) else moves

    def why_not(self, state: MakaoState, move: Move) -> str | None:
        if move.announced and (move.verb != PLAY or len(state.hands[state.to_act]) - len(move.cards) != 1):
            return say("Makao is called only on a play that leaves you one card.")
        if state.drawn and move not in (CATCH, self.fallback(state)) and not self.plays(state):
            return DRAWN_MISFIT
        if move.verb == PLAY:
            return why_not_play(state, move, self.playable, self.fitting)
        if move == CATCH:
            return why_not_catch(state, self.catching)
        return why_not_decline(state, move, self.fallback(state))

    def apply(self, state: MakaoState, move: Move, shuffle: Shuffle, log: Log = None) -> None:
        if move.cards:
            self.turns.play(state, move, shuffle, log)
        elif move.verb == CATCH.verb:
            self.turns.catch(state, shuffle, log)
        else:
            self.turns.decline(state, shuffle, log)

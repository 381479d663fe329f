"""The rules of Shed, and so of Please, which differs only in its options."""

from typing import Self

from cardtable.games.shed.fitting import Fitting
from cardtable.games.shed.moves import CHANCE, FLIP, FLIPS, NO_FELLOWS, PASS, PICKUP, UP, Fellows, selections
from cardtable.games.shed.options import check_mix
from cardtable.games.shed.powers import Ability, Powers
from cardtable.games.shed.refusals import why_not
from cardtable.games.shed.setting_up import choose_upcards, deal_from_stock, give_lead_to_lowest
from cardtable.games.shed.state import ShedState
from cardtable.games.shed.turns import Turns
from cardtable.language import say
from cardtable.model.card import rank_of
from cardtable.model.deck import JOKERS, STANDARD_DECK, Shuffle
from cardtable.model.events import NOBODY, Declined, Log
from cardtable.model.move import PLAY, IllegalMove, Move, expect_no_more, split_move
from cardtable.model.options import Options
from cardtable.model.result import Outcome, Result
from cardtable.model.rules import Rules

CARDS_DEALT, STALE_MOVES_PER_SEAT = 9, 25


class ShedRules(Rules[ShedState]):
    verbs = (UP, PLAY, FLIP, PICKUP.verb, CHANCE.verb, PASS.verb)

    def __init__(self, game: str, seats: int, options: Options) -> None:
        super().__init__(game, seats, options)
        check_mix(seats, options)
        self.deck = (STANDARD_DECK + (JOKERS if options["jokers"] else ())) * int(options["decks"])
        self.powers = Powers(options)
        self.fitting = Fitting(self.powers, options, len(self.deck) - CARDS_DEALT * seats)
        self.swap_upcards = bool(options["swap_upcards"])
        self.free_pickup = bool(options["free_pickup"])
        self.failed_upcard = bool(options["failed_upcard"])
        self.chance = bool(options["chance"])
        self.plain_finish = bool(options["plain_finish"])
        self.stale_limit = STALE_MOVES_PER_SEAT * seats
        self._turns = Turns(self.powers, options, self.stale_limit)
        # An effect exists only under the option that needs it, so older saves and bots' choices stand.
        reversing = self.powers.ranks(Ability.REVERSES)
        ranges = {"setting_up": range(seats + 1), "stale": range(1000)}
        if any(card >> 2 in reversing for card in self.deck):
            ranges["direction"] = range(-1, 2, 2)
        if options["add_drawn"]:
            ranges |= {"laid": range(4), "drawn": range(4)}
        self.effect_ranges = ranges

    def blank(self) -> ShedState:
        return ShedState(self.seats)

    def deal(self, shuffle: Shuffle, first: int | None) -> ShedState:
        state = self.blank()
        state.stock += self.deck
        shuffle(state.stock)
        deal_from_stock(state, face_up=self.swap_upcards)
        state.to_act = first or 0
        return state

    def arrange(self, state: ShedState) -> None:
        out = [seat for seat in range(self.seats) if not state.cards_left(seat)]
        for place, seat in enumerate(out, 1):
            state.places[seat] = place

    def check(self, state: ShedState) -> None:
        for seat in range(self.seats):
            if max(len(state.ups[seat]), len(state.downs[seat])) > 3:
                raise ValueError(say("Seat {seat} has more than three upcards or downcards.", seat=seat))
            if bool(state.places[seat]) == bool(state.cards_left(seat)):
                raise ValueError(say("Seat {seat} must have either cards or a place.", seat=seat))
            if state.setting_up and len(state.hands[seat] + state.ups[seat]) != 6:
                raise ValueError(say("Seat {seat} needs six cards to choose its upcards from.", seat=seat))
        if state.places[state.to_act]:
            raise ValueError(say("Seat {seat} is to act but has no cards.", seat=state.to_act))
        if state.places.count(0) < 2:
            raise ValueError(say("At least two seats must hold cards."))
        if (state.laid or state.drawn) and not (
            0 < state.laid <= len(state.pile) and 0 < state.drawn <= len(state.hands[state.to_act])
        ):
            raise ValueError(say("There is no play that drawn cards could be added to."))

    def witness(self, pile: str) -> int:
        return NOBODY if pile.startswith("down") else super().witness(pile)

    def outcome(self, result: Result, seat: int) -> Outcome:
        return Outcome.LOST if result.places[seat] == max(result.places) else Outcome.WON

    def read(self, text: str) -> Move:
        verb, cards, words = split_move(text, self.verbs)
        if verb != FLIP:
            expect_no_more(words)
            return Move(verb, cards)
        if cards or words not in (["0"], ["1"], ["2"]):
            raise IllegalMove(say("Name a downcard by its number, from 0 to 2: flip 0."))
        return FLIPS[int(words[0])]

    def write(self, move: Move) -> str:
        return f"{FLIP} {move.choice}" if move.verb == FLIP else super().write(move)

    def mid_move(self, state: ShedState) -> bool:
        return bool(state.laid)

    def discreet(self) -> Self:
        if not self.options["add_drawn"]:
            return self
        twin = type(self)(self.game, self.seats, self.options)
        twin._turns.discreet = True
        return twin

    def plays(self, state: ShedState) -> list[Move]:
        seat = state.to_act
        if state.setting_up:
            return selections(UP, state.ups[seat] + state.hands[seat], 3)
        if state.laid:
            return Fellows(state.addable()).plays
        held = state.hands[seat] or state.ups[seat]
        if not held:
            return FLIPS[: len(state.downs[seat])]
        fitting = self.fitting.ranks(state)
        by_rank: dict[int, Fellows] = {}
        for card in held:
            if (rank := card >> 2) in fitting:
                by_rank[rank] = (by_rank[rank] if rank in by_rank else NO_FELLOWS)[card]  # noqa: SIM401 - quicker
        moves: list[Move] = []
        for fellows in by_rank.values():
            moves += fellows.plays
        return moves

    def fallback(self, state: ShedState) -> Move | None:
        """Where an upcard must go with the pile, this names the weakest. `pickups` has the others."""
        if state.laid:
            return PASS
        return next(iter(self.pickups(state)), None)

    def pickups(self, state: ShedState) -> list[Move]:
        seat = state.to_act
        held = state.hands[seat] or state.ups[seat]
        if state.laid or not state.pile or not held:
            return []
        if not self.free_pickup and not self.powers.fitting(state.pile).isdisjoint(map(rank_of, held)):
            return []
        if self.failed_upcard and not state.hands[seat]:
            return selections(PICKUP.verb, sorted(held, key=lambda card: self.powers.strength(card >> 2)), 1)
        return [PICKUP]

    def may_chance(self, state: ShedState) -> bool:
        return self.chance and bool(state.stock and state.pile) and not state.laid

    def legal(self, state: ShedState) -> list[Move]:
        others = [PASS] if state.laid else self.pickups(state)
        return self.plays(state) + others + ([CHANCE] if self.may_chance(state) else [])

    def why_not(self, state: ShedState, move: Move) -> str | None:
        return why_not(self, state, move)

    def apply(self, state: ShedState, move: Move, shuffle: Shuffle, log: Log = None) -> None:
        verb = move.verb
        if verb == PLAY:
            self._turns.play(state, move.cards, log)
        elif verb == PICKUP.verb:
            if log is not None and state.hands[state.to_act]:
                fitting = self.powers.fitting(state.pile)
                cards = frozenset(card for card in self.deck if card >> 2 in fitting)
                log.append(Declined(state.to_act, cards, self.free_pickup))
            self._turns.pick_up(state, move.cards, log)
        elif verb == FLIP:
            self._turns.flip(state, move.choice, log)
        elif verb == UP:
            choose_upcards(state, move.cards, log)
            if not state.setting_up and self.options["lead"] != "seat":
                give_lead_to_lowest(state, self.powers, log)
        elif verb == CHANCE.verb:
            self._turns.chance(state, log)
        else:
            self._turns.add_nothing(state, log)

"""What a legal move of Makao does, and whose turn comes next."""

from cardtable.games.makao import effects
from cardtable.games.makao.fitting import Fitting
from cardtable.games.makao.powers import CALL, DELAY, DEMAND, CardPowers
from cardtable.games.makao.state import NO_DEMAND, NO_SEAT, NO_SUIT, MakaoState
from cardtable.games.matching import Kept, go_out_and_end
from cardtable.model.card import Card
from cardtable.model.deck import Shuffle
from cardtable.model.events import Declined, Log, Moved, WentOut, Why
from cardtable.model.move import Move
from cardtable.model.options import Options
from cardtable.model.pile import PILE, draw, hand_name, restock
from cardtable.model.rules import OVER

MISSED_CALL_PENALTY = 5


def acting_cards(move: Move) -> tuple[Card, ...]:
    """All of a set acts, the last card of a run, and a Joker as what it is declared."""
    cards = move.cards
    if move.declared:
        return (move.declared,)
    return cards if cards[0] >> 2 == cards[-1] >> 2 else cards[-1:]


def neighbour(state: MakaoState, seat: int, way: int = 1) -> int:
    """The next seat that is still in, or with `way` -1 the previous one."""
    places = state.places
    seat = (seat + way) % len(places)
    while places[seat]:
        seat = (seat + way) % len(places)
    return seat


class Turns:
    def __init__(self, seats: int, options: Options, powers: CardPowers, fitting: Fitting) -> None:
        self._seats = seats
        self._powers = powers
        self._active = frozenset(powers.of)
        self._fitting = fitting.cards
        self._play_drawn = bool(options["play_drawn"])
        self._first_saves = bool(options["first_saves"])
        self.discreet = False
        """Whether play stops for a drawn card even when it does not fit."""
        self._play_on = bool(options["play_on"])
        self._catching = bool(options["catch_macao"])

    def play(self, state: MakaoState, move: Move, shuffle: Shuffle, log: Log) -> None:
        seat, cards = state.to_act, move.cards
        hand = state.hands[seat]
        for card in cards:
            hand.remove(card)
        state.pile += cards
        state.declared = move.declared
        state.called_suit = NO_SUIT
        state.uncalled = NO_SEAT
        state.drawn = False
        if log is not None:
            log.append(Moved(seat, Why.PLAY, hand_name(seat), PILE, cards))
            if move.declared:
                log.append(effects.Declared(seat, move.declared))
        if len(hand) < 2:
            if hand:
                self._announce(state, move.announced, shuffle, log)
            elif self._go_out(state, log):
                return
        if not self._active.isdisjoint(cards) and self._act(state, move, shuffle, log):
            return
        self._end_turn(state, shuffle, log)

    def decline(self, state: MakaoState, shuffle: Shuffle, log: Log) -> None:
        """Draws, waits or keeps a drawn card: only one of them is legal at a time."""
        seat = state.to_act
        state.uncalled = NO_SEAT
        if log is not None and not state.drawn:
            log.append(Declined(seat, self._fitting(state), optional=True))
        if state.drawn:
            self._keep_drawn(state, shuffle, log)
        elif state.skips:
            self._accept_skips(state, log)
            state.missing[seat] -= 1
        elif state.attack and not self._first_saves:
            self._take(state, state.attack, shuffle, log)
        elif not self._draw(state, seat, 1, Why.DRAW, shuffle, log):
            state.attack = 0
        elif (state.attack or self._play_drawn) and (
            self.discreet or state.hands[seat][-1] in self._fitting(state)
        ):
            state.drawn = True
            return
        elif state.attack:
            self._take(state, state.attack - 1, shuffle, log)
        self._end_turn(state, shuffle, log)

    def catch(self, state: MakaoState, shuffle: Shuffle, log: Log) -> None:
        if log is not None:
            log.append(effects.Caught(state.uncalled, state.to_act))
        self._draw(state, state.uncalled, MISSED_CALL_PENALTY, Why.PENALTY, shuffle, log)
        state.uncalled = NO_SEAT

    def aims_backward(self, state: MakaoState, acting: tuple[Card, ...]) -> bool:
        """With one rival left, the previous seat is simply the next."""
        powers = self._powers
        if state.attack or powers.backward.isdisjoint(acting):
            return False
        rivals = state.places.count(0) - (not state.places[state.to_act])
        return rivals > 1 and all(card in powers.backward for card in acting if card in powers.attacks)

    def _act(self, state: MakaoState, move: Move, shuffle: Shuffle, log: Log) -> bool:
        """Uses the powers of a play, and says whether the previous seat must now reply."""
        seat, acting = state.to_act, acting_cards(move)
        power = self._powers.of.get(acting[0])
        if power is DELAY:
            state.skips += len(acting)
            if log is not None:
                log.append(effects.Delayed(neighbour(state, seat), state.skips))
        elif power is CALL:
            state.called_suit = move.choice
            if log is not None:
                log.append(effects.SuitCalled(seat, move.choice))
        elif power is DEMAND:
            state.demand = move.choice
            # One turn for each seat still in, and one more because this turn has yet to end.
            state.demand_turns = state.places.count(0) + 1 if move.choice else 0
            if log is not None:
                log.append(effects.Demanded(seat, move.choice))
        else:
            return self._battle(state, acting, shuffle, log)
        return False

    def _keep_drawn(self, state: MakaoState, shuffle: Shuffle, log: Log) -> None:
        state.drawn = False
        if log is not None:
            log.append(Kept(state.to_act))
        if state.attack:
            self._take(state, state.attack - 1, shuffle, log)

    def _announce(self, state: MakaoState, announced: bool, shuffle: Shuffle, log: Log) -> None:
        seat = state.to_act
        if announced:
            if log is not None:
                log.append(effects.CalledMacao(seat))
        elif self._catching:
            state.uncalled = seat
        else:
            if log is not None:
                log.append(effects.MissedCall(seat))
            self._draw(state, seat, MISSED_CALL_PENALTY, Why.PENALTY, shuffle, log)

    def _go_out(self, state: MakaoState, log: Log) -> bool:
        """Gives the seat to act its place, and says whether that ends the game."""
        if not self._play_on:
            go_out_and_end(state, log)
            return True
        places = state.places
        place = places[state.to_act] = max(places) + 1
        if log is not None:
            log.append(WentOut(state.to_act, place))
        if place < self._seats - 1:
            return False
        places[places.index(0)] = self._seats
        state.to_act = OVER
        return True

    def _battle(self, state: MakaoState, acting: tuple[Card, ...], shuffle: Shuffle, log: Log) -> bool:
        """Adds to the attack or cancels it, and says whether the previous seat must now reply."""
        seat, powers = state.to_act, self._powers
        backward = self.aims_backward(state, acting)
        if state.attack and not powers.cancelling.isdisjoint(acting):
            if log is not None:
                log.append(effects.Cancelled(seat, state.attack))
            state.attack = 0
        for card in acting:
            state.attack += powers.attacks.get(card, 0)
        if log is not None and state.attack:
            victim = neighbour(state, seat, -1 if backward else 1)
            log.append(effects.Attacked(victim, seat, state.attack, backward))
        if backward:
            state.backward_from = seat
            state.to_act = neighbour(state, seat, -1)
            if not state.missing[state.to_act]:
                return True
            self._take(state, state.attack, shuffle, log)
        return False

    def _end_turn(self, state: MakaoState, shuffle: Shuffle, log: Log) -> None:
        """Moves on to the next seat that has a move, playing out the turns of those who miss theirs."""
        if state.backward_from != NO_SEAT:
            if not state.attack:
                state.to_act = state.backward_from
            state.backward_from = NO_SEAT
        while True:
            if state.demand:
                state.demand_turns -= 1
                if state.demand_turns <= 0:
                    state.demand, state.demand_turns = NO_DEMAND, 0
            seat = (state.to_act + 1) % self._seats
            if state.places[seat]:
                seat = neighbour(state, seat)
            state.to_act = seat
            if not state.missing[seat]:
                return
            if state.attack:
                self._take(state, state.attack, shuffle, log)
            self._accept_skips(state, log)
            state.missing[seat] -= 1
            if log is not None:
                log.append(effects.MissedTurn(seat, state.missing[seat]))

    def _accept_skips(self, state: MakaoState, log: Log) -> None:
        if log is not None and state.skips:
            log.append(effects.Waited(state.to_act, state.skips))
        state.missing[state.to_act] += state.skips
        state.skips = 0

    def _take(self, state: MakaoState, count: int, shuffle: Shuffle, log: Log) -> None:
        """The seat to act takes what it still owes of the attack."""
        self._draw(state, state.to_act, count, Why.PENALTY, shuffle, log)
        state.attack = 0

    def _draw(self, state: MakaoState, seat: int, count: int, why: Why, shuffle: Shuffle, log: Log) -> bool:
        """Draws what there is, and says whether there was anything."""
        stock = state.stock
        if len(stock) < count:
            restock(stock, state.pile, shuffle, log)
            if not stock:
                if log is not None:
                    log.append(effects.NothingLeft(seat))
                return False
        if count == 1 and log is None:
            state.hands[seat].append(stock.pop())
        else:
            draw(stock, state.hands[seat], seat, count, why, log)
        return True

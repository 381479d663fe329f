"""What each move of Shed does. Nothing is checked here."""

from cardtable.games.shed.effects import Burned, Deadlocked, MagicalFinish, Misfit, PlaysAgain
from cardtable.games.shed.powers import Ability, Powers
from cardtable.games.shed.state import BURNED, ShedState
from cardtable.model.card import Card
from cardtable.model.events import Log, Moved, Reversed, Skipped, WentOut, Why
from cardtable.model.options import Options
from cardtable.model.pile import PILE, STOCK, draw, hand_name
from cardtable.model.rules import OVER


def next_seat(state: ShedState, seat: int) -> int:
    """The seat still in that follows `seat` in the direction of play."""
    places, step = state.places, state.direction
    seat = (seat + step) % len(places)
    while places[seat]:
        seat = (seat + step) % len(places)
    return seat


class Turns:
    def __init__(self, powers: Powers, options: Options, stale_limit: int) -> None:
        self._powers = powers
        self._add_drawn = bool(options["add_drawn"])
        self.discreet = False
        """Whether play stops for drawn cards even when none can be added."""
        self._plain_finish = bool(options["plain_finish"])
        self._quiet = frozenset(() if self._add_drawn else powers.of) - powers.burning - powers.steering
        self._stale_limit = stale_limit

    def play(self, state: ShedState, cards: tuple[Card, ...], log: Log) -> None:
        seat = state.to_act
        hand = state.hands[seat]
        if log is not None:
            log.append(Moved(seat, Why.PLAY, hand_name(seat) if hand else f"up{seat}", PILE, cards))
        state.stale = state.stale + 1 if hand else 0
        held, pile = hand or state.ups[seat], state.pile
        for card in cards:
            held.remove(card)
            pile.append(card)
        # Most plays change nothing but whose turn it is, and playouts feel every check that they skip.
        quiet = card >> 2 in self._quiet and (len(pile) < 4 or pile[-4] >> 2 != card >> 2)
        if quiet and (len(hand) > 2 if state.stock else held):
            state.to_act = next_seat(state, seat)
        else:
            self._after_play(state, len(cards), log)

    def flip(self, state: ShedState, index: int, log: Log) -> None:
        seat = state.to_act
        card = state.downs[seat].pop(index)
        if log is not None:
            log.append(Moved(seat, Why.FLIP, f"down{seat}", PILE, (card,), index=index))
        self._play_blind(state, card, log)

    def chance(self, state: ShedState, log: Log) -> None:
        card = state.stock.pop()
        if log is not None:
            log.append(Moved(state.to_act, Why.FLIP, STOCK, PILE, (card,)))
        self._play_blind(state, card, log)

    def add_nothing(self, state: ShedState, log: Log) -> None:
        laid, state.laid, state.drawn = state.laid, 0, 0
        self._pass_on(state, laid, log)

    def pick_up(self, state: ShedState, upcards: tuple[Card, ...], log: Log) -> None:
        seat = state.to_act
        state.stale += 1
        self._take_or_burn(state, log)
        for card in upcards:
            state.ups[seat].remove(card)
            state.hands[seat].append(card)
            if log is not None:
                log.append(Moved(seat, Why.ARRANGE, f"up{seat}", hand_name(seat), upcards))
        state.to_act = next_seat(state, seat)

    def _play_blind(self, state: ShedState, card: Card, log: Log) -> None:
        fits = card >> 2 in self._powers.fitting(state.pile)
        state.pile.append(card)
        state.stale = 0
        if fits:
            self._after_play(state, 1, log)
            return
        if log is not None:
            log.append(Misfit(state.to_act, card))
        self._take_or_burn(state, log)
        state.to_act = next_seat(state, state.to_act)

    def _after_play(self, state: ShedState, laid: int, log: Log) -> None:
        seat, pile = state.to_act, state.pile
        hand = state.hands[seat]
        rank = pile[-1] >> 2
        if state.laid:
            laid += state.laid
            state.laid = state.drawn = 0
        last = not (hand or state.stock or state.ups[seat] or state.downs[seat])
        if last and self._plain_finish and rank in self._powers.magical:
            self._finish_on_magic(state, log)
            return
        burns = rank in self._powers.burning or (
            len(pile) > 3 and pile[-2] >> 2 == pile[-3] >> 2 == pile[-4] >> 2 == rank
        )
        if burns:
            if log is not None:
                log.append(Burned(seat, len(pile)))
            self._burn(state, log)
        if state.stock and (kept := len(hand)) < 3:
            draw(state.stock, hand, seat, 3 - kept, Why.REFILL, log)
            state.stale = 0
            if (
                self._add_drawn
                and not burns
                and (self.discreet or rank in [card >> 2 for card in hand[kept:]])
            ):
                state.laid, state.drawn = laid, len(hand) - kept
                return
        if last:
            self._go_out(state, laid, log)
        elif not burns:
            self._pass_on(state, laid, log)

    def _finish_on_magic(self, state: ShedState, log: Log) -> None:
        """It counts as a pick-up, so a deadlock frees a seat that has nothing but magic left to finish on."""
        seat = state.to_act
        if log is not None:
            log.append(MagicalFinish(seat))
        self._take_or_burn(state, log)
        if state.hands[seat]:
            state.to_act = next_seat(state, seat)
        else:
            self._go_out(state, 0, log)

    def _pass_on(self, state: ShedState, laid: int, log: Log) -> None:
        """Settles turns, skips and extra turns, once for the `laid` cards on top of the pile."""
        seat, pile = state.to_act, state.pile
        if not pile or pile[-1] >> 2 not in self._powers.steering:
            state.to_act = next_seat(state, seat)
            return
        abilities = self._powers.of[pile[-1] >> 2]
        if Ability.REVERSES in abilities and laid % 2:
            state.direction = -state.direction
            if log is not None:
                log.append(Reversed(seat, state.direction))
        still_in = not state.places[seat]
        following = seat if Ability.AGAIN in abilities and still_in else next_seat(state, seat)
        if Ability.SKIPS in abilities:
            for _ in range(min(laid, state.places.count(0) - still_in)):
                if log is not None:
                    log.append(Skipped(following))
                following = next_seat(state, following)
        if log is not None and following == seat:
            log.append(PlaysAgain(seat))
        state.to_act = following

    def _take_or_burn(self, state: ShedState, log: Log) -> None:
        seat, pile = state.to_act, state.pile
        if state.stale > self._stale_limit:
            if log is not None:
                log.append(Deadlocked(seat, len(pile)))
            self._burn(state, log)
            return
        if log is not None:
            log.append(Moved(seat, Why.PICKUP, PILE, hand_name(seat), tuple(pile)))
        state.hands[seat] += pile
        pile.clear()

    def _burn(self, state: ShedState, log: Log) -> None:
        if log is not None:
            log.append(Moved(state.to_act, Why.BURN, PILE, BURNED, tuple(state.pile)))
        state.burned += state.pile
        state.pile.clear()
        state.stale = 0

    def _go_out(self, state: ShedState, laid: int, log: Log) -> None:
        seat, places = state.to_act, state.places
        places[seat] = max(places) + 1
        state.stale = 0
        if log is not None:
            log.append(WentOut(seat, places[seat]))
        if places.count(0) == 1:
            places[places.index(0)] = len(places)
            state.to_act = OVER
        else:
            self._pass_on(state, laid, log)

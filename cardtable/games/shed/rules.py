"""The rules of Shed, and so of Please, which differs only in its options."""

from itertools import combinations

from cardtable.games.shed.ladder import Ladder
from cardtable.games.shed.state import BURNED, ShedState
from cardtable.model.card import Card, counted, rank_of
from cardtable.model.deck import JOKERS, STANDARD_DECK, Shuffle
from cardtable.model.events import NOBODY, Declined, Log, Moved, Noted, WentOut, Why
from cardtable.model.move import PLAY, IllegalMove, Move, expect_no_more, split_move, why_not_held
from cardtable.model.options import Options
from cardtable.model.pile import PILE, draw, hand_name, take_top
from cardtable.model.result import Outcome, Result
from cardtable.model.rules import OVER, Rules

UP, FLIP = "up", "flip"
PICKUP = Move("pickup")
FLIPS = [Move(FLIP, choice=index) for index in range(3)]
STALE_MOVES_PER_SEAT = 25


class ShedRules(Rules[ShedState]):
    verbs = (UP, PLAY, FLIP, PICKUP.verb)

    def __init__(self, game: str, seats: int, options: Options) -> None:
        super().__init__(game, seats, options)
        self.deck = STANDARD_DECK + (JOKERS if options["jokers"] else ())
        self.effect_ranges = {"setting_up": range(seats + 1), "stale": range(1000)}
        self.ladder = Ladder(options)
        self.two_again = bool(options["two_again"])
        self.swap_upcards = bool(options["swap_upcards"])
        self.free_pickup = bool(options["free_pickup"])
        self.stale_limit = STALE_MOVES_PER_SEAT * seats

    def blank(self) -> ShedState:
        return ShedState(self.seats)

    def deal(self, shuffle: Shuffle, first: int | None) -> ShedState:
        state = self.blank()
        state.stock += self.deck
        shuffle(state.stock)
        for hand, up, down in zip(state.hands, state.ups, state.downs, strict=True):
            down += take_top(state.stock, 3)
            (up if self.swap_upcards else hand).extend(take_top(state.stock, 3))
            hand += take_top(state.stock, 3)
        state.setting_up = self.seats
        state.to_act = first or 0
        return state

    def arrange(self, state: ShedState) -> None:
        out = [seat for seat in range(self.seats) if not state.cards_left(seat)]
        for place, seat in enumerate(out, 1):
            state.places[seat] = place

    def check(self, state: ShedState) -> None:
        for seat in range(self.seats):
            if max(len(state.ups[seat]), len(state.downs[seat])) > 3:
                raise ValueError(f"Seat {seat} has more than three upcards or downcards.")
            if bool(state.places[seat]) == bool(state.cards_left(seat)):
                raise ValueError(f"Seat {seat} must have either cards or a place.")
            if state.setting_up and len(state.hands[seat] + state.ups[seat]) != 6:
                raise ValueError(f"Seat {seat} needs six cards to choose its upcards from.")
        if state.places[state.to_act]:
            raise ValueError(f"Seat {state.to_act} is to act but has no cards.")
        if state.places.count(0) < 2:
            raise ValueError("At least two seats must hold cards.")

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
            raise IllegalMove("Name a downcard by its number, from 0 to 2: flip 0.")
        return FLIPS[int(words[0])]

    def write(self, move: Move) -> str:
        return f"{FLIP} {move.choice}" if move.verb == FLIP else super().write(move)

    def plays(self, state: ShedState) -> list[Move]:
        seat = state.to_act
        if state.setting_up:
            return [Move(UP, cards) for cards in combinations(state.ups[seat] + state.hands[seat], 3)]
        held = state.hands[seat] or state.ups[seat]
        if not held:
            return FLIPS[: len(state.downs[seat])]
        fitting = self.ladder.fitting(state.pile)
        by_rank: dict[int, list[Card]] = {}
        for card in held:
            if card >> 2 in fitting:
                by_rank.setdefault(card >> 2, []).append(card)
        return [
            Move(PLAY, cards)
            for fellows in by_rank.values()
            for count in range(1, len(fellows) + 1)
            for cards in combinations(fellows, count)
        ]

    def fallback(self, state: ShedState) -> Move | None:
        return None if self._why_not_pickup(state) else PICKUP

    def why_not(self, state: ShedState, move: Move) -> str | None:
        seat = state.to_act
        hand, up = state.hands[seat], state.ups[seat]
        if move.verb == UP:
            if not state.setting_up:
                return "The upcards are already chosen."
            return (
                why_not_held(move.cards, hand + up)
                if len(move.cards) == 3
                else "Choose exactly three upcards."
            )
        if state.setting_up:
            return "Choose your three upcards first."
        if move.verb == PICKUP.verb:
            return (
                "Picking up takes the whole pile: name no cards."
                if move.cards
                else self._why_not_pickup(state)
            )
        if move.verb == FLIP:
            if hand or up:
                return f"Downcards come last: play your {'hand' if hand else 'upcards'} first."
            left = len(state.downs[seat])
            return None if move.choice < left else f"You have only {counted(left, 'downcard')} left."
        if not hand and not up:
            return "Only downcards are left: flip one."
        if hand and any(card in up for card in move.cards):
            return "Upcards are played only once your hand is empty."
        if reason := why_not_held(move.cards, hand or up):
            return reason
        if len(set(map(rank_of, move.cards))) > 1:
            return "Cards played together must be of one rank."
        return self.ladder.why_not(rank_of(move.cards[0]), state.pile)

    def _why_not_pickup(self, state: ShedState) -> str | None:
        held = state.hands[state.to_act] or state.ups[state.to_act]
        if not state.pile:
            return "The pile is empty: play any card."
        if not held:
            return "Only downcards are left: flip one."
        if not self.free_pickup and not self.ladder.fitting(state.pile).isdisjoint(map(rank_of, held)):
            return "You have a card that fits, so you must play."
        return None

    def apply(self, state: ShedState, move: Move, shuffle: Shuffle, log: Log = None) -> None:
        verb = move.verb
        if verb == PLAY:
            self._play(state, move.cards, log)
        elif verb == FLIP:
            self._flip(state, move.choice, log)
        elif verb == UP:
            self._choose_upcards(state, move.cards, log)
        else:
            self._pick_up(state, log)

    def _choose_upcards(self, state: ShedState, chosen: tuple[Card, ...], log: Log) -> None:
        seat = state.to_act
        hand, up = state.hands[seat], state.ups[seat]
        taken = tuple(card for card in up if card not in chosen)
        laid = tuple(card for card in chosen if card not in up)
        up[:] = [card for card in up if card in chosen] + list(laid)
        hand[:] = [card for card in hand if card not in chosen] + list(taken)
        if log is not None:
            if taken:
                log.append(Moved(seat, Why.ARRANGE, f"up{seat}", hand_name(seat), taken))
            if laid:
                log.append(Moved(seat, Why.ARRANGE, hand_name(seat), f"up{seat}", laid))
            log.append(Noted(seat, "ready"))
        state.setting_up -= 1
        self._pass_turn(state)

    def _play(self, state: ShedState, cards: tuple[Card, ...], log: Log) -> None:
        seat = state.to_act
        from_hand = bool(state.hands[seat])
        held = state.hands[seat] if from_hand else state.ups[seat]
        for card in cards:
            held.remove(card)
        state.pile += cards
        state.stale = state.stale + 1 if from_hand else 0
        if log is not None:
            log.append(Moved(seat, Why.PLAY, hand_name(seat) if from_hand else f"up{seat}", PILE, cards))
        self._after_play(state, log)

    def _flip(self, state: ShedState, index: int, log: Log) -> None:
        seat = state.to_act
        card = state.downs[seat].pop(index)
        fits = card >> 2 in self.ladder.fitting(state.pile)
        state.pile.append(card)
        state.stale = 0
        if log is not None:
            log.append(Moved(seat, Why.FLIP, f"down{seat}", PILE, (card,), index=index))
        if fits:
            self._after_play(state, log)
            return
        if log is not None:
            log.append(Noted(seat, "misfit", card))
        self._take_pile(state, log)
        self._pass_turn(state)

    def _after_play(self, state: ShedState, log: Log) -> None:
        seat, pile = state.to_act, state.pile
        hand = state.hands[seat]
        rank = pile[-1] >> 2
        burns = rank == 10 or (len(pile) > 3 and pile[-2] >> 2 == pile[-3] >> 2 == pile[-4] >> 2 == rank)
        if burns:
            self._burn(state, "burn", log)
        if state.stock and len(hand) < 3:
            draw(state.stock, hand, seat, 3 - len(hand), Why.REFILL, log)
            state.stale = 0
        if not hand and not state.ups[seat] and not state.downs[seat]:
            self._go_out(state, log)
        elif not burns and not (rank == 2 and self.two_again):
            self._pass_turn(state)
        elif log is not None and not burns:
            log.append(Noted(seat, "again"))

    def _pick_up(self, state: ShedState, log: Log) -> None:
        seat = state.to_act
        if log is not None and state.hands[seat]:
            fitting = self.ladder.fitting(state.pile)
            log.append(Declined(seat, frozenset(c for c in self.deck if c >> 2 in fitting), self.free_pickup))
        if state.stale >= self.stale_limit:
            self._burn(state, "deadlock", log)
        else:
            state.stale += 1
            self._take_pile(state, log)
        self._pass_turn(state)

    def _take_pile(self, state: ShedState, log: Log) -> None:
        seat = state.to_act
        if log is not None:
            log.append(Moved(seat, Why.PICKUP, PILE, hand_name(seat), tuple(state.pile)))
        state.hands[seat] += state.pile
        state.pile.clear()

    def _burn(self, state: ShedState, kind: str, log: Log) -> None:
        if log is not None:
            log.append(Noted(state.to_act, kind, len(state.pile)))
            log.append(Moved(state.to_act, Why.BURN, PILE, BURNED, tuple(state.pile)))
        state.burned += state.pile
        state.pile.clear()
        state.stale = 0

    def _go_out(self, state: ShedState, log: Log) -> None:
        seat, places = state.to_act, state.places
        places[seat] = max(places) + 1
        state.stale = 0
        if log is not None:
            log.append(WentOut(seat, places[seat]))
        if places.count(0) == 1:
            places[places.index(0)] = self.seats
            state.to_act = OVER
        else:
            self._pass_turn(state)

    def _pass_turn(self, state: ShedState) -> None:
        state.to_act = self.next_seat(state)

    def next_seat(self, state: ShedState) -> int:
        seat = (state.to_act + 1) % self.seats
        while state.places[seat]:
            seat = (seat + 1) % self.seats
        return seat

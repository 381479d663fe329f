"""The rules of Makao."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from cardtable.games.makao import notation
from cardtable.games.makao.fitting import (
    ATTACKS,
    DEFENDING_KINGS,
    KING_OF_HEARTS,
    KING_OF_SPADES,
    PLAIN_RANKS,
    Fitting,
)
from cardtable.games.makao.notation import PASS, WAIT
from cardtable.games.makao.state import NO_DEMAND, NO_SEAT, NO_SUIT, MakaoState
from cardtable.games.matching import DRAW_MOVE, MatchingRules
from cardtable.model.card import ACE, JACK, KING, QUEEN, SUITS, Card, rank_name, rank_of
from cardtable.model.deck import Shuffle
from cardtable.model.events import Declined, Log, Moved, Noted, Why
from cardtable.model.move import DRAW, NO_CHOICE, PLAY, Move, why_not_held
from cardtable.model.options import Options
from cardtable.model.pile import PILE, draw, hand_name, restock

MISSED_CALL_PENALTY = 5


class MakaoRules(MatchingRules[MakaoState]):
    verbs = notation.VERBS

    def __init__(self, game: str, seats: int, options: Options) -> None:
        super().__init__(game, seats, options)
        self.effect_ranges = {
            "attack": range(1000),
            "backward_from": range(NO_SEAT, seats),
            "skips": range(100),
            "missing": range(100),
            "demand": range(ACE),
            "demand_turns": range(seats + 1),
            "called_suit": range(NO_SUIT, len(SUITS)),
            "drawn": range(2),
        }
        self.fitting = Fitting(options)
        self.pairs = bool(options["pairs"])
        self.play_drawn = bool(options["play_drawn"])
        self.demands = tuple(rank for rank in PLAIN_RANKS if rank != QUEEN or not options["wild_queens"])

    def blank(self) -> MakaoState:
        return MakaoState(self.seats)

    def deal(self, shuffle: Shuffle, first: int | None) -> MakaoState:
        state = super().deal(shuffle, first)
        leaders = list(range(self.seats))
        shuffle(leaders)
        state.to_act = leaders[0] if first is None else first
        while self.options["plain_start"] and rank_of(state.pile[0]) not in PLAIN_RANKS:
            state.stock.append(state.pile.pop())
            shuffle(state.stock)
            state.pile.append(state.stock.pop())
        return state

    def check(self, state: MakaoState) -> None:
        super().check(state)
        if state.demand not in (NO_DEMAND, *self.demands):
            raise ValueError(f"A Jack cannot demand {rank_name(state.demand)}s.")

    def read(self, text: str) -> Move:
        return notation.read(text)

    def write(self, move: Move) -> str:
        return notation.write(move)

    def calls(self, state: MakaoState, rank: int) -> Sequence[int]:
        """The calls that may go with a play of `rank`."""
        if rank == ACE:
            return SUITS
        if rank == JACK:
            return [call for call in (*self.demands, NO_DEMAND) if call != state.demand or not state.demand]
        return (NO_CHOICE,)

    def plays(self, state: MakaoState) -> list[Move]:
        hand = state.hands[state.to_act]
        return [
            Move(PLAY, run, call, len(hand) - len(run) == 1)
            for run in self.runs(state)
            for call in self.calls(state, run[0] >> 2)
        ]

    def runs(self, state: MakaoState) -> Iterator[tuple[Card, ...]]:
        """Every playable set of cards, once for each card that could end on top."""
        fitting = self.fitting.cards(state)
        hand = state.hands[state.to_act]
        held = hand[-1:] if state.drawn else hand
        for rank in dict.fromkeys(card >> 2 for card in held if card in fitting):
            fellows = [card for card in held if card >> 2 == rank]
            yield from ((card,) for card in fellows if card in fitting)
            for count in range(2 if self.pairs else 3, len(fellows) + 1):
                for cards in combinations(fellows, count):
                    for last in cards:
                        rest = sorted(
                            (card for card in cards if card != last), key=lambda card: card not in fitting
                        )
                        if rest[0] in fitting:
                            yield (*rest, last)

    def fallback(self, state: MakaoState) -> Move:
        if state.drawn:
            return PASS
        return WAIT if state.skips else DRAW_MOVE

    def legal(self, state: MakaoState) -> list[Move]:
        moves = super().legal(state)
        return moves + [move._replace(announced=False) for move in moves if move.announced]

    def why_not(self, state: MakaoState, move: Move) -> str | None:
        hand = state.hands[state.to_act]
        if move.announced and (move.verb != PLAY or len(hand) - len(move.cards) != 1):
            return "Macao is called only on a play that leaves you one card."
        if move.verb != PLAY:
            return self._why_not_decline(state, move)
        if reason := why_not_held(move.cards, hand):
            return reason
        if state.drawn and move.cards != (hand[-1],):
            return "Play the card you drew, alone, or pass."
        rank = rank_of(move.cards[0])
        if any(rank_of(card) != rank for card in move.cards):
            return "Cards played together must be of one rank."
        if len(move.cards) == 2 and not self.pairs:
            return "Pairs are not played at this table: play one, three or four cards."
        return self.fitting.why_not(move.cards[0], state) or self._why_not_call(state, rank, move.choice)

    def _why_not_decline(self, state: MakaoState, move: Move) -> str | None:
        if move.cards:
            return f"To {move.verb}, name no cards."
        if move == self.fallback(state):
            return None
        if state.drawn:
            return "Play the card you drew, or pass."
        if state.skips:
            return "You cannot draw your way out of 4s: answer with a 4, or wait."
        return (
            "There is no turn to miss: play or draw."
            if move == WAIT
            else "You cannot pass now: play or draw."
        )

    def _why_not_call(self, state: MakaoState, rank: int, call: int) -> str | None:
        if call in self.calls(state, rank):
            return None
        if rank == ACE:
            return "An Ace must call a suit."
        if call == state.demand:
            return f"{rank_name(call)}s are already demanded: a Jack must make a different call."
        return f"A Jack must call a rank from 5 to 10{', a Queen' if QUEEN in self.demands else ''} or none."

    def apply(self, state: MakaoState, move: Move, shuffle: Shuffle, log: Log = None) -> None:
        if move.verb == PLAY:
            self._play(state, move, shuffle, log)
            return
        seat = state.to_act
        if log is not None:
            log.append(
                Noted(seat, "pass")
                if state.drawn
                else Declined(seat, self.fitting.cards(state), optional=True)
            )
        if move.verb != DRAW:
            state.drawn = False
            self._accept_skips(state, log)
            state.missing[seat] = max(state.missing[seat] - 1, 0)
        elif state.attack:
            self._take_attack(state, shuffle, log)
        elif self._draw(state, 1, Why.DRAW, shuffle, log) and self.play_drawn:
            state.drawn = state.hands[seat][-1] in self.fitting.cards(state)
            if state.drawn:
                return
        self._end_turn(state, shuffle, log)

    def _play(self, state: MakaoState, move: Move, shuffle: Shuffle, log: Log) -> None:
        seat, cards = state.to_act, move.cards
        hand = state.hands[seat]
        for card in cards:
            hand.remove(card)
        state.pile += cards
        state.called_suit = NO_SUIT
        state.drawn = False
        if log is not None:
            log.append(Moved(seat, Why.PLAY, hand_name(seat), PILE, cards))
        if not hand:
            self._win(state, log)
            return
        if len(hand) == 1:
            if log is not None:
                log.append(Noted(seat, "macao" if move.announced else "missed_call"))
            if not move.announced:
                self._draw(state, MISSED_CALL_PENALTY, Why.PENALTY, shuffle, log)
        if cards[0] >> 2 in (2, 3, KING):
            self._battle(state, cards, shuffle, log)
        else:
            self._set_effect(state, move, log)
            self._end_turn(state, shuffle, log)

    def _set_effect(self, state: MakaoState, move: Move, log: Log) -> None:
        rank = move.cards[0] >> 2
        if rank == 4:
            state.skips += len(move.cards)
            kind, value = "skips", state.skips
        elif rank == ACE:
            state.called_suit = move.choice
            kind, value = "suit", move.choice
        elif rank == JACK:
            state.demand = move.choice
            # One turn for each seat, and one more because this turn has yet to end.
            state.demand_turns = self.seats + 1 if move.choice else 0
            kind, value = "demand", move.choice
        else:
            return
        if log is not None:
            log.append(Noted(state.to_act, kind, value))

    def _battle(self, state: MakaoState, cards: tuple[Card, ...], shuffle: Shuffle, log: Log) -> None:
        seat = state.to_act
        answering = state.attack > 0
        if answering and not DEFENDING_KINGS.isdisjoint(cards):
            if log is not None:
                log.append(Noted(seat, "cancel", state.attack))
            state.attack = 0
        state.attack += sum(ATTACKS.get(card, 0) for card in cards)
        backward = (
            not answering and KING_OF_SPADES in cards and KING_OF_HEARTS not in cards and self.seats > 2
        )
        if log is not None and state.attack:
            log.append(Noted(seat, "attack_back" if backward else "attack", state.attack))
        if backward:
            state.backward_from = seat
            state.to_act = (seat - 1) % self.seats
            if not state.missing[state.to_act]:
                return
            self._take_attack(state, shuffle, log)
        self._end_turn(state, shuffle, log)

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
            seat = state.to_act = (state.to_act + 1) % self.seats
            if not state.missing[seat]:
                return
            if state.attack:
                self._take_attack(state, shuffle, log)
            self._accept_skips(state, log)
            state.missing[seat] -= 1
            if log is not None:
                log.append(Noted(seat, "missed", state.missing[seat]))

    def _accept_skips(self, state: MakaoState, log: Log) -> None:
        if log is not None and state.skips:
            log.append(Noted(state.to_act, "waits", state.skips))
        state.missing[state.to_act] += state.skips
        state.skips = 0

    def _take_attack(self, state: MakaoState, shuffle: Shuffle, log: Log) -> None:
        self._draw(state, state.attack, Why.PENALTY, shuffle, log)
        state.attack = 0

    def _draw(self, state: MakaoState, count: int, why: Why, shuffle: Shuffle, log: Log) -> bool:
        """Draws what there is, and says whether there was anything."""
        if len(state.stock) < count:
            restock(state.stock, state.pile, shuffle, log)
        if not state.stock:
            if log is not None:
                log.append(Noted(state.to_act, "nothing_left"))
            return False
        draw(state.stock, state.hands[state.to_act], state.to_act, count, why, log)
        return True

"""How the computers play Shed and Please."""

from collections.abc import Sequence
from math import exp, inf
from random import Random

from cardtable.ai.network import load_network
from cardtable.ai.tactics import Act, Doubts, Tactics
from cardtable.games.shed.evaluation import Evaluation
from cardtable.games.shed.features import INPUTS
from cardtable.games.shed.master import ShedMaster
from cardtable.games.shed.moves import CHANCE, FLIPS, NO_FELLOWS, PASS, PICKUP, UP
from cardtable.games.shed.powers import Ability
from cardtable.games.shed.reasons import ShedReasons
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.games.shed.turns import next_seat
from cardtable.games.shed.weights import WEIGHTS
from cardtable.model.card import Card, rank_of
from cardtable.model.events import Moved, Why
from cardtable.model.move import PLAY, Move
from cardtable.model.pile import is_hand

UNTHRIFTY = 0.2
"""How likely a seat is to pass over its cheapest play, keep a plain card's twin, or hide a strong card."""
SMALL_HAND = 6
LOW_STOCK = 4
_ONLY_PICKUP = [PICKUP]


class ShedTactics(Tactics[ShedRules, ShedState]):
    reasons = ShedReasons
    playouts = 700

    def __init__(self, rules: ShedRules) -> None:
        super().__init__(rules)
        self._powers = rules.powers
        self._strengths = [inf, inf, *map(rules.powers.strength, rules.powers.of)]
        self._may_choose_when_stuck = rules.chance or rules.failed_upcard or rules.options["add_drawn"]
        self._unblocking = rules.powers.ranks(Ability.BURNS, Ability.SKIPS, Ability.REVERSES)
        """After these, it is not the next seat that must follow."""
        # Please's weights know no magical cards but 2s and 10s.
        more_magic = (
            rules.options["jokers"] or rules.options["seven_wild"] or rules.options["transparent"] != "none"
        )
        self._evaluation = Evaluation(rules, WEIGHTS["shed" if more_magic else "please"])

    def random(self, state: ShedState, rng: Random) -> Move:
        rules = self.rules
        moves = rules.plays(state) or (rules.legal(state) if self._may_choose_when_stuck else _ONLY_PICKUP)
        return moves[int(rng.random() * len(moves))]

    def normal(self, state: ShedState, rng: Random) -> Move:
        seat, powers = state.to_act, self._powers
        if state.setting_up:
            six = state.ups[seat] + state.hands[seat]
            best = sorted(range(6), key=lambda index: powers.strength(rank_of(six[index])))[3:]
            return Move(UP, tuple(six[index] for index in sorted(best)))
        if state.laid:
            return self._add_or_pass(state)
        held = state.hands[seat] or state.ups[seat]
        if not held:
            return rng.choice(FLIPS[: len(state.downs[seat])])
        fitting = powers.fitting(state.pile).intersection(map(rank_of, held))
        if not fitting:
            return self._when_stuck(state)
        rank = self._cheapest(state, fitting)
        cards = tuple(card for card in held if rank_of(card) == rank)
        return Move(PLAY, cards[:1] if rank in powers.magical else cards)

    def playout_move(self, state: ShedState, rng: Random) -> Move:
        """As `normal`, but it blocks the next seat's upcards, and spends magical twins to clear its hand."""
        if state.setting_up or state.laid:
            return self.normal(state, rng)
        seat, powers = state.to_act, self._powers
        held = state.hands[seat] or state.ups[seat]
        if not held:
            return FLIPS[0]
        fits, strengths = powers.fitting(state.pile), self._strengths
        rank = 0
        for card in held:
            if card >> 2 in fits and strengths[card >> 2] < strengths[rank]:
                rank = card >> 2
        if not rank:
            return self._when_stuck(state)
        if not state.stock and len(held) > 1:
            rival = next_seat(state, seat)
            if self.rules.plain_finish or not state.hands[rival]:
                fitting = fits.intersection([card >> 2 for card in held])
                rank = self._blocking_rank(state, rival, fitting) or self._cheapest(state, fitting)
        fellows = NO_FELLOWS
        for card in held:
            if card >> 2 == rank:
                fellows = fellows[card]
        if rank in powers.magical and (state.stock or len(fellows.cards) < len(held)):
            return fellows.plays[0]
        return fellows.whole

    def _cheapest(self, state: ShedState, fitting: frozenset[int]) -> int:
        """Where a magical card cannot finish, a seat on its last cards spends those first."""
        seat, powers = state.to_act, self._powers
        if self.rules.plain_finish and not (state.stock or state.downs[seat]):
            left = {card >> 2 for card in state.hands[seat] + state.ups[seat]}
            if len(left & powers.plain) == 1:
                fitting = fitting & powers.magical or fitting
        return min(fitting, key=powers.strength)

    def _add_or_pass(self, state: ShedState) -> Move:
        cards = state.addable()
        return Move(PLAY, cards) if cards and cards[0] >> 2 in self._powers.plain else PASS

    def _when_stuck(self, state: ShedState) -> Move:
        if self.rules.chance and state.stock:
            return CHANCE
        return self.rules.pickups(state)[0] if self.rules.failed_upcard else PICKUP

    def _blocking_rank(self, state: ShedState, rival: int, fitting: frozenset[int]) -> int | None:
        """The cheapest rank that the next seat cannot follow, if it is down to its upcards."""
        if state.hands[rival] or not state.ups[rival]:
            return None
        powers, upcards = self._powers, [card >> 2 for card in state.ups[rival]]
        for rank in sorted(fitting, key=powers.strength):
            if rank not in self._unblocking and powers.fitting([*state.pile, rank << 2]).isdisjoint(upcards):
                return rank
        return None

    def master(self) -> ShedMaster:
        return ShedMaster(self, load_network("shed", INPUTS))

    def horizon(self, state: ShedState) -> int:
        """The endgame turns on single cards, which a distance is too coarse to see."""
        return 6 + 4 * self.rules.seats if len(state.stock) > LOW_STOCK else 44

    def candidates(self, state: ShedState) -> list[Move]:
        """Suits count for nothing, and all downcards are alike."""
        held = state.hands[state.to_act] or state.ups[state.to_act]
        ranks = list(map(rank_of, held))
        distinct: dict[tuple[int, ...], Move] = {}
        plays = self.rules.plays(state)
        for move in plays:
            laid = sorted(self._powers.strength(rank_of(card)) for card in move.cards)
            whole = move.verb != PLAY or len(laid) in (1, ranks.count(rank_of(move.cards[0])))
            if whole or state.laid or len(held) <= SMALL_HAND:
                distinct.setdefault(tuple(laid), move)
        # Where the search sees no difference, the first stands: the cheapest rank, and most of it.
        order = sorted(
            distinct, key=lambda laid: -sum(laid) if state.setting_up else sum(laid[:1]) * 4 - len(laid)
        )
        others = {
            (move.verb, *map(rank_of, move.cards)): move for move in self.rules.legal(state)[len(plays) :]
        }
        return [*(distinct[laid] for laid in order), *others.values()]

    def doubts(self, event: Act, pile: list[Card]) -> Doubts:
        if not isinstance(event, Moved) or not is_hand(event.source):
            return super().doubts(event, pile)
        powers = self._powers
        weakest = min(map(rank_of, event.cards), key=powers.strength)
        if event.why is Why.ARRANGE:
            ranks = {
                rank
                for rank in powers.plain | powers.magical
                if powers.strength(rank) > powers.strength(weakest)
            }
        else:
            ranks = {
                rank for rank in powers.fitting(pile) if powers.strength(rank) < powers.strength(weakest)
            }
            ranks |= {weakest} & powers.plain
        return {card: UNTHRIFTY for card in self.rules.deck if card >> 2 in ranks}

    def distance(self, state: ShedState, seat: int) -> float:
        return self._evaluation(state, seat)

    def chance(self, own: float, rivals: Sequence[float]) -> float:
        """Only last place is a loss."""
        return 1 - 1 / (1 + sum([exp(rival - own) for rival in rivals]))

"""Whether a seat can force its goal in so many moves, for every deal of the unseen cards and every defence.

Chance and the rival act as one adversary, who settles what an unseen card is only when it comes to light. So
the search never lists deals, and a stock of thirty cards costs no more than a stock of three.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from cardtable.model.card import BLACK_JOKER, Card, is_known, rank_of
from cardtable.model.events import EVERYONE, Event, Moved, Shuffled, Turned, as_seen_by
from cardtable.model.move import Move
from cardtable.model.pile import is_hand
from cardtable.model.result import Outcome, Result
from cardtable.model.rules import OVER, Rules, S

HIDDEN: Card = ~0


@dataclass(frozen=True, slots=True)
class Knowledge(Generic[S]):
    """A position as the solver knows it."""

    state: S
    """Any of `unseen` may lie wherever this has `HIDDEN`."""
    unseen: tuple[Card, ...]
    moves_left: int


@dataclass(frozen=True, slots=True)
class Step(Generic[S]):
    move: Move
    after: Knowledge[S]
    events: Sequence[Event]


class TooHardError(Exception):
    """The search made more moves than it was allowed."""


class Prover(Generic[S]):
    def __init__(self, rules: Rules[S], seat: int, goal: Outcome, *, suits_matter: bool) -> None:
        self.rules, self.seat = rules, seat
        self.budget = float("inf")
        self._enough, self._suits_matter = {Outcome.WON, goal}, suits_matter
        # Indexed by card. `HIDDEN` finds the last entry.
        self._kinds = [*(card if suits_matter else rank_of(card) for card in range(BLACK_JOKER + 1)), HIDDEN]
        self._own = [name for name in rules.blank().piles() if _belongs_to(name, seat, rules)]
        self._proved: dict[Hashable, bool] = {}

    @cached_property
    def for_a_win(self) -> "Prover[S]":
        """The same search, where a draw is not enough."""
        if len(self._enough) == 1:
            return self
        return Prover(self.rules, self.seat, Outcome.WON, suits_matter=self._suits_matter)

    def holds(self, known: Knowledge[S]) -> bool:
        state = known.state
        if state.to_act == OVER:
            return self.rules.outcome(Result(tuple(state.places)), self.seat) in self._enough
        if self.fewest_moves(state) > known.moves_left:
            return False
        key = self.key(known)
        if key not in self._proved:
            if state.to_act == self.seat:
                self._proved[key] = any(self.works(known, move) for move in self.moves(state))
            else:
                self._proved[key] = all(self.holds(step.after) for step in self.replies(known))
        return self._proved[key]

    def works(self, known: Knowledge[S], move: Move) -> bool:
        return all(self.holds(step.after) for step in self.outcomes(known, move))

    def moves(self, state: S) -> list[Move]:
        """The solver's moves, with those that are alike listed once."""
        return list({self._kind_of(move): move for move in reversed(self.rules.legal(state))}.values())[::-1]

    def outcomes(self, known: Knowledge[S], move: Move) -> Iterator[Step[S]]:
        """Each way that the solver's `move` may turn out."""
        return self._made(known.state, known.unseen, move, known.moves_left - 1)

    def replies(self, known: Knowledge[S]) -> Iterator[Step[S]]:
        """Each move that the rival could make in some deal, and each way that it may turn out."""
        state, unseen = known.state, known.unseen
        room = state.hands[state.to_act].count(HIDDEN)
        wishes = self.rules.legal(_holding(state, unseen)) if room else []
        useful = {card for move in wishes for card in move.cards}
        secrets = {
            tuple(sorted(self._kinds[card] for card in cards)): cards
            for cards in ([], *([card for card in move.cards if card in unseen] for move in wishes))
            if len(cards) <= room
        }
        for secret in secrets.values():
            rest = tuple(card for card in unseen if card not in secret)
            # A move that is allowed only for want of a play needs the rest of the hand to be of no use.
            filler = sorted(rest, key=useful.__contains__)[: room - len(secret)]
            held = _holding(state, [*secret, *[HIDDEN] * len(filler)])
            moves = {
                self._kind_of(move): move
                for move in self.rules.legal(_holding(state, [*secret, *filler]))
                if [card for card in sorted(move.cards) if card in unseen] == sorted(secret)
            }
            for move in moves.values():
                yield from self._made(held, rest, move, known.moves_left)

    def fewest_moves(self, state: S) -> int:
        """A move lays cards of one rank from one pile, or one card unseen."""
        piles = state.piles()
        return sum(
            len({rank_of(card) for card in piles[name] if is_known(card)}) + piles[name].count(HIDDEN)
            for name in self._own
        )

    def key(self, known: Knowledge[S]) -> Hashable:
        """Equal for positions that play alike."""
        state, kind = known.state, self._kinds.__getitem__
        piles = [
            tuple(sorted(map(kind, pile)) if is_hand(name) else map(kind, pile))
            for name, pile in state.piles().items()
        ]
        return state.to_act, known.moves_left, *piles, *self.rules.effects(state).values()

    def _kind_of(self, move: Move) -> Hashable:
        return move._replace(cards=tuple(self._kinds[card] for card in move.cards))

    def _made(self, state: S, unseen: tuple[Card, ...], move: Move, moves_left: int) -> Iterator[Step[S]]:
        self.budget -= 1
        if self.budget < 0:
            raise TooHardError
        after = state.copy()
        events: list[Event] = []
        self.rules.apply(after, move, lambda cards: None, events)
        for event in events:
            if place := self._comes_to_light(event, state):
                for card in {self._kinds[card]: card for card in unseen}.values():
                    settled = state.copy()
                    settled.piles()[place[0]][place[1]] = card
                    rest = tuple(other for other in unseen if other != card)
                    yield from self._made(settled, rest, move, moves_left)
                return
            if isinstance(event, Shuffled):
                # Nothing is claimed of play after a shuffle: the solver is out of time.
                moves_left = 0
        if after.to_act != OVER:
            unseen = self._forget(after, unseen, events)
        seen = [as_seen_by(event, self.seat) for event in events]
        yield Step(move, Knowledge(after, unseen, moves_left), seen)

    def _comes_to_light(self, event: Event, before: S) -> tuple[str, int] | None:
        """Where a hidden card lay that the solver sees in `event`."""
        match event:
            case Moved(source=name, cards=cards, witness=witness, index=index) if HIDDEN in cards:
                if witness not in (EVERYONE, self.seat):
                    return None
            case Turned(name, card) if card == HIDDEN:
                index = None
            case _:
                return None
        pile = before.piles()[name]
        return name, len(pile) - 1 - pile[::-1].index(HIDDEN) if index is None else index

    def _forget(self, state: S, unseen: tuple[Card, ...], events: list[Event]) -> tuple[Card, ...]:
        """A card that moves out of the solver's sight is unseen again, and so is the hand that it left."""
        for event in events:
            if isinstance(event, Moved) and event.witness not in (EVERYONE, self.seat):
                piles = state.piles()
                lost = [*event.cards, *(piles[event.source] if is_hand(event.source) else ())]
                if lost := [card for card in lost if is_known(card)]:
                    for name in (event.source, event.target):
                        piles[name][:] = [HIDDEN if card in lost else card for card in piles[name]]
                    unseen = tuple(sorted([*unseen, *lost]))
        return unseen


def _belongs_to(pile: str, seat: int, rules: Rules[S]) -> bool:
    """Whether its cards are among those that the seat has yet to get rid of."""
    state = rules.blank()
    state.piles()[pile].append(HIDDEN)
    return state.cards_left(seat) == 1


def _holding(state: S, cards: Sequence[Card]) -> S:
    """With `cards` in place of the hidden part of the hand that is to act."""
    twin = state.copy()
    twin.hands[state.to_act] = [*filter(is_known, state.hands[state.to_act]), *cards]
    return twin

"""What a game must provide: a small mutable state, and a rule object that changes it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Generic, Self, TypeVar

from cardtable.model.card import Card, cards_text
from cardtable.model.deck import Shuffle
from cardtable.model.events import EVERYONE, NOBODY, Log
from cardtable.model.memory import Piles
from cardtable.model.move import Move, expect_no_more, split_move
from cardtable.model.options import Options
from cardtable.model.pile import STOCK, is_hand
from cardtable.model.result import Outcome, Result
from cardtable.model.view import Effects, View

OVER = -1
"""`State.to_act` once the game has ended."""


class State(ABC):
    """A position. It holds no random source and no history, so search copies it cheaply."""

    __slots__ = ("hands", "places", "to_act")

    def __init__(self, seats: int) -> None:
        self.hands: list[list[Card]] = [[] for _ in range(seats)]
        self.places = [0] * seats
        self.to_act = 0

    @abstractmethod
    def piles(self) -> dict[str, list[Card]]:
        """The state's own lists, by name."""

    @abstractmethod
    def copy(self) -> Self: ...

    def _copy_seats(self) -> Self:
        twin = object.__new__(type(self))
        twin.hands = [hand[:] for hand in self.hands]
        twin.places = self.places[:]
        twin.to_act = self.to_act
        return twin

    def cards_left(self, seat: int) -> int:
        return len(self.hands[seat])


S = TypeVar("S", bound=State)


class Rules(ABC, Generic[S]):
    """One game under one set of options. The same object serves play, hints and search."""

    verbs: tuple[str, ...]
    deck: tuple[Card, ...]
    effect_ranges: Mapping[str, range]
    """The attributes of the state that are public effects, each with the values it may take."""
    hands_dealt_open = False

    def __init__(self, game: str, seats: int, options: Options) -> None:
        self.game = game
        self.seats = seats
        self.options = options

    @abstractmethod
    def blank(self) -> S:
        """A state with empty piles, set-up over and no effect pending."""

    @abstractmethod
    def deal(self, shuffle: Shuffle, first: int | None) -> S:
        """The opening position. With no `first`, the game chooses who leads."""

    @abstractmethod
    def check(self, state: S) -> None:
        """Raises `ValueError`, naming the cause, if play could not go on from `state`."""

    @abstractmethod
    def plays(self, state: S) -> list[Move]:
        """The legal moves that lay cards."""

    @abstractmethod
    def fallback(self, state: S) -> Move | None:
        """The legal move that lays no card, such as a draw, if there is one."""

    @abstractmethod
    def why_not(self, state: S, move: Move) -> str | None:
        """None for a legal move, otherwise a sentence for the player."""

    @abstractmethod
    def apply(self, state: S, move: Move, shuffle: Shuffle, log: Log = None) -> None:
        """Makes a move without checking it."""

    def arrange(self, state: S) -> None:
        """Completes a position that was given as piles alone."""

    def mid_move(self, state: S) -> bool:
        """Whether the seat to act has a second decision, which a hidden card gave it."""
        return False

    def discreet(self) -> Self:
        """Rules that stop for that decision whatever the card was, if only for a pass."""
        return self

    def legal(self, state: S) -> list[Move]:
        fallback = self.fallback(state)
        return self.plays(state) + ([fallback] if fallback else [])

    def read(self, text: str) -> Move:
        verb, cards, words = split_move(text, self.verbs)
        expect_no_more(words)
        return Move(verb, cards)

    def write(self, move: Move) -> str:
        return f"{move.verb} {cards_text(move.cards)}".strip()

    def witness(self, pile: str) -> int:
        """Who sees the cards that lie in `pile` at the start."""
        if is_hand(pile):
            return int(pile[-1])
        return NOBODY if pile == STOCK else EVERYONE

    def suspects(self, observer: int) -> Collection[Card]:
        """The cards that may lie in the slots hidden from `observer`."""
        return self.deck

    def outcome(self, result: Result, seat: int) -> Outcome:
        if result.places[seat] > 1:
            return Outcome.LOST
        return Outcome.DRAWN if result.winner is None else Outcome.WON

    def effects(self, state: S) -> Effects:
        values = {name: getattr(state, name) for name in self.effect_ranges}
        return {
            name: tuple(value) if isinstance(value, list) else int(value) for name, value in values.items()
        }

    def restore(self, piles: Piles, effects: Effects, to_act: int | None, places: Sequence[int]) -> S:
        state = self.blank()
        for name, pile in state.piles().items():
            pile += piles.get(name, ())
        for name, value in effects.items():
            setattr(state, name, list(value) if isinstance(value, tuple) else value)
        state.to_act = OVER if to_act is None else to_act
        state.places = list(places)
        return state

    def masked(self, view: View) -> S:
        """The state as far as `view` knows it: hidden slots stay negative."""
        return self.restore(view.memory.slots, view.effects, view.to_act, view.places)

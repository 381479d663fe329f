"""One game from its opening position on: the only holder of the true state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cardtable.language import joined, message_of, say
from cardtable.model.card import parse_cards
from cardtable.model.deck import Dealer
from cardtable.model.events import NOBODY, Effect, Event, as_seen_by
from cardtable.model.memory import Memory, Piles
from cardtable.model.move import IllegalMove, Move
from cardtable.model.position import Position, check_piles, check_seat
from cardtable.model.result import Result
from cardtable.model.rules import OVER, Rules
from cardtable.model.view import Effects, View


@dataclass(frozen=True)
class Turn:
    """One move, with its events unfiltered."""

    seat: int
    move: str
    events: tuple[Event, ...]
    finishes_a_move: bool = field(default=False, compare=False)
    """Whether it was made in mid-move."""

    @cached_property
    def told(self) -> tuple[Event, ...]:
        """The events that go into a view's history."""
        return tuple(event for event in self.events if not (isinstance(event, Effect) and event.secret))

    @property
    def secrets(self) -> int:
        return len(self.events) - len(self.told)


@dataclass(frozen=True)
class Still:
    """The table between two moves, with every card known."""

    piles: Piles
    effects: Effects
    to_act: int | None
    places: tuple[int, ...]


class Match:
    def __init__(self, rules: Rules[Any], deal: int, opening: Position) -> None:
        self.rules = rules
        self.deal = deal
        self.opening = opening
        self.turns: list[Turn] = []
        self.lost_moves = 0
        """How many moves of a saved history today's rules could not follow."""
        self._state = opening.state(rules)
        self._dealer = Dealer(rules.game, deal, opening.shuffles)
        self._memories = {memory.observer: memory for memory in opening.memories}
        self._histories: dict[int, list[Event]] = {observer: [] for observer in self._memories}
        self._watched = dict.fromkeys(self._memories, 0)
        self._secrets = 0

    @classmethod
    def dealt(cls, rules: Rules[Any], deal: int, first: int | None = None) -> "Match":
        if type(deal) is not int or deal < 0:
            raise ValueError(
                say("The deal number must be a whole number from 0 up, not {deal!r}.", deal=deal)
            )
        if first is not None:
            check_seat(rules, first)
        dealer = Dealer(rules.game, deal)
        state = rules.deal(dealer.shuffle, first)
        opening = Position.opening(rules, state, dealer.shuffles, open_hands=rules.hands_dealt_open)
        return cls(rules, deal, opening)

    @classmethod
    def arranged(cls, rules: Rules[Any], piles: Mapping[str, str], to_act: int = 0) -> "Match":
        """A match from piles written as text. Cards not named are out of play."""
        if not isinstance(piles, Mapping) or not all(isinstance(text, str) for text in piles.values()):
            raise ValueError(f"Give each pile by name as text, like {{'hand0': '3C 7D'}}, not {piles!r}.")
        cards = {name: tuple(parse_cards(text)) for name, text in piles.items()}
        check_piles(rules, cards)
        check_seat(rules, to_act)
        state = rules.restore(cards, {}, to_act, [0] * rules.seats)
        rules.arrange(state)
        opening = Position.opening(rules, state, 0, open_hands=False)
        opening.check(rules)
        return cls(rules, 0, opening)

    @classmethod
    def resumed(
        cls, rules: Rules[Any], deal: int, opening: Position, moves: Sequence[str], current: Position
    ) -> "Match":
        """A saved match. If today's rules no longer lead to `current`, play starts afresh from there.

        Raises `ValueError` for a move that is no move under any rules.
        """
        for number, move in enumerate(moves, 1):
            try:
                rules.read(move)
            except IllegalMove as error:
                where = say("Move {number} is misspelt.", number=number)
                raise ValueError(joined([where, message_of(error)])) from error
        match = cls(rules, deal, opening)
        for move in moves:
            try:
                match.play(move)
            except IllegalMove:
                break
        if not match._stands_at(current):
            match = cls(rules, deal, current)
        match.lost_moves = len(moves) - len(match.turns)
        return match

    def _stands_at(self, position: Position) -> bool:
        """Effects that are younger than the position do not count, nor does what the seats remember."""
        still = self.still()
        return (
            (still.piles, still.to_act, still.places) == (position.piles, position.to_act, position.places)
            and position.effects.items() <= still.effects.items()
            and self._dealer.shuffles == position.shuffles
        )

    @property
    def game(self) -> str:
        return self.rules.game

    @property
    def seats(self) -> int:
        return self.rules.seats

    @property
    def first(self) -> int:
        """The seat that led."""
        return self.opening.to_act or 0

    @property
    def moves(self) -> list[str]:
        return [turn.move for turn in self.turns]

    @property
    def to_act(self) -> int | None:
        seat: int = self._state.to_act
        return None if seat == OVER else seat

    @property
    def result(self) -> Result | None:
        return Result(tuple(self._state.places)) if self.to_act is None else None

    @property
    def mid_move(self) -> bool:
        return self.rules.mid_move(self._state)

    def legal_moves(self) -> list[str]:
        return (
            [] if self.to_act is None else [self.rules.write(move) for move in self.rules.legal(self._state)]
        )

    def why_not(self, move: str) -> str | None:
        try:
            self._checked(move)
        except IllegalMove as refusal:
            return message_of(refusal)
        return None

    def play(self, move: str) -> None:
        checked = self._checked(move)
        seat, second = self._state.to_act, self.mid_move
        events: list[Event] = []
        self.rules.apply(self._state, checked, self._dealer.shuffle, events)
        self.turns.append(Turn(seat, self.rules.write(checked), tuple(events), second))
        self._secrets += self.turns[-1].secrets

    def view(self, seat: int) -> View:
        check_seat(self.rules, seat)
        return self._view(self._memory(seat), self._histories[seat])

    def public_view(self) -> View:
        """What an onlooker knows."""
        return self._view(self._memory(NOBODY), self._histories[NOBODY])

    def open_view(self) -> View:
        """Every card face up."""
        events = [event for turn in self.turns for event in turn.told]
        return self._view(Memory(NOBODY, self.still().piles, ()), events)

    def still(self) -> "Still":
        piles = {name: tuple(cards) for name, cards in self._state.piles().items()}
        return Still(piles, self.rules.effects(self._state), self.to_act, tuple(self._state.places))

    def position(self) -> Position:
        memories = tuple(map(self._memory, self._memories))
        return Position.of(self.rules, self._state, self._dealer.shuffles, memories)

    def rewound(self, moves: int) -> "Match":
        """A new match that stops after the first `moves` moves of this one."""
        match = Match(self.rules, self.deal, self.opening)
        for turn in self.turns[:moves]:
            match.play(turn.move)
        return match

    def _checked(self, text: str) -> Move:
        if self.to_act is None:
            raise IllegalMove(say("The game is over."))
        if not isinstance(text, str):
            raise IllegalMove(f"A move is a line of text, not {text!r}.")
        move = self.rules.read(text)
        if reason := self.rules.why_not(self._state, move):
            raise IllegalMove(reason)
        return move

    def _memory(self, observer: int) -> Memory:
        """Catches up only when asked, so that rewinding a long game stays quick."""
        unwatched = self.turns[self._watched[observer] :]
        if unwatched:
            events = [as_seen_by(event, observer) for turn in unwatched for event in turn.told]
            self._memories[observer] = self._memories[observer].after(events)
            self._histories[observer] += events
            self._watched[observer] = len(self.turns)
        return self._memories[observer]

    def _view(self, memory: Memory, history: Sequence[Event]) -> View:
        return View(
            game=self.game,
            seats=self.seats,
            options=dict(self.rules.options),
            memory=memory,
            effects=self.rules.effects(self._state),
            to_act=self.to_act,
            places=tuple(self._state.places),
            history=tuple(history),
            legal_moves=tuple(self.legal_moves()) if memory.observer == self.to_act else (),
            secrets=self._secrets,
        )

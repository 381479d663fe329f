"""Moves that need not wait for their seat's turn: those chosen early, and those that anybody may make."""

from dataclasses import replace

from cardtable.games.offers import AnyOffers
from cardtable.model.events import NOBODY, Event
from cardtable.model.match import Match
from cardtable.model.move import IllegalMove
from cardtable.model.round import Round
from cardtable.model.view import View


class OutOfTurn:
    def __init__(self, offers: AnyOffers, held: dict[int, str]) -> None:
        self._offers, self._rules = offers, offers.rules
        self.held = held
        """By seat, each to be made when its turn comes."""

    def early_moves(self, view: View) -> tuple[str, ...]:
        """What the view's seat may choose already."""
        ahead = self._offers.ahead(self._rules.masked(view), view.seat)
        return tuple(map(self._rules.write, self._rules.legal(ahead))) if ahead else ()

    def may_choose(self, public: View) -> list[int]:
        state = self._rules.masked(public)
        return [seat for seat in range(public.seats) if self._offers.ahead(state, seat)]

    def yet_to_choose(self, public: View) -> tuple[int, ...]:
        return tuple(seat for seat in self.may_choose(public) if seat not in self.held)

    def hold(self, view: View, text: str) -> bool:
        """False if the seat may not choose yet. Raises `IllegalMove` for a choice that it does not have."""
        if (ahead := self._offers.ahead(self._rules.masked(view), view.seat)) is None:
            return False
        move = self._rules.read(text)
        if reason := self._rules.why_not(ahead, move):
            raise IllegalMove(reason)
        self.held[view.seat] = self._rules.write(move)
        return True

    def still_stands(self, match: Match, seat: int, number: int) -> bool:
        """Whether a choice made after `number` moves was an early one, which no move since has touched."""
        since = match.turns[number:]
        if seat == NOBODY or not 0 < len(since) < match.seats or any(turn.seat == seat for turn in since):
            return False
        return self._offers.ahead(self._rules.masked(match.rewound(number).view(seat)), seat) is not None

    def interrupts(self, text: str) -> bool:
        try:
            return self._rules.read(text) in self._offers.interruptions
        except IllegalMove:
            return False

    def invites_interruption(self, round_: Round) -> bool:
        """Whether the last move gave a person something to catch, as far as an onlooker can tell."""
        match = round_.match
        if not (self._offers.interruptions and match.turns):
            return False
        state, mover = self._rules.masked(match.public_view()), match.turns[-1].seat
        others = (seat for seat in round_.humans if seat != mover and not state.places[seat])
        return state.cards_left(mover) == 1 and any(
            self._offers.may_interrupt(state, seat) for seat in others
        )

    def credited(self, view: View, match: Match, pressed: dict[int, int]) -> View:
        """The view with each interruption told as the deed of whoever pressed for it."""
        if not pressed:
            return view
        by = (pressed.get(number) for number, turn in enumerate(match.turns) for _ in turn.told)
        history: list[Event] = [
            event if seat is None else self._offers.credited(event, seat)
            for event, seat in zip(view.history, by, strict=False)
        ]
        return replace(view, history=tuple(history))

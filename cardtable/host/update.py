"""All that the host tells one seat, or an onlooker, about a game."""

from dataclasses import dataclass
from typing import Any

from cardtable.model.event_json import event_to_json
from cardtable.model.events import NOBODY, Declined
from cardtable.model.player import Player
from cardtable.model.result import Outcome, Result
from cardtable.model.score import Score
from cardtable.model.view import View


@dataclass(frozen=True)
class Occupant:
    """What everybody may know of a seat."""

    player: Player
    conceded: bool
    away: bool
    stood_in: bool
    """Whether a computer plays the seat until its person is back."""
    last_move: range
    """Where the events of the seat's latest move lie in a view's history."""
    outcome: Outcome | None


@dataclass(frozen=True)
class Update:
    number: int
    """How many moves have been made. The next move must carry it."""
    view: View
    seats: tuple[Occupant, ...]
    result: Result | None
    """Unlike the view's, it allows for those who conceded."""
    score: Score
    deal: int | None
    """None while it is a secret."""

    @property
    def names(self) -> list[str]:
        return [seat.player.name for seat in self.seats]

    @property
    def to_act(self) -> int | None:
        return None if self.result else self.view.to_act

    @property
    def moves(self) -> tuple[str, ...]:
        """What this seat may play now."""
        return self.view.legal_moves if self.view.seat in self.playing else ()

    @property
    def playing(self) -> list[int]:
        """The people who still have cards to play."""
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.player.is_human and not (self.result or seat.conceded or self.view.places[number])
        ]

    def to_json(self, since: int = 0) -> dict[str, Any]:
        """With the events from `since` on in the view's history."""
        view = self.view
        # A clue for the computers, which names cards that nobody has seen.
        events = [event for event in view.history[since:] if not isinstance(event, Declined)]
        return {
            "number": self.number,
            "seat": None if view.seat == NOBODY else view.seat,
            "to_act": self.to_act,
            "piles": {name: list(cards) for name, cards in view.piles.items()},
            "moves": list(self.moves),
            "events": [event_to_json(event) for event in events],
            "places": list(self.result.places) if self.result else None,
            "seats": [
                {
                    "name": seat.player.name,
                    "kind": seat.player.kind,
                    "conceded": seat.conceded,
                    "away": seat.away,
                    "score": total,
                }
                for seat, total in zip(self.seats, self.score.totals, strict=True)
            ],
            # As text, because JavaScript rounds a number this long.
            "deal": None if self.deal is None else str(self.deal),
        }

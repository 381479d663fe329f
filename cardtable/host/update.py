"""All that the host tells one seat, or an onlooker, about a game."""

from dataclasses import dataclass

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
    early_moves: tuple[str, ...] = ()
    """What this seat may choose before its turn has come."""
    early: str | None = None
    """What it has chosen, which the host will play for it."""
    yet_to_choose: tuple[int, ...] = ()
    """In an onlooker's update, the seats that could have chosen early and have not."""

    @property
    def names(self) -> list[str]:
        return [seat.player.name for seat in self.seats]

    @property
    def to_act(self) -> int | None:
        return None if self.result else self.view.to_act

    @property
    def moves(self) -> tuple[str, ...]:
        """What this seat may choose now."""
        return (self.view.legal_moves or self.early_moves) if self.view.seat in self.playing else ()

    @property
    def choosing(self) -> list[int]:
        """In an onlooker's update, the people who are waited for besides the seat to act."""
        return [seat for seat in self.yet_to_choose if seat in self.playing and not self.seats[seat].stood_in]

    @property
    def playing(self) -> list[int]:
        """The people who still have cards to play."""
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.player.is_human and not (self.result or seat.conceded or self.view.places[number])
        ]

"""How a game speaks: what it asks, what its cards do, and its lines in the log."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cardtable.model.card import Card, cards_label, counted, is_known
from cardtable.model.cues import Cue
from cardtable.model.events import Event, Moved, Noted, Shuffled, Why
from cardtable.model.move import Move
from cardtable.model.rules import Rules, S

R = TypeVar("R", bound=Rules[Any])


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


@dataclass(frozen=True)
class Remark:
    """An event in words."""

    line: str
    """The sentence in the log."""
    shout: str = ""
    """A word or two to show at the seat concerned."""
    icon: str = ""
    cue: Cue | None = None


class Wording(ABC, Generic[R, S]):
    """States passed in are masked: they hold only what the person at the screen may know."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    @abstractmethod
    def prompt(self, state: S) -> str:
        """What is asked of the seat to act: "Play below 7"."""

    @abstractmethod
    def card_note(self, card: Card) -> str:
        """What a special card does, or nothing for a plain one."""

    @abstractmethod
    def noted(self, note: Noted, name: str) -> Remark | None:
        """The remark on one of this game's own effects, which concerns the player called `name`."""

    def move_phrase(self, move: Move) -> str:
        """A move as advice: "Play 5♣ 5♦"."""
        return f"{move.verb.capitalize()} {cards_label(move.cards)}".strip()

    def fallback_label(self, state: S) -> str:
        """The word on the pick-up icon."""
        return "Draw"

    def final_score(self, state: S, names: Sequence[str]) -> str:
        """The score of a finished game, if it has one."""
        return ""

    def draw_reason(self) -> str:
        """Why a drawn game was drawn."""
        return "Nobody came out ahead."

    def remark(self, event: Event, names: Sequence[str]) -> Remark | None:
        match event:
            case Noted(seat, "out", place):
                return Remark(f"{names[seat]} is out, in {ordinal(place)} place.", "Out!", "trophy")
            case Noted():
                return self.noted(event, names[event.seat])
            case Moved():
                return self.moved(event, names[event.seat])
            case Shuffled():
                return Remark("The pile is shuffled and put under the stock.")
        return None

    def moved(self, event: Moved, name: str) -> Remark | None:
        count = counted(len(event.cards))
        match event.why:
            case Why.PLAY if all(map(is_known, event.cards)):
                return Remark(f"{name} plays {cards_label(event.cards)}.")
            case Why.DRAW:
                return Remark(f"{name} draws a card.")
            case Why.PENALTY:
                return Remark(f"{name} takes {count}.")
            case Why.PICKUP:
                return Remark(f"{name} picks up {count}.")
        return None

    def log(self, events: Iterable[Event], names: Sequence[str]) -> list[str]:
        remarks = (self.remark(event, names) for event in events)
        return [remark.line for remark in remarks if remark and remark.line]

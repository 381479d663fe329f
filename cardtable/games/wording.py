"""How a game speaks: what it asks, what its cards do, and its lines in the log."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cardtable.language import say, say_count, say_in
from cardtable.model.card import Card, cards_label, is_known
from cardtable.model.cues import Cue
from cardtable.model.events import Effect, Event, Moved, Reversed, Shuffled, Skipped, WentOut, Why
from cardtable.model.move import DRAW, Move
from cardtable.model.rules import Rules, S

R = TypeVar("R", bound=Rules[Any])
_ORDINALS = (say("1st"), say("2nd"), say("3rd"), say("4th"), say("5th"), say("6th"), say("7th"), say("8th"))
_VERBS = {DRAW: say_in("take a card", "Draw"), "pass": say("Pass")}


def ordinal(place: int) -> str:
    return _ORDINALS[place - 1]


@dataclass(frozen=True)
class Remark:
    """An event in words."""

    line: str
    """The sentence in the log."""
    shout: str = ""
    """A word or two to show at the seat concerned."""
    icon: str = ""
    cue: Cue | None = None


@dataclass(frozen=True)
class Badge:
    """An effect in force, in a few words."""

    text: str
    icon: str = ""
    alarm: bool = False
    short: str = ""
    """What goes with the icon where there is no room for the text."""


class Wording(Generic[R, S]):
    """States passed in are masked: they hold only what the person at the screen may know."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def prompt(self, state: S) -> str:
        """What is asked of the seat to act: "Play below 7"."""
        return say("Play a card") if self.rules.plays(state) else self.fallback_label(state)

    def request(self, state: S) -> str:
        """What the whole room knows to be asked of the seat to act, whatever that seat holds."""
        return ""

    def card_note(self, card: Card) -> str:
        """What a special card does, or nothing for a plain one."""
        return ""

    def effect(self, effect: Effect, names: Sequence[str]) -> Remark | None:
        """A game words its own effects, and leaves the rest to this."""
        name = names[effect.seat]
        match effect:
            case WentOut(place=place):
                line = say("{name} is out, in {place} place.", name=name, place=ordinal(place))
                return Remark(line, say("Out!"), "trophy")
            case Skipped():
                return Remark(say("{name} is skipped.", name=name), say("Skipped!"), "skip")
            case Reversed(direction=direction):
                line = (
                    say("Play now goes clockwise.") if direction > 0 else say("Play now goes anticlockwise.")
                )
                return Remark(line, say("Reverse!"), "reverse")
        return None

    def move_phrase(self, move: Move) -> str:
        """A move as advice: "Play 5♣ 5♦"."""
        if move.cards:
            return say("Play {cards}", cards=cards_label(move.cards))
        return _VERBS.get(move.verb, move.verb.capitalize())

    def advice_phrase(self, move: Move) -> str:
        """As `move_phrase`, with anything that the player must remember to say."""
        return self.move_phrase(move)

    def fallback_label(self, state: S) -> str:
        """The word on the pick-up icon. With nobody asked to move, `state` is a blank one."""
        move = self.rules.fallback(state) if any(state.hands) else None
        return self.move_phrase(move or Move(DRAW))

    def badges(self, state: S) -> list[Badge]:
        """What is in force for the whole table."""
        return []

    def seat_badges(self, state: S, seat: int) -> list[Badge]:
        return []

    def final_score(self, state: S, names: Sequence[str]) -> str:
        """The score of a finished game, if it has one."""
        return ""

    def draw_reason(self) -> str:
        """Why a drawn game was drawn."""
        return say("Nobody came out ahead.")

    def remark(self, event: Event, names: Sequence[str]) -> Remark | None:
        match event:
            case Effect():
                return self.effect(event, names)
            case Moved():
                return self.moved(event, names[event.seat])
            case Shuffled():
                return Remark(say("The pile is shuffled and put under the stock."))
        return None

    def moved(self, event: Moved, name: str) -> Remark | None:
        count = len(event.cards)
        match event.why:
            case Why.PLAY if all(map(is_known, event.cards)):
                return Remark(say("{name} plays {cards}.", name=name, cards=cards_label(event.cards)))
            case Why.DRAW:
                return Remark(say("{name} draws a card.", name=name))
            case Why.PENALTY:
                return Remark(
                    say_count("{name} takes {count} card.", "{name} takes {count} cards.", count, name=name)
                )
            case Why.PICKUP:
                return Remark(
                    say_count(
                        "{name} picks up {count} card.", "{name} picks up {count} cards.", count, name=name
                    )
                )
        return None

    def log(self, events: Iterable[Event], names: Sequence[str]) -> list[str]:
        remarks = (self.remark(event, names) for event in events)
        return [remark.line for remark in remarks if remark and remark.line]

"""What happened in a move. Events drive the screen, the log and each seat's memory."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar

from cardtable.model.card import UNSEEN, Card

EVERYONE = -1
NOBODY = -2
"""Who sees a pile or a move, when it is not one seat. An onlooker is `NOBODY` in particular."""


class Why(StrEnum):
    """The reason cards moved."""

    PLAY = "play"
    FLIP = "flip"
    ARRANGE = "arrange"
    DRAW = "draw"
    REFILL = "refill"
    PENALTY = "penalty"
    PICKUP = "pickup"
    BURN = "burn"


@dataclass(frozen=True, slots=True)
class Moved:
    """Cards went to the top of `target`, in this order."""

    seat: int
    why: Why
    source: str
    target: str
    cards: tuple[Card, ...]
    witness: int = EVERYONE
    index: int | None = None
    """Where the card lay in `source`, when everyone could see that."""


@dataclass(frozen=True, slots=True)
class Turned:
    """The top card of a pile was turned face up."""

    pile: str
    card: Card


@dataclass(frozen=True, slots=True)
class Shuffled:
    """Face-up cards were shuffled and put beneath `target`. They are listed in sorted order."""

    source: str
    target: str
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Declined:
    """A seat played nothing although any of `fitting` would have gone: a clue to its hand."""

    seat: int
    fitting: frozenset[Card]
    optional: bool
    """Whether the rules let it decline while holding such a card."""


@dataclass(frozen=True)
class Effect:
    """Something public that moves no card. Each game declares its own, and words them."""

    seat: int
    kind: ClassVar[str]
    """Permanent, because replays and statistics are stored under it."""
    secret: ClassVar[bool] = False
    """Whether it is left out of every view's history, because it would tell on a hidden card."""
    revealing: ClassVar[bool] = False
    """Whether it tells everybody something of the hidden cards, so that its move cannot be taken back."""
    by_kind: ClassVar[dict[str, dict[str, type["Effect"]]]] = {}
    """And then by the package that declares it, so that two games may use the same word."""

    def __init_subclass__(cls, kind: str) -> None:
        cls.kind, folder = kind, cls.__module__.rpartition(".")[0]
        if Effect.by_kind.setdefault(kind, {}).setdefault(folder, cls) is not cls:
            raise TypeError(f"Two effects in {folder} are called {kind!r}.")


@dataclass(frozen=True)
class WentOut(Effect, kind="out"):
    place: int


@dataclass(frozen=True)
class Skipped(Effect, kind="skip"):
    """The seat loses its turn."""


@dataclass(frozen=True)
class Reversed(Effect, kind="reverse"):
    direction: int
    """1 is clockwise and -1 anticlockwise."""


Event = Moved | Turned | Shuffled | Declined | Effect
Log = list[Event] | None
"""Where a rule object records events. Search passes None and pays nothing for them."""


def as_seen_by(event: Event, seat: int) -> Event:
    if isinstance(event, Moved) and event.witness not in (EVERYONE, seat):
        return replace(event, cards=(UNSEEN,) * len(event.cards))
    return event

"""What happens in Shed and Please without a card moving."""

from dataclasses import dataclass

from cardtable.model.card import Card
from cardtable.model.events import Effect


@dataclass(frozen=True)
class Ready(Effect, kind="ready"):
    """The seat has named its upcards."""


@dataclass(frozen=True)
class HoldsLowest(Effect, kind="lowest"):
    """The seat leads, because it holds the lowest plain card."""

    revealing = True


@dataclass(frozen=True)
class Burned(Effect, kind="burn"):
    count: int


@dataclass(frozen=True)
class Deadlocked(Effect, kind="deadlock"):
    """The pile burned instead of going to the seat."""

    count: int


@dataclass(frozen=True)
class PlaysAgain(Effect, kind="again"):
    pass


@dataclass(frozen=True)
class Misfit(Effect, kind="misfit"):
    """A card that was played blind does not fit."""

    card: Card


@dataclass(frozen=True)
class MagicalFinish(Effect, kind="magical_finish"):
    """The seat's last play was magical, so it does not count."""

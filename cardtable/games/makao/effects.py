"""What happens in Makao besides cards moving. Each effect's seat is the one that it concerns."""

from dataclasses import dataclass

from cardtable.model.card import Card
from cardtable.model.events import Effect


@dataclass(frozen=True)
class Attacked(Effect, kind="attack"):
    """The seat must take `total` cards or answer."""

    attacker: int
    total: int
    backward: bool = False


@dataclass(frozen=True)
class Cancelled(Effect, kind="cancel"):
    total: int


@dataclass(frozen=True)
class Delayed(Effect, kind="fours"):
    """The seat must miss `turns` or answer."""

    turns: int


@dataclass(frozen=True)
class Waited(Effect, kind="waits"):
    """The seat accepts the turns that 4s cost it."""

    turns: int


@dataclass(frozen=True)
class MissedTurn(Effect, kind="missed"):
    turns_left: int


@dataclass(frozen=True)
class SuitCalled(Effect, kind="suit"):
    suit: int


@dataclass(frozen=True)
class Demanded(Effect, kind="demand"):
    rank: int


@dataclass(frozen=True)
class Declared(Effect, kind="declared"):
    """The seat's Joker counts as `card`."""

    card: Card


@dataclass(frozen=True)
class CalledMacao(Effect, kind="macao"):
    """The seat announced its last card."""


@dataclass(frozen=True)
class MissedCall(Effect, kind="missed_call"):
    """The table itself noticed. Where players do the catching, a missed call is no event."""


@dataclass(frozen=True)
class Caught(Effect, kind="caught"):
    catcher: int


@dataclass(frozen=True)
class NothingLeft(Effect, kind="nothing_left"):
    """There was no card for the seat to draw."""

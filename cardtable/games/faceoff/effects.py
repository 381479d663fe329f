"""What happens in Face Off besides cards moving, skips and reverses."""

from dataclasses import dataclass

from cardtable.model.events import Effect


@dataclass(frozen=True)
class Hit(Effect, kind="hit"):
    """The seat must draw `count` cards, and is skipped."""

    count: int


@dataclass(frozen=True)
class Exhausted(Effect, kind="exhausted"):
    """The stock cannot give the seat `count` cards, so the game is drawn."""

    count: int


@dataclass(frozen=True)
class Stacked(Effect, kind="stacked"):
    """The seat must take `total` cards, or pass them on."""

    total: int

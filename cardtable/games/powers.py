"""What each rank does under a game's options, in the shape that the set-up screen and the table show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardtable.model.card import Card
from cardtable.model.options import Options


@dataclass(frozen=True)
class Power:
    id: str
    label: str
    """A word or two."""
    icon: str
    help: str


@dataclass(frozen=True)
class PowerSwitch:
    """A power that a rank has, or could be given."""

    power: Power
    on: bool
    changes: Options | None = None
    """The options that would turn it the other way. None when the game fixes it."""
    cards: Sequence[Card] = ()
    """Those that have it, where that may not be the whole rank."""


RankPowers = Mapping[int, Sequence[PowerSwitch]]

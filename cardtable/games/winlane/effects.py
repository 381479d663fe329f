"""How each lane is decided at the end of Win Lane, Win Game."""

from dataclasses import dataclass

from cardtable.model.events import Effect


@dataclass(frozen=True)
class LaneWon(Effect, kind="lane_won"):
    lane: int


@dataclass(frozen=True)
class LaneTied(Effect, kind="lane_tied"):
    """It concerns both seats alike, and is filed under the first."""

    lane: int

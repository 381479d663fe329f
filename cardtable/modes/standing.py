"""How the first person at the table stands: what the lobby says of their play so far."""

from dataclasses import dataclass, field

from cardtable.modes.ratings import Rating, ratings_of
from cardtable.storage.store import Store


@dataclass(frozen=True)
class Standing:
    streak: int = 0
    ratings: dict[str, Rating] = field(default_factory=dict)
    """By game."""


def standing_in(store: Store) -> Standing:
    """It reads every result, so it is for the background."""
    statistics, name = store.finished.statistics(), store.settings.person_name(0)
    return Standing(statistics.summary(player=name).current_streak, ratings_of(statistics, name))

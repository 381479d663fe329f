"""A player's lapses, gathered into the habits that cost most."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

COSTLY = 0.02
"""The least that a habit must have cost in all to be worth a word."""


@dataclass(frozen=True)
class Lapse:
    """A move that overlooked a fact."""

    habit: str
    move_number: int
    cost: float
    game: str = ""
    """Which of several games it was made in."""


class CostlyHabit(NamedTuple):
    id: str
    cost: float
    lapses: list[Lapse]
    """The dearest first."""


def costliest(lapses: Iterable[Lapse]) -> list[CostlyHabit]:
    """The dearest first."""
    by_habit = defaultdict(list)
    for lapse in sorted(lapses, key=lambda lapse: -lapse.cost):
        by_habit[lapse.habit].append(lapse)
    habits = [CostlyHabit(habit, sum(each.cost for each in made), made) for habit, made in by_habit.items()]
    return sorted((habit for habit in habits if habit.cost >= COSTLY), key=lambda habit: -habit.cost)

"""Facts about a move that a player can check, and the one that tells it from another move."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Habit(NamedTuple):
    """What a player does who keeps overlooking one kind of fact, and what to do instead."""

    title: str
    tip: str


@dataclass(frozen=True)
class Kind:
    id: str
    habit: Habit | None = None
    """None for what is never overlooked, because there is no choice."""
    decisive: bool = False
    """Nothing speaks for any move against one of which this is true."""


class Fact(NamedTuple):
    kind: Kind
    words: str
    subject: int = 0
    """What it is about, where a move can have several of its kind: a card, a rank or a lane."""
    amount: float = 1
    """How much of a good thing it is."""
    lesson: Habit | None = None
    """Where overlooking this one is another habit than its kind's."""

    @property
    def habit(self) -> Habit | None:
        return self.lesson or self.kind.habit


def telling(facts: Iterable[Fact], other_facts: Iterable[Fact]) -> Fact | None:
    """The first of `facts` that the other move cannot match."""
    amounts = {(fact.kind, fact.subject): fact.amount for fact in other_facts}
    if any(kind.decisive for kind, _ in amounts):
        return None
    for fact in facts:
        if (amount := amounts.get((fact.kind, fact.subject))) is None or amount < fact.amount:
            return fact
    return None

"""All that one seat may know. Scenes and bots get this, never the state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

from cardtable.model.card import Card, card_text, is_known
from cardtable.model.events import Event
from cardtable.model.memory import Memory
from cardtable.model.options import Options
from cardtable.model.pile import hand_name
from cardtable.model.result import Result

Effects = Mapping[str, int | tuple[int, ...]]
"""The public facts of a position beyond its piles, such as a pending attack."""


@dataclass(frozen=True)
class View:
    game: str
    seats: int
    options: Options
    memory: Memory
    effects: Effects
    to_act: int | None
    places: tuple[int, ...]
    """Each seat's place, or 0 while it is undecided."""
    history: tuple[Event, ...]
    legal_moves: tuple[str, ...]
    secrets: int = field(default=0, compare=False, repr=False)
    """How many events `history` leaves out. Only `digest` reads it, so that a seed keeps its moves."""

    @property
    def seat(self) -> int:
        return self.memory.observer

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.memory.slots.get(hand_name(self.seat), ())

    @property
    def result(self) -> Result | None:
        return Result(self.places) if self.to_act is None else None

    @cached_property
    def piles(self) -> dict[str, tuple[str | None, ...]]:
        """Every pile as card text, with None where this seat cannot know."""
        return {
            name: tuple(card_text(slot) if is_known(slot) else None for slot in slots)
            for name, slots in self.memory.slots.items()
        }

    def digest(self, seed: object) -> int:
        """A number to seed a choice with: the same for the same seed and view, on any machine."""
        events = len(self.history) + self.secrets
        facts = (sorted(self.memory.slots.items()), sorted(self.effects.items()), events)
        return int.from_bytes(sha256(repr((seed, self.game, self.seat, facts)).encode()).digest()[:8])

"""Who sits in a seat."""

from dataclasses import dataclass

HUMAN = "human"
LEVELS = ("easy", "normal", "expert")
"""The computers offered at the table. `random` is only a baseline."""

LONGEST_NAME = 16


@dataclass(frozen=True)
class Player:
    name: str
    kind: str = HUMAN
    """`HUMAN`, or a computer's level."""
    seed: int = 0
    """Seeds the computer that plays this seat, and a human's hints."""

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN

"""How far the player has come against the regulars."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from cardtable.model.regulars import REGULARS, Regular


class Win(StrEnum):
    ASSISTED = "assisted"
    """It earns the next invitation, and is marked until the match is won again without help."""
    UNAIDED = "unaided"


@dataclass(frozen=True)
class Progress:
    """In one game."""

    wins: Mapping[str, Win] = field(default_factory=dict)
    """By regular."""

    @property
    def next(self) -> Regular | None:
        """The first who is still to be beaten."""
        return next((regular for regular in REGULARS.values() if regular.id not in self.wins), None)

    def invites(self, regular: Regular) -> bool:
        return regular.id in self.wins or regular == self.next

    def joined(self, other: "Progress") -> "Progress":
        """The better win of the two against each regular."""
        unaided = {regular: win for regular, win in self.wins.items() if win is Win.UNAIDED}
        return Progress({**self.wins, **other.wins, **unaided})

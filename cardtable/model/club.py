"""Matches against the regulars: their terms, what winning one earns, and how far the player has come."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from cardtable.model.regulars import REGULARS, Regular
from cardtable.model.score import Score
from cardtable.model.scoresheet import Length, Terms

CHALLENGE = Terms(Length.FIRST_TO, 2, challenge=True)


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


def challenged(score: Score) -> Regular | None:
    """The regular that this match is a challenge to, if it is one. The challenger has the first seat."""
    entrants = score.scoresheet.entrants
    is_duel = score.scoresheet.terms.challenge and len(entrants) == 2 and entrants[0].is_human
    return REGULARS.get(entrants[1].kind) if is_duel else None


def earned(score: Score) -> Progress:
    """Nothing, unless a challenge has just been won."""
    regular = challenged(score)
    if not (regular and score.over and score.places == (1, 2)):
        return Progress()
    return Progress({regular.id: Win.ASSISTED if score.scoresheet.assisted else Win.UNAIDED})

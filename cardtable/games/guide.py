"""The shapes of a game's rules page and of its tutorial."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from cardtable.model.options import Options

if TYPE_CHECKING:
    from cardtable.model.match import Match
    from cardtable.model.rules import Rules


@dataclass(frozen=True)
class Section:
    """One rule on the rules page, with a picture."""

    heading: str
    text: str
    picture: str = ""
    """Cards as text. `??` is a card's back, `>` an arrow, `x` a crossed-out arrow and `|` a gap."""


@dataclass(frozen=True)
class Step:
    """One move for the learner, who is seat 0."""

    instruction: str
    move: str
    replies: tuple[str, ...] = ()
    """What the other seats then play."""


@dataclass(frozen=True)
class Lesson:
    """A short position that teaches one rule."""

    title: str
    piles: Mapping[str, str]
    steps: tuple[Step, ...]
    moral: str
    """Shown once the steps are done."""
    seats: int = 2
    options: Options = field(default_factory=dict)
    deal: int | None = None
    """Stands in for `piles` in a lesson on setting up, which only a real deal has."""

    def opening(self, rules: Rules[Any]) -> Match:
        from cardtable.model.match import Match

        return Match.arranged(rules, self.piles) if self.deal is None else Match.dealt(rules, self.deal, 0)

"""What the games of a card night add up to."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from cardtable.model.result import places_by


@dataclass(frozen=True)
class Showing:
    """How one member of the party did in one game."""

    member: int
    place: int
    deeds: dict[str, int] = field(default_factory=dict)
    """Counts, by the kinds that a podium has facts about."""


@dataclass(frozen=True)
class Played:
    id: str
    game: str
    showings: tuple[Showing, ...]

    def halves(self) -> dict[int, int]:
        """Each member's half points: two for an opponent who finished behind them, and one for a tie."""
        places = [each.place for each in self.showings]
        return {
            each.member: 2 * sum(place > each.place for place in places) + places.count(each.place) - 1
            for each in self.showings
        }


@dataclass(frozen=True)
class Standing:
    member: int
    place: int
    halves: int
    gained: int | None
    """The half points of the last game, or None for somebody who was not in it."""


def standings(games: Sequence[Played], members: Collection[int]) -> list[Standing]:
    """The best first."""
    totals: Counter[int] = Counter()
    last: dict[int, int] = {}
    for game in games:
        totals.update(last := game.halves())
    places = places_by([-totals[member] for member in members])
    rows = (
        Standing(each, place, totals[each], last.get(each))
        for each, place in zip(members, places, strict=True)
    )
    return sorted(rows, key=lambda row: row.place)


def points_text(halves: int) -> str:
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)

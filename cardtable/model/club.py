"""A career at the club: each regular's evening, what winning it earns, and how far the player has come."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from cardtable.language import say, say_in
from cardtable.model.regulars import REGULARS, Regular


@dataclass(frozen=True)
class Finery:
    """A card back or a felt."""

    id: str
    name: str
    colour: tuple[int, int, int] | None = None
    """A felt's."""

    @property
    def setting(self) -> str:
        return "felt" if self.colour else "card_back"

    @property
    def title(self) -> str:
        if self.colour:
            return say("the felt “{name}”", name=self.name)
        return say("the card back “{name}”", name=self.name)


@dataclass(frozen=True)
class Evening:
    """A match of three rounds at a regular's own table."""

    id: str
    """The host's."""
    game: str
    presets: tuple[str, str, str]
    """Each round's house rules."""
    prize: Finery
    guests: tuple[str, ...] = ()
    """The other regulars who sit down."""

    @property
    def host(self) -> Regular:
        return REGULARS[self.id]

    @property
    def slot(self) -> str:
        return f"evening-{self.id}"


def _evening(host: str, game: str, presets: str, prize: Finery, guests: str = "") -> tuple[str, Evening]:
    first, second, third = presets.split()
    return host, Evening(host, game, (first, second, third), prize, tuple(guests.split()))


EVENINGS = dict(
    (
        _evening("pip", "shed", "classic classic strict", Finery("lagoon", say("Lagoon"), (10, 112, 116))),
        _evening("dot", "please", "classic classic glass_threes", Finery("rose", say_in("colour", "Rose"))),
        _evening("bruno", "faceoff", "classic to_a_finish party", Finery("coal", say("Coal"), (46, 47, 54))),
        _evening("lulu", "winlane", "classic classic bursts", Finery("plum", say("Plum"), (110, 40, 92))),
        _evening(
            "otis",
            "shed",
            "traditional backpacker palace",
            Finery("walnut", say("Walnut"), (108, 68, 42)),
            "dot",
        ),
        _evening(
            "mei", "makao", "classic classic classic", Finery("olive", say("Olive"), (84, 98, 40)), "bruno"
        ),
        _evening(
            "kazik",
            "makao",
            "polish_table polish_table big_table",
            Finery("slate", say("Slate"), (70, 92, 120)),
            "pip lulu",
        ),
        _evening("vesper", "shed", "pub fives classic", Finery("gold", say("Gold"))),
    )
)
"""In the order in which they open."""

HOUSE_BACKS = (
    Finery("crimson", say("Crimson")),
    Finery("midnight", say("Midnight")),
    Finery("emerald", say("Emerald")),
    Finery("onyx", say("Onyx")),
)
"""Everybody's from the start."""
BACKS = {
    each.id: each for each in (*HOUSE_BACKS, *(e.prize for e in EVENINGS.values() if not e.prize.colour))
}
FELTS = {each.prize.id: each.prize for each in EVENINGS.values() if each.prize.colour}


class Win(StrEnum):
    ASSISTED = "assisted"
    """It opens the next evening and earns the prize, but no trophy."""
    UNAIDED = "unaided"


@dataclass(frozen=True)
class Career:
    wins: Mapping[str, Mapping[str, Win]] = field(default_factory=dict)
    """By game, then by regular. A match won in any game counts for that regular's evening."""

    def win_at(self, evening: Evening) -> Win | None:
        wins = {each.get(evening.id) for each in self.wins.values()}
        return next((best for best in (Win.UNAIDED, Win.ASSISTED) if best in wins), None)

    def trophies(self, evening: Evening) -> list[str]:
        """The games in which its host has been beaten without help."""
        return [game for game, wins in self.wins.items() if wins.get(evening.id) is Win.UNAIDED]

    @property
    def won(self) -> list[Evening]:
        return [evening for evening in EVENINGS.values() if self.win_at(evening)]

    @property
    def next(self) -> Evening | None:
        return next((evening for evening in EVENINGS.values() if not self.win_at(evening)), None)

    def is_open(self, evening: Evening) -> bool:
        return evening == self.next or evening in self.won

    def earned_at(self, finery: Finery) -> Evening | None:
        """The evening that is still to be won for it, if one is."""
        return next(
            (each for each in EVENINGS.values() if each.prize == finery and not self.win_at(each)), None
        )

    def after(self, game: str, regular: str, win: Win) -> "Career":
        """A trophy is never lost."""
        wins = self.wins.get(game, {})
        return (
            self if wins.get(regular) is Win.UNAIDED else Career({**self.wins, game: {**wins, regular: win}})
        )

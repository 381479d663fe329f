"""Gives every seat a name and a face: people from the one list of names, and computers as regulars."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Self

from cardtable.language import ENGLISH, Language
from cardtable.model.names import name_key, usual_name
from cardtable.model.player import LEVELS, LONGEST_NAME, PEOPLE, Player
from cardtable.model.regulars import REGULARS
from cardtable.model.round import fresh_seed
from cardtable.storage.portraits import portrait_for
from cardtable.storage.settings import Settings

MOST_PEOPLE = 8
_CLOSEST_REGULAR = {"easy": "dot", "normal": "lulu", "expert": "kazik", "master": "vesper"}


def regular_like(kind: str, taken: Collection[str]) -> str:
    """The regular who is free and nearest in strength to a level, or to another regular."""
    order = list(REGULARS)
    wanted = order.index(_CLOSEST_REGULAR.get(kind, kind))
    return min(order, key=lambda each: (each in taken, abs(order.index(each) - wanted)))


def as_regulars(kinds: Sequence[str]) -> list[str]:
    """The same seats, with a different regular in place of each level."""
    seated = list(kinds)
    # The strongest choose first, since they have the fewest equals.
    for level in reversed(LEVELS):
        for seat, kind in enumerate(kinds):
            if kind == level:
                seated[seat] = regular_like(level, seated)
    return seated


@dataclass
class Roster:
    """The names of a table's first person, its second and so on. A blank stands for the usual name."""

    names: list[str]

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(settings.names + [""] * (MOST_PEOPLE - len(settings.names)))

    def typed(self, kinds: Sequence[str]) -> list[str]:
        """A regular always goes by their own name."""
        return [
            self.names[_people(kinds[:seat])] if kind in PEOPLE else REGULARS[kind].name
            for seat, kind in enumerate(as_regulars(kinds))
        ]

    def rename(self, kinds: Sequence[str], seat: int, name: str) -> None:
        self.names[_people(kinds[:seat])] = name

    def get_up(self, kinds: Sequence[str], seat: int) -> None:
        """Those who stay keep their names, and this one is the first to be offered again."""
        if kinds[seat] in PEOPLE:
            self.names.insert(_people(kinds) - 1, self.names.pop(_people(kinds[:seat])))

    def sit_down(self, kinds: Sequence[str], seat: int) -> None:
        """Gives a seat that has just been filled the first name that is not at the table."""
        if kinds[seat] in PEOPLE:
            self.names.insert(_people(kinds[:seat]), self.names.pop(_people(kinds) - 1))


def _people(kinds: Sequence[str]) -> int:
    return sum(kind in PEOPLE for kind in kinds)


def seat_names(kinds: Sequence[str], typed: Sequence[str], language: Language) -> list[str]:
    """A blank name becomes the next usual one, and a repeated name gains a number."""
    names = [""] * len(kinds)
    # Typed names are settled first, then people's, so that a computer is the one to give way.
    for seat in sorted(
        range(len(kinds)), key=lambda seat: (not typed[seat].strip(), kinds[seat] not in PEOPLE)
    ):
        usual = (language.put(usual_name(number)) for number in count(_people(kinds[:seat]) + 1))
        candidates = _numbered(typed[seat].strip()) if typed[seat].strip() else usual
        taken = set(map(name_key, filter(None, names)))
        names[seat] = next(name for name in candidates if name_key(name) not in taken)
    return names


def default_players(
    settings: Settings, kinds: Sequence[str], language: Language = ENGLISH
) -> tuple[Player, ...]:
    """A level plays exactly as it does in the library, under the name and face of a regular like it."""
    names = seat_names(kinds, Roster.of(settings).typed(kinds), language)
    return tuple(
        Player(name, kind, fresh_seed(), portrait=regular if kind in LEVELS else "")
        for name, kind, regular in zip(names, kinds, as_regulars(kinds), strict=True)
    )


def with_roster(settings: Settings, roster: Roster, language: Language) -> dict[str, object]:
    """The changes that make these the names everywhere, but in a match that is under way."""
    setups = {
        game: setup
        if setup.follows
        else replace(setup, seats=[replace(seat, name="") for seat in setup.seats])
        for game, setup in settings.setups.items()
    }
    # A usual name is kept as a blank, so that it follows the language.
    typed = enumerate((name.strip() for name in roster.names), 1)
    names = ["" if name == language.put(usual_name(number)) else name for number, name in typed]
    return {"names": names, "setups": setups}


def _numbered(name: str) -> Iterable[str]:
    return chain([name], (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2)))


def with_faces(players: Sequence[Player], settings: Settings) -> list[Player]:
    """People at the screen wear what they chose."""
    return [
        replace(each, portrait=portrait_for(settings, each.name) or each.portrait) if each.at_screen else each
        for each in players
    ]

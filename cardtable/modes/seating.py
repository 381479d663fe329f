"""Gives every seat a face, and a name of its own from the one list of names that every game uses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Self

from cardtable.games.game import Game
from cardtable.language import ENGLISH, Language, say
from cardtable.model.options import Options
from cardtable.model.player import HUMAN, LEVELS, LONGEST_NAME, PEOPLE, Player
from cardtable.model.regulars import REGULARS
from cardtable.model.round import fresh_seed
from cardtable.storage.portraits import portrait_for
from cardtable.storage.settings import Settings

HOUSE_PLAYERS = ("Duke", "Ella", "Mingus", "Nina", "Dizzy", "Billie", "Miles", "Sarah")


@dataclass
class Roster:
    """The names of a table's first person, its second and so on, and likewise of its computers.

    A blank stands for the usual name.
    """

    people: list[str] = field(default_factory=list)
    computers: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(list(settings.names), list(settings.computer_names))

    def list_for(self, kind: str) -> list[str]:
        """Long enough for any table."""
        names = self.people if kind in PEOPLE else self.computers
        names += [""] * (len(HOUSE_PLAYERS) - len(names))
        return names

    def typed(self, kinds: Sequence[str]) -> list[str]:
        """A regular always goes by their own name."""
        return [
            REGULARS[kind].name if kind in REGULARS else self.list_for(kind)[ordinal(kinds, seat)]
            for seat, kind in enumerate(kinds)
        ]

    def rename(self, kinds: Sequence[str], seat: int, name: str) -> None:
        self.list_for(kinds[seat])[ordinal(kinds, seat)] = name

    def get_up(self, kinds: Sequence[str], seat: int) -> None:
        """Those who stay keep their names, and this one is the first to be offered again."""
        names = self.list_for(kinds[seat])
        name = names.pop(ordinal(kinds, seat))
        names.insert(_alike(kinds, kinds[seat]) - 1, name)

    def sit_down(self, kinds: Sequence[str], seat: int) -> None:
        """Gives a seat that has just been filled the first name that is not at the table."""
        names = self.list_for(kinds[seat])
        names.insert(ordinal(kinds, seat), names.pop(_alike(kinds, kinds[seat]) - 1))

    def as_settings(self, language: Language) -> dict[str, list[str]]:
        """A usual name is kept as a blank, so that it follows the language."""
        kept = {}
        for setting, kind, names in (("names", HUMAN, self.people), ("computer_names", "", self.computers)):
            usual = (usual_name(kind, index, language) for index in count())
            kept[setting] = ["" if name.strip() == next(usual) else name.strip() for name in names]
        return kept


def ordinal(kinds: Sequence[str], seat: int) -> int:
    """How many people sit before this person, or computers before this computer."""
    return _alike(kinds[:seat], kinds[seat])


def _alike(kinds: Sequence[str], kind: str) -> int:
    return sum((each in PEOPLE) == (kind in PEOPLE) for each in kinds)


def usual_name(kind: str, index: int, language: Language) -> str:
    if kind in PEOPLE:
        return language.put(say("Player {number}", number=index + 1))
    return HOUSE_PLAYERS[index % len(HOUSE_PLAYERS)]


def seat_names(kinds: Sequence[str], typed: Sequence[str], language: Language) -> list[str]:
    """A blank name becomes the next usual one, and a repeated name gains a number."""
    names = [""] * len(kinds)
    # Typed names are settled first, then people's, so that a computer is the one to give way.
    for seat in sorted(
        range(len(kinds)), key=lambda seat: (not typed[seat].strip(), kinds[seat] not in PEOPLE)
    ):
        usual = (usual_name(kinds[seat], index, language) for index in count(ordinal(kinds, seat)))
        candidates = _numbered(typed[seat].strip()) if typed[seat].strip() else usual
        taken = {name.casefold() for name in names}
        names[seat] = next(name for name in candidates if name.casefold() not in taken)
    return names


def default_players(
    settings: Settings, kinds: Sequence[str], language: Language = ENGLISH
) -> tuple[Player, ...]:
    names = seat_names(kinds, Roster.of(settings).typed(kinds), language)
    return tuple(Player(name, kind, fresh_seed()) for name, kind in zip(names, kinds, strict=True))


def with_roster(settings: Settings, roster: Roster, language: Language) -> dict[str, object]:
    """The changes that make these the names everywhere. The first release kept some for one game alone."""
    setups = {
        game: replace(setup, seats=[replace(seat, name="") for seat in setup.seats])
        for game, setup in settings.setups.items()
    }
    return {**roster.as_settings(language), "setups": setups}


def _numbered(name: str) -> Iterable[str]:
    return chain([name], (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2)))


def with_faces(players: Sequence[Player], settings: Settings, game: Game, options: Options) -> list[Player]:
    """People at the screen wear what they chose, and the last plain computer plays the level's character."""
    faces = {seat: portrait_for(settings, each.name) for seat, each in enumerate(players) if each.at_screen}
    computers = [seat for seat, each in enumerate(players) if each.kind in LEVELS]
    if computers and game.level_option:
        faces[computers[-1]] = game.characters[int(options[game.level_option])]
    return [replace(each, portrait=faces.get(seat) or each.portrait) for seat, each in enumerate(players)]

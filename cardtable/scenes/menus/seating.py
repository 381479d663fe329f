"""Gives every seat a name of its own."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, count

from pygame import FRect

from cardtable.model.player import HUMAN, LONGEST_NAME, Player
from cardtable.model.session import fresh_seed
from cardtable.scenes.stage import Stage
from cardtable.storage.settings import Settings
from cardtable.ui.text_field import TextField

HOUSE_PLAYERS = ("Duke", "Ella", "Mingus", "Nina", "Dizzy")


def default_players(settings: Settings, kinds: Sequence[str]) -> tuple[Player, ...]:
    return named_players(settings, kinds, [""] * len(kinds))


def named_players(settings: Settings, kinds: Sequence[str], typed: Sequence[str]) -> tuple[Player, ...]:
    names = seat_names(settings, kinds, typed)
    return tuple(Player(name, kind, fresh_seed()) for name, kind in zip(names, kinds, strict=True))


def seat_names(settings: Settings, kinds: Sequence[str], typed: Sequence[str]) -> list[str]:
    """A blank name becomes the next usual one, and a repeated name gains a number."""
    names = [""] * len(kinds)

    def first_free(candidates: Iterable[str]) -> str:
        taken = {name.casefold() for name in names}
        return next(name for name in candidates if name.casefold() not in taken)

    # Typed names are settled first, then people's, so that a computer is the one to give way.
    for seat in sorted(range(len(kinds)), key=lambda seat: (not typed[seat].strip(), kinds[seat] != HUMAN)):
        if name := typed[seat].strip():
            names[seat] = first_free(_numbered(name))
        elif kinds[seat] == HUMAN:
            names[seat] = first_free(_numbered(settings.person_name(kinds[:seat].count(HUMAN))))
        else:
            names[seat] = first_free(HOUSE_PLAYERS)
    return names


def name_field(
    stage: Stage, rect: FRect, seat: int, typed: str, usual: str, rename: Callable[[str], object]
) -> TextField:
    def refuse() -> None:
        stage.toast(f"A name has at most {LONGEST_NAME} characters.")

    return TextField(rect, typed, rename, usual, LONGEST_NAME, refuse, name=f"Name {seat + 1}")


def _numbered(name: str) -> Iterable[str]:
    return chain([name], (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2)))

"""How a card night is checked, and those that are over."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Annotated

from cardtable.games.catalogue import find_game
from cardtable.model.party import Ballot, Party, Plan
from cardtable.storage import table  # noqa: F401 - it says how a round is written
from cardtable.storage.fields import STRICTER
from cardtable.storage.records import Record

if TYPE_CHECKING:
    from cardtable.storage.store import Store


@dataclass(frozen=True)
class Attendance:
    name: str
    person: str
    """Empty for a computer."""
    place: int
    halves: int
    """The evening's score, in half points."""
    places: tuple[int | None, ...]
    """In each game, or None for one that they did not play."""


@dataclass(frozen=True)
class PastNight:
    began: date
    games: tuple[str, ...]
    people: tuple[Attendance, ...]
    """The best first."""


@dataclass(frozen=True)
class Invitation:
    """What version 2 kept with a saved game, to bring its phones back."""

    code: str
    port: int
    tokens: dict[int, str]
    """By seat."""
    address: str = ""


def _playable(plan: Plan) -> Plan:
    game = find_game(plan.game)
    game.rules(game.seats[0], plan.options)
    return plan


STRICTER[Party] = {
    "plan": Annotated[Plan, _playable],
    "earlier_plans": dict[str, Annotated[Plan, _playable]],
}
STRICTER[Ballot] = {"game": Annotated[str, lambda game: game and find_game(game).id]}
INVITATIONS = Record("invitation", Invitation)
_PAST = Record("night", PastNight)


def keep_night(store: "Store", party: Party) -> None:
    """After every game, so that a night which is never ended is on record too."""
    places = [{each.member: each.place for each in game.showings} for game in party.games]
    people = [
        Attendance(player.name, player.person, each.place, each.halves, own)
        for each in party.standings
        for player, own in [
            (party.member(each.member).player, tuple(game.get(each.member) for game in places))
        ]
        if any(own)
    ]
    store.shelf(_PAST)[party.id] = PastNight(
        party.began, tuple(each.game for each in party.games), tuple(people)
    )


def nights_of(store: "Store", person: str) -> list[tuple[PastNight, Attendance]]:
    """The latest first."""
    nights = sorted(store.shelf(_PAST).values(), key=lambda night: night.began)[::-1]
    theirs = ((night, each) for night in nights for each in night.people if each.person)
    return [(night, each) for night, each in theirs if store.people.identity(each.person) == person]


def head_to_head(store: "Store", person: str) -> dict[str, tuple[int, int, int]]:
    """In how many games `person` finished ahead of, level with and behind each other person."""
    scores: dict[str, Counter[int]] = {}
    for night, own in nights_of(store, person):
        for other in night.people:
            if other.person and (rival := store.people.identity(other.person)) != person:
                for mine, theirs in zip(own.places, other.places, strict=True):
                    if mine and theirs:
                        scores.setdefault(rival, Counter())[(theirs > mine) - (theirs < mine)] += 1
    return {rival: (score[1], score[0], score[-1]) for rival, score in scores.items()}

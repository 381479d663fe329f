"""A card night as it is saved: who is here, what is being played, and what has been."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from secrets import token_hex

from cardtable.language import say
from cardtable.model.evening import Played, Standing, standings
from cardtable.model.names import shown_name
from cardtable.model.options import OptionValue
from cardtable.model.player import Player
from cardtable.model.round import Round
from cardtable.model.scoresheet import Terms

MOST_MEMBERS, MOST_WATCHERS = 24, 16


class Phase(StrEnum):
    GATHERING = "gathering"
    PLAYING = "playing"
    BETWEEN = "between"
    PODIUM = "podium"


@dataclass(eq=False)
class Member:
    """Anybody at the party: at the screen, on a phone, or a computer."""

    id: int
    player: Player
    token: str = ""
    """What a phone returns with."""
    key: str = ""
    """What its device joined with, so that the same join gives the same member."""
    playing: bool = True
    """False for somebody who would rather watch."""
    left: bool = False
    """Their score stays, and is theirs again if they come back."""
    watched: int = 0
    """How many games in a row they have had no seat in."""
    ready: bool = False
    vote: str = ""

    @property
    def name(self) -> str:
        return shown_name(self.player.name)

    @property
    def expected(self) -> bool:
        """Whether this is a place kept for a phone that has not joined yet."""
        return self.player.on_phone and not (self.token or self.left)

    def dress(self, **changes: str) -> None:
        self.player = replace(self.player, **changes)  # type: ignore[arg-type]


@dataclass(frozen=True)
class Plan:
    """The next game."""

    game: str
    options: dict[str, OptionValue] = field(default_factory=dict)
    terms: Terms = field(default_factory=Terms)
    deal: int | None = None
    """For that one game. None for a secret one."""


@dataclass(frozen=True)
class Ballot:
    id: int
    game: str = ""
    """The game whose rules are voted on. Empty in a vote on which game to play."""


@dataclass
class Party:
    code: str
    plan: Plan
    id: str = field(default_factory=lambda: token_hex(8))
    began: date = field(default_factory=date.today)
    address: str = ""
    """Where the table last listened, with `port`."""
    port: int = 0
    phase: Phase = Phase.GATHERING
    members: list[Member] = field(default_factory=list)
    """In the order in which they sit."""
    round: Round | None = None
    """The game on the table or the last one. While gathering, one that is dealt once everybody has come."""
    seats: list[int] = field(default_factory=list)
    """The member in each seat of `round`."""
    games: list[Played] = field(default_factory=list)
    earlier_plans: dict[str, Plan] = field(default_factory=dict)
    """By game, so that each comes round again under the rules that were agreed for it."""
    ballot: Ballot | None = None
    last_id: int = 0
    """Of a member or a ballot."""

    def __post_init__(self) -> None:
        named = [*self.seats, *(each.member for game in self.games for each in game.showings)]
        seats = len(self.round.players) if self.round else 0
        on_the_table = self.phase is Phase.GATHERING or len(self.seats) == seats > 0
        if not (on_the_table and {member.id for member in self.members}.issuperset(named)):
            raise ValueError(say("The card night does not fit its players."))

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if not member.left]

    @property
    def expected(self) -> list[Member]:
        return [member for member in self.members if member.expected]

    @property
    def has_begun(self) -> bool:
        """Whether anything would be lost with it."""
        return self.phase is not Phase.GATHERING or any(member.token for member in self.members)

    @property
    def standings(self) -> list[Standing]:
        """Of those who are here, and those who played before they left."""
        played = {each.member for game in self.games for each in game.showings}
        counted = [each.id for each in self.members if each.id in played or not (each.left or each.expected)]
        return standings(self.games, counted)

    def member(self, id_: int) -> Member:
        return next(member for member in self.members if member.id == id_)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def lineup(self, most: int, *, with_expected: bool = False, keeping_seats: bool = False) -> list[Member]:
        """Who would be dealt in: people before computers, and those who have watched longest first."""
        willing = [each for each in self.present if each.playing and (with_expected or not each.expected)]
        played = () if self.phase is Phase.GATHERING else self.seats

        def precedence(member: Member) -> tuple[bool, bool, int, bool]:
            seated = member.id in played
            return keeping_seats and not seated, not member.player.is_human, -member.watched, seated

        queue = sorted(willing, key=precedence)
        return [each for each in willing if each in queue[:most]]

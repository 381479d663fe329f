"""The few facts about a finished game that lists and statistics need, without its moves."""

import json
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from typing import Annotated, Self

from cardtable.games.catalogue import GAMES, find_game
from cardtable.model.events import Effect, Moved
from cardtable.model.match import Turn
from cardtable.model.options import OptionValue
from cardtable.model.player import HUMAN, KINDS, PEOPLE
from cardtable.model.result import Outcome
from cardtable.model.round import Round
from cardtable.storage.fields import Count, Word, only
from cardtable.storage.names import GameId, Kind, Name
from cardtable.storage.records import VERSION, Record


@dataclass(frozen=True, slots=True)
class SeatResult:
    name: Name
    kind: Kind
    outcome: Outcome
    tallies: dict[str, Count]
    person: Word = ""
    place: Count = 0
    """0 if it is older than the keeping of places."""

    @property
    def is_human(self) -> bool:
        return self.kind in PEOPLE


@dataclass(frozen=True, slots=True)
class GameResult:
    id: Word
    game: GameId
    finished_at: Annotated[datetime, only(lambda moment: moment.tzinfo)]
    players: Annotated[tuple[SeatResult, ...], only(len)]
    moves: Count
    assisted: bool
    level: OptionValue | None = None
    """The value of the game's level option, if it has one."""
    favourite: bool = False
    counted: bool = True
    """False once the statistics have been reset."""
    number: int = 0
    """Its place in the order of filing, which a wrong clock cannot upset. 0 if it is older than that."""
    leader: int | None = None
    ending: str = ""
    """A digest that tells apart two finishes of one saved game."""

    @classmethod
    def of(cls, round_: Round, finished_at: datetime) -> Self:
        match = round_.match
        game = find_game(match.game)
        deeds = Counter(deed for turn in match.turns for deed in _deeds(turn)) if game.tallies else Counter()
        players, ended = [], round_.result
        for seat, player in enumerate(round_.players):
            outcome = round_.outcome(seat)
            if outcome is None or ended is None:
                raise ValueError("The game is not over.")
            tallies = {kind: deeds[seat, kind] for kind in game.tallies}
            players.append(
                SeatResult(player.name, player.kind, outcome, tallies, player.person, ended.places[seat])
            )
        level = match.rules.options[game.level_option] if game.level_option else None
        moves = len(match.turns) + match.lost_moves
        ending = ending_of(match.moves, round_.conceded)
        return cls(
            round_.id,
            game.id,
            finished_at,
            tuple(players),
            moves,
            round_.assisted,
            level,
            leader=match.first,
            ending=ending,
        )

    @property
    def opponent(self) -> str:
        """The kind of the strongest computer at the table, or `HUMAN` when there was none."""
        return max((each.kind for each in self.players if not each.is_human), key=KINDS.index, default=HUMAN)

    @property
    def people_won(self) -> bool | None:
        """True if a person won, False if only computers did, and None in a draw."""
        winners = [each.is_human for each in self.players if each.outcome is Outcome.WON]
        return any(winners) if winners else None

    @property
    def level_beaten(self) -> OptionValue | None:
        """A level sets its task for the first seat, against a computer, so no other win beats it."""
        first = self.players[0]
        beaten = first.is_human and first.outcome is Outcome.WON and self.opponent != HUMAN
        return self.level if beaten else None


RESULTS = Record("result", GameResult)
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}


def result_as_written(row: bytes) -> GameResult:
    """Skips the checks, which take most of the time, for a row that its checksum shows this version wrote.

    Raises `ValueError`, `TypeError` or `KeyError` for one that needs them.
    """
    fields = json.loads(row.decode())
    if (fields.pop("format"), fields.pop("version")) != (RESULTS.format, VERSION):
        raise ValueError
    for seat in fields["players"]:
        seat["outcome"] = _OUTCOMES[seat["outcome"]]
    fields["game"] = GAMES[fields["game"]].id
    fields["players"] = tuple([SeatResult(**seat) for seat in fields["players"]])
    fields["finished_at"] = datetime.fromisoformat(fields["finished_at"])
    return GameResult(**fields)


def ending_of(moves: list[str], conceded: list[int]) -> str:
    return sha256(repr((moves, conceded)).encode()).hexdigest()[:12]


def _deeds(turn: Turn) -> set[tuple[int, str]]:
    """A set, because one deed, such as a burn, can be both an effect and a movement of cards."""
    return {
        (event.seat, event.why if isinstance(event, Moved) else event.kind)
        for event in turn.events
        if isinstance(event, Effect | Moved)
    }

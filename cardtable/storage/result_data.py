"""A finished game's result as it is written down."""

from typing import Annotated, Self

from pydantic import AfterValidator, AwareDatetime, Field

from cardtable.games.catalogue import find_game
from cardtable.model.options import OptionValue
from cardtable.model.result import Outcome
from cardtable.storage.results import GameResult, SeatResult
from cardtable.storage.stored import AnyCase, Kind, Name, RoundId, Stored

Tally = Annotated[int, Field(strict=True, ge=0, le=10**9)]
"""Bounded, because the database's integers are."""


class SeatResultData(Stored):
    name: Name
    kind: Kind
    outcome: Annotated[Outcome, AnyCase]
    tallies: dict[str, Tally]
    person: Annotated[str, AnyCase] = ""


class ResultData(Stored):
    id: RoundId
    game: Annotated[str, AfterValidator(lambda game: find_game(game).id)]
    finished_at: AwareDatetime
    players: Annotated[list[SeatResultData], Field(min_length=1)]
    moves: Tally
    assisted: bool
    level: OptionValue | None = None

    @classmethod
    def of(cls, result: GameResult) -> Self:
        return cls.model_validate(result, from_attributes=True)

    def result(self) -> GameResult:
        players = tuple(SeatResult(**dict(seat)) for seat in self.players)
        return GameResult(
            self.id, self.game, self.finished_at, players, self.moves, self.assisted, self.level
        )


class ResetData(Stored):
    uncounted: list[RoundId]

"""The players and their sitting as they are written down."""

from typing import Annotated, Self

from pydantic import Field, StrictBool, StrictInt

from cardtable.model.player import Player
from cardtable.model.result import Outcome
from cardtable.model.round import Invitation
from cardtable.model.scoresheet import Finish, Lead, Length, RoundResult, Scoresheet, Terms
from cardtable.storage.stored import AnyCase, Count, Kind, Name, Stored


class PlayerData(Stored):
    name: Name
    kind: Kind
    seed: StrictInt
    person: Annotated[str, AnyCase] = ""
    portrait: Annotated[str, AnyCase] = ""

    def player(self) -> Player:
        return Player(**dict(self))


class TermsData(Stored):
    length: Annotated[Length, AnyCase] = Terms.length
    target: Count = Terms.target
    lead: Annotated[Lead, AnyCase] = Terms.lead
    title: Name = Terms.title
    challenge: StrictBool = False


class FinishData(Stored):
    entrant: Count
    place: Count
    outcome: Annotated[Outcome, AnyCase]


class RoundResultData(Stored):
    leader: Count | None
    finishes: list[FinishData]


class ScoresheetData(Stored):
    terms: TermsData
    entrants: list[PlayerData]
    seats: tuple[Count, ...]
    rounds: list[RoundResultData]
    assisted: StrictBool = False

    @classmethod
    def of(cls, scoresheet: Scoresheet) -> Self:
        return cls.model_validate(scoresheet, from_attributes=True)

    def scoresheet(self) -> Scoresheet:
        rounds = tuple(
            RoundResult(each.leader, tuple(Finish(**dict(finish)) for finish in each.finishes))
            for each in self.rounds
        )
        entrants = tuple(entrant.player() for entrant in self.entrants)
        return Scoresheet(
            Terms(**self.terms.model_dump(exclude={"challenge"})), entrants, self.seats, rounds, self.assisted
        )


class InvitationData(Stored):
    code: str
    port: Annotated[Count, Field(le=65535)]
    tokens: dict[int, str]
    address: str

    def invitation(self) -> Invitation:
        return Invitation(self.code, self.port, dict(self.tokens), self.address)

"""The table's save: a match, wrapped with who plays it and how they hold their cards."""

from dataclasses import asdict
from datetime import datetime
from hashlib import sha256
from typing import Any, Self

from pydantic import StrictBool, StrictInt

from cardtable.language import say
from cardtable.model.card import cards_text, parse_cards
from cardtable.model.position import check_seat
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.model.rules import Rules
from cardtable.storage.documents import encode
from cardtable.storage.formats import TABLE
from cardtable.storage.match_data import MatchData
from cardtable.storage.replay_data import StepData, stills_and_turns, todays_rules
from cardtable.storage.result_data import ResultData
from cardtable.storage.results import GameResult
from cardtable.storage.scoresheet_data import InvitationData, PlayerData, ScoresheetData
from cardtable.storage.stored import RoundId, Stored


class RoundData(Stored):
    """It shares nothing with the session it was made from, so another thread can write it out."""

    id: RoundId
    players: list[PlayerData]
    hand_orders: dict[int, str]
    hand_arranged: list[StrictInt]
    assisted: StrictBool
    conceded: list[StrictInt]
    sitting: ScoresheetData
    practice: StrictBool = False
    secret_deal: StrictBool = False
    invitation: InvitationData | None = None
    result: ResultData | None = None
    between_rounds: StrictBool = False
    """Whether a finished game stays in `saves/`, for the next round to be dealt from."""
    match: MatchData
    steps: list[StepData] | None = None
    """What each move of a finished game did."""

    @classmethod
    def of(cls, round_: Round, *, between_rounds: bool = False) -> Self:
        result = ResultData.of(GameResult.of(round_, datetime.now().astimezone())) if round_.result else None
        return cls(
            id=round_.id,
            players=[PlayerData(**asdict(player)) for player in round_.players],
            hand_orders={seat: cards_text(cards) for seat, cards in round_.hand_orders.items()},
            hand_arranged=sorted(round_.hand_arranged),
            assisted=round_.assisted,
            conceded=round_.conceded,
            sitting=ScoresheetData.of(round_.scoresheet),
            secret_deal=round_.secret_deal,
            invitation=InvitationData(**asdict(round_.invitation)) if round_.invitation else None,
            result=result,
            between_rounds=between_rounds and result is not None,
            match=MatchData.of(round_.match),
        )

    @property
    def ending(self) -> str:
        """Tells apart two finishes of one saved game."""
        return sha256(repr((self.match.moves, self.conceded)).encode()).hexdigest()[:12]

    def archived(self) -> bytes:
        """The file of a finished game: with its steps, and without what would let a phone into a seat."""
        steps = self.steps
        if steps is None:
            try:
                round_ = self.round()
            except ValueError:
                round_ = None  # It is kept as it is, and opening it names the cause.
            if round_ and len(round_.match.turns) == len(self.match.moves):
                steps = StepData.of(Replay.of(round_))
        kept = self.model_copy(update={"steps": steps, "invitation": None, "between_rounds": False})
        return encode(TABLE, kept.written(), indent=None)

    def round(self) -> Round:
        """Raises `ValueError`, naming the cause, unless the game and its seats are possible."""
        match = self.match.match()
        self._check_seats(match.rules)
        round_ = Round(
            match=match,
            players=tuple(each.player() for each in self.players),
            id=self.id,
            hand_orders={seat: parse_cards(text) for seat, text in self.hand_orders.items()},
            hand_arranged=set(self.hand_arranged),
            assisted=self.assisted,
            conceded=list(self.conceded),
            scoresheet=self.sitting.scoresheet(),
            secret_deal=self.secret_deal,
            invitation=self.invitation.invitation() if self.invitation else None,
        )
        if self.result and not round_.result:
            raise ValueError(say("It has a result, yet the game is not over."))
        return round_

    def replay(self) -> Replay:
        """Raises `ValueError` if it is damaged. With its steps, today's rules have no say in that."""
        if self.steps is None:
            return Replay.of(self.round())
        rules = todays_rules(self.match)
        self._check_seats(rules)
        stills, turns = stills_and_turns(rules, self.match, self.steps)
        try:
            round_ = self.round()
        except ValueError:
            round_ = None
        playable = None if round_ is None or round_.match.lost_moves else round_
        players = tuple(each.player() for each in self.players)
        return Replay(rules, players, tuple(self.conceded), turns, stills, playable)

    def _check_seats(self, rules: Rules[Any]) -> None:
        if len(self.players) != self.match.seats:
            raise ValueError(
                say(
                    "Its seats number {seats}, but its players number {players}.",
                    seats=self.match.seats,
                    players=len(self.players),
                )
            )
        for seat in (*self.hand_orders, *self.hand_arranged, *self.conceded):
            check_seat(rules, seat)
        if len(set(self.conceded)) < len(self.conceded):
            raise ValueError(say("A seat has conceded twice."))

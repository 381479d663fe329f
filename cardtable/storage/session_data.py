"""The table's save: a match, wrapped with who plays it and how they hold their cards."""

from pathlib import Path
from typing import Self

from pydantic import StrictBool, StrictInt

from cardtable.model.card import cards_text, parse_cards
from cardtable.model.player import Player
from cardtable.model.position import check_seat
from cardtable.model.session import Session
from cardtable.storage.documents import checking, encode, read_document
from cardtable.storage.formats import TABLE
from cardtable.storage.match_data import MatchData
from cardtable.storage.records import GameRecord
from cardtable.storage.stored import Count, Kind, Name, SessionId, Stored


class PlayerData(Stored):
    name: Name
    kind: Kind
    seed: StrictInt


class SessionData(Stored):
    """It shares nothing with the session it was made from, so another thread can write it out."""

    id: SessionId
    players: list[PlayerData]
    hand_orders: dict[int, str]
    hand_arranged: list[StrictInt]
    assisted: StrictBool
    conceded: list[StrictInt]
    earlier_wins: tuple[Count, ...]
    result: GameRecord | None = None
    """Filled in when the game is filed as finished."""
    match: MatchData

    @classmethod
    def of(cls, session: Session, result: GameRecord | None = None) -> Self:
        return cls(
            id=session.id,
            players=[PlayerData(name=each.name, kind=each.kind, seed=each.seed) for each in session.players],
            hand_orders={seat: cards_text(cards) for seat, cards in session.hand_orders.items()},
            hand_arranged=sorted(session.hand_arranged),
            assisted=session.assisted,
            conceded=session.conceded,
            earlier_wins=session.earlier_wins,
            result=result,
            match=MatchData.of(session.match),
        )

    @classmethod
    def read_file(cls, path: Path) -> Self:
        """Checks the file's shape alone, which is quick. `session` checks the game in it."""
        document = read_document(path, TABLE)
        with checking(path):
            return cls.read(document)

    def encoded(self) -> bytes:
        return encode(TABLE, self.model_dump(mode="json"))

    def session(self) -> Session:
        """Raises `ValueError`, naming the cause, unless the game and its seats are possible."""
        match = self.match.match()
        if len(self.players) != match.seats:
            raise ValueError(f"The game has {match.seats} seats, but its players number {len(self.players)}.")
        if len(self.earlier_wins) not in (0, match.seats):
            raise ValueError(f"{list(self.earlier_wins)} are not the earlier wins of {match.seats} seats.")
        for seat in (*self.hand_orders, *self.hand_arranged, *self.conceded):
            check_seat(match.rules, seat)
        if len(set(self.conceded)) < len(self.conceded):
            raise ValueError("A seat has conceded twice.")
        session = Session(
            match=match,
            players=tuple(Player(each.name, each.kind, each.seed) for each in self.players),
            id=self.id,
            hand_orders={
                seat: list(dict.fromkeys(parse_cards(text))) for seat, text in self.hand_orders.items()
            },
            hand_arranged=set(self.hand_arranged),
            assisted=self.assisted,
            conceded=list(self.conceded),
            earlier_wins=self.earlier_wins,
        )
        if self.result and not session.result:
            raise ValueError("It has a result, yet the game is not over.")
        return session


def read_session(path: Path) -> Session:
    with checking(path):
        return SessionData.read_file(path).session()

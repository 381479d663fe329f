"""A game at the table as it is written down."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from cardtable.language import say
from cardtable.model.card import cards_text, parse_cards
from cardtable.model.player import Player
from cardtable.model.position import check_seat
from cardtable.model.round import Round
from cardtable.model.rules import Rules
from cardtable.model.scoresheet import Terms
from cardtable.storage import match_data  # noqa: F401 - it says how a match is written
from cardtable.storage.fields import (
    OWN_FORMS,
    STRICTER,
    Document,
    Word,
    only,
    read,
    read_dataclass,
    written_fields,
)
from cardtable.storage.names import Kind, Name

STRICTER[Player] = {"name": Name, "kind": Kind, "person": Word, "portrait": Word}
STRICTER[Terms] = {"title": Name}
STRICTER[Round] = {
    "id": Annotated[Word, only(re.compile(r"[0-9a-z_-]{1,64}").fullmatch)],
    "hand_orders": dict[int, Annotated[str, parse_cards]],
}


def check_seats(rules: Rules[Any], players: Sequence[Player], conceded: Sequence[int], *others: int) -> None:
    if len(players) != rules.seats:
        raise ValueError(
            say(
                "Its seats number {seats}, but its players number {players}.",
                seats=rules.seats,
                players=len(players),
            )
        )
    for seat in (*conceded, *others):
        check_seat(rules, seat)
    if len(set(conceded)) < len(conceded):
        raise ValueError(say("A seat has conceded twice."))


def _write_round(round_: Round) -> Document:
    """`over` spares a list of saves from loading the rules."""
    orders = {str(seat): cards_text(cards) for seat, cards in round_.hand_orders.items()}
    return {"over": round_.result is not None} | written_fields(round_) | {"hand_orders": orders}


def _read_round(table: object) -> Round:
    fields = read(dict[str, Any], table)
    over, _ = fields.pop("over", False), fields.pop("steps", None)
    round_: Round = read_dataclass(Round, fields)
    check_seats(
        round_.match.rules, round_.players, round_.conceded, *round_.hand_orders, *round_.hand_arranged
    )
    if over and not round_.result:
        raise ValueError(say("It has a result, yet the game is not over."))
    return round_


OWN_FORMS[Round] = _write_round, _read_round

"""A game at the table as it is written down, and the save slots that hold those in progress."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, Self
from unicodedata import category, normalize

from cardtable.games.catalogue import find_game
from cardtable.language import say
from cardtable.model.card import cards_text, parse_cards
from cardtable.model.player import KINDS, Player
from cardtable.model.position import check_seat
from cardtable.model.round import Round
from cardtable.model.rules import Rules
from cardtable.model.score import scoresheet_of_wins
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
    written,
    written_fields,
)
from cardtable.storage.records import Record

_MOST_WINS = 2000


def drawable(name: str) -> str:
    if not name.isprintable() and any(category(character) in ("Cc", "Cs") for character in name):
        raise ValueError(say("The name {name!r} holds a control character.", name=name))
    # An accent typed apart from its letter is joined to it. A few letters would be split instead, and stay.
    return min(normalize("NFC", name), str(name), key=len)


def _known_kind(kind: str) -> str:
    if kind not in KINDS:
        raise ValueError(
            say("Unknown kind of player {kind!r}: choose from {kinds}.", kind=kind, kinds=", ".join(KINDS))
        )
    return kind


Name = Annotated[str, only(lambda name: len(name) <= 100), drawable]
Kind = Annotated[Word, _known_kind]
GameId = Annotated[Word, lambda game: find_game(game).id]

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


def _wins_become_a_sitting(table: Document) -> None:
    players, match = table.get("players"), table.get("match")
    if not isinstance(players, list) or not isinstance(match, dict):
        return
    wins, rounds = table.pop("earlier_wins", []), []
    if wins:
        fits = isinstance(wins, list) and len(wins) == len(players) > 1
        if not fits or not all(type(won) is int and 0 <= won < _MOST_WINS for won in wins):
            raise ValueError(say("The earlier wins do not fit its players."))
        seated = [Player(str(seat)) for seat in range(len(players))]
        rounds = written(scoresheet_of_wins(seated, wins, find_game(match.get("game", "")).scoring).rounds)
    seats = list(range(len(players)))
    table["sitting"] = {"terms": {}, "entrants": players, "seats": seats, "rounds": rounds}


def _the_slot_says_whose_it_is(table: Document) -> None:
    table["scoresheet"], table["over"] = table.pop("sitting", {}), bool(table.pop("result", None))
    for gone in ("between_rounds", "practice", "invitation"):
        table.pop(gone, None)
    with suppress(KeyError, TypeError):
        del table["scoresheet"]["terms"]["challenge"]


STEPS = {1: _wins_become_a_sitting, 2: _the_slot_says_whose_it_is}
SAVES = Record("table", Round, file="saves/{key}.json", steps=STEPS)


@dataclass(frozen=True)
class SavedGame:
    """What a list says of a save. The rest of it is checked when the game is continued."""

    id: str
    game: str
    names: tuple[str, ...]
    moves: int
    rounds: int = 0
    """How many rounds of its match are over."""
    between_rounds: bool = False

    @classmethod
    def of(cls, table: Document) -> Self:
        """Raises `ValueError`, `TypeError`, `KeyError` or `AttributeError` if it is damaged."""
        over, match = table.get("over") is True, table["match"]
        names: Iterable[str] = (read(Name, player["name"]) for player in table["players"])
        rounds = len(table["scoresheet"]["rounds"]) + over
        return cls(
            table["id"].lower(), read(GameId, match["game"]), tuple(names), len(match["moves"]), rounds, over
        )

"""How each daily deal went, for the player and for the master."""

import re
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from cardtable.games.daily import Attempt, Daily
from cardtable.model.round import Round
from cardtable.storage.records import Record, Shelf


@dataclass(frozen=True)
class DailyRecord:
    begun: bool = False
    """Whether an attempt is waiting to be continued."""
    result: Attempt | None = None
    """The first attempt that was finished."""
    master: Attempt | None = None
    practised: bool = False
    """Whether its cards were seen in another game first."""
    played_in: str = ""
    """The id of the first round in which it was played, which outlasts the loss of that round's save."""


DAILIES = Record("daily", DailyRecord)
_SLOT = "daily-"


def daily_slot(daily: Daily) -> str:
    return f"{_SLOT}{daily.game}-{daily.day}"


def _daily(slot: str) -> Daily:
    game, _, day = slot.removeprefix(_SLOT).partition("-")
    return Daily(game, date.fromisoformat(day))


class Dailies:
    def __init__(self, shelf: Shelf[DailyRecord], saves: Shelf[Round]) -> None:
        self._shelf, self._saves = shelf, saves

    def records(self) -> dict[Daily, DailyRecord]:
        records = dict(self._shelf.items())
        for slot in self._saves:
            if re.fullmatch(rf"{_SLOT}\w+-\d{{4}}-\d\d-\d\d", slot):
                records[slot] = replace(records.get(slot, DailyRecord()), begun=True)
        return {_daily(slot): record for slot, record in records.items()}

    def keep_result(self, daily: Daily, attempt: Attempt) -> None:
        """A first result is never replaced."""
        if not self._shelf.get(daily_slot(daily), DailyRecord()).result:
            self._change(daily, result=attempt)

    def keep_masters(self, daily: Daily, attempt: Attempt) -> None:
        self._change(daily, master=attempt)

    def mark_practised(self, daily: Daily) -> None:
        self._change(daily, practised=True)

    def mark_played(self, daily: Daily, round_id: str) -> None:
        if not self._shelf.get(daily_slot(daily), DailyRecord()).played_in:
            self._change(daily, played_in=round_id)

    def _change(self, daily: Daily, **changes: Any) -> None:
        slot = daily_slot(daily)
        self._shelf[slot] = replace(self._shelf.get(slot, DailyRecord()), **changes)

"""The host's side of `Screen`: hints, hand orders and the seats of the people in front of the computer."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cardtable.host.connection import Connection
from cardtable.host.host import Host
from cardtable.host.worker import Job
from cardtable.model.card import Card
from cardtable.model.events import NOBODY
from cardtable.model.help import Help
from cardtable.model.rules import Rules
from cardtable.model.view import View

if TYPE_CHECKING:
    from cardtable.ai.coach.advice import Advice


class HostedScreen:
    def __init__(self, host: Host) -> None:
        self._host, self._round = host, host.round
        self._hint: Job[Advice] | None = None
        host.listeners.append(self._drop_hint)

    @property
    def rules(self) -> Rules[Any]:
        return self._round.match.rules

    def allows(self, help_: Help) -> bool:
        return self._host.allows(help_)

    def connect(self, seat: int) -> Connection:
        if seat != NOBODY and not self._round.players[seat].at_screen:
            raise ValueError(f"Seat {seat} is not at the screen.")
        return self._host.connect(seat)

    def look(self) -> None:
        self._host.let_stand()

    def rest(self, seconds: float) -> None:
        self._host.computers.rest(seconds)

    def hand_orders(self) -> tuple[Mapping[int, Sequence[Card]], Collection[int]]:
        return dict(self._round.hand_orders), set(self._round.hand_arranged)

    def keep_hand_order(self, seat: int, cards: Sequence[Card], arranged: bool) -> None:
        round_ = self._round
        if not round_.result:
            round_.hand_orders[seat] = list(cards)
            (round_.hand_arranged.add if arranged else round_.hand_arranged.discard)(seat)
            self._host.save()

    def ask_hint(self) -> None:
        round_, seat = self._round, self._host.update(NOBODY).to_act
        if seat is None or seat not in round_.humans or self._hint or not self.allows(Help.HINT):
            return
        round_.accept(Help.HINT)
        self._host.save()
        telling = self._host.telling
        self._hint = self._host.worker.hint(
            (telling.match if telling.only_for_show else round_.match).view(seat)
        )

    @property
    def hinting(self) -> bool:
        return self._hint is not None

    @property
    def hint(self) -> "Advice | None":
        return self._hint.result if self._hint else None

    @property
    def can_undo(self) -> bool:
        return self._host.undo_point is not None

    def undo(self) -> None:
        self._host.undo()

    @property
    def skipping(self) -> bool:
        return self._host.skipping

    def skip(self) -> None:
        self._host.skip()

    def final_view(self) -> View | None:
        over_for_good = self._round.result and not self._host.may_go_on
        return self._round.match.open_view() if over_for_good else None

    def leave(self) -> None:
        self._host.close()

    def _drop_hint(self) -> None:
        if self._hint:
            self._hint.cancel()
        self._hint = None

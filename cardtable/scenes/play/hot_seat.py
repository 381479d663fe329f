"""Decides whose view is on the screen, so that no private card shows to the wrong person."""

from functools import partial

from cardtable.model.events import NOBODY, Moved
from cardtable.model.pile import is_hand
from cardtable.model.session import Session
from cardtable.model.view import View
from cardtable.scenes.play.curtain import Curtain
from cardtable.scenes.stage import Stage
from cardtable.scenes.table.table import AnyTable


class HotSeat:
    """Between two people's turns the table shows an onlooker's view, which holds nothing private at all."""

    def __init__(self, stage: Stage, table: AnyTable, session: Session) -> None:
        self._stage, self._table, self._session = stage, table, session
        self._people = [seat for seat, player in enumerate(self._session.players) if player.is_human]
        self.shared = len(self._people) > 1
        self._holder: int | None = None
        """Who last lifted the curtain, and so is taken to be at the screen."""

    @property
    def playing(self) -> list[int]:
        """The people who still have cards to play."""
        return [seat for seat in self._session.humans if not self._table.view.places[seat]]

    def opening_view(self) -> View:
        return self._view_of(self._people[0] if len(self._people) == 1 else NOBODY)

    def view(self) -> View:
        """The latest view of whoever the table shows now."""
        return self._view_of(self._table.view.seat)

    def _view_of(self, observer: int) -> View:
        match = self._session.match
        return match.public_view() if observer == NOBODY else match.view(observer)

    @property
    def must_hand_over(self) -> bool:
        seat = self._table.view.seat
        still_to_act = seat == self._session.match.to_act and seat in self.playing
        return seat != NOBODY and not still_to_act and any(other != seat for other in self.playing)

    @property
    def awaits_done(self) -> bool:
        """Whether the person whose turn has ended drew cards, and has yet to say that they have seen them."""
        turns, seat = self._session.match.turns, self._table.view.seat
        if self._table.busy or not turns or not self.must_hand_over or seat not in self.playing:
            return False
        moves = [event for event in turns[-1].events if isinstance(event, Moved)]
        return any(event.witness == seat and is_hand(event.target) for event in moves)

    def hand_over(self) -> bool:
        """Turns the hand down unless that waits for "Done". True if it did."""
        waits = self.awaits_done
        if not waits:
            self.done()
        return not waits

    def done(self) -> None:
        self._table.decision += 1
        self._table.turn_down(self._session.match.public_view())

    def call(self, seat: int) -> None:
        """Brings a person to the screen: behind a curtain, unless they were the last one there."""
        if seat == self._holder:
            self._lift(seat)
            return
        table, turns = self._table, self._session.match.turns
        own = [number for number, turn in enumerate(turns) if turn.seat == seat]
        seen = sum(len(turn.events) for turn in turns[: own[-1] + 1]) if own else 0
        recap = table.wording.log(table.view.history[seen:], self._session.names)
        self._stage.push(Curtain(self._stage, self._session.names[seat], recap, partial(self._lift, seat)))

    def _lift(self, seat: int) -> None:
        self._holder = seat
        self._table.show(self._session.match.view(seat), near=seat)

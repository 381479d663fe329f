"""Decides whose view is on the screen, so that no private card shows to the wrong person."""

from collections.abc import Iterator, Sequence

from cardtable.games.turn import Button
from cardtable.host.connection import Screen
from cardtable.model.card import Card
from cardtable.model.events import NOBODY, Moved
from cardtable.model.pile import hand_name
from cardtable.scenes.table.table import Table

_DEAF_SECONDS = 0.5
"""A click or an Enter this soon after the bar appears was meant for the last turn."""
_MOVES_WORTH_WATCHING = 8
"""A table that is further behind than this cuts to the present."""


class HotSeat:
    """In company the table shows an onlooker's view, which holds nothing private, except after Show."""

    def __init__(self, screen: Screen, table: Table) -> None:
        self._screen, self._table = screen, table
        self._onlooker = screen.connect(NOBODY)
        self.public = self._onlooker.update()
        """What everybody knows of the position on the table, which may lag behind the host's."""
        players = [seat.player for seat in self.public.seats]
        self.people = [seat for seat, player in enumerate(players) if player.at_screen]
        self.shared = sum(player.is_human for player in players) > 1
        self.viewer = self.people[0] if self.people and not self.shared else NOBODY
        self.called: int | None = None
        """Who is asked to press Show."""
        self._called_for = 0.0
        self._uninvited = False
        """Whether the viewer plays without Show, having no hand."""
        self._looked: dict[int, int] = {}
        """How much had happened when each person last pressed Show."""
        self.connection = screen.connect(self.viewer)
        table.show(self.connection.update().view, near=self._first_near())

    def _first_near(self) -> int:
        return self.public.to_act if self.public.to_act in self.people else (self.people or [0])[0]

    def follow(self, *, cut: bool = False) -> bool:
        """Brings the table up to date with the host. True if it was behind."""
        before, latest, table = self.public, self._onlooker.update(), self._table
        if latest is before or self._arranging:
            return False
        moves = latest.number - before.number
        if moves or latest.playing != before.playing:
            table.ask(None)
            self.called = None
        if self._uninvited and moves:
            # A failed blind card fills their hand, which only Show may turn up.
            self.turn_down()
        self.public = latest
        table.board.promised = dict(self._early_choices())
        if self.shared and moves < 0 and self.viewer != latest.to_act:
            self._watch_as(NOBODY)
        if cut or not 0 <= moves <= _MOVES_WORTH_WATCHING:
            table.show(self.connection.update().view)
        elif moves:
            table.animate(self.connection.update().view)
        return True

    def _early_choices(self) -> Iterator[tuple[str, Sequence[Card]]]:
        """Cards that people at the screen have laid out, in sight of the room, ahead of their turn."""
        rules, offers = self._table.rules, self._table.choosing.offers
        for seat in self.people:
            update = self._screen.connect(seat).update()
            ahead = update.early and offers.ahead(rules.masked(update.view), seat)
            if update.early and ahead and (arranging := offers.arranging(ahead)):
                yield arranging.pile, rules.read(update.early).cards

    @property
    def chooser(self) -> int | None:
        """The person at the screen whose turn it is or, beside phones, one who can already choose."""
        public = self.public
        if public.to_act in self.people and public.to_act in public.playing:
            return public.to_act
        if not any(seat.player.on_phone for seat in public.seats):
            return None
        return next((seat for seat in self.people if self._screen.connect(seat).update().moves), None)

    @property
    def _arranging(self) -> bool:
        """Whether cards are laid out on trial. Showing the others' moves meanwhile would put them back."""
        table, own = self._table, self.connection.update()
        if not (table.accepting and table.choosing.turn.arranging and own.moves):
            return False
        ahead = table.choosing.offers.ahead(table.board.state, self.viewer)
        return bool(ahead) and own.seats[self.viewer].last_move == self.public.seats[self.viewer].last_move

    @property
    def turn_is_over(self) -> bool:
        """Whether the hand on show must go down: its turn has ended, and somebody else is still playing."""
        playing, acting = self.public.playing, self.viewer == self.chooser
        return self.viewer != NOBODY and not acting and any(other != self.viewer for other in playing)

    def turn_down(self) -> None:
        self._watch_as(NOBODY)
        self._table.ask(None)
        self._table.turn_down(self.public.view)

    def call(self, seat: int, seconds: float) -> bool:
        """Brings a person to the screen, a step at a time. True if anything changed."""
        if self.called == seat:
            self._called_for += seconds
            return False
        if self._table.near != seat:
            self._table.turn_to(seat)
        elif self.public.view.memory.slots[hand_name(seat)]:
            self.called, self._called_for = seat, 0
            self._table.choosing.decision += 1
        else:
            self._watch_as(seat, uninvited=True)
            self._table.show(self.connection.update().view)
        return True

    @property
    def answering(self) -> int | None:
        """The person who was called, once a press can be taken for theirs."""
        in_time = self._called_for >= _DEAF_SECONDS and self._onlooker.update() is self.public
        return self.called if in_time else None

    @property
    def unseen_move(self) -> Button | None:
        """The move without cards that, for all anybody else knows, is open to the person who was called."""
        rules, offers = self._table.rules, self._table.choosing.offers
        state = rules.masked(self.public.view)
        if self.called is None or rules.fallback(state) is None:
            return None
        return next((each for each in offers.buttons(state, self.called, asked=True) if each.main), None)

    @property
    def can_hide(self) -> bool:
        return self.shared and self.viewer != NOBODY and not (self._uninvited or self.public.result)

    def hide(self) -> None:
        """Turns the hand on show down at once. Its owner is called again."""
        if self.can_hide:
            self._table.finish()
            self._watch_as(NOBODY)
            self._table.show(self.public.view)

    def show(self) -> None:
        """The person who was called turns their hand up."""
        if (seat := self.answering) is None:
            return
        self._screen.look()
        self._watch_as(seat)
        self._table.show(self.connection.update().view)
        self._table.mark_new(self._drawn(seat))
        self._looked[seat] = len(self.public.view.history)

    def recap(self, seat: int) -> list[str]:
        """What everybody saw happen since this seat's last move."""
        since = self.public.seats[seat].last_move.stop
        return self._table.wording.log(self.public.view.history[since:], self.public.names)

    def _drawn(self, seat: int) -> list[Card]:
        """The cards that came unseen into a hand since its owner last looked."""
        events = self._table.view.history[self._looked.get(seat, self.public.seats[seat].last_move.start) :]
        drawn = (each for each in events if isinstance(each, Moved) and each.target == hand_name(seat))
        return [card for each in drawn if each.witness == seat for card in each.cards]

    def _watch_as(self, viewer: int, *, uninvited: bool = False) -> None:
        self.viewer, self._uninvited, self.called = viewer, uninvited, None
        self.connection = self._screen.connect(viewer)

"""A game being played: whose move it is, the computers, hints, undo, and the way to the results."""

from collections.abc import Iterable, Sequence

import pygame

from cardtable.ai.coach import Hint
from cardtable.games.bots import Computer
from cardtable.host.worker import Job, Worker
from cardtable.model.card import Card
from cardtable.model.cues import Cue
from cardtable.model.move import Move
from cardtable.model.session import Session
from cardtable.scenes.dialog import Answer
from cardtable.scenes.games.catalogue import table_for
from cardtable.scenes.play.hot_seat import HotSeat
from cardtable.scenes.play.menu import open_menu
from cardtable.scenes.play.results import Results
from cardtable.scenes.stage import Stage
from cardtable.scenes.table.hand_order import HandOrder
from cardtable.scenes.table.prompt import Prompt, Tone
from cardtable.scenes.table.scene import TableScene
from cardtable.scenes.table.seats import seats_of
from cardtable.storage.store import Store
from cardtable.ui.inputs import Key
from cardtable.ui.widgets import Widget

STAND_IN = "normal"
"""Plays a conceded hand, and every seat while skipping to the result, because it answers at once."""
_COMPUTER_PAUSE, _LAST_LOOK = 0.45, 1.3
_SKIPPED_MOVES_A_FRAME = 20


class PlayScene(TableScene):
    def __init__(self, stage: Stage, store: Store, worker: Worker, session: Session) -> None:
        order = HandOrder(session.hand_orders, session.hand_arranged, self._hand_ordered)
        seats = seats_of(session.players, session.conceded)
        super().__init__(stage, table_for(session.match.rules, seats, stage.preferences, stage.audio, order))
        self.session, self._store, self._worker = session, store, worker
        self.hot_seat = HotSeat(stage, self.table, session)
        self._thinking: Job[str] | None = None
        self._hint: Job[Hint] | None = None
        self._rested = 0.0
        self._skipping = False
        self.table.show(self.hot_seat.opening_view())
        if not session.match.turns:
            self.table.deal()
        self._changed()

    def build(self) -> Iterable[Widget]:
        yield from super().build()
        yield self.corner_button(0, "menu", "Menu (Esc)", self.back, name="Menu")
        yield self.corner_button(-2, "hint", "Hint (H)", self.hint, name="Hint", enabled=self.table.accepting)
        if not self.hot_seat.shared:
            possible = self.session.undo_point() is not None
            yield self.corner_button(-3, "undo", "Undo (Ctrl+Z)", self.undo, name="Undo", enabled=possible)

    def prompt(self) -> Prompt:
        table, seat = self.table, self.table.view.to_act
        if self._hint:
            return self._hint_prompt(self._hint.result)
        if seat is None or (self.session.result and not table.busy):
            return Prompt("Game over")
        name = self.session.names[seat]
        if table.accepting:
            return Prompt(name if self.hot_seat.shared else "Your turn", table.prompt(), Tone.ASKING)
        if self.hot_seat.awaits_done:
            return Prompt("Your turn is over", "Look at what you drew, then pass it on", Tone.ASKING)
        if table.busy:
            return Prompt("", table.log[-1]) if table.log else Prompt("Dealing…")
        return Prompt(f"{name}’s turn")

    def _hint_prompt(self, hint: Hint | None) -> Prompt:
        if hint is None:
            return Prompt("Thinking…", "", Tone.ADVISING, "hint")
        phrase = self.table.wording.move_phrase(self.table.rules.read(hint.move))
        return Prompt(phrase, f"{hint.chance:.0%} to win. {hint.reason}", Tone.ADVISING, "hint")

    def actions(self) -> Sequence[Answer]:
        if self.hot_seat.awaits_done:
            return [Answer("Done", self.hot_seat.done, "check")]
        if not (self.hot_seat.playing or self.session.result or self._skipping):
            return [Answer("Skip to the result", self._skip, "last")]
        return super().actions()

    def key(self, key: Key) -> None:
        if key.code == pygame.K_h:
            self.hint()
        elif key.code == pygame.K_z and key.control:
            self.undo()
        else:
            super().key(key)

    def back(self) -> None:
        if not self.session.result:
            open_menu(
                self.stage,
                self.session,
                self.table,
                self.concede if self.table.view.seat in self.hot_seat.playing else None,
            )

    def leave(self) -> None:
        self._cancel_jobs()

    def proceed(self, seconds: float) -> bool:
        self._rested += seconds / self.stage.preferences.pace
        seat = self.session.match.to_act
        if seat is None or self.session.result:
            if self._rested >= _LAST_LOOK or self._skipping:
                self.stage.push(Results(self.stage, self.session))
            return False
        if self.hot_seat.must_hand_over:
            return self.hot_seat.hand_over()
        if seat in self.session.humans:
            return self._await_human(seat)
        if self._skipping:
            self._skip_ahead()
        elif self._thinking and self._thinking.result and self._rested >= _COMPUTER_PAUSE:
            self._play(self._thinking.result)
        else:
            return False
        return True

    def _await_human(self, seat: int) -> bool:
        table = self.table
        if table.view.seat != seat:
            self.hot_seat.call(seat)
        elif not table.accepting:
            table.ask(self._human_moved)
        elif self._hint and self._hint.result and table.advice is None:
            table.advise(table.rules.read(self._hint.result.move))
        else:
            return False
        return True

    def _human_moved(self, move: Move) -> None:
        self._play(self.table.rules.write(move))

    def _play(self, move: str) -> None:
        self.session.match.play(move)
        self.table.ask(None)
        self.table.animate(self.hot_seat.view())
        self._changed()

    def _changed(self) -> None:
        """Saves, and sets the next computer thinking while the cards are still flying."""
        self._cancel_jobs()
        self._rested = 0
        self._save()
        session, seat = self.session, self.session.match.to_act
        if seat is not None and seat not in session.humans and not (session.result or self._skipping):
            player = session.players[seat]
            level = STAND_IN if player.is_human else player.kind
            self._thinking = self._worker.move(session.match.view(seat), level, player.seed)

    def _save(self) -> None:
        self._store.save_game(self.session)

    def _hand_ordered(self, seat: int, cards: list[Card], arranged: bool) -> None:
        self.session.hand_orders[seat] = cards
        (self.session.hand_arranged.add if arranged else self.session.hand_arranged.discard)(seat)
        self._save()

    def _cancel_jobs(self) -> None:
        for job in (self._thinking, self._hint):
            if job:
                job.cancel()
        self._thinking = self._hint = None

    def _skip(self) -> None:
        self._skipping = True
        self._cancel_jobs()
        self.table.animator.finish()

    def _skip_ahead(self) -> None:
        match = self.session.match
        for _ in range(_SKIPPED_MOVES_A_FRAME):
            if (seat := match.to_act) is not None:
                seed = self.session.players[seat].seed
                match.play(Computer(match.game, STAND_IN, seed).choose(match.view(seat)))
        self.table.show(self.hot_seat.view())
        self._changed()

    def hint(self) -> None:
        table = self.table
        if table.accepting and self._hint is None:
            self.session.assisted = True
            self._save()
            self._hint = self._worker.hint(table.view, self.session.players[table.view.seat].seed)
        table.select([])

    def undo(self) -> None:
        moves = self.session.undo_point()
        if moves is not None:
            self.session.match = self.session.match.rewound(moves)
            self.session.assisted = True
            self._skipping = False
            self.table.show(self.hot_seat.view())
            self._changed()

    def concede(self) -> None:
        self.table.animator.finish()
        self.table.ask(None)
        self.session.conceded.append(self.table.view.seat)
        self.table.seats = seats_of(self.session.players, self.session.conceded)
        self.stage.audio.play(Cue.FORFEIT)
        self._changed()

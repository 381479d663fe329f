"""The three habits that have cost a person most of late, each with its positions to replay."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from cardtable.ai.coach.habits import CostlyHabit, Lapse
from cardtable.ai.coach.reasons import Habit
from cardtable.host.worker import Worker
from cardtable.language import joined, message_of, say, say_count
from cardtable.model.errors import SaveError
from cardtable.model.replay import Replay
from cardtable.modes.habits import Habits, recent_games
from cardtable.scenes.coach.grades import points_lost
from cardtable.scenes.parts.empty import show_empty
from cardtable.scenes.parts.figures import GAME_CHOICES
from cardtable.scenes.parts.form import Form
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.controls import Button
from cardtable.ui.theme import BRASS, CAPTION, CONTROL, GAP, HEADING, MIST, PAD, SMALL, STRONG, TIGHT
from cardtable.ui.widgets import Label, Widget

_IN_A_ROW, _ROWS = 3, 2


class HabitsPage(Page):
    title = say("Habits")
    header_height = CONTROL + TIGHT

    def __init__(
        self, stage: Stage, store: Store, worker: Worker, review: Callable[[Replay, int, int], object]
    ) -> None:
        """`review` opens a replay for a seat, at a move."""
        super().__init__(stage)
        self._store, self._worker, self._review = store, worker, review
        self._games = recent_games(store)
        self._show(next(iter(self._games), ""))

    def _show(self, person: str) -> None:
        self.person, self.habits = person, Habits(self._store, self._worker, self._games.get(person, []))

    def _next_person(self) -> None:
        people = list(self._games)
        self.habits.stop()
        self._show(people[(people.index(self.person) + 1) % len(people)])

    def leave(self) -> None:
        self.habits.stop()

    def update(self, seconds: float) -> bool:
        if advanced := self.habits.advance():
            self.refresh()
        return advanced

    def header(self, rect: FRect) -> Iterable[Widget]:
        if not (habits := self.habits).games:
            return
        total, lines = len(habits.games), Stack(rect.move_to(width=rect.width - CONTROL - GAP))
        if not habits.done:
            status = say(
                "The coach is going over game {number} of {total}…",
                number=len(habits.reviewed) + 1,
                total=total,
            )
        else:
            accuracy = say("accuracy {accuracy:.0%}", accuracy=habits.accuracy) if habits.accuracy else ""
            status = joined([say_count("The last game", "The last {count} games", total), accuracy], ", ")
        yield Label(lines.take(22, 0), self._store.people.name(self.person), STRONG, name="person")
        yield Label(lines.take(20), status, SMALL, MIST, name="status")
        if len(self._games) > 1:
            place = FRect(0, 0, CONTROL, CONTROL).move_to(midright=rect.midright)
            yield Button(
                place, "", self._next_person, "person", tip=say("The next person"), name="next person"
            )

    def content(self, stack: Stack) -> Iterable[Widget]:
        form = Form(self.canvas, stack)
        if not self.habits.games:
            text = say("Finish a game or two, and the coach will name the habits that cost you most.")
            show_empty(form, say("No games to learn from yet"), text)
        elif self.habits.done and not self.habits.costliest():
            show_empty(
                form,
                say("Nothing to unlearn"),
                say("No kind of slip has cost enough to be worth working on."),
            )
        elif self.habits.done:
            for number, (habit, costly) in enumerate(self.habits.costliest(), 1):
                form.add(*self._habit(stack, number, habit, costly))
        return form.widgets

    def _habit(self, stack: Stack, number: int, habit: Habit, costly: CostlyHabit) -> Iterable[Widget]:
        cost = say_count(
            "{count} move, which cost {cost:.0f} percentage points",
            "{count} moves, which cost {cost:.0f} percentage points in all",
            len(costly.lapses),
            cost=100 * costly.cost,
        )
        yield Label(stack.take(28, 0), joined([f"{number}.", habit.title]), HEADING, name=f"habit {number}")
        yield Label(stack.take(20, 2), cost, CAPTION, BRASS)
        yield Label(
            stack.take(self.canvas.text_height(habit.tip, stack.width, SMALL)), habit.tip, SMALL, wrap=True
        )
        lapses = costly.lapses[: _IN_A_ROW * _ROWS]
        cells = [
            cell for _ in lapses[::_IN_A_ROW] for cell in columns(stack.take(CONTROL, TIGHT), [1] * _IN_A_ROW)
        ]
        for place, (cell, lapse) in enumerate(zip(cells, lapses, strict=False), 1):
            game = dict(GAME_CHOICES)[self.habits.games[lapse.game].result.game]
            label = say("{game}, move {number}", game=game, number=lapse.move_number + 1)
            label = joined([label, points_lost(lapse.cost)])
            yield Button(
                cell, label, partial(self._replay, lapse), style=SMALL, name=f"position {number}.{place}"
            )
        stack.y += PAD

    def _replay(self, lapse: Lapse) -> None:
        result, seat = self.habits.games[lapse.game]
        try:
            self._review(self._store.finished.replay(result.id), seat, lapse.move_number)
        except SaveError as error:
            self.stage.toast(message_of(error))

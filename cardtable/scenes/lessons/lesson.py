"""A tutorial: a few short positions, played on the real table."""

from collections.abc import Iterable, Sequence
from functools import partial

from cardtable.language import joined, say, say_in
from cardtable.model.cues import Cue
from cardtable.model.move import Move
from cardtable.modes.lesson import Tutorial
from cardtable.scenes.games.catalogue import table_for
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.routes import Routes, offered
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.prompt import Prompt, Tone
from cardtable.scenes.table.scene import TableScene
from cardtable.scenes.table.seats import seats_of
from cardtable.ui.widgets import Widget


class LessonScene(TableScene):
    def __init__(self, stage: Stage, routes: Routes, tutorial: Tutorial) -> None:
        self.tutorial, self.lesson, self._screen = tutorial, tutorial.lesson, routes.seat(tutorial)
        self._connection = self._screen.connect(0)
        self._shown = self._connection.update()
        seats = seats_of(seat.player for seat in self._shown.seats)
        super().__init__(stage, routes, table_for(self._screen.rules, seats, stage.preferences, stage.audio))
        self._step = self.lesson.steps[0]
        self.finished = self._strayed = False
        self.table.show(self._shown.view)

    def build(self) -> Iterable[Widget]:
        yield from super().build()
        yield self.corner_button(0, "back", say("Leave the lesson (Esc)"), self.back, name="back")
        if self.tutorial.number:
            earlier = partial(self._go, -1)
            yield self.corner_button(-3, "left", say("Previous lesson"), earlier, name="previous lesson")
        tip, more = say("Skip this lesson"), not self._is_last
        yield self.corner_button(
            -2, "right", tip, partial(self._go, 1), name="skip this lesson", enabled=more
        )

    @property
    def _is_last(self) -> bool:
        return self.tutorial.neighbour(1) is None

    def prompt(self) -> Prompt:
        if self.finished:
            return Prompt("", self.lesson.moral, Tone.ADVISING, "check")
        if self._strayed:
            return Prompt(say("That is allowed, but try this"), self._step.instruction, Tone.ADVISING, "hint")
        lead = joined((f"{self.tutorial.number + 1}/{len(self.tutorial.game.lessons)}", self.lesson.title))
        return Prompt(lead, self._step.instruction, Tone.ASKING if self.table.accepting else Tone.QUIET)

    def actions(self) -> Sequence[Answer]:
        if not self.finished:
            return super().actions()
        if self._is_last:
            return [offered(self.routes, self.tutorial, self.tutorial.way_back())]
        return [Answer(say_in("lesson", "Next"), partial(self._go, 1), "right", name="next")]

    def _go(self, offset: int) -> None:
        if tutorial := self.tutorial.neighbour(offset):
            self.stage.replace(LessonScene(self.stage, self.routes, tutorial))

    def leave(self) -> None:
        self._screen.leave()

    def proceed(self, seconds: float) -> bool:
        if self.finished or self.table.accepting:
            return False
        if self._follow():
            return True
        step = self.tutorial.step(self._shown.number)
        if step is None:
            self.finished = True
            if self._is_last:
                self.stage.audio.play(Cue.VICTORY)
        elif self._shown.moves:
            self._step = step
            self.table.ask(self._tried)
            self.table.advise(self.table.rules.read(step.move))
        else:
            self._screen.rest(seconds / self.stage.preferences.reading_pace)
            return False
        return True

    def _tried(self, move: Move) -> None:
        wanted = self.table.rules.read(self._step.move)
        self._strayed = move._replace(cards=wanted.cards) != wanted or sorted(move.cards) != sorted(
            wanted.cards
        )
        if self._strayed:
            self.table.select([])
        else:
            self._connection.play(self._shown.number, self.table.rules.write(move))
            self._follow()

    def _follow(self) -> bool:
        before, self._shown = self._shown, self._connection.update()
        if moved := self._shown.number != before.number:
            self.table.ask(None)
            self.table.animate(self._shown.view)
        return moved

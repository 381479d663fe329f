"""One of your own mistakes, set again. The coach marks the answer, which is never played."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import pygame

from cardtable.ai.coach.advice import EQUAL, Choice
from cardtable.ai.coach.marking import Marking
from cardtable.games import daily
from cardtable.host.worker import Job, Worker
from cardtable.language import joined, say, say_in
from cardtable.model.cues import Cue
from cardtable.model.move import Move
from cardtable.scenes.games.catalogue import table_for
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.corners import CornerButton, right_corner
from cardtable.scenes.table.prompt import Prompt, Tone
from cardtable.scenes.table.scene import TableScene
from cardtable.scenes.table.seats import seats_of
from cardtable.storage.puzzle_book import Mistake
from cardtable.storage.store import Store
from cardtable.ui.inputs import Key
from cardtable.ui.widgets import Widget


class MistakeScene(TableScene):
    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        store: Store,
        worker: Worker,
        puzzle: Mistake,
        open_puzzle: Callable[[Mistake], object],
    ) -> None:
        """Raises `SaveError`, naming the cause, for a mistake that can no longer be shown."""
        round_ = store.puzzles.position(puzzle)
        match, seats = round_.match, seats_of(round_.players)
        super().__init__(stage, routes, table_for(match.rules, seats, stage.preferences, stage.audio))
        self._store, self._worker, self.puzzle = store, worker, puzzle
        self._open_puzzle = open_puzzle
        # Today's rules may no longer allow it.
        self._mistake = "" if match.why_not(puzzle.played) else puzzle.played
        view = match.view(match.to_act or 0)
        # Asked at once, so that the thinking process has started by the time there is an answer.
        self.solution = worker.mark(view, None, self._mistake)
        self._job: Job[Marking] | None = None
        self.marking: Marking | None = None
        self._following: Mistake | None = None
        self.table.board.recalls = True
        self.table.show(view, near=view.seat)
        self.table.ask(self._answer)

    def build(self) -> Iterable[Widget]:
        for widget in super().build():
            if not (self.marking and widget.name == "pick up"):
                yield widget
        if self.marking:
            # In the corner, so that the explanation has the table's whole width and hides no card.
            label = say_in("a puzzle", "Next") if self._following else say("Puzzles")
            icon = "right" if self._following else "puzzle"
            yield CornerButton(right_corner(self.table), label, self._go_on, icon, primary=True, name="next")
        yield self.corner_button(0, "back", say("Back (Esc)"), self.back, name="back")
        tip = say("Show the answer (H)")
        yield self.corner_button(-2, "hint", tip, self._give_up, name="answer", enabled=self.table.accepting)

    def prompt(self) -> Prompt:
        if self.marking:
            return self._explanation(self.marking)
        if self._job:
            return Prompt(say("Thinking…"), "", Tone.ADVISING, "hint")
        if not self._mistake:
            return Prompt(say("Find the best move"), self.table.prompt(), Tone.ASKING, "puzzle")
        earlier = say("In your game: {move}.", move=self._phrase(self._mistake))
        return Prompt(say("Find the better move"), joined([self.table.prompt(), earlier], "\n"), Tone.ASKING)

    def _explanation(self, marking: Marking) -> Prompt:
        """A reason that argues against another move begins with the better one."""
        alone = say("{move}. {reason}", move=self._phrase(marking.better.move), reason=marking.reason)
        text = joined(
            [marking.reason if marking.worse else alone, self._odds(marking.better, marking.worse)], "\n"
        )
        if not marking.right and self._job is not self.solution:
            return Prompt(say_in("a puzzle", "Missed"), text, Tone.CORRECTING)
        if marking.right:
            return Prompt(say_in("a puzzle", "Right!"), text, Tone.ADVISING, "check")
        return Prompt("", text, Tone.ADVISING, "hint")

    def _odds(self, better: Choice, worse: Choice | None) -> str:
        if worse is None:
            return ""
        # For the sake of room, draws are named twice only where they are the difference.
        other = replace(worse, draw=0) if better.win - worse.win > EQUAL else worse
        move = self._phrase(worse.move)
        return say("{odds}; after “{move}”, {other}.", odds=better.words, move=move, other=other.words)

    def _phrase(self, move: str) -> str:
        return self.table.wording.advice_phrase(self.table.rules.read(move))

    def _go_on(self) -> None:
        self._open_puzzle(self._following) if self._following else self.back()

    def _answer(self, move: Move) -> None:
        self._await(self._worker.mark(self.table.view, self.table.rules.write(move), self._mistake))

    def _give_up(self) -> None:
        if self.table.accepting:
            self._await(self.solution)

    def _await(self, job: Job[Marking]) -> None:
        self._job = job
        self.table.show(self.table.view)

    def proceed(self, seconds: float) -> bool:
        if self.marking or not (marking := self._job and self._job.result):
            return False
        self.marking = marking
        self._store.puzzles.answer(self.puzzle, daily.today(), right=marking.right)
        self._following = self._store.puzzles.next_mistake(daily.today())
        self.table.advise(self.table.rules.read(marking.better.move))
        if marking.right:
            self.stage.audio.play(Cue.VICTORY)
        self.stage.ignore_input_briefly()
        return True

    def key(self, key: Key) -> None:
        if self.marking and key.activates:
            self._go_on()
        elif key.code == pygame.K_h:
            self._give_up()
        else:
            super().key(key)

    def leave(self) -> None:
        for job in filter(None, (self.solution, self._job)):
            job.cancel()

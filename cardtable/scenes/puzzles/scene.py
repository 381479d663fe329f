"""A proved puzzle on the real table, played to the end against the best defence."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import pygame

from cardtable.ai.prover import Step
from cardtable.language import joined, say, say_count, say_in
from cardtable.model.cues import Cue
from cardtable.model.move import Move
from cardtable.model.player import HUMAN
from cardtable.model.result import Outcome
from cardtable.modes.puzzles.series import Series
from cardtable.modes.puzzles.shipped import Puzzle, puzzles_of
from cardtable.modes.puzzles.solving import Solving
from cardtable.modes.puzzles.wording import THEMES, goal_of
from cardtable.modes.seating import default_players, with_faces
from cardtable.scenes.games.catalogue import table_for
from cardtable.scenes.puzzles.notes import counted_cards, heading
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.prompt import Prompt, Tone
from cardtable.scenes.table.scene import TableScene
from cardtable.scenes.table.seats import seats_of
from cardtable.ui.inputs import Key
from cardtable.ui.widgets import Widget

_DEFENDER = "vesper"
_PAUSE = 0.6
"""Seconds between the moves of a line, so that each can be followed."""


class PuzzleScene(TableScene):
    def __init__(
        self, stage: Stage, routes: Routes, series: Series, puzzle: Puzzle, *, counted: bool = False
    ) -> None:
        self.solving, preferences = Solving(puzzle), stage.preferences
        rules = self.solving.rules
        kinds = [HUMAN if seat == puzzle.seat else _DEFENDER for seat in range(rules.seats)]
        players = default_players(preferences.settings, kinds, preferences.language)
        seats = seats_of(with_faces(players, preferences.settings))
        super().__init__(stage, routes, table_for(rules, seats, preferences, stage.audio))
        self.series, self.puzzle, self._routes = series, puzzle, routes
        self._counted, self._shown, self.ended = counted, False, False
        self._line: Iterator[Step[Any]] | None = None
        self._waited = 0.0
        self._following: Puzzle | None = None
        self.table.board.recalls = True
        self.table.show(self.solving.view, near=puzzle.seat)
        self.table.ask(self._play)

    def build(self) -> Iterable[Widget]:
        yield from super().build()
        yield self.corner_button(0, "back", say("Back (Esc)"), self.back, name="back")
        tip, may = say("Show the solution (H)"), self.table.accepting or self.ended
        yield self.corner_button(-2, "hint", tip, self._give_up, name="answer", enabled=may)
        number = puzzles_of(self.puzzle.game).index(self.puzzle) + 1
        title, standing = say("Puzzle {number}", number=number), self.series.about()
        if self.puzzle.race:
            yield from counted_cards(self.canvas, self.table.view, title, standing)
        else:
            yield from heading(title, standing)

    def prompt(self) -> Prompt:
        solving = self.solving
        if solving.mistake:
            return Prompt(say_in("a puzzle", "Missed"), self._refutation(solving.mistake), Tone.CORRECTING)
        if self.ended:
            theme = THEMES[self.puzzle.theme]
            lesson = joined([theme.lesson, self._farewell()])
            if self._shown:
                return Prompt(theme.name, lesson, Tone.ASKING, "hint")
            return Prompt(say_in("a puzzle", "Solved"), lesson, Tone.ADVISING, "check")
        if self._shown:
            return Prompt(say("The solution"), "", Tone.ADVISING, "hint")
        if self._line:
            return Prompt(say_in("a puzzle", "Right!"), "", Tone.ADVISING, "check")
        left = solving.known.moves_left
        limit = (
            say_count("You have {count} move.", "You have {count} moves.", left) if self.puzzle.race else ""
        )
        return Prompt(goal_of(self.puzzle), joined([limit, self.table.prompt()]), Tone.ASKING)

    def _refutation(self, mistake: Move) -> str:
        move, result = self.table.wording.advice_phrase(mistake), self.solving.view.result
        if not self.ended:
            return say("“{move}” can be beaten. Watch.", move=move)
        if not result:
            why = say("After “{move}”, this leaves you short of moves.", move=move)
        elif self.solving.rules.outcome(result, self.puzzle.seat) is Outcome.DRAWN:
            why = say("After “{move}”, this holds you to a draw.", move=move)
        else:
            why = say("After “{move}”, this beats you.", move=move)
        return joined([why, self._farewell()])

    def _farewell(self) -> str:
        return "" if self._following else self.series.farewell()

    def actions(self) -> Sequence[Answer]:
        if not self.ended:
            return super().actions()
        label = say_in("a puzzle", "Next") if self._following else say("Puzzles")
        on = Answer(label, self._go_on, name="next")
        if self.solving.mistake and self.series.may_retry:
            return [Answer(say("Try again"), self._retry, name="retry"), on]
        return [on]

    def _play(self, move: Move) -> None:
        self._follow(self.solving.play(move))
        # At once, so that leaving while the refutation plays does not undo the miss.
        if self.solving.mistake:
            self._count(right=False)
        elif not self.solving.known.state.cards_left(self.puzzle.seat):
            self._count(right=True)

    def _follow(self, line: Iterator[Step[Any]]) -> None:
        self._line = line
        self.table.ask(None)
        self._step()

    def _step(self) -> None:
        self._waited = 0.0
        if self._line and next(self._line, None):
            self.table.animate(self.solving.view)
            return
        self._line, self.ended = None, self.solving.ended
        if not self.ended:
            self.table.ask(self._play)
            return
        self._following = self.series.following()
        if not (self.solving.mistake or self._shown):
            self.stage.audio.play(Cue.VICTORY)
        self.stage.ignore_input_briefly()

    def proceed(self, seconds: float) -> bool:
        if not self._line:
            return False
        self._waited += seconds
        solving = self.solving
        yours = solving.view.to_act == self.puzzle.seat and not (solving.mistake or self._shown)
        if not (yours or solving.ended or self._waited >= _PAUSE * self.stage.preferences.reading_pace):
            return False
        self._step()
        return True

    def _count(self, *, right: bool) -> None:
        if not self._counted:
            self._counted = True
            self.series.count(self.puzzle, right=right)

    def _give_up(self) -> None:
        """At a table the same bulb gives a hint for nothing, so here it asks first."""
        if not (self.table.accepting or self.ended):
            return
        if self._counted:
            self._show_solution()
        else:
            answers = [CANCEL, Answer(say("Show it"), self._show_solution, "hint", name="solution")]
            self.stage.push(
                Dialog(self.stage, say("Show the solution?"), say("It counts as a miss."), answers)
            )

    def _show_solution(self) -> None:
        self._count(right=False)
        self.solving, self._shown, self.ended = Solving(self.puzzle), True, False
        self.table.show(self.solving.view)
        self._line, self._waited = self.solving.solve(), 0.0

    def _retry(self) -> None:
        self.stage.replace(PuzzleScene(self.stage, self._routes, self.series, self.puzzle, counted=True))

    def _go_on(self) -> None:
        if self._following:
            self.stage.replace(PuzzleScene(self.stage, self._routes, self.series, self._following))
        else:
            self.back()

    def key(self, key: Key) -> None:
        if key.code == pygame.K_h:
            self._give_up()
        else:
            super().key(key)

"""A finished game replayed with all hands open, while the coach goes over one seat's moves."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import pygame
from pygame import FRect

from cardtable.ai.coach.review import Review, Verdict
from cardtable.host.worker import Job, Worker
from cardtable.language import joined, say
from cardtable.model.replay import Replay
from cardtable.scenes.coach.desk import DeskScene
from cardtable.scenes.coach.grades import MARKS, points_lost
from cardtable.scenes.coach.show_me import ShowMeScene
from cardtable.scenes.coach.summary import SummaryButton, SummaryScene
from cardtable.scenes.coach.timeline import Timeline
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.prompt import Prompt
from cardtable.ui.controls import Button
from cardtable.ui.theme import CAPTION, GAP
from cardtable.ui.widgets import Action, Widget

_SUMMARY_WIDTH = 92


class ReviewScene(DeskScene):
    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        worker: Worker,
        replay: Replay,
        practise: Callable[[int, int], object],
        on_reviewed: Callable[[Review], object],
        seat: int | None = None,
        position: int = 0,
    ) -> None:
        super().__init__(stage, routes, replay)
        self._worker, self._practise, self._on_reviewed = worker, practise, on_reviewed
        people = (number for number, player in enumerate(replay.players) if player.is_human)
        self.seat, self.playback.position = next(people, 0) if seat is None else seat, position
        self._shown_progress = 0.0
        self._filed: Review | None = None
        self.job = self._start_review()

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        return self.job.result.verdicts if self.job.result else ()

    @property
    def mistakes(self) -> tuple[Verdict, ...]:
        return self.job.result.mistakes if self.job.result else ()

    @property
    def verdict(self) -> Verdict | None:
        """The coach's word on the move about to be made."""
        decisions = self.job.result.decisions if self.job.result else ()
        return next((verdict for verdict in decisions if verdict.move_number == self.position), None)

    def _start_review(self) -> Job[Review]:
        self.table.show(self.replay.view(self.position), near=self.seat)
        if round_ := self.replay.round:
            return self._worker.review(round_.match, self.seat)
        self.stage.toast(self.replay.caveat)
        return Job(done=True)

    def _review(self, seat: int) -> None:
        self.leave()
        self.seat = seat
        self.job = self._start_review()

    def leave(self) -> None:
        self.job.cancel()
        self._file_mistakes()

    def _file_mistakes(self) -> None:
        """Once the review is over, its mistakes become puzzles."""
        result = self.job.result
        if (self.job.done or self.job.cancelled) and result and result is not self._filed:
            self._filed = result
            self._on_reviewed(result)

    @property
    def _errors(self) -> list[int]:
        """The mistakes or, in a game without any, the inaccuracies."""
        decisions = self.job.result.decisions if self.job.result else ()
        return [each.move_number for each in self.mistakes or decisions if each.at_fault]

    def _next_mistake(self) -> None:
        if numbers := self._errors:
            self.playback.go_to(next((number for number in numbers if number > self.position), numbers[0]))

    @property
    def _accuracy(self) -> float | None:
        return self.job.result.accuracy if self.job.done and self.job.result else None

    def _sum_up(self) -> None:
        if self.job.result and self._accuracy is not None:
            name, self.playback.playing = self.replay.names[self.seat], False
            habits = partial(self.routes.open_page, PageLink.HABITS)
            self.stage.push(
                SummaryScene(self.stage, self.job.result, name, self.phrase, self.playback.go_to, habits)
            )

    def _show_me(self) -> None:
        if (verdict := self.verdict) and self.replay.round:
            self.playback.playing = False
            view = self.replay.round.match.rewound(self.position).view(self.seat)
            moves = verdict.better.move, verdict.worse.move
            self.stage.push(
                ShowMeScene(self.stage, self.routes, self.replay.players, view, moves, verdict.reason)
            )

    def update(self, seconds: float) -> bool:
        advice = (
            self.table.rules.read(self.verdict.better.move) if self.verdict and not self.table.busy else None
        )
        if (self.job.progress, advice) != (self._shown_progress, self.table.advice):
            self._shown_progress = self.job.progress
            self.table.advise(advice)
        self._file_mistakes()
        return super().update(seconds)

    def proceed(self, seconds: float) -> bool:
        moved = self.playback.rest(seconds / self.stage.preferences.reading_pace)
        if moved and self.verdict in self.verdicts:
            self.playback.playing = False
        return moved

    def prompt(self) -> Prompt:
        if verdict := self.verdict:
            mark = MARKS[verdict.grade]
            return Prompt(mark.label, verdict.reason, mark.tone, mark.icon)
        if self.position == self.playback.end:
            return Prompt(say("The end"))
        turn = self.replay.turns[self.position]
        return Prompt(say("{name} next", name=self.replay.names[turn.seat]), self.phrase(turn.move))

    def aside(self) -> str:
        end, verdict = self.playback.end, self.verdict
        move = say("Move {number} of {total}", number=min(self.position + 1, end), total=end)
        if verdict and verdict.at_fault:
            note: str = joined([verdict.worse.words, points_lost(verdict.worse.shortfall)])
        elif self.replay.caveat:
            note = say("Played under older rules")
        else:
            odds = self.job.result and self.job.result.odds[self.position]
            note = odds.words if odds else ""
        return joined([move, note], " · ")

    def build(self) -> Iterable[Widget]:
        yield from super().build()
        other = (self.seat + 1) % len(self.replay.players)
        tip = say("Review {name}’s play", name=self.replay.names[other])
        yield self.corner_button(-2, "person", tip, partial(self._review, other), name="other seat")

    def strip(self, rect: FRect) -> Iterable[Widget]:
        playback, job = self.playback, self.job
        graph = rect.move_to(width=rect.width - _SUMMARY_WIDTH - GAP)
        yield Timeline(graph, playback.end, self.position, job.result, playback.go_to, name="timeline")
        yield SummaryButton(
            rect.move_to(width=_SUMMARY_WIDTH, right=rect.right),
            say("Accuracy"),
            self._sum_up,
            primary=True,
            accuracy=self._accuracy,
            progress=None if job.done else round(job.progress, 2),
            name="summary",
            tip=say("Summary (S)"),
            enabled=self._accuracy is not None,
        )

    def buttons(self, cells: Sequence[FRect]) -> Iterable[Button]:
        button, verdict = partial(Button, style=CAPTION), self.verdict
        yield button(cells[0], say("Show me"), self._show_me, name="show me", enabled=verdict is not None)
        people = any(each.is_human for each in self.replay.players)
        yield button(
            cells[1],
            say("Try again"),
            partial(self._practise, self.seat, self.position),
            primary=verdict in self.mistakes,
            name="try again",
            enabled=self.position < self.playback.end and people and self.replay.round is not None,
        )
        yield button(
            cells[2], say("Next mistake"), self._next_mistake, name="next mistake", enabled=bool(self._errors)
        )

    def commands(self) -> dict[int, Action]:
        own = {pygame.K_n: self._next_mistake, pygame.K_s: self._sum_up, pygame.K_w: self._show_me}
        return super().commands() | own

"""A finished game replayed with all hands open, while the coach goes over one seat's moves."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count

import pygame
from pygame import FRect

from cardtable.ai.coach.review import Review, Verdict
from cardtable.host.worker import Job, Worker
from cardtable.language import joined, say, say_in
from cardtable.model.move import IllegalMove
from cardtable.model.replay import Replay
from cardtable.scenes.coach.grades import verdict_prompt
from cardtable.scenes.coach.playback import Playback
from cardtable.scenes.coach.summary import SummaryButton, SummaryScene
from cardtable.scenes.coach.timeline import Timeline
from cardtable.scenes.games.catalogue import table_for
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.scene import MARGIN
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.prompt import Prompt
from cardtable.scenes.table.scene import TableScene
from cardtable.scenes.table.seats import seats_of
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.inputs import Key
from cardtable.ui.theme import BRASS, CONTROL, GAP, HAIRLINE, MIST, RIM, SMALL, TIGHT
from cardtable.ui.widgets import Action, Drawing, Label, Panel, Widget

_DESK_HEIGHT = 136
DESK_ROOM = _DESK_HEIGHT + RIM
_SUMMARY_WIDTH = 112


class ReviewScene(TableScene):
    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        worker: Worker,
        replay: Replay,
        practise: Callable[[int], object],
        on_reviewed: Callable[[Review], object],
    ) -> None:
        seats = seats_of(replay.players, replay.conceded)
        super().__init__(
            stage, routes, table_for(replay.rules, seats, stage.preferences, stage.audio, open_hands=True)
        )
        self._worker, self.replay, self.playback = worker, replay, Playback(replay, self.table)
        self.seat = next((seat for seat, player in enumerate(replay.players) if player.is_human), 0)
        self._practise, self._on_reviewed = practise, on_reviewed
        self._shown_progress = 0.0
        self._filed: Review | None = None
        self.job = self._start_review()

    @property
    def position(self) -> int:
        return self.playback.position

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

    def _next_mistake(self) -> None:
        numbers = sorted(verdict.move_number for verdict in self.mistakes)
        if numbers:
            self.playback.go_to(next((number for number in numbers if number > self.position), numbers[0]))

    @property
    def _accuracy(self) -> float | None:
        return self.job.result.accuracy if self.job.done and self.job.result else None

    def _sum_up(self) -> None:
        if self.job.result and self._accuracy is not None:
            name, self.playback.playing = self.replay.names[self.seat], False
            self.stage.push(
                SummaryScene(self.stage, self.job.result, name, self._phrase, self.playback.go_to)
            )

    def _try_again(self) -> None:
        self._practise(self.position)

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
        moved = self.playback.rest(seconds / self.stage.preferences.pace)
        if moved and self.verdict in self.verdicts:
            self.playback.playing = False
        return moved

    def _phrase(self, move: str) -> str:
        try:
            return self.table.wording.advice_phrase(self.table.rules.read(move))
        except IllegalMove:
            return move  # Made under rules that have since changed.

    def prompt(self) -> Prompt:
        if verdict := self.verdict:
            return verdict_prompt(verdict, self._phrase)
        if self.position == self.playback.end:
            return Prompt(say("The end"))
        turn = self.replay.turns[self.position]
        return Prompt(say("{name} next", name=self.replay.names[turn.seat]), self._phrase(turn.move))

    def actions(self) -> Sequence[Answer]:
        return ()

    def table_area(self) -> FRect:
        return self.canvas.rect.move_to(height=self.canvas.rect.height - DESK_ROOM)

    def build(self) -> Iterable[Widget]:
        yield from super().build()
        screen, playback, names = self.canvas.rect, self.playback, self.replay.names
        desk = FRect(RIM, screen.bottom - DESK_ROOM, screen.width - 2 * RIM, _DESK_HEIGHT)
        stack = Stack(desk.inflate(-2 * (MARGIN - RIM), -2 * GAP))
        yield Panel(desk, shadow=False)
        graph = stack.take(_DESK_HEIGHT - CONTROL - 3 * GAP)
        accuracy = self._accuracy
        summary = graph.move_to(width=_SUMMARY_WIDTH, right=graph.right)
        graph.width -= summary.width + GAP
        yield Timeline(graph, playback.end, self.position, self.job.result, playback.go_to, name="timeline")
        yield SummaryButton(
            summary,
            say("Accuracy"),
            self._sum_up,
            primary=True,
            accuracy=accuracy,
            name="summary",
            tip=say("Summary (S)"),
            enabled=accuracy is not None,
        )
        row = stack.take(CONTROL)
        transport, coaching = self._transport(row), self._coaching(row)
        yield from transport
        left = transport[-1].rect.right + GAP
        yield from self._status(FRect(left, row.top, coaching[0].rect.left - GAP - left, CONTROL))
        yield from coaching
        yield self.corner_button(0, "back", say("Back (Esc)"), self.back, name="back")
        other = (self.seat + 1) % len(names)
        tip = say("Review {name}’s play", name=names[other])
        yield self.corner_button(-2, "person", tip, partial(self._review, other), name="other seat")

    def _transport(self, row: FRect) -> list[Button]:
        playback = self.playback
        controls: list[tuple[str, str, str, Action]] = [
            ("start", "first", say_in("of a replay", "Start"), partial(playback.go_to, 0)),
            ("previous move", "left", say("Previous move"), partial(playback.step, -1)),
            ("play or pause", "pause" if playback.playing else "play", say("Play or pause"), playback.toggle),
            ("next move", "right", say("Next move"), partial(playback.step, 1)),
            ("end", "last", say_in("of a replay", "End"), partial(playback.go_to, playback.end)),
            ("speed", "", say("Speed (↑ ↓)"), playback.cycle_speed),
        ]
        speed = "½×" if playback.speed < 1 else f"{playback.speed:g}×"
        cells = (row.move_to(width=CONTROL).move(number * (CONTROL + TIGHT), 0) for number in count())
        return [
            Button(cell, "" if icon else speed, action, icon, tip=tip, name=name)
            for cell, (name, icon, tip, action) in zip(cells, controls, strict=False)
        ]

    def _coaching(self, row: FRect) -> list[Button]:
        if self.job.cancelled:
            first = Button(row, say("Review again"), partial(self._review, self.seat), name="review again")
        elif self.job.done:
            first = Button(row, say("Next mistake"), self._next_mistake, name="next mistake")
            first.enabled = bool(self.mistakes)
        else:
            first = Button(row, say("Stop review"), self.job.cancel, name="stop review")
        retry = Button(row, say("Try again"), self._try_again, name="try again")
        retry.primary = self.verdict in self.mistakes
        people = any(each.is_human for each in self.replay.players)
        retry.enabled = self.position < self.playback.end and people and self.replay.round is not None
        right = row.right
        for button in (retry, first):
            width = min(Button.width_for(self.canvas, button.label), row.width * 0.22)
            button.rect = row.move_to(width=width, right=right)
            right -= width + GAP
        return [first, retry]

    def _status(self, rect: FRect) -> Iterable[Widget]:
        upper = rect.move_to(height=rect.height / 2)
        lower = upper.move(0, upper.height)
        move = say("Move {number} of {total}", number=self.position, total=self.playback.end)
        yield Label(upper, joined((move, self.replay.names[self.seat]), " · "), SMALL)
        if self.replay.caveat:
            yield Label(lower, say("Played under older rules"), SMALL, MIST)
        elif not (self.job.done or self.job.cancelled):
            yield Drawing(lower.inflate(0, 8 - lower.height), self._draw_progress)
        elif odds := self.job.result and self.job.result.odds[self.position]:
            yield Label(lower, odds.words, SMALL, MIST, name="odds")

    def _draw_progress(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, HAIRLINE, radius=4)
        canvas.panel(rect.move_to(width=max(8, rect.width * round(self.job.progress, 2))), BRASS, radius=4)

    def key(self, key: Key) -> None:
        playback = self.playback
        commands: dict[int, Action] = {
            pygame.K_LEFT: partial(playback.step, -1),
            pygame.K_RIGHT: partial(playback.step, 1),
            pygame.K_UP: partial(playback.change_speed, 1),
            pygame.K_DOWN: partial(playback.change_speed, -1),
            pygame.K_HOME: partial(playback.go_to, 0),
            pygame.K_END: partial(playback.go_to, playback.end),
            pygame.K_SPACE: playback.toggle,
            pygame.K_n: self._next_mistake,
            pygame.K_s: self._sum_up,
        }
        commands.get(key.code, partial(super().key, key))()

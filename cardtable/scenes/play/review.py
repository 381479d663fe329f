"""A finished game replayed with all hands open, while the coach goes over one seat's moves."""

from collections.abc import Iterable, Sequence
from functools import partial

import pygame
from pygame import FRect

from cardtable.ai.coach import Review, Verdict
from cardtable.host.worker import Job, Worker
from cardtable.language import say
from cardtable.model.card import counted
from cardtable.model.move import IllegalMove
from cardtable.model.replay import Replay
from cardtable.scenes.dialog import Answer
from cardtable.scenes.games.catalogue import table_for
from cardtable.scenes.play.timeline import Timeline
from cardtable.scenes.scene import MARGIN
from cardtable.scenes.stage import Stage
from cardtable.scenes.table.prompt import Prompt, Tone
from cardtable.scenes.table.scene import TableScene
from cardtable.scenes.table.seats import seats_of
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.inputs import Key
from cardtable.ui.theme import BRASS, CONTROL, GAP, HAIRLINE, MIST, PAD, RIM, SMALL, TIGHT
from cardtable.ui.widgets import Action, Drawing, Label, Panel, Widget

_DESK_HEIGHT = 132
_PLAYBACK_PAUSE = 0.5


class ReviewScene(TableScene):
    def __init__(self, stage: Stage, worker: Worker, replay: Replay) -> None:
        seats = seats_of(replay.players, replay.conceded)
        super().__init__(
            stage, table_for(replay.rules, seats, stage.preferences, stage.audio, open_hands=True)
        )
        self._worker = worker
        self.replay, self.turns = replay, replay.turns
        people = [seat for seat, player in enumerate(replay.players) if player.is_human]
        self.seat = (people or [0])[0]
        self.position = 0
        """How many moves have been made on the table."""
        self.playing = False
        self._rested = self._shown_progress = 0.0
        self.job = self._start_review()

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        return self.job.result.verdicts if self.job.result else ()

    @property
    def verdict(self) -> Verdict | None:
        """The coach's word on the move about to be made."""
        return next((verdict for verdict in self.verdicts if verdict.move_number == self.position), None)

    def _start_review(self) -> Job[Review]:
        self.table.show(self.replay.view(self.position), near=self.seat)
        if session := self.replay.session:
            return self._worker.review(session.match, self.seat, session.players[self.seat].seed)
        self.stage.toast(self.replay.caveat)
        return Job(done=True)

    def _review(self, seat: int) -> None:
        self.job.cancel()
        self.seat = seat
        self.job = self._start_review()

    def leave(self) -> None:
        self.job.cancel()

    def go_to(self, position: int) -> None:
        position = max(0, min(position, len(self.turns)))
        self.playing, self._rested = False, 0
        if position == self.position + 1:
            self.table.animate(self.replay.view(position))
        elif position != self.position:
            self.table.show(self.replay.view(position))
        self.position = position
        self.refresh()

    def _step(self, moves: int) -> None:
        self.go_to(self.position + moves)

    def _toggle_playback(self) -> None:
        playing = not self.playing
        if self.position == len(self.turns):
            self.go_to(0)
        self.playing = playing

    def _next_mistake(self) -> None:
        numbers = sorted(verdict.move_number for verdict in self.verdicts)
        if numbers:
            self.go_to(next((number for number in numbers if number > self.position), numbers[0]))

    def _try_again(self) -> None:
        if session := self.replay.session:
            self.stage.routes.start(session.retried(self.position))

    def update(self, seconds: float) -> bool:
        advice = self.table.rules.read(self.verdict.better) if self.verdict and not self.table.busy else None
        news = (self.job.progress, advice) != (self._shown_progress, self.table.advice)
        if news:
            self._shown_progress = self.job.progress
            self.table.advise(advice)
            self.refresh()
        return super().update(seconds) or news

    def proceed(self, seconds: float) -> bool:
        self._rested += seconds / self.stage.preferences.pace
        if not self.playing or self._rested < _PLAYBACK_PAUSE:
            return False
        self._step(1)
        self.playing = self.position < len(self.turns) and self.verdict is None
        return True

    def _phrase(self, move: str) -> str:
        try:
            return self.table.wording.move_phrase(self.table.rules.read(move))
        except IllegalMove:
            return move  # Made under rules that have since changed.

    def prompt(self) -> Prompt:
        if verdict := self.verdict:
            fall = f"from {verdict.chance:.0%} to {verdict.chance - verdict.lost:.0%}"
            cost = f"“{self._phrase(verdict.played)}” cut the chance of winning {fall}."
            better = f"Better: {self._phrase(verdict.better)}. {verdict.reason}"
            return Prompt(verdict.grade.capitalize(), f"{cost}\n{better}", Tone.CORRECTING, "warning")
        if self.position == len(self.turns):
            return Prompt("The end")
        turn = self.turns[self.position]
        return Prompt(f"{self.replay.names[turn.seat]} next", self._phrase(turn.move))

    def actions(self) -> Sequence[Answer]:
        return ()

    def table_area(self) -> FRect:
        return self.canvas.rect.move_to(height=self.canvas.rect.height - _DESK_HEIGHT - RIM)

    def build(self) -> Iterable[Widget]:
        yield from super().build()
        screen = self.canvas.rect
        desk = FRect(RIM, screen.bottom - _DESK_HEIGHT - RIM, screen.width - 2 * RIM, _DESK_HEIGHT)
        stack = Stack(desk.inflate(-2 * (MARGIN - RIM), -2 * GAP))
        yield Panel(desk, shadow=False)
        graph = stack.take(_DESK_HEIGHT - CONTROL - 3 * GAP)
        yield Timeline(graph, len(self.turns), self.position, self.job.result, self.go_to, name="Timeline")
        yield from self._controls(stack.take(CONTROL))
        yield self.corner_button(0, "back", "Back (Esc)", self.back, name="Back")
        other = (self.seat + 1) % len(self.replay.players)
        tip = f"Review {self.replay.names[other]}’s play"
        yield self.corner_button(-2, "person", tip, partial(self._review, other), name="Other seat")

    def _controls(self, row: FRect) -> Iterable[Widget]:
        end = len(self.turns)
        transport: list[tuple[str, str, Action]] = [
            ("first", "Start", partial(self.go_to, 0)),
            ("left", "Previous move", partial(self._step, -1)),
            ("pause" if self.playing else "play", "Play or pause", self._toggle_playback),
            ("right", "Next move", partial(self._step, 1)),
            ("last", "End", partial(self.go_to, end)),
        ]
        left, right = row.left, row.right
        for icon, tip, action in transport:
            yield Button(FRect(left, row.top, CONTROL, CONTROL), "", action, icon, tip=tip)
            left += CONTROL + TIGHT
        retry = Button(FRect(), "Try again from here", self._try_again, primary=self.verdict is not None)
        retry.enabled = self.position < end and bool(
            self.replay.session and any(each.is_human for each in self.replay.players)
        )
        buttons = [Button(FRect(), "Next mistake", self._next_mistake, enabled=bool(self.verdicts)), retry]
        if self.job.cancelled:
            buttons[0] = Button(FRect(), "Review again", partial(self._review, self.seat))
        elif not self.job.done:
            buttons[0] = Button(FRect(), "Stop review", self.job.cancel)
        for button in reversed(buttons):
            width = Button.width_for(self.canvas, button.label)
            button.rect = FRect(right - width, row.top, width, CONTROL)
            right -= width + GAP
        yield from self._status(FRect(left + GAP, row.top, right - left - PAD, CONTROL))
        yield from buttons

    def _status(self, rect: FRect) -> Iterable[Widget]:
        upper = rect.move_to(height=rect.height / 2)
        lower = upper.move(0, upper.height)
        review, name = self.job.result, self.replay.names[self.seat]
        chance = review.chances[self.position] if review else None
        outlook = "" if chance is None else f" · {chance:.0%} for {name}"
        yield Label(upper, f"Move {self.position} of {len(self.turns)}{outlook}", SMALL)
        if self.replay.caveat:
            yield Label(lower, say("Played under older rules"), SMALL, MIST)
        elif self.job.done or self.job.cancelled:
            blunders = sum(verdict.grade == "blunder" for verdict in self.verdicts)
            found = f"{counted(len(self.verdicts) - blunders, 'mistake')}, {counted(blunders, 'blunder')}"
            yield Label(lower, found if self.job.done else f"Stopped: {found} so far", SMALL, MIST)
        else:
            yield Drawing(lower.inflate(0, 8 - lower.height), self._draw_progress)

    def _draw_progress(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, HAIRLINE, radius=4)
        canvas.panel(rect.move_to(width=max(8, rect.width * round(self.job.progress, 2))), BRASS, radius=4)

    def key(self, key: Key) -> None:
        commands: dict[int, Action] = {
            pygame.K_LEFT: partial(self._step, -1),
            pygame.K_RIGHT: partial(self._step, 1),
            pygame.K_HOME: partial(self.go_to, 0),
            pygame.K_END: partial(self.go_to, len(self.turns)),
            pygame.K_SPACE: self._toggle_playback,
            pygame.K_n: self._next_mistake,
        }
        commands.get(key.code, partial(super().key, key))()

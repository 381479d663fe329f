"""A day's result beside the master's with the same cards, and a line to pass on."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from cardtable.games.daily import THE_MASTER, YOU, Attempt, MastersAttempt
from cardtable.host.worker import Worker
from cardtable.language import joined, message_of, say
from cardtable.language.dates import full_date
from cardtable.model.errors import SaveError
from cardtable.model.move import IllegalMove
from cardtable.model.replay import Replay
from cardtable.model.result import Outcome
from cardtable.model.round import Round
from cardtable.modes.daily import DailyDeal
from cardtable.scenes.daily import wording
from cardtable.scenes.parts.portrait import draw_portrait, portrait_of
from cardtable.scenes.results.celebration import celebrate
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.scene import Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.dailies import DailyRecord
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import WELL, Button
from cardtable.ui.inputs import Key
from cardtable.ui.particles import Particles
from cardtable.ui.theme import (
    BODY,
    BRASS,
    BRIGHT_BRASS,
    CONTROL,
    GAP,
    HAIRLINE,
    HEADING,
    IVORY,
    MARQUEE,
    MIST,
    PAD,
    PANEL,
    RAISED,
    SMALL,
    STORY,
    STRONG,
    WIDE,
    mix,
)
from cardtable.ui.widgets import Action, Drawing, Label, Panel, Widget

_WIDTH, _HEADLINE, _LINE, _SIDE, _PORTRAIT = 640, 62, 24, 176, 72
_HEADLINES = {Outcome.WON: say("You win!"), Outcome.LOST: say("You lose"), Outcome.DRAWN: say("A draw")}


class DailyResult(Scene):
    veil = 0.45

    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        worker: Worker,
        mode: DailyDeal,
        to_calendar: Action,
        played: Round | None = None,
    ) -> None:
        """`played` is the game on the table beneath, if this does not lie over the calendar."""
        super().__init__(stage)
        self._routes, self._mode, self._to_calendar = routes, mode, to_calendar
        store, daily = mode.store, mode.daily
        self._store, self.daily, self._played = store, daily, played
        self._record = record = store.dailies.records().get(daily, DailyRecord())
        attempt = Attempt.of(played) if played else record.result
        assert attempt, "only a finished deal has a result"
        self.attempt, self.result, self.master = attempt, record.result or attempt, record.master
        self._job = None if self.master else worker.submit(MastersAttempt(daily))
        self._confetti = Particles()
        self.copied = False
        self.layer.focus = "calendar"

    def celebrate(self) -> None:
        celebrate(self.stage, self._confetti, self.attempt.outcome)

    def update(self, seconds: float) -> bool:
        moved = self._confetti.update(seconds)
        if not (self._job and self._job.done):
            return moved
        self.master, self._job = self._job.result, None
        if self.master:
            self._store.dailies.keep_masters(self.daily, self.master)
        self.refresh()
        return True

    def leave(self) -> None:
        if self._job:
            self._job.cancel()

    def build(self) -> Iterable[Widget]:
        daily, attempt = self.daily, self.attempt
        height = _HEADLINE + 2 * _LINE + _SIDE + 3 * CONTROL + 3 * PAD + 2 * GAP
        inner = FRect(0, 0, _WIDTH, height).move_to(center=self.canvas.rect.center)
        stack = Stack(inner)
        yield Panel(inner.inflate(2 * WIDE, 2 * PAD).move(0, 3), border=BRASS)
        colour = BRIGHT_BRASS if attempt.outcome is Outcome.WON else IVORY
        yield Label(stack.take(_HEADLINE, 0), _HEADLINES[attempt.outcome], MARQUEE, colour, "center")
        facts = say("Daily deal"), wording.short_title(daily.game), full_date(daily.day)
        yield Label(stack.take(_LINE, PAD), joined(facts, " · "), BODY, MIST, "center")
        yours, masters = columns(stack.take(_SIDE), (1, 1), PAD)
        portrait = portrait_of(
            self._played.players[YOU] if self._played else self._mode.player(self.stage.preferences.language)
        )
        yield Drawing(yours, partial(_draw_side, portrait, say("You"), attempt, wording.help_taken(attempt)))
        waiting = (
            say("Playing your cards…") if self._job else say("The master’s game could not be worked out.")
        )
        note = "" if self.master else waiting
        yield Drawing(masters, partial(_draw_side, THE_MASTER.portrait, say("The master"), self.master, note))
        yield Label(stack.take(_LINE, PAD), self._remark(), STORY, BRIGHT_BRASS, "center")
        yield from self._sharing(stack.take(CONTROL, PAD))
        for row in self._ways():
            for cell, way in zip(columns(stack.take(CONTROL), [1] * len(row)), row, strict=True):
                button = way.button(cell, primary=way.name == "calendar")
                button.enabled = way.name != "watch" or self.master is not None
                yield button

    def _remark(self) -> str:
        if self.attempt != self.result:
            return say("Your first attempt remains the day’s result.")
        return wording.comparison(self.attempt, self.master) if self.master else ""

    def _sharing(self, row: FRect) -> Iterable[Widget]:
        width = max(Button.width_for(self.canvas, label, "copy") for label in (say("Copy"), say("Copied")))
        well = row.move_to(width=row.width - width - GAP)
        yield Drawing(well, lambda canvas, rect: canvas.panel(rect, WELL, HAIRLINE))
        yield Label(
            well.inflate(-PAD, 0), wording.line_to_share(self.daily, self.result), SMALL, MIST, "center"
        )
        label, icon = (say("Copied"), "check") if self.copied else (say("Copy"), "copy")
        yield Button(row.move_to(width=width, right=row.right), label, self._copy, icon, name="copy")

    def _ways(self) -> list[list[Answer]]:
        again = say("Continue") if self._record.begun else say("Play it again")
        play = partial(self._routes.play, self._mode)
        table = [Answer(say("See the table"), self.stage.pop, "eye", name="table")] if self._played else []
        return [
            [
                Answer(say("Review"), self._review, "chart", name="review"),
                Answer(say("Watch the master"), self._watch, "play", name="watch"),
                Answer(again, play, "restart", name="again"),
            ],
            [
                *table,
                Answer(say("Calendar"), self._to_calendar, "calendar", name="calendar"),
                Answer(say("Lobby"), self.stage.home, "home", name="lobby"),
            ],
        ]

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self.canvas.put(wording.line_to_share(self.daily, self.result)))
        except pygame.error:
            self.stage.toast(say("The clipboard is not available."))
        else:
            self.copied = True

    def _review(self) -> None:
        try:
            played = self._played
            self._routes.review(
                Replay.of(played) if played else self._store.finished.replay(self.result.session)
            )
        except SaveError as error:
            self.stage.toast(message_of(error))

    def _watch(self) -> None:
        try:
            self._routes.review(Replay.of(self.daily.masters_game(self.master.moves if self.master else ())))
        except IllegalMove:
            self.stage.toast(say("Played under older rules"))

    def key(self, key: Key) -> None:
        self._copy() if key.control and key.code == pygame.K_c else super().key(key)

    def back(self) -> None:
        self._to_calendar()

    def draw(self, canvas: Canvas) -> None:
        self._confetti.draw(canvas)
        super().draw(canvas)


def _draw_side(
    portrait: str, who: str, attempt: Attempt | None, note: str, canvas: Canvas, rect: FRect
) -> None:
    won = attempt is not None and attempt.outcome is Outcome.WON
    canvas.panel(rect, mix(PANEL, BRASS, 0.2) if won else RAISED, BRASS if won else HAIRLINE, lit=True)
    stack = Stack(rect.inflate(-PAD, -WIDE))
    draw_portrait(portrait, canvas, stack.take(_PORTRAIT, GAP / 2))
    fate, detail = (wording.fate(attempt), wording.detail(attempt)) if attempt else ("", "")
    for text, style, colour in (
        (who, STRONG, IVORY),
        (fate, HEADING, BRIGHT_BRASS if won else IVORY),
        (joined([detail, note], " · "), SMALL, MIST),
    ):
        if text:
            canvas.text(
                text, stack.take(style.size + GAP + 1, 0).center, style, colour, "center", stack.width
            )

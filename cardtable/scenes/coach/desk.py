"""A table with every hand open, above the coach's desk: words, the replay's controls and buttons."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import partial

import pygame
from pygame import FRect

from cardtable.language import say
from cardtable.model.move import IllegalMove
from cardtable.model.replay import Replay
from cardtable.scenes.coach.playback import Playback
from cardtable.scenes.games.catalogue import table_for
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.scene import TableScene
from cardtable.scenes.table.seats import seats_of
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.inputs import Key
from cardtable.ui.theme import CAPTION, CONTROL, GAP, IVORY, MIST, RIM, SMALL, STRONG, TIGHT
from cardtable.ui.widgets import Action, Drawing, Label, Panel, Widget

_LINES, _STRIP, _COLUMN, _ICON = 3, 50, 132, 24


def _words_height(canvas: Canvas) -> float:
    return canvas.line_height(STRONG) + _LINES * canvas.line_height(SMALL)


def desk_room(canvas: Canvas) -> float:
    return _words_height(canvas) + _STRIP + 2 * GAP + RIM


class DeskScene(TableScene):
    def __init__(self, stage: Stage, routes: Routes, replay: Replay) -> None:
        seats = seats_of(replay.players, replay.conceded)
        table = table_for(replay.rules, seats, stage.preferences, stage.audio, open_hands=True)
        super().__init__(stage, routes, table)
        self.replay, self.playback = replay, Playback(replay, table)

    @property
    def position(self) -> int:
        return self.playback.position

    def phrase(self, move: str) -> str:
        try:
            return self.table.wording.advice_phrase(self.table.rules.read(move))
        except IllegalMove:
            return move  # Made under rules that have since changed.

    def aside(self) -> str:
        """What follows the prompt's lead, in smaller type."""
        return ""

    @abstractmethod
    def strip(self, rect: FRect) -> Iterable[Widget]:
        """What lies beside the replay's controls."""

    @abstractmethod
    def buttons(self, cells: Sequence[FRect]) -> Iterable[Button]:
        """For a column of three cells."""

    def actions(self) -> Sequence[Answer]:
        return ()

    def table_area(self) -> FRect:
        return self.canvas.rect.move_to(height=self.canvas.rect.height - desk_room(self.canvas))

    def prompt_widgets(self) -> Iterable[Widget]:
        screen, top = self.canvas.rect, self.table_area().bottom
        desk = FRect(RIM, top, screen.width - 2 * RIM, screen.bottom - RIM - top)
        inner = desk.inflate(-3 * GAP, -2 * GAP)
        left = inner.move_to(width=inner.width - _COLUMN - GAP)
        yield Panel(desk, shadow=False)
        yield from self._words(left.move_to(height=_words_height(self.canvas)))
        strip = left.move_to(height=_STRIP, bottom=left.bottom)
        transport = self._transport(strip)
        yield from transport
        yield from self.strip(strip.clip(strip.move_to(left=transport[-1].rect.right + GAP)))
        column = Stack(inner.move_to(width=_COLUMN, right=inner.right))
        yield from self.buttons([column.take((inner.height - 2 * TIGHT) / 3, TIGHT) for _ in range(3)])

    def build(self) -> Iterable[Widget]:
        yield from super().build()
        yield self.corner_button(0, "back", say("Back (Esc)"), self.back, name="back")

    def _words(self, rect: FRect) -> Iterable[Widget]:
        prompt, stack = self.prompt(), Stack(rect)
        head, colour = stack.take(self.canvas.line_height(STRONG), 0), prompt.tone.value[-1]
        lead = head.clip(head.move(_ICON if prompt.icon else 0, 0))
        if prompt.icon:
            yield Drawing(
                head, lambda canvas, at: canvas.icon(prompt.icon, (at.left + 9, at.centery), 18, colour)
            )
        yield Label(lead, prompt.lead, STRONG, colour, name="lead")
        aside = lead.clip(lead.move(self.canvas.text_width(prompt.lead, STRONG) + 1.5 * GAP, 0))
        yield Label(aside, self.aside(), SMALL, MIST, name="aside")
        yield Label(stack.take(stack.room), prompt.text, SMALL, IVORY, wrap=True, name="words")

    def _transport(self, row: FRect) -> list[Button]:
        playback = self.playback
        controls: list[tuple[str, str, str, Action]] = [
            ("previous move", "left", say("Previous move"), partial(playback.step, -1)),
            ("play or pause", "pause" if playback.playing else "play", say("Play or pause"), playback.toggle),
            ("next move", "right", say("Next move"), partial(playback.step, 1)),
            ("speed", "", say("Speed (↑ ↓)"), playback.cycle_speed),
        ]
        speed = "½×" if playback.speed < 1 else f"{playback.speed:g}×"
        cell = FRect(0, 0, CONTROL, CONTROL).move_to(midleft=row.midleft)
        return [
            Button(
                cell.move(number * (CONTROL + 2), 0),
                "" if icon else speed,
                action,
                icon,
                style=CAPTION,
                tip=tip,
                name=name,
            )
            for number, (name, icon, tip, action) in enumerate(controls)
        ]

    def commands(self) -> dict[int, Action]:
        playback = self.playback
        return {
            pygame.K_LEFT: partial(playback.step, -1),
            pygame.K_RIGHT: partial(playback.step, 1),
            pygame.K_UP: partial(playback.change_speed, 1),
            pygame.K_DOWN: partial(playback.change_speed, -1),
            pygame.K_HOME: partial(playback.go_to, 0),
            pygame.K_END: partial(playback.go_to, playback.end),
            pygame.K_SPACE: playback.toggle,
        }

    def key(self, key: Key) -> None:
        self.commands().get(key.code, partial(super().key, key))()

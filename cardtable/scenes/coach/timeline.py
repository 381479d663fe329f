"""A game from its first move to its last, as a graph of one seat's chance of winning. Tap it to go there."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

import pygame
from pygame import FRect

from cardtable.ai.coach.odds import Goal
from cardtable.ai.coach.review import Review
from cardtable.language import say
from cardtable.scenes.coach.grades import draw_badge
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.inputs import Press
from cardtable.ui.theme import (
    BRASS,
    CLEAR,
    HAIRLINE,
    IVORY,
    MIST,
    OLD_BRASS,
    Colour,
    Style,
)
from cardtable.ui.widgets import Widget

_TITLE_ROOM, _AXIS_ROOM = 68, 36
_MOST_TICKS = 12
_AXIS_STYLE = Style("sans", 11)
_MARK_REACH = 12


def _tick_steps() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


@dataclass(eq=False)
class Timeline(Widget):
    moves: int
    position: int
    review: Review | None
    go_to: Callable[[int], object]

    interactive = True
    follows_drag = True

    @property
    def plot(self) -> FRect:
        left, top = self.rect.left + _TITLE_ROOM + _AXIS_ROOM, self.rect.top + 10
        return FRect(left, top, self.rect.right - 18 - left, self.rect.bottom - 19 - top)

    def point(self, position: int, chance: float = 0.5) -> Point:
        plot = self.plot
        return plot.left + plot.width * position / max(1, self.moves), plot.bottom - plot.height * chance

    def draw(self, canvas: Canvas) -> None:
        plot = self.plot
        canvas.panel(self.rect, (12, 11, 14), OLD_BRASS)
        self._draw_axes(canvas)
        known = {at: odds for at, odds in enumerate(self.review.odds if self.review else ()) if odds}
        if len(known) > 1:
            if any(odds.draw for odds in known.values()):
                self._fill(canvas, [self.point(at, 1 - odds.lose) for at, odds in known.items()], (*MIST, 28))
            wins = [self.point(at, odds.win) for at, odds in known.items()]
            self._fill(canvas, wins, (*BRASS, 60))
            canvas.curve(wins, BRASS)
        x = self.point(self.position)[0]
        canvas.rule(FRect(x - 1, plot.top - 6, 2, plot.height + 8), IVORY)
        for verdict in self.review.verdicts if self.review else ():
            draw_badge(canvas, verdict.grade, self.point(verdict.move_number, known[verdict.move_number].win))

    def _fill(self, canvas: Canvas, points: list[Point], colour: Colour) -> None:
        floor = self.plot.bottom
        canvas.curve([(points[0][0], floor), *points, (points[-1][0], floor)], CLEAR, 0, colour)

    def _draw_axes(self, canvas: Canvas) -> None:
        plot = self.plot
        title = FRect(self.rect.left + 8, 0, _TITLE_ROOM - 8, 0)
        goals = {odds.goal for odds in self.review.odds if odds} if self.review else set()
        chance = say("Avoiding last place") if Goal.NOT_LAST in goals else say("Chance of winning")
        title.top = plot.centery - canvas.text_height(chance, title.width, _AXIS_STYLE) / 2
        canvas.paragraph(chance, title, _AXIS_STYLE, IVORY)
        for share in (0, 0.5, 1):
            y = self.point(0, share)[1]
            canvas.panel(FRect(plot.left, y, plot.width, 1), HAIRLINE, radius=1)
            canvas.text(f"{share:.0%}", (plot.left - 6, y), _AXIS_STYLE, MIST, "midright")
        y, step = plot.bottom + 10, next(step for step in _tick_steps() if self.moves <= step * _MOST_TICKS)
        canvas.text(say("Move"), (title.left, y), _AXIS_STYLE, IVORY, width=title.width)
        for move in range(0, self.moves + 1, step):
            canvas.text(str(move), (self.point(move)[0], y), _AXIS_STYLE, MIST, "center")

    def press(self, press: Press) -> None:
        """Goes to a mark if one is near, since a long game has several moves to a finger's width."""
        marks = [verdict.move_number for verdict in self.review.verdicts] if self.review else []
        distances = {abs(self.point(mark)[0] - press.at[0]): mark for mark in marks}
        if distances and min(distances) <= _MARK_REACH:
            self.go_to(distances[min(distances)])
        else:
            self.drag(press.at)

    def drag(self, point: Point) -> None:
        share = pygame.math.clamp((point[0] - self.plot.left) / self.plot.width, 0, 1)
        self.go_to(round(share * self.moves))

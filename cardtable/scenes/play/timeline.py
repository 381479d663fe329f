"""A game from its first move to its last, as a graph of one seat's chance of winning. Tap it to go there."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect

from cardtable.ai.coach import Review
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.inputs import Press
from cardtable.ui.theme import BRASS, CAPTION, CLEAR, CORAL, HAIRLINE, INK, IVORY, MIST, OLD_BRASS, Style
from cardtable.ui.widgets import Widget

GRADE_MARKS = {"mistake": "?", "blunder": "??"}
_AXIS_ROOM = 40
_AXIS_STYLE = Style("sans", 11)
_MARK_REACH = 12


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
        return FRect(
            self.rect.left + _AXIS_ROOM,
            self.rect.top + 11,
            self.rect.width - _AXIS_ROOM - 14,
            self.rect.height - 22,
        )

    def point(self, position: int, chance: float = 0.5) -> Point:
        plot = self.plot
        return plot.left + plot.width * position / max(1, self.moves), plot.bottom - plot.height * chance

    def draw(self, canvas: Canvas) -> None:
        plot = self.plot
        canvas.panel(self.rect, (12, 11, 14), OLD_BRASS)
        for share in (0, 0.5, 1):
            y = self.point(0, share)[1]
            canvas.panel(FRect(plot.left, y, plot.width, 1), HAIRLINE, radius=1)
            canvas.text(f"{share:.0%}", (plot.left - 6, y), _AXIS_STYLE, MIST, "midright")
        chances = {
            at: chance
            for at, chance in enumerate(self.review.chances if self.review else ())
            if chance is not None
        }
        points = [self.point(at, chance) for at, chance in chances.items()]
        if len(points) > 1:
            canvas.curve(
                [(points[0][0], plot.bottom), *points, (points[-1][0], plot.bottom)], CLEAR, 0, (*BRASS, 50)
            )
            canvas.curve(points, BRASS)
        x = self.point(self.position)[0]
        canvas.rule(FRect(x - 1, self.rect.top + 3, 2, self.rect.height - 6), IVORY)
        for verdict in self.review.verdicts if self.review else ():
            spot = FRect(0, 0, 20, 20).move_to(
                center=self.point(verdict.move_number, chances.get(verdict.move_number, 0.5))
            )
            canvas.panel(spot, CORAL if verdict.grade == "blunder" else IVORY, INK, 10)
            canvas.text(GRADE_MARKS[verdict.grade], spot.center, CAPTION, INK, "center")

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

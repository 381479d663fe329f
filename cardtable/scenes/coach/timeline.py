"""A game from its first move to its last, as a graph of one seat's chance of winning. Tap it to go there."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect

from cardtable.ai.coach.odds import Goal
from cardtable.ai.coach.review import Review, Verdict
from cardtable.language import say
from cardtable.scenes.coach.grades import draw_badge
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.inputs import Press
from cardtable.ui.theme import (
    BRASS,
    CLEAR,
    HAIRLINE,
    INK,
    IVORY,
    MIST,
    OLD_BRASS,
    Colour,
    Style,
)
from cardtable.ui.widgets import Widget

_AXIS_STYLE = Style("sans", 11)
_MARK_REACH = 6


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
        return self.rect.inflate(-20, -12)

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
        # The inaccuracies are many, so they are dots beneath the badges.
        for verdict in sorted(self._marked, key=lambda verdict: verdict.grade != "slip"):
            centre = self.point(verdict.move_number, known[verdict.move_number].win)
            if verdict.grade == "slip":
                canvas.panel(FRect(0, 0, 7, 7).move_to(center=centre), IVORY, INK, 3.5)
            else:
                draw_badge(canvas, verdict.grade, centre, 15)

    @property
    def _marked(self) -> list[Verdict]:
        decisions = self.review.decisions if self.review else ()
        return [each for each in decisions if each.at_fault or each.grade == "great"]

    def _fill(self, canvas: Canvas, points: list[Point], colour: Colour) -> None:
        floor = self.plot.bottom
        canvas.curve([(points[0][0], floor), *points, (points[-1][0], floor)], CLEAR, 0, colour)

    def _draw_axes(self, canvas: Canvas) -> None:
        plot = self.plot
        goals = {odds.goal for odds in self.review.odds if odds} if self.review else set()
        chance = say("Avoiding last place") if Goal.NOT_LAST in goals else say("Chance of winning")
        canvas.panel(FRect(plot.left, plot.centery, plot.width, 1), HAIRLINE, radius=1)
        canvas.text(chance, (plot.left + 6, plot.top + 3), _AXIS_STYLE, MIST)

    def press(self, press: Press) -> None:
        """Goes to a mark if one is near, since a long game has several moves to a finger's width."""
        marks = [verdict.move_number for verdict in self._marked]
        distances = {abs(self.point(mark)[0] - press.at[0]): mark for mark in marks}
        if distances and min(distances) <= _MARK_REACH:
            self.go_to(distances[min(distances)])
        else:
            self.drag(press.at)

    def drag(self, point: Point) -> None:
        share = pygame.math.clamp((point[0] - self.plot.left) / self.plot.width, 0, 1)
        self.go_to(round(share * self.moves))

"""A review summed up: accuracy, the count of each grade, the dearest habit and the moves worth seeing."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from math import cos, sin, tau
from typing import NamedTuple

from pygame import FRect

from cardtable.ai.coach.habits import costliest
from cardtable.ai.coach.review import Grade, Review
from cardtable.language import joined, say, say_count
from cardtable.scenes.coach.grades import MARKS, draw_badge
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    BRASS,
    CAPTION,
    CONTROL,
    CORAL,
    FADED,
    GAP,
    HAIRLINE,
    HEADING,
    HOVERED,
    IVORY,
    MINT,
    MIST,
    PAD,
    PANEL,
    RAISED,
    SMALL,
    STRONG,
    TIGHT,
    TITLE,
    Colour,
    mix,
)
from cardtable.ui.widgets import Action, Drawing, Label, Panel, Widget

_WIDTH, _DIAL, _STEPS = 700, 132, 90
_CARD = mix(PANEL, RAISED, 0.55)
_RATINGS = (
    (0.92, say("Masterly play"), MINT),
    (0.75, say("Strong play"), MINT),
    (0.55, say("Sound play"), BRASS),
    (0.38, say("Uneven play"), BRASS),
    (0.0, say("Plenty to work on"), CORAL),
)
_COUNTED: dict[Grade, str] = {
    "great": say("Great moves"),
    "slip": say("Inaccuracies"),
    "mistake": say("Mistakes"),
    "blunder": say("Blunders"),
}


class _Finding(NamedTuple):
    id: str
    caption: str
    colour: Colour
    title: str
    text: str
    move_number: int | None


def _rating(accuracy: float) -> tuple[str, Colour]:
    return next((words, colour) for least, words, colour in _RATINGS if accuracy >= least)


@dataclass(eq=False)
class SummaryButton(Button):
    """The accuracy, which opens the summary."""

    accuracy: float | None = None
    progress: float | None = None
    """While the coach is still at work."""

    def draw(self, canvas: Canvas) -> None:
        rect, ink = self.draw_face(canvas)
        figure = "–" if self.accuracy is None else f"{self.accuracy:.0%}"
        if self.progress is None:
            canvas.text(figure, (rect.centerx, rect.centery - 8), HEADING, ink, "center")
        else:
            bar = FRect(rect.left + GAP, rect.centery - 12, rect.width - 2 * GAP, 8)
            canvas.panel(bar, HAIRLINE, radius=4)
            canvas.panel(bar.move_to(width=max(8, bar.width * self.progress)), BRASS, radius=4)
        canvas.text(self.label, (rect.centerx, rect.centery + 13), CAPTION, ink, "center", rect.width - TIGHT)


class SummaryScene(Scene):
    veil = 0.35

    def __init__(
        self,
        stage: Stage,
        review: Review,
        name: str,
        phrase: Callable[[str], str],
        go_to: Callable[[int], object],
        show_habits: Action,
    ) -> None:
        super().__init__(stage)
        self.review, self._name, self._phrase, self._go_to = review, name, phrase, go_to
        self._show_habits, self.layer.focus = show_habits, "close"

    def build(self) -> Iterable[Widget]:
        canvas, findings = self.canvas, list(self._findings())
        width = min(_WIDTH, canvas.rect.width - 2 * (MARGIN + PAD))
        button_width = Button.width_for(canvas, say("Show"))
        text_width = width - 2 * PAD - GAP - button_width
        heights = [canvas.text_height(each.text, text_width, SMALL) + 42 + 2 * GAP for each in findings]
        while (
            height := _DIAL + PAD + sum(heights) + GAP * len(heights) + CONTROL
        ) > canvas.rect.height - 2 * PAD:
            del findings[-1], heights[-1]  # The praise is on the graph too.
        inner = FRect(0, 0, width, height).move_to(center=canvas.rect.center)
        stack = Stack(inner)
        yield Panel(inner.inflate(2 * PAD, 2 * PAD))
        yield from self._head(stack.take(_DIAL, PAD))
        for finding, tall in zip(findings, heights, strict=True):
            card = stack.take(tall)
            lines = Stack(FRect(card.left + PAD, card.top + GAP, text_width, 0))
            yield Panel(card, _CARD, HAIRLINE, shadow=False)
            yield Label(lines.take(19, 0), finding.caption, CAPTION, finding.colour)
            yield Label(lines.take(23, 0), finding.title, STRONG, name=f"{finding.id} title")
            yield Label(lines.take(tall - 42 - 2 * GAP), finding.text, SMALL, MIST, wrap=True)
            if finding.move_number is not None:
                place = FRect(0, 0, button_width, CONTROL).move_to(midright=(card.right - PAD, card.centery))
                yield Button(place, say("Show"), partial(self._show, finding.move_number), name=finding.id)
        habits, close = columns(stack.take(CONTROL).inflate(500 - width, 0), [1, 1])
        yield Button(habits, say("Habits over recent games"), self._show_habits, name="habits")
        yield Button(close, say("Back to the replay"), self.back, primary=True, name="close")

    def _show(self, move_number: int) -> None:
        self.stage.pop()
        self._go_to(move_number)

    def _head(self, rect: FRect) -> Iterable[Widget]:
        decisions = self.review.decisions
        yield Drawing(rect.move_to(width=_DIAL), self._draw_dial)
        stack = Stack(FRect(rect.left + _DIAL + PAD, rect.top, rect.width - _DIAL - PAD, 0))
        rating, _ = _rating(self.review.accuracy or 0)
        good = say_count(
            "Good moves: {good} in {count} decision that mattered",
            "Good moves: {good} in {count} decisions that mattered",
            len(decisions),
            good=sum(not each.at_fault for each in decisions),
        )
        yield Label(stack.take(30, 0), joined([self._name, rating], " · "), HEADING)
        yield Label(stack.take(22), good, SMALL, MIST)
        for cell, grade in zip(columns(stack.take(_DIAL - 60), [1] * len(_COUNTED)), _COUNTED, strict=True):
            yield Drawing(cell, partial(self._draw_count, grade))

    def _draw_dial(self, canvas: Canvas, rect: FRect) -> None:
        accuracy, (x, y), radius = self.review.accuracy or 0, rect.center, rect.width / 2 - GAP
        for share, colour in ((1, HOVERED), (accuracy, _rating(accuracy)[1])):
            turns = [tau * share * step / _STEPS for step in range(_STEPS + 1)]
            canvas.curve([(x + radius * sin(turn), y - radius * cos(turn)) for turn in turns], colour, 7)
        canvas.text(f"{accuracy:.0%}", (x, y - GAP), TITLE, IVORY, "center")
        canvas.text(say("Accuracy"), (x, y + 19), CAPTION, MIST, "center", 1.6 * radius)

    def _draw_count(self, grade: Grade, canvas: Canvas, rect: FRect) -> None:
        count, y = sum(each.grade == grade for each in self.review.decisions), rect.top + 26
        canvas.panel(rect, _CARD, HAIRLINE)
        draw_badge(canvas, grade, (rect.centerx - 17, y), 26)
        canvas.text(str(count), (rect.centerx + TIGHT, y), HEADING, IVORY if count else FADED)
        canvas.text(
            _COUNTED[grade], (rect.centerx, rect.bottom - 17), SMALL, MIST, "center", rect.width - GAP
        )

    def _findings(self) -> Iterator[_Finding]:
        review = self.review
        if costly := next(iter(costliest(review.lapses)), None):
            habit = next(each.habit for each in review.decisions if each.habit and each.habit.id == costly.id)
            caption = say_count(
                "The habit that cost most: {count} move, {cost:.0f} percentage points",
                "The habit that cost most: {count} moves, {cost:.0f} percentage points in all",
                len(costly.lapses),
                cost=100 * costly.cost,
            )
            yield _Finding("habit", caption, BRASS, habit.title, habit.tip, costly.lapses[0].move_number)
        elif not any(each.at_fault for each in review.decisions):
            text = say("No kind of slip cost enough in this game to be worth working on.")
            yield _Finding("habit", say("Habits"), BRASS, say("Nothing to unlearn"), text, None)
        if worst := max(review.mistakes, key=lambda each: each.worse.shortfall, default=None):
            caption = say("The dearest mistake: move {number}", number=worst.move_number + 1)
            title = say("Better: {move}", move=self._phrase(worst.better.move))
            yield _Finding(
                "worst move", caption, MARKS[worst.grade].colour, title, worst.reason, worst.move_number
            )
        praised = [each for each in review.verdicts if each.grade == "great"]
        if best := max(praised, key=lambda each: each.worse.shortfall, default=None):
            caption = say("The best find: move {number}", number=best.move_number + 1)
            yield _Finding(
                "best move", caption, MINT, self._phrase(best.better.move), best.reason, best.move_number
            )

"""The end of the night: the three best on their steps, everybody else, and what the games showed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from cardtable.games.wording import ordinal
from cardtable.language import joined, say, say_count
from cardtable.model.cues import Cue
from cardtable.model.evening import Standing, points_text
from cardtable.modes.night import wording
from cardtable.modes.night.facts import Fact, facts
from cardtable.modes.night.night import Night
from cardtable.scenes.night.parts import bold, draw_face, serif, sheet
from cardtable.scenes.night.scores import scores
from cardtable.scenes.results.podium import METALS, eased
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import Stack, centred_row, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.particles import Particles
from cardtable.ui.theme import (
    BRIGHT_BRASS,
    CONTROL,
    GAP,
    IVORY,
    LEAD,
    MIST,
    OLD_BRASS,
    PAD,
    PANEL,
    TIGHT,
    WALNUT,
    Style,
)
from cardtable.ui.tween import Tween
from cardtable.ui.widgets import Drawing, Label, Widget

_RISING_SECONDS = 2.4
_HEIGHTS = (0.42, 0.32, 0.24)
_FLOOR = 14


class Podium(Scene):
    def __init__(self, stage: Stage, night: Night) -> None:
        super().__init__(stage)
        self.night, self._confetti = night, Particles()
        self._rising = Tween(0 if stage.preferences.settings.reduced_motion else _RISING_SECONDS)
        self.layer.focus = "finish"
        stage.audio.play(Cue.VICTORY)

    def update(self, seconds: float) -> bool:
        rising = not self._rising.done
        self._rising.advance(seconds)
        if rising and self._rising.done:
            self._confetti.confetti(self.canvas.rect)
        return self._confetti.update(seconds) or rising

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas)

    def back(self) -> None:
        self.night.show_podium(False)

    def build(self) -> Iterable[Widget]:
        party, area = self.night.party, self.canvas.rect.inflate(-2 * (MARGIN + GAP), -2 * MARGIN)
        stack, size = Stack(area), min(54, area.width / 19)
        head = stack.take(size * 1.3, 0).inflate(-2 * CONTROL, 0)
        yield Label(head, wording.headline(party), serif(size), BRIGHT_BRASS, "center")
        games = say_count("{count} game", "{count} games", len(party.games))
        yield Label(stack.take(24, PAD), joined([wording.TITLE, games], " · "), LEAD, MIST, "center")
        left, right = columns(stack.take(stack.room - CONTROL - PAD - GAP, PAD), (62, 38), 2 * PAD)
        standings = party.standings
        places = sorted({each.place for each in standings if each.place <= len(_HEIGHTS)})
        steps = [[each for each in standings if each.place == place] for place in places]
        if rest := standings[sum(map(len, steps)) :]:
            below = left.move_to(height=min(left.height * 0.3, 46 * len(rest))).move_to(bottom=left.bottom)
            left.height -= below.height + GAP + TIGHT
            yield from scores(self.night, [replace(each, gained=None) for each in rest], below)
        yield Drawing(left, partial(self._draw_steps, steps))
        yield from self._facts(list(facts(party)), right)
        again, finish = centred_row(stack.take(CONTROL), (230, 230))
        yield Button(again, say("One more game"), self.back, "replay", name="more")
        yield Button(finish, say("Good night"), self._finish, "home", True, name="finish")

    def _finish(self) -> None:
        self.night.end()
        self.stage.home()

    def _facts(self, told: Sequence[Fact], rect: FRect) -> Iterable[Widget]:
        tall = min(84, (rect.height - PAD) / max(1, len(told)))
        panel = rect.move_to(height=tall * len(told) + PAD).move_to(centery=rect.centery)
        stack = Stack(panel.inflate(-2 * PAD, -PAD))
        if told:
            yield sheet(panel)
        for fact in told:
            yield Drawing(stack.take(tall, 0), partial(self._draw_fact, fact))

    def _draw_fact(self, fact: Fact, canvas: Canvas, rect: FRect) -> None:
        face = min(rect.height - PAD, rect.width / 5)
        for number, member in enumerate(map(self.night.party.member, fact.who)):
            size = face if len(fact.who) == 1 else face * 0.68
            shift = (face - size) * (number - 0.5)
            draw_face(canvas, member, (rect.left + face / 2 + shift, rect.centery + shift), size)
        left, size = rect.left + face + GAP + TIGHT, min(25, face * 0.4)
        canvas.text(
            fact.title,
            (left, rect.centery - size * 0.6),
            Style("sans", round(size * 0.8)),
            MIST,
            width=rect.right - left,
        )
        canvas.text(fact.text, (left, rect.centery + size * 0.5), bold(size), IVORY, width=rect.right - left)

    def _draw_steps(self, steps: Sequence[Sequence[Standing]], canvas: Canvas, rect: FRect) -> None:
        order = [rank for rank in (1, 0, 2) if rank < len(steps)]
        floor = rect.move_to(height=_FLOOR).move_to(bottom=rect.bottom)
        shares = [min(3, len(steps[rank])) for rank in order]
        for rank, cell in zip(order, columns(rect.inflate(-2 * PAD, 0), shares), strict=True):
            risen, first = eased(self._rising.progress, len(_HEIGHTS) - 1 - rank), steps[rank][0]
            step = cell.move_to(height=rect.height * _HEIGHTS[first.place - 1] * risen).move_to(
                bottom=floor.top + 2
            )
            metal = METALS[first.place - 1]
            if risen:
                canvas.panel(step, PANEL, metal, radius=3, line=1.5, lit=True)
                canvas.panel(
                    FRect(step.left - 3, step.top - 2, step.width + 6, 10), metal, radius=3, lit=True
                )
            if risen > 0.9:
                size = min(44, rect.height * 0.1)
                canvas.text(
                    ordinal(first.place),
                    (step.centerx, step.centery - size * 0.25),
                    serif(size),
                    metal,
                    "center",
                )
                points = say("Points: {points}", points=points_text(first.halves))
                canvas.text(
                    points,
                    (step.centerx, step.centery + size * 0.65),
                    bold(size * 0.55),
                    IVORY,
                    "center",
                    step.width - GAP,
                )
                self._draw_people(
                    canvas, steps[rank], cell.move_to(height=step.top - cell.top - GAP), rect.height * 0.42
                )
        canvas.panel(floor, WALNUT, OLD_BRASS, radius=4, lit=True)

    def _draw_people(
        self, canvas: Canvas, standings: Sequence[Standing], room: FRect, tallest: float
    ) -> None:
        for cell, standing in zip(columns(room, [1] * len(standings), 0), standings, strict=True):
            member, wins = self.night.party.member(standing.member), standing.place == 1
            name = bold(min(30, max(13, cell.width / 6)))
            foot = cell.bottom - canvas.line_height(name)
            size = min(cell.width - PAD, foot - cell.top - PAD, tallest if wins else tallest * 0.78)
            disc = FRect(0, 0, size, size).move_to(midbottom=(cell.centerx, foot - TIGHT))
            if wins:
                canvas.halo(disc, (255, 214, 120, 170), blur=22, radius=size / 2)
            draw_face(canvas, member, disc.center, size)
            canvas.text(
                member.name,
                (cell.centerx, foot),
                name,
                BRIGHT_BRASS if wins else IVORY,
                "midtop",
                cell.width - TIGHT,
            )

"""How the game ended, the score of the match, and what to do next."""

from collections.abc import Iterable

import pygame
from pygame import FRect

from cardtable.host.update import Update
from cardtable.host.wording import headline, is_worth_showing
from cardtable.language import joined, say, say_count
from cardtable.model.replay import Replay
from cardtable.model.result import Outcome
from cardtable.model.round import Round
from cardtable.model.scoresheet import Length
from cardtable.modes.mode import Mode
from cardtable.scenes.results.celebration import celebrate
from cardtable.scenes.results.finale import Finale
from cardtable.scenes.results.standings import standings
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.routes import Routes, offered
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.inputs import Key
from cardtable.ui.particles import Particles
from cardtable.ui.theme import BODY, BRASS, BRIGHT_BRASS, CONTROL, GAP, IVORY, MARQUEE, MIST, PAD, WIDE
from cardtable.ui.widgets import Label, Panel, Widget

_WIDTH, _HEADLINE, _ROW, _HEADINGS = 580, 62, 44, 24


class Results(Scene):
    veil = 0.5

    def __init__(self, stage: Stage, routes: Routes, mode: Mode, round_: Round, ending: Update) -> None:
        super().__init__(stage)
        self._routes, self._mode, self._round, self.ending = routes, mode, round_, ending
        self.people = [seat for seat, each in enumerate(ending.seats) if each.player.is_human]
        self.confetti = Particles()
        self.layer.focus = self._ways_on()[0].name
        self._rating = self._rating_shown = ""
        mode.store.meanwhile(self._look_up_rating)

    def _look_up_rating(self) -> None:
        self._rating = self._mode.rating_change(self._round)

    def celebrate(self) -> None:
        theirs = {self.ending.seats[seat].outcome for seat in self.people}
        best = next((each for each in (Outcome.WON, Outcome.DRAWN, Outcome.LOST) if each in theirs), None)
        if best:
            celebrate(self.stage, self.confetti, best)

    def _summary(self) -> str:
        game, view, deal = self._mode.game, self.ending.view, self.ending.deal
        facts = [
            game.title,
            say("deal {deal}", deal=deal) if is_worth_showing(deal) else "",
            say_count("{count} move", "{count} moves", len(self._round.match.turns)),
            say("assisted") if self._round.assisted and self._mode.counts else self._rating_shown,
        ]
        lines: list[str] = [joined(facts, " · ")]
        if view.result:
            rules = game.rules(view.seats, view.options)
            wording = game.make_wording(rules)
            reason = wording.draw_reason() if view.result.winner is None else ""
            lines[:0] = reason, wording.final_score(rules.masked(view), self.ending.names)
        return joined(lines, "\n")

    def _ways_on(self) -> list[Answer]:
        score = self.ending.score
        if score.over:
            return [Answer(say("The result of the match"), self._show_finale, "trophy", name="finale")]
        ways = [offered(self._routes, self._mode, way) for way in self._mode.ways_on(self._round)]
        if score.scoresheet.terms.length is Length.ENDLESS and len(score.rounds) > 1:
            ways.append(Answer(say("End the match"), self._end_match, "trophy", name="end match"))
        return ways

    def _other_ways(self) -> list[Answer]:
        return [
            Answer(say("See the table"), self.stage.pop, "eye", name="table"),
            Answer(say("Review"), self._review, "chart", name="review"),
            offered(self._routes, self._mode, self._mode.way_back()),
            Answer(say("Lobby"), self.stage.home, "home", name="lobby"),
        ]

    def _review(self) -> None:
        self._routes.review(Replay.of(self._round))

    def _end_match(self) -> None:
        self._mode.discard()
        self._show_finale()

    def _show_finale(self) -> None:
        self.stage.push(Finale(self.stage, self._routes, self._mode, self._round, self.ending))

    def build(self) -> Iterable[Widget]:
        canvas, ending, summary = self.canvas, self.ending, self._summary()
        summary_height, seats = canvas.text_height(summary, _WIDTH), len(ending.seats)
        fixed = _HEADLINE + summary_height + GAP + _HEADINGS + GAP + 2 * CONTROL + GAP
        row = min(_ROW, (canvas.rect.height - 2 * (MARGIN + PAD) - fixed) / seats)
        inner = FRect(0, 0, _WIDTH, fixed + seats * row).move_to(center=canvas.rect.center)
        stack = Stack(inner)
        drawn = all(seat.outcome is Outcome.DRAWN for seat in ending.seats)
        words = headline(ending, self.people[0] if len(self.people) == 1 else None)
        yield Panel(inner.inflate(2 * WIDE, 2 * PAD).move(0, 3), border=BRASS)
        yield Label(stack.take(_HEADLINE, 0), words, MARQUEE, IVORY if drawn else BRIGHT_BRASS, "center")
        yield Label(stack.take(summary_height), summary, BODY, MIST, "center", wrap=True)
        score = ending.score if self._mode.counts else None
        caption = self._mode.about(self._round)
        yield from standings(stack.take(_HEADINGS, 0), stack.take(seats * row), caption, ending, score)
        ways_on, others = self._ways_on(), self._other_ways()
        for cell, way in zip(columns(stack.take(CONTROL), [1] * len(ways_on)), ways_on, strict=True):
            yield way.button(cell, primary=way is ways_on[0])
        widths = [Button.width_for(canvas, way.label, way.icon) for way in others]
        for cell, way in zip(columns(stack.take(CONTROL), widths), others, strict=True):
            yield way.button(cell, primary=False)

    def update(self, seconds: float) -> bool:
        if rated := self._rating != self._rating_shown:
            self._rating_shown = self._rating
            self.refresh()
        return self.confetti.update(seconds) or rated

    def draw(self, canvas: Canvas) -> None:
        self.confetti.draw(canvas)
        super().draw(canvas)

    def key(self, key: Key) -> None:
        ways = {way.name: way for way in self._ways_on()}
        ways["rematch"].action() if key.code == pygame.K_n and "rematch" in ways else super().key(key)

    def back(self) -> None:
        self._show_finale() if self.ending.score.over else self.stage.home()

"""The end of a match: the podium rises, the winner is named, and every round is there to argue over."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from cardtable.host.update import Update
from cardtable.host.wording import verdict
from cardtable.language import joined, say, say_count
from cardtable.model.card import parse_cards
from cardtable.model.result import Outcome, Scoring
from cardtable.model.round import Round
from cardtable.modes.mode import Mode
from cardtable.scenes.parts.felts import cloth_for
from cardtable.scenes.results.celebration import celebrate
from cardtable.scenes.results.podium import draw_podium, eased
from cardtable.scenes.results.score_sheet import draw_score_sheet, sheet_height
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.routes import Routes, offered
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import Stack, centred_row, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.inputs import Input, Key, Press
from cardtable.ui.particles import Particles
from cardtable.ui.theme import BRASS, BRIGHT_BRASS, CONTROL, GAP, IVORY, LEAD, MARQUEE, PAD, STORY, WIDE, WINE
from cardtable.ui.tween import Tween, between
from cardtable.ui.widgets import Drawing, Label, Panel, Widget

_RISE_SECONDS = 2.1
_LARGEST = (1000, 660)


class Finale(Scene):
    def __init__(self, stage: Stage, routes: Routes, mode: Mode, round_: Round, ending: Update) -> None:
        super().__init__(stage)
        self.game, self.score, self._news = mode.game, ending.score, mode.news(round_)
        self.players, self.names = round_.players, ending.names
        self._ways_on = [offered(routes, mode, way) for way in (*mode.after_match(round_), mode.way_back())]
        self.cloth = cloth_for(mode.game, ending.view.options, stage.preferences.settings.felt)
        self.confetti = Particles()
        self._rise, self._announced = Tween(_RISE_SECONDS), False
        if stage.preferences.settings.reduced_motion:
            self._announce()

    def _announce(self) -> None:
        self._rise, self._announced = Tween(), True
        self.layer.focus = self._ways_on[0].name
        score, players = self.score, self.players
        people = {seat for seat, player in enumerate(players) if player.is_human}
        winners = {seat for seat, place in enumerate(score.places) if place == 1}
        if len(winners) == len(players):
            return
        beaten = people <= set(score.last) if score.scoring is Scoring.LOSSES else not people & winners
        celebrate(self.stage, self.confetti, Outcome.LOST if people and beaten else Outcome.WON)

    def build(self) -> Iterable[Widget]:
        canvas, score, names = self.canvas, self.score, self.names
        room = canvas.rect.inflate(-2 * (MARGIN + PAD), -2 * (MARGIN + GAP))
        area = FRect(0, 0, min(room.width, _LARGEST[0]), min(room.height, _LARGEST[1]))
        stack = Stack(area.move_to(center=room.center))
        rounds = say_count("{count} round", "{count} rounds", len(score.rounds))
        yield Label(stack.take(26, 0), joined([self.game.title, rounds], " · "), STORY, IVORY, "center")
        words = verdict(score, names) if self._announced else say("And the match goes to…")
        yield Label(stack.take(70), words, MARQUEE, BRIGHT_BRASS, "center")
        news = self._news
        stage_height = stack.room - CONTROL - PAD - (CONTROL + PAD if news else 0)
        left, right = columns(stack.take(stage_height, PAD), [1, 1], WIDE)
        yield Drawing(left, self._draw_podium)
        sash = stack.take(CONTROL, PAD) if news else None
        if not self._announced:
            return
        sheet = FRect(0, 0, right.width, min(right.height, sheet_height(len(names))))
        sheet.center = right.center
        yield Panel(sheet, border=BRASS)
        yield Drawing(sheet.inflate(-2 * PAD, -2 * GAP), partial(draw_score_sheet, score, names))
        if sash:
            yield from self._sash(sash, news)
        yield from self._buttons(stack.take(CONTROL))

    def _sash(self, row: FRect, words: str) -> Iterable[Widget]:
        (sash,) = centred_row(row, [min(row.width, self.canvas.text_width(words, LEAD) + 4 * WIDE)])
        yield Panel(sash, WINE, BRASS)
        yield Label(sash.inflate(-2 * PAD, 0), words, LEAD, IVORY, "center")

    def _buttons(self, row: FRect) -> Iterable[Widget]:
        answers = [*self._ways_on, Answer(say("Lobby"), self.stage.home, "home", name="lobby")]
        widths = [Button.width_for(self.canvas, each.label, each.icon) + WIDE for each in answers]
        for cell, answer in zip(centred_row(row, widths), answers, strict=True):
            yield answer.button(cell, primary=answer is answers[0])

    def _draw_podium(self, canvas: Canvas, rect: FRect) -> None:
        # It rises in the middle, then makes room for the score sheet.
        rect = rect.move_to(centerx=between(canvas.rect.centerx, rect.centerx, eased(self._rise.progress, 3)))
        emblem = parse_cards(self.game.emblem)
        draw_podium(canvas, rect, self.score, self.players, emblem, self._rise.progress)

    def handle(self, event: Input) -> None:
        if not self._announced and isinstance(event, Key | Press):
            self._announce()
        else:
            super().handle(event)

    def update(self, seconds: float) -> bool:
        rising = self._rise.advance(seconds)
        if self._rise.done and not self._announced:
            self._announce()
            self.refresh()
            self.stage.ignore_input_briefly()
        return self.confetti.update(seconds) or rising

    def draw(self, canvas: Canvas) -> None:
        canvas.felt(self.cloth)
        self.confetti.draw(canvas)
        self.layer.draw(canvas)

    def back(self) -> None:
        self.stage.home()

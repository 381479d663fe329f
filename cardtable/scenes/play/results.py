"""How the game ended, the sitting's score, and what to do next."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from cardtable.games.catalogue import find_game
from cardtable.games.wording import ordinal
from cardtable.model.card import counted
from cardtable.model.cues import Cue
from cardtable.model.options import Options
from cardtable.model.result import Outcome
from cardtable.model.session import Session
from cardtable.scenes.dialog import Answer
from cardtable.scenes.scene import Scene
from cardtable.scenes.stage import Stage
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.particles import Particles
from cardtable.ui.theme import (
    BODY,
    BRASS,
    BRIGHT_BRASS,
    CAPTION,
    CONTROL,
    GAP,
    HEADING,
    INK,
    IVORY,
    LEAD,
    MARQUEE,
    MIST,
    PAD,
    RAISED,
    SMALL,
    TIGHT,
    WIDE,
)
from cardtable.ui.widgets import Drawing, Label, Panel, Widget

_WIDTH, _ROW = 500, 40


class Results(Scene):
    veil = 0.5

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        assert session.result, "results are shown for finished games"
        self.session, self.result = session, session.result
        self.game = find_game(session.match.game)
        self.people = [seat for seat, player in enumerate(session.players) if player.is_human]
        self.outcomes = [session.outcome(seat) for seat in range(session.match.seats)]
        self.wins = session.wins
        self.confetti = Particles()
        self.layer.focus = self._answers()[0].label
        theirs = {self.outcomes[seat] for seat in self.people}
        if Outcome.WON in theirs:
            stage.audio.play(Cue.VICTORY)
            if not stage.preferences.settings.reduced_motion:
                self.confetti.confetti(self.canvas.rect)
        elif theirs == {Outcome.LOST}:
            stage.audio.play(Cue.DEFEAT)

    def _headline(self) -> str:
        winner = self.result.winner
        if len(self.people) == 1:
            outcome = self.outcomes[self.people[0]]
            if outcome is Outcome.LOST:
                return "You lose"
            if outcome is Outcome.WON:
                return "You win!" if self.people[0] == winner else "You escape!"
        if winner is not None:
            return f"{self.session.names[winner]} wins"
        return "Game over" if self.session.conceded else "A draw"

    def _summary(self) -> str:
        match = self.session.match
        facts = [self.game.title, f"deal {match.deal}", counted(len(match.turns), "move")]
        lines = [" · ".join(facts + ["assisted"] * self.session.assisted)]
        if match.result:
            wording = self.game.make_wording(match.rules)
            reason = wording.draw_reason() if match.result.winner is None else ""
            lines[:0] = (
                reason,
                wording.final_score(match.rules.masked(match.public_view()), self.session.names),
            )
        return "\n".join(filter(None, lines))

    def _fate(self, seat: int) -> str:
        if seat in self.session.conceded:
            return "conceded"
        if self.outcomes[seat] is Outcome.DRAWN and self.session.match.result is None:
            return "unfinished"
        escaped = self.outcomes[seat] is Outcome.WON and seat != self.result.winner
        return "safe" if escaped else str(self.outcomes[seat])

    def _answers(self) -> list[Answer]:
        game, options = self.game, self.session.match.rules.options
        answers = [
            Answer("Rematch", self._rematch, "replay"),
            Answer("Review", partial(self.stage.routes.review, self.session), "chart"),
            Answer("Lobby", self.stage.home, "home"),
        ]
        if game.decisive_preset and Outcome.DRAWN in self.outcomes:
            decisive = {**options, **game.decisive_preset.changes}
            answers.insert(0, Answer(game.decisive_preset.label, partial(self._rematch, decisive), "flag"))
        elif (harder := game.next_level(options)) and self.people == [0] and self.result.winner == 0:
            answers.insert(0, Answer("Next level", partial(self._rematch, harder), "right"))
        return answers

    def _rematch(self, options: Options | None = None) -> None:
        match = self.session.match
        rules = self.game.rules(match.seats, options) if options else match.rules
        self.stage.routes.start(self.session.rematch(rules))

    def build(self) -> Iterable[Widget]:
        seats, summary, answers = self.session.match.seats, self._summary(), self._answers()
        summary_height = self.canvas.text_height(summary, _WIDTH)
        button_rows = [answers[:-3], answers[-3:]] if len(answers) > 3 else [answers]
        height = (
            66 + summary_height + GAP + 22 + seats * (_ROW + TIGHT) + PAD + len(button_rows) * (CONTROL + GAP)
        )
        inner = FRect(0, 0, _WIDTH, height - GAP).move_to(center=self.canvas.rect.center)
        stack = Stack(inner)
        yield Panel(inner.inflate(2 * WIDE, 2 * WIDE), border=BRASS)
        yield Label(stack.take(66, 0), self._headline(), MARQUEE, BRIGHT_BRASS, "center")
        yield Label(stack.take(summary_height), summary, BODY, MIST, "center", wrap=True)
        yield Label(stack.take(22, 0).inflate(-2 * PAD, 0), "SCORE THIS SITTING", CAPTION, BRASS, "right")
        for seat in sorted(range(seats), key=lambda seat: self.result.places[seat]):
            yield Drawing(stack.take(_ROW, TIGHT), partial(self._draw_place, seat))
        stack.take(GAP)
        for row in button_rows:
            for cell, answer in zip(columns(stack.take(CONTROL), [1] * len(row)), row, strict=True):
                yield answer.button(cell, primary=answer is answers[0])

    def _draw_place(self, seat: int, canvas: Canvas, rect: FRect) -> None:
        player, won = self.session.players[seat], seat == self.result.winner
        ink, soft_ink = (INK, INK) if won else (IVORY, MIST)
        canvas.panel(rect, BRIGHT_BRASS if won else RAISED, lit=won)
        y = rect.centery
        canvas.text(ordinal(self.result.places[seat]), (rect.left + PAD, y), HEADING, ink)
        canvas.icon(
            "trophy" if won else "person" if player.is_human else "computer", (rect.left + 82, y), 20, ink
        )
        canvas.text(player.name, (rect.left + 102, y), LEAD, ink, width=190)
        note = self._fate(seat) if player.is_human else f"{player.kind} · {self._fate(seat)}"
        canvas.text(note, (rect.right - 64, y), SMALL, soft_ink, "midright", width=135)
        canvas.text(str(self.wins[seat]), (rect.right - PAD, y), HEADING, ink, "midright")

    def update(self, seconds: float) -> bool:
        return self.confetti.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.confetti.draw(canvas)
        super().draw(canvas)

    def back(self) -> None:
        self.stage.home()

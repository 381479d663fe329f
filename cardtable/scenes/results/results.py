"""How the game ended, the score of the match, and what to do next."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from cardtable.host.host import Host
from cardtable.host.wording import headline, progress
from cardtable.language import joined, say, say_count
from cardtable.model.cues import Cue
from cardtable.model.events import NOBODY
from cardtable.model.options import Options
from cardtable.model.result import Outcome
from cardtable.model.scoresheet import Length
from cardtable.scenes.results.finale import Finale
from cardtable.scenes.results.standings import standings
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.particles import Particles
from cardtable.ui.theme import BODY, BRASS, BRIGHT_BRASS, CONTROL, GAP, IVORY, MARQUEE, MIST, PAD, WIDE
from cardtable.ui.widgets import Label, Panel, Widget

_WIDTH, _HEADLINE, _ROW, _HEADINGS = 580, 62, 44, 24


class Results(Scene):
    veil = 0.5

    def __init__(self, stage: Stage, host: Host, *, celebrate: bool) -> None:
        super().__init__(stage)
        self.host, self.round, self.game = host, host.round, host.game
        self.ending = host.update(NOBODY)
        self.people = [seat for seat, player in enumerate(self.round.players) if player.is_human]
        self.confetti = Particles()
        self.layer.focus = self._ways_on()[0].name
        theirs = {self.ending.seats[seat].outcome for seat in self.people}
        if celebrate and Outcome.WON in theirs:
            stage.audio.play(Cue.VICTORY)
            if not stage.preferences.settings.reduced_motion:
                self.confetti.confetti(self.canvas.rect)
        elif celebrate and theirs == {Outcome.LOST}:
            stage.audio.play(Cue.DEFEAT)

    def _summary(self) -> str:
        match, deal = self.round.match, self.ending.deal
        facts = [
            self.game.title,
            "" if deal is None else say("deal {deal}", deal=deal),
            say_count("{count} move", "{count} moves", len(match.turns)),
            say("assisted") if self.round.assisted and not self.round.practice else "",
        ]
        lines: list[str] = [joined(facts, " · ")]
        if match.result:
            wording = self.game.make_wording(match.rules)
            reason = wording.draw_reason() if match.result.winner is None else ""
            lines[:0] = reason, wording.final_score(match.rules.masked(self.ending.view), self.round.names)
        return joined(lines, "\n")

    def _ways_on(self) -> list[Answer]:
        game, score = self.game, self.ending.score
        endless = score.scoresheet.terms.length is Length.ENDLESS
        if score.over:
            ways = [Answer(say("The result of the match"), self._show_finale, "trophy", name="finale")]
        else:
            ways = [
                Answer(say("Rematch") if endless else say("Next round"), self._deal, "replay", name="rematch")
            ]
        if endless and len(score.rounds) > 1:
            ways.append(Answer(say("End the match"), self._end_match, "trophy", name="end match"))
        if game.decisive_preset and (decisive := self.host.decisive_options):
            play_on = partial(self._play_on, decisive)
            ways.insert(0, Answer(game.decisive_preset.label, play_on, "flag", name="play on"))
        elif endless and (harder := self._next_level()):
            ways.insert(0, Answer(say("Next level"), partial(self._deal, harder), "right", name="next level"))
        return ways

    def _next_level(self) -> Options | None:
        beaten = self.people == [0] and self.ending.seats[0].outcome is Outcome.WON
        return self.game.next_level(self.round.match.rules.options) if beaten else None

    def _other_ways(self) -> list[Answer]:
        routes, game = self.stage.routes, self.game.id
        change = (
            Answer(PageLink.CLUB.title, partial(routes.visit_club, game), "person", name="club")
            if self.round.scoresheet.terms.challenge
            else Answer(say("Rules and seats"), partial(routes.set_up, game), "pencil", name="change")
        )
        return [
            Answer(say("See the table"), self.stage.pop, "eye", name="table"),
            Answer(say("Review"), self._review, "chart", name="review"),
            change,
            Answer(say("Lobby"), self.stage.home, "home", name="lobby"),
        ]

    def _deal(self, options: Options | None = None) -> None:
        """The next level keeps the lead that the player chose."""
        round_ = self.round
        if options:
            rules = self.game.rules(round_.match.seats, options)
            following = round_.next_round(
                rules, round_.players, round_.scoresheet.terms, first=round_.match.first
            )
        else:
            following = round_.rematch()
        self.stage.routes.start(following)

    def _play_on(self, options: Options) -> None:
        self.host.store.withdraw(self.round.id)
        self.stage.routes.sit(self.round.played_on(self.game.rules(self.round.match.seats, options)))

    def _review(self) -> None:
        if self.host.decisive_options:
            # The review shows the hands of a game that may yet be played on.
            self.round.assisted = True
        self.stage.routes.review(self.round)

    def _end_match(self) -> None:
        self.host.store.discard_game(self.game.id)
        self._show_finale()

    def _show_finale(self) -> None:
        self.stage.push(Finale(self.stage, self.round, self.game))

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
        score = None if self.round.practice else ending.score
        caption = progress(score, len(score.rounds)) if score else say("Practice is not saved or counted.")
        yield from standings(stack.take(_HEADINGS, 0), stack.take(seats * row), caption, ending, score)
        ways_on, others = self._ways_on(), self._other_ways()
        for cell, way in zip(columns(stack.take(CONTROL), [1] * len(ways_on)), ways_on, strict=True):
            yield way.button(cell, primary=way is ways_on[0])
        widths = [Button.width_for(canvas, way.label, way.icon) for way in others]
        for cell, way in zip(columns(stack.take(CONTROL), widths), others, strict=True):
            yield way.button(cell, primary=False)

    def update(self, seconds: float) -> bool:
        return self.confetti.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.confetti.draw(canvas)
        super().draw(canvas)

    def back(self) -> None:
        self._show_finale() if self.ending.score.over else self.stage.home()

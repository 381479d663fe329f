"""Show me: the better move and the worse, each played on for a few turns on one deal."""

from collections.abc import Iterable, Sequence
from functools import partial

import pygame
from pygame import FRect

from cardtable.ai.coach.lines import Line, is_guesswork, lines
from cardtable.games.bots import find_tactics
from cardtable.language import joined, say, say_count
from cardtable.model.player import Player
from cardtable.model.replay import Replay
from cardtable.model.result import Outcome, Result
from cardtable.model.view import View
from cardtable.scenes.coach.desk import DeskScene
from cardtable.scenes.coach.playback import Playback
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.prompt import Prompt, Tone
from cardtable.ui.controls import Button
from cardtable.ui.theme import BRASS, CAPTION, SMALL
from cardtable.ui.widgets import Action, Label, Widget

_LOOK = 2.0
"""Seconds to take in the table, before a line is played and after it."""
_OUTCOMES = {
    Outcome.WON: say("You win."),
    Outcome.DRAWN: say("The game is drawn."),
    Outcome.LOST: say("You lose."),
}


def _caveat(view: View, better: Line, worse: Line) -> str:
    if better.worth <= worse.worth:
        return say("Play is imagined here. The edge is too fine for a few plain moves to show it.")
    if not is_guesswork(view):
        return say("No card is hidden. This is one likely way for play to go on.")
    return say(
        "One likely deal, picked to show the difference. "
        "The hidden cards are imagined, and may lie otherwise."
    )


class ShowMeScene(DeskScene):
    def __init__(
        self,
        stage: Stage,
        routes: Routes,
        players: Sequence[Player],
        view: View,
        moves: tuple[str, str],
        reason: str,
    ) -> None:
        """Given only a seat's view, it imagines the hands that it opens. The better move is first."""
        tactics = find_tactics(view.game, view.seats, view.options)
        pair = lines(tactics, view, *moves)
        self._replays = [
            Replay(tactics.rules, tuple(players), (), line.turns, line.stills, None) for line in pair
        ]
        super().__init__(stage, routes, self._replays[0])
        self._seat, self._reason, self._caveat = view.seat, reason, _caveat(view, *pair)
        self._seen: set[int] = set()
        self._open(0)

    def _open(self, line: int) -> None:
        self.line, self.replay, self._rested = line, self._replays[line], 0.0
        self._seen.add(line)
        self.playback = Playback(self.replay, self.table)
        self.playback.playing = True
        self.table.show(self.replay.view(0), near=self._seat)
        self.table.advise(self.table.rules.read(self.replay.turns[0].move))

    def proceed(self, seconds: float) -> bool:
        """The worse line follows by itself, once."""
        seconds /= self.stage.preferences.reading_pace
        at_end = self.position == self.playback.end
        self._rested = self._rested + seconds if at_end or not self.position else 0
        if self.position and self.table.advice:
            self.table.advise(None)
        if at_end and self._rested > 2 * _LOOK and 1 not in self._seen:
            self._open(1)
            return True
        return bool(self.position or self._rested > _LOOK) and self.playback.rest(seconds / 2)

    def prompt(self) -> Prompt:
        move, over = self.phrase(self.replay.turns[0].move), self.position == self.playback.end
        if over:
            text: str = joined([self._ending(self.replay), self._other_ending()], "\n")
        else:
            text = joined(self.table.log[-3:]) if self.position else self._reason
        if self.line:
            return Prompt(say("Worse: {move}", move=move), text, Tone.CORRECTING, "warning")
        return Prompt(say("Better: {move}", move=move), text, Tone.ADVISING, "check")

    def _other_ending(self) -> str:
        other = self._ending(self._replays[1 - self.line])
        return say("After the other move: {ending}", ending=other) if len(self._seen) > 1 else ""

    def _ending(self, replay: Replay) -> str:
        rules, seat, end = replay.rules, self._seat, replay.view(len(replay.turns))
        if end.places[seat]:
            return _OUTCOMES[rules.outcome(Result(tuple(place or end.seats for place in end.places)), seat)]
        state = rules.masked(end)
        fewest = min(
            state.cards_left(other) for other in range(end.seats) if other != seat and not end.places[other]
        )
        return say_count(
            "You have {count} card left, and your closest rival {fewest}.",
            "You have {count} cards left, and your closest rival {fewest}.",
            state.cards_left(seat),
            fewest=fewest,
        )

    def aside(self) -> str:
        return joined([str(self.position), str(self.playback.end)], "/")

    def strip(self, rect: FRect) -> Iterable[Widget]:
        caveat = self._caveat
        height = self.canvas.text_height(caveat, rect.width, SMALL)
        yield Label(rect.inflate(0, height - rect.height), caveat, SMALL, BRASS, wrap=True, name="caveat")

    def buttons(self, cells: Sequence[FRect]) -> Iterable[Button]:
        for line, (name, label) in enumerate([("better", say("Better move")), ("worse", say("Worse move"))]):
            yield Button(
                cells[line],
                label,
                partial(self._open, line),
                primary=line == self.line,
                style=CAPTION,
                name=name,
            )
        yield Button(cells[2], say("Done"), self.back, style=CAPTION, name="done")

    def commands(self) -> dict[int, Action]:
        return super().commands() | {pygame.K_w: partial(self._open, 1 - self.line)}

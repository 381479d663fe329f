"""A tutorial: a few short positions, played on the real table."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial

from cardtable.games.game import Game
from cardtable.games.guide import Lesson
from cardtable.language import joined, say, say_in
from cardtable.model.cues import Cue
from cardtable.model.move import Move
from cardtable.model.round import Round
from cardtable.scenes.games.catalogue import table_for
from cardtable.scenes.setup.seating import default_players
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.prompt import Prompt, Tone
from cardtable.scenes.table.scene import TableScene
from cardtable.scenes.table.seats import seats_of
from cardtable.ui.widgets import Widget

_REPLY_PAUSE = 0.6


class LessonScene(TableScene):
    def __init__(self, stage: Stage, game: Game, number: int = 0) -> None:
        self.game, self.number = game, number
        self.lesson = game.lessons[number]
        self.round = _session_for(stage, game, self.lesson)
        seats = seats_of(self.round.players)
        super().__init__(stage, table_for(self.round.match.rules, seats, stage.preferences, stage.audio))
        self._steps = deque(self.lesson.steps)
        self._replies: deque[str] = deque()
        self._instruction = self._steps[0].instruction
        self._rested = 0.0
        self.finished = self._strayed = False
        self.table.show(self.round.match.view(0))

    @property
    def _is_last(self) -> bool:
        return self.number == len(self.game.lessons) - 1

    def build(self) -> Iterable[Widget]:
        yield from super().build()
        yield self.corner_button(0, "back", say("Leave the lesson (Esc)"), self.back, name="back")
        if self.number:
            yield self.corner_button(
                -3, "left", say("Previous lesson"), partial(self._go, -1), name="previous lesson"
            )
        yield self.corner_button(
            -2,
            "right",
            say("Skip this lesson"),
            partial(self._go, 1),
            name="skip this lesson",
            enabled=not self._is_last,
        )

    def prompt(self) -> Prompt:
        if self.finished:
            return Prompt("", self.lesson.moral, Tone.ADVISING, "check")
        if self._strayed:
            return Prompt(say("That is allowed, but try this"), self._instruction, Tone.ADVISING, "hint")
        lead = joined((f"{self.number + 1}/{len(self.game.lessons)}", self.lesson.title))
        return Prompt(lead, self._instruction, Tone.ASKING if self.table.accepting else Tone.QUIET)

    def actions(self) -> Sequence[Answer]:
        if not self.finished:
            return super().actions()
        if self._is_last:
            return [
                Answer(
                    say("Play a game"),
                    partial(self.stage.routes.set_up, self.game.id),
                    "play",
                    name="play a game",
                )
            ]
        return [Answer(say_in("lesson", "Next"), partial(self._go, 1), "right", name="next")]

    def _go(self, step: int) -> None:
        self.stage.replace(LessonScene(self.stage, self.game, self.number + step))

    def proceed(self, seconds: float) -> bool:
        self._rested += seconds / self.stage.preferences.pace
        if self.finished or self.table.accepting or (self._replies and self._rested < _REPLY_PAUSE):
            return False
        if self._replies:
            self._play(self._replies.popleft())
        elif self._steps:
            self._instruction = self._steps[0].instruction
            self.table.ask(self._tried)
            self.table.advise(self.table.rules.read(self._steps[0].move))
        else:
            self.finished = True
            if self._is_last:
                self.stage.audio.play(Cue.VICTORY)
        return True

    def _tried(self, move: Move) -> None:
        wanted = self.table.rules.read(self._steps[0].move)
        if move._replace(cards=wanted.cards) == wanted and sorted(move.cards) == sorted(wanted.cards):
            self._replies += self._steps.popleft().replies
            self._play(self.table.rules.write(move))
        else:
            self.table.select([])
            self._strayed = True

    def _play(self, move: str) -> None:
        self.round.match.play(move)
        self.table.ask(None)
        self.table.animate(self.round.match.view(0))
        self._rested, self._strayed = 0, False


def _session_for(stage: Stage, game: Game, lesson: Lesson) -> Round:
    match = lesson.opening(game.rules(lesson.seats, lesson.options))
    players = default_players(
        stage.preferences.settings, ["human"] + ["easy"] * (lesson.seats - 1), stage.preferences.language
    )
    return Round(match, players)

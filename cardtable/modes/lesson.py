"""One of a game's lessons: a short position in which every move is written down."""

from dataclasses import replace

from cardtable.games.game import Game
from cardtable.games.guide import Step
from cardtable.host.worker import Job, Worker
from cardtable.language import Language, say
from cardtable.model.help import Help
from cardtable.model.player import HUMAN
from cardtable.model.regulars import REGULARS
from cardtable.model.round import Round
from cardtable.modes.casual import Casual
from cardtable.modes.club import way_to
from cardtable.modes.mode import Mode, Way
from cardtable.modes.seating import default_players
from cardtable.storage.store import Store

_PIP = REGULARS["pip"]


class Tutorial(Mode):
    counts = False

    def __init__(self, store: Store, game: Game, number: int = 0) -> None:
        super().__init__(store, game)
        self.number, self.lesson = number, game.lessons[number]
        self._script = [(step, move) for step in self.lesson.steps for move in (step.move, *step.replies)]

    def deal(self, language: Language) -> Round:
        lesson = self.lesson
        players = default_players(self.store.settings, [HUMAN] + [_PIP.id] * (lesson.seats - 1), language)
        return Round(lesson.opening(self.game.rules(lesson.seats, lesson.options)), players)

    def reply(self, round_: Round, worker: Worker) -> Job[str]:
        """When the script runs out, nobody moves."""
        moves = len(round_.match.turns)
        return Job(self._script[moves][1], 1, done=True) if self.step(moves) else Job()

    def allows(self, round_: Round, help_: Help) -> bool:
        return help_ is Help.BROWSE

    def way_back(self) -> Way:
        """Straight to a game: the next evening if that is of this game, and else one with Pip."""
        evening = self.store.career.next
        if evening and evening.game == self.game.id:
            return replace(way_to(self.store, evening), name="play a game")
        if self.game.id in self.store.saved_games():
            return Way("play a game", say("Play a game"), "play", "setup")
        return Way("play a game", say("Play {name}", name=_PIP.name), "play", Casual(self.store, self.game))

    def step(self, moves: int) -> Step | None:
        """The step that the next move belongs to, or None at the end."""
        return self._script[moves][0] if moves < len(self._script) else None

    def neighbour(self, offset: int) -> "Tutorial | None":
        number = self.number + offset
        return Tutorial(self.store, self.game, number) if 0 <= number < len(self.game.lessons) else None

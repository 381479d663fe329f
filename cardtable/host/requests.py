"""What the thinking process is asked for. It loads late, so that the lobby opens without the search."""

from dataclasses import dataclass

from cardtable.ai.coach.advice import Advice, advise
from cardtable.ai.coach.marking import Marking, mark
from cardtable.ai.coach.review import Review, review
from cardtable.games.bots import Computer, find_tactics
from cardtable.host.worker import Steps
from cardtable.model.match import Match
from cardtable.model.options import Options
from cardtable.model.position import Position
from cardtable.model.view import View

_BEGUN = 0.01


@dataclass(frozen=True)
class MoveRequest:
    view: View
    level: str
    seed: int

    def steps(self) -> Steps:
        yield None, _BEGUN
        yield self._choice(self.level), 1.0

    def stopgap(self) -> str:
        return self._choice("normal")

    def _choice(self, level: str) -> str:
        """No bot is asked for a forced move: it knows nothing of a pass that is only for show."""
        moves = self.view.legal_moves
        return moves[0] if len(moves) == 1 else Computer(self.view.game, level, self.seed).choose(self.view)


@dataclass(frozen=True)
class HintRequest:
    view: View

    def steps(self) -> Steps:
        yield self.stopgap(), 1.0

    def stopgap(self) -> Advice:
        view = self.view
        return advise(find_tactics(view.game, view.seats, view.options), view)


@dataclass(frozen=True)
class ReviewRequest:
    game: str
    seats: int
    options: Options
    deal: int
    opening: Position
    moves: list[str]
    seat: int

    def steps(self) -> Steps:
        tactics = find_tactics(self.game, self.seats, self.options)
        match = Match(tactics.rules, self.deal, self.opening)
        for move in self.moves:
            match.play(move)
        yield from review(tactics, match, self.seat)

    def stopgap(self) -> Review:
        return Review(self.seat, (None,) * (len(self.moves) + 1))


@dataclass(frozen=True)
class MarkingRequest:
    view: View
    answer: str | None
    mistake: str

    def steps(self) -> Steps:
        yield self.stopgap(), 1.0

    def stopgap(self) -> Marking:
        view = self.view
        return mark(find_tactics(view.game, view.seats, view.options), view, self.answer, self.mistake)

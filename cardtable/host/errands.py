"""What the puzzles ask of the thinking process."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardtable.ai.coach.marking import Marking, mark
from cardtable.games.bots import find_tactics
from cardtable.model.view import View


@dataclass(frozen=True)
class MarkingRequest:
    view: View
    answer: str | None
    mistake: str

    def steps(self) -> Iterator[tuple[Marking, float]]:
        yield self.stopgap(), 1.0

    def stopgap(self) -> Marking:
        view = self.view
        return mark(find_tactics(view.game, view.seats, view.options), view, self.answer, self.mistake)

"""Puzzles made from your mistakes, and how every puzzle was answered."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from hashlib import sha256
from typing import Protocol, TypeVar

from cardtable.language import say
from cardtable.model.card import cards_text, is_known
from cardtable.model.errors import SaveError
from cardtable.model.match import Match
from cardtable.model.pile import split_name
from cardtable.model.round import Round
from cardtable.storage.records import Record, Shelf
from cardtable.storage.saves import STEPS


class Identified(Protocol):
    @property
    def id(self) -> str: ...


P = TypeVar("P", bound=Identified)


@dataclass(frozen=True)
class Mistake:
    id: str
    game: str
    hand: str
    """The player's hand, or else their cards on the table, to picture it by."""
    played: str

    @classmethod
    def at(cls, match: Match, played: str) -> "Mistake":
        """The same position always has the same id."""
        facts = match.game, match.deal, sorted(match.opening.piles.items()), match.first, match.moves
        view = match.view(match.to_act or 0)
        piles = (pile for name, pile in view.memory.slots.items() if split_name(name)[1] == view.seat)
        hand = view.hand or [card for pile in piles for card in pile if is_known(card)]
        return cls(
            sha256(repr(facts).encode()).hexdigest()[:12], match.game, cards_text(sorted(hand)), played
        )


class Standing(Enum):
    DUE = auto()
    """Missed on another day."""
    NEW = auto()
    RESTING = auto()
    """Missed today, so the answer is too fresh to count."""
    SOLVED = auto()


@dataclass(frozen=True)
class Answer:
    solved: bool = False
    """Ever: a later miss takes nothing off the record."""
    missed_on: date | None = None

    def standing(self, today: date) -> Standing:
        """Any other day counts as later, so that a clock set back hides no puzzle."""
        if self.missed_on:
            return Standing.RESTING if self.missed_on == today else Standing.DUE
        return Standing.SOLVED if self.solved else Standing.NEW


MISTAKES = Record("mistake", Mistake)
POSITIONS = Record("table", Round, rows="position", steps=STEPS)
ANSWERS = Record("answer", Answer)


class PuzzleBook:
    def __init__(self, mistakes: Shelf[Mistake], positions: Shelf[Round], answers: Shelf[Answer]) -> None:
        self._mistakes, self._positions, self._answers = mistakes, positions, answers

    def file(self, round_: Round, move_numbers: Iterable[int]) -> int:
        """Makes a puzzle of the position before each of these moves. Returns how many are new."""
        before = len(self._mistakes)
        for number in move_numbers:
            position = round_.retried(number)
            mistake = Mistake.at(position.match, round_.match.turns[number].move)
            if mistake.id not in self._mistakes:
                self._positions[mistake.id], self._mistakes[mistake.id] = position, mistake
        return len(self._mistakes) - before

    def mistakes(self) -> list[Mistake]:
        """Newest first."""
        return self._mistakes.values()[::-1]

    def next_mistake(self, today: date) -> Mistake | None:
        """One that has come back, or else the newest that is untried."""
        standings = self.standings(self.mistakes(), today)
        waiting = (
            each for its in (Standing.DUE, Standing.NEW) for each in standings if standings[each] is its
        )
        return next(waiting, None)

    def position(self, mistake: Mistake) -> Round:
        """Raises `SaveError`."""
        if position := self._positions.get(mistake.id):
            return position
        raise SaveError(say("That puzzle is no longer in the data folder."))

    def standings(self, puzzles: Iterable[P], today: date) -> dict[P, Standing]:
        answers = dict(self._answers.items())
        return {puzzle: answers.get(puzzle.id, Answer()).standing(today) for puzzle in puzzles}

    def solved(self) -> int:
        """How many ever were, those of earlier releases included."""
        return sum(answer.solved for answer in self._answers.values())

    def answer(self, puzzle: Identified, today: date, *, right: bool) -> None:
        """A puzzle missed today comes back on another day, even if it is answered again meanwhile."""
        before = self._answers.get(puzzle.id, Answer())
        if before.missed_on != today:
            self._answers[puzzle.id] = Answer(right or before.solved, None if right else today)

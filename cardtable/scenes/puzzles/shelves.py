"""The shelves of the puzzles' page: one for each game that has some, and one for your own mistakes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random

from cardtable.games import daily
from cardtable.host.worker import Worker
from cardtable.language import joined, message_of, say, say_count
from cardtable.model.card import Card, parse_cards
from cardtable.model.errors import SaveError
from cardtable.modes.puzzles.series import Run, Series
from cardtable.modes.puzzles.shipped import Puzzle, games_with_puzzles
from cardtable.modes.puzzles.wording import THEMES
from cardtable.scenes.parts.figures import GAME_CHOICES
from cardtable.scenes.puzzles.mistake import MistakeScene
from cardtable.scenes.puzzles.scene import PuzzleScene
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.puzzle_book import Mistake, Standing
from cardtable.storage.store import Store

MISTAKES = "mistakes"
"""The shelf that is no game's."""
TITLES = dict(GAME_CHOICES) | {MISTAKES: say("Your mistakes")}


@dataclass(frozen=True)
class Entry:
    number: int
    game: str
    cards: list[Card]
    caption: str
    standing: Standing
    open: Callable[[], None]


@dataclass(frozen=True)
class Shelf:
    entries: list[Entry] = field(default_factory=list)
    following: Entry | None = None
    about: str = ""
    run: Callable[[], None] | None = None


class Shelves:
    def __init__(self, stage: Stage, routes: Routes, store: Store, worker: Worker) -> None:
        self._stage, self._routes, self._store, self._worker = stage, routes, store, worker
        self.names = [*games_with_puzzles(), MISTAKES]

    def shelf(self, name: str) -> Shelf:
        return self._mistakes() if name == MISTAKES else self._proved(name)

    def _proved(self, game: str) -> Shelf:
        series = Series(self._store, game)
        entries = {
            puzzle: Entry(
                number,
                game,
                puzzle.cards,
                joined([THEMES[puzzle.theme].name, str(puzzle.difficulty)], " · "),
                standing,
                partial(self._open, series, puzzle),
            )
            for number, (puzzle, standing) in enumerate(series.standings().items(), 1)
        }
        best, following = series.solver.best_run, series.following()
        about = joined([series.about(), say("Best run: {best}", best=best) if best else ""], " · ")
        return Shelf(
            [*entries.values()], entries[following] if following else None, about, partial(self._run, game)
        )

    def _mistakes(self) -> Shelf:
        """Newest first, and each keeps its number as more arrive."""
        book = self._store.puzzles
        standings = book.standings(book.mistakes(), daily.today())
        entries = {
            each: Entry(
                len(standings) - place,
                each.game,
                parse_cards(each.hand),
                TITLES[each.game],
                standing,
                partial(self._open_mistake, each),
            )
            for place, (each, standing) in enumerate(standings.items())
        }
        following = book.next_mistake(daily.today())
        return Shelf([*entries.values()], entries[following] if following else None)

    def solved(self) -> str:
        """The whole record, which includes puzzles that no longer ship."""
        count = self._store.puzzles.solved()
        return say_count("{count} solved in all", "{count} solved in all", count) if count else ""

    def _open(self, series: Series, puzzle: Puzzle | None) -> None:
        if puzzle:
            self._stage.push(PuzzleScene(self._stage, self._routes, series, puzzle))

    def _run(self, game: str) -> None:
        run = Run(self._store, game, Random())
        self._open(run, run.following())

    def _open_mistake(self, mistake: Mistake) -> None:
        """It takes the place of any mistake on the table."""
        stage = self._stage
        try:
            scene = MistakeScene(stage, self._routes, self._store, self._worker, mistake, self._open_mistake)
        except SaveError as error:
            stage.toast(message_of(error))
            return
        (stage.replace if isinstance(stage.scene, MistakeScene) else stage.push)(scene)

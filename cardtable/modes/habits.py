"""People's habits over their recent games, which the coach reviews one after another and remembers."""

from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from cardtable.ai.coach.habits import CostlyHabit, Lapse, costliest
from cardtable.ai.coach.reasons import Habit
from cardtable.ai.coach.review import Review
from cardtable.games.catalogue import GAMES
from cardtable.host.worker import Job, Worker
from cardtable.model.errors import SaveError
from cardtable.model.player import HUMAN
from cardtable.storage.records import Record
from cardtable.storage.results import GameResult
from cardtable.storage.store import Store

RECENT, NAMED = 10, 3


@dataclass(frozen=True)
class Reviewed:
    """What the coach found in one seat's play of one game."""

    ending: str
    """The game's, since one that is played on after an undo keeps its id."""
    accuracy: float | None = None
    lapses: tuple[Lapse, ...] = ()


REVIEWS = Record("review", Reviewed)


class Played(NamedTuple):
    result: GameResult
    seat: int

    @property
    def key(self) -> str:
        return f"{self.result.id} {self.seat}"


def recent_games(store: Store) -> dict[str, list[Played]]:
    """Newest first, for each person who has played at this screen. The last to play comes first."""
    found: dict[str, list[Played]] = {}
    for result in store.finished.with_replays():
        for seat, player in enumerate(result.players):
            if player.kind == HUMAN:
                found.setdefault(store.people.identity(player.person), []).append(Played(result, seat))
    return {person: games[:RECENT] for person, games in found.items()}


class Habits:
    """One person's."""

    def __init__(self, store: Store, worker: Worker, games: list[Played]) -> None:
        self._store, self._worker, self._shelf = store, worker, store.shelf(REVIEWS)
        self.games = {game.key: game for game in games}
        kept = ((game, self._shelf.get(game.key)) for game in games)
        self.reviewed = {game.key: each for game, each in kept if each and each.ending == game.result.ending}
        self._job: Job[Review] | None = None

    @property
    def done(self) -> bool:
        return len(self.reviewed) == len(self.games)

    def advance(self) -> bool:
        """Keeps the reviewing going. True if one more game is done."""
        game = next((game for key, game in self.games.items() if key not in self.reviewed), None)
        if game is None:
            return False
        self._job = job = self._job or self._started(game)
        if not job.done:
            return False
        found = Reviewed(game.result.ending)
        if job.result:
            lapses = tuple(replace(lapse, game=game.key) for lapse in job.result.lapses)
            found = self._shelf[game.key] = replace(found, accuracy=job.result.accuracy, lapses=lapses)
        self.reviewed[game.key], self._job = found, None
        return True

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _started(self, game: Played) -> Job[Review]:
        """A replay that is damaged, or was played under older rules, has nothing to teach."""
        try:
            round_ = self._store.finished.replay(game.result.id).round
        except SaveError:
            round_ = None
        return self._worker.review(round_.match, game.seat) if round_ else Job(done=True)

    @property
    def accuracy(self) -> float | None:
        known = [each.accuracy for each in self.reviewed.values() if each.accuracy is not None]
        return fmean(known) if known else None

    def costliest(self) -> list[tuple[Habit, CostlyHabit]]:
        games = [GAMES[game] for game in {each.result.game for each in self.games.values()}]
        habits = {
            habit.id: habit
            for game in games
            for habit in game.make_tactics(game.rules(game.seats[0])).reasons.habits
        }
        lapses = (lapse for each in self.reviewed.values() for lapse in each.lapses if lapse.habit in habits)
        return [(habits[costly.id], costly) for costly in costliest(lapses)[:NAMED]]

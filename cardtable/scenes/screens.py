"""Builds every screen but the lobby and the table, and hands each what it uses."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from cardtable.ai.coach.review import Review
from cardtable.games.catalogue import find_game
from cardtable.games.daily import Daily
from cardtable.host.update import Update
from cardtable.host.worker import Worker
from cardtable.language import message_of, say, say_count
from cardtable.model.errors import SaveError
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.model.rules import Rules
from cardtable.modes.casual import Casual
from cardtable.modes.daily import DailyDeal
from cardtable.modes.dropped import open_file
from cardtable.modes.lesson import Tutorial
from cardtable.modes.mistakes import file_mistakes
from cardtable.modes.mode import Bookmark, Mode
from cardtable.modes.practice import Practice
from cardtable.scenes.club.page import ClubPage
from cardtable.scenes.coach.habits import HabitsPage
from cardtable.scenes.coach.review import ReviewScene
from cardtable.scenes.daily.page import DailyPage
from cardtable.scenes.daily.result import DailyResult
from cardtable.scenes.lessons.lesson import LessonScene
from cardtable.scenes.puzzles.page import PuzzlesPage
from cardtable.scenes.puzzles.shelves import Shelves
from cardtable.scenes.records.replays import ReplaysPage
from cardtable.scenes.records.statistics import StatisticsPage
from cardtable.scenes.results.results import Results
from cardtable.scenes.rules.page import RulesPage
from cardtable.scenes.settings.credits import CreditsPage
from cardtable.scenes.settings.keys import KeysPage
from cardtable.scenes.settings.names import NamesPage
from cardtable.scenes.settings.page import SettingsPage
from cardtable.scenes.settings.people import PeoplePage
from cardtable.scenes.settings.sounds import SoundsPage, import_dropped
from cardtable.scenes.setup.page import SetupPage
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.scene import Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store

_SOUND_SUFFIXES = (".mp3", ".ogg", ".wav", ".flac", ".m4a")


class Screens:
    def __init__(self, stage: Stage, routes: Routes, store: Store, worker: Worker) -> None:
        self._stage, self._routes, self._store, self._worker = stage, routes, store, worker

    def page(self, link: PageLink) -> Scene:
        stage, routes, store = self._stage, self._routes, self._store
        pages: dict[PageLink, Callable[[], Scene]] = {
            PageLink.CLUB: lambda: ClubPage(stage, routes, store),
            PageLink.DAILY: lambda: DailyPage(stage, store, self.open_daily),
            PageLink.PUZZLES: lambda: PuzzlesPage(stage, Shelves(stage, routes, store, self._worker)),
            PageLink.STATISTICS: lambda: StatisticsPage(stage, store),
            PageLink.REPLAYS: lambda: ReplaysPage(stage, routes, store),
            PageLink.HABITS: lambda: HabitsPage(stage, store, self._worker, self._review_at),
            PageLink.SETTINGS: lambda: SettingsPage(stage, routes, store.career),
            PageLink.PEOPLE: lambda: PeoplePage(stage, store),
            PageLink.KEYS: lambda: KeysPage(stage),
            PageLink.CREDITS: lambda: CreditsPage(stage),
            PageLink.NAMES: lambda: NamesPage(stage, store),
            PageLink.SOUNDS: lambda: SoundsPage(stage),
        }
        return pages[link]()

    def page_of_game(self, link: PageLink, game_id: str) -> Scene:
        stage, routes, store, game = self._stage, self._routes, self._store, find_game(game_id)
        pages: dict[PageLink, Callable[[], Scene]] = {
            PageLink.SETUP: lambda: SetupPage(stage, routes, store, game),
            PageLink.CLUB: lambda: ClubPage(stage, routes, store),
            PageLink.STATISTICS: lambda: StatisticsPage(stage, store, game_id),
            PageLink.LESSONS: lambda: (
                LessonScene(stage, routes, Tutorial(store, game))
                if game.lessons
                else self.rules(game.rules(game.seats[0]))
            ),
        }
        return pages[link]()

    def rules(self, rules: Rules[Any]) -> Scene:
        return RulesPage(self._stage, find_game(rules.game), rules)

    def open_review(
        self, replay: Replay, show: Callable[[Scene], object], seat: int | None = None, position: int = 0
    ) -> None:
        """A replay shows every hand, so a draw that could still be played on is given up first."""
        casual = Casual(self._store, find_game(replay.rules.game))
        draw = casual.open_draw(replay.round.id) if replay.round else None

        def review() -> None:
            if draw:
                casual.let_stand(draw)
            practise, file = partial(self._practise, replay), partial(self._file_mistakes, replay)
            show(ReviewScene(self._stage, self._routes, self._worker, replay, practise, file, seat, position))

        if draw:
            text = say("The review shows every hand, so this game can no longer be played to a finish.")
            answers = [CANCEL, Answer(say("Review"), review, "chart", name="review")]
            self._stage.push(Dialog(self._stage, say("Let the draw stand?"), text, answers))
        else:
            review()

    def _review_at(self, replay: Replay, seat: int, position: int) -> None:
        self.open_review(replay, self._stage.push, seat, position)

    def show_ending(self, mode: Mode, round_: Round, update: Update, *, celebrate: bool) -> None:
        """A mode's own screen for a finished game, if it has one, or else the results."""
        ending = (
            self._daily_result(mode, round_)
            if isinstance(mode, DailyDeal)
            else Results(self._stage, self._routes, mode, round_, update)
        )
        self._stage.push(ending)
        if celebrate:
            ending.celebrate()

    def open_daily(self, daily: Daily) -> None:
        """Shows its result if it has one, and else plays it."""
        mode, record = DailyDeal(self._store, daily), self._store.dailies.records().get(daily)
        if record and record.result:
            self._stage.push(self._daily_result(mode))
        else:
            self._routes.play(mode)

    def open_file(self, path: Path) -> None:
        if path.suffix.lower() in _SOUND_SUFFIXES:
            import_dropped(self._stage, path)
            return
        try:
            saved = open_file(self._store, path, self._stage.preferences.language)
        except SaveError as error:
            self._stage.toast(message_of(error))
            return
        if isinstance(saved, Replay):
            self.open_review(saved, self._stage.home)
        else:
            self._routes.play(Casual(self._store, find_game(saved.match.game)), saved)

    def _daily_result(self, mode: DailyDeal, played: Round | None = None) -> DailyResult:
        def to_calendar() -> None:
            self._stage.home(DailyPage(self._stage, self._store, self.open_daily, mode.daily))

        return DailyResult(self._stage, self._routes, self._worker, mode, to_calendar, played)

    def _practise(self, replay: Replay, seat: int, moves: int) -> None:
        if replay.round:
            self._routes.play(Practice(self._store, replay.round, Bookmark(replay, seat, moves)))

    def _file_mistakes(self, replay: Replay, review: Review) -> None:
        if new := file_mistakes(self._store, replay, review):
            self._stage.toast(
                say_count("{count} mistake is now a puzzle.", "{count} mistakes are now puzzles.", new)
            )

"""The ways to every screen. Each is imported when it is first opened, so that the lobby appears sooner."""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardtable.games.catalogue import find_game
from cardtable.host.worker import Worker
from cardtable.language import message_of, say_count
from cardtable.model.errors import SaveError
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.model.rules import Rules
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store

if TYPE_CHECKING:
    from cardtable.ai.coach.review import Review
    from cardtable.games.daily import Daily
    from cardtable.games.puzzles import Puzzle
    from cardtable.host.host import Host
    from cardtable.scenes.phones.hosting import Hosting

_SOUND_SUFFIXES = (".mp3", ".ogg", ".wav", ".flac", ".m4a")


class Router:
    def __init__(
        self, stage: Stage, store: Store, worker: Worker, listen: tuple[str, int] | None = None
    ) -> None:
        self._stage, self._store, self._worker = stage, store, worker
        self._listen = listen
        self.host: Host | None = None
        self.phones: Hosting | None = None

    def sit(self, round_: Round) -> None:
        from cardtable.host.host import Host
        from cardtable.scenes.setup.faces import with_faces

        game, options = find_game(round_.match.game), round_.match.rules.options
        for seat, player in enumerate(with_faces(round_.players, self._store.settings, game, options)):
            if player != round_.players[seat]:
                round_.seat(seat, player)
            if player.at_screen and not (player.person or round_.practice):
                round_.seat(seat, *self._store.identified([player]))
        self.host = host = Host(round_, self._store, self._worker)
        if self.phones and not self.phones.serves(host):
            self.close()
        if not round_.has_phones:
            self._open_table(host)
            return
        from cardtable.scenes.phones.hosting import Hosting

        self.phones = self.phones or Hosting(self._stage, host, self._listen)
        self.phones.welcome(host, partial(self._open_table, host))

    def _open_table(self, host: "Host") -> None:
        from cardtable.host.screen import HostedScreen
        from cardtable.scenes.play.menu import Exits
        from cardtable.scenes.play.play import PlayScene

        extras = [self.phones.menu_entry] if self.phones else []
        exits = Exits(lambda: self.sit(host.round.restarted()), partial(self._show_results, host), extras)
        self._stage.home(PlayScene(self._stage, HostedScreen(host), exits))

    def poll(self, seconds: float) -> None:
        if self.host and self.host.closed:
            self.host = None
            self.close()
        if self.phones:
            self.phones.poll(seconds)
        if self.host and not (self.phones and self.phones.gathering):
            self.host.poll(seconds)

    def rest(self, seconds: float) -> None:
        (self.phones.rest if self.phones else time.sleep)(seconds)

    def close(self) -> None:
        if self.phones:
            self.phones.close()
        self.phones = None

    def _show_results(self, host: "Host", celebrate: bool) -> None:
        from cardtable.scenes.results.results import Results

        if host.round.daily:
            from cardtable.games.daily import Daily
            from cardtable.scenes.daily.result import DailyResult

            daily = Daily(host.game.id, host.round.daily)
            result = DailyResult(self._stage, self._store, self._worker, daily, host.round)
            self._stage.push(result)
            if celebrate:
                result.celebrate()
        else:
            self._stage.push(Results(self._stage, host, celebrate=celebrate))

    def start(self, round_: Round) -> None:
        from cardtable.scenes.play.replacing import ask_before_replacing

        game = round_.match.game
        # Read now, because another copy of the program may have saved since the lobby was drawn.
        has_save = not round_.practice and game in self._store.saved_games()
        saved = self._store.load_game(game) if has_save else None
        ask_before_replacing(self._stage, saved, round_)

    def quit(self) -> None:
        from cardtable.scenes.stage.quitting import quit_or_warn

        quit_or_warn(self._stage, self._store)

    def resume(self, game_id: str) -> None:
        if round_ := self._store.load_game(game_id):
            self.sit(round_)
        else:
            self._stage.home()

    def set_up(self, game_id: str) -> None:
        from cardtable.scenes.setup.page import SetupPage

        self._stage.home(SetupPage(self._stage, self._store, find_game(game_id)))

    def visit_club(self, game_id: str) -> None:
        from cardtable.scenes.club.page import ClubPage

        self._stage.home(ClubPage(self._stage, self._store, game_id))

    def learn(self, game_id: str) -> None:
        from cardtable.scenes.lessons.lesson import LessonScene

        self._stage.push(LessonScene(self._stage, find_game(game_id)))

    def review(self, game: Round | Replay) -> None:
        from cardtable.scenes.coach.review import ReviewScene

        replay = game if isinstance(game, Replay) else Replay.of(game)
        self._stage.push(ReviewScene(self._stage, self._worker, replay))

    def file_mistakes(self, replay: Replay, review: "Review") -> None:
        if not (review.mistakes and replay.round and replay.players[review.seat].at_screen):
            return
        if new := self._store.puzzles.file(replay.round, [each.move_number for each in review.mistakes]):
            self._stage.toast(
                say_count("{count} mistake is now a puzzle.", "{count} mistakes are now puzzles.", new)
            )

    def open_daily(self, daily: "Daily") -> None:
        from cardtable.scenes.daily.result import DailyResult
        from cardtable.scenes.daily.seating import play_daily

        record = self._store.dailies.records().get(daily)
        if record and record.result:
            self._stage.push(DailyResult(self._stage, self._store, self._worker, daily))
        else:
            play_daily(self._stage, self._store, daily)

    def open_puzzle(self, puzzle: "Puzzle") -> None:
        from cardtable.scenes.puzzles.scene import PuzzleScene

        try:
            scene = PuzzleScene(self._stage, self._store, self._worker, puzzle)
        except SaveError as error:
            self._stage.toast(message_of(error))
            return
        (self._stage.replace if isinstance(self._stage.scene, PuzzleScene) else self._stage.push)(scene)

    def open_file(self, path: Path) -> None:
        from cardtable.scenes.coach.review import ReviewScene
        from cardtable.scenes.settings.sounds import import_dropped

        if path.suffix.lower() in _SOUND_SUFFIXES:
            import_dropped(self._stage, path)
            return
        try:
            saved = self._store.open_file(path)
        except SaveError as error:
            self._stage.toast(message_of(error))
            return
        if isinstance(saved, Replay):
            self._stage.home(ReviewScene(self._stage, self._worker, saved))
        else:
            self.start(saved)

    def show_keys(self) -> None:
        self.open_page(PageLink.KEYS)

    def show_rules(self, rules: Rules[Any]) -> None:
        from cardtable.scenes.rules.page import RulesPage

        self._stage.push(RulesPage(self._stage, find_game(rules.game), rules))

    def open_page(self, link: PageLink) -> None:
        from cardtable.scenes.pages import page_for

        page = page_for(link, self._stage, self._store)
        if type(page) is not type(self._stage.scene):
            self._stage.push(page)

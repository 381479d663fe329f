"""The ways to every screen. Each is imported when it is first opened, so that the lobby appears sooner."""

from functools import partial
from pathlib import Path
from typing import Any

from cardtable.games.catalogue import find_game
from cardtable.host.worker import Worker
from cardtable.model.card import counted
from cardtable.model.errors import SaveError
from cardtable.model.rules import Rules
from cardtable.model.session import Session
from cardtable.scenes.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.menus.pages import PageLink
from cardtable.scenes.stage import Stage
from cardtable.storage.store import Store

_SOUND_SUFFIXES = (".mp3", ".ogg", ".wav", ".flac", ".m4a")


class Router:
    def __init__(self, stage: Stage, store: Store, worker: Worker) -> None:
        self._stage, self._store, self._worker = stage, store, worker

    def sit(self, session: Session) -> None:
        from cardtable.scenes.play.play import PlayScene

        self._stage.home(PlayScene(self._stage, self._store, self._worker, session))

    def start(self, session: Session) -> None:
        game = find_game(session.match.game)
        saved = self._store.saved_games().get(game.id)
        if saved is None or not saved.moves:
            self.sit(session)
            return
        text = (
            f"Your game of {game.title} is {counted(saved.moves, 'move')} in. Starting another replaces it."
        )
        answers = [
            Answer("Continue it", partial(self.resume, game.id)),
            Answer("Replace it", partial(self.sit, session)),
            CANCEL,
        ]
        self._stage.push(Dialog(self._stage, "Replace your saved game?", text, answers))

    def resume(self, game_id: str) -> None:
        if session := self._store.load_game(game_id):
            self.sit(session)
        else:
            self._stage.home()

    def set_up(self, game_id: str) -> None:
        from cardtable.scenes.menus.setup import SetupPage

        self._stage.home(SetupPage(self._stage, self._store, find_game(game_id)))

    def learn(self, game_id: str) -> None:
        from cardtable.scenes.play.lesson import LessonScene

        self._stage.push(LessonScene(self._stage, find_game(game_id)))

    def review(self, session: Session) -> None:
        from cardtable.scenes.play.review import ReviewScene

        self._stage.push(ReviewScene(self._stage, self._worker, session))

    def open_file(self, path: Path) -> None:
        from cardtable.scenes.menus.sounds import import_dropped
        from cardtable.scenes.play.review import ReviewScene

        if path.suffix.lower() in _SOUND_SUFFIXES:
            import_dropped(self._stage, path)
            return
        try:
            session = self._store.open_file(path)
        except SaveError as error:
            self._stage.toast(str(error))
            return
        if session.result:
            self._stage.home(ReviewScene(self._stage, self._worker, session))
        else:
            self.start(session)

    def show_keys(self) -> None:
        self.open_page(PageLink.KEYS)

    def show_rules(self, rules: Rules[Any]) -> None:
        from cardtable.scenes.menus.rules_page import RulesPage

        self._stage.push(RulesPage(self._stage, find_game(rules.game), rules))

    def open_page(self, link: PageLink) -> None:
        from cardtable.scenes.menus.catalogue import page_for

        page = page_for(link, self._stage, self._store)
        if type(page) is not type(self._stage.scene):
            self._stage.push(page)

"""One run of the window, from opening the store to closing it, however the run ends."""

from __future__ import annotations

import logging
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from cardtable.desktop.app import App
from cardtable.desktop.system_language import system_language
from cardtable.games.catalogue import find_game
from cardtable.language import Language, message_of
from cardtable.model.player import PHONE
from cardtable.storage.crash_log import log_error
from cardtable.storage.folder import InUseError
from cardtable.storage.store import Store
from cardtable.ui.window import NoDisplayError

if TYPE_CHECKING:
    from cardtable.games.daily import Daily
    from cardtable.model.match import Match
    from cardtable.modes.mode import Mode


class Table(NamedTuple):
    """A game to sit down to at once."""

    match: Match
    kinds: Sequence[str]
    fixed_seeds: bool

    def open(self, app: App) -> None:
        from cardtable.model.round import Round
        from cardtable.modes.casual import Casual
        from cardtable.modes.seating import default_players

        players = default_players(app.store.settings, self.kinds, app.stage.preferences.language)
        if self.fixed_seeds:
            players = tuple(replace(player, seed=self.match.deal) for player in players)
        round_ = Round(self.match, players, secret_deal=PHONE in self.kinds and not self.fixed_seeds)
        app.router.play(Casual(app.store, find_game(self.match.game)), round_)


def launch(
    data_dir: Path | None,
    size: tuple[int, int] | None,
    mute: bool,
    table: Table | Daily | Callable[[Store], Mode] | None,
    language: Language | None,
    listen: tuple[str, int] | None = None,
) -> int:
    """Returns the exit status."""
    log_file = None
    try:
        with closing(Store(data_dir)) as store:
            store.disk.claim()
            log_file = store.log_file
            with (
                _warnings_to(log_file),
                closing(App(store, size, language=language, listen=listen)) as app,
                _quitting_on_signals(),
            ):
                app.stage.preferences.muted |= mute
                if isinstance(table, Table):
                    table.open(app)
                elif callable(table):
                    app.router.play(table(store))
                elif table:
                    app.router.screens.open_daily(table)
                try:
                    app.run()
                finally:
                    language = app.stage.preferences.language
    except NoDisplayError as error:
        print((language or system_language()).put(message_of(error)), file=sys.stderr)
        return 1
    except InUseError as error:
        from cardtable.desktop.alerts import alert

        alert((language or system_language()).put(message_of(error)))
        return 1
    except Exception as error:
        from cardtable.desktop.failure import report_crash

        return report_crash(error, log_file, language)
    return 0


@contextmanager
def _quitting_on_signals() -> Iterator[None]:
    """A signal closes the window as its own button would, so no move is left half made or lost unsaid."""

    def quit_soon(number: int, _frame: object) -> None:
        pygame.event.post(pygame.Event(pygame.QUIT))
        # A second signal ends even a program that has hung.
        signal.signal(number, signal.SIG_DFL)

    with ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM):
            stack.callback(signal.signal, number, signal.signal(number, quit_soon) or signal.SIG_DFL)
        yield


class _ToCrashLog(logging.Handler):
    def __init__(self, log_file: Path) -> None:
        super().__init__(logging.WARNING)
        self._log_file = log_file

    def emit(self, record: logging.LogRecord) -> None:
        log_error(self._log_file, RuntimeWarning(self.format(record)))


@contextmanager
def _warnings_to(log_file: Path) -> Iterator[None]:
    handler = _ToCrashLog(log_file)
    logging.root.addHandler(handler)
    logging.captureWarnings(True)
    try:
        yield
    finally:
        logging.captureWarnings(False)
        logging.root.removeHandler(handler)

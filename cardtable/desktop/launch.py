"""One run of the window, from opening the store to closing it, however the run ends."""

import logging
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from cardtable.desktop.alerts import alert
from cardtable.desktop.app import App
from cardtable.language import Language
from cardtable.model.match import Match
from cardtable.model.session import Session
from cardtable.scenes.menus.seating import default_players
from cardtable.storage.crash_log import log_error
from cardtable.storage.folder import stamp
from cardtable.storage.settings import Settings
from cardtable.storage.store import Store
from cardtable.ui.window import NoDisplayError

FAILED = 1


@dataclass(frozen=True)
class Table:
    """A game to sit down to at once."""

    match: Match
    kinds: Sequence[str]
    fixed_seeds: bool

    def session(self, settings: Settings) -> Session:
        players = tuple(default_players(settings, self.kinds))
        if self.fixed_seeds:
            players = tuple(replace(player, seed=self.match.deal) for player in players)
        return Session(self.match, players)


def launch(
    data_dir: Path | None,
    size: tuple[int, int] | None,
    mute: bool,
    table: Table | None,
    language: Language | None,
) -> int:
    """Returns the exit status."""
    log_file = None
    try:
        with closing(Store(data_dir)) as store:
            log_file = store.log_file
            with (
                _warnings_to(log_file),
                closing(App(store, size, language=language)) as app,
                _quitting_on_signals(app),
            ):
                app.stage.preferences.muted |= mute
                if table:
                    app.stage.routes.start(table.session(store.settings))
                app.run()
    except NoDisplayError as error:
        print(error, file=sys.stderr)
        return FAILED
    except Exception as error:
        alert(
            "Card Table met an unexpected error and had to close.\n"
            f"{_record(error, log_file)}\n"
            "Any game in progress will resume at the next start."
        )
        return FAILED
    return 0


def _record(error: Exception, log_file: Path | None) -> str:
    """Logs the error and says where. Failing that, the words themselves must carry it."""
    if log_file:
        before = stamp(log_file)
        log_error(log_file, error)
        if stamp(log_file) != before:
            return f"The details are in {log_file}"
    return f"No log could be written. The error was {error!r}."


@contextmanager
def _quitting_on_signals(app: App) -> Iterator[None]:
    """Lets the frame in hand finish, so that no move is left half made."""

    def quit_soon(number: int, _frame: object) -> None:
        app.stage.running = False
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

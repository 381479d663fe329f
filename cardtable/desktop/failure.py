"""Tells the player of an error that ends the run. It needs no library, since one may be what has failed."""

import argparse
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

from cardtable.desktop.alerts import alert
from cardtable.desktop.system_language import system_language
from cardtable.language import ENGLISH, Language, find_language, joined, say
from cardtable.storage.crash_log import log_error

FAILED = 1


def report_crash(error: Exception, log_file: Path | None, language: Language | None) -> int:
    """Returns the exit status."""
    sentences = [
        say("Card Table met an unexpected error and had to close."),
        _record(error, log_file),
        say("Any game in progress will resume at the next start."),
    ]
    alert((language or system_language()).put(joined(sentences, "\n")))
    return FAILED


def report_failed_start(error: Exception, argv: list[str]) -> int:
    """For an error that came before the flags were acted on. Returns the exit status."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for flag in ("--data-dir", "--language"):
        parser.add_argument(flag, nargs="?")
    flags, _ = parser.parse_known_args(argv)
    language = ENGLISH
    with suppress(Exception):
        language = find_language(flags.language) if flags.language else system_language()
    sentences = [
        say("Card Table could not start: {error}", error=str(error)),
        say("A file of the game may be missing. Installing it again should mend that."),
        _record(error, _log_file(flags.data_dir)),
    ]
    alert(language.put(joined(sentences, "\n")))
    return FAILED


def _log_file(data_dir: str | None) -> Path:
    with suppress(ImportError, RuntimeError):
        if data_dir:
            return Path(data_dir).expanduser() / "errors.log"
        from platformdirs import user_data_path

        return user_data_path("cardtable", appauthor=False) / "errors.log"
    return Path(gettempdir()) / "cardtable-errors.log"


def _record(error: Exception, log_file: Path | None) -> str:
    """Logs the error and says where. Failing that, the words themselves must carry it."""
    if log_file and log_error(log_file, error):
        # Resolved, because the Microsoft Store's Python keeps AppData somewhere else.
        return say("The details are in {file}", file=str(log_file.resolve()))
    return say("No log could be written. The error was {error}.", error=repr(error))

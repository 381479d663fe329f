"""The command line. The thinking process imports this module too, so pygame loads late."""

from __future__ import annotations

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from cardtable import __version__
from cardtable.desktop.alerts import printing_somewhere
from cardtable.games.catalogue import GAMES, find_game
from cardtable.language import find_language, shipped_languages
from cardtable.model.options import parse_options
from cardtable.model.player import KINDS, PHONE

if TYPE_CHECKING:
    from cardtable.games.daily import Daily
    from cardtable.model.match import Match
    from cardtable.modes.mode import Mode
    from cardtable.storage.store import Store

SEAT_KINDS = KINDS
DEFAULT_SEATS = "human,normal"
LARGEST_SIDE = 8192
BAD_INPUT, INTERRUPTED = 2, 130

_COMMANDS = """commands:
  arena GAME CHALLENGER OPPONENT   measure one level of computer against another
  shortcut                         put Card Table in the desktop's menu"""


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    # pygame reads both as it is imported. The class ties the window to its entry in the desktop's menu.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "cardtable")
    with printing_somewhere():
        try:
            return _dispatch(list(sys.argv[1:] if argv is None else argv))
        except KeyboardInterrupt:
            return INTERRUPTED


def _dispatch(argv: list[str]) -> int:
    match argv:
        case ["arena", *rest]:
            from cardtable import arena

            return arena.main(rest)
        case ["shortcut", *rest]:
            return _make_shortcut(rest)
        case _:
            return _play(argv)


def _make_shortcut(argv: Sequence[str]) -> int:
    from cardtable.desktop import shortcut

    _Parser(prog="cardtable shortcut", description=shortcut.__doc__).parse_args(argv)
    return shortcut.main()


def _play(argv: Sequence[str]) -> int:
    flags = _parser().parse_args(argv)
    try:
        special = _read_mode(flags) if flags.mode is not None else _read_daily(flags) if flags.daily else None
        table = None if special else _read_table(flags)
        data_dir = None if flags.data_dir is None else _read_data_dir(flags.data_dir)
        size = None if flags.size is None else _read_size(flags.size)
        language = None if flags.language is None else find_language(flags.language)
        phones = table is not None and PHONE in table[1]
        listen = None if flags.listen is None else _read_listen(flags.listen, at_once=phones)
    except ValueError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT

    from cardtable.desktop.launch import Table, launch

    return launch(
        data_dir,
        size,
        flags.mute,
        special or (table and Table(*table, fixed_seeds=flags.deal is not None)),
        language,
        listen,
    )


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{message[0].upper()}{message[1:]} (see --help).\n")


def _parser() -> _Parser:
    parser = _Parser(
        prog="cardtable",
        description="Five card games at one table. With no flags, it opens the lobby.",
        epilog=_COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--game", help=f"go straight to a table: {', '.join(GAMES)}")
    add("--seats", metavar="SEAT,SEAT", help=f"each of {', '.join(SEAT_KINDS)} (default: {DEFAULT_SEATS})")
    add("--deal", metavar="NUMBER", help="the same number gives the same cards and the same opponents")
    add("--daily", action="store_true", help="today's deal of that game, the same on every computer")
    add("--mode", metavar="NAME", help="for developers: play that game by cardtable/modes/NAME.py")
    add("--option", action="append", metavar="NAME=VALUE", help="a house rule; may be repeated")
    add("--listen", metavar="ADDRESS:PORT", help="where phones find the table; port 0 is any free one")
    add("--size", metavar="WIDTHxHEIGHT", help="the window's size, such as 1280x800")
    add("--data-dir", metavar="FOLDER", help="where to keep saved games, settings and statistics")
    add("--mute", action="store_true", help="no sound for this run")
    add("--language", metavar="CODE", help=f"the language for this run: {', '.join(shipped_languages())}")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _read_daily(flags: argparse.Namespace) -> Daily:
    from cardtable.games import daily

    if flags.game is None:
        raise ValueError(f"--daily needs --game: choose from {', '.join(daily.daily_games())}.")
    for name in ("seats", "deal", "option"):
        if getattr(flags, name) is not None:
            raise ValueError(f"--daily cannot go with --{name}: the daily deal is the same for everybody.")
    daily.check_daily(flags.game)
    return daily.Daily(find_game(flags.game).id, daily.today())


def _read_mode(flags: argparse.Namespace) -> Callable[[Store], Mode]:
    if flags.game is None:
        raise ValueError(f"--mode needs --game: choose from {', '.join(GAMES)}.")
    for name in ("seats", "deal", "option", "daily"):
        if getattr(flags, name):
            raise ValueError(f"--mode cannot go with --{name}: the mode says what is dealt, and to whom.")
    name = flags.mode.strip().lower()
    found = name.isidentifier() and find_spec(f"cardtable.modes.{name}")
    mode = getattr(import_module(found.name), "MODE", None) if found else None
    if mode is None:
        raise ValueError(f"Unknown mode {flags.mode!r}: no file of that name in cardtable/modes sets MODE.")
    return partial(mode, game=find_game(flags.game))


def _read_table(flags: argparse.Namespace) -> tuple[Match, list[str]] | None:
    """The match that the flags ask for, and who sits in each seat."""
    if flags.game is None:
        for name in ("seats", "deal", "option"):
            if getattr(flags, name) is not None:
                raise ValueError(f"--{name} needs --game: choose from {', '.join(GAMES)}.")
        return None
    from cardtable.model.match import Match
    from cardtable.model.round import fresh_deal

    game = find_game(flags.game)
    kinds = [_read_seat(text) for text in (DEFAULT_SEATS if flags.seats is None else flags.seats).split(",")]
    rules = game.rules(len(kinds), parse_options(game.options, flags.option or []))
    deal = fresh_deal(secret=PHONE in kinds) if flags.deal is None else _read_deal(flags.deal)
    return Match.dealt(rules, deal), kinds


def _read_seat(text: str) -> str:
    kind = text.strip().lower()
    if kind == "random":
        raise ValueError(f"The random player is only for the arena: choose from {', '.join(SEAT_KINDS)}.")
    if kind not in SEAT_KINDS:
        raise ValueError(f"Unknown seat {text!r}: choose from {', '.join(SEAT_KINDS)}.")
    return kind


def _read_deal(text: str) -> int:
    from cardtable.model.round import LONGEST_DEAL

    if not re.fullmatch(rf"\s*\d{{1,{LONGEST_DEAL}}}\s*", text):
        raise ValueError(f"The deal number must be 1 to {LONGEST_DEAL} digits, not {text!r}.")
    return int(text)


def _read_listen(text: str, *, at_once: bool) -> tuple[str, int]:
    """When phones are to join `at_once`, a port that cannot be had is said before any window opens."""
    from cardtable.phones.addresses import CannotListenError, bound, read_listen

    listen = read_listen(text)
    if at_once:
        try:
            bound(listen).close()
        except CannotListenError as error:
            raise ValueError(*error.args) from error
    return listen


def _read_size(text: str) -> tuple[int, int]:
    from cardtable.ui.canvas import SMALLEST

    sides = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not sides:
        raise ValueError(f"Write the size as WIDTHxHEIGHT, such as 1280x800, not {text!r}.")
    width, height = map(int, sides.groups())
    if not (SMALLEST[0] <= width <= LARGEST_SIDE and SMALLEST[1] <= height <= LARGEST_SIDE):
        limits = f"{SMALLEST[0]}x{SMALLEST[1]} to {LARGEST_SIDE}x{LARGEST_SIDE}"
        raise ValueError(f"The window's size must be from {limits}, not {width}x{height}.")
    return width, height


def _read_data_dir(text: str) -> Path:
    if not text.strip():
        raise ValueError("--data-dir needs the name of a folder.")
    try:
        folder = Path(text).expanduser().absolute()
        nearest = next((path for path in (folder, *folder.parents) if path.exists()), None)
    except (OSError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise ValueError(f"The data folder cannot be {text!r}: {cause}.") from error
    if nearest and not nearest.is_dir():
        raise ValueError(f"The data folder cannot be {text!r}, because {nearest} is a file.")
    return folder

"""Measures one bot against another, with the seats rotated on the same deals."""

import argparse
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import fmean, variance
from typing import NoReturn

from cardtable.ai.bots import BOT_LEVELS, Bot, find_level
from cardtable.api import make_bot, new_match
from cardtable.games.catalogue import GAMES, find_game
from cardtable.model.move import IllegalMove
from cardtable.model.options import Options, parse_options
from cardtable.model.result import Result

Z_95 = 1.96
LONGEST_GAME = 20_000
"""Two bots that only ever draw would go on for ever."""

Contender = str | Bot
"""A level's name, or a bot of one's own. To use several processes it must be picklable."""
Progress = Callable[[int, int], None]
"""Called with the games played so far and the games in all."""


@dataclass(frozen=True)
class Score:
    games: int
    won: int
    """Games in which the challenger alone came first."""
    drawn: int
    score: float
    """The challenger's share of first places, where a draw is shared equally."""
    low: float
    high: float
    mean_place: float

    def __str__(self) -> str:
        return (
            f"{self.score:.1%} (95% interval {self.low:.1%} to {self.high:.1%}) over {self.games} games: "
            f"{self.won} won, {self.drawn} drawn, mean place {self.mean_place:.2f}"
        )


@dataclass(frozen=True)
class _Contest:
    game: str
    challenger: Contender
    opponent: Contender
    seats: int
    options: Options

    def play_deal(self, deal: int) -> list[Result]:
        """One game with the challenger in each seat."""
        return [self._play(deal, seat) for seat in range(self.seats)]

    def _play(self, deal: int, challenger_seat: int) -> Result:
        match = new_match(self.game, self.seats, deal, self.options)
        bots = [
            self._bot(self.challenger if seat == challenger_seat else self.opponent, deal)
            for seat in range(self.seats)
        ]
        while (seat := match.to_act) is not None and len(match.turns) < LONGEST_GAME:
            move = bots[seat].choose(match.view(seat))
            try:
                match.play(move)
            except IllegalMove as refusal:
                raise IllegalMove(f"On deal {deal}, seat {seat} chose {move!r}. {refusal}") from None
        if match.result is None:
            raise ValueError(f"Deal {deal} had not ended after {LONGEST_GAME} moves.")
        return match.result

    def _bot(self, contender: Contender, deal: int) -> Bot:
        return make_bot(self.game, contender, seed=deal) if isinstance(contender, str) else contender


def run_arena(
    game: str,
    challenger: Contender,
    opponent: Contender,
    games: int,
    seats: int = 2,
    options: Mapping[str, object] | None = None,
    first_deal: int = 0,
    processes: int | None = None,
    progress: Progress | None = None,
) -> Score:
    """One challenger against copies of `opponent`. `games` is rounded up to a multiple of `seats`."""
    _check_count("games", games)
    processes = (os.cpu_count() or 1) if processes is None else processes
    _check_count("processes", processes)
    rules = new_match(game, seats, first_deal, options).rules
    contest = _Contest(rules.game, _checked(challenger), _checked(opponent), seats, rules.options)
    deals = range(first_deal, first_deal + ceil(games / seats))
    total = len(deals) * seats
    if processes == 1 or len(deals) == 1:
        return _score(map(contest.play_deal, deals), total, progress)
    context = multiprocessing.get_context("spawn")
    # Ctrl+C is for the parent alone, which then ends the pool.
    with context.Pool(min(processes, len(deals)), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        return _score(pool.imap(contest.play_deal, deals), total, progress)


def _check_count(what: str, count: int) -> None:
    if type(count) is not int or count < 1:
        raise ValueError(f"The number of {what} must be a whole number from 1 up, not {count!r}.")


def _checked(contender: Contender) -> Contender:
    if isinstance(contender, str):
        return find_level(contender)
    if not callable(getattr(contender, "choose", None)):
        raise ValueError(f"{contender!r} is neither a level nor a bot with a choose(view) method.")
    return contender


def _score(deals: Iterable[Sequence[Result]], total: int, progress: Progress | None) -> Score:
    places: list[int] = []
    shares: list[float] = []
    deal_means = []
    for results in deals:
        for seat, result in enumerate(results):
            places.append(result.places[seat])
            shares.append((result.places[seat] == 1) / result.places.count(1))
        deal_means.append(fmean(shares[-len(results) :]))
        if progress:
            progress(len(shares), total)
    won = shares.count(1)
    return Score(total, won, places.count(1) - won, fmean(shares), *interval(deal_means), fmean(places))


def interval(samples: Sequence[float]) -> tuple[float, float]:
    """Wilson's 95% interval for the mean of scores from 0 to 1, narrowed by their measured spread.

    Games on one deal are not independent, so each sample is a whole deal.
    """
    mean = fmean(samples)
    spread = variance(samples) if len(samples) > 1 else 0
    trials = len(samples) * (mean * (1 - mean) / spread if spread else 1)
    pull = Z_95**2 / trials
    centre = (mean + pull / 2) / (1 + pull)
    reach = sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return max(centre - reach, 0.0), min(centre + reach, 1.0)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message[0].upper()}{message[1:]}.")


def _parser() -> _Parser:
    parser = _Parser(prog="python -m cardtable arena", description=__doc__)
    parser.add_argument("game", help=", ".join(GAMES))
    parser.add_argument("challenger", help=", ".join(BOT_LEVELS))
    parser.add_argument("opponent", help="the level of every other seat")
    parser.add_argument("--games", type=int, default=400, help="how many to play (default: 400)")
    parser.add_argument("--seats", type=int, default=2, help="how many at the table (default: 2)")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE", help="a house rule")
    parser.add_argument("--deal", type=int, default=0, help="the first deal number (default: 0)")
    parser.add_argument("--processes", type=int, help="how many cores to use (default: all)")
    return parser


def _show_progress(played: int, total: int) -> None:
    if sys.stderr.isatty():
        print(
            f"\r{played} of {total} games", end="\n" if played == total else "", file=sys.stderr, flush=True
        )


def main(argv: Sequence[str]) -> int:
    try:
        args = _parser().parse_args(argv)
        options = parse_options(find_game(args.game).options, args.option)
        contest = (args.game, args.challenger, args.opponent, args.games, args.seats, options)
        score = run_arena(*contest, args.deal, args.processes, _show_progress)
    except ValueError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nStopped before the end.", file=sys.stderr)
        return 130
    print(f"{find_game(args.game).title}, {args.challenger} against {args.opponent}: {score}")
    return 0

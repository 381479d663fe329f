"""Measures the strength table of docs/figures.md, and how long the expert takes to decide.

    python -m scripts.benchmarks.bench_strength [GAME ...] [--scale 1] [--deal 1000000] [--processes N]

Rows are printed as Markdown as they finish. Times are CPU time, over decisions with more than one legal move.
"""

import argparse
import tempfile
from dataclasses import dataclass
from math import ceil
from os import getpid
from pathlib import Path
from statistics import median, quantiles
from time import process_time

from cardtable import make_bot
from cardtable.arena import run_arena
from cardtable.games.catalogue import GAMES

FIRST_DEAL = 1_000_000
"""Tuning uses deals from 0 up, so these are fresh."""
LADDER = (("expert", "normal", 2, 400), ("normal", "easy", 2, 2000), ("easy", "random", 2, 2000))
"""Each row: a challenger, its opponent, the seats and the games. Plain bots are cheap, so they play more."""
FOUR_SEATS = ("expert", "normal", 4, 200)
AGAINST_RANDOM = (("expert", "random", 2, 400), ("normal", "random", 2, 2000))
ROWS = {
    "shed": (*LADDER, FOUR_SEATS),
    "please": (*LADDER, FOUR_SEATS),
    "makao": (*LADDER, FOUR_SEATS),
    "faceoff": (*AGAINST_RANDOM, *LADDER, FOUR_SEATS),
    "winlane": (*AGAINST_RANDOM, *LADDER),
}


@dataclass(frozen=True)
class TimedExpert:
    """Notes its times in a file for each process, since the arena sends back results alone."""

    game: str
    folder: Path

    def choose(self, view):
        started = process_time()
        move = make_bot(self.game, "expert").choose(view)
        if len(view.legal_moves) > 1:
            with (self.folder / str(getpid())).open("a") as times:
                print(process_time() - started, file=times)
        return move


def measure(game, challenger, opponent, seats, games, args):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        bot = TimedExpert(game, folder) if challenger == "expert" else challenger
        count = ceil(games * args.scale)
        score = run_arena(game, bot, opponent, count, seats, first_deal=args.deal, processes=args.processes)
        times = [float(line) for file in folder.iterdir() for line in file.read_text().split()]
    cells = [
        GAMES[game].title,
        f"`{challenger}` against {'three ' if seats == 4 else ''}`{opponent}`",
        score.games,
        f"{score.score:.1%}",
        f"{score.low:.1%} to {score.high:.1%}",
        f"{score.mean_place:.2f}",
        f"{median(times):.3f} s, {quantiles(times, n=100, method='inclusive')[-1]:.3f} s"
        if len(times) > 1
        else "",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the games of each row")
    parser.add_argument("--deal", type=int, default=FIRST_DEAL, help="the first deal number")
    parser.add_argument("--processes", type=int, help="how many cores to use (default: all)")
    args = parser.parse_args()
    if unknown := [game for game in args.games if game not in ROWS]:
        parser.error(f"unknown game {unknown[0]!r}: choose from {', '.join(ROWS)}")
    if args.scale <= 0:
        parser.error("the scale must be above 0")
    print("| game | contest | games | score | 95% interval | mean place | median, p99 |")
    print("|---|---|---|---|---|---|---|")
    for game in args.games or ROWS:
        for row in ROWS[game]:
            print(measure(game, *row, args), flush=True)


if __name__ == "__main__":
    main()

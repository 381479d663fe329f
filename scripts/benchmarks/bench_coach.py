"""Checks the coach's chances against how games end, or measures its reviews and its hints.

    python -m scripts.benchmarks.bench_coach [GAME ...] [--games 400] [--levels easy,normal,master]
    python -m scripts.benchmarks.bench_coach [GAME ...] --reviews --games 40
    python -m scripts.benchmarks.bench_coach [GAME ...] --hints --games 20

The deals are not those that the calibration was fitted on. A cell reads: said → happened (positions).
"""

import argparse
from statistics import fmean, median
from time import process_time

from cardtable.ai.coach.advice import Appraisal
from cardtable.ai.coach.lines import lines
from cardtable.ai.coach.odds import Goal, score_of
from cardtable.ai.coach.review import review
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES
from scripts.training.mixed_games import MIXED, moments, played, tables

FIRST_DEAL = 2_000_000
BANDS = 5
LONGEST = 200
"""A game can take a thousand moves, and only so many are reviewed."""


def calibration(game, deals, levels, crowded):
    """For each fifth of the range, the mean of the chances said and of the results."""
    bands = [[] for _ in range(BANDS)]
    for tactics, view, end in moments(game, deals, levels, crowded=crowded):
        odds = Appraisal(tactics, view).odds
        result = score_of(end, odds.goal, view) if odds.goal is Goal.PLACE else end.chance == 1
        bands[min(int(odds.headline * BANDS), BANDS - 1)].append((odds.headline, result))
    means = [[fmean(column) for column in zip(*band, strict=True)] for band in bands]
    cells = [
        f"{mean[0]:.0%} → {mean[1]:.0%} ({len(band)})" if band else ""
        for mean, band in zip(means, bands, strict=True)
    ]
    return [*cells, f"{100 * max(abs(mean[0] - mean[1]) for mean in means if mean):.1f}"]


def reviewed(game, deal, level):
    """The review of a level's game against `normal`, and the CPU time that it took for 100 moves."""
    match, _ = played(game, deal, ["normal"], crowded=False, hurry=1, subject=level)
    tactics, match = find_tactics(game, 2, match.rules.options), match.rewound(LONGEST)
    started = process_time()
    *_, (result, _) = review(tactics, match, 0)
    return result, (process_time() - started) * 100 / max(len(match.turns), 100)


def marks(game, deals, level):
    reviews, times = zip(*(reviewed(game, deal, level) for deal in deals), strict=True)
    accuracies = [each.accuracy for each in reviews if each.decisions]
    return [
        f"{sum(bool(each.mistakes) for each in reviews)} of {len(reviews)}",
        f"{sum(len(each.verdicts) > len(each.mistakes) for each in reviews)} of {len(reviews)}",
        f"{median(accuracies or [1]):.0%}",
        f"{max(times):.1f} s",
    ]


def hints(game, deals, levels):
    """A real choice is one where some move is worse than the best."""
    facts, times, shows = [], [], [0]
    for crowded in (False, True) if GAMES[game].seats[-1] > 2 else (False,):
        for tactics, view, _ in moments(game, deals, levels, crowded=crowded):
            started = process_time()
            appraisal = Appraisal(tactics, view)
            advice = appraisal.advice
            times.append(process_time() - started)
            if advice.instead:
                facts.append(appraisal.fact(advice.move, advice.instead))
                started = process_time()
                lines(tactics, view, advice.move, advice.instead)
                shows.append(process_time() - started)
    lacking = f"{facts.count(None)} of {len(facts)}"
    return [
        str(len(times)),
        lacking,
        *(f"{1000 * each:.0f} ms" for each in (median(times), max(times), max(shows))),
    ]


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def print_head(*cells):
    print_row(*cells)
    print_row(*["---"] * len(cells))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("ids", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)} (default: all)")
    parser.add_argument("--games", type=int, default=400, help="with two seats; half as many with more")
    parser.add_argument("--levels", default=",".join(MIXED), help="who plays")
    parser.add_argument("--reviews", action="store_true", help="count the marks on each level's games")
    parser.add_argument("--hints", action="store_true", help="time hints, and count those with no fact")
    args = parser.parse_args()
    if args.games < 2 or not set(args.ids) <= set(GAMES):
        parser.error(f"name games from {', '.join(GAMES)}, and play at least two of each")
    levels = args.levels.split(",")
    if args.hints:
        print_head("game", "hints", "real choices with no fact", "median, CPU", "slowest", "slowest Show me")
        for game in args.ids or GAMES:
            print_row(GAMES[game].title, *hints(game, range(FIRST_DEAL, FIRST_DEAL + args.games), levels))
        return
    if args.reviews:
        print_head(
            "game", "player", "with a mistake", "with praise", "median accuracy", "slowest 100 moves, CPU"
        )
        for game in args.ids or GAMES:
            for level in levels:
                deals = range(FIRST_DEAL, FIRST_DEAL + args.games)
                print_row(GAMES[game].title, level, *marks(game, deals, level))
        return
    fifths = [f"up to {(band + 1) / BANDS:.0%}" for band in range(BANDS)]
    print_head("game", "seats", "games", *fifths, "worst gap")
    for game, crowded in tables(args.ids):
        deals = range(FIRST_DEAL, FIRST_DEAL + args.games // (1 + crowded))
        cells = calibration(game, deals, levels, crowded)
        print_row(GAMES[game].title, "more" if crowded else "2", str(len(deals)), *cells)


if __name__ == "__main__":
    main()

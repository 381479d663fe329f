"""Checks the coach's chances against how games end, and times the review of a long game.

    python -m scripts.benchmarks.bench_coach [GAME ...] [--games 400]

Two `normal` bots play; at a few moments of each game one seat's chance is estimated. The review is of the
longest of as many games between `easy` and `normal`, for `easy`'s seat. Times are CPU time.
"""

import argparse
from random import Random
from statistics import fmean
from time import process_time

from cardtable import make_bot, new_match
from cardtable.ai.coach import review
from cardtable.ai.playout import final_outlook
from cardtable.ai.search import Search
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES

FIRST_DEAL = 2_000_000
MOMENTS, DEALS = 3, 60
BANDS = (0.2, 0.4, 0.6, 0.8, 1.0)


def played(game, deal, levels):
    match = new_match(game, deal=deal)
    while (seat := match.to_act) is not None:
        match.play(make_bot(game, levels[seat], deal).choose(match.view(seat)))
    return match


def calibration(tactics, matches):
    """For each band of chances, the mean estimate and the mean result."""
    rng, bands = Random(0), {top: [] for top in BANDS}
    for match in matches:
        for _ in range(MOMENTS):
            seat = rng.randrange(match.seats)
            view = match.rewound(rng.randrange(len(match.turns))).view(seat)
            chance = Search(tactics, view, match.deal).chance(DEALS)
            result = final_outlook(tactics.rules, match.result.places, seat).chance
            bands[next((top for top in BANDS if chance < top), BANDS[-1])].append((chance, result))
    return [
        f"{fmean(c for c, _ in pairs):.0%} → {fmean(r for _, r in pairs):.0%} ({len(pairs)})" if pairs else ""
        for pairs in bands.values()
    ]


def timed_review(tactics, match):
    started = process_time()
    for _ in review(tactics, match, seat=0, seed=0):
        pass
    return f"{len(match.turns)} moves in {process_time() - started:.0f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("ids", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)} (default: all)")
    parser.add_argument("--games", type=int, default=400, help="how many to play of each")
    args = parser.parse_args()
    if args.games < 1 or not set(args.ids) <= set(GAMES):
        parser.error(f"name games from {', '.join(GAMES)}, and play at least one of each")
    deals = range(FIRST_DEAL, FIRST_DEAL + args.games)
    print(f"| game | {' | '.join(f'up to {top:.0%}' for top in BANDS)} | longest review |")
    print("|---" * (len(BANDS) + 2) + "|")
    for game in args.ids or GAMES:
        tactics = find_tactics(game, 2, {})
        cells = calibration(tactics, (played(game, deal, ("normal", "normal")) for deal in deals))
        lopsided = (played(game, deal, ("easy", "normal")) for deal in deals)
        cells.append(timed_review(tactics, max(lopsided, key=lambda match: len(match.turns))))
        print(f"| {GAMES[game].title} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()

"""Measures the master against the expert. It may be stopped at any time, and goes on where it left off.

    python -m scripts.benchmarks.bench_master [ROW ...] [--minutes M] [--games N] [--deal 2000000]

Each deal is played with the challenger in every seat, and noted in build/benchmarks/. New weights start new
notes; after any other change to a master, delete them. Times are CPU time, where there was a choice.
"""

import argparse
import json
from contextlib import suppress
from hashlib import sha256
from math import inf
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from time import process_time
from typing import NamedTuple

from cardtable import make_bot, new_match
from cardtable.ai.network import NETWORKS
from cardtable.arena import LONGEST_GAME, interval
from cardtable.games.catalogue import GAMES

NOTES = Path(__file__).resolve().parents[2] / "build/benchmarks"
FIRST_DEAL = 2_000_000
"""Training deals for itself and tuning uses deals from 0 up, so these are fresh."""
MIXING = 0.4
"""The share of the options that a mix draws at random."""


class Row(NamedTuple):
    game: str
    network: str
    seats: int = 2
    preset: str | None = "classic"
    """None gives each deal house rules of its own."""
    challenger: str = "master"
    opponent: str = "expert"

    def options(self, deal):
        game, rng = GAMES[self.game], Random(deal)
        if self.preset:
            return next(preset.changes for preset in game.presets if preset.id == self.preset)
        while True:
            mix = {option.name: rng.choice(option.values) for option in game.options if rng.random() < MIXING}
            with suppress(ValueError):  # an impossible mix
                return game.rules(self.seats, mix).options


_TWO_SEATS = {"shed": Row("shed", "shed"), "please": Row("please", "shed"), "makao": Row("makao", "makao")}
ROWS = {
    **_TWO_SEATS,
    "winlane": Row("winlane", "winlane"),
    "shed-4": Row("shed", "shed", 4),
    "pub-4": Row("shed", "shed", 4, "pub"),
    "polish-4": Row("makao", "makao", 4, "polish_table"),
    "shed-mixed": Row("shed", "shed", preset=None),
    "makao-mixed": Row("makao", "makao", preset=None),
    # The master must not stall: its games against `normal` may be no longer than the expert's.
    **{
        f"{name}-{level}-normal": row._replace(challenger=level, opponent="normal")
        for name, row in _TWO_SEATS.items()
        for level in ("master", "expert")
    },
}


def play_deal(row, deal):
    note = {"deal": deal, "shares": [], "places": [], "moves": [], "times": []}
    challenger, opponent = (make_bot(row.game, level, deal) for level in (row.challenger, row.opponent))
    for seat in range(row.seats):
        match = new_match(row.game, row.seats, deal, row.options(deal))
        while match.to_act is not None:
            if len(match.turns) == LONGEST_GAME:
                raise SystemExit(f"Deal {deal} had not ended after {LONGEST_GAME} moves.")
            view, started = match.view(match.to_act), process_time()
            move = (challenger if view.seat == seat else opponent).choose(view)
            if view.seat == seat and len(view.legal_moves) > 1:
                note["times"].append(round(process_time() - started, 5))
            match.play(move)
        places = match.result.places
        note["shares"].append((places[seat] == 1) / places.count(1))
        note["places"].append(places[seat])
        note["moves"].append(len(match.turns))
    return note


def notes_path(name, first_deal):
    row = ROWS[name]
    weights = NETWORKS / f"{row.network}.weights"
    learned = weights.read_bytes() if weights.exists() and row.challenger == "master" else b""
    return NOTES / f"{name}-{first_deal}-{sha256(learned).hexdigest()[:8]}.jsonl"


def measure(name, games, minutes, first_deal):
    row, path = ROWS[name], notes_path(name, first_deal)
    notes = [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []
    wanted, stop = games or (400 if row.seats == 2 else 200), process_time() + 60 * minutes
    while len(notes) * row.seats < wanted and process_time() < stop:
        notes.append(play_deal(row, first_deal + len(notes)))
        with path.open("a") as file:
            print(json.dumps(notes[-1]), file=file)
    return notes


def summary(name, notes):
    def every(key):
        return [value for note in notes for value in note[key]]

    low, high = interval([fmean(note["shares"]) for note in notes])
    times = every("times")
    return (
        f"| {name} | {len(every('shares'))} | {fmean(every('shares')):.1%} | {low:.1%} to {high:.1%} "
        f"| {fmean(every('places')):.2f} | {fmean(every('moves')):.0f} "
        f"| {median(times):.4f} s, {quantiles(times, n=100, method='inclusive')[-1]:.4f} s |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--games", type=int, help="for each row (default: 400, or 200 with four seats)")
    parser.add_argument("--minutes", type=float, default=inf, help="of CPU for each row; 0 only reports")
    parser.add_argument("--deal", type=int, default=FIRST_DEAL, help="the first deal number")
    args = parser.parse_args()
    if unknown := [name for name in args.rows if name not in ROWS]:
        parser.error(f"unknown row {unknown[0]!r}: choose from {', '.join(ROWS)}")
    if min(args.minutes, args.deal) < 0 or (args.games is not None and args.games < 1):
        parser.error("the games must be above 0, and the minutes and the deal not below it")
    NOTES.mkdir(parents=True, exist_ok=True)
    print("| row | games | first places | 95% interval | mean place | moves a game | median, p99 |")
    print("|---|---|---|---|---|---|---|")
    for name in args.rows or ROWS:
        notes = measure(name, args.games, args.minutes, args.deal)
        print(summary(name, notes) if notes else f"| {name} | 0 |", flush=True)


if __name__ == "__main__":
    main()

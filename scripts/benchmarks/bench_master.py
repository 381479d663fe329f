"""Measures the master against the expert. It may be stopped at any time, and goes on where it left off.

    python -m scripts.benchmarks.bench_master [ROW ...] [--games N] [--minutes M] [--against FILE]

A row is GAME-PRESET-SEATS, such as makao-polish_table-4, and may hold wildcards. With --against, the other
seats are masters with those weights. Each deal is played with the master in every seat, and noted in
build/benchmarks/. New weights start new notes; after any other change to a master, delete them.
"""

import argparse
import json
from fnmatch import filter as matching
from hashlib import sha256
from math import inf, prod
from pathlib import Path
from statistics import fmean, median, quantiles
from time import process_time

from cardtable import make_bot
from cardtable.ai.network import NETWORKS, Network
from cardtable.arena import LONGEST_GAME, interval
from cardtable.games.catalogue import GAMES
from cardtable.model.match import Match
from cardtable.model.options import ImpossibleMixError

NOTES = Path(__file__).resolve().parents[2] / "build/benchmarks"
FIRST_DEAL = 2_000_000
"""Training has deals of its own and tuning uses those from 0 up, so these are fresh."""
NETWORK_OF = {"shed": "shed", "please": "shed", "makao": "makao", "winlane": "winlane"}


def rules_of(game, preset, seats):
    try:
        return game.rules(seats, preset.changes)
    except ImpossibleMixError:
        return game.rules(seats, {**preset.changes, "decks": 2})


ROWS = {
    f"{game.id}-{preset.id}-{seats}": rules_of(game, preset, seats)
    for game in map(GAMES.get, NETWORK_OF)
    for preset in game.presets
    for seats in (2, 4, 6)
    if seats in game.seats
}


def adapted(network, inputs):
    """An older network, which is not told of the features that have been added since."""
    if lost := network.inputs.shapes.items() - inputs.shapes.items():
        raise ValueError(f"The game no longer gives the feature {min(lost)}.")
    numbers = {
        inputs.starts[name] + offset: network.inputs.starts[name] + offset
        for name, shape in network.inputs.shapes.items()
        for offset in range(prod(shape))
    }
    return lambda features: network([numbers[each] for each in features if each in numbers])


def rival_of(rules, weights):
    """Gives the other seats' move, from a view and a seed."""
    if not weights:
        return lambda view, seed: make_bot(rules.game, "expert", seed).choose(view)
    master = GAMES[rules.game].make_tactics(rules).master()
    master.network = adapted(Network(weights), master.network.inputs)
    return lambda view, seed: rules.write(master.choose(view, seed))


def play_deal(rules, rival, deal):
    note = {"shares": [], "places": [], "moves": [], "times": []}
    master = make_bot(rules.game, "master", deal)
    for seat in range(rules.seats):
        match = Match.dealt(rules, deal)
        while not (places := match.still().places)[seat]:
            if len(match.turns) == LONGEST_GAME:
                raise SystemExit(f"Deal {deal} had not ended after {LONGEST_GAME} moves.")
            view, started = match.view(match.to_act), process_time()
            move = master.choose(view) if view.seat == seat else rival(view, deal)
            if view.seat == seat and len(view.legal_moves) > 1:
                note["times"].append(round(process_time() - started, 5))
            match.play(move)
        note["shares"].append((places[seat] == 1) / places.count(1))
        note["places"].append(places[seat])
        note["moves"].append(len(match.turns))
    return note


def measure(name, args):
    rules, against = ROWS[name], args.against.read_bytes() if args.against else b""
    weights = (NETWORKS / f"{NETWORK_OF[rules.game]}.weights").read_bytes()
    path = NOTES / f"{name}-{args.deal}-{sha256(weights + against).hexdigest()[:8]}.jsonl"
    notes = [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []
    rival, stop = rival_of(rules, against), process_time() + 60 * args.minutes
    while len(notes) * rules.seats < args.games and process_time() < stop:
        notes.append(play_deal(rules, rival, args.deal + len(notes)))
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
    parser.add_argument("rows", nargs="*", metavar="ROW", default=["*"], help=f"of {', '.join(ROWS)}")
    parser.add_argument("--games", type=int, default=400, help="for each row (default: 400)")
    parser.add_argument("--minutes", type=float, default=inf, help="of CPU for each row; 0 only reports")
    parser.add_argument("--deal", type=int, default=FIRST_DEAL, help="the first deal number")
    parser.add_argument("--against", type=Path, help="a file of weights for the other seats")
    args = parser.parse_args()
    if unknown := [row for row in args.rows if not matching(ROWS, row)]:
        parser.error(f"unknown row {unknown[0]!r}: choose from {', '.join(ROWS)}")
    if min(args.minutes, args.deal) < 0 or args.games < 1:
        parser.error("the games must be above 0, and the minutes and the deal not below it")
    if args.against and not args.against.is_file():
        parser.error(f"there is no file {args.against}")
    NOTES.mkdir(parents=True, exist_ok=True)
    print("| row | games | first places | 95% interval | mean place | moves to a place | CPU: median, p99 |")
    print("|---|---|---|---|---|---|---|")
    for name in (name for row in args.rows for name in matching(ROWS, row)):
        try:
            notes = measure(name, args)
        except ValueError as error:
            parser.error(f"{name}: {error}")
        print(summary(name, notes) if notes else f"| {name} | 0 |", flush=True)


if __name__ == "__main__":
    main()

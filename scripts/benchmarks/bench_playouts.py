"""Measures how many moves a second the playout path makes, on one core.

    python -m scripts.benchmarks.bench_playouts [--seconds 1] [--runs 3]

Whole two-seat games are played on the rule objects, dealing included. It prints the median run, in CPU time.
"""

import argparse
from random import Random
from statistics import median
from time import process_time

from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES
from cardtable.model.rules import OVER


def moves_a_second(rules, policy, seconds):
    rng, moves, started = Random(0), 0, process_time()
    apply, shuffle = rules.apply, rng.shuffle
    while (spent := process_time() - started) < seconds:
        state = rules.deal(shuffle, None)
        while state.to_act != OVER:
            apply(state, policy(state, rng), shuffle)
            moves += 1
    return moves / spent


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=1, help="the length of a run")
    parser.add_argument("--runs", type=int, default=3, help="how many runs of each kind")
    args = parser.parse_args()
    if args.seconds <= 0 or args.runs < 1:
        parser.error("the seconds and the runs must be above 0")
    print("| game | random moves | the expert's playout moves |")
    print("|---|---|---|")
    for game in GAMES.values():
        tactics = find_tactics(game.id, 2, {})
        speeds = [
            median(moves_a_second(tactics.rules, policy, args.seconds) for _ in range(args.runs))
            for policy in (tactics.random, tactics.playout_move)
        ]
        print(f"| {game.title} | {' | '.join(f'{round(speed, -3):,.0f}' for speed in speeds)} |", flush=True)


if __name__ == "__main__":
    main()

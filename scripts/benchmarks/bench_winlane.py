"""Measures Win Lane, Win Game on one core.

    edge      the second seat's score in self-play, with and without bursts
    levels    how often the first seat beats each of the three levels
    lines     the best of 200 fixed lines against the expert

Every deal is the same, so games differ by the seeds of the bots.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import fmean

from cardtable import make_bot, new_match
from cardtable.arena import interval
from cardtable.games.winlane.rules import HANDS, LANES
from cardtable.model.match import Match
from cardtable.model.view import View

GAME = "winlane"
STARTING_HANDS = [hand.split() for hand in HANDS[1]]
HEATS = ((200, 1), (50, 3), (12, 8), (3, 16))
"""How many lines run in each heat of the search for the best, and on how many new seeds."""

Chooser = Callable[[View], str]
Line = tuple[tuple[int, int], ...]
"""A whole game's moves, fixed beforehand: each is a place in the starting hand and a lane."""


def play(choosers: Sequence[Chooser], options: dict[str, object] | None = None, first: int = 0) -> Match:
    match = new_match(GAME, deal=0, options=options, first=first)
    while (seat := match.to_act) is not None:
        match.play(choosers[seat](match.view(seat)))
    return match


def bots(levels: Sequence[str], seed: int) -> list[Chooser]:
    return [make_bot(GAME, level, seed).choose for level in levels]


def score(match: Match, seat: int) -> float:
    winner = match.result.winner
    return 0.5 if winner is None else float(winner == seat)


def percent(samples: Sequence[float]) -> str:
    low, high = interval(samples)
    return f"{fmean(samples):.1%} ({low:.1%} to {high:.1%})"


def seeds_for(levels: Sequence[str], args: argparse.Namespace) -> range:
    return range(args.seed, args.seed + (args.expert_games if "expert" in levels else args.games))


def measure_edge(args: argparse.Namespace) -> None:
    for level in ("random", "normal", "expert"):
        for bursts in (False, True):
            levels = (level, level)
            scores = [
                score(play(bots(levels, seed), {"bursts": bursts}), 1) for seed in seeds_for(levels, args)
            ]
            print(
                f"{level}, bursts {'on' if bursts else 'off'}: the second seat scores {percent(scores)}; "
                f"{scores.count(1)} won, {scores.count(0.5)} drawn, {scores.count(0)} lost"
            )


def measure_levels(args: argparse.Namespace) -> None:
    for levels in (("normal", "normal"), ("expert", "normal"), ("normal", "expert"), ("expert", "expert")):
        for level in HANDS:
            seeds = seeds_for(levels, args)
            scores = [score(play(bots(levels, seed), {"level": level}, seed % 2), 0) for seed in seeds]
            wins = [float(each == 1) for each in scores]
            print(
                f"{levels[0]} against {levels[1]}, level {level}: wins {percent(wins)} of {len(wins)} games; "
                f"{scores.count(0.5)} drawn"
            )


def follow(line: Line, view: View) -> str:
    place, lane = line[len(line) - len(view.hand)]
    return f"play {STARTING_HANDS[view.seat][place]} lane {lane}"


def random_line(rng: Random) -> Line:
    places = range(len(STARTING_HANDS[0]))
    return tuple((place, rng.choice(LANES)) for place in rng.sample(places, len(places)))


def sensible_line(rng: Random) -> Line:
    """What `normal` played in one game against `easy`."""
    match = play(bots(("normal", "easy"), rng.getrandbits(32)), first=rng.randrange(2))
    moves = [turn.move.split() for turn in match.turns if turn.seat == 0]
    return tuple((STARTING_HANDS[0].index(card), int(lane)) for _, card, _, lane in moves)


def fixed_lines(count: int, rng: Random) -> list[Line]:
    """Half are random and half sensible, since few random lines are any good."""
    lines: dict[Line, None] = {}
    while len(lines) < count:
        lines[(random_line, sensible_line)[len(lines) % 2](rng)] = None
    return list(lines)


class Expert:
    """Remembers its choices, because many lines look alike to it for their first moves."""

    def __init__(self) -> None:
        self._chosen: dict[object, str] = {}

    def choose(self, seed: int, view: View) -> str:
        key = (seed, view.seat, view.history)
        if key not in self._chosen:
            self._chosen[key] = make_bot(GAME, "expert", seed).choose(view)
        return self._chosen[key]

    def scores_of(self, line: Line, seed: int) -> tuple[float, float]:
        """The line's score when it leads, and when it plays second."""
        fixed, expert = partial(follow, line), partial(self.choose, seed)
        return score(play([fixed, expert]), 0), score(play([expert, fixed]), 1)


def measure_lines(args: argparse.Namespace) -> None:
    expert, seed = Expert(), args.seed
    lines = fixed_lines(HEATS[0][0], Random(seed))
    found: dict[Line, list[float]] = {line: [] for line in lines}
    for runners, seeds in HEATS:
        del lines[runners:]
        for line in lines:
            found[line] += [fmean(expert.scores_of(line, each)) for each in range(seed, seed + seeds)]
        lines.sort(key=lambda line: -fmean(found[line]))
        seed += seeds
    best = lines[0]
    print("The best line:", ", ".join(f"{STARTING_HANDS[0][place][0]} to {lane}" for place, lane in best))
    print(f"In the search it scored {fmean(found[best]):.1%}.")
    replays = [expert.scores_of(best, each) for each in range(seed, seed + args.expert_games)]
    leading, second = zip(*replays, strict=True)
    print(f"On {len(replays)} fresh seeds, over both seats: {percent([fmean(pair) for pair in replays])}")
    print(f"Leading: {percent(leading)}. Second: {percent(second)}.")


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main() -> None:
    measures = {"edge": measure_edge, "levels": measure_levels, "lines": measure_lines}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=count, default=2000, help="for a row without the expert")
    parser.add_argument("--expert-games", type=count, default=100, help="for a row with it")
    parser.add_argument("--seed", type=int, default=200_000, help="the first seed")
    args = parser.parse_args()
    measures[args.measure](args)


if __name__ == "__main__":
    main()

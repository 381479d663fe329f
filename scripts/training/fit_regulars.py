"""Finds each regular's looseness, so that the chances which they give up grow in even steps.

    python -m scripts.training.fit_regulars shed please --games 40

The master judges every choice in a few games, which is far less noisy than counting wins. The result goes in
the game's `traits.py`; `scripts.benchmarks.bench_regulars` then shows how the steps come out in the arena.
"""

import argparse
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from cardtable.ai.styles import STYLES, favourite, urges_of, worths_of
from cardtable.api import make_bot, new_match
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES

LOOSEST, TIGHTEST = 2.0, 0.001

Choice = tuple[list[float], dict[str, list[float]]]
"""What each move is worth, and each regular's urge to make it."""


def choices(game: str, games: int) -> Iterator[Choice]:
    rng = Random(0)
    for deal in range(games):
        match = new_match(game, 2, deal)
        tactics = find_tactics(game, 2, match.rules.options)
        bots = [make_bot(game, level, deal) for level in ("easy", "normal")]
        while (seat := match.to_act) is not None:
            view = match.view(seat)
            traits = GAMES[game].make_traits(match.rules, view)
            if len(moves := tactics.candidates(traits.state)) > 1:
                urges = {regular: urges_of(style, traits, moves, rng) for regular, style in STYLES.items()}
                yield worths_of(tactics, traits, moves, deal), urges
            match.play(bots[(seat + deal) % 2].choose(view))


def loss(sample: Sequence[Choice], regular: str, looseness: float) -> float:
    return fmean(
        max(worths) - worths[favourite(worths, urges[regular], looseness)] for worths, urges in sample
    )


def looseness_for(sample: Sequence[Choice], regular: str, wanted: float) -> float:
    low, high = TIGHTEST, LOOSEST
    for _ in range(10):
        middle = (low * high) ** 0.5
        low, high = (middle, high) if loss(sample, regular, middle) < wanted else (low, middle)
    return high


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("titles", nargs="+", choices=GAMES, help="games that share their traits")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument(
        "--beginner", type=float, default=0.7, help="the first's loss, against his very worst"
    )
    args = parser.parse_args()
    sample = [choice for title in args.titles for choice in choices(title, args.games)]
    step = args.beginner * loss(sample, next(iter(STYLES)), LOOSEST) / len(STYLES)
    for number, regular in enumerate(STYLES):
        looseness = looseness_for(sample, regular, step * (len(STYLES) - number))
        print(f"{regular:6} {looseness:.3f}: {loss(sample, regular, looseness) / step:.1f} steps down")


if __name__ == "__main__":
    main()

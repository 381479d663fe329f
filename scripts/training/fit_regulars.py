"""Finds each regular's looseness, so that their scores against `normal` rise in even steps.

    python -m scripts.training.fit_regulars shed --beginner 0.25 --master 0.8 [--games 600]

A regular grows a little looser after a win and tighter after a loss, and so settles where their score is the
one wanted. The result goes in the game's `traits.py`. `bench_regulars` then checks it on other deals.
"""

import argparse
from math import exp
from statistics import fmean, geometric_mean

from cardtable.ai.styles import STYLES, styled_move
from cardtable.api import make_bot, new_match
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES

FIRST_DEAL = 20_000
TIGHTEST, LOOSEST = 0.005, 4.0
GAIN, SETTLING = 8, 40
"""Game n moves the logarithm of the looseness by GAIN / (n + SETTLING) of what the score was off by."""


def score(game, regular, looseness, number):
    """Each deal is played twice, once from each seat."""
    deal, own = divmod(2 * FIRST_DEAL + number, 2)
    match = new_match(game.id, 2, deal, game.decisive_preset.changes if game.decisive_preset else None)
    tactics, normal = find_tactics(game.id, 2, match.rules.options), make_bot(game.id, "normal", deal)
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        if seat == own:
            traits = game.make_traits(match.rules, view)
            traits.looseness = (looseness,) * len(STYLES)
            match.play(match.rules.write(styled_move(tactics, traits, regular, deal)))
        else:
            match.play(normal.choose(view))
    return (match.result.places[own] == 1) / match.result.places.count(1)


def settled(game, regular, looseness, wanted, games):
    """The looseness and the score, each averaged over the later half of the games."""
    tried, scores = [], []
    for number in range(games):
        tried.append(looseness)
        scores.append(score(game, regular, looseness, number))
        step = GAIN * (scores[-1] - wanted) / (number + SETTLING)
        looseness = min(max(looseness * exp(step), TIGHTEST), LOOSEST)
    return geometric_mean(tried[games // 2 :]), fmean(scores[games // 2 :])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--beginner", type=float, required=True, help="the score wanted of the first")
    parser.add_argument("--master", type=float, required=True, help="the master's measured score")
    parser.add_argument("--games", type=int, default=600, help="for each regular")
    args = parser.parse_args()
    if args.games < 1 or not 0 < args.beginner < args.master < 1:
        parser.error("play at least one game, with scores between 0 and 1 and the beginner's the lower")
    game, step = GAMES[args.game], (args.master - args.beginner) / len(STYLES)
    for number, (regular, start) in enumerate(zip(STYLES, game.make_traits.loaded.looseness, strict=True)):
        wanted = args.beginner + number * step
        looseness, reached = settled(game, regular, start, wanted, args.games)
        print(f"{regular:6} {looseness:.3f}: scores {reached:.0%}, for {wanted:.0%}", flush=True)


if __name__ == "__main__":
    main()

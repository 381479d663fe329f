"""Measures the rating of every computer in each game of skill, which people are then rated against.

    python -m scripts.training.rate_regulars [GAME...] [--games 400] [--only pip,dot]

Each plays the normal level, which is rated 1500, at two seats with the seats swapped on every deal. A rating
400 higher means odds of ten to one. Where the lead is uneven, what it is worth is measured too.
"""

import argparse
import json
from math import log10

from cardtable.api import make_bot
from cardtable.arena import run_arena
from cardtable.games.catalogue import GAMES
from cardtable.games.game import Game
from cardtable.model.match import Match
from cardtable.model.player import LEVELS
from cardtable.model.regulars import REGULARS
from cardtable.modes.ratings import LEAD, MEASURED

ANCHOR, ANCHORS_RATING = "normal", 1500
FIRST_DEAL = 60_000
"""Above those that tuning uses."""
SAME = {"vesper": "master"}
SLOW = ("expert", "master")
"""They search, so they play half as many games."""


def points(score: float) -> int:
    """The difference in rating that this share of the games shows."""
    score = min(max(score, 0.01), 0.99)
    return round(400 * log10(score / (1 - score)))


def leaders_score(game: Game, games: int) -> float:
    total = 0.0
    for deal in range(FIRST_DEAL, FIRST_DEAL + games):
        match, bot = Match.dealt(game.rules(2), deal, 0), make_bot(game.id, ANCHOR, seed=deal)
        while match.result is None:
            match.play(bot.choose(match.view(match.to_act)))
        total += {0: 1, None: 0.5}.get(match.result.winner, 0)
    return total / games


def main() -> None:
    of_skill = [game.id for game in GAMES.values() if not game.master_note]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("titles", nargs="*", default=of_skill)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--only", default=",".join(kind for kind in (*REGULARS, *LEVELS) if kind not in SAME))
    args = parser.parse_args()
    table = json.loads(MEASURED.read_bytes())
    for title in args.titles:
        ratings = table.setdefault(title, {}) | {ANCHOR: ANCHORS_RATING}
        for kind in (SAME.get(each, each) for each in args.only.split(",") if each != ANCHOR):
            games = args.games // 2 if kind in SLOW else args.games
            score = run_arena(title, kind, ANCHOR, games, 2, None, FIRST_DEAL, processes=1)
            low, ratings[kind], high = (
                ANCHORS_RATING + points(x) for x in (score.low, score.score, score.high)
            )
            print(f"{title:8} {kind:7} {ratings[kind]} ({low} to {high})", flush=True)
        ratings |= {kind: ratings[same] for kind, same in SAME.items() if same in ratings}
        if GAMES[title].lead_matters:
            ratings[LEAD] = points(leaders_score(GAMES[title], args.games))
        table[title] = ratings
        MEASURED.write_text(
            json.dumps(table, indent=2, sort_keys=True) + "\n", encoding="utf-8", newline="\n"
        )


if __name__ == "__main__":
    main()

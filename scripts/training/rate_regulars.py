"""Measures the rating of every computer in each game of skill, which people are then rated against.

    python -m scripts.training.rate_regulars [GAME...] [--games 400] [--again master,pip]

It plays the pairings that `pairings.json` lacks, and those of the players named again, at two seats with the
seats swapped on every deal. The ratings are those that make all the scores likeliest, with the normal level
at 1500. A rating 400 higher means odds of ten to one. Where the lead is uneven, its worth is measured too.
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from math import log10
from pathlib import Path

from cardtable.api import make_bot
from cardtable.arena import run_arena
from cardtable.games.catalogue import GAMES
from cardtable.games.game import Game
from cardtable.model.match import Match
from cardtable.model.player import LEVELS
from cardtable.model.regulars import REGULARS
from cardtable.modes.ratings import LEAD, MEASURED

Scores = Mapping[str, Sequence[float]]
"""By pairing, such as "pip normal": the first one's score, and the number of games."""

SCORES = Path(__file__).with_name("pairings.json")
ANCHOR, ANCHORS_RATING = "normal", 1500
FIRST_DEAL = 60_000
"""Above those that tuning uses."""
SAME = {"vesper": "master"}
PAIRINGS = (
    *(f"{kind} {ANCHOR}" for kind in (*REGULARS, *LEVELS) if kind not in (ANCHOR, *SAME)),
    # The expert's playouts resemble the normal level, which alone would flatter it.
    "master expert",
    "master kazik",
    "kazik mei",
)
_ROUNDS_OF_FITTING = 2000


def points(odds: float) -> int:
    return round(400 * log10(odds))


def fitted(scores: Scores) -> dict[str, int]:
    """Bradley and Terry's model, by Zermelo's iteration. One more drawn game keeps a clean sweep finite."""
    met: dict[str, list[tuple[str, float, float]]] = {}
    for pairing, (score, games) in scores.items():
        first, second = pairing.split()
        met.setdefault(first, []).append((second, score * games + 0.5, games + 1))
        met.setdefault(second, []).append((first, (1 - score) * games + 0.5, games + 1))
    strength = dict.fromkeys(met, 1.0)
    for _ in range(_ROUNDS_OF_FITTING):
        for kind, meetings in met.items():
            weight = sum(games / (strength[kind] + strength[other]) for other, _, games in meetings)
            strength[kind] = sum(won for _, won, _ in meetings) / weight
    ratings = {kind: ANCHORS_RATING + points(each / strength[ANCHOR]) for kind, each in strength.items()}
    return ratings | {kind: ratings[same] for kind, same in SAME.items() if same in ratings}


def worth_of_the_lead(game: Game, games: int) -> int:
    won = 0.5
    for deal in range(FIRST_DEAL, FIRST_DEAL + games):
        match, bot = Match.dealt(game.rules(2), deal, 0), make_bot(game.id, ANCHOR, seed=deal)
        while match.result is None:
            match.play(bot.choose(match.view(match.to_act)))
        won += {0: 1, None: 0.5}.get(match.result.winner, 0)
    return points(won / (games + 1 - won))


def save(path: Path, table: Mapping[str, object]) -> None:
    rows = (f'  "{title}": {json.dumps(row, sort_keys=True)}' for title, row in sorted(table.items()))
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8", newline="\n")


def main() -> None:
    of_skill = [game.id for game in GAMES.values() if not game.master_note]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("titles", nargs="*", default=of_skill)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--again", default="", help="the players who have changed")
    args = parser.parse_args()
    changed = {SAME.get(kind, kind) for kind in args.again.split(",")}
    all_scores, table = json.loads(SCORES.read_bytes()), json.loads(MEASURED.read_bytes())
    for title in args.titles:
        scores, ratings = all_scores.setdefault(title, {}), table.setdefault(title, {})
        for pairing in PAIRINGS:
            first, second = pairing.split()
            if pairing not in scores or changed & {first, second}:
                score = run_arena(title, first, second, args.games, 2, None, FIRST_DEAL, processes=1)
                print(f"{title}, {first} against {second}: {score}", flush=True)
                scores[pairing] = round(score.score, 3), score.games
                save(SCORES, all_scores)
        if GAMES[title].lead_matters and (LEAD not in ratings or ANCHOR in changed):
            ratings[LEAD] = worth_of_the_lead(GAMES[title], args.games)
        ratings |= fitted(scores)
        save(MEASURED, table)


if __name__ == "__main__":
    main()

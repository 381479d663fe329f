"""Mines the puzzles in assets/puzzles/ afresh, or with --check proves those that are there."""

import argparse
import json
from collections import Counter
from dataclasses import asdict
from time import process_time

from cardtable.modes.puzzles.shipped import PUZZLES, puzzles_of
from scripts.puzzles.lines import confirmed, solution
from scripts.puzzles.mining import SEAMS, Find, mine


def write(game: str) -> list[Find]:
    found = sorted(mine(game), key=lambda find: find.puzzle.difficulty)
    text = "[\n" + ",\n".join(json.dumps(asdict(find.puzzle)) for find in found) + "\n]\n"
    (PUZZLES / f"{game}.json").write_text(text, encoding="utf-8", newline="\n")
    return found


def check(game: str) -> list[Find]:
    found = [Find(puzzle, solution(puzzle.prover(), puzzle.start())) for puzzle in puzzles_of(game)]
    if doubtful := [find.puzzle.id for find in found if not confirmed(find.puzzle, find.turns)]:
        raise SystemExit(f"The two provers disagree about these puzzles of {game}: {', '.join(doubtful)}.")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=SEAMS, action="append", help="this game alone; may be repeated")
    parser.add_argument("--check", action="store_true", help="prove the shipped puzzles with both provers")
    asked = parser.parse_args()
    for game in asked.game or SEAMS:
        started = process_time()
        found = check(game) if asked.check else write(game)
        print(
            f"{game}: {len(found)} puzzles, {sum(find.decisions > 1 for find in found)} with two decisions "
            f"or more, in {process_time() - started:.0f} CPU-seconds",
            dict(Counter(find.puzzle.theme for find in found)),
        )


if __name__ == "__main__":
    main()

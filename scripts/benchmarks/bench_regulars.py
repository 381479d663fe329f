"""How strong each regular is against the normal level, and how plainly their style shows.

    python -m scripts.benchmarks.bench_regulars [GAME...] [--games 400] [--only pip,dot]

Style is how often a regular makes the move most in their style, where the moves differ in it, beside how
often the normal level would have in the same positions.
"""

import argparse
from dataclasses import dataclass, field
from time import process_time

from cardtable.ai.styles import STYLES
from cardtable.api import make_bot
from cardtable.arena import run_arena
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES
from cardtable.model.regulars import REGULARS
from cardtable.model.view import View

WATCHED = 1500
"""Choices after which the rates are known well enough."""


@dataclass
class Watched:
    """A regular whose choices are compared with the normal level's."""

    regular: str
    in_style: list[tuple[bool, bool]] = field(default_factory=list)

    def choose(self, view: View) -> str:
        move = make_bot(view.game, self.regular, seed=1).choose(view)
        if self.regular in STYLES and len(view.legal_moves) > 1 and len(self.in_style) < WATCHED:
            self._compare(view, move)
        return move

    def _compare(self, view: View, move: str) -> None:
        tactics, liking = find_tactics(view.game, view.seats, view.options), STYLES[self.regular].liking
        traits = GAMES[view.game].make_traits(tactics.rules, view)
        likings = [liking(traits, each) for each in tactics.candidates(traits.state)]
        plays = [liking(traits, each) for each in traits.plays]
        if plays and min(plays) < max(likings):
            plain = make_bot(view.game, "normal", seed=1).choose(view)
            own, usual = (liking(traits, tactics.rules.read(each)) >= max(likings) for each in (move, plain))
            self.in_style.append((own, usual))

    @property
    def rates(self) -> tuple[float, float]:
        """The regular's, and the normal level's."""
        own, usual = (sum(column) / len(column) for column in zip(*self.in_style, strict=True))
        return own, usual


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("titles", nargs="*", default=list(GAMES))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--only", default=",".join(REGULARS))
    parser.add_argument("--deal", type=int, default=30_000, help="the first deal; tuning uses lower ones")
    args = parser.parse_args()
    for title in args.titles:
        preset = GAMES[title].decisive_preset
        options = preset.changes if preset else None
        for regular in args.only.split(","):
            watched, began = Watched(regular), process_time()
            score = run_arena(title, watched, "normal", args.games, 2, options, args.deal, processes=1)
            style = "in style {:.0%}, normal {:.0%}".format(*watched.rates) if watched.in_style else ""
            strength = f"{score.score:.1%} ({score.low:.1%} to {score.high:.1%})"
            print(
                f"{title:8} {regular:7} {strength:24} {style:27} {process_time() - began:.0f} s", flush=True
            )


if __name__ == "__main__":
    main()

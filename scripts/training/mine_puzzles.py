"""Mine the puzzles that ship with the game into assets/puzzles/. The same coach always finds the same ones.

A puzzle is a position from a game between computers in which the coach, who sees only the solver's view, puts
one move far ahead of every other, and playouts on fresh deals agree. Run it again when the coach changes.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from time import process_time

from cardtable.ai.coach.advice import Appraisal
from cardtable.ai.tactics import AnyTactics
from cardtable.games.bots import Computer, find_tactics
from cardtable.games.catalogue import GAMES
from cardtable.games.game import Game
from cardtable.games.puzzles import PUZZLES, written
from cardtable.model.match import Match
from cardtable.model.options import find_option
from cardtable.model.view import View

MINED = ("shed", "please", "makao", "winlane")
COUNT = 20
WIDE, CONFIRMED = 0.10, 0.07
"""The best move's least lead over every other: by the coach's numbers, and on fresh deals."""
ERRORS = 3
"""How many standard errors the lead on fresh deals must be, since many positions are tried."""
FRESH_DEALS = 200
NORMAL_TRIES = 8
MOST_EASY = 5
"""How many may be moves that `normal` usually finds."""
MOST_ALIKE = 6
"""How many may turn on one kind of fact."""
MOST_WITHOUT_A_HAND = 7
"""Mistakes cost most at the very end, which would else crowd out the rest of the game."""
LONGEST_GAME, LARGEST_HAND = 120, 12
MOST_DEALS = 20_000


@dataclass(frozen=True)
class Find:
    match: Match
    view: View
    best: str
    theme: str
    lead: float
    fresh_lead: float
    found_by_normal: float

    @property
    def easy(self) -> bool:
        return self.found_by_normal >= 0.5


def positions(game: Game, deal: int) -> Iterator[tuple[Match, View]]:
    """A game between plain computers, move by move. Deals take the leads, levels and small tables in turn."""
    seats = 3 if deal % 4 == 3 and 3 in game.seats else 2
    levels = find_option(game.options, game.level_option).values if game.level_option else ()
    options = {game.level_option: levels[deal % len(levels)]} if game.level_option else {}
    match = Match.dealt(game.rules(seats, options), deal, deal % seats)
    computer = Computer(game.id, "normal", deal)
    while (seat := match.to_act) is not None and len(match.turns) < LONGEST_GAME:
        view = match.view(seat)
        if match.turns and not match.mid_move:
            yield match, view
        match.play(computer.choose(view))


def normals_moves(tactics: AnyTactics, view: View) -> list[str]:
    state = tactics.rules.masked(view)
    return [tactics.rules.write(tactics.normal(state, Random(seed))) for seed in range(NORMAL_TRIES)]


def looks_promising(tactics: AnyTactics, view: View) -> bool:
    """A quick look by the master, which spares the coach nearly every position."""
    master, moves = tactics.master(), tactics.choices(tactics.rules.masked(view))
    if not master or len(view.hand) > LARGEST_HAND or any(view.places):
        return False
    # Whether to play at all is no puzzle: there must be two ways to play.
    if sum(bool(move.cards) for move in moves) < 2:
        return False
    best, second, *_ = sorted(master.merits(view, moves).values(), reverse=True)
    return best - second >= 0.7 * WIDE


def adds_variety(view: View, theme: str, found: list[Find]) -> bool:
    alike = [each for each in found if each.theme == theme]
    same_cards = view.hand and any(sorted(each.view.hand) == sorted(view.hand) for each in alike)
    return len(alike) < MOST_ALIKE and not same_cards


def examine(match: Match, view: View, found: list[Find]) -> Find | None:
    """The cheap tests come first."""
    tactics = find_tactics(view.game, view.seats, view.options)
    wanted = view.hand or sum(not each.view.hand for each in found) < MOST_WITHOUT_A_HAND
    if not (wanted and looks_promising(tactics, view)):
        return None
    appraisal = Appraisal(tactics, view)
    best, runner_up = appraisal.advice.choices[:2]
    fact = appraisal.fact(best.move, runner_up.move)
    if runner_up.shortfall < WIDE or not (fact and adds_variety(view, fact.kind.id, found)):
        return None
    misses = Counter(move for move in normals_moves(tactics, view) if not appraisal.choice(move).equal)
    found_by_normal = 1 - misses.total() / NORMAL_TRIES
    may_be_easy = sum(each.easy for each in found) < MOST_EASY and len(appraisal.advice.choices) > 3
    if found_by_normal >= 0.5 and not may_be_easy:
        return None
    leads = []
    for rival in dict.fromkeys([runner_up.move, *(move for move, _ in misses.most_common(1))]):
        lead, error = appraisal.margin(best.move, rival, FRESH_DEALS)
        if lead < max(CONFIRMED, ERRORS * error):
            return None
        leads.append(lead)
    kept = match.rewound(len(match.turns))
    return Find(kept, view, best.move, fact.kind.id, runner_up.shortfall, min(leads), found_by_normal)


def mine(game: Game) -> list[Find]:
    """At most one from a deal, the easiest first."""
    found: list[Find] = []
    for deal in range(MOST_DEALS):
        finds = filter(None, (examine(match, view, found) for match, view in positions(game, deal)))
        if find := next(finds, None):
            found.append(find)
            print(
                f"  deal {deal}, move {len(find.match.turns)}: {find.theme}, lead {find.lead:.0%}, "
                f"on fresh deals {find.fresh_lead:.0%}, normal finds {find.found_by_normal:.0%}",
                flush=True,
            )
        if len(found) == COUNT:
            return sorted(found, key=lambda find: (-find.found_by_normal, -find.lead))
    raise SystemExit(f"Only {len(found)} puzzles of {game.id} were found in {MOST_DEALS} deals.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--game", choices=MINED, action="append", help="mine this game alone; may be repeated"
    )
    for game in parser.parse_args().game or MINED:
        started, found = process_time(), mine(GAMES[game])
        text = written((find.match, find.best) for find in found)
        (PUZZLES / f"{game}.json").write_text(text, encoding="utf-8", newline="\n")
        print(
            f"{game}: {len(found)} puzzles on {len({find.theme for find in found})} themes, "
            f"of which normal finds {sum(find.found_by_normal for find in found):.1f}, "
            f"in {process_time() - started:.0f} CPU-seconds"
        )


if __name__ == "__main__":
    main()

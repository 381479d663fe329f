"""Finds puzzles in games between computers. The same rules and computers always find the same ones."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from math import log2
from random import Random

from cardtable.ai.defence import answer, right_moves
from cardtable.ai.prover import TooHardError
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES
from cardtable.model.card import is_known, rank_of
from cardtable.model.match import Match
from cardtable.model.options import Options
from cardtable.model.pile import STOCK, is_hand
from cardtable.model.result import Outcome
from cardtable.model.view import View
from cardtable.modes.puzzles.shipped import SEATS, Puzzle, pile_text
from scripts.puzzles.lines import Turn, confirmed, solution
from scripts.puzzles.second_opinion import UnsureError
from scripts.puzzles.themes import theme_of

LONGEST_GAME, MOST_MOVES, MOST_UNSEEN, LEAST_STOCK = 200, 5, 5, 12
SPARE_MOVES = 1
"""A wrong move must fail even with this many moves more, so that no puzzle is a mere matter of haste."""
FIRST_LOOK, WHOLE_SEARCH, SECOND_SEARCH = 400, 3000, 150_000
"""Budgets, in moves made. The game repeats the whole search while the solver plays."""


@dataclass(frozen=True)
class Seam:
    """Where one game's puzzles are looked for."""

    count: int
    short: int
    """How many of them may need only one decision."""
    options: tuple[Options, ...] = ({},)
    goals: tuple[Outcome, ...] = (Outcome.WON,)
    suits_matter: bool = True
    most_cards: int = 6
    most_rival_cards: int = 9


SEAMS = {
    "shed": Seam(85, 30, suits_matter=False),
    "please": Seam(85, 30, suits_matter=False),
    "makao": Seam(52, 46, most_cards=4, most_rival_cards=5),
    "winlane": Seam(80, 40, ({"level": 1}, {"level": 3}), (Outcome.WON, Outcome.DRAWN), most_cards=3),
}


@dataclass(frozen=True)
class Find:
    puzzle: Puzzle
    turns: list[Turn]

    @property
    def decisions(self) -> int:
        return sum(turn.is_decision for turn in self.turns)

    @property
    def idea(self) -> Hashable:
        """Equal for puzzles with the same cards to get rid of and the same solution, whatever the suits."""
        hand = sorted(map(rank_of, self.turns[0].before.state.hands[self.puzzle.seat]))
        line = [tuple(map(rank_of, turn.right[0].cards)) for turn in self.turns]
        table = self.turns[0].before.state.piles()
        lanes = sorted(sorted(cards) for name, cards in table.items() if name.startswith("lane"))
        return repr((hand, line, lanes))


def mine(game: str) -> Iterator[Find]:
    """At most one from a deal. No theme has over two fifths of them, or a third of the short ones."""
    count, short = SEAMS[game].count, SEAMS[game].short
    ideas: set[Hashable] = set()
    themes, single = Counter[str](), Counter[str]()
    for deal in range(10**6):
        for view in _positions(game, deal):
            if not (find := _examined(view)) or find.idea in ideas:
                continue
            theme = find.puzzle.theme
            if find.decisions == 1 and (single.total() == short or single[theme] == short // 3):
                continue
            if themes[theme] == count * 2 // 5 or not _stands(find):
                continue
            ideas.add(find.idea)
            themes[theme] += 1
            single[theme] += find.decisions == 1
            yield find
            break
        if len(ideas) == count:
            return


def _positions(game: str, deal: int) -> Iterator[View]:
    """Those near enough to the end to be searched."""
    seam, rng = SEAMS[game], Random(deal)
    rules = GAMES[game].rules(SEATS, seam.options[deal % len(seam.options)])
    tactics, match = find_tactics(game, SEATS, rules.options), Match.dealt(rules, deal)
    state = match.opening.state(rules)
    while (seat := match.to_act) is not None and len(match.turns) < LONGEST_GAME:
        stock = len(state.piles().get(STOCK, ()))
        near = 1 < state.cards_left(seat) <= seam.most_cards
        if near and state.cards_left(1 - seat) <= seam.most_rival_cards and not 0 < stock < LEAST_STOCK:
            view = match.view(seat)
            pools = [pool for pool in view.memory.pools if pool]
            if len(pools) <= 1 and (stock or sum(map(len, pools)) <= MOST_UNSEEN):
                yield view
        match.play(rules.write((tactics.normal if deal % 3 else tactics.easy)(state, rng)))
        still = match.still()
        state = rules.restore(still.piles, still.effects, still.to_act, still.places)


def _examined(view: View) -> Find | None:
    seam, rules = SEAMS[view.game], GAMES[view.game].rules(SEATS, view.options)
    if len(rules.plays(rules.masked(view))) < 2:
        return None
    usual, calm = GAMES[view.game].rules(SEATS).options, rules.effects(rules.blank())
    draft = Puzzle(
        view.game,
        {name: value for name, value in view.options.items() if value != usual[name]},
        view.seat,
        {
            name: pile_text(sorted(cards, reverse=not all(map(is_known, cards))) if is_hand(name) else cards)
            for name, cards in view.memory.slots.items()
            if cards
        },
        {name: value for name, value in view.effects.items() if value != calm[name]},
        seam.suits_matter,
        "",
        0,
    )
    try:
        reachable = (found for goal in seam.goals if (found := _with_fewest_moves(replace(draft, goal=goal))))
        return (puzzle := next(reachable, None)) and _solved(puzzle)
    except TooHardError:
        return None


def _with_fewest_moves(draft: Puzzle) -> Puzzle | None:
    prover, start = draft.prover(), draft.start()
    prover.budget = FIRST_LOOK
    fewest = prover.fewest_moves(start.state)
    for moves in range(fewest, min(fewest + 1, MOST_MOVES) + 1):
        if prover.holds(replace(start, moves_left=moves)):
            return replace(draft, moves=moves)
    return None


def _solved(puzzle: Puzzle) -> Find | None:
    prover, start = puzzle.prover(), puzzle.start()
    prover.budget = WHOLE_SEARCH
    if len(right_moves(prover, start)) > 1:
        return None
    turns = solution(prover, start)
    if turns[0].goes_out or not (turns[0].is_decision and all(turn.is_fair for turn in turns)):
        return None
    for turn in turns:
        for move in turn.wrong:
            answer(prover, turn.before, move)
    rated = replace(puzzle, theme=theme_of(puzzle.game, turns), difficulty=_difficulty(puzzle, turns))
    return Find(rated, turns)


def _stands(find: Find) -> bool:
    """The costly checks, made last."""
    prover, first = find.puzzle.prover(), find.turns[0]
    prover.budget = 5 * WHOLE_SEARCH
    unhurried = replace(first.before, moves_left=first.before.moves_left + SPARE_MOVES)
    try:
        return len(right_moves(prover, unhurried)) == 1 and confirmed(find.puzzle, find.turns, SECOND_SEARCH)
    except (TooHardError, UnsureError):
        return False


def _difficulty(puzzle: Puzzle, turns: list[Turn]) -> int:
    """An estimate, from the length, the choices to reject, and those that the normal computer gets wrong."""
    prover = puzzle.prover()
    tactics = find_tactics(puzzle.game, SEATS, prover.rules.options)
    points = 500.0 + 50 * len(turns)
    for turn in filter(lambda turn: turn.is_decision, turns):
        natural = [tactics.normal(turn.before.state, Random(seed)) for seed in range(4)]
        missed = sum(not prover.works(turn.before, move) for move in natural) / len(natural)
        points += 80 * log2(1 + len(turn.wrong)) + 250 * missed
    return round(points / 10) * 10

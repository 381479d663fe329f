"""The expert as a coach: hints during a game, and a review after it."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import Literal

from cardtable.ai.bots import check_to_act
from cardtable.ai.playout import final_outlook
from cardtable.ai.search import Search, lead
from cardtable.ai.tactics import AnyTactics
from cardtable.model.match import Match
from cardtable.model.position import check_seat
from cardtable.model.view import View

MISTAKE, BLUNDER = 0.10, 0.20
SUSPICIOUS = 0.06
"""A loss in the first sample that earns a second, larger one."""
CONFIRMING = 240
"""The fewest fresh deals on which a move is condemned, however long the game."""
GRAPH_POINTS = 160
FULL_SEARCHES = 60
"""In a game with more decisions than this, they share this many decisions' playouts."""


@dataclass(frozen=True)
class Hint:
    move: str
    chance: float
    """Of winning after the move, from 0 to 1. A draw counts as an equal share of a win."""
    reason: str


@dataclass(frozen=True)
class Verdict:
    move_number: int
    """An index into the match's turns."""
    grade: Literal["mistake", "blunder"]
    chance: float
    """Of winning with the better move, from 0 to 1."""
    lost: float
    """How much of that the move played gave away."""
    played: str
    better: str
    reason: str
    """What speaks for the better move."""


@dataclass(frozen=True)
class Review:
    seat: int
    chances: tuple[float | None, ...]
    """The seat's chance after each number of moves. None until known, or if skipped in a long game."""
    verdicts: tuple[Verdict, ...]


def hint(tactics: AnyTactics, view: View, seed: int) -> Hint:
    check_to_act(view)
    search = Search(tactics, view, seed)
    move = search.best_move(tactics.playouts)
    # The winner of a search has had more than its share of luck, so its chance is measured afresh.
    (trial,) = search.compare([move], tactics.playouts // 2)
    return Hint(tactics.rules.write(move), trial.chance, tactics.reason(search.state, move))


def review(tactics: AnyTactics, match: Match, seat: int, seed: int) -> Iterator[tuple[Review, float]]:
    """Yields the review as it fills in, with the share of the work done. Every step is short."""
    check_seat(match.rules, seat)
    last = len(match.turns)
    stride = ceil((last + 1) / GRAPH_POINTS)
    decisions = sum(turn.seat == seat for turn in match.turns)
    playouts = tactics.playouts * FULL_SEARCHES // max(decisions, FULL_SEARCHES)
    chances: list[float | None] = [None] * (last + 1)
    verdicts: list[Verdict] = []
    replay = match.rewound(0)
    for number in range(last + 1):
        view, verdict = replay.view(seat), None
        if number < last:
            played = match.turns[number].move
            replay.play(played)
            if view.to_act == seat and (verdict := _judge(tactics, view, number, played, seed, playouts)):
                verdicts.append(verdict)
        follows_verdict = bool(verdicts) and verdicts[-1].move_number == number - 1
        if verdict:
            # Playouts might make the same mistake, which would put the fall before its cause.
            chances[number] = verdict.chance
        elif follows_verdict or number % stride == 0 or number == last:
            chances[number] = _chance(tactics, view, seed)
        yield Review(seat, tuple(chances), tuple(verdicts)), (number + 1) / (last + 1)


def _chance(tactics: AnyTactics, view: View, seed: int) -> float:
    if view.places[view.seat]:
        return final_outlook(tactics.rules, view.places, view.seat).chance
    return Search(tactics, view, seed).chance(tactics.playouts // 3)


def _judge(
    tactics: AnyTactics, view: View, number: int, played: str, seed: int, playouts: int
) -> Verdict | None:
    if len(view.legal_moves) == 1:
        return None
    search = Search(tactics, view, seed)
    better, made = search.best_move(playouts), tactics.rules.read(played)
    if better == made:
        return None
    for deals, threshold in ((CONFIRMING // 4, SUSPICIOUS), (max(playouts, CONFIRMING), MISTAKE)):
        best, actual = search.compare([better, made], deals)
        lost, error = lead(best.chances, actual.chances)
        if lost < threshold:
            return None
    if lost < 2 * error:
        return None
    reason = tactics.reason(search.state, better)
    grade: Literal["mistake", "blunder"] = "blunder" if lost >= BLUNDER else "mistake"
    return Verdict(number, grade, best.chance, lost, played, tactics.rules.write(better), reason)

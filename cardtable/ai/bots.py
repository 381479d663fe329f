"""The levels of computer player."""

from random import Random
from typing import Protocol

from cardtable.ai.master import master_for
from cardtable.ai.search import Search
from cardtable.ai.tactics import AnyTactics
from cardtable.model.move import Move
from cardtable.model.player import LEVELS
from cardtable.model.regulars import REGULARS
from cardtable.model.view import View

EXPERT, MASTER = "expert", "master"
THINKING_LEVELS = (EXPERT, MASTER, *REGULARS)
"""Those that search or load a network, which takes too long for the window's own process."""
BOT_LEVELS = ("random", *LEVELS, *REGULARS)


class Bot(Protocol):
    def choose(self, view: View) -> str:
        """A legal move for the seat whose view this is."""


def find_level(level: str) -> str:
    key = str(level).strip().lower()
    if key not in BOT_LEVELS:
        raise ValueError(f"Unknown level {level!r}: choose from {', '.join(BOT_LEVELS)}.")
    return key


def check_to_act(view: View) -> None:
    if view.to_act is None:
        raise ValueError("The game is over, so there is no move to choose.")
    if view.to_act != view.seat:
        raise ValueError(f"It is seat {view.to_act}'s turn, and this view is not that seat's.")


def choose_move(tactics: AnyTactics, view: View, level: str, seed: int) -> Move:
    """The same level, seed and view always give the same move."""
    check_to_act(view)
    if level == MASTER and (master := master_for(tactics, view)):
        return master.choose(view, seed)
    if level in (EXPERT, MASTER):
        return Search(tactics, view, seed).best_move(tactics.playouts)
    policy = {"random": tactics.random, "easy": tactics.easy, "normal": tactics.normal}[level]
    return policy(tactics.rules.masked(view), Random(view.digest(seed)))

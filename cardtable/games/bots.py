"""Computer players for the games of the catalogue."""

from dataclasses import dataclass
from functools import lru_cache

from cardtable.ai.bots import MASTER, check_to_act, choose_move
from cardtable.ai.styles import STYLES, styled_move
from cardtable.ai.tactics import AnyTactics
from cardtable.games.catalogue import find_game
from cardtable.model.move import Move
from cardtable.model.options import Options, OptionValue
from cardtable.model.regulars import REGULARS
from cardtable.model.view import View


@dataclass(frozen=True)
class Computer:
    """Keeps no state, so one serves any seat and any number of matches."""

    game: str
    level: str
    seed: int

    def choose(self, view: View) -> str:
        if not isinstance(view, View):
            raise ValueError(f"A bot chooses from match.view(seat), not from a {type(view).__name__}.")
        if view.game != self.game:
            raise ValueError(f"This bot plays {self.game}, but the view is of a game of {view.game}.")
        tactics = find_tactics(view.game, view.seats, view.options)
        text: str = tactics.rules.write(self._move(tactics, view))
        return text

    def _move(self, tactics: AnyTactics, view: View) -> Move:
        if self.level not in STYLES:
            return choose_move(tactics, view, MASTER if self.level in REGULARS else self.level, self.seed)
        check_to_act(view)
        traits = find_game(self.game).make_traits(tactics.rules, view)
        return styled_move(tactics, traits, self.level, self.seed)


def find_tactics(game: str, seats: int, options: Options) -> AnyTactics:
    return _tactics(game, seats, tuple(options.items()))


@lru_cache(maxsize=4)
def _tactics(game_id: str, seats: int, options: tuple[tuple[str, OptionValue], ...]) -> AnyTactics:
    game = find_game(game_id)
    return game.make_tactics(game.rules(seats, dict(options)))

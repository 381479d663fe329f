"""Each game's cloth, apart from its table, so that a menu can show one without loading the other."""

from cardtable.games.game import Game
from cardtable.model.club import FELTS
from cardtable.model.options import Options
from cardtable.ui.felt import Cloth


def back_for(game: Game, chosen: str) -> str:
    return game.backs.get(chosen, chosen)


def cloth_for(game: Game, options: Options, felt: str = "") -> Cloth:
    """A game with levels has a backdrop for each. Any other is played on the chosen felt, or its own."""
    if game.level_option:
        return f"level{options[game.level_option]}"
    return (FELTS[felt].colour if felt else None) or game.felt

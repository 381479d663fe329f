"""Each game's cloth, apart from its table, so that a menu can show one without loading the other."""

from cardtable.games.catalogue import GAMES
from cardtable.games.game import Game
from cardtable.model.options import Options
from cardtable.ui.felt import Cloth
from cardtable.ui.theme import Colour

FELTS: dict[str, Colour] = {game.id: game.felt for game in GAMES.values()}


def back_for(game: Game, chosen: str) -> str:
    return game.backs.get(chosen, chosen)


def cloth_for(game: Game, options: Options) -> Cloth:
    """A game with levels has a backdrop for each."""
    return f"level{options[game.level_option]}" if game.level_option else game.felt

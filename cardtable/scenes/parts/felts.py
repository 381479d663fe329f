"""Each game's cloth, apart from its table, so that a menu can show one without loading the other."""

from cardtable.games.game import Game
from cardtable.model.options import Options
from cardtable.ui.felt import Cloth
from cardtable.ui.theme import Colour

FELTS: dict[str, Colour] = {
    "shed": (22, 108, 72),
    "please": (124, 34, 52),
    "makao": (88, 48, 128),
    "faceoff": (30, 78, 142),
    "winlane": (18, 92, 110),
}
_LOST_ON = {
    "shed": ("emerald", "crimson"),
    "please": ("crimson", "midnight"),
    "faceoff": ("midnight", "crimson"),
}
"""The card back that is a felt's own colour, and the one used in its place."""


def back_for(game: Game, chosen: str) -> str:
    lost, instead = _LOST_ON.get(game.id, ("", ""))
    return instead if chosen == lost else chosen


def cloth_for(game: Game, options: Options) -> Cloth:
    """A game with levels has a backdrop for each."""
    return f"level{options[game.level_option]}" if game.level_option else FELTS[game.id]

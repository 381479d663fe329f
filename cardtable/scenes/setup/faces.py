"""Which face each seat wears."""

from collections.abc import Sequence
from dataclasses import replace

from cardtable.games.game import Game
from cardtable.model.options import Options
from cardtable.model.player import LEVELS, Player
from cardtable.storage.portraits import portrait_for
from cardtable.storage.settings import Settings


def with_faces(players: Sequence[Player], settings: Settings, game: Game, options: Options) -> list[Player]:
    """People at the screen wear what they chose, and the last plain computer plays the level's character."""
    faces = {seat: portrait_for(settings, each.name) for seat, each in enumerate(players) if each.at_screen}
    computers = [seat for seat, each in enumerate(players) if each.kind in LEVELS]
    if computers and game.level_option:
        faces[computers[-1]] = game.characters[int(options[game.level_option])]
    return [replace(each, portrait=faces.get(seat) or each.portrait) for seat, each in enumerate(players)]

"""Every game, in the lobby's order."""

from cardtable.games.faceoff.game import FACE_OFF
from cardtable.games.game import Game
from cardtable.games.makao.game import MAKAO
from cardtable.games.please.game import PLEASE
from cardtable.games.shed.game import SHED
from cardtable.games.winlane.game import WIN_LANE
from cardtable.language import say

GAMES = {game.id: game for game in (SHED, PLEASE, MAKAO, FACE_OFF, WIN_LANE)}


def find_game(game_id: str) -> Game:
    key = str(game_id).strip().lower()
    if key not in GAMES:
        raise ValueError(
            say("Unknown game {game!r}: choose from {games}.", game=game_id, games=", ".join(GAMES))
        )
    return GAMES[key]

"""Sitting down to a match against a regular."""

from cardtable.games.game import Game
from cardtable.model.club import CHALLENGE
from cardtable.model.player import HUMAN
from cardtable.model.regulars import Regular
from cardtable.model.session import Session
from cardtable.model.sitting import Sitting
from cardtable.scenes.menus.seating import default_players
from cardtable.scenes.stage import Stage


def challenge(stage: Stage, game: Game, regular: Regular) -> None:
    """By the game's own rules, played to a finish. Where leading is the harder side, the regular begins."""
    preferences = stage.preferences
    players = default_players(preferences.settings, (HUMAN, regular.id), preferences.language)
    rules = game.rules(2, game.decisive_preset.changes if game.decisive_preset else None)
    first = 1 if game.lead_matters else None
    stage.routes.start(Session.dealt(rules, players, Sitting(CHALLENGE), first=first))

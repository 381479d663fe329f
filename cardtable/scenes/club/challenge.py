"""Sitting down to a match against a regular, and getting up from it."""

from functools import partial

from cardtable.games.game import Game
from cardtable.language import joined, say
from cardtable.model.club import CHALLENGE, earned
from cardtable.model.player import HUMAN
from cardtable.model.regulars import Regular, regular_after
from cardtable.model.round import Round
from cardtable.model.score import Score
from cardtable.model.scoresheet import Scoresheet
from cardtable.scenes.club.sayings import SAYINGS, Moment
from cardtable.scenes.setup.seating import default_players
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.stage import Stage


def challenge(stage: Stage, game: Game, regular: Regular) -> None:
    """By the game's own rules, played to a finish. Where leading is the harder side, the regular begins."""
    preferences = stage.preferences
    players = default_players(preferences.settings, (HUMAN, regular.id), preferences.language)
    rules = game.rules(2, game.decisive_preset.changes if game.decisive_preset else None)
    first = 1 if game.lead_matters else None
    stage.routes.start(Round.dealt(rules, players, Scoresheet(CHALLENGE), first=first))


def outcome(score: Score, regular: Regular) -> str:
    """What a finished challenge has earned, or else what its winner has to say."""
    if not earned(score).wins:
        return say("{name}: “{words}”", name=regular.name, words=SAYINGS[regular.id][Moment.WON][0])
    following = regular_after(regular)
    news = (
        say("{name} invites you to a match.", name=following.name)
        if following
        else say("You have beaten the whole club.")
    )
    return joined([say("Won with help.") if score.scoresheet.assisted else "", news])


def ways_on(stage: Stage, game: Game, score: Score, regular: Regular) -> list[Answer]:
    club = Answer(PageLink.CLUB.title, partial(stage.routes.visit_club, game.id), "person", name="club")
    if not earned(score).wins:
        return [
            Answer(say("Rematch"), partial(challenge, stage, game, regular), "replay", name="new match"),
            club,
        ]
    if following := regular_after(regular):
        label = say("Play {name}", name=following.name)
        return [Answer(label, partial(challenge, stage, game, following), "play", name="new match"), club]
    return [club]

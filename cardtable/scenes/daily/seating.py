"""Sitting down to a daily deal. Each has a save of its own, so no other game is replaced."""

from dataclasses import replace
from functools import partial

from cardtable.games.daily import Daily
from cardtable.language import message_of, say
from cardtable.model.errors import SaveError
from cardtable.model.player import HUMAN, Player
from cardtable.scenes.setup.seating import default_players
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.portraits import portrait_for
from cardtable.storage.store import Store


def first_person(stage: Stage) -> Player:
    settings = stage.preferences.settings
    (person,) = default_players(settings, [HUMAN], stage.preferences.language)
    return replace(person, portrait=portrait_for(settings, person.name))


def play_daily(stage: Stage, store: Store, daily: Daily) -> None:
    try:
        unfinished = store.dailies.unfinished(daily)
    except SaveError as error:
        again = Answer(say("Restart"), partial(_deal, stage, daily, seen=True), "restart", name="restart")
        stage.push(Dialog(stage, say("This game cannot be continued"), message_of(error), [again, CANCEL]))
        return
    if unfinished:
        stage.routes.sit(unfinished)
    else:
        _deal(stage, daily, seen=daily in store.dailies.records())


def _deal(stage: Stage, daily: Daily, *, seen: bool) -> None:
    round_ = daily.round(first_person(stage))
    round_.assisted = seen
    stage.routes.sit(round_)

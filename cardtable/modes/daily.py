"""The day's deal: the same cards and opponent for everybody, and the first result stands."""

from dataclasses import replace
from functools import partial

from cardtable.games.catalogue import find_game
from cardtable.games.daily import Attempt, Daily
from cardtable.language import Language, joined, say
from cardtable.language.dates import full_date
from cardtable.model.help import Help
from cardtable.model.player import HUMAN, Player
from cardtable.model.round import Round
from cardtable.modes.mode import Mode
from cardtable.modes.seating import default_players
from cardtable.storage.dailies import daily_slot
from cardtable.storage.portraits import portrait_for
from cardtable.storage.store import Store


class DailyDeal(Mode):
    def __init__(self, store: Store, daily: Daily) -> None:
        super().__init__(store, find_game(daily.game))
        self.daily = daily
        self._marked = False

    def player(self, language: Language) -> Player:
        (person,) = default_players(self.store.settings, [HUMAN], language)
        return replace(person, portrait=portrait_for(self.store.settings, person.name))

    def deal(self, language: Language) -> Round:
        return self.daily.round(self.player(language))

    def consult_records(self, round_: Round) -> None:
        super().consult_records(round_)
        record = self.store.dailies.records().get(self.daily)
        if record and (record.result or record.practised or record.played_in not in ("", round_.id)):
            round_.accept(Help.RESTART)

    def briefing(self, round_: Round) -> str:
        seen = round_.assisted and not round_.match.turns
        return say("You have seen these cards before, so this game counts as assisted.") if seen else ""

    def cost_of_help(self, round_: Round) -> str:
        return say("The day’s result will say that you had help.")

    @property
    def slot(self) -> str:
        return daily_slot(self.daily)

    def keep(self, round_: Round) -> None:
        super().keep(round_)
        if not self._marked and (round_.assisted or round_.last_move_by_a_person is not None):
            self._marked = True
            self.store.once_open(partial(self._mark_played, round_))

    def _mark_played(self, round_: Round) -> None:
        self.store.dailies.mark_played(self.daily, round_.id)

    def goes_on(self, round_: Round) -> bool:
        return not round_.result

    def count(self, round_: Round) -> None:
        super().count(round_)
        self.store.dailies.keep_result(self.daily, Attempt.of(round_))

    def about(self, round_: Round) -> str:
        return joined([say("Daily deal"), full_date(self.daily.day)], " · ")

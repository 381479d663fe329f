"""An evening at a regular's own table, for a trophy, a prize and the next invitation."""

from functools import partial

from cardtable.games.catalogue import GAMES
from cardtable.language import Language, joined, say
from cardtable.model.club import Evening, Win
from cardtable.model.options import Preset
from cardtable.model.player import HUMAN
from cardtable.model.round import Round
from cardtable.model.scoresheet import Length, Scoresheet, Terms
from cardtable.modes.mode import Mode, Way
from cardtable.modes.sayings import SAYINGS, Moment
from cardtable.modes.seating import default_players
from cardtable.storage.store import Store

TERMS = Terms(Length.ROUNDS, 3)


def programme(evening: Evening) -> list[Preset]:
    presets = {preset.id: preset for preset in GAMES[evening.game].presets}
    return [presets[name] for name in evening.presets]


class Club(Mode):
    def __init__(self, store: Store, evening: Evening) -> None:
        """A match that an older version began against the host may be of any game, and is played out."""
        saved = store.saved_games().get(evening.slot)
        super().__init__(store, GAMES[saved.game if saved else evening.game])
        self.evening = evening

    @property
    def slot(self) -> str:
        return self.evening.slot

    def deal(self, language: Language) -> Round:
        """Where leading is harder, the host begins."""
        evening, game = self.evening, self.game
        players = default_players(self.store.settings, (HUMAN, evening.id, *evening.guests), language)
        rules = game.rules(len(players), programme(evening)[0].changes)
        return Round.dealt(rules, players, Scoresheet(TERMS), first=1 if game.lead_matters else None)

    def _preset(self, round_: Round, later: int = 0) -> Preset | None:
        if round_.scoresheet.terms != TERMS:
            return None
        return programme(self.evening)[len(round_.scoresheet.rounds) + later]

    def briefing(self, round_: Round) -> str:
        preset = self._preset(round_)
        return say("{rules}: {about}", rules=preset.label, about=preset.about) if preset else ""

    def about(self, round_: Round) -> str:
        return joined(
            [say("An evening with {name}", name=self.evening.host.name), super().about(round_)], " · "
        )

    def cost_of_help(self, round_: Round) -> str:
        if self.store.career.win_at(self.evening) is Win.UNAIDED or round_.scoresheet.assisted:
            return ""
        return say("An evening won with help opens the next and earns its prize, but no trophy.")

    def count(self, round_: Round) -> None:
        super().count(round_)
        if win := self._win(round_):
            self.store.career = self.store.career.after(self.game.id, self.evening.id, win)

    def news(self, round_: Round) -> str:
        host, following = self.evening.host, self.store.career.next
        if not self._win(round_):
            return say("{name}: “{words}”", name=host.name, words=SAYINGS[host.id][Moment.WON][0])
        prize = say("You have earned {prize}.", prize=self.evening.prize.title)
        if not following:
            return joined([prize, say("You have beaten the whole club.")])
        return joined([prize, say("{name} invites you next.", name=following.host.name)])

    def ways_on(self, round_: Round) -> list[Way]:
        preset = self._preset(round_, later=1)
        if not preset or preset == self._preset(round_):
            return super().ways_on(round_)
        rules = self.game.rules(len(round_.players), preset.changes)
        return [
            Way("rematch", say("Next: {rules}", rules=preset.label), "replay", partial(round_.rematch, rules))
        ]

    def after_match(self, round_: Round) -> list[Way]:
        if not self._win(round_):
            return [Way("new match", say("Try again"), "replay", Club(self.store, self.evening))]
        following = self.store.career.next
        return [way_to(self.store, following)] if following else []

    def way_back(self) -> Way:
        return Way("club", say("The club"), "person", "club")

    def _win(self, round_: Round) -> Win | None:
        """First place may be shared, so long as somebody is behind."""
        score = self.score(round_)
        if not (score.over and score.places[0] == 1 < max(score.places)):
            return None
        return Win.ASSISTED if score.scoresheet.assisted else Win.UNAIDED


def way_to(store: Store, evening: Evening) -> Way:
    return Way("new match", say("Play {name}", name=evening.host.name), "play", Club(store, evening))

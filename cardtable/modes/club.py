"""A match against a regular, for a trophy and the next invitation."""

from cardtable.games.game import Game
from cardtable.language import Language, joined, say
from cardtable.model.club import Progress, Win
from cardtable.model.player import HUMAN
from cardtable.model.regulars import REGULARS, Regular, regular_after
from cardtable.model.round import Round
from cardtable.model.scoresheet import Length, Scoresheet, Terms
from cardtable.modes.mode import Mode, Way
from cardtable.modes.sayings import SAYINGS, Moment
from cardtable.modes.seating import default_players
from cardtable.storage.store import Store

CHALLENGE = Terms(Length.FIRST_TO, 2)


def challenged(round_: Round) -> Regular:
    return REGULARS[round_.players[1].kind]


class Club(Mode):
    def __init__(self, store: Store, game: Game, regular: Regular) -> None:
        super().__init__(store, game)
        self.regular = regular
        """Whom a new match is against. A saved one may be against another."""

    @property
    def slot(self) -> str:
        return f"club-{self.game.id}"

    def deal(self, language: Language) -> Round:
        """By the game's own rules, played to a finish. Where leading is harder, the regular begins."""
        game, players = self.game, default_players(self.store.settings, (HUMAN, self.regular.id), language)
        rules = game.rules(2, game.decisive_preset.changes if game.decisive_preset else None)
        return Round.dealt(rules, players, Scoresheet(CHALLENGE), first=1 if game.lead_matters else None)

    def cost_of_help(self, round_: Round) -> str:
        held = self.store.club.progress()[self.game.id].wins.get(challenged(round_).id)
        if held is Win.UNAIDED or round_.scoresheet.assisted:
            return ""
        return say("A match won with help earns the next invitation, but no trophy.")

    def count(self, round_: Round) -> None:
        super().count(round_)
        if win := self._win(round_):
            self.store.club.record(self.game.id, Progress({challenged(round_).id: win}))

    def news(self, round_: Round) -> str:
        regular, win = challenged(round_), self._win(round_)
        if not win:
            return say("{name}: “{words}”", name=regular.name, words=SAYINGS[regular.id][Moment.WON][0])
        following = regular_after(regular)
        news = (
            say("{name} invites you to a match.", name=following.name)
            if following
            else say("You have beaten the whole club.")
        )
        return joined([say("Won with help.") if win is Win.ASSISTED else "", news])

    def after_match(self, round_: Round) -> list[Way]:
        regular = challenged(round_)
        if not self._win(round_):
            return [Way("new match", say("Rematch"), "replay", Club(self.store, self.game, regular))]
        if following := regular_after(regular):
            label = say("Play {name}", name=following.name)
            return [Way("new match", label, "play", Club(self.store, self.game, following))]
        return []

    def way_back(self) -> Way:
        return Way("club", say("The regulars"), "person", "club")

    def _win(self, round_: Round) -> Win | None:
        score = self.score(round_)
        if not (score.over and score.places == (1, 2)):
            return None
        return Win.ASSISTED if score.scoresheet.assisted else Win.UNAIDED

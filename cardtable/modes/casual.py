"""A game by whatever rules, seats and terms were set up."""

from functools import partial

from cardtable.games.daily import daily_dealt_as
from cardtable.host.host import decisive_options
from cardtable.language import Language, say
from cardtable.model.help import Help
from cardtable.model.options import Options
from cardtable.model.player import HUMAN
from cardtable.model.result import Outcome
from cardtable.model.round import Round
from cardtable.model.scoresheet import Length
from cardtable.modes.mode import Mode, Way
from cardtable.modes.seating import default_players


class Casual(Mode):
    @property
    def slot(self) -> str:
        return self.game.id

    def deal(self, language: Language) -> Round:
        players = default_players(self.store.settings, (HUMAN, "pip"), language)
        return Round.dealt(self.game.rules(len(players)), players)

    def consult_records(self, round_: Round) -> None:
        super().consult_records(round_)
        if daily := daily_dealt_as(self.game.id, round_.match.deal):
            self.store.dailies.mark_practised(daily)

    def allows(self, round_: Round, help_: Help) -> bool:
        if help_ is Help.NEW_DEAL:
            alone = sum(player.is_human for player in round_.players) == 1 and not round_.has_phones
            return alone and round_.scoresheet.terms.length is Length.ENDLESS
        if help_ is Help.PLAY_ON:
            return self.open_draw(round_.id) is not None
        return super().allows(round_, help_)

    def open_draw(self, round_id: str) -> Round | None:
        """The saved round with this id, if it is a draw that could still be played to a finish."""
        saved = self.store.load_game(self.slot)
        is_it = saved and saved.id == round_id and not saved.hands_seen
        return saved if saved and is_it and decisive_options(self.game, saved.match) else None

    def let_stand(self, draw: Round) -> None:
        draw.hands_seen = True
        self.keep(draw)

    def ways_on(self, round_: Round) -> list[Way]:
        ways, game = super().ways_on(round_), self.game
        decisive = decisive_options(game, round_.match)
        if decisive and game.decisive_preset and self.allows(round_, Help.PLAY_ON):
            play_on = partial(self._play_on, round_, decisive)
            return [Way("play on", game.decisive_preset.label, "flag", play_on), *ways]
        if harder := self._next_level(round_):
            return [Way("next level", say("Next level"), "right", partial(self._up, round_, harder)), *ways]
        return ways

    def _play_on(self, round_: Round, options: Options) -> Round:
        self.store.finished.withdraw(round_.id)
        return round_.played_on(self.game.rules(round_.match.seats, options))

    def _next_level(self, round_: Round) -> Options | None:
        alone = [seat for seat, player in enumerate(round_.players) if player.is_human] == [0]
        if alone and round_.outcome(0) is Outcome.WON and round_.scoresheet.terms.length is Length.ENDLESS:
            return self.game.next_level(round_.match.rules.options)
        return None

    def _up(self, round_: Round, options: Options) -> Round:
        """The next level keeps the lead that the player chose."""
        rules = self.game.rules(round_.match.seats, options)
        return round_.next_round(rules, round_.players, round_.scoresheet.terms, first=round_.match.first)

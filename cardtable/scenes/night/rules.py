"""The set-up screen for a night's next game. Its seats are the party's, so it has only the other two tabs."""

from collections.abc import Iterable

from pygame import FRect

from cardtable.language import say
from cardtable.model.party import Plan
from cardtable.model.player import PHONE
from cardtable.modes.night.night import Night
from cardtable.scenes.setup.draft import Draft
from cardtable.scenes.setup.house_rules import HouseRules
from cardtable.scenes.setup.match_tab import MatchTab
from cardtable.scenes.setup.page import DEAL, SetupPage
from cardtable.scenes.setup.rules_tab import RulesTab
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.controls import Button
from cardtable.ui.widgets import Widget


class _NightDraft(Draft):
    def __init__(self, stage: Stage, night: Night) -> None:
        super().__init__(night.game, stage.preferences, None)
        plan, seats = night.party.plan, night.next_rules.seats
        self._night, self.kinds, self.terms = night, [PHONE] * seats, plan.terms
        self.house_rules = HouseRules(night.game, seats, plan.options)
        self.deal_number = "" if plan.deal is None else str(plan.deal)

    def _remember(self) -> None:
        """What the seats call for is left out, since they may be fewer by the next deal."""
        rules, deal = self.house_rules, int(self.deal_number) if self.deal_number.isdecimal() else None
        options = {name: value for name, value in rules.playable.items() if name not in rules.forced}
        self._night.plan(Plan(self.game.id, options, self.terms, deal))


class NightRules(SetupPage):
    def __init__(self, stage: Stage, routes: Routes, night: Night) -> None:
        super().__init__(stage, routes, night.store, night.game)
        self.draft: _NightDraft = _NightDraft(stage, night)
        self._tabs = RulesTab(self, self.draft), MatchTab(self, self.draft)
        self._tab = self._tabs[0]

    def footer(self, rect: FRect) -> Iterable[Widget]:
        for widget in super().footer(rect):
            if isinstance(widget, Button) and widget.name == DEAL:
                widget.label, widget.icon = say("Done"), "check"
            yield widget

    def back(self) -> None:
        self.draft._remember()
        super().back()

    def _deal(self) -> None:
        self.back()

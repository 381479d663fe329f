"""A game's illustrated rules, then the house rules in force."""

from collections.abc import Iterable
from typing import Any

import pygame

from cardtable.games.game import Game
from cardtable.games.in_force import house_rules_in_force
from cardtable.language import say
from cardtable.model.rules import Rules
from cardtable.scenes.parts.felts import cloth_for
from cardtable.scenes.parts.form import Form
from cardtable.scenes.rules.picture import lay_out_section
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import Stack
from cardtable.ui.inputs import Key
from cardtable.ui.widgets import Widget


class RulesPage(Page):
    widest = 920.0

    def __init__(self, stage: Stage, game: Game, rules: Rules[Any]) -> None:
        super().__init__(stage)
        self.game, self.options = game, rules.options
        self.title = say("How to play {game}", game=game.title)
        self.sections = game.rules_page(rules)
        self.cloth = cloth_for(game, rules.options)

    def content(self, stack: Stack) -> Iterable[Widget]:
        form = Form(self.canvas, stack)
        for section in self.sections:
            form.add(*lay_out_section(self.canvas, stack, self.game, section))
        in_force = list(house_rules_in_force(self.game, self.options))
        if in_force:
            form.heading(say("House rules in force"), "rules")
        for label, detail in in_force:
            form.row(label, detail)
        return form.widgets

    def key(self, key: Key) -> None:
        if key.code == pygame.K_F1:
            self.back()
        else:
            super().key(key)

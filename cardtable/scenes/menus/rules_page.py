"""A game's illustrated rules, then the house rules in force."""

from collections.abc import Iterable, Iterator
from typing import Any

import pygame

from cardtable.games.game import Game
from cardtable.language import joined, say
from cardtable.model.card import rank_name
from cardtable.model.options import Options
from cardtable.model.rules import Rules
from cardtable.scenes.felts import cloth_for
from cardtable.scenes.menus.form import Form
from cardtable.scenes.menus.picture import lay_out_section
from cardtable.scenes.page import Page
from cardtable.scenes.stage import Stage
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


def house_rules_in_force(game: Game, options: Options) -> Iterator[tuple[str, str]]:
    """A heading and a line for each chosen power, each switch that is on and each unusual value."""
    for rank, switches in game.rank_powers(options).items() if game.rank_powers else ():
        powers = [switch.power for switch in switches if switch.on and switch.changes is not None]
        if powers:
            labels = joined((power.label for power in powers), ", ")
            yield (
                say("{rank:A}: {powers}", rank=rank_name(rank), powers=labels),
                joined(power.help for power in powers),
            )
    for option in game.options:
        value = options[option.name]
        if option.pictured:
            continue
        if value is True:
            yield option.label, option.help
        elif not option.is_switch and value != option.default:
            yield say("{option}: {value}", option=option.label, value=option.describe(value)), option.help

"""A game's illustrated rules, then the house rules in force."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from cardtable.games.game import Game
from cardtable.games.guide import Section
from cardtable.model.rules import Rules
from cardtable.scenes.games.catalogue import TABLES
from cardtable.scenes.menus.form import Form
from cardtable.scenes.menus.picture import PICTURE_HEIGHT, illustrate
from cardtable.scenes.page import Page
from cardtable.scenes.stage import Stage
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.inputs import Key
from cardtable.ui.theme import BODY, BRASS, HEADING, IVORY, PAD, STRONG, TIGHT, WIDE
from cardtable.ui.widgets import Drawing, Label, Widget


class RulesPage(Page):
    widest = 920.0

    def __init__(self, stage: Stage, game: Game, rules: Rules[Any]) -> None:
        super().__init__(stage)
        self.game, self.options = game, rules.options
        self.title = f"How to play {game.title}"
        self.sections = game.rules_page(rules)
        self.cloth = TABLES[game.id].cloth_for(rules.options)

    def content(self, stack: Stack) -> Iterable[Widget]:
        form = Form(self.canvas, stack)
        for section in self.sections:
            form.add(*self._section(stack, section))
        form.heading("House rules in force", "rules")
        for option in self.game.options:
            value = option.describe(self.options[option.name])
            form.add(Label(form.row(option.label, option.help, 120), value, STRONG, BRASS, "right"))
        return form.widgets

    def key(self, key: Key) -> None:
        if key.code == pygame.K_F1:
            self.back()
        else:
            super().key(key)

    def _section(self, stack: Stack, section: Section) -> Iterable[Widget]:
        picture, words = columns(FRect(stack.left, stack.y, stack.width, PICTURE_HEIGHT), (2, 3), WIDE)
        heading_height = self.canvas.line_height(HEADING)
        text_height = self.canvas.text_height(section.text, words.width)
        height = heading_height + TIGHT + text_height
        row = stack.take(max(height, PICTURE_HEIGHT), PAD)
        yield Drawing(picture.move_to(centery=row.centery), partial(illustrate, self.game, section))
        lines = Stack(words.move_to(top=row.centery - height / 2))
        yield Label(lines.take(heading_height, TIGHT), section.heading, HEADING, BRASS)
        yield Label(lines.take(text_height), section.text, BODY, IVORY, wrap=True)

"""The screen itself: three tabs, whatever stands in the way of a deal, and the Deal button."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from cardtable.games.game import Game
from cardtable.language import say, say_in
from cardtable.modes.casual import Casual
from cardtable.scenes.parts.felts import cloth_for
from cardtable.scenes.parts.form import Form
from cardtable.scenes.setup.draft import Draft
from cardtable.scenes.setup.match_tab import DEAL_NUMBER, MatchTab
from cardtable.scenes.setup.players_tab import PlayersTab
from cardtable.scenes.setup.rules_tab import RulesTab
from cardtable.scenes.setup.tabs import Tab, TabButton
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Choice
from cardtable.ui.inputs import ENTER_KEYS, Key
from cardtable.ui.theme import BODY, CONTROL, CORAL, GAP, IVORY, LEAD, PAD, PANEL, STRONG, WINE, mix
from cardtable.ui.widgets import Drawing, Label, Widget

DEAL = "deal"
_BUTTONS_HEIGHT = CONTROL + GAP
_WARNING_ROOM = 44
_UNDO = say("Undo")


class SetupPage(Page):
    widest = 960.0

    def __init__(self, stage: Stage, routes: Routes, store: Store, game: Game) -> None:
        super().__init__(stage)
        self.title = game.title
        self._routes, self._mode = routes, Casual(store, game)
        self.draft = Draft(game, stage.preferences, self._mode.saved())
        beaten = store.finished.statistics().levels_beaten(game.id) if game.level_option else frozenset()
        self._tabs: tuple[Tab, ...] = (
            PlayersTab(self, self.draft, beaten),
            RulesTab(self, self.draft),
            MatchTab(self, self.draft),
        )
        self._tab: Tab = self._tabs[0]
        self.layer.focus = DEAL

    def build(self) -> Iterable[Widget]:
        canvas, draft = self.canvas, self.draft
        self.cloth = cloth_for(draft.game, draft.house_rules.playable)
        self.header_height = TabButton.height_for(canvas)
        self.footer_height = _BUTTONS_HEIGHT
        if draft.problem:
            words = canvas.text_height(draft.problem, self._problem_width())
            self.footer_height += max(words, CONTROL - GAP) + PAD + GAP
        return super().build()

    def header(self, rect: FRect) -> Iterable[Widget]:
        for cell, tab in zip(columns(rect, [1] * len(self._tabs)), self._tabs, strict=True):
            show = partial(self._show, tab)
            yield TabButton(
                cell, tab.title, show, tab.icon, name=tab.id, summary=tab.summary(), chosen=tab is self._tab
            )

    def content(self, stack: Stack) -> Iterable[Widget]:
        form = Form(self.canvas, stack)
        self._tab.fill(form)
        return form.widgets

    def footer(self, rect: FRect) -> Iterable[Widget]:
        draft, row = self.draft, rect.move_to(height=_BUTTONS_HEIGHT).move_to(bottom=rect.bottom)
        if draft.problem:
            yield from self._problem(rect.move_to(height=row.top - GAP - rect.top))
        width = Button.width_for(self.canvas, say("Rules"), "rules")
        rules = FRect(0, 0, width, CONTROL).move_to(midleft=row.midleft)
        deal = row.move_to(width=180).move_to(right=row.right)
        yield Button(rules, say("Rules"), self._show_rules, "rules", name="rules")
        if draft.under_way:
            following = len(draft.under_way.scoresheet_so_far.rounds) + 1
            ways = ((True, say("On to round {number}", number=following)), (False, say("New match")))
            place = FRect(0, rules.top, min(deal.left - rules.right - 2 * PAD, 380), CONTROL)
            carry_on = partial(setattr, draft, "carries_on")
            yield Choice(
                place.move_to(right=deal.left - PAD), ways, draft.carries_on, carry_on, name="carry on"
            )
        label = say_in("deal the cards", "Deal")
        yield Button(deal, label, self._deal, "play", True, LEAD, name=DEAL, enabled=not draft.problem)

    def key(self, key: Key) -> None:
        if key.code == pygame.K_F1:
            self._show_rules()
        elif key.code in ENTER_KEYS and self.layer.focus == DEAL_NUMBER and not self.draft.problem:
            self._deal()
        elif key.code in ENTER_KEYS and not self.draft.problem:
            self.layer.focus = DEAL
        else:
            super().key(key)

    def _problem_width(self) -> float:
        return self.inner_width - _WARNING_ROOM - Button.width_for(self.canvas, _UNDO, "undo") - 2 * PAD

    def _problem(self, rect: FRect) -> Iterable[Widget]:
        draft, width = self.draft, self._problem_width()
        words = FRect(0, 0, width, self.canvas.text_height(draft.problem, width))
        yield Drawing(rect, _draw_warning)
        words = words.move_to(midleft=(rect.left + _WARNING_ROOM, rect.centery))
        yield Label(words, draft.problem, BODY, IVORY, wrap=True)
        if draft.problem == draft.house_rules.problem:
            place = FRect(0, 0, Button.width_for(self.canvas, _UNDO, "undo"), CONTROL - GAP)
            place = place.move_to(midright=(rect.right - GAP, rect.centery))
            yield Button(place, _UNDO, draft.house_rules.undo, "undo", style=STRONG, name="undo")

    def _show(self, tab: Tab) -> None:
        self._tab, self.layer.scroll.offset = tab, 0

    def _show_rules(self) -> None:
        self._routes.show_rules(self.draft.rules)

    def _deal(self) -> None:
        self._routes.play(self._mode, self.draft.round())


def _draw_warning(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, mix(PANEL, WINE, 0.6), CORAL)
    canvas.icon("warning", (rect.left + _WARNING_ROOM / 2, rect.centery), 22, CORAL)

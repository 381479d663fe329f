"""Set-up: who sits in each seat, the house rules and the deal."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from cardtable.games.game import Game
from cardtable.model.match import Match
from cardtable.model.options import Option, Options, OptionValue, find_option, resolve_options
from cardtable.model.player import HUMAN, LEVELS
from cardtable.model.rules import Rules
from cardtable.model.session import LONGEST_DEAL, Session, fresh_seed
from cardtable.scenes.games.catalogue import TABLES
from cardtable.scenes.menus.form import Form, FormPage
from cardtable.scenes.menus.levels import add_levels
from cardtable.scenes.menus.picture import lay_out_section
from cardtable.scenes.menus.preview import LEAST_HEIGHT, draw_preview
from cardtable.scenes.menus.rules_page import RulesPage
from cardtable.scenes.menus.seating import name_field, named_players, seat_names
from cardtable.scenes.stage import Stage
from cardtable.storage.settings import SeatChoice, Setup
from cardtable.storage.store import Store
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Choice
from cardtable.ui.inputs import ENTER_KEYS, Key
from cardtable.ui.text_field import TextField
from cardtable.ui.theme import BRASS, CONTROL, CORAL, GAP, LEAD, MIST, PAD, STRONG
from cardtable.ui.widgets import Drawing, Label, Widget

KINDS = [(kind, kind.capitalize()) for kind in (HUMAN, *LEVELS)]
NEW_OPPONENT = "normal"
DEAL, DEAL_NUMBER = "Deal", "Deal number"


class SetupPage(FormPage):
    footer_height = CONTROL + GAP

    def __init__(self, stage: Stage, store: Store, game: Game) -> None:
        super().__init__(stage)
        self.game, self.title = game, game.title
        usual = [SeatChoice(name="", kind=kind) for kind in (HUMAN, NEW_OPPONENT)]
        setup = stage.preferences.settings.setups.get(game.id, Setup(seats=usual))
        self.kinds = [seat.kind for seat in setup.seats]
        self.typed = [seat.name for seat in setup.seats]
        """Blank for a seat that goes by its usual name, which then follows the settings."""
        self.options = resolve_options(game.options, setup.options)
        self.deal_number = ""
        self.beaten = store.statistics().summary(game.id).levels_beaten if game.level_option else frozenset()
        self.cloth = TABLES[game.id].cloth_for(self.options)
        self.layer.focus = DEAL

    @property
    def rules(self) -> Rules[Any]:
        return self.game.rules(len(self.kinds), self.options)

    def fill(self, left: Form, right: Form) -> None:
        names = seat_names(self.stage.preferences.settings, self.kinds, self.typed)
        self._seats(left, names)
        if self.game.level_option:
            level_option = find_option(self.game.options, self.game.level_option)
            add_levels(
                right,
                self.game,
                level_option,
                self.options,
                self.beaten,
                partial(self._set_option, level_option),
            )
        self._house_rules(right)
        if left.stack.room - PAD >= LEAST_HEIGHT:
            place = left.stack.take(left.stack.room - GAP).inflate(0, -PAD)
            left.add(Drawing(place, partial(draw_preview, self.game, self.kinds, names)))
        if right is not left:
            self._first_rules(right)

    def footer(self, rect: FRect) -> Iterable[Widget]:
        deal = FRect(0, 0, 180, rect.height).move_to(midright=rect.midright)
        number = FRect(0, 0, 160, CONTROL).move_to(midright=(deal.left - PAD, rect.centery))
        rules = FRect(0, 0, 120, CONTROL).move_to(midleft=rect.midleft)
        caption = FRect(rules.right, rules.top, number.left - rules.right - GAP, CONTROL)
        yield Button(rules, "Rules", self._show_rules, "rules")
        if self._deal_is_sound():
            yield Label(caption, DEAL_NUMBER, STRONG, MIST, "right")
        else:
            yield Label(caption, "Digits only, please", STRONG, CORAL, "right")
        too_long = partial(self.stage.toast, f"A deal number has at most {LONGEST_DEAL} digits.")
        yield TextField(
            number, self.deal_number, self._set_deal, "Any", LONGEST_DEAL, too_long, name=DEAL_NUMBER
        )
        yield Button(deal, DEAL, self._deal, "play", primary=True, style=LEAD)

    def key(self, key: Key) -> None:
        if key.code == pygame.K_F1:
            self._show_rules()
        elif key.code in ENTER_KEYS and self.layer.focus == DEAL_NUMBER:
            self._deal()
        elif key.code in ENTER_KEYS:
            self.layer.focus = DEAL
        else:
            super().key(key)

    def _seats(self, form: Form, names: list[str]) -> None:
        form.heading("Players", "person")
        for seat, name in enumerate(names):
            form.add(*self._seat(form.stack.take(CONTROL), seat, name))
        for seat, (typed, name) in enumerate(zip(self.typed, names, strict=True), 1):
            if typed.strip() not in ("", name):
                form.note(f"That name is taken, so seat {seat} will play as {name}.", colour=CORAL)
        if len(self.kinds) < self.game.seats[-1]:
            width = Button.width_for(self.canvas, "Add a seat", "plus")
            form.add(Button(form.stack.take(CONTROL).move_to(width=width), "Add a seat", self._add, "plus"))
        form.note(_about_the_company(self.kinds.count(HUMAN)))

    def _seat(self, row: FRect, seat: int, name: str) -> Iterable[Widget]:
        kind, number = self.kinds[seat], seat + 1

        def paint(canvas: Canvas, rect: FRect) -> None:
            canvas.icon("person" if kind == HUMAN else "computer", rect.center, 20, BRASS)

        removable = len(self.kinds) > self.game.seats[0]
        right = row.right - (CONTROL + GAP if removable else 0)
        kinds = row.move_to(width=row.width * 0.52).move_to(right=right)
        field = FRect(row.left + 30, row.top, kinds.left - GAP - row.left - 30, row.height)
        yield Drawing(row.move_to(width=20), paint)
        yield name_field(self.stage, field, seat, self.typed[seat], name, partial(self._rename, seat))
        yield Choice(kinds, KINDS, kind, partial(self._set_kind, seat), name=f"Seat {number}")
        if removable:
            cross = FRect(right + GAP, row.top, CONTROL, CONTROL)
            yield Button(cross, "", partial(self._remove, seat), "close", tip=f"Remove seat {number}")

    def _house_rules(self, form: Form) -> None:
        form.heading("House rules", "rules")
        presets = {each.label: self._preset(each.changes) for each in self.game.presets}
        chosen = next((name for name, options in presets.items() if options == self.options), None)
        form.choice(
            "Preset",
            "" if chosen else "Your own mix.",
            [(name, name) for name in presets],
            chosen,
            lambda name: self._set_options(presets[name]),
        )
        form.line()
        for option in self.game.options:
            if option.name != self.game.level_option:
                self._option(form, option)

    def _preset(self, changes: Options) -> Options:
        """A level is no house rule, so a preset leaves it alone where the rules allow."""
        options, level_option = resolve_options(self.game.options, changes), self.game.level_option
        at_this_level = {**options, level_option: self.options[level_option]} if level_option else options
        return options if self._refusal(at_this_level) else at_this_level

    def _option(self, form: Form, option: Option) -> None:
        value, change = self.options[option.name], partial(self._set_option, option)
        if self.game.decisive_preset and option.name in self.game.decisive_preset.changes:
            with form.featured():
                form.toggle(
                    option.label, f"{option.help} Without it, many games are drawn.", bool(value), change
                )
        elif option.is_switch:
            form.toggle(option.label, option.help, bool(value), change)
        else:
            form.choice(option.label, option.help, option.choices, value, change)

    def _first_rules(self, form: Form) -> None:
        """For a newcomer, as many of the rules as fit without scrolling."""
        form.stack.y += PAD
        for section in self.game.rules_page(self.rules):
            widgets = list(lay_out_section(self.canvas, form.stack, self.game, section))
            if form.stack.room + PAD < 0:
                return
            form.add(*widgets)

    def _rename(self, seat: int, name: str) -> None:
        self.typed[seat] = name
        self._remember()

    def _set_kind(self, seat: int, kind: str) -> None:
        self.kinds[seat] = kind
        self._remember()

    def _add(self) -> None:
        self.kinds.append(NEW_OPPONENT)
        self.typed.append("")
        if len(self.kinds) == self.game.seats[-1] and self.stage.using_keys:
            self.layer.focus = f"Seat {len(self.kinds)}"
        self._remember()

    def _remove(self, seat: int) -> None:
        del self.kinds[seat], self.typed[seat]
        if self.stage.using_keys:
            self.layer.focus = "Add a seat"
        self._remember()

    def _set_deal(self, text: str) -> None:
        self.deal_number = text.strip()

    def _deal_is_sound(self) -> bool:
        return not self.deal_number or self.deal_number.isdecimal()

    def _set_option(self, option: Option, value: OptionValue) -> None:
        """If the rules refuse the new mix, the option that stands in the way goes back to its default."""
        wanted = {**self.options, option.name: value}
        refusal = self._refusal(wanted)
        if refusal is None:
            self._set_options(wanted)
            return
        for other in self.game.options:
            settled = {**wanted, other.name: other.default}
            if other is not option and self._refusal(settled) is None:
                self._set_options(settled)
                default = other.describe(other.default)
                refusal = f"{other.label} is back to {default}, to suit your choice of {option.label}."
                break
        self.stage.toast(refusal)

    def _refusal(self, options: Options) -> str | None:
        try:
            self.game.rules(len(self.kinds), options)
        except ValueError as error:
            return str(error)
        return None

    def _set_options(self, options: Options) -> None:
        self.options = options
        self.cloth = TABLES[self.game.id].cloth_for(options)
        self._remember()

    def _remember(self) -> None:
        seats = [SeatChoice(name=name, kind=kind) for name, kind in zip(self.typed, self.kinds, strict=True)]
        setup = Setup(seats=seats, options=dict(self.options))
        self.stage.preferences.change(setups=self.stage.preferences.settings.setups | {self.game.id: setup})

    def _show_rules(self) -> None:
        self.stage.push(RulesPage(self.stage, self.game, self.rules))

    def _deal(self) -> None:
        if not self._deal_is_sound():
            self.stage.toast(f"“{self.deal_number}” is not a deal number: use digits, or leave it empty.")
            self.layer.focus = DEAL_NUMBER
            return
        deal = int(self.deal_number) if self.deal_number else fresh_seed()
        players = named_players(self.stage.preferences.settings, self.kinds, self.typed)
        self.stage.routes.start(Session(Match.dealt(self.rules, deal), players))


def _about_the_company(humans: int) -> str:
    if humans == 0:
        return "With only computers at the table, you sit back and watch."
    if humans == 1:
        return "Tap a name to change it. Make a second seat Human to pass and play with a friend."
    return "Pass and play: a curtain hides each hand while the screen changes hands."

"""A scene with a table in it: joins the table to the pointer, the keys and the widgets round it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

import pygame
from pygame import FRect

from cardtable.scenes.dialog import Answer
from cardtable.scenes.menus.rules_page import RulesPage
from cardtable.scenes.scene import Scene
from cardtable.scenes.stage import Stage
from cardtable.scenes.table import painter
from cardtable.scenes.table.corners import corner_controls
from cardtable.scenes.table.cursor import Cursor
from cardtable.scenes.table.log_page import LogPage
from cardtable.scenes.table.pointer import Pointer
from cardtable.scenes.table.prompt import Prompt, Tone, prompt_row
from cardtable.scenes.table.table import AnyTable
from cardtable.ui.canvas import Canvas
from cardtable.ui.inputs import ARROWS, ENTER_KEYS, Input, Key, Motion, Press, Release
from cardtable.ui.widgets import Widget


class TableScene(Scene, ABC):
    def __init__(self, stage: Stage, table: AnyTable) -> None:
        super().__init__(stage)
        table.open = lambda question: stage.push(question(stage))
        self.table, self.pointer, self.cursor = table, Pointer(table), Cursor(table)
        self.cloth = table.cloth_for(table.rules.options)
        table.fit(self.table_area())

    @property
    def decision(self) -> object:
        return self.table.decision

    def table_area(self) -> FRect:
        return self.canvas.rect

    @abstractmethod
    def prompt(self) -> Prompt: ...

    def actions(self) -> Sequence[Answer]:
        """The buttons beside the prompt. Enter presses the first when no card wants the key."""
        action = self.table.main_action if self.table.accepting else None
        return [action] if action else []

    def build(self) -> Iterable[Widget]:
        table = self.table
        table.fit(self.table_area())
        prompt = Prompt("", table.refusal, Tone.REFUSING, "warning") if table.refusal else self.prompt()
        yield from prompt_row(self.canvas, table.geometry, prompt, self.actions())
        if not table.open_hands:
            yield from corner_controls(table)
        yield self.corner_button(1, "rules", "Rules (F1)", self.show_rules, name="Rules")
        yield self.corner_button(2, "log", "Log (L)", self.show_log, name="Log")

    def show_rules(self) -> None:
        self.stage.push(RulesPage(self.stage, self.table.game, self.table.rules))

    def show_log(self) -> None:
        self.stage.push(LogPage(self.stage, self.table.log, self.cloth))

    def enter(self) -> None:
        self.pointer.cancel()

    def update(self, seconds: float) -> bool:
        changed = self.table.update(seconds)
        if not self.table.busy:
            changed |= self.proceed(seconds)
        if changed:
            self.refresh()
        return changed

    @abstractmethod
    def proceed(self, seconds: float) -> bool:
        """The table is at rest: makes the next thing happen. True if anything did."""

    def handle(self, event: Input) -> None:
        if isinstance(event, Key):
            self._route_key(event)
        elif self.table.carried or not self.layer.handle(event):
            match event:
                case Press():
                    self.layer.focus = ""
                    self.pointer.press(event)
                case Motion(at):
                    self.pointer.move(at)
                case Release(at):
                    self.layer.handle(event)
                    self.pointer.release(at)

    def _route_key(self, key: Key) -> None:
        """Tab goes round the buttons, and an arrow comes back to the cards."""
        if key.code == pygame.K_TAB or (key.activates and self.layer.focused):
            self.layer.handle(key)
            return
        if key.code in ARROWS:
            self.layer.focus = ""
        self.key(key)

    def key(self, key: Key) -> None:
        table = self.table
        if key.activates and table.busy:
            table.animator.finish()
        elif self.cursor.key(key):
            return
        elif key.code in ENTER_KEYS and (actions := self.actions()):
            actions[0].action()
        elif key.code == pygame.K_s:
            table.reverse_sort() if key.shift else table.sort()
        elif key.code == pygame.K_p and table.accepting:
            table.fall_back()
        elif key.code == pygame.K_F1:
            self.show_rules()
        elif key.code == pygame.K_l:
            self.show_log()
        elif key.code == pygame.K_ESCAPE and table.selection:
            table.select([])
        else:
            super().key(key)

    def draw(self, canvas: Canvas) -> None:
        self.table.using_keys = self.layer.shows_focus
        on_cards = self.layer.shows_focus and self.layer.focused is None and self.table.accepting
        cursor = self.cursor.sprite if on_cards else None
        canvas.felt(self.cloth, self.table.geometry.ring)
        painter.draw_resting(canvas, self.table, cursor)
        self.layer.draw(canvas)
        painter.draw_airborne(canvas, self.table, cursor)

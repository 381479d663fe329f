"""A scene with a table in it: joins the table to the pointer, the keys and the widgets round it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import partial

import pygame
from pygame import FRect

from cardtable.language import say
from cardtable.scenes.parts.felts import back_for, cloth_for
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.scene import Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.browser import browse
from cardtable.scenes.table.choosing import Question
from cardtable.scenes.table.corners import corner_controls, corner_keys
from cardtable.scenes.table.cursor import Cursor
from cardtable.scenes.table.log_page import LogPage
from cardtable.scenes.table.painter import Painter
from cardtable.scenes.table.pointer import Pointer
from cardtable.scenes.table.prompt import Prompt, Tone, prompt_row
from cardtable.scenes.table.table import Table
from cardtable.ui.canvas import Canvas
from cardtable.ui.inputs import ARROWS, ENTER_KEYS, Cancelled, Input, Key, Motion, Press, Release
from cardtable.ui.widgets import Action, Widget


class TableScene(Scene, ABC):
    fades_in = False

    def __init__(self, stage: Stage, routes: Routes, table: Table) -> None:
        super().__init__(stage)
        self.routes = routes
        self.table, self.pointer, self.cursor = table, Pointer(table), Cursor(table)
        self.painter = Painter(table)
        self.cloth = cloth_for(table.game, table.rules.options, stage.preferences.settings.felt)
        self._built_for = -1
        self._touches = object()
        """Replaced whenever the widgets or the cards may look different."""
        table.choosing.put = self._put
        table.fit(self.table_area())

    @property
    def decision(self) -> object:
        return self.table.choosing.decision

    def table_area(self) -> FRect:
        return self.canvas.rect

    def foot_room(self) -> float:
        """The height that the scene needs under the near hand."""
        return 0

    @abstractmethod
    def prompt(self) -> Prompt: ...

    def actions(self) -> Sequence[Answer]:
        """The buttons beside the prompt. Enter presses the first when no card wants the key."""
        action = self.table.gestures.main_action if self.table.accepting else None
        return [action] if action else []

    def prompt_widgets(self) -> Iterable[Widget]:
        refusal = self.table.choosing.refusal
        prompt = Prompt("", refusal, Tone.REFUSING, "warning") if refusal else self.prompt()
        return prompt_row(self.canvas, self.table.geometry, prompt, self.actions())

    def build(self) -> Iterable[Widget]:
        table = self.table
        table.fit(self.table_area(), self.foot_room())
        prompt = list(self.prompt_widgets())
        self.table.layout.floor = min((widget.rect.top for widget in prompt), default=self.canvas.rect.bottom)
        yield from prompt
        if not (table.board.all_up or table.geometry.television):
            yield from corner_controls(table)
        yield self.corner_button(1, "rules", say("Rules (F1)"), self.show_rules, name="rules")
        yield self.corner_button(2, "log", say("Log (L)"), self.show_log, name="log")

    def refresh(self) -> None:
        super().refresh()
        self.painter.prepare(back_for(self.table.game, self.stage.preferences.settings.card_back))
        self._built_for, self._touches = self.table.revision, object()

    def show_rules(self) -> None:
        self.routes.show_rules(self.table.rules)

    def show_log(self) -> None:
        self.stage.push(LogPage(self.stage, self.table.log, self.cloth))

    def _put(self, question: Question) -> None:
        """The table stands still beneath a question, so its cards first go where they are going."""
        self.pointer.cancel()
        self.table.animator.land()
        self.stage.push(question(self.stage))

    def enter(self) -> None:
        self.pointer.cancel()
        self.table.arrange()  # the settings may have changed

    def update(self, seconds: float) -> bool:
        moved = self.table.update(seconds)
        acted = not self.table.busy and self.proceed(seconds)
        if stale := acted or self.table.revision != self._built_for:
            self.refresh()
        return moved or stale

    @abstractmethod
    def proceed(self, seconds: float) -> bool:
        """The table is at rest: makes the next thing happen. True if anything did."""

    def handle(self, event: Input) -> None:
        self._touches = object()
        if isinstance(event, Key):
            self._route_key(event)
        elif isinstance(event, Cancelled):
            self.layer.handle(event)
            self.pointer.cancel()
        elif self.table.choosing.carried or not self.layer.handle(event):
            match event:
                case Press():
                    self.layer.focus = ""
                    self.pointer.press(event)
                case Motion(at):
                    self.pointer.move(at)
                case Release(at):
                    self.layer.handle(event)
                    self.pointer.release(at)
        if not isinstance(event, Motion):
            self.table.touched()

    def _route_key(self, key: Key) -> None:
        """Tab goes round the buttons, and an arrow comes back to the cards."""
        choosing = self.table.choosing
        if key.code in ENTER_KEYS and choosing.enter_follows_advice:
            if choosing.advice:
                self.layer.focus = ""
                self.table.gestures.follow(choosing.advice)
            return
        choosing.enter_follows_advice &= not key.navigates
        if key.code == pygame.K_TAB or (key.activates and self.layer.focused):
            self.layer.handle(key)
            return
        if key.code in ARROWS:
            self.layer.focus = ""
        self.key(key)

    def key(self, key: Key) -> None:
        table = self.table
        if key.activates and table.busy:
            table.finish()
        elif not self.layer.shows_focus and self.cursor.would_play(key):
            self.stage.using_keys = True  # It shows the cursor, so that no card is played unseen.
        elif self.cursor.key(key):
            return
        elif key.code in ENTER_KEYS and (actions := self.actions()):
            actions[0].action()
        elif not key.control and (shortcut := self._shortcuts(shift=key.shift).get(key.code)):
            shortcut()
        else:
            super().key(key)

    def _shortcuts(self, *, shift: bool) -> dict[int, Action]:
        table = self.table
        shortcuts: dict[int, Action] = {
            pygame.K_s: table.hands.reverse_sort if shift else table.hands.sort,
            pygame.K_v: partial(browse, table),
            pygame.K_l: self.show_log,
            pygame.K_F1: self.show_rules,
        }
        if table.choosing.selection:
            shortcuts[pygame.K_ESCAPE] = partial(table.select, [])
        return shortcuts | corner_keys(table)

    def draw(self, canvas: Canvas) -> None:
        table, layer = self.table, self.layer
        on_cards = layer.shows_focus and table.accepting and not table.choosing.enter_follows_advice
        cursor = self.cursor.sprite if on_cards and layer.focused is None else None
        canvas.felt(self.cloth, table.geometry.ring)
        self.painter.draw_resting(canvas, cursor, self._touches)
        canvas.kept("table widgets", (self._touches, layer.shows_focus), partial(layer.draw, canvas))
        self.painter.draw_airborne(canvas, cursor)

"""The whole log of a game, newest first."""

from collections.abc import Iterable, Sequence

import pygame

from cardtable.language import say
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.felt import Cloth
from cardtable.ui.inputs import Key
from cardtable.ui.theme import BODY, MIST, PAD, SMALL, TIGHT
from cardtable.ui.widgets import Label, Widget


class LogPage(Page):
    title = say("Log")
    widest = 620

    def __init__(self, stage: Stage, log: Sequence[str], cloth: Cloth) -> None:
        super().__init__(stage)
        self.log, self.cloth = tuple(log), cloth

    def content(self, stack: Stack) -> Iterable[Widget]:
        height = self.canvas.line_height()
        yield Label(
            stack.take(height),
            say("Newest first") if self.log else say("Nothing has happened yet."),
            SMALL,
            MIST,
            "center",
        )
        for number, line in reversed(list(enumerate(self.log, 1))):
            margin, body = columns(stack.take(height, TIGHT), (1, 13), PAD)
            yield Label(margin, str(number), SMALL, MIST, "right")
            yield Label(body, line, BODY)

    def key(self, key: Key) -> None:
        if key.code == pygame.K_l:
            self.back()
        else:
            super().key(key)

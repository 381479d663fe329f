"""The whole pack in a grid, from which a Joker is given the card that it counts as."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from cardtable.language import say
from cardtable.model.card import RANKS, SUITS, Card, card_label, card_text, make_card
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.question import Asking, MoveQuestion, Tile
from cardtable.ui.boxes import columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CONTROL,
    FADED,
    GAP,
    HAIRLINE,
    HEADING,
    INK,
    IVORY,
    LEAD,
    MIST,
    OLD_BRASS,
    PANEL,
    SMALL,
    TIGHT,
)
from cardtable.ui.widgets import Drawing, Label, Widget

_WIDTH, _ROW_HEIGHT = 700, 42


@dataclass(eq=False)
class _CardTile(Tile):
    note: str = ""

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect.move(0, 1.5) if self.pressed else self.rect
        if not self.enabled:
            canvas.panel(rect, PANEL, HAIRLINE, self.corner)
            canvas.text(self.label[:-1], rect.center, SMALL, FADED, "center")
            return
        canvas.panel(rect, BRIGHT_BRASS if self.hovered else IVORY, OLD_BRASS, self.corner)
        canvas.text(self.label, rect.center, LEAD, INK, "center", rect.width - TIGHT)
        if self.note:
            canvas.panel(FRect(rect.centerx - 9, rect.bottom - 7, 18, 3), OLD_BRASS, radius=1.5)
        self.draw_advice(canvas)


class JokerPicker(MoveQuestion):
    def __init__(
        self, stage: Stage, asking: Asking, disguises: Sequence[Card], note_on: Callable[[Card], str]
    ) -> None:
        super().__init__(stage, asking)
        self.disguises, self._note_on = disguises, note_on
        self._advised = self.advice.declared if self.advice else None
        self.layer.focus = f"as {card_text(max(disguises, key=lambda card: card == self._advised))}"

    def build(self) -> Iterable[Widget]:
        panel, stack = self.frame(_WIDTH, 30 + 4 * (_ROW_HEIGHT + TIGHT) + 26 + CONTROL + 2 * GAP)
        yield panel
        yield Label(stack.take(30), say("Play the Joker as…"), HEADING, align="center")
        for suit in SUITS:
            for cell, rank in zip(
                columns(stack.take(_ROW_HEIGHT, TIGHT), [1] * len(RANKS), TIGHT), RANKS, strict=True
            ):
                card = make_card(rank, suit)
                yield _CardTile(
                    cell,
                    card_label(card),
                    partial(self.answer, self.move._replace(declared=card)),
                    advised=card == self._advised,
                    note=self._note_on(card),
                    name=f"as {card_text(card)}",
                    enabled=card in self.disguises,
                )
        yield Drawing(stack.take(26), self._draw_note)
        yield self.cancel_button(stack)

    def _draw_note(self, canvas: Canvas, rect: FRect) -> None:
        """What the card under the pointer or the focus does."""
        tiles = [each for each in self.layer.widgets if isinstance(each, _CardTile)]
        note = next(
            (each.note for each in tiles if (each.focused if self.layer.shows_focus else each.hovered)), ""
        )
        words = note or say("The light cards fit. Underlined ones have a power.")
        canvas.text(words, rect.center, SMALL, BRASS if note else MIST, "center", rect.width)

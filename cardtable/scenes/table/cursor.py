"""The keyboard's way to the cards."""

import pygame

from cardtable.scenes.table.sprite import Sprite
from cardtable.scenes.table.table import Table
from cardtable.ui.inputs import ARROWS, ENTER_KEYS, Key


class Cursor:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._row = self._index = 0

    @property
    def sprite(self) -> Sprite | None:
        rows = self.table.gestures.rows
        if not rows:
            return None
        row = rows[min(self._row, len(rows) - 1)]
        return row[min(self._index, len(row) - 1)]

    def would_play(self, key: Key) -> bool:
        """Whether the key would make a move of the card that the cursor is on."""
        table, sprite = self.table, self.sprite
        return bool(sprite and table.accepting and table.gestures.would_play(key, sprite))

    def key(self, key: Key) -> bool:
        """True if the key was one of the cursor's."""
        table, sprite = self.table, self.sprite
        if sprite is None:
            return False
        if table.accepting and table.gestures.key(key, sprite):
            return True
        if key.code in ARROWS:
            self._move(sprite, key)
        elif not table.accepting:
            return False
        elif key.code == pygame.K_SPACE:
            table.gestures.tap(sprite, may_play=False)
        elif key.code in ENTER_KEYS:
            table.gestures.enter(sprite)
        else:
            return False
        return True

    def _move(self, sprite: Sprite, key: Key) -> None:
        rows = self.table.gestures.rows
        across, down = ARROWS[key.code]
        number = next(number for number, row in enumerate(rows) if sprite in row)
        self._index = (rows[number].index(sprite) + across) % len(rows[number])
        self._row = max(0, min(number - down, len(rows) - 1))
        if key.shift and across and sprite in self.table.hand:
            self.table.hands.reorder([sprite], self._index)

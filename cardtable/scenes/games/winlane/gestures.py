"""In Win Lane a move is a card and then a lane."""

from collections.abc import Sequence

import pygame

from cardtable.games.winlane.rules import LANES, WinLaneRules, WinLaneState
from cardtable.language import say
from cardtable.model.card import is_known
from cardtable.model.move import PLAY, Move
from cardtable.model.pile import split_name
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.table.gestures import Gestures
from cardtable.scenes.table.sprite import Sprite
from cardtable.ui.canvas import Point
from cardtable.ui.inputs import ARROWS, Key

_LANE_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3)
_MIDDLE_LANE = 1


class WinLaneGestures(Gestures[WinLaneRules, WinLaneState]):
    @property
    def main_action(self) -> Answer | None:
        return None

    def prompt(self) -> str:
        return say("Now choose its lane") if self.choosing.selection else super().prompt()

    def dimmed(self) -> list[Sprite]:
        """One's own face-down cards."""
        return [each for each in self.board.sprites() if each.secret_of is not None and is_known(each.card)]

    def advised(self, move: Move) -> list[Sprite]:
        return [sprite for sprite in self.board.sprites() if sprite.card in move.cards]

    def tap(self, sprite: Sprite, *, may_play: bool = True) -> None:
        self.choosing.select([] if sprite in self.choosing.selection else [sprite])
        self.choosing.lane = None if may_play else _MIDDLE_LANE

    def double_tap(self, sprite: Sprite) -> None:
        self.choosing.select([sprite])

    def enter(self, sprite: Sprite) -> None:
        self.tap(sprite, may_play=False)

    def tap_table(self, target: str | None, point: Point) -> bool:
        if selection := self.choosing.selection:
            self.choosing.select([])
            self.drop(selection, point)
        elif target:
            self.choosing.refuse(say("Tap one of your cards first, then its lane."))
        return True

    def drop(self, sprites: Sequence[Sprite], point: Point) -> None:
        if target := self.layout.target_at(point):
            self._play_to(sprites[0], split_name(target)[1] or 0)

    def key(self, key: Key, sprite: Sprite) -> bool:
        """With a card selected, the cursor moves along the lanes."""
        choosing, (across, down) = self.choosing, ARROWS.get(key.code, (0, 0))
        lane = _MIDDLE_LANE if choosing.lane is None else choosing.lane
        if key.code in _LANE_KEYS:
            self._play_to((choosing.selection or [sprite])[0], _LANE_KEYS.index(key.code))
        elif down:
            choosing.select([sprite] if down < 0 else [])
            choosing.lane = lane
        elif choosing.selection and across:
            choosing.lane = (lane + across) % len(LANES)
        elif choosing.selection and key.activates:
            self._play_to(choosing.selection[0], lane)
        else:
            return False
        return True

    def _play_to(self, sprite: Sprite, lane: int) -> None:
        self.choosing.submit(Move(PLAY, (sprite.card,), lane), [sprite])

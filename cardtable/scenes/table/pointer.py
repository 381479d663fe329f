"""Turns presses and motion over the table into hovers, taps, double taps and drags."""

import math
from dataclasses import dataclass

from cardtable.scenes.table import spreads
from cardtable.scenes.table.sprite import Sprite
from cardtable.scenes.table.table import AnyTable
from cardtable.ui.canvas import Point
from cardtable.ui.inputs import DRAG_DISTANCE, Press


@dataclass
class _Touch:
    press: Press
    sprite: Sprite | None
    decision: int
    grip: Point = (0, 0)
    """From the pointer to the middle of the card that it holds."""


class Pointer:
    def __init__(self, table: AnyTable) -> None:
        self.table = table
        self.position: Point = (-1, -1)
        self._touch: _Touch | None = None
        self._last_tap: _Touch | None = None

    def press(self, press: Press) -> None:
        self.cancel()
        table, last = self.table, self._last_tap
        if table.busy:
            table.animator.finish()
            table.decision += 1
            return
        self.move(press.at)
        # The first tap lifts its card, perhaps from under the pointer, so the second is matched by place.
        if last and press.clicks == 2 and math.dist(press.at, last.press.at) < DRAG_DISTANCE:
            self._touch = _Touch(press, last.sprite, last.decision)
        else:
            self._touch = _Touch(Press(press.at), table.hovered, table.decision)
        if sprite := self._touch.sprite:
            self._touch.grip = sprite.pose.x - press.at[0], sprite.pose.y - press.at[1]

    def move(self, point: Point) -> None:
        self.position = point
        table, touch = self.table, self._touch
        if touch and touch.sprite and (table.carried or math.dist(point, touch.press.at) > DRAG_DISTANCE):
            self._carry(touch, touch.sprite, point)
        elif (sprite := self.sprite_at(point)) is not table.hovered:
            table.hovered = sprite
            table.arrange()

    def release(self, point: Point) -> None:
        table, touch, carried = self.table, self._touch, list(self.table.carried)
        self._touch, self._last_tap = None, None if carried else touch
        table.carried.clear()
        current = touch is not None and touch.decision == table.decision and table.accepting
        if carried and self._over_hand(carried, point):
            table.reorder(carried, self._index_at(carried[0]))
        elif touch and current:
            self._act(touch, carried, point)
        table.arrange()

    def cancel(self) -> None:
        """Lets go of everything, as when another scene comes on top."""
        self._touch = self.table.hovered = None
        self.table.carried.clear()
        self.table.arrange()

    def sprite_at(self, point: Point) -> Sprite | None:
        for row in self.table.rows:
            for sprite in reversed(row):
                # A lifted card still answers for the strip that it has uncovered.
                reach = sprite.rect.union(sprite.rect.move(0, sprite.rect.height * self.table.lift(sprite)))
                if reach.collidepoint(point):
                    return sprite
        return None

    def _act(self, touch: _Touch, carried: list[Sprite], point: Point) -> None:
        table = self.table
        if carried:
            table.drop(carried, point)
        elif touch.sprite is None:
            table.tap_table(touch.press.at)
        elif touch.press.clicks == 2:
            table.double_tap(touch.sprite)
        else:
            table.tap(touch.sprite)

    def _carry(self, touch: _Touch, sprite: Sprite, point: Point) -> None:
        table = self.table
        if not any(sprite in row for row in table.rows):
            self.cancel()
            return
        group = table.selection if sprite in table.selection else [sprite]
        held = sprite.placement.pose._replace(x=point[0] + touch.grip[0], y=point[1] + touch.grip[1])
        step = held.width * spreads.INDEX_WIDTH * 1.2
        table.carried = {
            each: held.moved((number - group.index(sprite)) * step, 0) for number, each in enumerate(group)
        }
        table.arrange()
        for each in group:
            each.arrive()
        if self._over_hand(group, point):
            self._open_gap(group)

    def _over_hand(self, carried: list[Sprite], point: Point) -> bool:
        zone = self.table.geometry.hand
        return carried[0] in self.table.hand and point[1] > zone.top - zone.height * 0.1

    def _index_at(self, sprite: Sprite) -> int:
        poses = spreads.held(self.table.geometry.hand, len(self.table.hand))
        return min(range(len(poses)), key=lambda index: math.dist(poses[index].centre, sprite.pose.centre))

    def _open_gap(self, carried: list[Sprite]) -> None:
        """Shows where the carried cards would go, without changing the order yet."""
        hand = self.table.hand
        others = [sprite for sprite in hand if sprite not in carried]
        index = min(self._index_at(carried[0]), len(others))
        poses = spreads.held(self.table.geometry.hand, len(hand))
        for sprite, pose in zip(others, poses[:index] + poses[index + len(carried) :], strict=True):
            sprite.aim(sprite.placement._replace(pose=pose))

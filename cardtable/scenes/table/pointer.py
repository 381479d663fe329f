"""Turns presses and motion over the table into hovers, taps, double taps and drags."""

import math
from dataclasses import dataclass

from cardtable.scenes.table import spreads
from cardtable.scenes.table.browser import browse
from cardtable.scenes.table.sprite import Sprite
from cardtable.scenes.table.table import Table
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
    def __init__(self, table: Table) -> None:
        self.table, self.choosing, self.gestures = table, table.choosing, table.gestures
        self._touch: _Touch | None = None
        self._last_tap: _Touch | None = None

    def press(self, press: Press) -> None:
        self.cancel()
        choosing, last = self.choosing, self._last_tap
        if self.table.busy:
            self.table.finish()
            choosing.decision += 1
            return
        self.move(press.at)
        # The first tap lifts its card, perhaps from under the pointer, so the second is matched by place.
        if last and press.clicks == 2 and math.dist(press.at, last.press.at) < DRAG_DISTANCE:
            self._touch = _Touch(press, last.sprite, last.decision)
        else:
            self._touch = _Touch(Press(press.at, shift=press.shift), choosing.hovered, choosing.decision)
        if sprite := self._touch.sprite:
            self._touch.grip = sprite.pose.x - press.at[0], sprite.pose.y - press.at[1]

    def move(self, point: Point) -> None:
        choosing, touch = self.choosing, self._touch
        if touch and touch.sprite and (choosing.carried or math.dist(point, touch.press.at) > DRAG_DISTANCE):
            self._carry(touch, touch.sprite, point)
        elif (sprite := self.sprite_at(point)) is not choosing.hovered:
            choosing.hovered = sprite
            self._aim_own_cards()

    def release(self, point: Point) -> None:
        if self._touch:
            self.move(point)
        choosing, touch, carried = self.choosing, self._touch, list(self.choosing.carried)
        self._touch, self._last_tap = None, None if carried else touch
        choosing.carried.clear()
        if carried and self._over_hand(carried, point):
            self.table.hands.reorder(carried, self._index_at(carried[0]))
        elif touch and touch.decision == choosing.decision:
            self._act(touch, carried, point)

    def cancel(self) -> None:
        """Lets go of everything, as when another scene comes on top or a release is lost."""
        self._touch = None
        self.choosing.let_go()
        self.table.touched()

    def sprite_at(self, point: Point) -> Sprite | None:
        for row in self.gestures.rows:
            for sprite in reversed(row):
                # A lifted card still answers for the strip that it has uncovered.
                reach = sprite.rect.union(
                    sprite.rect.move(0, sprite.rect.height * self.choosing.lift(sprite))
                )
                if reach.collidepoint(point):
                    return sprite
        return None

    def _act(self, touch: _Touch, carried: list[Sprite], point: Point) -> None:
        if touch.sprite is None:
            self._tap_table(touch.press.at, point)
        elif not self.choosing.accepting:
            return
        elif carried:
            self.gestures.drop(carried, point)
        elif touch.press.clicks == 2 or touch.press.shift:
            self.gestures.double_tap(touch.sprite)
        else:
            self.gestures.tap(touch.sprite)

    def _tap_table(self, pressed: Point, released: Point) -> None:
        """Like a button, a pile does nothing if the pointer slides off it."""
        target = self.table.layout.target_at(pressed)
        if target != self.table.layout.target_at(released):
            return
        if not (self.choosing.accepting and self.gestures.tap_table(target, pressed)):
            browse(self.table, at=pressed)

    def _aim_own_cards(self) -> None:
        self.table.aim_cards([row[0].pile for row in self.gestures.rows])

    def _carry(self, touch: _Touch, sprite: Sprite, point: Point) -> None:
        choosing = self.choosing
        if not any(sprite in row for row in self.gestures.rows):
            self.cancel()
            return
        group = choosing.selection if sprite in choosing.selection else [sprite]
        held = sprite.placement.pose._replace(x=point[0] + touch.grip[0], y=point[1] + touch.grip[1])
        step = held.width * spreads.INDEX_WIDTH * 1.2
        self.table.revision += not choosing.carried
        choosing.carried = {
            each: held.moved((number - group.index(sprite)) * step, 0) for number, each in enumerate(group)
        }
        self._aim_own_cards()
        for each in group:
            each.arrive()
        if self._over_hand(group, point) and not self.table.board.hand_spots:
            self._open_gap(group)

    def _over_hand(self, carried: list[Sprite], point: Point) -> bool:
        zone = self.table.geometry.hand
        return carried[0] in self.table.hand and point[1] > zone.top - zone.height * 0.1

    def _index_at(self, sprite: Sprite) -> int:
        hand = self.table.hand
        spots = self.table.board.hand_spots or hand
        poses = dict(zip(spots, spreads.held(self.table.geometry.hand, len(spots)), strict=True))
        return hand.index(min(hand, key=lambda each: math.dist(poses[each].centre, sprite.pose.centre)))

    def _open_gap(self, carried: list[Sprite]) -> None:
        """Shows where the carried cards would go, without changing the order yet."""
        hand = self.table.hand
        others = [sprite for sprite in hand if sprite not in carried]
        index = min(self._index_at(carried[0]), len(others))
        poses = spreads.held(self.table.geometry.hand, len(hand))
        for sprite, pose in zip(others, poses[:index] + poses[index + len(carried) :], strict=True):
            sprite.aim(sprite.placement._replace(pose=pose))

"""The table of Win Lane, Win Game."""

from collections.abc import Sequence
from dataclasses import replace

import pygame
from pygame import FRect

from cardtable.games.winlane.rules import (
    LANE_NAMES,
    LANES,
    NO_SEAT,
    WinLaneRules,
    WinLaneState,
    lane_winner,
    owner_of,
    total,
)
from cardtable.model.card import is_known, parse_cards
from cardtable.model.events import Event, Noted
from cardtable.model.move import PLAY, Move
from cardtable.model.options import Options
from cardtable.scenes.dialog import Answer
from cardtable.scenes.scene import MARGIN
from cardtable.scenes.table import spreads
from cardtable.scenes.table.geometry import Geometry, Proportions
from cardtable.scenes.table.sprite import Placement, Pose, Sprite
from cardtable.scenes.table.table import Table
from cardtable.ui.boxes import columns
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.felt import Cloth
from cardtable.ui.inputs import ARROWS, Key
from cardtable.ui.pill import Pill
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CAPTION,
    CLEAR,
    CONTROL,
    GAP,
    GLASS,
    HAIRLINE,
    INK,
    IVORY,
    MINT,
    MIST,
    OLD_BRASS,
    PANEL,
    SMALL,
    STRONG,
    TIGHT,
    TITLE,
)

_MARKERS = parse_cards("JC QD KC")
_LANE_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3)
_LANE_VERDICT_SECONDS = 0.9
_NOTE_HEIGHT = 66
_LANE_GLASS = (8, 8, 12, 135)


class WinLaneTable(Table[WinLaneRules, WinLaneState]):
    felt = (18, 92, 110)
    aces_low = True
    proportions = Proportions(pile=1.75)
    _lane_cursor = 1
    _decided = 0
    """How many lanes have had their result shown."""

    @classmethod
    def cloth_for(cls, options: Options) -> Cloth:
        return f"level{options['level']}"

    def lay_out(self, area: FRect, near: int) -> Geometry:
        geometry = super().lay_out(area, near)
        # The lanes take the full width, so the log and the story lie beside the far hand.
        top, width = area.top + MARGIN + CONTROL + 2, min(330, area.width / 2 - 150)
        geometry.left_note = FRect(area.left + MARGIN + GAP, top + TIGHT, width, _NOTE_HEIGHT)
        geometry.middle = geometry.middle.clip(area.move_to(top=geometry.left_note.bottom - 2))
        geometry.right_note = geometry.left_note.move_to(right=area.right - MARGIN - GAP)
        between_notes = geometry.right_note.left - geometry.left_note.right - 2 * TIGHT
        geometry.seats[1 - near] = replace(geometry.seats[1 - near], width=between_notes)
        return geometry

    def lane_rect(self, lane: int) -> FRect:
        area, middle = self.geometry.area, self.geometry.middle
        field = middle.inflate(min(area.width - 2 * MARGIN - GAP, 1080) - middle.width, -2 * GAP)
        return columns(field, (1, 1, 1))[lane]

    def _marker(self, lane: int) -> Pose:
        rect = self.lane_rect(lane)
        marker = Pose(0, rect.centery, min(rect.height * 0.36, rect.width * 0.34, rect.height - 112))
        return marker.moved(rect.left + GAP + marker.width / 2, 0)

    def _side(self, lane: int, seat: int) -> FRect:
        """Where a seat's cards lie in a lane: the half nearer to it, beside the marker."""
        rect, left = self.lane_rect(lane).inflate(-2 * GAP, -GAP), self._marker(lane).rect.right + GAP
        top = rect.centery if seat == self.near else rect.top
        return FRect(left, top, rect.right - left, rect.height / 2).inflate(0, -GAP)

    @staticmethod
    def _owner(sprite: Sprite) -> int:
        return owner_of(sprite.card) if sprite.secret_of is None else sprite.secret_of

    def settled(self) -> None:
        self._decided = len(LANES) if self.view.to_act is None else 0
        for lane, owner in enumerate(self.state.face_down):
            if owner != NO_SEAT:
                self.piles[f"lane{lane}"][-1].secret_of = owner

    def announce(self, event: Event) -> float:
        seconds = super().announce(event)
        if isinstance(event, Noted):
            self._decided = event.value + 1
            return _LANE_VERDICT_SECONDS
        return seconds

    def place(self, kind: str, number: int | None, sprites: Sequence[Sprite]) -> list[Placement]:
        poses: dict[Sprite, Pose] = {}
        for seat in range(2):
            side, own = self._side(number or 0, seat), [each for each in sprites if self._owner(each) == seat]
            middle = Pose(*side.center, min(side.height, side.width * 0.66))
            poses |= zip(own, spreads.row(middle, len(own), side.width, 0.55), strict=True)
        return [Placement(poses[sprite], face_up=True) for sprite in sprites]

    def dims(self, sprite: Sprite) -> bool:
        return sprite.secret_of is not None and is_known(sprite.card)

    def draw_ground(self, canvas: Canvas) -> None:
        inviting = self.accepting and bool(self.selection or self.carried)
        for lane in LANES:
            rect, marker = self.lane_rect(lane), self._marker(lane)
            advised = self.advice is not None and self.advice.choice == lane
            border = MINT if advised else BRASS if inviting else HAIRLINE
            canvas.panel(rect, _LANE_GLASS, border, 14, line=2.5 if advised or inviting else 1)
            left = marker.rect.right + GAP
            canvas.panel(rect.move_to(width=left - rect.left).inflate(-6, -6), GLASS, radius=11)
            canvas.panel(FRect(left, rect.centery, rect.right - GAP - left, 1), HAIRLINE, radius=1)
            canvas.card(_MARKERS[lane], marker.centre, marker.height)
            if advised:
                canvas.icon("hint", (rect.right - 18, rect.centery + 18), 20, MINT)
            if self.selection and self.using_keys and lane == self._lane_cursor:
                canvas.panel(rect.inflate(6, 6), CLEAR, IVORY, 17, line=3)
        self._draw_story(canvas)

    def _draw_story(self, canvas: Canvas) -> None:
        title, story = self.game.stories[self.rules.level]
        note = self.geometry.right_note
        inner = note.inflate(-2 * GAP, 0)
        height, title_height = canvas.text_height(story, inner.width, SMALL), canvas.line_height(CAPTION)
        canvas.panel(note, GLASS)
        if title_height + height <= note.height:
            inner.top = note.centery - (height - title_height) / 2
            heading = f"Level {self.rules.level} · {title}"
            canvas.text(heading, (inner.right, inner.top - title_height / 2), CAPTION, BRASS, "midright")
        canvas.paragraph(story, inner, SMALL, MIST, "right")

    def draw_badges(self, canvas: Canvas) -> None:
        for lane in LANES:
            sprites = self.piles[f"lane{lane}"]
            for seat in range(2):
                self._draw_total(canvas, lane, seat, sprites)
            if sprites and self.dims(top := sprites[-1]) and not top.flying:
                Pill("Hidden", "eye-off", fill=PANEL, border=OLD_BRASS).draw(
                    canvas, top.pose.moved(0, 12).centre
                )
            if lane < self._decided:
                winner = lane_winner([sprite.card for sprite in sprites])
                verdict = Pill("Tied", "", STRONG, IVORY, INK)
                if winner != NO_SEAT:
                    verdict = Pill(self.names[winner], "trophy", STRONG, BRIGHT_BRASS, INK)
                rect = self.lane_rect(lane)
                verdict.draw(canvas, (rect.right - GAP, rect.centery), "midright")

    def _draw_total(self, canvas: Canvas, lane: int, seat: int, sprites: Sequence[Sprite]) -> None:
        known = total([sprite.card for sprite in sprites], seat)
        unknown = any(sprite.secret_of == seat and not is_known(sprite.card) for sprite in sprites)
        rect, marker = self.lane_rect(lane), self._marker(lane).rect
        y = (marker.bottom + rect.bottom if seat == self.near else marker.top + rect.top) / 2
        text = (f"{known}+?" if known else "?") if unknown else str(known)
        canvas.text(text, (marker.centerx, y - 9), TITLE, BRIGHT_BRASS, "center", marker.width + GAP)
        name = self.names[seat]
        canvas.text(name, (marker.centerx, y + 15), SMALL, MIST, "center", marker.width + GAP)

    @property
    def main_action(self) -> Answer | None:
        return None

    def prompt(self) -> str:
        return "Now choose its lane" if self.selection else super().prompt()

    def tap(self, sprite: Sprite, *, may_play: bool = True) -> None:
        self.select([] if sprite in self.selection else [sprite])

    def double_tap(self, sprite: Sprite) -> None:
        self.select([sprite])

    def enter(self, sprite: Sprite) -> None:
        self.select([sprite])

    def tap_table(self, point: Point) -> None:
        if self.selection:
            self.drop(self.selection, point)
            self.select([])
        elif self.geometry.middle.collidepoint(point):
            self.refuse("Tap one of your cards first, then its lane.")

    def drop(self, sprites: Sequence[Sprite], point: Point) -> None:
        for lane in LANES:
            if self.lane_rect(lane).collidepoint(point):
                self._play_to(sprites[0], lane)

    def key(self, key: Key, sprite: Sprite) -> bool:
        """With a card selected, the cursor moves along the lanes."""
        across, down = ARROWS.get(key.code, (0, 0))
        if key.code in _LANE_KEYS:
            self._play_to((self.selection or [sprite])[0], _LANE_KEYS.index(key.code))
        elif down:
            self.select([sprite] if down < 0 else [])
        elif self.selection and across:
            self._lane_cursor = (self._lane_cursor + across) % len(LANE_NAMES)
        elif self.selection and key.activates:
            self._play_to(self.selection[0], self._lane_cursor)
        else:
            return False
        return True

    def _play_to(self, sprite: Sprite, lane: int) -> None:
        self.submit(Move(PLAY, (sprite.card,), lane))

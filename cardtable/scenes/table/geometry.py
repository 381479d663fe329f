"""Where things go on a table of any size, with any number of seats."""

from dataclasses import dataclass, replace

from pygame import FRect

from cardtable.scenes.stage.scene import MARGIN
from cardtable.scenes.table.rim import (
    BADGE_BAND,
    BUTTON_ROOM,
    COUNT_BAND,
    FAR_PLATE,
    HEAPED,
    NEAR_PLATE,
    NOTE_HEIGHT,
    PROMPT_HEIGHT,
    ROW_WIDTH,
    TOP,
    UNDER_BUTTONS,
    Proportions,
    best_rim,
)
from cardtable.scenes.table.sprite import Pose
from cardtable.ui.canvas import Point
from cardtable.ui.sheet import ASPECT
from cardtable.ui.theme import GAP, PAD, Style

CORNER_WIDTH = 88
"""The room beside the hand for the sort and pick-up icons."""
_WIDEST_PLATE, _WIDEST_NOTE, _WIDEST_PROMPT = 192, 260, 760
_NARROWEST_ROW = 150


@dataclass(frozen=True)
class SeatRoom:
    """A seat's share of the table. All that it shows stays inside `box`."""

    box: FRect
    plate: FRect
    hand: FRect
    row: Pose
    """The middle one of the cards that lie on the table in front of the seat."""

    @property
    def reaction(self) -> Point:
        """The middle of the foot of whatever pops up at the seat."""
        return self.plate.centerx, self.plate.top - 1


class Geometry:
    area: FRect
    near: int
    """The seat at the bottom."""
    seats: dict[int, SeatRoom]
    unit: float
    """The height of the largest cards."""
    hand: FRect
    middle: FRect
    pile: Pose
    badges: FRect
    prompt: FRect
    left_note: FRect
    right_note: FRect
    ring: FRect
    code: FRect
    """For the code by which phones join. It is empty where there is no room."""
    television = False
    smallest_letter = 0.0
    foot = 0.0
    """The height that is kept clear under the near hand. The plate there gives way."""

    def clear_foot(self, height: float) -> None:
        """Only the near seat's cards shrink for it, so that no button moves."""
        self.foot, own = height, self.seats[self.near]
        if (over := own.hand.bottom - (self.area.bottom - height)) > 0:
            scale = 1 - over / (own.hand.height + own.row.height)
            row = own.row._replace(height=own.row.height * scale).moved(0, own.row.height * (scale - 1) / 2)
            self.unit *= scale
            self.hand = own.hand.move_to(height=self.unit).move_to(bottom=own.hand.bottom - over)
            self.seats[self.near] = replace(own, hand=self.hand, row=row)
            if row.height:
                for note in (self.left_note, self.right_note):
                    note.height -= own.hand.top - self.hand.top

    def is_close(self, seat: int) -> bool:
        """Whether the seat's hand is held large, at the bottom."""
        return seat == self.near and not self.television

    def lettered(self, style: Style) -> Style:
        """The style, made large enough for this table."""
        return style._replace(size=max(style.size, self.smallest_letter))

    def line(self, height: float) -> float:
        """The height of a tag, made large enough for this table's letters."""
        return max(height, self.smallest_letter * 1.2)


class Armchair(Geometry):
    """The table as somebody at the screen sees it, with their hand at the bottom."""

    def __init__(self, area: FRect, seats: int, near: int, proportions: Proportions) -> None:
        self.area, self.near, self._proportions = area, near, proportions
        rim = self._rim = best_rim(area, seats - 1, proportions)
        self.unit = rim.unit
        side = rim.inset + rim.seat_width + GAP if rim.sides else MARGIN + CORNER_WIDTH + GAP
        ceiling = area.top + TOP + rim.seat_height
        self.middle = FRect(area.left + side, ceiling, area.width - 2 * side, rim.floor - ceiling)

        self.pile = self._pile()
        heaped_top = self.pile.rect.bottom - self.pile.height * HEAPED
        self.badges = FRect(self.middle.left, heaped_top - BADGE_BAND + 2, self.middle.width, BADGE_BAND - 4)
        prompt_top = area.bottom - PROMPT_HEIGHT - GAP if proportions.open_hands else rim.floor
        self.prompt = FRect(0, 0, min(_WIDEST_PROMPT, area.width - 2 * (MARGIN + GAP)), PROMPT_HEIGHT)
        self.prompt.midtop = area.centerx, prompt_top
        self.code = FRect(area.bottomright, (0, 0))

        own = self._near_seat()
        self.hand = own.hand
        self.left_note = self._note(own.row)
        self.right_note = self.left_note.move_to(right=area.right - (self.left_note.left - area.left))
        if self.badges.colliderect(self.left_note):
            self.badges.inflate_ip(2 * (self.badges.left - self.left_note.right - GAP), 0)
        far = self._far_seats()
        self.seats = {near: own} | {(near + 1 + number) % seats: room for number, room in enumerate(far)}

        # The gilt ring passes behind the far plates, and behind the near row or else the prompt.
        top = area.top + TOP + rim.hand_showing + FAR_PLATE / 2
        bottom = own.row.y if proportions.near_row or proportions.open_hands else self.prompt.centery
        inset = rim.inset + rim.seat_width / 2 if rim.sides else area.width * 0.11
        self.ring = FRect(area.left + inset, top, area.width - 2 * inset, bottom - top).inflate(0, 12)

    def _pile(self) -> Pose:
        """The piles take up room that the seats have left, until their cards are as large as the hand's."""
        middle = self.middle
        tallest = (middle.height - BADGE_BAND - COUNT_BAND - GAP) / HEAPED
        widest = (middle.width - PAD) / (self._proportions.piles_width * ASPECT)
        height = max(self._rim.pile_height, min(self.unit, tallest, widest))
        drop = (BADGE_BAND - COUNT_BAND + height * (HEAPED - 1)) / 2
        return Pose(middle.centerx, middle.centery + drop, height)

    def _near_seat(self) -> SeatRoom:
        area, rim, proportions = self.area, self._rim, self._proportions
        side = MARGIN + CORNER_WIDTH + GAP
        across = self.middle if proportions.open_hands else area.inflate(-2 * side, 0)
        hand = FRect(across.left, rim.hand_top, across.width, rim.unit)
        plate = FRect(hand.left, rim.foot - NEAR_PLATE, hand.width, NEAR_PLATE)
        height = rim.unit * proportions.near_row
        row = Pose(area.centerx, hand.top - PAD - height / 2, height)
        if proportions.open_hands and proportions.near_row:
            # Nothing is played from here, so the row saves height by lying beside the hand.
            row = Pose(
                0,
                hand.centery,
                min(rim.unit * 0.9, max(hand.width * 0.45, _NARROWEST_ROW) / (ROW_WIDTH * ASPECT)),
            )
            left = min(area.centerx + PAD, hand.right - row.width * ROW_WIDTH)
            row = row.moved(left + row.width * ROW_WIDTH / 2, 0)
            hand.width = min(left - GAP - hand.left, rim.unit * 3.6)
            hand.right = left - GAP
        row_rect = row.rect.inflate(row.width * (ROW_WIDTH - 1), 0)
        return SeatRoom(hand.unionall([plate, row_rect]), plate, hand, row)

    def _note(self, row: Pose) -> FRect:
        """The log and the card memory lie beside the near row, or else at the foot of the sides."""
        rim, proportions = self._rim, self._proportions
        if proportions.near_row and not proportions.open_hands:
            top = rim.floor + PROMPT_HEIGHT + 7
            height, clear = min(rim.hand_top - 4 - top, 112), row.width * ROW_WIDTH
            bottom = rim.hand_top - 4
        else:
            height = NOTE_HEIGHT if rim.spare_at_sides >= NOTE_HEIGHT else 0
            bottom, clear = rim.side_floor, self.pile.width * proportions.piles_width
            if proportions.open_hands and rim.sides:
                clear = self.middle.width
            elif proportions.open_hands:
                bottom = rim.floor - GAP
        width = min((self.area.width - clear) / 2 - rim.inset - GAP, _WIDEST_NOTE)
        return FRect(self.area.left + rim.inset, bottom - height, width, height)

    def _far_seats(self) -> list[SeatRoom]:
        """Clockwise: up the left side, along the top and down the right."""
        area, rim = self.area, self._rim
        span = min(area.width - 2 * BUTTON_ROOM, self.middle.width if rim.sides else area.width)
        pitch = min(span / rim.top, 420)
        along = [area.centerx + (number - (rim.top - 1) / 2) * pitch for number in range(rim.top)]
        ceiling = area.top + UNDER_BUTTONS
        floor = min(rim.side_floor, self.left_note.top - GAP / 2) if self.left_note.height else rim.side_floor
        gap = (floor - ceiling - rim.sides * rim.seat_height) / max(1, rim.sides)
        down = [ceiling + gap / 2 + number * (rim.seat_height + gap) for number in range(rim.sides)]
        inset = rim.inset + rim.seat_width / 2
        return [
            *(self._far_seat(area.left + inset, top) for top in reversed(down)),
            *(self._far_seat(x, area.top + TOP) for x in along),
            *(self._far_seat(area.right - inset, top) for top in down),
        ]

    def _far_seat(self, x: float, top: float) -> SeatRoom:
        rim, proportions = self._rim, self._proportions
        box = FRect(x - rim.seat_width / 2, top, rim.seat_width, rim.seat_height)
        width = min(box.width, _WIDEST_PLATE)
        plate = FRect(x - width / 2, top + rim.hand_showing, width, FAR_PLATE)
        hand = box.move_to(height=rim.far_unit * proportions.far_hand).inflate(-GAP, 0)
        height = rim.far_unit * proportions.far_row
        return SeatRoom(box, plate, hand, Pose(x, plate.bottom + 5 + height * 0.525, height))

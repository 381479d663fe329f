"""The table when nobody sits at the screen: seats on all four sides, to be read from a sofa."""

from pygame import FRect

from cardtable.scenes.stage.scene import MARGIN
from cardtable.scenes.table.geometry import Geometry, SeatRoom
from cardtable.scenes.table.rim import BUTTON_ROOM, HEAPED, TOP, UNDER_BUTTONS, Proportions
from cardtable.scenes.table.sprite import Pose
from cardtable.ui.sheet import ASPECT
from cardtable.ui.theme import GAP, PAD

_SEATING = {2: (1, 0, 1), 3: (1, 1, 0), 4: (1, 1, 1), 5: (2, 1, 1), 6: (2, 1, 2), 7: (2, 2, 1), 8: (2, 2, 2)}
"""By the number of seats: how many sit at the bottom, down each side, and at the top."""
_CODE = 110, 130
_ROW_WIDTH = 3.2
"""In card widths. A row may stand out a little from its plate."""
_WIDEST_SEAT, _WIDEST_AT_A_SIDE = 13, 11.5
"""In letters."""


class Television(Geometry):
    television = True

    def __init__(self, area: FRect, seats: int, near: int, proportions: Proportions) -> None:
        self.area, self.near = area, near
        height = min(area.height, area.width * 0.75)
        letter = self.smallest_letter = height / 30 + 0.4
        below, sides, above = _SEATING[seats]
        self.code = FRect((0, 0), _CODE).move_to(bottomright=(area.right - MARGIN, area.bottom - MARGIN))

        smallest_pile = height * 0.252
        across = (proportions.piles_width - 0.15) * ASPECT
        beside_piles = (area.width - smallest_pile * across) / 2 - MARGIN - GAP
        side_width = min(letter * _WIDEST_AT_A_SIDE, beside_piles) if sides else 0
        self._plate = letter * 2.75
        self._hand = height * (0.07 if proportions.far_row else 0.13)
        self._row = (
            min(height * 0.092, (side_width or height) / (_ROW_WIDTH * ASPECT)) if proportions.far_row else 0
        )
        self._seat_height = self._hand * 0.55 + self._plate + (self._row * 1.06 + 5 if self._row else 0)

        side = MARGIN + (side_width + GAP if sides else 0)
        top = area.top + TOP + (self._seat_height if above else UNDER_BUTTONS)
        foot = area.bottom - TOP - self._seat_height
        self.prompt = FRect(0, 0, area.width - 2 * max(side, MARGIN + _CODE[0] + GAP), letter * 1.8)
        self.prompt.midbottom = area.centerx, foot - GAP
        self.middle = FRect(area.left + side, top, area.width - 2 * side, self.prompt.top - top)

        badge_band, count_band = letter * 1.55, self.line(0) - 2
        tallest = (self.middle.height - badge_band - count_band) / HEAPED
        self.unit = max(smallest_pile, min(tallest, (self.middle.width - PAD) / across, height * 0.36))
        drop = (badge_band - count_band + self.unit * (HEAPED - 1)) / 2
        self.pile = Pose(area.centerx, self.middle.centery + drop, self.unit)
        heaped_top = self.pile.rect.bottom - self.unit * HEAPED
        self.badges = FRect(self.middle.left, heaped_top - badge_band + 2, self.middle.width, badge_band - 4)

        left, right = area.left + MARGIN + side_width / 2, area.right - MARGIN - side_width / 2
        down = self._down(sides, area.top + UNDER_BUTTONS, self.code.top - GAP)
        # One seat at a side leaves the corners to the rows.
        corner = side if sides > 1 else side / 2
        width, along_foot = self._along(below, max(corner, self.code.width + MARGIN + GAP))
        top_width, along_top = self._along(above, max(corner, BUTTON_ROOM))
        rooms = [
            *(self._seat(x, foot, width) for x in reversed(along_foot)),
            *(self._seat(left, y, side_width) for y in reversed(down)),
            *(self._seat(x, area.top + TOP, top_width) for x in along_top),
            *(self._seat(right, y, side_width) for y in down),
        ]
        self.seats = {(near + number) % seats: room for number, room in enumerate(rooms)}
        self.hand = rooms[0].hand
        # Small print cannot be read from a sofa. The prompt says each line of the log as it happens.
        self.left_note = self.right_note = FRect(area.bottomleft, (0, 0))
        inset, rise = MARGIN + side_width / 2 if sides else area.width * 0.11, TOP + self._hand * 0.55
        self.ring = FRect(area.left + inset, area.top + rise, area.width - 2 * inset, foot - area.top - TOP)
        self.ring.move_ip(0, self._plate / 2)

    def _along(self, count: int, inset: float) -> tuple[float, list[float]]:
        """The width of each seat in a row, and their middles."""
        pitch = (self.area.width - 2 * inset) / max(1, count)
        middles = [self.area.left + inset + (number + 0.5) * pitch for number in range(count)]
        return min(pitch - GAP, self.smallest_letter * _WIDEST_SEAT), middles

    def _down(self, count: int, ceiling: float, floor: float) -> list[float]:
        """The top of each seat down a side, as near to the middle of the table as there is room for."""
        gap = min((floor - ceiling - count * self._seat_height) / max(1, count), self._seat_height / 2)
        height = count * (self._seat_height + gap) - gap
        top = min(self.area.centery - height / 2, floor - height - gap / 2)
        return [top + number * (self._seat_height + gap) for number in range(count)]

    def _seat(self, x: float, top: float, width: float) -> SeatRoom:
        box = FRect(x - width / 2, top, width, self._seat_height)
        plate = FRect(box.left, top + self._hand * 0.55, width, self._plate)
        row = Pose(x, plate.bottom + 5 + self._row * 0.525, self._row)
        return SeatRoom(box, plate, box.move_to(height=self._hand).inflate(-GAP, 0), row)

"""Where things go on a table of any size, with any number of seats."""

from dataclasses import astuple, dataclass, replace

from pygame import FRect

from cardtable.scenes.scene import MARGIN
from cardtable.scenes.table.sprite import Pose
from cardtable.ui.canvas import Point
from cardtable.ui.theme import CONTROL, GAP, PAD

PLATE_HEIGHT = 28
PROMPT_HEIGHT = 38
CORNER_WIDTH = 88
"""The room beside the hand for the sort and pick-up icons."""
_BUTTON_ROOM = MARGIN + 3 * CONTROL + 2 * GAP
_FIXED_HEIGHT = 184
"""The plates, the prompt and the gaps: all that does not grow with the cards."""


@dataclass(frozen=True)
class Seat:
    plate: Point
    width: float
    hand: Pose
    row: Pose
    """The middle one of the cards that lie on the table in front of the seat."""


@dataclass(frozen=True)
class Proportions:
    """The height of each band of the table, where a card in the near hand is 1."""

    far_hand: float = 0.56
    far_row: float = 0
    """A row is the cards that lie in front of a seat, in a game that has them."""
    pile: float = 1
    near_row: float = 0
    spare: float = 0.14

    def opened(self) -> "Proportions":
        """For replays, where every hand must be read."""
        row = 0.8 if self.near_row else 0
        return replace(self, far_hand=0.9, far_row=row, pile=max(self.pile, 0.95), near_row=row)


class Geometry:
    def __init__(self, area: FRect, seats: int, near: int, proportions: Proportions) -> None:
        self.area, self.near, self._proportions = area, near, proportions
        room = (area.height - _FIXED_HEIGHT) / (1 + sum(astuple(proportions)))
        unit = self.unit = min(room, area.height * 0.27, area.width * 0.19)
        table_cards = proportions.near_row > 0

        side = MARGIN + CORNER_WIDTH + GAP
        self.hand = FRect(
            area.left + side, area.bottom - unit - PLATE_HEIGHT - 4, area.width - 2 * side, unit
        )
        row_height = unit * proportions.near_row
        row = Pose(area.centerx, self.hand.top - PAD - row_height / 2, row_height)
        near_seat = Seat((area.centerx, area.bottom - 16), 260, Pose(*self.hand.center, unit), row)
        self.seats = {near: near_seat} | self._far_seats(seats)

        floor = row.rect.top - 12 if table_cards else self.hand.top - unit * 0.17
        self.prompt = (area.centerx, floor - PROMPT_HEIGHT / 2)
        top_seat = self._far_seat(area.centerx, 0, 0)
        ceiling = top_seat.row.rect.bottom if table_cards else top_seat.plate[1] + PLATE_HEIGHT / 2
        self.middle = FRect(area.left, ceiling, area.width, floor - PROMPT_HEIGHT - ceiling).inflate(
            -2 * side, 0
        )
        drop = -4 if table_cards else 12
        self.pile = Pose(area.centerx, self.middle.centery + drop, unit * proportions.pile)

        # The gilt ring passes behind the far plates and the near row, or else the prompt.
        top, bottom = top_seat.plate[1] - 6, row.y if table_cards else self.prompt[1] + 6
        self.ring = FRect(area.left, top, area.width, bottom - top).inflate(-0.22 * area.width, 0)

        # The recent log and the card memory lie either side of the near upcards, or else of the piles.
        beside = row if table_cards else self.pile
        inner = beside.width * (1.9 if table_cards else 1.4) + GAP
        width = min(area.width / 2 - inner - MARGIN - GAP, 260)
        height = min(beside.height + GAP, 112)
        self.left_note = FRect(area.left + MARGIN + GAP, beside.rect.bottom - height, width, height)
        self.right_note = self.left_note.move_to(right=area.right - MARGIN - GAP)

    def _far_seats(self, seats: int) -> dict[int, Seat]:
        """Clockwise from the left. With three or more, the outer two sit lower, round the rim."""
        count, area = seats - 1, self.area
        span = area.width - 2 * (MARGIN if count > 2 else _BUTTON_ROOM)
        width = min(span / count, 560 if count == 1 else 400)
        spots = {}
        for number in range(count):
            outer = count > 2 and number in (0, count - 1)
            x = area.centerx + (number - (count - 1) / 2) * width
            drop = max(CONTROL + 14, self.unit * 0.4) if outer else 0
            spots[(self.near + 1 + number) % seats] = self._far_seat(x, drop, width - GAP)
        return spots

    def _far_seat(self, x: float, drop: float, width: float) -> Seat:
        height, row_height = self.unit * self._proportions.far_hand, self.unit * self._proportions.far_row
        top = self.area.top + 17 + drop
        plate_y = top + height - 5
        row = Pose(x, plate_y + PLATE_HEIGHT / 2 + 7 + row_height / 2, row_height)
        return Seat((x, plate_y), width, Pose(x, top + height / 2, height), row)

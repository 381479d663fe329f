"""Shares the far seats out between the top and the sides, so that the cards come out as large as they can."""

from dataclasses import dataclass, replace

from pygame import FRect

from cardtable.scenes.stage.scene import MARGIN
from cardtable.ui.sheet import ASPECT
from cardtable.ui.theme import CONTROL, GAP

FAR_PLATE, NEAR_PLATE, PROMPT_HEIGHT = 42, 30, 38
BADGE_BAND, COUNT_BAND = 30, 24
"""The heights above and below the piles."""
NOTE_HEIGHT = 96
TOP, UNDER_BUTTONS = 16, MARGIN + CONTROL + 6
BUTTON_ROOM = MARGIN + 3 * CONTROL + 2 * GAP
ROW_WIDTH = 3.5
"""In card widths."""
HEAPED = 1.07
"""The height of a thick or untidy pile, in card heights."""
_MOST_TUCKED = 30
_NARROWEST_SEAT, _ROOMY_SEAT, _WIDEST_SIDE_SEAT, _WIDEST_SEAT = 136, 190, 240, 440
_READABLE_FAR_UNIT = 102


@dataclass(frozen=True)
class Proportions:
    """The height of each band of the table, where a card in the near hand is 1."""

    far_hand: float = 0.56
    far_row: float = 0
    """A row is the cards that lie in front of a seat, in a game that has them."""
    pile: float = 1
    near_row: float = 0
    piles_width: float = 2.8
    """All the piles side by side, in widths of their cards."""
    open_hands: bool = False

    def opened(self) -> "Proportions":
        """For replays, where every hand must be read and none is played."""
        far_hand = 0.58 if self.far_row else 0.8
        return replace(self, far_hand=far_hand, pile=max(self.pile, 0.95), open_hands=True)


@dataclass(frozen=True)
class Rim:
    """One way to seat a table."""

    area: FRect
    proportions: Proportions
    sides: int
    """Seats down each side."""
    top: int
    unit: float
    """The height of a card in the near hand."""

    @property
    def inset(self) -> float:
        return MARGIN + max(0, self.area.width - 1000) * 0.1

    @property
    def piles_width(self) -> float:
        wanted = self.unit * self.proportions.pile * ASPECT * self.proportions.piles_width
        return min(wanted, self.area.width * 0.46) if self.sides else wanted

    @property
    def pile_height(self) -> float:
        return self.piles_width / (ASPECT * self.proportions.piles_width)

    @property
    def seat_width(self) -> float:
        between_buttons = (self.area.width - 2 * BUTTON_ROOM) / self.top
        if not self.sides:
            return min(between_buttons - GAP, _WIDEST_SEAT)
        across = self.area.width - 2 * self.inset
        beside_piles = (across - self.piles_width) / 2 - GAP
        return min(min(between_buttons, across / (self.top + 2), beside_piles) - GAP, _WIDEST_SIDE_SEAT)

    @property
    def far_unit(self) -> float:
        """Far cards stop shrinking with the near ones before they get too small to read."""
        unit, row = max(self.unit, min(_READABLE_FAR_UNIT, self.unit * 1.5)), self.proportions.far_row
        return min(unit, self.seat_width / (ROW_WIDTH * ASPECT * row)) if row else unit

    @property
    def hand_showing(self) -> float:
        """A far hand is tucked behind its plate."""
        height = self.far_unit * self.proportions.far_hand
        return height - min(_MOST_TUCKED, height * 0.45)

    @property
    def seat_height(self) -> float:
        row = self.far_unit * self.proportions.far_row
        return self.hand_showing + FAR_PLATE + (row * 1.06 + 5 if row else 0)

    @property
    def foot(self) -> float:
        """Where the near plate ends."""
        return self.area.bottom - 2

    @property
    def hand_top(self) -> float:
        return self.foot - NEAR_PLATE - 2 - self.unit

    @property
    def floor(self) -> float:
        """Where the middle of the table ends."""
        if self.proportions.open_hands:
            return self.hand_top
        row = self.unit * self.proportions.near_row
        return self.hand_top - PROMPT_HEIGHT - (row + 27 if row else self.unit * 0.17 + 3)

    @property
    def side_floor(self) -> float:
        return (self.foot if self.proportions.open_hands else self.floor) - 1.5 * GAP

    @property
    def spare_at_sides(self) -> float:
        return self.side_floor - self.area.top - UNDER_BUTTONS - self.sides * (self.seat_height + GAP / 2)

    @property
    def fits(self) -> bool:
        proportions = self.proportions
        middle = self.floor - self.area.top - TOP - self.seat_height
        notes = 0 if proportions.near_row or proportions.open_hands else NOTE_HEIGHT
        return (
            middle >= self.pile_height * HEAPED + BADGE_BAND + COUNT_BAND
            and self.spare_at_sides >= notes
            and self.seat_width >= _NARROWEST_SEAT
        )

    @property
    def merit(self) -> tuple[float, float]:
        """Large cards and roomy plates first, then an even spread."""
        size = self.unit * self.far_unit * min(self.seat_width, _ROOMY_SEAT) ** 0.3
        return round(size), -abs(self.top - (self.sides + 0.5) * self.area.width / self.area.height)


def best_rim(area: FRect, far_seats: int, proportions: Proportions) -> Rim:
    largest = min(area.height * 0.27, area.width * 0.2)
    fitting = []
    for sides in range(1, (far_seats + 1) // 2) or (0,):
        units = (largest * percent / 100 for percent in range(100, 30, -2))
        rims = [Rim(area, proportions, sides, far_seats - 2 * sides, unit) for unit in units]
        fitting.append(next((rim for rim in rims if rim.fits), rims[-1]))
    return max(fitting, key=lambda rim: (rim.fits, rim.merit))

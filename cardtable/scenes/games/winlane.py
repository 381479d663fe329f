"""The table of Win Lane, Win Game: three lanes, each with its marker and both sides' totals."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from cardtable.games.winlane.effects import LaneTied, LaneWon
from cardtable.games.winlane.game import WIN_LANE
from cardtable.games.winlane.rules import (
    HANDS,
    LANES,
    NO_SEAT,
    WinLaneRules,
    WinLaneState,
    lane_winner,
    owner_of,
    total,
)
from cardtable.games.winlane.tabletop import MARKERS
from cardtable.language import say
from cardtable.model.card import JOKER, card_label, is_known, parse_cards, rank_of
from cardtable.model.events import Event
from cardtable.model.pile import is_hand
from cardtable.scenes.parts.portrait import draw_portrait
from cardtable.scenes.stage.scene import MARGIN
from cardtable.scenes.table import spreads
from cardtable.scenes.table.board import Board
from cardtable.scenes.table.choosing import Choosing
from cardtable.scenes.table.geometry import Geometry
from cardtable.scenes.table.layout import Layout
from cardtable.scenes.table.rim import BUTTON_ROOM, UNDER_BUTTONS, Proportions
from cardtable.scenes.table.sprite import Placement, Pose, Sprite
from cardtable.scenes.table.tags import Tag
from cardtable.ui.boxes import columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.pill import Pill
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CAPTION,
    CLEAR,
    FADED,
    GAP,
    GLASS,
    HAIRLINE,
    INK,
    IVORY,
    MINT,
    MIST,
    OLD_BRASS,
    PAD,
    PANEL,
    SMALL,
    STRONG,
    TIGHT,
    TITLE,
)

_CHIP_WIDTH, _CHIP_HEIGHT, _CHIP_GAP = 27, 20, 2
_CHIPS_WIDTH = 14
"""Of a side's chips on a television, in letters."""
_LANE_VERDICT_SECONDS = 0.9
_NOTE_HEIGHT, _WIDEST_FIELD = 68, 1080
_LANE_GLASS = (8, 8, 12, 135)
_TIED = Tag(say("Tied"), "", IVORY, INK)
_TROPHY = Tag("", "trophy", PANEL, BRIGHT_BRASS, BRASS, STRONG)


class WinLaneLayout(Layout[WinLaneRules, WinLaneState]):
    _decided = 0
    """How many lanes have had their result shown."""

    def __init__(self, board: Board[WinLaneRules, WinLaneState]) -> None:
        super().__init__(board)
        self.proportions = Proportions(pile=1.9 if board.open_hands else 1.55)

    def geometry_for(self, area: FRect, near: int) -> Geometry:
        """The lanes take the full width, so the notes lie beside the far seat."""
        geometry = super().geometry_for(area, near)
        if geometry.television:
            return _with_room_for_chips(geometry)
        left = FRect(
            area.left + MARGIN, area.top + UNDER_BUTTONS, min(330, area.width / 2 - 135), _NOTE_HEIGHT
        )
        geometry.left_note, geometry.right_note = left, left.move_to(right=area.right - MARGIN)
        geometry.middle = geometry.middle.clip(area.move_to(top=left.bottom - 2))
        far = geometry.seats[1 - near]
        narrower = min(0, geometry.right_note.left - left.right - 2 * TIGHT - far.box.width)
        box = far.box.inflate(narrower, 0)
        geometry.seats[1 - near] = replace(
            far, box=box, hand=far.hand.inflate(narrower, 0), plate=far.plate.clip(box)
        )
        return geometry

    def lane_rect(self, lane: int) -> FRect:
        geometry = self.board.geometry
        widest = geometry.area.width - 2 * MARGIN
        width, gap = (widest, TIGHT) if geometry.television else (min(widest, _WIDEST_FIELD), GAP)
        field = geometry.middle.inflate(width - geometry.middle.width, -2 * gap)
        field = field.inflate(0, min(0, field.width * 0.62 - field.height))
        return columns(field, (1, 1, 1), PAD if geometry.television else GAP)[lane]

    def targets(self) -> dict[str, FRect]:
        return {f"lane{lane}": self.lane_rect(lane) for lane in LANES}

    def _marker(self, lane: int) -> Pose:
        rect = self.lane_rect(lane)
        marker = Pose(0, rect.centery, min(rect.height * 0.36, rect.width * 0.34, rect.height - 108))
        return marker.moved(rect.left + GAP + max(marker.width, 52) / 2, 0)

    def _stripe(self, lane: int) -> FRect:
        """The part of a lane with its marker and totals."""
        rect = self.lane_rect(lane)
        return rect.move_to(width=2 * (self._marker(lane).x - rect.left))

    def _side(self, lane: int, seat: int) -> FRect:
        """Where a seat's cards lie in a lane: the half nearer to it, beside the marker."""
        rect, left = self.lane_rect(lane).inflate(-2 * GAP, -GAP), self._stripe(lane).right
        top = rect.centery if seat == self.board.near else rect.top
        return FRect(left, top, rect.right - left, rect.height / 2).inflate(0, -GAP)

    def settled(self) -> None:
        self._decided = len(LANES) if self.board.view.to_act is None else 0
        for lane, owner in enumerate(self.board.state.face_down):
            if owner != NO_SEAT:
                self.board.piles[f"lane{lane}"][-1].secret_of = None if self.board.revealed else owner

    def watch(self, event: Event) -> float:
        if isinstance(event, LaneWon | LaneTied):
            self._decided = event.lane + 1
            return _LANE_VERDICT_SECONDS
        return 0

    def place(self, kind: str, number: int | None, sprites: Sequence[Sprite]) -> list[Placement]:
        poses: dict[Sprite, Pose] = {}
        for seat in range(2):
            side, own = self._side(number or 0, seat), [each for each in sprites if _owner(each) == seat]
            middle = Pose(*side.center, min(side.height, side.width * 0.66))
            poses |= zip(own, spreads.row(middle, len(own), side.width, 0.55), strict=True)
        return [Placement(poses[sprite], face_up=True) for sprite in sprites]

    def draw_ground(self, canvas: Canvas, choosing: Choosing[WinLaneRules, WinLaneState]) -> None:
        geometry = self.board.geometry
        edge = OLD_BRASS if geometry.television else HAIRLINE
        for lane in LANES:
            rect, marker, stripe = self.lane_rect(lane), self._marker(lane), self._stripe(lane)
            advised = choosing.advice is not None and choosing.advice.choice == lane
            border = MINT if advised else BRASS if choosing.inviting else edge
            canvas.panel(rect, _LANE_GLASS, border, 14, line=2.5 if advised or choosing.inviting else 1)
            canvas.panel(stripe.inflate(-6, -6), GLASS, radius=11)
            canvas.panel(
                FRect(stripe.right, rect.centery, rect.right - GAP - stripe.right, 1), HAIRLINE, radius=1
            )
            canvas.card(MARKERS[lane], marker.centre, marker.height)
            if advised:
                canvas.icon("hint", (rect.right - 18, rect.centery + 18), 20, MINT)
            if choosing.selection and lane == choosing.place:
                canvas.panel(rect.inflate(6, 6), CLEAR, IVORY, 17, line=3)
        if geometry.television:
            for seat in range(2):
                _draw_chips(canvas, _chips_room(geometry, seat), self.board, seat)
        else:
            _draw_holdings(canvas, geometry.right_note, self.board)

    def draw_labels(self, canvas: Canvas) -> None:
        geometry, begun = self.board.geometry, any(self.board.piles[f"lane{lane}"] for lane in LANES)
        for lane in LANES:
            sprites = self.board.piles[f"lane{lane}"]
            winner = lane_winner([sprite.card for sprite in sprites]) if lane < self._decided else None
            for seat in range(2):
                if begun or not geometry.television:
                    self._draw_total(canvas, lane, seat, sprites, won=seat == winner)
            landed = len(sprites) == len(self.board.state.lanes[lane])
            if sprites and landed and (top := sprites[-1]).secret_of is not None and is_known(top.card):
                hidden = Pill(say("Hidden"), "eye-off", fill=PANEL, border=OLD_BRASS)
                hidden.draw(canvas, top.rect.move(0, -TIGHT).midbottom, "midbottom")
            if winner is not None:
                verdict = (_TIED if winner == NO_SEAT else _TROPHY).lettered(geometry)
                room = verdict.rect(canvas, geometry.line(24), self._stripe(lane).width - GAP)
                verdict.draw(canvas, room.move_to(center=self._marker(lane).centre))
        # The log, or on a television the far side's cards, take the story's place with the first card.
        if not begun:
            _draw_story(canvas, self._story_room(), self.board)

    def _story_room(self) -> FRect:
        geometry, field = self.board.geometry, self.lane_rect(LANES[0]).union(self.lane_rect(LANES[-1]))
        if not geometry.television:
            return geometry.left_note
        return field.move_to(height=self._marker(0).rect.top - field.top).inflate(-2 * PAD, -2 * GAP)

    def _draw_total(
        self, canvas: Canvas, lane: int, seat: int, sprites: Sequence[Sprite], *, won: bool
    ) -> None:
        known = total([sprite.card for sprite in sprites], seat)
        unknown = any(sprite.secret_of == seat and not is_known(sprite.card) for sprite in sprites)
        stripe, marker = self._stripe(lane).inflate(-GAP, 0), self._marker(lane).rect
        y = (marker.bottom + stripe.bottom if seat == self.board.near else marker.top + stripe.top) / 2
        style = self.board.geometry.lettered(SMALL)
        text = (f"{known}+?" if known else "?") if unknown else str(known)
        if self.board.geometry.television:
            # Each side's plate is at its own edge of the lanes, so the total needs no name.
            large = TITLE._replace(size=2 * style.size)
            if won:
                canvas.panel(
                    FRect(stripe.left, y - 0.7 * large.size, stripe.width, 1.4 * large.size),
                    BRIGHT_BRASS,
                    lit=True,
                )
            canvas.text(
                text, (marker.centerx, y), large, INK if won else BRIGHT_BRASS, "center", stripe.width
            )
            return
        if won:
            canvas.panel(FRect(stripe.left, y - 24, stripe.width, 36 + style.size), BRIGHT_BRASS, lit=True)
        canvas.text(
            text, (marker.centerx, y - 9), TITLE, INK if won else BRIGHT_BRASS, "center", stripe.width
        )
        canvas.text(
            self.board.names[seat],
            (marker.centerx, y + 8 + style.size / 2),
            style,
            INK if won else MIST,
            "center",
            stripe.width,
        )


def _with_room_for_chips(geometry: Geometry) -> Geometry:
    """On a television each plate moves left, and what its side holds is written beside it."""
    row = geometry.area.inflate(-2 * BUTTON_ROOM, 0)
    chips = min(_CHIPS_WIDTH * geometry.smallest_letter, row.width * 0.55)
    for seat, room in geometry.seats.items():
        narrower, shift = min(0, row.width - chips - room.box.width), -chips / 2
        box, plate, hand = (
            each.inflate(narrower, 0).move(shift, 0) for each in (room.box, room.plate, room.hand)
        )
        geometry.seats[seat] = replace(room, box=box, plate=plate, hand=hand)
    return geometry


def _chips_room(geometry: Geometry, seat: int) -> FRect:
    plate = geometry.seats[seat].plate
    left, right = plate.right + GAP, geometry.area.right - (plate.left - geometry.area.left)
    return FRect(left, plate.top, right - left, plate.height).inflate(0, -GAP)


def _draw_story(canvas: Canvas, note: FRect, board: Board[WinLaneRules, WinLaneState]) -> None:
    """With the face of whom it tells, and its title, as far as there is room for them."""
    level, geometry = board.rules.level, board.geometry
    (title, story), small, caption = WIN_LANE.stories[level], *map(geometry.lettered, (SMALL, CAPTION))
    heading = say("Level {level} · {title}", level=level, title=title)
    side, title_height = note.height - 2 * GAP, canvas.line_height(caption)
    widest = side + 4 * GAP + max(canvas.text_width(story, small), canvas.text_width(heading, caption))
    fill, border = (PANEL, BRASS) if geometry.television else (GLASS, None)
    canvas.panel(note, fill, border)
    inner = note.inflate(min(0, widest - note.width) - 2 * GAP, 0)
    beside = inner.move_to(width=inner.width - side - GAP).move_to(right=inner.right)
    if canvas.text_height(story, beside.width, small) <= note.height:
        draw_portrait(WIN_LANE.characters[level], canvas, inner.move_to(width=side))
        inner = beside
    height = canvas.text_height(story, inner.width, small)
    if title_height + height <= note.height:
        inner.top = note.centery - (height - title_height) / 2
        canvas.text(heading, (inner.left, inner.top - title_height / 2), caption, BRASS, width=inner.width)
    else:
        inner.top = note.centery - height / 2
    canvas.paragraph(story, inner, small, MIST)


def _draw_holdings(canvas: Canvas, note: FRect, board: Board[WinLaneRules, WinLaneState]) -> None:
    inner = note.inflate(-2 * GAP, -6)
    canvas.panel(note, GLASS)
    canvas.text(say("What each side holds"), (inner.left, inner.top + 8), CAPTION, BRASS, width=inner.width)
    for number, seat in enumerate((1 - board.near, board.near)):
        width = len(HANDS[board.rules.level][seat].split()) * (_CHIP_WIDTH + _CHIP_GAP)
        top = inner.bottom - (2 - number) * (_CHIP_HEIGHT + _CHIP_GAP)
        row = FRect(inner.right - width, top, width, _CHIP_HEIGHT)
        canvas.text(
            board.names[seat], (inner.left, row.centery), SMALL, IVORY, width=row.left - inner.left - 4
        )
        _draw_chips(canvas, row, board, seat)


def _draw_chips(canvas: Canvas, row: FRect, board: Board[WinLaneRules, WinLaneState], seat: int) -> None:
    """A side's cards, which both sides know. One fades once everybody has seen it in a lane."""
    seen = {each.card for each in board.sprites() if not is_hand(each.pile) and each.secret_of is None}
    cards, style = (
        parse_cards(HANDS[board.rules.level][seat]),
        CAPTION._replace(size=max(CAPTION.size, row.height * 0.55)),
    )
    spent = GLASS if board.geometry.television else CLEAR
    for chip, card in zip(columns(row, [1] * len(cards), row.height / 10), cards, strict=True):
        gone = card in seen
        canvas.panel(chip, spent if gone else IVORY, HAIRLINE, max(4, row.height / 8))
        label = "×2" if rank_of(card) == JOKER else card_label(card)
        canvas.text(label, chip.center, style, FADED if gone else INK, "center", chip.width - 2)


def _owner(sprite: Sprite) -> int:
    return owner_of(sprite.card) if sprite.secret_of is None else sprite.secret_of

"""Badges that keep to the room they are given, saying less where there is little."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygame import FRect

from cardtable.games.wording import Badge
from cardtable.scenes.table.geometry import Geometry
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BRASS, CAPTION, CORAL, INK, IVORY, TIGHT, WINE, Colour, Style


@dataclass(frozen=True)
class Tag:
    text: str
    icon: str = ""
    fill: Colour | None = None
    ink: Colour = IVORY
    border: Colour | None = None
    style: Style = CAPTION
    short: "Tag | None" = None
    """What it shrinks to."""

    @classmethod
    def of(cls, badge: Badge, style: Style = CAPTION) -> "Tag":
        colours = (WINE, IVORY, CORAL) if badge.alarm else (IVORY, INK, BRASS)
        return cls(badge.text, badge.icon, *colours, style).shrinking_to(badge.short)

    def lettered(self, geometry: Geometry) -> "Tag":
        short = self.short and self.short.lettered(geometry)
        return replace(self, style=geometry.lettered(self.style), short=short)

    def shrinking_to(self, text: str = "", icon: str = "") -> "Tag":
        icon = icon or self.icon
        return replace(self, short=replace(self, text=text, icon=icon)) if text or icon else self

    def _icon_room(self) -> float:
        return self.style.size * (1.25 if self.text else 1) if self.icon else 0

    def _inset(self, height: float) -> float:
        return height * (0.34 if self.text else 0.16) if self.fill else 0

    def rect(self, canvas: Canvas, height: float, widest: float = 1000) -> FRect:
        width = canvas.text_width(self.text, self.style) + self._icon_room() + 2 * self._inset(height)
        return FRect(0, 0, min(width, widest), height)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        if self.fill:
            canvas.panel(rect, self.fill, self.border, rect.height / 2)
        inner, size = rect.inflate(-2 * self._inset(rect.height), 0), self.style.size
        if self.icon:
            canvas.icon(self.icon, (inner.left + size / 2, rect.centery), size, self.ink)
        if self.text:
            room = inner.width - self._icon_room()
            canvas.text(self.text, (inner.right - room, rect.centery), self.style, self.ink, width=room)


def row_width(canvas: Canvas, tags: Sequence[Tag], height: float) -> float:
    return sum(tag.rect(canvas, height).width + TIGHT for tag in tags) - TIGHT if tags else 0


def fitted(
    canvas: Canvas, tags: Sequence[Tag], room: FRect, *, centred: bool = False
) -> list[tuple[Tag, FRect]]:
    """The tags in a row inside `room`. The earlier ones give way first, and at worst all are squeezed."""
    row = list(tags)
    for number, tag in enumerate(tags):
        if tag.short and row_width(canvas, row, room.height) > room.width:
            row[number] = tag.short
    width = row_width(canvas, row, room.height)
    squeeze = min(1, room.width / max(1, width))
    left, placed = room.centerx - width * squeeze / 2 if centred else room.left, []
    for tag in row:
        placed.append(
            (tag, FRect(left, room.top, tag.rect(canvas, room.height).width * squeeze, room.height))
        )
        left = placed[-1][1].right + TIGHT * squeeze
    return placed

"""Each seat's name plate, lit on its turn, and the badges beside it."""

from pygame import FRect

from cardtable.games.wording import ordinal
from cardtable.scenes.table.geometry import PLATE_HEIGHT
from cardtable.scenes.table.table import AnyTable
from cardtable.ui.canvas import Canvas
from cardtable.ui.pill import Pill
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    GAP,
    INK,
    IVORY,
    MIST,
    OLD_BRASS,
    PANEL,
    SMALL,
    STRONG,
    TIGHT,
)

_ICON_ROOM = 32


def draw_plates(canvas: Canvas, table: AnyTable) -> None:
    for seat in table.geometry.seats:
        plate = _draw_plate(canvas, table, seat)
        x, y = plate.midright if seat == table.near else plate.midbottom
        for badge in _badges(table, seat):
            if seat == table.near:
                x = badge.draw(canvas, (x + GAP, y), "midleft").right
            else:
                y = badge.draw(canvas, (x, y + TIGHT), "midtop").bottom


def _badges(table: AnyTable, seat: int) -> list[Pill]:
    badges = table.seat_badges(seat)
    if table.seats[seat].conceded:
        badges.append(Pill("Conceded", "flag"))
    elif table.view.to_act is not None and (place := table.view.places[seat]):
        badges.append(Pill(f"Out {ordinal(place)}", "trophy", fill=IVORY, ink=INK))
    return badges


def _draw_plate(canvas: Canvas, table: AnyTable, seat: int) -> FRect:
    player, spot = table.seats[seat].player, table.geometry.seats[seat]
    count = table.holding(seat)
    name_width = canvas.text_width(player.name, STRONG)
    fixed = _ICON_ROOM + GAP + 12
    details = [count] if player.is_human else [f"{player.kind} · {count}", count]
    roomy = [text for text in details if fixed + name_width + canvas.text_width(text, SMALL) <= spot.width]
    detail = roomy[0] if roomy else count.split()[0]
    detail_width = canvas.text_width(detail, SMALL)
    rect = FRect(0, 0, min(spot.width, fixed + name_width + detail_width), PLATE_HEIGHT).move_to(
        center=spot.plate
    )

    lit, radius = seat == table.view.to_act, PLATE_HEIGHT / 2
    canvas.halo(rect, (*BRASS, 170) if lit else (0, 0, 0, 130), blur=10 if lit else 6, radius=radius)
    canvas.panel(rect, BRIGHT_BRASS if lit else PANEL, BRIGHT_BRASS if lit else OLD_BRASS, radius, lit=lit)
    ink, soft_ink = (INK, INK) if lit else (IVORY, MIST)
    canvas.icon("person" if player.is_human else "computer", (rect.left + 18, rect.centery), 16, soft_ink)
    name_room = rect.width - fixed - detail_width
    canvas.text(player.name, (rect.left + _ICON_ROOM, rect.centery), STRONG, ink, width=name_room)
    canvas.text(detail, (rect.right - 12, rect.centery), SMALL, soft_ink, "midright")
    return rect

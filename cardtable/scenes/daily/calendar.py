"""A month of days, each with a mark for every deal that was played."""

from calendar import monthrange
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta

import pygame
from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.games.daily import Daily, daily_games
from cardtable.language import say_in
from cardtable.language.dates import WEEKDAYS
from cardtable.model.result import Outcome
from cardtable.storage.dailies import DailyRecord
from cardtable.ui.boxes import centred_row
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.inputs import ARROWS, Key, Press
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CAPTION,
    CLEAR,
    FADED,
    HAIRLINE,
    HOVERED,
    INK,
    IVORY,
    MIST,
    OLD_BRASS,
    PANEL,
    SMALL,
    TIGHT,
    Colour,
    mix,
)
from cardtable.ui.widgets import Action, Widget

_HEADINGS, _CORNER, _LARGEST_MARK = 24, 7, 26
_LEGEND = (
    ("star", say_in("a calendar’s key", "won")),
    ("star-outline", say_in("a calendar’s key", "with help")),
    ("minus", say_in("a calendar’s key", "drawn")),
    ("close", say_in("a calendar’s key", "lost")),
    ("pause", say_in("a calendar’s key", "begun")),
)


def months_on(day: date, months: int) -> date:
    """The same day of another month, or that month's last."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def icon_for(record: DailyRecord) -> str:
    if record.result is None:
        return "pause" if record.begun else ""
    if record.result.outcome is Outcome.WON:
        return "star-outline" if record.result.assisted else "star"
    return "close" if record.result.outcome is Outcome.LOST else "minus"


@dataclass(eq=False)
class Calendar(Widget):
    """Arrows choose a day, Page Up and Page Down a month, and Enter goes on to that day's deals."""

    chosen: date
    today: date
    latest: date
    records: Mapping[Daily, DailyRecord]
    choose: Callable[[date], object]
    enter: Action

    interactive = True

    def cells(self) -> dict[date, FRect]:
        offset, length = monthrange(self.chosen.year, self.chosen.month)
        weeks = max(5, -(-(offset + length) // 7))
        cell = FRect(self.rect.left, self.rect.top + _HEADINGS, self.rect.width / 7, 0)
        cell.height = (self.rect.height - _HEADINGS) / weeks
        return {
            self.chosen.replace(day=number): cell.move(
                place % 7 * cell.width, place // 7 * cell.height
            ).inflate(-TIGHT, -TIGHT)
            for place, number in enumerate(range(1, length + 1), offset)
        }

    def draw(self, canvas: Canvas) -> None:
        width = self.rect.width / 7
        for column, weekday in enumerate(WEEKDAYS):
            at = self.rect.left + (column + 0.5) * width, self.rect.top + _HEADINGS / 2 - 2
            canvas.text(weekday, at, CAPTION, BRASS, "center", width)
        for day, cell in self.cells().items():
            self._draw_day(canvas, day, cell)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.panel(self.cells()[self.chosen].inflate(5, 5), CLEAR, IVORY, _CORNER + 2, line=2)

    def _draw_day(self, canvas: Canvas, day: date, cell: FRect) -> None:
        if day == self.chosen:
            canvas.panel(cell, mix(PANEL, BRASS, 0.24), BRIGHT_BRASS, _CORNER, line=1.5, lit=True)
        elif day <= self.latest:
            canvas.panel(cell, mix(PANEL, IVORY, 0.08), HAIRLINE, _CORNER, lit=True)
        else:
            canvas.panel(cell, CLEAR, mix(PANEL, IVORY, 0.08), _CORNER)
        number = FRect(0, 0, 26, 18).move_to(midtop=(cell.centerx, cell.top + 3))
        if day == self.today:
            canvas.panel(number, BRIGHT_BRASS, radius=9)
        ink = INK if day == self.today else IVORY if day <= self.latest else FADED
        canvas.text(str(day.day), number.center, CAPTION, ink, "center")
        icons = {game: icon_for(self.records.get(Daily(game, day), DailyRecord())) for game in daily_games()}
        if any(icons.values()):
            room = FRect(cell.left, number.bottom, cell.width, cell.bottom - number.bottom - 2)
            _draw_marks(canvas, room, icons)

    def tap(self, press: Press) -> None:
        for day, cell in self.cells().items():
            if day <= self.latest and cell.inflate(TIGHT, TIGHT).collidepoint(press.at):
                self.choose(day)

    def key(self, key: Key) -> bool:
        if key.activates:
            self.enter()
        elif key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.choose(months_on(self.chosen, -1 if key.code == pygame.K_PAGEUP else 1))
        elif key.code in ARROWS:
            across, down = ARROWS[key.code]
            if (day := self.chosen + timedelta(across + 7 * down)) > self.latest:
                return False
            self.choose(day)
        else:
            return False
        return True


def _draw_marks(canvas: Canvas, room: FRect, icons: Mapping[str, str]) -> None:
    """In two rows, in the games' order, each in the colour of its felt."""
    across = -(-len(icons) // 2)
    pitch = min(_LARGEST_MARK, room.height / 2, (room.width - 2 * TIGHT) / across)
    for number, (game, icon) in enumerate(icons.items()):
        row, column = divmod(number, across)
        centre = room.centerx + (column - (across - 1) / 2) * pitch, room.centery + (row - 0.5) * pitch
        if icon:
            draw_mark(canvas, icon, centre, pitch - 2, mix(GAMES[game].felt, IVORY, 0.08))
        else:
            canvas.panel(FRect(0, 0, 4, 4).move_to(center=centre), OLD_BRASS, radius=2)


def draw_mark(canvas: Canvas, icon: str, centre: Point, size: float, colour: Colour) -> None:
    canvas.panel(FRect(0, 0, size, size).move_to(center=centre), colour, radius=size / 2)
    canvas.icon(icon, centre, size * 0.7, BRIGHT_BRASS if icon.startswith("star") else IVORY)


def draw_legend(canvas: Canvas, rect: FRect) -> None:
    widths = [canvas.text_width(words, SMALL) + 21 for _, words in _LEGEND]
    squeeze = min(1, (rect.width - TIGHT * len(widths)) / sum(widths))
    gap = min(4 * TIGHT, (rect.width - squeeze * sum(widths)) / len(widths))
    for cell, (icon, words) in zip(
        centred_row(rect, [width * squeeze for width in widths], gap), _LEGEND, strict=True
    ):
        draw_mark(canvas, icon, (cell.left + 8, cell.centery), 17, HOVERED)
        canvas.text(words, (cell.left + 21, cell.centery), SMALL, MIST, width=cell.width - 20)

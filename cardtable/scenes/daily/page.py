"""The calendar of daily deals, beside the deals of the chosen day."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from pygame import FRect

from cardtable.games import daily as dailies
from cardtable.games.catalogue import GAMES
from cardtable.games.daily import FIRST_DAY, Daily, daily_games
from cardtable.language import joined, say, say_in
from cardtable.language.dates import full_date, month_of
from cardtable.model.card import parse_cards
from cardtable.model.regulars import REGULARS
from cardtable.scenes.daily.calendar import Calendar, draw_legend, draw_mark, icon_for, months_on
from cardtable.scenes.daily.wording import fate, help_taken, short_title
from cardtable.scenes.parts.ornament import fan
from cardtable.scenes.parts.portrait import draw_portrait, portrait_of
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.dailies import DailyRecord
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CONTROL,
    GAP,
    HEADING,
    INK,
    IVORY,
    MIST,
    OLD_BRASS,
    PAD,
    SMALL,
    STRONG,
    TIGHT,
    WIDE,
    mix,
)
from cardtable.ui.widgets import Drawing, Label, Widget

_TALLEST = 620
_LEGEND, _OPPONENT = 22, 66


class DailyPage(Page):
    title = PageLink.DAILY.title
    widest = 980.0

    def __init__(
        self, stage: Stage, store: Store, open_daily: Callable[[Daily], object], chosen: Daily | None = None
    ) -> None:
        super().__init__(stage)
        self._store, self._open_daily = store, open_daily
        self.today = dailies.today()
        self.day = chosen.day if chosen else self.today
        self.records: dict[Daily, DailyRecord] = {}
        self.layer.focus = f"daily {chosen.game if chosen else next(iter(daily_games()))}"

    def enter(self) -> None:
        self.records = self._store.dailies.records()

    def update(self, seconds: float) -> bool:
        """Midnight may pass while the page is open."""
        before, self.today = self.today, dailies.today()
        if changed := before != self.today:
            self._choose(self.today if self.day == before else self.day)
            self.refresh()
        return changed

    @property
    def latest(self) -> date:
        """Days that were played stay in reach when the clock is set back."""
        return max(
            [
                self.today,
                *(daily.day for daily, record in self.records.items() if record.begun or record.result),
            ]
        )

    def _choose(self, day: date) -> None:
        self.day = min(max(day, FIRST_DAY), self.latest)

    def content(self, stack: Stack) -> Iterable[Widget]:
        month, day = columns(stack.take(min(stack.room - GAP, _TALLEST)), (11, 8.5), WIDE)
        yield from self._month(month)
        yield from self._day(day)

    def _month(self, rect: FRect) -> Iterable[Widget]:
        stack, day, latest = Stack(rect), self.day, self.latest
        row = stack.take(CONTROL)
        before, after = row.move_to(width=CONTROL), row.move_to(width=CONTROL, right=row.right)
        earlier, later = (partial(self._choose, months_on(day, step)) for step in (-1, 1))
        yield Button(before, "", earlier, "left", tip=say("Previous month"), name="previous month")
        yield Label(row.inflate(-2 * (CONTROL + GAP), 0), month_of(day), HEADING, align="center")
        has_next = (day.year, day.month) < (latest.year, latest.month)
        yield Button(after, "", later, "right", tip=say("Next month"), name="next month", enabled=has_next)
        grid = stack.take(stack.room - _LEGEND - GAP)
        yield Calendar(
            grid, day, self.today, latest, self.records, self._choose, self._to_deals, name="calendar"
        )
        yield Drawing(stack.take(_LEGEND), draw_legend)

    def _to_deals(self) -> None:
        self.layer.focus = f"daily {next(iter(daily_games()))}"

    def _day(self, rect: FRect) -> Iterable[Widget]:
        stack = Stack(rect)
        heading = stack.take(CONTROL)
        if self.day != self.today:
            width = min(Button.width_for(self.canvas, say("Today")), heading.width * 0.27)
            yield Button(
                heading.move_to(width=width, right=heading.right), say("Today"), self._to_today, name="today"
            )
            heading.width -= width + GAP
        yield Label(heading, full_date(self.day), HEADING, BRIGHT_BRASS)
        deals = [Daily(game, self.day) for game in daily_games()]
        yield Drawing(stack.take(_OPPONENT, GAP + TIGHT), partial(_draw_opponent, deals[0]))
        height = (stack.room + GAP) / len(deals) - GAP
        for daily in deals:
            yield DealButton(
                stack.take(height),
                short_title(daily.game),
                partial(self._open_daily, daily),
                name=f"daily {daily.game}",
                game=daily.game,
                record=self.records.get(daily, DailyRecord()),
            )

    def _to_today(self) -> None:
        self._choose(self.today)
        self._to_deals()


def _draw_opponent(daily: Daily, canvas: Canvas, rect: FRect) -> None:
    opponent, picture = daily.opponent, rect.move_to(width=rect.height)
    left, room = picture.right + GAP + TIGHT, rect.width - picture.width - GAP - TIGHT
    draw_portrait(portrait_of(opponent), canvas, picture)
    who = joined([opponent.name, REGULARS[opponent.kind].style], " · ")
    words = say("Everybody gets these cards and this opponent.")
    top = rect.centery - (canvas.line_height(STRONG) + canvas.text_height(words, room, SMALL)) / 2
    canvas.text(who, (left, top), STRONG, IVORY, "topleft", room)
    canvas.paragraph(words, FRect(left, top + canvas.line_height(STRONG), room, 0), SMALL, MIST)


@dataclass(eq=False)
class DealButton(Button):
    game: str = field(kw_only=True)
    record: DailyRecord = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        rect, felt, result = self.rect, mix(GAMES[self.game].felt, INK, 0.22), self.record.result
        canvas.panel(rect, felt, BRIGHT_BRASS if self.hovered else OLD_BRASS, line=1.5, lit=True)
        height = min(rect.height * 0.66, rect.width * 0.17)
        cards = parse_cards(GAMES[self.game].emblem)[:3]
        fan(canvas, cards, (rect.left + GAP + 0.72 * height, rect.centery - 1), height, 10)
        left, badge = rect.left + 2 * GAP + 1.44 * height, (rect.right - PAD - 11, rect.centery)
        if result:
            lines = [fate(result), *([help_taken(result)] if result.assisted else [])]
            draw_mark(canvas, icon_for(self.record), badge, 32, mix(felt, INK, 0.55))
        else:
            lines = [say("Continue") if self.record.begun else say_in("start a game", "Play")]
            lines += [say("Practised: counts as help")] if self.record.practised else []
            disc = FRect(0, 0, 32, 32).move_to(center=badge)
            canvas.panel(disc, BRIGHT_BRASS if self.hovered else BRASS, BRIGHT_BRASS, 16, lit=True)
            canvas.icon("pass" if self.record.begun else "play", badge, 18, INK)
        room, step = badge[0] - PAD - TIGHT - left, canvas.line_height(SMALL)
        y = rect.centery - (canvas.line_height(HEADING) + len(lines) * step) / 2
        canvas.text(self.label, (left, y), HEADING, IVORY, "topleft", room)
        for number, line in enumerate(lines):
            at = left, y + canvas.line_height(HEADING) + number * step
            canvas.text(line, at, SMALL, IVORY if result else BRIGHT_BRASS, "topleft", room)

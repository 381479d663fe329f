"""The finished games, newest first."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.model.card import counted, parse_cards
from cardtable.model.errors import SaveError
from cardtable.model.result import Outcome
from cardtable.scenes.games.catalogue import TABLES
from cardtable.scenes.menus.empty import show_empty
from cardtable.scenes.menus.form import Form
from cardtable.scenes.menus.ornament import fan
from cardtable.scenes.page import Page
from cardtable.scenes.stage import Stage
from cardtable.storage.records import GameRecord, PlayerRecord
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, centred_row
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Choice
from cardtable.ui.theme import BRASS, CONTROL, GAP, IVORY, MIST, PAD, RADIUS, SMALL, STRONG, TIGHT
from cardtable.ui.widgets import Label, Widget

PAGE_LENGTH = 20
GAME_CHOICES: list[tuple[str, str]] = [
    ("", "All games"),
    *((game.id, game.title.partition(",")[0]) for game in GAMES.values()),
]

_ROW_HEIGHT = 58


class ReplaysPage(Page):
    title = "Replays"
    widest = 920.0

    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self._store = store
        self.game_id, self.page, self.pages = "", 0, 1
        self.records: list[GameRecord] = []

    def enter(self) -> None:
        store, game_id = self._store, self.game_id or None
        self.pages = max(1, math.ceil(store.finished_count(game_id) / PAGE_LENGTH))
        self.page = min(self.page, self.pages - 1)
        self.records = store.finished_games(PAGE_LENGTH, self.page * PAGE_LENGTH, game_id)
        self.footer_height = CONTROL if self.pages > 1 else 0

    def content(self, stack: Stack) -> Iterable[Widget]:
        form = Form(self.canvas, stack)
        if self.records or self.game_id:
            form.add(Choice(stack.take(CONTROL, PAD), GAME_CHOICES, self.game_id, self._filter, name="Game"))
        if not self.records:
            text = (
                "Every game you finish is kept here, to replay with all hands open and review with the coach."
            )
            show_empty(form, "Nothing to replay yet", text)
        for record in self.records:
            review = partial(self._review, record)
            form.add(_Row(stack.take(_ROW_HEIGHT), "", review, name=f"Replay {record.id}", record=record))
        return form.widgets

    def footer(self, rect: FRect) -> Iterable[Widget]:
        if self.pages > 1:
            newest, newer, count, older, oldest = centred_row(rect, (56, 100, 200, 100, 56))
            page, last = self.page, self.pages - 1
            yield Button(newest, "", partial(self._turn_to, 0), "first", tip="Newest", enabled=page > 0)
            yield Button(newer, "Newer", partial(self._turn_to, page - 1), enabled=page > 0)
            yield Label(count, f"Page {page + 1:,} of {self.pages:,}", colour=MIST, align="center")
            yield Button(older, "Older", partial(self._turn_to, page + 1), enabled=page < last)
            yield Button(oldest, "", partial(self._turn_to, last), "last", tip="Oldest", enabled=page < last)

    def _filter(self, game_id: str) -> None:
        self.game_id, self.page = game_id, 0
        self.enter()

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.layer.scroll.offset = 0
        if self.page in (0, self.pages - 1):
            self.layer.focus = "Newer" if self.page else "Older"
        self.enter()

    def _review(self, record: GameRecord) -> None:
        try:
            session = self._store.load_finished(record.id)
        except SaveError as error:
            self.stage.toast(str(error))
            self.enter()
        else:
            self.stage.routes.review(session)


@dataclass(eq=False)
class _Row(Button):
    record: GameRecord = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        record, game = self.record, GAMES[self.record.game]
        rect, _ = self.draw_face(canvas)
        swatch = rect.move_to(width=84).inflate(-GAP, -GAP)
        canvas.panel(swatch, TABLES[game.id].felt, radius=RADIUS - 3, lit=True)
        fan(canvas, parse_cards(game.emblem), (swatch.centerx, swatch.centery - 2), swatch.height * 0.72, 12)
        canvas.icon("right", (rect.right - PAD - TIGHT, rect.centery), PAD, BRASS)

        left, right = swatch.right + PAD, rect.right - 2.5 * PAD
        upper, lower = rect.centery - 11, rect.centery + 12
        when = record.finished_at.astimezone()
        date = f"{when.day} {when:%b %Y, %H:%M}"
        length = counted(record.moves, "move") + (", assisted" if record.assisted else "")
        room = right - left - PAD - max(canvas.text_width(text, SMALL) for text in (date, length))
        canvas.text(f"{game.title} · {headline(record)}", (left, upper), STRONG, IVORY, width=room)
        canvas.text(", ".join(map(_introduced, record.players)), (left, lower), SMALL, MIST, width=room)
        canvas.text(date, (right, upper), SMALL, IVORY, "midright")
        canvas.text(length, (right, lower), SMALL, MIST, "midright")


def headline(record: GameRecord) -> str:
    winners = [player.name for player in record.players if player.outcome is Outcome.WON]
    losers = [player.name for player in record.players if player.outcome is Outcome.LOST]
    if len(winners) > 1 and len(losers) == 1:
        return f"{losers[0]} came last"
    return f"{' and '.join(winners)} won" if winners else "Drawn"


def _introduced(player: PlayerRecord) -> str:
    return player.name if player.is_human else f"{player.name} ({player.kind})"

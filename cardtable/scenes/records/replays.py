"""The finished games, newest first: to replay, mark as a favourite, export or delete."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.language import joined, message_of, say, say_count
from cardtable.model.card import parse_cards
from cardtable.model.errors import SaveError
from cardtable.model.result import Outcome
from cardtable.scenes.parts.empty import show_empty
from cardtable.scenes.parts.figures import GAME_CHOICES, LEVEL_NAMES, moment, whole
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.ornament import fan
from cardtable.scenes.stage.dialog import Answer, Dialog
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.people import record_name
from cardtable.storage.results import GameResult, SeatResult
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, centred_row
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Choice
from cardtable.ui.theme import CONTROL, GAP, IVORY, MIST, PAD, RADIUS, SMALL, STRONG, TIGHT
from cardtable.ui.widgets import Label, Widget

PAGE_LENGTH = 20
_ROW_HEIGHT = 58


class ReplaysPage(Page):
    title = say("Replays")
    widest = 920.0

    def __init__(self, stage: Stage, routes: Routes, store: Store) -> None:
        super().__init__(stage)
        self._routes, self._store = routes, store
        self.game_id, self.favourites, self.page, self.pages = "", False, 0, 1
        self.results: list[GameResult] = []

    def enter(self) -> None:
        wanted = self._store.finished.with_replays(self.game_id or None, self.favourites)
        self.pages = max(1, math.ceil(len(wanted) / PAGE_LENGTH))
        self.page = min(self.page, self.pages - 1)
        self.results = [self._renamed(each) for each in wanted[self.page * PAGE_LENGTH :][:PAGE_LENGTH]]
        self.footer_height = CONTROL if self.pages > 1 else 0

    def _renamed(self, result: GameResult) -> GameResult:
        """People go by today's names, as they do in the statistics."""
        name = self._store.people.name
        seats = tuple(replace(seat, name=name(seat.person) or seat.name) for seat in result.players)
        return replace(result, players=seats)

    def content(self, stack: Stack) -> Iterable[Widget]:
        form = Form(self.canvas, stack)
        if self.results or self.game_id or self.favourites:
            form.add(*self._filters(stack.take(CONTROL, PAD)))
        if self.favourites and not self.results:
            show_empty(form, say("No favourites yet"), say("Press the star beside a game to find it here."))
        elif not self.results:
            text = say(
                "Every game you finish is kept here, to replay with all hands open and review with the coach."
            )
            show_empty(form, say("Nothing to replay yet"), text)
        for result in self.results:
            form.add(*self._row(stack.take(_ROW_HEIGHT), result))
        return form.widgets

    def footer(self, rect: FRect) -> Iterable[Widget]:
        if self.pages > 1:
            newest, newer, count, older, oldest = centred_row(rect, (56, 120, 240, 120, 56))
            page, last, turn = self.page, self.pages - 1, partial(partial, self._turn_to)
            place = say("Page {page} of {pages}", page=whole(page + 1), pages=whole(self.pages))
            yield Button(newest, "", turn(0), "first", tip=say("Newest"), name="newest", enabled=page > 0)
            yield Button(newer, say("Newer"), turn(page - 1), name="newer", enabled=page > 0)
            yield Label(count, place, colour=MIST, align="center")
            yield Button(older, say("Older"), turn(page + 1), name="older", enabled=page < last)
            yield Button(
                oldest, "", turn(last), "last", tip=say("Oldest"), name="oldest", enabled=page < last
            )

    def _filters(self, rect: FRect) -> Iterable[Widget]:
        games, star, habits = centred_row(rect, (rect.width - 2 * (CONTROL + GAP), CONTROL, CONTROL))
        yield Choice(games, GAME_CHOICES, self.game_id, self._filter, name="game")
        tip = say("Show all replays") if self.favourites else say("Show only favourites")
        yield Button(star, "", self._toggle_favourites, "star", self.favourites, tip=tip, name="favourites")
        show_habits = partial(self._routes.open_page, PageLink.HABITS)
        yield Button(habits, "", show_habits, "hint", tip=say("Habits over recent games"), name="habits")

    def _row(self, rect: FRect, result: GameResult) -> Iterable[Widget]:
        tools = [CONTROL] * 3
        main, *cells = centred_row(rect, (rect.width - 3 * (CONTROL + TIGHT), *tools), TIGHT)
        yield _Row(main, "", partial(self._review, result), name=f"replay {result.id}", result=result)
        star_tip = say("Remove from favourites") if result.favourite else say("Mark as a favourite")
        actions = (
            ("favourite", "star" if result.favourite else "star-outline", star_tip, self._mark),
            ("export", "export", say("Export as a file"), self._export),
            ("delete", "bin", say("Delete the replay"), self._ask_to_delete),
        )
        for cell, (name, icon, tip, action) in zip(cells, actions, strict=True):
            lit = icon == "star"
            yield Button(cell, "", partial(action, result), icon, lit, tip=tip, name=f"{name} {result.id}")

    def _filter(self, game_id: str) -> None:
        self.game_id, self.page = game_id, 0
        self.enter()

    def _toggle_favourites(self) -> None:
        self.favourites, self.page = not self.favourites, 0
        self.enter()

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.layer.scroll.offset = 0
        if self.page in (0, self.pages - 1):
            self.layer.focus = "newer" if self.page else "older"
        self.enter()

    def _review(self, result: GameResult) -> None:
        try:
            replay = self._store.finished.replay(result.id)
        except SaveError as error:
            self.stage.toast(message_of(error))
            self.enter()
        else:
            self._routes.review(replay)

    def _mark(self, result: GameResult) -> None:
        self._store.finished.mark_favourite(result.id, not result.favourite)
        self.enter()

    def _export(self, result: GameResult) -> None:
        from platformdirs import user_downloads_path

        try:
            path = self._store.finished.export(result, user_downloads_path())
        except SaveError as error:
            self.stage.toast(message_of(error))
        else:
            self.stage.toast(say("Saved as {file}. Drop it on Card Table to replay it.", file=str(path)))

    def _ask_to_delete(self, result: GameResult) -> None:
        text = say("It cannot be brought back. The result still counts in the statistics.")
        answers = [
            Answer(say("Keep it"), name="keep"),
            Answer(say("Delete"), partial(self._delete, result), "bin", name="delete"),
        ]
        self.stage.push(Dialog(self.stage, say("Delete this replay?"), text, answers))

    def _delete(self, result: GameResult) -> None:
        row = self.results.index(result) if result in self.results else 0
        self._store.finished.delete_replay(result.id)
        self.enter()
        if self.results:
            self.layer.focus = f"replay {self.results[min(row, len(self.results) - 1)].id}"


@dataclass(eq=False)
class _Row(Button):
    result: GameResult = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        result, game = self.result, GAMES[self.result.game]
        rect, _ = self.draw_face(canvas)
        swatch = rect.move_to(width=84).inflate(-GAP, -GAP)
        canvas.panel(swatch, game.felt, radius=RADIUS - 3, lit=True)
        fan(canvas, parse_cards(game.emblem), (swatch.centerx, swatch.centery - 2), swatch.height * 0.72, 12)

        left, right = swatch.right + PAD - TIGHT, rect.right - PAD + TIGHT
        title = joined([dict(GAME_CHOICES)[game.id], headline(result)], " · ")
        length = joined([say_count("{count} move", "{count} moves", result.moves), _help(result)], ", ")
        lines = (
            (-11, [title], moment(result.finished_at), STRONG, IVORY),
            (12, _companies(result.players), length, SMALL, MIST),
        )
        for offset, wordings, aside, style, colour in lines:
            y, room = rect.centery + offset, right - left - PAD - canvas.text_width(aside, SMALL)
            words = next((each for each in wordings if canvas.text_width(each, style) <= room), wordings[-1])
            canvas.text(words, (left, y), style, colour, width=room)
            canvas.text(aside, (right, y), SMALL, colour, "midright")


def headline(result: GameResult) -> str:
    winners = [record_name(player.name) for player in result.players if player.outcome is Outcome.WON]
    losers = [record_name(player.name) for player in result.players if player.outcome is Outcome.LOST]
    if len(winners) > 1 and len(losers) == 1:
        return say("{name} came last", name=losers[0])
    if len(winners) > 1:
        return say("{names} and {name} won", names=joined(winners[:-1], ", "), name=winners[-1])
    return say("{name} won", name=winners[0]) if winners else say("A draw")


def _help(result: GameResult) -> str:
    return say("assisted") if result.assisted else ""


def _companies(players: Sequence[SeatResult]) -> list[str]:
    """Who played, in fewer and fewer words."""
    names = [record_name(player.name) for player in players]
    shortened = (
        say_count(
            "{names} and {count} other", "{names} and {count} others", rest, names=joined(names[:-rest], ", ")
        )
        for rest in range(1, len(names))
    )
    return [joined(map(_introduced, players), ", "), joined(names, ", "), *shortened]


def _introduced(player: SeatResult) -> str:
    if player.kind not in LEVEL_NAMES:
        return record_name(player.name)
    return say("{name} ({level})", name=player.name, level=LEVEL_NAMES[player.kind])

"""Every puzzle, and how far you are with each."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.language import joined, say, say_count
from cardtable.scenes.parts.empty import show_empty
from cardtable.scenes.parts.form import Form
from cardtable.scenes.puzzles.shelves import MISTAKES, TITLES, Shelf, Shelves
from cardtable.scenes.puzzles.tile import BADGES, PuzzleTile
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.puzzle_book import Standing
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Choice
from cardtable.ui.theme import BRASS, CAPTION, CONTROL, GAP, HAIRLINE, IVORY, MIST, PAD, SMALL, TIGHT
from cardtable.ui.widgets import Drawing, Label, Widget

_ACROSS, _DOWN = 5, 4
_ON_A_PAGE = _ACROSS * _DOWN
_TALLEST = 130


class PuzzlesPage(Page):
    title = PageLink.PUZZLES.title
    widest = 980.0
    header_height = footer_height = CONTROL

    def __init__(self, stage: Stage, shelves: Shelves) -> None:
        super().__init__(stage)
        self._shelves, self.shelf, self.page, self._about = shelves, Shelf(), 0, ""
        self.name = self._likeliest_shelf()
        self.layer.focus = "next puzzle"

    def _likeliest_shelf(self) -> str:
        """One with a puzzle that has come back, or else one with a new puzzle, your mistakes first."""
        following = {name: self._shelves.shelf(name).following for name in (MISTAKES, *self._shelves.names)}
        waiting = {name: entry.standing is Standing.NEW for name, entry in following.items() if entry}
        return min(waiting, key=waiting.__getitem__, default=self._shelves.names[0])

    def enter(self) -> None:
        """Opens where the next puzzle is."""
        shelf = self.shelf = self._shelves.shelf(self.name)
        self._about = joined([shelf.about, self._shelves.solved()], " · ")
        self.page = shelf.entries.index(shelf.following) // _ON_A_PAGE if shelf.following else 0

    def _turn_to(self, name: str) -> None:
        self.name = name
        self.enter()

    def _leaf(self, step: int) -> None:
        self.page = (self.page + step) % -(-len(self.shelf.entries) // _ON_A_PAGE)

    def header(self, rect: FRect) -> Iterable[Widget]:
        choices = [(name, TITLES[name]) for name in self._shelves.names]
        yield Choice(rect, choices, self.name, self._turn_to, name="shelf")

    def content(self, stack: Stack) -> Iterable[Widget]:
        if not self.shelf.entries:
            form = Form(self.canvas, stack)
            text = say("Review a game that you have finished, and each clear mistake becomes a puzzle here.")
            show_empty(form, say("No mistakes yet"), text)
            yield from form.widgets
            return
        yield Label(stack.take(self.canvas.line_height(SMALL), TIGHT), self._about, SMALL, MIST, "center")
        height = min(_TALLEST, (stack.room - TIGHT) / _DOWN - GAP)
        cells = [cell for _ in range(_DOWN) for cell in columns(stack.take(height), [1] * _ACROSS)]
        for cell, entry in zip(cells, self.shelf.entries[self.page * _ON_A_PAGE :], strict=False):
            yield PuzzleTile(
                cell,
                str(entry.number),
                entry.open,
                tip=BADGES[entry.standing][2] if entry.standing in BADGES else "",
                name=f"puzzle {entry.number}",
                felt=GAMES[entry.game].felt,
                cards=entry.cards,
                caption=entry.caption,
                standing=entry.standing,
            )

    def footer(self, rect: FRect) -> Iterable[Widget]:
        shelf, room = self.shelf, rect.copy()
        if not shelf.entries:
            yield Label(rect, say("Puzzles do not count in the statistics."), SMALL, MIST, "center")
            return
        if len(shelf.entries) > _ON_A_PAGE:
            for step, icon, tip in ((-1, "left", say("Previous page")), (1, "right", say("Next page"))):
                cell = room.move_to(width=CONTROL, left=room.left)
                yield Button(cell, "", partial(self._leaf, step), icon, tip=tip, name=icon)
                room = FRect(cell.right + GAP, room.top, room.width - CONTROL - GAP, room.height)
        go_on, label = (shelf.following or shelf.entries[0]).open, say("Next puzzle")
        cell = self._take_right(room, label, "play")
        buttons = [
            Button(cell, label, go_on, "play", True, name="next puzzle", enabled=bool(shelf.following))
        ]
        if shelf.run:
            label, tip = say("Run"), say("Ever harder puzzles, until you miss three")
            buttons.insert(
                0,
                Button(
                    self._take_right(room, label, "flame"), label, shelf.run, "flame", tip=tip, name="run"
                ),
            )
        counts = Counter(entry.standing for entry in shelf.entries)
        words = FRect(room.left, room.top, room.width - GAP, room.height - 12)
        yield Label(words, _progress(counts), CAPTION, IVORY)
        share = counts[Standing.SOLVED] / counts.total()
        yield Drawing(words.move_to(top=words.bottom + 3, height=6), partial(_draw_bar, share))
        yield from buttons

    def _take_right(self, room: FRect, label: str, icon: str) -> FRect:
        cell = room.move_to(width=Button.width_for(self.canvas, label, icon) + PAD, right=room.right)
        room.width -= cell.width + GAP
        return cell


def _progress(counts: Counter[Standing]) -> str:
    due, resting = counts[Standing.DUE], counts[Standing.RESTING]
    parts = [
        say("Solved {solved} of {total}", solved=counts[Standing.SOLVED], total=counts.total()),
        say_count("{count} is back", "{count} are back", due) if due else "",
        say_count("{count} comes back tomorrow", "{count} come back tomorrow", resting) if resting else "",
    ]
    return joined(parts, " · ")


def _draw_bar(share: float, canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, HAIRLINE, radius=3)
    if share:
        canvas.panel(rect.move_to(width=max(6, rect.width * share)), BRASS, radius=3)

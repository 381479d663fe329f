"""Every puzzle, and how far you are with each."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.games.puzzles import Puzzle, Standing, next_up, shipped_games
from cardtable.language import joined, say, say_count, say_in
from cardtable.model.card import UNSEEN, parse_cards
from cardtable.scenes.parts.empty import show_empty
from cardtable.scenes.parts.figures import GAME_CHOICES
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.ornament import fan
from cardtable.scenes.puzzles.collection import MISTAKES, standings_on
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Choice
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CAPTION,
    CONTROL,
    CORAL,
    GAP,
    HAIRLINE,
    INK,
    IVORY,
    LEAD,
    MINT,
    MIST,
    OLD_BRASS,
    PAD,
    SMALL,
    TIGHT,
    mix,
)
from cardtable.ui.widgets import Drawing, Label, Widget

_ACROSS, _DOWN = 5, 4
_ON_A_PAGE = _ACROSS * _DOWN
_TALLEST, _MOST_CARDS = 130, 4
_TITLES = dict(GAME_CHOICES)
_BADGES = {
    Standing.SOLVED: ("check", MINT, say_in("a puzzle", "Solved")),
    Standing.DUE: ("replay", BRIGHT_BRASS, say_in("a puzzle", "Back for another try")),
    Standing.RESTING: ("wait", CORAL, say_in("a puzzle", "Missed: it comes back tomorrow")),
}


class PuzzlesPage(Page):
    title = PageLink.PUZZLES.title
    widest = 980.0
    header_height = footer_height = CONTROL

    def __init__(self, stage: Stage, store: Store, open_puzzle: Callable[[Puzzle], object]) -> None:
        super().__init__(stage)
        self._store, self._open_puzzle = store, open_puzzle
        self._shelves = [
            *((game, _TITLES[game]) for game in shipped_games()),
            (MISTAKES, say("Your mistakes")),
        ]
        self.shelf, self.page = self._likeliest_shelf(), 0
        self.standings: dict[Puzzle, Standing] = {}
        self.layer.focus = "next puzzle"

    def _likeliest_shelf(self) -> str:
        """One with a puzzle that has come back, or else one with a new puzzle, your mistakes first."""
        shelves = [MISTAKES, *shipped_games()]
        found = {shelf: set(standings_on(self._store, shelf).values()) for shelf in shelves}
        fitting = (
            shelf for wanted in (Standing.DUE, Standing.NEW) for shelf in shelves if wanted in found[shelf]
        )
        return next(fitting, self._shelves[0][0])

    def enter(self) -> None:
        self.standings = standings_on(self._store, self.shelf)

    def _turn_to(self, shelf: str) -> None:
        self.shelf, self.page = shelf, 0
        self.enter()

    def _leaf(self, step: int) -> None:
        self.page = (self.page + step) % -(-len(self.standings) // _ON_A_PAGE)

    def header(self, rect: FRect) -> Iterable[Widget]:
        yield Choice(rect, self._shelves, self.shelf, self._turn_to, name="shelf")

    def content(self, stack: Stack) -> Iterable[Widget]:
        if not self.standings:
            form = Form(self.canvas, stack)
            text = say("Review a game that you have finished, and each clear mistake becomes a puzzle here.")
            show_empty(form, say("No mistakes yet"), text)
            yield from form.widgets
            return
        height = min(_TALLEST, (stack.room - TIGHT) / _DOWN - GAP)
        cells = [cell for _ in range(_DOWN) for cell in columns(stack.take(height), [1] * _ACROSS)]
        shown = list(enumerate(self.standings.items(), 1))[self.page * _ON_A_PAGE :]
        for cell, (place, (puzzle, standing)) in zip(cells, shown, strict=False):
            # Mistakes are listed newest first, and each keeps its number as more arrive.
            number = len(self.standings) + 1 - place if puzzle.played else place
            yield PuzzleTile(
                cell,
                str(number),
                partial(self._open_puzzle, puzzle),
                tip=_BADGES[standing][2] if standing in _BADGES else "",
                name=f"puzzle {number}",
                puzzle=puzzle,
                standing=standing,
            )

    def footer(self, rect: FRect) -> Iterable[Widget]:
        if not self.standings:
            yield Label(rect, say("Puzzles do not count in the statistics."), SMALL, MIST, "center")
            return
        counts, following = Counter(self.standings.values()), next_up(self.standings)
        label = say("Next puzzle")
        button = rect.move_to(width=Button.width_for(self.canvas, label, "play") + PAD, right=rect.right)
        left = rect.left
        if len(self.standings) > _ON_A_PAGE:
            for step, icon, tip, name in (
                (-1, "left", say("Newer"), "newer"),
                (1, "right", say("Older"), "older"),
            ):
                cell = rect.move_to(width=CONTROL, left=left)
                yield Button(cell, "", partial(self._leaf, step), icon, tip=tip, name=name)
                left += CONTROL + GAP
        words = FRect(left, rect.top, button.left - left - 2 * PAD, rect.height - 12)
        yield Label(words, _progress(counts), colour=IVORY)
        share = counts[Standing.SOLVED] / counts.total()
        yield Drawing(words.move_to(top=words.bottom + 3, height=6), partial(_draw_bar, share))
        go_on = partial(self._open_puzzle, following or next(iter(self.standings)))
        yield Button(button, label, go_on, "play", primary=True, name="next puzzle", enabled=bool(following))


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


@dataclass(eq=False)
class PuzzleTile(Button):
    puzzle: Puzzle = field(kw_only=True)
    standing: Standing = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        rect, puzzle, solved = self.rect, self.puzzle, self.standing is Standing.SOLVED
        felt = mix(GAMES[puzzle.game].felt, INK, 0.6 if solved else 0.22)
        canvas.panel(rect, felt, BRIGHT_BRASS if self.hovered else OLD_BRASS, line=1.5, lit=True)
        cards = parse_cards(puzzle.hand)[:_MOST_CARDS] or [UNSEEN] * 3
        caption = canvas.line_height(CAPTION) if puzzle.played else 0
        height = min((rect.height - caption) * 0.66, rect.width * 0.4)
        fan(canvas, cards, (rect.centerx + TIGHT, rect.centery - caption / 2 + 1), height, 8)
        canvas.text(self.label, (rect.left + GAP, rect.top + TIGHT), LEAD, BRIGHT_BRASS, "topleft", 34)
        if puzzle.played:
            canvas.text(_TITLES[puzzle.game], (rect.centerx, rect.bottom - 3), CAPTION, IVORY, "midbottom")
        if self.standing in _BADGES:
            icon, colour, _ = _BADGES[self.standing]
            badge = FRect(0, 0, 24, 24).move_to(topright=(rect.right - 5, rect.top + 5))
            canvas.panel(badge, colour, INK, 12)
            canvas.icon(icon, badge.center, 15, INK)

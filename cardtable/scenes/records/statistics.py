"""Statistics, for any game, player and level of opponent."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.language import say, say_in
from cardtable.model.options import find_option
from cardtable.model.player import HUMAN, LEVELS
from cardtable.scenes.parts.empty import show_empty
from cardtable.scenes.parts.figures import GAME_CHOICES, LEVEL_NAMES, percentage, to_a_tenth, whole
from cardtable.scenes.parts.form import Form
from cardtable.scenes.records.charts import draw_form, draw_key, draw_share
from cardtable.scenes.stage.dialog import Answer, Dialog
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.results import REGULAR
from cardtable.storage.statistics import Summary
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, centred_row, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Choice
from cardtable.ui.theme import (
    BODY,
    BRIGHT_BRASS,
    CONTROL,
    GAP,
    HAIRLINE,
    MIST,
    PAD,
    RAISED,
    SMALL,
    STRONG,
    TIGHT,
    TITLE,
    WIDE,
)
from cardtable.ui.widgets import Drawing, Label, Widget

Figure = tuple[str, str]
"""A heading and its value."""

_OPPONENTS: list[tuple[str, str]] = [
    ("", say("Anyone")),
    *((level, LEVEL_NAMES[level]) for level in LEVELS),
    (REGULAR, say_in("opponents", "Club")),
    (HUMAN, say_in("opponents", "People")),
]
_RESET = say_in("statistics", "Reset")
_SHORT_TITLES = dict(GAME_CHOICES)
_CHART_HEIGHT = 148


class StatisticsPage(Page):
    title = say("Statistics")
    widest = 920.0

    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self._store = store
        self._load()

    def content(self, stack: Stack) -> Iterable[Widget]:
        form = Form(self.canvas, stack)
        if not self.statistics.players:
            text = say("Finish a game, and your wins, streaks and recent form will appear here.")
            show_empty(form, say("The night is young"), text)
            return form.widgets
        form.add(*self._filters(stack))
        summary = self.summary
        if not summary.played:
            show_empty(form, say("No such games yet"), say("Try another game, player or opponent."))
            return form.widgets
        form.add(*_headlines(stack.take(76), summary))
        form.add(*self._charts(stack.take(CONTROL + _CHART_HEIGHT + GAP, PAD).move(0, GAP / 2)))
        form.add(*_table(self.canvas, stack, list(self._figures())))
        return form.widgets

    def build(self) -> Iterable[Widget]:
        yield from super().build()
        if self.statistics.players:
            corner = self.corner_button(-1, "", "", self._ask_to_reset, name="reset").rect
            width = Button.width_for(self.canvas, _RESET, "restart")
            place = corner.move_to(width=width).move_to(right=corner.left - GAP)
            yield Button(place, _RESET, self._ask_to_reset, "restart", name="reset")

    def _filters(self, stack: Stack) -> Iterable[Widget]:
        yield Choice(stack.take(CONTROL), GAME_CHOICES, self.game_id, self._set_game, name="game")
        player, against, opponent = columns(stack.take(CONTROL, PAD), (3.7, 1.2, 8.2))
        previous, name, following = centred_row(player, (CONTROL, player.width - 2 * CONTROL, CONTROL), 0)
        yield Button(
            previous,
            "",
            partial(self._next_player, -1),
            "left",
            tip=say("Previous player"),
            name="previous player",
        )
        yield Label(name.inflate(-GAP, 0), self.player, STRONG, align="center")
        yield Button(
            following, "", partial(self._next_player, 1), "right", tip=say("Next player"), name="next player"
        )
        yield Label(against, say("against"), BODY, MIST, "center")
        yield Choice(opponent, _OPPONENTS, self.opponent, self._set_opponent, name="opponent")

    def _charts(self, rect: FRect) -> Iterable[Widget]:
        recent, shares = (Form(self.canvas, Stack(half)) for half in columns(rect, (1, 1), 2 * WIDE))
        recent.heading(say("Recent form"), "chart")
        recent.add(Drawing(recent.stack.take(_CHART_HEIGHT), partial(draw_form, self.summary.recent)))
        shares.heading(say("By opponent") if self.game_id else say("By game"), "stats")
        for label, summary in self.shares.items():
            row = shares.stack.take((_CHART_HEIGHT - WIDE) / len(self.shares), 0)
            shares.add(Drawing(row, partial(draw_share, label, summary)))
        shares.add(Drawing(shares.stack.take(WIDE), draw_key))
        return recent.widgets + shares.widgets

    def _figures(self) -> Iterable[Figure]:
        summary = self.summary
        yield say("Current winning streak"), whole(summary.current_streak)
        yield say("Best winning streak"), whole(summary.best_streak)
        yield say("Player wins"), whole(summary.player_wins)
        yield say("Computer wins"), whole(summary.computer_wins)
        yield say("Total moves"), whole(summary.total_moves)
        yield say("Average moves"), to_a_tenth(summary.average_moves)
        yield from _tallies(self.by_game)
        yield say("Games with undo or hints"), whole(summary.assisted)
        yield from _levels(self.by_game)

    def _load(self) -> None:
        self.statistics = self._store.finished.statistics()
        self.game_id = self.opponent = ""
        self.player = next(iter(self.statistics.players), "")
        self._summarise()

    def _summarise(self) -> None:
        summary_of = partial(
            self.statistics.summary, player=self.player or None, opponent=self.opponent or None
        )
        self.summary = summary_of(self.game_id or None)
        if self.game_id:
            self.by_game = {self.game_id: self.summary}
            self.shares = {
                label: summary_of(self.game_id, opponent=kind) for kind, label in _OPPONENTS if kind
            }
        else:
            self.by_game = {game_id: summary_of(game_id) for game_id in GAMES}
            self.shares = {_SHORT_TITLES[game_id]: each for game_id, each in self.by_game.items()}

    def _set_game(self, game_id: str) -> None:
        self.game_id = game_id
        self._summarise()

    def _set_opponent(self, kind: str) -> None:
        self.opponent = kind
        self._summarise()

    def _next_player(self, step: int) -> None:
        players = self.statistics.players
        self.player = players[(players.index(self.player) + step) % len(players)]
        self._summarise()

    def _ask_to_reset(self) -> None:
        text = say("Every figure goes back to zero, for all games and players. Your replays are kept.")
        answers = [
            Answer(say("Keep them"), name="keep"),
            Answer(_RESET, self._reset, "restart", name="reset"),
        ]
        self.stage.push(Dialog(self.stage, say("Reset the statistics?"), text, answers))

    def _reset(self) -> None:
        self._store.finished.stop_counting()
        self._load()


def _tallies(by_game: Mapping[str, Summary]) -> Iterable[Figure]:
    """What only some games count, each averaged over the games that count it."""
    headings = {kind: heading for game_id in by_game for kind, heading in GAMES[game_id].tallies.items()}
    for kind, heading in headings.items():
        counting = [summary for game_id, summary in by_game.items() if kind in GAMES[game_id].tallies]
        total = sum(summary.tallies.get(kind, 0) for summary in counting)
        played = sum(summary.played for summary in counting)
        yield heading, whole(total)
        yield say("{heading} per game", heading=heading), to_a_tenth(total / max(played, 1))


def _levels(by_game: Mapping[str, Summary]) -> Iterable[Figure]:
    for game_id, summary in by_game.items():
        if level_option := GAMES[game_id].level_option:
            levels = find_option(GAMES[game_id].options, level_option).choices
            beaten = sum(value in summary.levels_beaten for value, _ in levels)
            heading = say("{game} levels beaten", game=_SHORT_TITLES[game_id])
            yield heading, say("{part} of {whole}", part=beaten, whole=len(levels))


def _headlines(rect: FRect, summary: Summary) -> Iterable[Widget]:
    counts = {
        say_in("games", "Played"): summary.played,
        say_in("games", "Won"): summary.won,
        say_in("games", "Lost"): summary.lost,
        say_in("games", "Drawn"): summary.drawn,
    }
    figures: dict[str, str] = {heading: whole(count) for heading, count in counts.items()}
    figures[say("Win rate")] = percentage(summary.win_rate)
    for cell, (heading, value) in zip(columns(rect, [1] * len(figures)), figures.items(), strict=True):
        lines = Stack(cell.inflate(-PAD, -PAD))
        yield Drawing(cell, lambda canvas, rect: canvas.panel(rect, RAISED, HAIRLINE, lit=True))
        yield Label(lines.take(PAD + TIGHT, 0), heading, SMALL, MIST, "center")
        yield Label(lines.take(CONTROL), value, TITLE, BRIGHT_BRASS, "center")


def _table(canvas: Canvas, stack: Stack, figures: Sequence[Figure]) -> Iterable[Widget]:
    for start in range(0, len(figures), 2):
        cells = columns(stack.take(WIDE + TIGHT, 0), (1, 1), 2 * WIDE)
        for cell, (heading, value) in zip(cells, figures[start : start + 2], strict=False):
            yield Drawing(cell, lambda canvas, rect: canvas.panel(rect.move_to(height=1), HAIRLINE))
            room = cell.width - canvas.text_width(value, STRONG) - GAP
            yield Label(cell.move_to(width=room), heading, BODY, MIST)
            yield Label(cell, value, STRONG, align="right")

"""Statistics, for any game, player and opponent."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.language import say, say_in
from cardtable.model.options import find_option
from cardtable.model.player import HUMAN
from cardtable.model.regulars import REGULARS
from cardtable.modes.ratings import computers_ratings, rating_history
from cardtable.scenes.parts.empty import show_empty
from cardtable.scenes.parts.figures import (
    GAME_CHOICES,
    LEVEL_NAMES,
    SHORT_TITLES,
    percentage,
    to_a_tenth,
    whole,
)
from cardtable.scenes.parts.form import Form
from cardtable.scenes.records.charts import draw_form, draw_key, draw_rating, draw_share
from cardtable.scenes.stage.dialog import Answer, Dialog
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.people import person_key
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

_OPPONENTS = {
    "": say("Anyone"),
    HUMAN: say_in("opponents", "People"),
    **LEVEL_NAMES,
    **{regular.id: regular.name for regular in REGULARS.values()},
}
_RESET = say_in("statistics", "Reset")
_CHART_HEIGHT = 148


class StatisticsPage(Page):
    title = say("Statistics")
    widest = 920.0

    def __init__(self, stage: Stage, store: Store, game_id: str = "") -> None:
        super().__init__(stage)
        self._store = store
        self._load(game_id)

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
        if self.ratings:
            form.heading(say("Rating: {rating}", rating=str(self.ratings[-1])), "trophy")
            chart = partial(draw_rating, self.ratings, computers_ratings(self.game_id))
            form.add(Drawing(stack.take(_CHART_HEIGHT + WIDE), chart))
        height = max(_CHART_HEIGHT, (len(self.shares) + 1) * WIDE)
        form.add(*self._charts(stack.take(CONTROL + height + GAP, PAD).move(0, GAP / 2)))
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
        player, against, opponent = columns(stack.take(CONTROL, PAD), (3, 1, 3))
        tips = say("Previous player"), say("Next player")
        yield from _stepper(player, self.player, self._next_player, tips, "player")
        yield Label(against, say("against"), BODY, MIST, "center")
        tips = say("Previous opponent"), say("Next opponent")
        yield from _stepper(opponent, _OPPONENTS[self.opponent], self._next_opponent, tips, "opponent")

    def _charts(self, rect: FRect) -> Iterable[Widget]:
        recent, shares = (Form(self.canvas, Stack(half)) for half in columns(rect, (1, 1), 2 * WIDE))
        recent.heading(say("Recent form"), "chart")
        recent.add(Drawing(recent.stack.take(_CHART_HEIGHT), partial(draw_form, self.summary.recent)))
        shares.heading(say("By opponent") if self.game_id else say("By game"), "stats")
        for label, summary in self.shares.items():
            row = shares.stack.take(WIDE, 0)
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

    def _load(self, game_id: str = "") -> None:
        self.statistics = self._store.finished.statistics()
        self.game_id, self.opponent = game_id, ""
        players, first = self.statistics.players, person_key(self._store.settings.person_name(0))
        self.player = next(
            (each for each in players if person_key(each) == first), players[0] if players else ""
        )
        self._summarise()

    def _summarise(self) -> None:
        summary_of = partial(
            self.statistics.summary, player=self.player or None, opponent=self.opponent or None
        )
        self.summary = summary_of(self.game_id or None)
        rated = self.statistics.results(self.player, self.game_id) if self.game_id else []
        self.ratings = rating_history(rated)
        if self.game_id:
            self.by_game = {self.game_id: self.summary}
            met = {
                kind: summary_of(self.game_id, opponent=kind)
                for kind in self.statistics.opponents(self.player)
            }
            self.shares = {_OPPONENTS[kind]: each for kind, each in met.items() if each.played}
        else:
            self.by_game = {game_id: summary_of(game_id) for game_id in GAMES}
            self.shares = {SHORT_TITLES[game_id]: each for game_id, each in self.by_game.items()}

    def _set_game(self, game_id: str) -> None:
        self.game_id = game_id
        self._summarise()

    def _next_opponent(self, step: int) -> None:
        kinds = ["", *self.statistics.opponents(self.player)]
        self.opponent = kinds[(kinds.index(self.opponent) + step) % len(kinds)]
        self._summarise()

    def _next_player(self, step: int) -> None:
        players = self.statistics.players
        self.opponent = ""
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


def _stepper(
    rect: FRect, label: str, step: Callable[[int], None], tips: tuple[str, str], name: str
) -> Iterable[Widget]:
    previous, middle, following = centred_row(rect, (CONTROL, rect.width - 2 * CONTROL, CONTROL), 0)
    yield Button(previous, "", partial(step, -1), "left", tip=tips[0], name=f"previous {name}")
    yield Label(middle.inflate(-GAP, 0), label, STRONG, align="center")
    yield Button(following, "", partial(step, 1), "right", tip=tips[1], name=f"next {name}")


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
            heading = say("{game} levels beaten", game=SHORT_TITLES[game_id])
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

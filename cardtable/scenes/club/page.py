"""The eight regulars, how far the player has come among them in each game, and the way to a match."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.language import joined, say
from cardtable.model.club import Progress, Win
from cardtable.model.regulars import REGULARS, Regular
from cardtable.modes.club import Club, challenged
from cardtable.scenes.club.card import RegularCard
from cardtable.scenes.parts.figures import GAME_CHOICES
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.controls import Button, Choice
from cardtable.ui.theme import (
    BRIGHT_BRASS,
    CONTROL,
    GAP,
    HEADING,
    IVORY,
    LEAD,
    MIST,
    PAD,
    SMALL,
    STORY,
    TIGHT,
)
from cardtable.ui.widgets import Label, Widget

_PLAY = "challenge"
_ACROSS = 4
_BUTTON_WIDTH = 180


class ClubPage(Page):
    title = PageLink.CLUB.title
    widest = 980.0
    header_height = CONTROL

    def __init__(self, stage: Stage, routes: Routes, store: Store, game_id: str | None = None) -> None:
        """With no game given, it opens at the one in which the player has come furthest."""
        super().__init__(stage)
        self._routes = routes
        self._store, self._by_game = store, store.club.progress()
        self._show_game(game_id or max(GAMES, key=lambda game: len(self._by_game[game].wins) % len(REGULARS)))
        self.layer.focus = _PLAY

    @property
    def progress(self) -> Progress:
        return self._by_game[self.game.id]

    def _show_game(self, game_id: str) -> None:
        self.game, self.cloth = GAMES[game_id], GAMES[game_id].felt
        saved = self._mode(REGULARS["pip"]).saved()
        self._under_way = challenged(saved) if saved else None
        self.chosen = self._under_way or self.progress.next or [*REGULARS.values()][-1]

    def build(self) -> Iterable[Widget]:
        canvas, width = self.canvas, self.inner_width - _BUTTON_WIDTH - PAD
        about = max(canvas.text_height(each.about, width, STORY) for each in REGULARS.values())
        terms = canvas.text_height(self._terms(), width, SMALL)
        self.footer_height = canvas.line_height(HEADING) + about + terms + TIGHT
        self._room = canvas.rect.height - self.header_height - self.footer_height - 160
        return super().build()

    def header(self, rect: FRect) -> Iterable[Widget]:
        games = [
            (game, joined([title, f"{beaten}/{len(REGULARS)}"], " · ") if beaten else title)
            for game, title in GAME_CHOICES
            if game
            for beaten in [len(self._by_game[game].wins)]
        ]
        yield Choice(rect, games, self.game.id, self._show_game, name="game")

    def content(self, stack: Stack) -> Iterable[Widget]:
        regulars = list(REGULARS.values())
        height = max(self._room / 2 - GAP, RegularCard.least_height(self.canvas))
        for start in range(0, len(regulars), _ACROSS):
            cells = columns(stack.take(height), [1] * _ACROSS)
            for cell, regular in zip(cells, regulars[start:], strict=False):
                yield RegularCard(
                    cell,
                    regular.name,
                    partial(self._choose, regular),
                    name=regular.id,
                    regular=regular,
                    progress=self.progress,
                    chosen=regular == self.chosen,
                    felt=self.game.felt,
                )

    def footer(self, rect: FRect) -> Iterable[Widget]:
        canvas, regular = self.canvas, self.chosen
        stack = Stack(rect.move_to(width=rect.width - _BUTTON_WIDTH - PAD))
        who = joined([regular.name, regular.job], " · ")
        yield Label(stack.take(canvas.line_height(HEADING), 0), who, HEADING, BRIGHT_BRASS)
        about = stack.take(canvas.text_height(regular.about, stack.width, STORY), TIGHT)
        yield Label(about, regular.about, STORY, IVORY, wrap=True)
        yield Label(stack.take(stack.room), self._terms(), SMALL, MIST, wrap=True)
        place = FRect(0, 0, _BUTTON_WIDTH, CONTROL + GAP).move_to(midright=rect.midright)
        if regular == self._under_way:
            resume = partial(self._routes.play, self._mode(regular))
            yield Button(place, say("Continue"), resume, "pass", True, LEAD, name=_PLAY)
        else:
            play, invited = partial(self._challenge, regular), self.progress.invites(regular)
            yield Button(place, say("Play a match"), play, "play", True, LEAD, name=_PLAY, enabled=invited)

    def _mode(self, regular: Regular) -> Club:
        return Club(self._store, self.game, regular)

    def _challenge(self, regular: Regular) -> None:
        mode = self._mode(regular)
        self._routes.play(mode, mode.deal(self.stage.preferences.language))

    def _terms(self) -> str:
        win, following = self.progress.wins.get(self.chosen.id), self.progress.next
        if win is Win.ASSISTED:
            return say("Won with help. Win without a hint, an undo or a restart for the trophy.")
        if win is Win.UNAIDED:
            return say("Won without help, and always glad of a rematch.")
        if self.chosen == following:
            return say("The first to win two games wins the match.")
        return say("Beat the others first, or offer a seat in any game of your own.")

    def _choose(self, regular: Regular) -> None:
        if regular == self.chosen and self.stage.using_keys and self.progress.invites(regular):
            self.layer.focus = _PLAY
        self.chosen = regular

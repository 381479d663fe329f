"""The first screen: the five games, and the ways to everything else."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.games.game import Game
from cardtable.model.cues import CREDITED
from cardtable.scenes.menus.credits import CreditsPage
from cardtable.scenes.menus.keys import KeysPage
from cardtable.scenes.menus.marquee import draw_marquee
from cardtable.scenes.menus.replays import ReplaysPage
from cardtable.scenes.menus.rules_page import RulesPage
from cardtable.scenes.menus.settings import SettingsPage
from cardtable.scenes.menus.setup import SetupPage
from cardtable.scenes.menus.sounds import SoundsPage
from cardtable.scenes.menus.statistics import StatisticsPage
from cardtable.scenes.menus.tile import Tile
from cardtable.scenes.scene import MARGIN, Scene
from cardtable.scenes.stage import Stage
from cardtable.ui.boxes import centred_row, columns
from cardtable.ui.controls import Button
from cardtable.ui.inputs import Key
from cardtable.ui.theme import CONTROL, GAP, LEAD, PAD, SMALL, TIGHT, WIDE
from cardtable.ui.widgets import Drawing, Widget

_PAGES = (
    (StatisticsPage, "stats"),
    (ReplaysPage, "replay"),
    (SettingsPage, "settings"),
    (KeysPage, "keyboard"),
    (CreditsPage, "star"),
)
_LARGEST = (1080, 720)
_OFFER = "Add the original music and sounds of Shed, free"
_OFFER_HEIGHT = 28
_LEAST_FAN_ROOM = 76
"""With less than this above the words, Continue lies over the cards rather than squeeze them."""


class Lobby(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.saved = stage.store.saved_games()
        self.layer.focus = f"Play {next(iter(GAMES))}"

    def enter(self) -> None:
        self.saved = self.stage.store.saved_games()

    def build(self) -> Iterable[Widget]:
        screen = self.canvas.rect.inflate(-2 * (MARGIN + TIGHT), -2 * (MARGIN + TIGHT))
        largest = FRect((0, 0), _LARGEST).move_to(center=screen.center)
        room = screen.clip(largest)
        gap = GAP if room.width < 900 else PAD
        sign = room.move_to(height=room.height * 0.15).inflate(-2 * (CONTROL + WIDE), 0)
        pages = room.move_to(height=CONTROL).move_to(bottom=room.bottom)
        offer = pages.move(0, -_OFFER_HEIGHT - GAP).move_to(height=_OFFER_HEIGHT)
        offering = self._offers_sounds()
        top, bottom = sign.bottom + gap + TIGHT, (offer if offering else pages).top - gap - TIGHT
        yield Drawing(sign, draw_marquee)
        frames = columns(FRect(room.left, top, room.width, bottom - top), [1] * len(GAMES), gap)
        for frame, game in zip(frames, GAMES.values(), strict=True):
            yield from self._tile(frame, game)
        if offering:
            yield from self._offer(offer)
        cells = centred_row(pages, [min(frames[0].width, 150)] * len(_PAGES), GAP)
        for cell, (page, icon) in zip(cells, _PAGES, strict=True):
            yield Button(cell, page.title, partial(self._open, page), icon)
        yield self.corner_button(0, "close", "Quit", self._quit)

    def key(self, key: Key) -> None:
        if key.code == pygame.K_F1:
            game_id = self.layer.focus.rpartition(" ")[2]
            self._show_rules(GAMES.get(game_id, next(iter(GAMES.values()))))

    def back(self) -> None:
        """There is nothing behind the lobby."""

    def _tile(self, frame: FRect, game: Game) -> Iterable[Widget]:
        margin = GAP + TIGHT if frame.width < 180 else PAD + TIGHT
        inner = frame.inflate(-2 * margin, -2 * margin)
        guides = inner.move_to(height=CONTROL - TIGHT).move_to(bottom=inner.bottom)
        play = inner.move_to(height=CONTROL).move_to(bottom=guides.top - GAP)
        words, resume = self._middle(inner, play)
        routes = self.stage.routes
        saved = game.id in self.saved
        words.height = max(words.height, (resume if saved else play).top - GAP - words.top)
        set_up = partial(self._open, partial(SetupPage, game=game))
        name = f"Play {game.id}"
        yield Tile(play, "Play", set_up, "play", True, LEAD, name=name, game=game, frame=frame, words=words)
        if saved:
            yield Button(
                resume, "Continue", partial(routes.resume, game.id), "pass", name=f"Continue {game.id}"
            )
        learn, rules = columns(guides, (1, 1), GAP - 2)
        yield Button(learn, "Learn", partial(routes.learn, game.id), name=f"Learn {game.id}")
        yield Button(rules, "Rules", partial(self._show_rules, game), name=f"Rules {game.id}")

    def _middle(self, inner: FRect, play: FRect) -> tuple[FRect, FRect]:
        """The places of a tile's words and its Continue button, level across all the tiles."""
        height = max(Tile.words_height(self.canvas, game, inner.width) for game in GAMES.values())
        words = inner.move_to(height=height).move_to(bottom=play.top - GAP)
        resume = play.move(0, -CONTROL - GAP)
        if words.top - CONTROL - GAP - inner.top < _LEAST_FAN_ROOM:
            return words, resume.move_to(bottom=words.top - TIGHT)
        return words.move(0, -CONTROL - GAP if self.saved else 0), resume

    def _offers_sounds(self) -> bool:
        stage = self.stage
        return not stage.settings.sounds_offer_dismissed and len(stage.audio.recordings_in_use) < len(
            CREDITED
        )

    def _offer(self, rect: FRect) -> Iterable[Widget]:
        width = Button.width_for(self.canvas, _OFFER, "music", SMALL)
        line, cross = centred_row(rect, (width, rect.height), TIGHT)
        yield Button(
            line, _OFFER, partial(self._open, SoundsPage), "music", style=SMALL, name=SoundsPage.title
        )
        dismiss = partial(self.stage.change_settings, sounds_offer_dismissed=True)
        yield Button(cross, "", dismiss, "close", tip="Dismiss")

    def _open(self, page: Callable[[Stage], Scene]) -> None:
        self.stage.push(page(self.stage))

    def _show_rules(self, game: Game) -> None:
        setup = self.stage.settings.setups.get(game.id)
        rules = game.rules(len(setup.seats), setup.options) if setup else game.rules(game.seats[0])
        self.stage.push(RulesPage(self.stage, game, rules))

    def _quit(self) -> None:
        self.stage.running = False

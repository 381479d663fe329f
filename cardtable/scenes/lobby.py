"""The first screen: the five games, and the ways to everything else."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.games.game import Game
from cardtable.language import say, say_count, say_in
from cardtable.scenes.menus.marquee import draw_marquee
from cardtable.scenes.menus.pages import PageLink
from cardtable.scenes.menus.tile import Tile
from cardtable.scenes.scene import MARGIN, Scene
from cardtable.scenes.stage import Stage
from cardtable.storage.credited import CREDITED
from cardtable.storage.store import SavedGame, Store
from cardtable.ui.boxes import centred_row, columns
from cardtable.ui.controls import Button
from cardtable.ui.inputs import Key
from cardtable.ui.theme import CONTROL, GAP, LEAD, PAD, SMALL, TIGHT, WIDE
from cardtable.ui.widgets import Drawing, Widget

_LARGEST = (1080, 720)
_LINKS = (PageLink.STATISTICS, PageLink.REPLAYS, PageLink.SETTINGS, PageLink.KEYS, PageLink.CREDITS)
_OFFER = say("Add the original music and sounds of Shed, free")
_OFFER_HEIGHT = 28


class Lobby(Scene):
    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self._store = store
        self.saved: dict[str, SavedGame] = {}
        self.layer.focus = f"play {next(iter(GAMES))}"

    def enter(self) -> None:
        self.saved = self._store.saved_games()
        # Whichever of its buttons led away, a tile's main one is then the likeliest to be wanted.
        if game := self._focused_game():
            self.layer.focus = f"{'continue' if game.id in self.saved else 'play'} {game.id}"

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
        cells = centred_row(pages, [min(frames[0].width, 150)] * len(_LINKS), GAP)
        for cell, link in zip(cells, _LINKS, strict=True):
            yield Button(
                cell, link.title, partial(self.stage.routes.open_page, link), link.icon, name=link.id
            )
        yield self.corner_button(0, "close", say("Quit"), self._quit, name="quit")

    def key(self, key: Key) -> None:
        if key.code == pygame.K_F1:
            self._show_rules(self._focused_game() or next(iter(GAMES.values())))

    def back(self) -> None:
        """There is nothing behind the lobby."""

    def _tile(self, frame: FRect, game: Game) -> Iterable[Widget]:
        margin = GAP + TIGHT if frame.width < 180 else PAD + TIGHT
        inner = frame.inflate(-2 * margin, -2 * margin)
        guides = inner.move_to(height=CONTROL - TIGHT).move_to(bottom=inner.bottom)
        play = inner.move_to(height=CONTROL).move_to(bottom=guides.top - GAP)
        height = max(Tile.words_height(self.canvas, each, inner.width) for each in GAMES.values())
        words = inner.move_to(height=height).move_to(bottom=play.top - GAP)
        learn, other = columns(guides, (1, 1), GAP - 2)
        routes, set_up = self.stage.routes, partial(self.stage.routes.set_up, game.id)
        tile = partial(Tile, play, primary=True, style=LEAD, game=game, frame=frame, words=words)
        if saved := self.saved.get(game.id):
            main = tile(
                say("Continue"),
                partial(routes.resume, game.id),
                "pass",
                name=f"continue {game.id}",
                ribbon=_progress(saved),
            )
            second = Button(
                other, say("Edit") if saved.rounds else say("New"), set_up, name=f"play {game.id}"
            )
        else:
            main = tile(say_in("start a game", "Play"), set_up, "play", name=f"play {game.id}")
            second = Button(other, say("Rules"), partial(self._show_rules, game), name=f"rules {game.id}")
        return (
            main,
            Button(learn, say("Learn"), partial(routes.learn, game.id), name=f"learn {game.id}"),
            second,
        )

    def _focused_game(self) -> Game | None:
        return GAMES.get(self.layer.focus.rpartition(" ")[2])

    def _offers_sounds(self) -> bool:
        """Asks the folders, since the first frame is drawn before the sound starts."""
        if self.stage.preferences.settings.sounds_offer_dismissed:
            return False
        return len(self.stage.recordings.find()) < len(CREDITED)

    def _offer(self, rect: FRect) -> Iterable[Widget]:
        width = Button.width_for(self.canvas, _OFFER, "music", SMALL)
        line, cross = centred_row(rect, (width, rect.height), TIGHT)
        yield Button(
            line,
            _OFFER,
            partial(self.stage.routes.open_page, PageLink.SOUNDS),
            "music",
            style=SMALL,
            name=PageLink.SOUNDS.id,
        )
        yield Button(cross, "", self._dismiss_offer, "close", tip=say("Dismiss"), name="dismiss")

    def _dismiss_offer(self) -> None:
        self.stage.preferences.change(sounds_offer_dismissed=True)
        self.stage.toast(say("You will find Original sounds in the settings."))
        self.layer.focus = PageLink.SETTINGS.id

    def _show_rules(self, game: Game) -> None:
        setup = self.stage.preferences.settings.setups.get(game.id)
        rules = game.rules(len(setup.seats), setup.options) if setup else game.rules(game.seats[0])
        self.stage.routes.show_rules(rules)

    def _quit(self) -> None:
        self.stage.running = False


def _progress(saved: SavedGame) -> str:
    if saved.between_rounds:
        return say("Round {number} next", number=saved.rounds + 1)
    if saved.rounds:
        return say("In round {number}", number=saved.rounds + 1)
    return say_count("{count} move in", "{count} moves in", saved.moves) if saved.moves else say("Just dealt")

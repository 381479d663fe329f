"""The first screen: the five games, and the ways to everything else."""

from collections.abc import Iterable
from datetime import date
from functools import partial

import pygame
from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.games.game import Game
from cardtable.language import say, say_count, say_in
from cardtable.model.club import Progress
from cardtable.model.regulars import REGULARS
from cardtable.modes.casual import Casual
from cardtable.scenes.lobby.marquee import draw_marquee
from cardtable.scenes.lobby.plaque import Plaque, ProgressChip
from cardtable.scenes.lobby.tile import Tile
from cardtable.scenes.parts.figures import day_and_month
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.credited import CREDITED
from cardtable.storage.store import Store
from cardtable.storage.table import SavedGame
from cardtable.ui.boxes import centred_row, columns
from cardtable.ui.controls import Button
from cardtable.ui.inputs import Key
from cardtable.ui.theme import CONTROL, GAP, LEAD, PAD, SMALL, TIGHT, WIDE
from cardtable.ui.widgets import Action, Drawing, Widget

_LARGEST = (1080, 720)
_RECORDS = (PageLink.STATISTICS, PageLink.REPLAYS)
_CORNERS = {1: PageLink.CREDITS, 2: PageLink.KEYS, -2: PageLink.SETTINGS}
_PLAQUE_HEIGHT, _WIDEST_PLAQUE = 50, 230
_OFFER = say("Add the original music and sounds of Shed, free")
_OFFER_HEIGHT = 28


class Lobby(Scene):
    def __init__(self, stage: Stage, routes: Routes, store: Store) -> None:
        super().__init__(stage)
        self._routes, self._store = routes, store
        self.saved: dict[str, SavedGame] = {}
        self._club: dict[str, Progress] = {}
        self.layer.focus = f"play {next(iter(GAMES))}"

    def enter(self) -> None:
        self.saved, self._club = self._store.saved_games(), self._store.club.progress()
        self._night_is_kept = self._store.keeps_a_night
        # Whichever of its buttons led away, a tile's main one is then the likeliest to be wanted.
        if game := self._focused_game():
            self.layer.focus = f"{'continue' if game.id in self.saved else 'play'} {game.id}"

    def build(self) -> Iterable[Widget]:
        screen = self.canvas.rect.inflate(-2 * (MARGIN + TIGHT), -2 * (MARGIN + TIGHT))
        largest = FRect((0, 0), _LARGEST).move_to(center=screen.center)
        room = screen.clip(largest)
        gap = GAP if room.width < 900 else PAD
        sign = room.move_to(height=room.height * 0.14).inflate(-2 * (3 * CONTROL + WIDE), 0)
        pages = room.move_to(height=_PLAQUE_HEIGHT).move_to(bottom=room.bottom)
        offer = pages.move(0, -_OFFER_HEIGHT - GAP).move_to(height=_OFFER_HEIGHT)
        offering = self._offers_sounds()
        top, bottom = sign.bottom + gap + TIGHT, (offer if offering else pages).top - gap
        yield Drawing(sign, draw_marquee)
        frames = columns(FRect(room.left, top, room.width, bottom - top), [1] * len(GAMES), gap)
        for frame, game in zip(frames, GAMES.values(), strict=True):
            yield from self._tile(frame, game)
        if offering:
            yield from self._offer(offer)
        yield from self._foot(pages)
        yield self.corner_button(0, "close", say("Quit"), self._routes.quit, name="quit")
        for place, link in _CORNERS.items():
            yield self.corner_button(place, link.icon, link.title, self._way_to(link), name=link.id)

    def _pastimes(self) -> dict[PageLink, str]:
        """Each with a note of two or three words, which states a fact and never urges."""
        won, matches = sum(len(each.wins) for each in self._club.values()), len(REGULARS) * len(GAMES)
        club = say("Won: {won} of {all}", won=won, all=matches) if won else say("Eight to beat")
        return {
            PageLink.CLUB: club,
            PageLink.DAILY: day_and_month(date.today()),
            PageLink.PUZZLES: say("The best move"),
        }

    def _foot(self, row: FRect) -> Iterable[Widget]:
        pastimes = self._pastimes()
        records = [Button.width_for(self.canvas, link.title, link.icon, SMALL) - PAD for link in _RECORDS]
        plaques = len(pastimes) + 1
        room = row.width - sum(records) - GAP * (plaques + len(records) - 1)
        first, *cells = centred_row(row, [min(room / plaques, _WIDEST_PLAQUE)] * plaques + records)
        note: str = say("Continue") if self._night_is_kept else say("On phones")
        yield Plaque(first, say("Card night"), self._routes.card_night, "phone", name="card night", note=note)
        for cell, (link, note) in zip(cells, pastimes.items(), strict=False):
            face = self._next_face() if link is PageLink.CLUB else ""
            yield Plaque(
                cell, link.title, self._way_to(link), link.icon, name=link.id, note=note, portrait=face
            )
        for cell, link in zip(cells[len(pastimes) :], _RECORDS, strict=True):
            yield Button(cell, link.title, self._way_to(link), link.icon, style=SMALL, name=link.id)

    def _next_face(self) -> str:
        faces = list(REGULARS)
        return faces[min(max(len(each.wins) for each in self._club.values()), len(faces) - 1)]

    def _way_to(self, link: PageLink) -> Action:
        return partial(self._routes.open_page, link)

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
        routes, set_up = self._routes, partial(self._routes.open_page, PageLink.SETUP, game.id)
        tile = partial(Tile, play, primary=True, style=LEAD, game=game, frame=frame, words=words)
        if saved := self.saved.get(game.id):
            main = tile(
                say("Continue"),
                partial(routes.play, Casual(self._store, game)),
                "pass",
                name=f"continue {game.id}",
                ribbon=_progress(saved),
            )
            second = Button(
                other,
                say("Edit") if saved.rounds else say("New"),
                set_up,
                name=f"play {game.id}",
            )
        else:
            main = tile(say_in("start a game", "Play"), set_up, "play", name=f"play {game.id}")
            second = Button(other, say("Rules"), partial(self._show_rules, game), name=f"rules {game.id}")
        yield main
        yield Button(
            learn, say("Learn"), partial(routes.open_page, PageLink.LESSONS, game.id), name=f"learn {game.id}"
        )
        yield second
        if (progress := self._club[game.id]).wins:
            size, visit = (
                ProgressChip.size_for(self.canvas, progress),
                partial(routes.open_page, PageLink.CLUB, game.id),
            )
            chip = FRect((0, 0), size).move_to(center=main.foot_of_cards(self.canvas))
            yield ProgressChip(
                chip, "", visit, tip=PageLink.CLUB.title, name=f"club {game.id}", progress=progress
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
            self._way_to(PageLink.SOUNDS),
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
        self._routes.show_rules(rules)


def _progress(saved: SavedGame) -> str:
    if saved.between_rounds:
        return say("Round {number} next", number=saved.rounds + 1)
    if saved.rounds:
        return say("In round {number}", number=saved.rounds + 1)
    return say_count("{count} move in", "{count} moves in", saved.moves) if saved.moves else say("Just dealt")

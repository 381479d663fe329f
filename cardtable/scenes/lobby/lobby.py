"""The first screen: the games, and the ways to everything else."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.games.game import Game
from cardtable.language import joined, say, say_count, say_in
from cardtable.model.club import EVENINGS, Career
from cardtable.scenes.lobby.marquee import draw_marquee
from cardtable.scenes.lobby.plaque import Plaque, RatingChip
from cardtable.scenes.lobby.tile import Tile
from cardtable.scenes.parts.figures import SHORT_TITLES, day_and_month
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.credited import CREDITED
from cardtable.storage.saves import SavedGame
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, centred_row, columns
from cardtable.ui.controls import Button
from cardtable.ui.inputs import Key
from cardtable.ui.theme import CONTROL, GAP, LEAD, PAD, SMALL, TIGHT, WIDE
from cardtable.ui.widgets import Action, Drawing, Widget

if TYPE_CHECKING:
    from cardtable.modes.standing import Standing

_LARGEST = (1080, 760)
_CORNERS = {1: PageLink.CREDITS, 2: PageLink.KEYS, -2: PageLink.SETTINGS}
_NARROWEST_TILE = 136
_PLAQUES = (56, 46)
"""The heights of the two rows."""
_OFFER = say("Add the original music and sounds of Shed, free")
_OFFER_HEIGHT = 26


class Lobby(Scene):
    def __init__(self, stage: Stage, routes: Routes, store: Store) -> None:
        super().__init__(stage)
        self._routes, self._store = routes, store
        self.saved: dict[str, SavedGame] = {}
        self._career, self._today = Career(), date.today()
        self._standing: Standing | None = None
        self._shown: Standing | None = None
        self._frames = self._first_game = 0
        self._offering = not store.settings.sounds_offer_dismissed
        self.layer.focus = f"play {next(iter(GAMES))}"

    def enter(self) -> None:
        self.saved, self._career, self._frames = self._store.saved_games(), self._store.career, 0
        # Whichever of its buttons led away, a tile's main one is then the likeliest to be wanted.
        if game := self._focused_game():
            self.layer.focus = f"{'continue' if game.id in self.saved else 'play'} {game.id}"

    def update(self, seconds: float) -> bool:
        """What the first frame can do without waits for the second."""
        self._frames += 1
        if self._frames == 2:
            self._store.meanwhile(self._look_up_standing)
            if not self._store.settings.sounds_offer_dismissed:
                self._store.change_settings(sounds_offer_dismissed=True)
        latest = self._standing, date.today()
        if changed := latest != (self._shown, self._today):
            self._shown, self._today = latest
            self.refresh()
        return changed

    def _look_up_standing(self) -> None:
        from cardtable.modes.standing import standing_in

        self._standing = standing_in(self._store)

    def build(self) -> Iterable[Widget]:
        screen = self.canvas.rect.inflate(-2 * (MARGIN + TIGHT), -2 * (MARGIN + TIGHT))
        room = screen.clip(FRect((0, 0), _LARGEST).move_to(center=screen.center))
        gap, stack = GAP if room.width < 900 else PAD, Stack(room)
        sign = stack.take(room.height * (0.12 if room.height < 640 else 0.14), gap + TIGHT)
        yield Drawing(sign.inflate(-2 * (3 * CONTROL + WIDE), 0), draw_marquee)
        # The folders are asked, since the first frame is drawn before the sound starts.
        offering = self._offering and len(self.stage.recordings.find()) < len(CREDITED)
        foot = sum(_PLAQUES) + gap + GAP + offering * (_OFFER_HEIGHT + TIGHT)
        yield from self._tiles(stack.take(stack.room - foot, gap), gap)
        club, night = columns(stack.take(_PLAQUES[0]), (1, 1))
        yield self._evening(club)
        note = say("Continue") if self._store.keeps_a_night else say("Friends, phones and one score")
        yield Plaque(night, say("Card night"), self._routes.card_night, "phone", name="card night", note=note)
        notes = self._notes()
        for cell, link in zip(columns(stack.take(_PLAQUES[1], TIGHT), [1] * len(notes)), notes, strict=True):
            yield Plaque(cell, link.title, self._way_to(link), link.icon, name=link.id, note=notes[link])
        if offering:
            yield from self._offer(stack.take(_OFFER_HEIGHT))
        yield self.corner_button(0, "close", say("Quit"), self._routes.quit, name="quit")
        for place, link in _CORNERS.items():
            yield self.corner_button(place, link.icon, link.title, self._way_to(link), name=link.id)

    def _evening(self, rect: FRect) -> Plaque:
        under_way = next((each for each in EVENINGS.values() if each.slot in self.saved), None)
        evening, won = under_way or self._career.next, len(self._career.won)
        if not evening:
            title, note, face = PageLink.CLUB.title, say("Every evening is won"), [*EVENINGS][-1]
        else:
            saved = self.saved.get(evening.slot)
            title, face = say("An evening with {name}", name=evening.host.name), evening.id
            state = (
                say("{won} of {all} evenings won", won=won, all=len(EVENINGS)) if won else say("Start here")
            )
            game = SHORT_TITLES[saved.game if saved else evening.game]
            note = joined([game, _progress(saved) if saved else state], " · ")
        return Plaque(
            rect, title, self._way_to(PageLink.CLUB), name=PageLink.CLUB.id, note=note, portrait=face
        )

    def _notes(self) -> dict[PageLink, str]:
        """Two or three words for each, which state a fact and never urge."""
        streak = self._shown.streak if self._shown else 0
        run = say_count("{count} win in a row", "{count} wins in a row", streak)
        return {
            PageLink.DAILY: day_and_month(self._today),
            PageLink.PUZZLES: say("The best move"),
            PageLink.STATISTICS: run if streak > 1 else say("Your record"),
            PageLink.REPLAYS: say("Past games"),
        }

    def _tiles(self, row: FRect, gap: float) -> Iterable[Widget]:
        """As many as fit, and arrows to the rest."""
        games = list(GAMES.values())
        if len(games) * (_NARROWEST_TILE + gap) - gap > row.width:
            arrow = row.move_to(width=CONTROL - GAP).inflate(0, 2 * CONTROL - row.height)
            arrows = arrow, arrow.move_to(right=row.right)
            row = row.inflate(-2 * (arrow.width + TIGHT), 0)
            across = int((row.width + gap) // (_NARROWEST_TILE + gap))
            last = len(games) - across
            first = min(self._first_game, last)
            games = games[first : first + across]
            for place, side, to in zip(
                arrows, ("left", "right"), (first - across, first + across), strict=True
            ):
                turn, more = partial(self._turn_to, to), first != (0 if to < first else last)
                yield Button(place, "", turn, side, tip=say("More games"), name=f"more {side}", enabled=more)
        for frame, game in zip(columns(row, [1] * len(games), gap), games, strict=True):
            yield from self._tile(frame, game)

    def _turn_to(self, first_game: int) -> None:
        self._first_game = max(first_game, 0)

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
                partial(self._continue, game),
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
        if self._shown and (rating := self._shown.ratings.get(game.id)):
            chip = FRect((0, 0), RatingChip.size_for(self.canvas, str(rating)))
            chip.center = main.foot_of_cards(self.canvas)
            history = partial(routes.open_page, PageLink.STATISTICS, game.id)
            yield RatingChip(chip, str(rating), history, tip=say("Your rating"), name=f"rating {game.id}")

    def _continue(self, game: Game) -> None:
        from cardtable.modes.casual import Casual

        self._routes.play(Casual(self._store, game))

    def _focused_game(self) -> Game | None:
        return GAMES.get(self.layer.focus.rpartition(" ")[2])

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
        self._offering = False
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

"""Random clicks, drags, keys and resizes, with a count of the cards after each."""

import random
from collections import Counter
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import pygame

import cardtable
from cardtable.ai.tactics import Tactics
from cardtable.games.catalogue import GAMES
from cardtable.model.card import is_known
from cardtable.scenes.puzzles.mistake import MistakeScene
from cardtable.scenes.puzzles.scene import PuzzleScene
from cardtable.scenes.table.scene import TableScene
from tests.ui.seating import corner, sit

KEY_NAMES = "LEFT RIGHT UP DOWN RETURN RETURN SPACE SPACE TAB ESCAPE BACKSPACE HOME END PAGEDOWN F1 F2 F11"
KEYS = [getattr(pygame, f"K_{name}") for name in [*KEY_NAMES.split(), *"123chklmnppsvz"]]
TEXTS = ("7", "Łucja", " ", "游戏", "%s{0}", "♠", "9" * 40, "\x00")
SIZES = ((800, 600), (801, 1000), (1024, 768), (1280, 800), (1600, 610))
EVENTS_A_VISIT = 120
"""The monkey is then led to the lobby or a game under way, so that it sees every screen."""
EXTRA_MOVES = {
    "shed": ("chance", "add_drawn", "failed_upcard"),
    "makao": ("jokers", "runs", "first_saves", "catch_macao"),
}
WAYS_OUT = {"back", "lobby", "menu", "rules", "log"}


@contextmanager
def repeatable(seed, downloads):
    """Fixes the deals, hurries the expert, and keeps the monkey out of the browser and real downloads."""
    with ExitStack() as stack:
        stack.enter_context(patch("cardtable.model.round.randbelow", random.Random(seed).randrange))
        stack.enter_context(patch("webbrowser.open"))
        stack.enter_context(patch("platformdirs.user_downloads_path", return_value=downloads))
        few = property(lambda tactics: 8, lambda tactics, playouts: None)
        for tactics in Tactics.__subclasses__():
            stack.enter_context(patch.object(tactics, "playouts", few, create=True))
        yield


class Monkey:
    def __init__(self, app, seed):
        self.app, self.random = app, random.Random(seed)
        self.visits = Counter()

    def run(self, events):
        weights = {self.click: 55, self.drag: 10, self.key: 24, self.type: 3, self.hover: 4, self.wheel: 3}
        weights[self.resize] = 1
        for number in range(1, events + 1):
            if number % EVENTS_A_VISIT == 0:
                self.random.choice((self.app.stage.home, self.app.stage.home, self.join_a_game))()
            self.visits[type(self.app.scene).__name__] += 1
            self.random.choices(list(weights), list(weights.values()))[0]()
            self.app.step(self.random.choice((0, 0.02, 0.3, 1, 1)))
            if isinstance(self.app.scene, TableScene):
                count_cards(self.app.scene)

    def join_a_game(self):
        """Any seats, a few moves from the end: left alone, a monkey seldom meets a last card."""
        game = self.random.choice(list(GAMES.values()))
        seats = self.random.choice(game.seats)
        options = dict(self.random.choice(game.presets).changes) | ({"decks": 2} if seats > 4 else {})
        options |= {name: True for name in EXTRA_MOVES.get(game.id, ()) if self.random.random() < 0.5}
        match = cardtable.new_match(game.id, seats, self.random.randrange(1000), options)
        bot = cardtable.make_bot(game.id, "normal", 1)
        while match.to_act is not None:
            match.play(bot.choose(match.view(match.to_act)))
        kinds = ["human", *self.random.choices(("human", "human", "easy", "expert"), k=seats - 1)]
        sit(self.app, match.rewound(max(0, len(match.turns) - self.random.randint(1, 12))), ",".join(kinds))

    def point(self):
        """Mostly on something that answers, or a monkey would seldom get past the lobby."""
        scene, screen, chance = self.app.scene, self.app.stage.canvas.rect, self.random.random()
        if isinstance(scene, TableScene) and chance < 0.7:
            cards = [card for row in scene.table.gestures.rows for card in row]
            dimmed = scene.table.gestures.dimmed()
            spots = [corner(card) for card in cards if card not in dimmed]
            return self.random.choice([*spots, self.within(scene.table.geometry.middle)])
        widgets = [widget for widget in scene.layer.widgets if widget.interactive]
        odds = [0.25 if widget.name in WAYS_OUT else 1 for widget in widgets]
        return self.within(self.random.choices(widgets, odds)[0].rect if chance < 0.93 else screen)

    def within(self, rect):
        return self.random.uniform(rect.left, rect.right), self.random.uniform(rect.top, rect.bottom)

    def click(self):
        self.app.click(self.point(), times=self.random.choice((1, 1, 1, 1, 2, 3)))

    def drag(self):
        """Something else may happen while the button is down."""
        self.app.press(self.point())
        self.hover()
        if self.random.random() < 0.3:
            self.random.choice((self.key, self.key, self.resize, lambda: self.app.step(1)))()
            self.hover()
        if self.random.random() < 0.1:
            self.app.post(pygame.WINDOWFOCUSLOST)
        self.app.release(self.point())

    def hover(self):
        self.app.move(self.point())

    def key(self):
        self.app.key(
            self.random.choice(KEYS), self.random.choice((0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL))
        )

    def type(self):
        self.app.type(self.random.choice(TEXTS))

    def wheel(self):
        self.app.post(pygame.MOUSEWHEEL, precise_y=self.random.uniform(-5, 5))

    def resize(self):
        self.app.resize(self.random.choice(SIZES))


def count_cards(scene):
    if isinstance(scene, PuzzleScene | MistakeScene):  # It holds a view and no match.
        view = scene.solving.view if isinstance(scene, PuzzleScene) else scene.table.view
        seen = Counter(card for pile in view.memory.slots.values() for card in pile)
        sprites = list(scene.table.board.sprites())
        assert len(sprites) == seen.total(), "a card is missing from the screen"
        assert Counter(each.card for each in sprites if is_known(each.card)) <= seen, "a hidden card shows"
        return
    holder = getattr(scene, "replay", None) or scene.routes.host
    table, match = scene.table, holder.round.match
    cards = sorted(card for pile in match.position().piles.values() for card in pile)
    assert cards == sorted(card for pile in match.opening.piles.values() for card in pile)
    sprites = list(table.board.sprites())
    faces = [sprite.card for sprite in sprites if is_known(sprite.card)]
    assert len(sprites) == len(cards), "a card is missing from the screen"
    assert Counter(faces) <= Counter(cards), "a card is on the screen more often than in the pack"

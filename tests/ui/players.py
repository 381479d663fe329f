"""People who play whole games through the screen, choosing their moves as the `normal` bot would."""

import pygame

import cardtable
from cardtable.model.card import card_text
from cardtable.scenes.daily.result import DailyResult
from cardtable.scenes.games.makao.calls import CallPicker, MacaoButton
from cardtable.scenes.games.makao.jokers import JokerPicker
from cardtable.scenes.games.shed.upcards import UpcardPicker
from cardtable.scenes.lessons.lesson import LessonScene
from cardtable.scenes.results.results import Results
from cardtable.scenes.stage.dialog import Dialog
from cardtable.scenes.table.board import holding
from tests.ui.seating import corner, settle

SIDE_BUTTONS = {"chance": ("chance", pygame.K_c), "catch": ("stop makao", pygame.K_c)}


class Person:
    """Subclasses have the hands: `press` a button, `touch` a card, and so on."""

    def __init__(self, app, whims=None):
        """`whims` is a random source for moves that the bot would not make."""
        self.app, self.whims = app, whims

    @property
    def table(self):
        return self.app.scene.table

    def play_to_the_end(self):
        for _ in range(2000):
            settle(self.app)
            if isinstance(self.app.scene, Results | DailyResult):
                return
            self.act()
        raise AssertionError("the game did not end")

    def act(self):
        if self.app.has("show"):
            self.press("show")
        elif not self.table.accepting:
            self.press("skip")
        else:
            self.make(self.choose())

    def choose(self):
        view = self.table.view
        if self.whims and self.whims.random() < 0.3:
            # By kind, or a Joker's fifty disguises would crowd out the one chance or catch.
            kind = self.whims.choice(sorted({move.split()[0] for move in view.legal_moves}))
            moves = [move for move in view.legal_moves if move.startswith(kind)]
            return self.whims.choice([move for move in moves if f"{move} macao" not in moves])
        return cardtable.make_bot(self.table.game.id, "normal", 1).choose(view)

    def make(self, text):
        """Makes a move, and checks that the match received that very move."""
        round_ = self.app.scene.round if isinstance(self.app.scene, LessonScene) else self.app.round
        match, move = round_.match, self.table.rules.read(text)
        before = len(match.turns)
        self.gesture(move)
        made = match.rules.read(match.turns[before].move)
        assert (made.verb, sorted(made.cards)) == (move.verb, sorted(move.cards))
        if match.to_act is not None and move.verb != "up":
            assert made == move

    def gesture(self, move):
        if move.verb == "up":
            self.lay_up(move.cards)
        elif move.verb == "flip":
            self.play_cards([self.table.piles[f"down{self.table.near}"][move.choice]])
        elif move.verb in SIDE_BUTTONS:
            self.use(*SIDE_BUTTONS[move.verb])
        elif move.verb != "play":
            self.fall_back()
        elif self.table.game.id == "winlane":
            self.play_to_lane(self.find(move.cards)[0], move.choice)
        else:
            if move.announced and self.app.has("makao"):
                self.use("makao", pygame.K_k)
            self.play_cards(self.find(move.cards))
        self.answer_questions(move)

    def find(self, cards):
        return holding([card for row in self.table.gestures.rows for card in row], cards)

    def lay_up(self, cards):
        ups = self.table.piles[f"up{self.table.near}"]
        wanted = holding([*ups, *self.table.hand], cards)
        for card in wanted:
            if card not in ups:
                self.touch(card)
                if self.table.rules.swap_upcards:
                    self.touch(next(each for each in ups if each not in wanted))
        self.press("ready")

    def answer_questions(self, move):
        if isinstance(self.app.scene, Dialog):
            self.press("pick up")
        if isinstance(self.app.scene, UpcardPicker):
            self.press(f"with {card_text(move.cards[0])}")
        if isinstance(self.app.scene, JokerPicker):
            self.press(f"as {card_text(move.declared)}")
        if isinstance(self.app.scene, CallPicker):
            self.press(f"call {move.choice}")
        if isinstance(self.app.scene, MacaoButton):
            self.press("macao")


class MousePlayer(Person):
    def press(self, name):
        self.app.tap(name)

    def touch(self, card):
        self.app.click(corner(card))

    def play_cards(self, cards):
        scene = self.app.scene
        for card in cards:
            self.touch(card)
        if self.app.scene is scene and scene.table.choosing.selection:
            self.press("play")

    def play_to_lane(self, card, lane):
        self.touch(card)
        self.app.click(self.table.layout.lane_rect(lane).center)

    def fall_back(self):
        self.press("pick up")

    def use(self, button, key):
        self.press(button)


class KeyboardPlayer(Person):
    def press(self, name):
        name = self.app.widget(name).name
        for _ in self.app.scene.layer.widgets:
            if self.app.scene.layer.focus != name:
                self.app.key(pygame.K_TAB)
        assert self.app.scene.layer.focus == name
        self.app.key(pygame.K_RETURN)

    def point_at(self, card):
        rows, cursor = self.table.gestures.rows, self.app.scene.cursor
        row = next(row for row in rows if card in row)
        if len(rows) > 1:
            self.app.key(pygame.K_UP if rows.index(row) else pygame.K_DOWN)
        self.app.key(pygame.K_RIGHT)
        for _ in range((row.index(card) - row.index(cursor.sprite)) % len(row)):
            self.app.key(pygame.K_RIGHT)

    def touch(self, card):
        self.point_at(card)
        self.app.key(pygame.K_SPACE)

    def play_cards(self, cards):
        if len(cards) > 1:
            for card in cards:
                self.touch(card)
        else:
            self.point_at(cards[0])
        self.app.key(pygame.K_RETURN)

    def play_to_lane(self, card, lane):
        self.touch(card)
        self.app.key(pygame.K_1 + lane)

    def fall_back(self):
        self.app.key(pygame.K_p)

    def use(self, button, key):
        self.app.key(key)

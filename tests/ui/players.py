"""People who play whole games through the screen, choosing their moves as the `normal` bot would."""

import pygame

import cardtable
from cardtable.model.card import SUIT_NAMES, card_text, rank_name
from cardtable.scenes.games.makao_calls import CallPicker, MacaoButton
from cardtable.scenes.play.results import Results
from tests.ui.seating import corner, settle, sprite


class Person:
    """Subclasses have the hands: `press` a button, `touch` a card, and so on."""

    def __init__(self, app):
        self.app = app

    @property
    def table(self):
        return self.app.scene.table

    def play_to_the_end(self):
        for _ in range(2000):
            settle(self.app)
            if isinstance(self.app.scene, Results):
                return
            self.act()
        raise AssertionError("the game did not end")

    def act(self):
        if self.app.has("show"):
            self.press("show")
        elif not self.table.accepting:
            self.press("skip")
        else:
            self.make(cardtable.make_bot(self.table.game.id, "normal", 1).choose(self.table.view))

    def make(self, text):
        """Makes a move, and checks that the match received that very move."""
        match, move = self.app.session.match, self.table.rules.read(text)
        before = len(match.turns)
        if move.verb == "up":
            self.lay_up(move.cards)
        elif move.verb == "flip":
            self.play_cards([self.table.piles[f"down{self.table.near}"][move.choice]])
        elif move.verb != "play":
            self.fall_back()
        elif match.game == "winlane":
            self.play_to_lane(self.find(move.cards[0]), move.choice)
        else:
            self.play_cards([self.find(card) for card in move.cards])
            self.answer_questions(move)
        made = match.rules.read(match.turns[before].move)
        assert (made.verb, sorted(made.cards)) == (move.verb, sorted(move.cards))

    def find(self, card):
        return sprite(self.app, card_text(card))

    def lay_up(self, cards):
        ups = self.table.piles[f"up{self.table.near}"]
        for card in cards:
            if self.find(card) not in ups:
                self.touch(self.find(card))
                if self.table.rules.swap_upcards:
                    self.touch(next(each for each in ups if each.card not in cards))
        self.press("Ready")

    def answer_questions(self, move):
        if isinstance(picker := self.app.scene, CallPicker):
            call = move.choice
            self.press(SUIT_NAMES[call] if picker.of_suit else rank_name(call) if call else "None")
        if isinstance(self.app.scene, MacaoButton):
            self.press("Macao!")


class MousePlayer(Person):
    def press(self, name):
        self.app.tap(name)

    def touch(self, card):
        self.app.click(corner(card))

    def play_cards(self, cards):
        scene = self.app.scene
        for card in cards:
            self.touch(card)
        if self.app.scene is scene and scene.table.selection:
            self.press("Play")

    def play_to_lane(self, card, lane):
        self.touch(card)
        self.app.click(self.table.lane_rect(lane).center)

    def fall_back(self):
        self.press("Pick up")


class KeyboardPlayer(Person):
    def press(self, name):
        for _ in self.app.scene.layer.widgets:
            if self.app.scene.layer.focus != name:
                self.app.key(pygame.K_TAB)
        assert self.app.scene.layer.focus == name
        self.app.key(pygame.K_RETURN)

    def point_at(self, card):
        rows, cursor = self.table.rows, self.app.scene.cursor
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

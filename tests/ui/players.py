"""People who play whole games through the screen, choosing their moves as the `normal` bot would."""

import pygame

import cardtable
from cardtable.games.turn import Form, blind
from cardtable.scenes.daily.result import DailyResult
from cardtable.scenes.results.results import Results
from cardtable.scenes.table.board import holding
from tests.ui.seating import corner, settle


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
        host = self.app.router.host or self.app.router.phones.night.host
        match, move = host.telling.match, self.table.rules.read(text)
        before = len(match.turns)
        self.gesture(move)
        made = match.rules.read(match.turns[before].move)
        assert (made.verb, sorted(made.cards)) == (move.verb, sorted(move.cards))
        if match.to_act is not None and move.verb != "up":
            assert made == move

    def gesture(self, move):
        """Does what the game's offers say leads to the move."""
        choosing, scene = self.table.choosing, self.app.scene
        turn, cards = choosing.turn, choosing.offers.selects(move)
        steps = choosing.offers.steps(choosing.state, move)
        if turn.arranging:
            self.arrange(turn.arranging, cards)
        elif not cards:
            button = next(each for each in turn.buttons if each.move.verb == move.verb)
            self.use(button.id, button.key)
        elif steps and steps[0].question.form is Form.PLACE:
            self.play_to(self.find(cards)[0], steps.pop(0).pile)
        else:
            if move.announced and turn.switch:
                self.use(turn.switch.id, turn.switch.key)
            self.play_cards(self.find(cards))
        for answer in [step.id for step in steps] + ([choosing.offers.call.id] if move.announced else []):
            if self.app.scene is not scene:
                self.press(answer)

    def find(self, cards):
        held = self.table.gestures.held
        return [held[blind(cards[0])]] if cards[0] < 0 else holding(held, cards)

    def arrange(self, arranging, cards):
        row = self.table.piles[arranging.pile]
        wanted = holding([*row, *self.table.hand], cards)
        for card in wanted:
            if card not in row:
                self.touch(card)
                if arranging.swap:
                    self.touch(next(each for each in row if each not in wanted))
        self.press("ready")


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

    def play_to(self, card, pile):
        self.touch(card)
        self.app.click(self.table.layout.targets()[pile].center)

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

    def play_to(self, card, pile):
        self.touch(card)
        self.app.key(pygame.K_1 + int(pile[-1]))

    def use(self, button, key):
        self.app.key(ord(key))

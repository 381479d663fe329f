"""Drives the whole application through pygame's event queue, as a mouse and a keyboard would."""

import pygame

from cardtable.desktop.app import App
from cardtable.games.catalogue import GAMES
from cardtable.host.worker import Worker
from cardtable.language import find_language
from cardtable.modes.casual import Casual
from cardtable.scenes.stage.bursts import KEY_BURST_SECONDS
from cardtable.storage.store import Store
from cardtable.ui.widgets import Label

LOOPBACK = "127.0.0.1", 0
"""Where a table with a phone seat listens, so that no test opens a port to the network."""


class Driver:
    def __init__(self, data_dir, size=(800, 600), worker=None, language="en", listen=LOOPBACK, **settings):
        self.store = Store(data_dir)
        if settings:
            self.store.change_settings(**settings)
        self.app = App(
            self.store, size, worker or Worker(in_process=True), language and find_language(language), listen
        )
        self.stage, self.router = self.app.stage, self.app.router
        self.step()

    @property
    def scene(self):
        return self.stage.scene

    @property
    def surface(self):
        return self.app.window.surface

    @property
    def round(self):
        """The game at the table, which no scene can reach."""
        return self.router.host.round

    def casual(self, game):
        return Casual(self.store, GAMES[game])

    def sit(self, round_):
        """Sits down to a casual game, with no question about the saved one."""
        self.router.sit(self.casual(round_.match.game), round_)

    def start(self, round_):
        self.router.play(self.casual(round_.match.game), round_)

    def resume(self, game):
        self.router.play(self.casual(game))

    def close(self):
        self.app.close()
        self.store.close()

    def step(self, seconds=0.0):
        return self.app.step(seconds)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.step(0.1)

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))
        self.step()

    def points(self, at):
        """Layout units as the window's own coordinates."""
        factor = self.app.window.size[0] / self.stage.canvas.rect.width
        return round(at[0] * factor), round(at[1] * factor)

    def move(self, at):
        self.post(pygame.MOUSEMOTION, pos=self.points(at))

    def press(self, at, clicks=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.points(at), button=1, clicks=clicks)

    def release(self, at):
        self.post(pygame.MOUSEBUTTONUP, pos=self.points(at), button=1)

    def click(self, at, times=1):
        """`times` clicks in one quick burst."""
        for clicks in range(1, times + 1):
            self.press(at, clicks)
            self.release(at)

    def shift_click(self, at):
        pygame.key.set_mods(pygame.KMOD_SHIFT)
        self.click(at)
        pygame.key.set_mods(pygame.KMOD_NONE)

    def drag(self, start, end):
        self.press(start)
        for share in (0.3, 0.6, 1):
            self.move([a + (b - a) * share for a, b in zip(start, end, strict=True)])
        self.release(end)

    def key(self, code, mod=0, times=1):
        """`times` presses in one quick burst, which is over when this returns."""
        for _ in range(times):
            self.post(pygame.KEYDOWN, key=code, mod=mod)
            self.post(pygame.KEYUP, key=code, mod=mod)
        self.stage.bursts.update(KEY_BURST_SECONDS)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def resize(self, size):
        self.app.window.resize(size)
        self.step()

    def find(self, name):
        """A widget that can be used, by its id or else by its words in English."""
        layer = self.scene.layer
        usable = (each for each in layer.widgets if each.interactive and each.enabled)
        worded = (each for each in usable if name == (getattr(each, "label", "") or each.tip))
        return layer.find(name) or layer.find(name.lower()) or next(worded, None)

    def has(self, name):
        return self.find(name) is not None

    def widget(self, name):
        """A widget that can be used, scrolled into view."""
        layer = self.scene.layer
        widget = self.find(name)
        assert widget, f"no {name!r} among {[each.name for each in layer.widgets if each.interactive]}"
        layer.scroll.reveal(widget)
        return widget

    def tap(self, name, times=1):
        self.click(self.widget(name).rect.center, times)

    def choose(self, name, value):
        """Taps one cell of a `Choice`."""
        choice = self.widget(name)
        self.click(choice.cells()[[each for each, _ in choice.choices].index(value)].center)

    def labels(self):
        return [widget.text for widget in self.scene.layer.widgets if isinstance(widget, Label)]

    def screenshot(self, path):
        self.wait(0.2)
        if self.stage.canvas.sharpen(wait=True):
            self.post(pygame.WINDOWEXPOSED)
        pygame.image.save(self.surface, path)

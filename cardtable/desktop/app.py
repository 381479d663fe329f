"""Builds the parts and runs the loop."""

import gc
import time
from importlib import import_module
from threading import Thread

from cardtable.desktop.system_language import system_language
from cardtable.host.worker import Worker
from cardtable.language import Language
from cardtable.model.assets import ASSETS
from cardtable.scenes.lobby.lobby import Lobby
from cardtable.scenes.router import Router
from cardtable.scenes.stage.preferences import Preferences
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.stage.store_watch import StoreWatch
from cardtable.storage.store import Store
from cardtable.ui.audio import Audio
from cardtable.ui.canvas import SMALLEST, Look
from cardtable.ui.inputs import Exposed
from cardtable.ui.sheet import card_sheet
from cardtable.ui.window import Window

FRAME_SECONDS = 1 / 60
NAP_SHARE, LONGEST_NAP = 0.03, 0.25
"""A still screen is looked at ever more rarely: by this share of the time that it has been still."""
NAP_BESIDE_PHONES = 0.025
"""Short, because a phone ends it but the mouse cannot."""
LONGEST_STEP = 0.1
USUAL_GARBAGE_THRESHOLD = 2000
"""`__main__` raises it for the start."""
IMAGE_SECONDS = 0.005
"""Time enough to make any one card's image."""


def _load_the_table() -> None:
    """While the player looks at the lobby, so that the first game opens as quickly as any other."""
    for module in ("host.requests", "modes.casual", "scenes.play.play", "scenes.screens"):
        import_module(f"cardtable.{module}")
    # All that exists by now lasts, and looking through it for garbage would drop a frame each time.
    gc.freeze()


class App:
    def __init__(
        self,
        store: Store,
        size: tuple[int, int] | None = None,
        worker: Worker | None = None,
        language: Language | None = None,
        listen: tuple[str, int] | None = None,
    ) -> None:
        """Raises `NoDisplayError` when no window can be opened."""
        settings = store.settings
        card_sheet(settings.four_colour)  # Loads while the window opens.
        self.window = Window(
            size or settings.window_size,
            Look(settings.four_colour),
            exactly=size is not None,
            maximised=settings.maximised and size is None,
        )
        self._opened_as = self.window.size, self.window.maximised
        self.store, self.worker, audio = store, worker or Worker(), Audio(ASSETS / "audio")
        preferences = Preferences(store, self.window, audio, system_language(), language)
        self.stage = Stage(self.window, preferences, audio, store.sound_folder)
        self.router = Router(self.stage, store, self.worker, listen)
        self._store_watch = StoreWatch(self.stage, store)
        self.stage.push(Lobby(self.stage, self.router, store))

    def step(self, seconds: float) -> bool:
        """One turn of the loop. True if it drew a frame."""
        drew = self.advance(seconds)
        self.window.show()
        return drew

    def advance(self, seconds: float) -> bool:
        with self.router.unattended():
            self.window.pump()
        for event in self.window.inputs():
            self.router.handle(event)
        self.worker.poll()
        if self.stage.audio.poll():
            self.stage.handle(Exposed())
        self._store_watch.poll()
        self.router.poll(seconds)
        self.stage.update(seconds)
        field = self.stage.scene.layer.typing_in
        self.window.take_text(field.rect if field else None)
        return self.stage.draw()

    def finish_starting(self) -> None:
        """What can wait until something is on the screen."""
        gc.freeze()
        gc.set_threshold(USUAL_GARBAGE_THRESHOLD)
        self.stage.start_sound()
        Thread(target=_load_the_table, name="warm-up").start()

    def run(self) -> None:
        self.step(0)
        self.finish_starting()
        seconds, last_drawn = 0.0, time.perf_counter()
        while self.stage.running:
            began = time.perf_counter()
            if self.step(seconds):
                last_drawn = began
            self.rest(until=began + FRAME_SECONDS)
            seconds = min(time.perf_counter() - began, LONGEST_STEP)
            seconds += self._nap(still_for=began - last_drawn)

    def rest(self, until: float) -> None:
        """Spends the time between frames on images that later ones will need, and sleeps through the rest."""
        while time.perf_counter() < until - IMAGE_SECONDS and self.window.canvas.prepare_one():
            pass
        self.router.rest(max(0, until - time.perf_counter()))

    def _nap(self, still_for: float) -> float:
        """Returns the time slept, or 0 if an input ended it: what that sets moving must start from rest."""
        nap = min(still_for * NAP_SHARE, LONGEST_NAP)
        if nap < FRAME_SECONDS:
            return 0
        if self.router.phones:
            began = time.perf_counter()
            self.router.rest(min(nap, NAP_BESIDE_PHONES))
            return min(time.perf_counter() - began, LONGEST_STEP)
        return 0 if self.window.wait(nap) else nap

    def close(self) -> None:
        stage, window = self.stage, self.window
        if (window.size, window.maximised) != self._opened_as and not window.full_screen:
            # A maximised window keeps the size that it will go back to.
            size = {} if window.maximised else {"window_size": tuple(map(max, window.size, SMALLEST))}
            self.store.change_settings(maximised=window.maximised, **size)
        stage.clear()
        self.router.close()
        self.worker.close()
        stage.audio.close()
        self.window.close()

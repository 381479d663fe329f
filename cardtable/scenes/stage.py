"""The scene manager: a stack of scenes, and the services that they share."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import pygame
from pygame import Surface

from cardtable.host.worker import Worker
from cardtable.model.assets import ASSETS
from cardtable.model.cues import Cue
from cardtable.model.session import Session
from cardtable.scenes.scene import Scene
from cardtable.scenes.toasts import Toasts
from cardtable.storage.recordings import find_recordings
from cardtable.storage.settings import Settings
from cardtable.storage.store import Store
from cardtable.ui.audio import Audio
from cardtable.ui.canvas import Canvas, Look
from cardtable.ui.inputs import Closed, Dropped, Exposed, Input, Key, Motion, Press, Resized
from cardtable.ui.tween import Tween, between
from cardtable.ui.window import Window

_FADE_SECONDS, _FADE_FROM = 0.16, 0.45
_PACES = {"slow": 1.5, "normal": 1.0, "fast": 0.55}


class Routes(Protocol):
    """Ways to the scenes that lead to each other, which therefore cannot import each other."""

    def sit(self, session: Session) -> None:
        """Sits down to a game, which becomes its title's saved game."""

    def start(self, session: Session) -> None:
        """Sits down to a game that is not the saved one, asking first if that would replace it."""

    def resume(self, game_id: str) -> None: ...

    def learn(self, game_id: str) -> None: ...

    def review(self, session: Session) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def show_keys(self) -> None: ...


def look_of(settings: Settings) -> Look:
    return Look(settings.four_colour, settings.card_back, settings.large_text)


class Stage:
    def __init__(
        self, window: Window, store: Store, audio: Audio, worker: Worker, routes: Callable[["Stage"], Routes]
    ) -> None:
        self.window, self.store, self.audio, self.worker = window, store, audio, worker
        self.routes = routes(self)
        self.scenes: list[Scene] = []
        self.toasts = Toasts()
        self.running = True
        self.using_keys = False
        self.muted = store.settings.muted
        """May be set for one run, without changing what is remembered."""
        self._stale = True
        self._burst_spent = False
        self._beneath: Surface | None = None
        self._fade = Tween()
        self._apply_settings()

    @property
    def canvas(self) -> Canvas:
        return self.window.canvas

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def pace(self) -> float:
        """What to multiply the length of an animation by."""
        return _PACES[self.settings.animation_speed]

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._restack(len(self.scenes), scene)

    def pop(self) -> None:
        self._restack(len(self.scenes) - 1)

    def replace(self, scene: Scene) -> None:
        self._restack(len(self.scenes) - 1, scene)

    def home(self, scene: Scene | None = None) -> None:
        """Back to the lobby, and on to `scene` if one is given."""
        self._restack(1, scene)

    def toast(self, message: str) -> None:
        self.toasts.add(message)

    def spend_burst(self) -> None:
        """The decision on screen has changed, so further clicks of the same burst are not meant for it."""
        self._burst_spent = True

    def change_settings(self, **changes: object) -> None:
        self.store.change_settings(**changes)
        if "muted" in changes:
            self.muted = self.settings.muted
        self._apply_settings()
        if "window_size" in changes:
            self.window.resize(self.settings.window_size)

    def toggle_mute(self) -> None:
        self.change_settings(muted=not self.muted)

    def find_recordings(self) -> dict[Cue, Path]:
        return find_recordings([ASSETS / "audio", self.store.sound_folder])

    def start_sound(self) -> None:
        """Plays the best recordings that can be found from now on."""
        self.audio.set_muted(self.muted)
        for problem in self.audio.start(self.find_recordings()):
            self.toast(problem)
        self.scene.refresh()
        self._stale = True

    def handle(self, event: Input) -> None:
        self._stale = True
        if isinstance(event, Press) or (isinstance(event, Key) and event.navigates):
            self.using_keys = isinstance(event, Key)
        if isinstance(event, Press) and event.clicks == 1:
            self._burst_spent = False
        focused = self.scene.layer.focused
        match event:
            case Closed():
                self.running = False
            case Resized() | Exposed():
                self._beneath = None
            case Dropped(path):
                self.routes.open_file(path)
            case Press() if self._burst_spent:
                pass
            case Press(at) if self.toasts.dismiss_at(at):
                self.spend_burst()
            case Key(pygame.K_m) if not (focused and focused.takes_text):
                self.toggle_mute()
            case Key(pygame.K_F11):
                self.change_settings(full_screen=not self.settings.full_screen)
            case Key(pygame.K_F2):
                self.routes.show_keys()
            case _:
                self.scene.handle(event)
        if not isinstance(event, Motion):
            self.scene.refresh()

    def update(self, seconds: float) -> None:
        self.worker.poll()
        for notice in self.store.take_notices():
            self.toast(notice)
        self._stale |= self.scene.update(seconds) | self.toasts.update(seconds) | self._fade.advance(seconds)

    def draw(self) -> bool:
        """Draws a frame if anything has changed, and says whether it did."""
        if not self._stale:
            return False
        if self.window.follow_size():
            self.handle(Resized())
        self._stale = False
        canvas, veil = self.canvas, self.scene.veil
        if veil is not None:
            self._draw_beneath(canvas)
            canvas.veil(between(1, veil, self._fade.progress))
        self.scene.layer.shows_focus = self.using_keys
        self.scene.draw(canvas)
        if veil is None and not self._fade.done:
            canvas.veil(between(_FADE_FROM, 1, self._fade.progress))
        self.toasts.draw(canvas)
        return True

    def _draw_beneath(self, canvas: Canvas) -> None:
        """The nearest whole screen under an overlay, drawn once and kept."""
        if self._beneath:
            canvas.surface.blit(self._beneath)
            return
        scene = next(scene for scene in reversed(self.scenes) if scene.veil is None)
        scene.refresh()
        scene.layer.shows_focus = False
        scene.draw(canvas)
        self._beneath = canvas.surface.copy()

    def _restack(self, keep: int, scene: Scene | None = None) -> None:
        if self.scenes:
            self.scene.layer.forget_pointer()
            self._beneath = None
            # What an overlay lay on has been in sight all along, so it needs no fading in.
            uncovers = scene is None and self.scene.veil is not None and keep == len(self.scenes) - 1
            self._fade = Tween(0 if uncovers or self.settings.reduced_motion else _FADE_SECONDS)
        for gone in self.scenes[keep:]:
            gone.leave()
        self.scenes[keep:] = [scene] if scene else []
        self.spend_burst()
        self._stale = True
        self.scene.enter()
        self.scene.refresh()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.canvas.restyle(look_of(settings))
        self.audio.set_volumes(settings.music_volume, settings.effects_volume)
        self.audio.set_muted(self.muted)
        if settings.full_screen != self.window.full_screen:
            self.window.set_full_screen(settings.full_screen)

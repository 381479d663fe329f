"""The scene manager: a stack of scenes, of which the top one takes the input."""

from pathlib import Path

import pygame

from cardtable.scenes.stage.bursts import Bursts
from cardtable.scenes.stage.preferences import Preferences
from cardtable.scenes.stage.recordings import Recordings
from cardtable.scenes.stage.scene import Scene
from cardtable.scenes.stage.toasts import Toasts
from cardtable.scenes.stage.unsaved_mark import draw_unsaved_mark
from cardtable.ui.audio import Audio
from cardtable.ui.canvas import Canvas
from cardtable.ui.inputs import Exposed, Input, Key, Motion, Press, Resized, Unfocused
from cardtable.ui.tween import Tween, between
from cardtable.ui.window import Window

_FADE_SECONDS, _FADE_FROM = 0.16, 0.45
_DEAF_SECONDS = 0.5


class Stage:
    def __init__(
        self,
        window: Window,
        preferences: Preferences,
        audio: Audio,
        sound_folder: Path,
    ) -> None:
        self.window, self.preferences, self.audio = window, preferences, audio
        self.recordings = Recordings(audio, sound_folder, self.toast)
        self.scenes: list[Scene] = []
        self.toasts = Toasts()
        self.running = True
        self.using_keys = self.unsaved = False
        self._stale = True
        self.bursts = Bursts()
        self._restacks = 0
        self._fade, self._deaf = Tween(), Tween()

    @property
    def canvas(self) -> Canvas:
        return self.window.canvas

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

    def stop(self) -> None:
        self.running = False

    def clear(self) -> None:
        """As the window closes. Some scenes keep what was done in them only as they are left."""
        for scene in reversed(self.scenes):
            scene.leave()

    def ignore_input_briefly(self) -> None:
        """For a screen that appears by itself: a key or click already on its way was not meant for it."""
        self._deaf = Tween(_DEAF_SECONDS)

    def toast(self, message: str) -> None:
        self.toasts.add(message)

    def mark_unsaved(self, unsaved: bool) -> None:
        self._stale |= unsaved != self.unsaved
        self.unsaved = unsaved

    def start_sound(self) -> None:
        self.audio.set_muted(self.preferences.muted)
        self.recordings.use_best()
        self.scene.refresh()
        self._stale = True

    def handle(self, event: Input) -> None:
        self._stale = True
        self.scene.layer.shows_focus = self.using_keys  # Two keys may come within one frame.
        if isinstance(event, Press) or (isinstance(event, Key) and event.navigates):
            self.using_keys = isinstance(event, Key)
        focused = self.scene.layer.focused
        match event:
            case Resized() | Exposed():
                pass
            case Unfocused():
                for scene in self.scenes[:]:
                    scene.look_away()
            case Press() | Key() if not self.bursts.admits(
                event, (self.scene, self.scene.decision, self.toasts.dismissed)
            ):
                pass
            case Press(at) if self.toasts.dismiss_at(at):
                pass
            case Key(pygame.K_m) if not (focused and focused.takes_text):
                self.preferences.toggle_mute()
            case Key(pygame.K_F11):
                self.preferences.change(full_screen=not self.preferences.settings.full_screen)
            case Key() | Press() if not self._deaf.done:
                pass
            case _:
                self.scene.handle(event)
        if not isinstance(event, Motion):
            self.scene.refresh()

    def update(self, seconds: float) -> None:
        self._deaf.advance(seconds)
        self.bursts.update(seconds)
        self._stale |= self.scene.update(seconds) | self.toasts.update(seconds) | self._fade.advance(seconds)

    def draw(self) -> bool:
        """Draws a frame if anything has changed, and says whether it did."""
        if not (self._stale | self.canvas.sharpen()):
            return False
        if self.window.follow_size():
            self.handle(Resized())
        self._stale = False
        canvas, veil = self.canvas, self.scene.veil
        if veil is not None:
            canvas.kept("beneath", self._restacks, self._draw_beneath)
            canvas.veil(between(1, veil, self._fade.progress))
        self.scene.layer.shows_focus = self.using_keys
        self.scene.draw(canvas)
        if veil is None and not self._fade.done:
            canvas.veil(between(_FADE_FROM, 1, self._fade.progress))
        self.toasts.draw(canvas, self.scene.toast_room)
        if self.unsaved:
            draw_unsaved_mark(canvas)
        self.window.paint(canvas.finish())
        return True

    def _draw_beneath(self) -> None:
        """The nearest whole screen under an overlay."""
        scene = next(scene for scene in reversed(self.scenes) if scene.veil is None)
        scene.refresh()
        scene.layer.shows_focus = False
        scene.draw(self.canvas)

    def _restack(self, keep: int, scene: Scene | None = None) -> None:
        if self.scenes:
            self.scene.layer.forget_pointer()
            self._restacks += 1
            # What an overlay lay on has been in sight all along, so it needs no fading in.
            uncovers = scene is None and self.scene.veil is not None and keep == len(self.scenes) - 1
            at_once = uncovers or (scene and not scene.fades_in) or self.preferences.settings.reduced_motion
            self._fade = Tween(0 if at_once else _FADE_SECONDS)
        for gone in self.scenes[keep:]:
            gone.leave()
        self.scenes[keep:] = [scene] if scene else []
        self._stale = True
        self.scene.enter()
        self.scene.refresh()

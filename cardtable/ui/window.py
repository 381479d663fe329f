"""The window: opens it, and turns its events into inputs. The only place that knows points from pixels."""

import os
from collections.abc import Iterator
from pathlib import Path

import pygame

from cardtable.model.assets import ASSETS
from cardtable.ui import inputs, text
from cardtable.ui.canvas import SMALLEST, Canvas, Look, Point
from cardtable.ui.frames import Mark, Painter
from cardtable.ui.inputs import Input

TITLE = "Card Table"

_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_WAYLAND_WMCLASS": "cardtable",
}
_REPEATING_KEYS = {*inputs.ARROWS, pygame.K_BACKSPACE, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN}


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, size: tuple[int, int], look: Look) -> None:
        _open_display()
        self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load(ASSETS / "app" / "icon-64.png"))
        self._held_keys: set[int] = set()
        self.full_screen = False
        self.canvas = Canvas(self.surface.size, look)
        self._painter = Painter()
        self._unshown = False
        pygame.key.set_repeat(350, 45)

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    @property
    def screen_size(self) -> tuple[int, int]:
        return max(pygame.display.get_desktop_sizes())

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        self.full_screen = full_screen

    @property
    def surface(self) -> pygame.Surface:
        """What the window shows. Scenes never touch it: they draw on the canvas."""
        return self._window.get_surface()

    def paint(self, marks: list[Mark]) -> None:
        """Paints what differs from the last frame."""
        self._unshown |= bool(self._painter.paint(self.surface, marks))

    def show(self) -> None:
        if self._unshown:
            self._window.flip()
        self._unshown = False

    def close(self) -> None:
        self._window.destroy()
        text.forget_fonts()
        pygame.quit()

    def inputs(self) -> Iterator[Input]:
        events = pygame.event.get()
        if self.follow_size():
            yield inputs.Resized()
        for event in events:
            if translated := self._translate(event):
                yield translated

    def follow_size(self) -> bool:
        """Fits the canvas to the window. True if its size had changed."""
        if self.surface.size == self.canvas.size:
            return False
        self.canvas.resize(self.surface.size)
        self._painter.forget()
        return True

    def _translate(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return inputs.Motion(self._units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return inputs.Press(self._units(event.pos), getattr(event, "clicks", 1))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return inputs.Release(self._units(event.pos))
            case pygame.MOUSEWHEEL:
                return inputs.Wheel(event.precise_y)
            case pygame.KEYDOWN if event.key in _REPEATING_KEYS or event.key not in self._held_keys:
                self._held_keys.add(event.key)
                control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
                return inputs.Key(event.key, bool(event.mod & pygame.KMOD_SHIFT), bool(control))
            case pygame.KEYUP:
                self._held_keys.discard(event.key)
            case pygame.TEXTINPUT:
                return inputs.Typed(event.text)
            case pygame.DROPFILE:
                return inputs.Dropped(Path(event.file))
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._painter.forget()
                return inputs.Exposed()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return inputs.Closed()
        return None

    def _units(self, position: Point) -> Point:
        """Mouse events come in points, which a dense display draws with several pixels each."""
        factor = self.canvas.rect.width / self.size[0]
        return position[0] * factor, position[1] * factor


def _open_display() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"Card Table needs a display, and none could be opened: {error}.") from error
    # With no screen, SDL quietly falls back to drawing into memory.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("Card Table needs a display, and none was found: start it from a desktop.")
    # X11 takes finished frames directly, with no graphics driver to load. Wayland cannot do without one.
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()

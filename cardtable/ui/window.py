"""The window: opens it, and turns its events into inputs. The only place that knows points from pixels."""

import os
from collections.abc import Iterator
from pathlib import Path

import pygame
from pygame import FRect, Rect

from cardtable.language import say
from cardtable.model.assets import ASSETS
from cardtable.ui import fonts, inputs, placement, sdl
from cardtable.ui.canvas import SMALLEST, Canvas, Look, Point
from cardtable.ui.frames import Mark, Painter
from cardtable.ui.inputs import Input
from cardtable.ui.keyboard import Keyboard
from cardtable.ui.mouse import Mouse
from cardtable.ui.placement import Size

TITLE = "Card Table"

_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_WAYLAND_WMCLASS": "cardtable",
}


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, size: Size, look: Look, *, exactly: bool = False, maximised: bool = False) -> None:
        """Opens no larger than the screen has room for, unless `size` is wanted `exactly`."""
        _open_display()
        room = placement.room_within(sdl.usable_area())
        size = size if exactly else placement.fitted(size, room)
        on_x11 = pygame.display.get_driver() == "x11"
        corner = pygame.WINDOWPOS_CENTERED if exactly else placement.centred(size, room, of_frame=on_x11)
        self._window = pygame.Window(TITLE, size, corner, resizable=True, allow_high_dpi=True)
        # A small screen at a large scale has less room than the layout needs, which is then drawn smaller.
        self._window.minimum_size = placement.fitted(SMALLEST, room)
        if not exactly:
            self._keep_on_screen()
        if maximised:
            self._window.maximize()
        self.maximised = maximised
        self._window.set_icon(pygame.image.load(ASSETS / "app" / "icon-64.png"))
        self._keyboard = Keyboard()
        self._mouse = Mouse(self._units)
        self._text_box: FRect | None = None
        self.full_screen = False
        self.canvas = Canvas(self.surface.size, look)
        self._painter = Painter()
        self._unshown = False
        pygame.key.set_repeat(350, 45)
        pygame.key.stop_text_input()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    @property
    def screen_size(self) -> tuple[int, int]:
        """The largest that the window can be on its screen."""
        return self._room().size

    def resize(self, size: tuple[int, int]) -> None:
        if self.maximised:
            self._window.restore()
        self._window.size = size
        if not (room := self._room()).contains(self._window.position, size):
            self._window.position = placement.centred(size, room)

    def take_text(self, box: FRect | None) -> None:
        """Text input is on only for a field, because an input method swallows the keys while it is."""
        if box == self._text_box:
            return
        self._text_box, self._keyboard.typing = box, box is not None
        if box is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.start_text_input()
            points = self.size[0] / self.canvas.rect.width
            pygame.key.set_text_input_rect(Rect([length * points for length in box]))

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        self.full_screen = full_screen

    def keep_awake(self, awake: bool) -> None:
        """Holds the screen saver off, for when people play without touching this computer."""
        if awake == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not awake)
            if not awake and pygame.display.get_driver() == "x11":
                sdl.release_x11_screen_saver(self._window)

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
        fonts.forget_fonts()
        pygame.quit()

    def wait(self, seconds: float) -> bool:
        """Sleeps at no cost for at most `seconds`. True if an input cut that short."""
        return sdl.wait_for_event(seconds)

    def pump(self) -> None:
        """Fetches `inputs` from the system. Windows stays here while it drags the window, but threads run."""
        sdl.pump_events()

    def inputs(self) -> Iterator[Input]:
        events = pygame.event.get(pump=False, exclude=pygame.AUDIODEVICEREMOVED)  # left for the mixer
        if self.follow_size():
            yield inputs.Resized()
        for event in events:
            yield from self._mouse.translate(event)
            if translated := self._translate(event):
                yield translated
        yield from self._mouse.watch()

    def follow_size(self) -> bool:
        """Fits the canvas to the window. True if its size had changed."""
        if self.surface.size == self.canvas.size:
            return False
        self.canvas.resize(self.surface.size)
        self._painter.forget()
        return True

    def _translate(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._keyboard.press(event)
            case pygame.KEYUP:
                self._keyboard.release(event)
            case pygame.WINDOWFOCUSLOST:
                self._keyboard.release_all()
                return inputs.Unfocused()
            case pygame.TEXTINPUT:
                return inputs.Typed(event.text)
            case pygame.TEXTEDITING:
                return inputs.Composing(event.text)
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED if not self.full_screen:
                self.maximised = event.type == pygame.WINDOWMAXIMIZED
            case pygame.DROPFILE:
                return inputs.Dropped(Path(event.file))
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._painter.forget()
                return inputs.Exposed()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return inputs.Closed()
        return None

    def _room(self) -> Rect:
        return placement.room_within(sdl.usable_area(self._window), sdl.borders(self._window))

    def _keep_on_screen(self) -> None:
        """The frame may be thicker than was allowed for, or the system may have chosen another screen."""
        size = placement.fitted(self.size, self._room())
        if size != self.size:
            self._window.minimum_size = placement.fitted(SMALLEST, self._room())
            self._window.size = size
            self._window.position = placement.centred(size, self._room())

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
        raise NoDisplayError(
            say("Card Table needs a display, and none could be opened: {error}.", error=str(error))
        ) from error
    # With no screen, SDL quietly falls back to drawing into memory.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError(say("Card Table needs a display, and none was found: start it from a desktop."))
    # X11 takes finished frames directly, with no graphics driver to load. Wayland cannot do without one.
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()

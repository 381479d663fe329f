"""The widget protocol, and the widgets that only show something."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect

from cardtable.ui.canvas import Align, Canvas, Point
from cardtable.ui.inputs import Key, Press
from cardtable.ui.theme import BODY, CLEAR, IVORY, OLD_BRASS, PANEL, RADIUS, Colour, Style

Action = Callable[[], object]


@dataclass(eq=False)
class Widget:
    """Scenes build their widgets afresh whenever something changes, so a widget holds little state."""

    rect: FRect
    name: str = field(default="", kw_only=True)
    """An id, the same in every language, that keeps the focus and a press on it through a rebuild."""
    enabled: bool = field(default=True, kw_only=True)
    tip: str = field(default="", kw_only=True)
    clip: FRect | None = field(default=None, init=False)
    hovered: bool = field(default=False, init=False)
    pressed: bool = field(default=False, init=False)
    focused: bool = field(default=False, init=False)

    interactive = False
    takes_text = False
    follows_drag = False
    """A drag that begins here belongs to this widget, and does not scroll."""
    corner = float(RADIUS)

    def contains(self, point: Point) -> bool:
        return self.rect.collidepoint(point) and (self.clip is None or self.clip.collidepoint(point))

    def measure(self, canvas: Canvas) -> None:
        """Once built, for a widget whose parts depend on how wide its words are."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.panel(self.rect.inflate(8, 8), CLEAR, IVORY, self.corner + 4, line=2)

    def press(self, press: Press) -> None:
        """The pointer went down on the widget."""

    def drag(self, point: Point) -> None:
        """The pointer moved while down."""

    def tap(self, press: Press) -> None:
        """The pointer came up on the widget that it went down on."""

    def key(self, key: Key) -> bool:
        """A key was pressed while the widget had the focus. True if it was used."""
        return False

    def type(self, text: str) -> None:
        """Text was typed while the widget had the focus."""


@dataclass(eq=False)
class Label(Widget):
    """Text. One line is centred on the rectangle's height; wrapped text starts at its top."""

    text: str
    style: Style = BODY
    colour: Colour = IVORY
    align: Align = "left"
    wrap: bool = False

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        if self.wrap:
            canvas.paragraph(self.text, rect, self.style, self.colour, self.align)
        elif self.align == "left":
            canvas.text(self.text, rect.midleft, self.style, self.colour, "midleft", rect.width)
        elif self.align == "right":
            canvas.text(self.text, rect.midright, self.style, self.colour, "midright", rect.width)
        else:
            canvas.text(self.text, rect.center, self.style, self.colour, "center", rect.width)


@dataclass(eq=False)
class Panel(Widget):
    fill: Colour = PANEL
    border: Colour | None = OLD_BRASS
    shadow: bool = True

    def draw(self, canvas: Canvas) -> None:
        if self.shadow:
            canvas.halo(self.rect.move(0, 5), (0, 0, 0, 140), blur=16, radius=14)
        canvas.panel(self.rect, self.fill, self.border, radius=14)


@dataclass(eq=False)
class Drawing(Widget):
    """Whatever a function draws in the rectangle, which moves when its page scrolls."""

    paint: Callable[[Canvas, FRect], None]

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas, self.rect)

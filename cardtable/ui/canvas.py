"""Draws in layout units, so that scenes never see a pixel and every size is drawn afresh and sharp.

A window is always at least 800×600 units. Larger ones first gain room, up to about 1280×720, then scale.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from cardtable.language import ENGLISH, Language
from cardtable.model.card import UNSEEN, Card, is_known
from cardtable.ui import shapes, text
from cardtable.ui.cache import SurfaceCache
from cardtable.ui.felt import Cloth, table_top
from cardtable.ui.sheet import CardSheet, dimmed
from cardtable.ui.theme import BODY, IVORY, LARGE_TEXT, RADIUS, Colour, Style

Point = tuple[float, float]
Anchor = Literal["topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom"]
Align = Literal["left", "center", "right"]

SMALLEST = (800, 600)
_ROOMY = (1100, 720)
_CACHED_WINDOWS = 2.5
_LINE_SPACING = 1.28


@dataclass(frozen=True)
class Look:
    """The player's choices that change how things are drawn."""

    four_colour: bool = False
    card_back: str = "crimson"
    large_text: bool = False
    language: Language = ENGLISH


class Canvas:
    def __init__(self, surface: Surface, look: Look) -> None:
        self.look = look
        self._sheet = CardSheet(look.four_colour)
        self.attach(surface)

    def attach(self, surface: Surface) -> None:
        """Draws on `surface` from now on."""
        width, height = surface.size
        self.surface = surface
        snug = min(width / SMALLEST[0], height / SMALLEST[1], 1)
        self.scale = max(snug, min(width / _ROOMY[0], height / _ROOMY[1]))
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)
        self._cache = SurfaceCache(round(max(width * height, 1_000_000) * _CACHED_WINDOWS))
        self._table_top: tuple[object, Surface] | None = None

    def restyle(self, look: Look) -> None:
        if look.four_colour != self._sheet.four_colour:
            self._sheet = CardSheet(look.four_colour)
        self.look = look

    def put(self, words: str) -> str:
        """Words as this screen shows them. All that draws or measures text does this itself."""
        return self.look.language.put(words)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: FRect) -> Rect:
        x, y, width, height = [round(length * self.scale) for length in rect]
        return Rect(x, y, max(1, width), max(1, height))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(outer))
        yield
        self.surface.set_clip(outer)

    def felt(self, cloth: Cloth, ring: FRect | None = None) -> None:
        design = cloth, self.pixels(ring) if ring else None
        if self._table_top is None or self._table_top[0] != design:
            self._table_top = None  # frees the old one before the new one is made
            self._table_top = design, table_top(self.surface.size, cloth, self.scale, design[1])
        self.surface.blit(self._table_top[1])

    def veil(self, light: float) -> None:
        """Darkens all that is drawn so far to the share `light` of its brightness."""
        self.surface.fill([round(255 * light)] * 3, special_flags=pygame.BLEND_RGB_MULT)

    def panel(
        self,
        rect: FRect,
        fill: Colour,
        border: Colour | None = None,
        radius: float = RADIUS,
        line: float = 1,
        *,
        lit: bool = False,
    ) -> None:
        """A rounded rectangle. A `lit` one darkens towards its foot."""
        area = self.pixels(rect)
        shape = (area.size, self.px(radius), fill, border, max(1, self.px(line)))

        def make() -> Surface:
            return shapes.shaded(shapes.rounded(*shape), 205) if lit else shapes.rounded(*shape)

        self.surface.blit(self._cache.get(("panel", shape, lit), make), area)

    def halo(self, rect: FRect, colour: Colour, blur: float = 10, radius: float = RADIUS) -> None:
        """A shadow or a glow round `rect`."""
        area = self.pixels(rect)
        shape = (area.size, self.px(radius), max(1, self.px(blur)), colour)
        image = self._cache.get(("halo", shape), lambda: shapes.halo(*shape))
        self.surface.blit(image, image.get_rect(center=area.center))

    def rule(self, rect: FRect, colour: Colour) -> None:
        """A plain opaque rectangle, such as a dividing line."""
        self.surface.fill(colour, self.pixels(rect))

    def curve(
        self, points: Sequence[Point], colour: Colour, width: float = 2, fill: Colour | None = None
    ) -> None:
        """A smooth line through `points`, closed and filled if `fill` is given."""
        xs, ys = zip(*points, strict=True)
        box = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(
            2 * width + 2, 2 * width + 2
        )
        area = self.pixels(box)
        path = " ".join(f"{x * self.scale - area.x:.1f},{y * self.scale - area.y:.1f}" for x, y in points)
        stroke = (
            f'{shapes.paint("stroke", colour)} stroke-width="{width * self.scale}" stroke-linejoin="round"'
        )
        body = f'<{"polygon" if fill else "polyline"} points="{path}" {shapes.paint("fill", fill)} {stroke}/>'
        self.surface.blit(self._cache.get(body, lambda: shapes.vector(area.size, body)), area)

    def icon(self, name: str, centre: Point, size: float, colour: Colour = IVORY) -> None:
        shape = (name, max(2, self.px(size)), colour)
        self._place(self._cache.get(shape, lambda: shapes.icon(*shape)), centre)

    def card(
        self,
        card: Card,
        centre: Point,
        height: float,
        angle: float = 0,
        *,
        dim: bool = False,
        stretch: Point = (1, 1),
        back: str | None = None,
        crisp: bool = False,
    ) -> None:
        """A card's face, or its back if it is not known. `stretch` is for cards in motion."""
        pattern = "" if is_known(card) else back or self.look.card_back
        image = self._card(max(card, UNSEEN), pattern, max(8, self.px(height)), round(angle), dim, crisp)
        if stretch != (1, 1):
            size = max(1, image.width * stretch[0]), max(1, image.height * stretch[1])
            image = pygame.transform.scale(image, size)
        self._place(image, centre)

    def _card(
        self, card: Card, back: str, height: int, angle: int, dim: bool, crisp: bool = False
    ) -> Surface:
        def make() -> Surface:
            if dim:
                return dimmed(self._card(card, back, height, angle, dim=False))
            if angle and crisp:
                turned = pygame.transform.rotozoom(self._sheet.card(card, back, 2 * height), angle, 1)
                return pygame.transform.smoothscale_by(turned, 0.5)
            if angle:
                return pygame.transform.rotozoom(self._card(card, back, height, 0, dim), angle, 1)
            return self._sheet.card(card, back, height)

        return self._cache.get((card, back, height, angle, dim, crisp, self.look.four_colour), make)

    def text(
        self,
        words: str,
        at: Point,
        style: Style = BODY,
        colour: Colour = IVORY,
        anchor: Anchor = "midleft",
        width: float | None = None,
    ) -> None:
        """One line, made smaller and then cut short if it would exceed `width`."""
        words, size = self.put(words), self._font_size(style)
        if width is not None:
            words, size = text.fitted(words, style.font, size, self.px(width) + 1)
        line = (words, style.font, size, colour)
        self._place(self._cache.get(line, lambda: text.render(*line)), at, anchor)

    def paragraph(
        self, words: str, rect: FRect, style: Style = BODY, colour: Colour = IVORY, align: Align = "left"
    ) -> None:
        """Wrapped text, from the top of `rect` down."""
        places: dict[Align, tuple[float, Anchor]] = {
            "left": (rect.left, "midleft"),
            "center": (rect.centerx, "center"),
            "right": (rect.right, "midright"),
        }
        x, anchor = places[align]
        for number, line in enumerate(self.wrap(words, rect.width, style)):
            self.text(line, (x, rect.top + (number + 0.5) * self.line_height(style)), style, colour, anchor)

    def wrap(self, words: str, width: float, style: Style = BODY) -> tuple[str, ...]:
        return text.wrap(self.put(words), style.font, self._font_size(style), self.px(width) + 1)

    def text_width(self, words: str, style: Style = BODY) -> float:
        return text.width_of(self.put(words), style.font, self._font_size(style)) / self.scale

    def text_height(self, words: str, width: float, style: Style = BODY) -> float:
        return len(self.wrap(words, width, style)) * self.line_height(style)

    def line_height(self, style: Style = BODY) -> float:
        return self._font_size(style) * _LINE_SPACING / self.scale

    def _font_size(self, style: Style) -> int:
        # Titles are large already, and have no room to grow.
        enlarged = self.look.large_text and style.size < 25
        return max(4, self.px(style.size * (LARGE_TEXT if enlarged else 1)))

    def _place(self, image: Surface, at: Point, anchor: Anchor = "center") -> None:
        self.surface.blit(image, image.get_rect(**{anchor: (self.px(at[0]), self.px(at[1]))}))

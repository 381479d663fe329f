"""Draws in layout units, so that scenes never see a pixel and every size is drawn afresh and sharp.

A window is always at least 800×600 units. Larger ones first gain room, up to about 1280×720, then scale.
Drawing only lists marks. The window paints those that differ from the last frame's.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from cardtable.language import ENGLISH, Language
from cardtable.model.card import UNSEEN, Card, is_known
from cardtable.ui import shapes, text
from cardtable.ui.cache import SurfaceCache
from cardtable.ui.card_images import CardImage, CardImages
from cardtable.ui.felt import Cloth, TableTops
from cardtable.ui.frames import Box, Mark
from cardtable.ui.ring import ring_pieces
from cardtable.ui.sheet import card_sheet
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
    def __init__(self, size: shapes.Size, look: Look) -> None:
        self.look = look
        self._marks: list[Mark] = []
        self._clip: Box | None = None
        self._table_tops = TableTops()
        self.resize(size)

    def resize(self, size: shapes.Size) -> None:
        width, height = self.size = size
        snug = min(width / SMALLEST[0], height / SMALLEST[1], 1)
        self.scale = max(snug, min(width / _ROOMY[0], height / _ROOMY[1]))
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)
        self._cache = SurfaceCache(round(max(width * height, 1_000_000) * _CACHED_WINDOWS))
        self._cards = CardImages(self._cache)
        self._kept: dict[Hashable, tuple[object, list[Mark]]] = {}

    def restyle(self, look: Look) -> None:
        self.look = look
        self._kept.clear()

    def finish(self) -> list[Mark]:
        """Ends a frame, and returns its marks."""
        marks, self._marks = self._marks, []
        return marks

    def kept(self, name: Hashable, state: object, draw: Callable[[], object]) -> None:
        """Calls `draw` only if `state` differs from the last under this name, and else repeats its marks."""
        if name in self._kept and self._kept[name][0] == state:
            self._marks += self._kept[name][1]
        else:
            start = len(self._marks)
            draw()
            self._kept[name] = state, self._marks[start:]

    def prepare_one(self) -> bool:
        """Does one short chore, such as making an image that will soon be wanted. False if none is left."""
        return self._cards.prepare_one() or card_sheet(self.look.four_colour).pack_one()

    def sharpen(self, *, wait: bool = False) -> bool:
        """True if a backdrop that was drawn as a sketch is now ready to be drawn in full."""
        if ready := self._table_tops.collect(wait=wait):
            self._kept.clear()
        return ready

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
        outer, area = self._clip, self.pixels(rect)
        self._clip = _box(area.clip(outer) if outer else area)
        yield
        self._clip = outer

    @property
    def clip(self) -> Rect:
        return Rect(self._clip or (0, 0, *self.size))

    def felt(self, cloth: Cloth, ring: FRect | None = None) -> None:
        self._marks.append(Mark((0, 0, *self.size), self._table_tops.get(self.size, cloth, self.scale)))
        if ring and not isinstance(cloth, str):
            area = self.pixels(ring)
            for image, place in ring_pieces(area.size, self.scale):
                self._lay(image, place.move(area.topleft))

    def veil(self, light: float) -> None:
        """Darkens all that is drawn so far to the share `light` of its brightness."""
        grey = round(255 * light)
        self._marks.append(Mark((0, 0, *self.size), (grey, grey, grey), blend=pygame.BLEND_RGB_MULT))

    def picture(self, name: Hashable, rect: FRect, make: Callable[[shapes.Size], Surface]) -> None:
        """An image of one's own, made once for each size in pixels."""
        area = self.pixels(rect)
        self._lay(self._cache.get(("picture", name, area.size), lambda: make(area.size)), area)

    def sheet(
        self, rect: FRect, fill: Colour, border: Colour | None, radius: float, shadow: float = 0
    ) -> None:
        """A large opaque panel. Only its edges are images, since a whole one would crowd the cache."""
        area, corner = self.pixels(rect), self.px(radius)
        if blur := self.px(shadow):
            tile = shapes.halo_tile(corner, blur, (0, 0, 0, 140))
            self._frame(tile, area.move(0, blur // 3).inflate(2 * blur, 2 * blur))
        self._frame(shapes.rounded_tile(corner, fill, border, max(1, self.px(1))), area)
        self._marks.append(Mark(_box(area.inflate(-2 * corner, -2 * corner)), fill, self._clip))

    def _frame(self, tile: Surface, area: Rect) -> None:
        for source, target in shapes.edges(tile, area):
            piece = self._cache.get(
                (tile, _box(source), target.size), partial(shapes.piece, tile, source, target.size)
            )
            self._lay(piece, target)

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

        self._lay(self._cache.get(("panel", shape, lit), make), area)

    def halo(self, rect: FRect, colour: Colour, blur: float = 10, radius: float = RADIUS) -> None:
        """A shadow or a glow round `rect`."""
        area = self.pixels(rect)
        shape = (area.size, self.px(radius), max(1, self.px(blur)), colour)
        image = self._cache.get(("halo", shape), lambda: shapes.halo(*shape))
        self._lay(image, image.get_rect(center=area.center))

    def rule(self, rect: FRect, colour: Colour) -> None:
        """A plain opaque rectangle, such as a dividing line."""
        self._marks.append(Mark(_box(self.pixels(rect)), colour, self._clip))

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
        self._lay(self._cache.get((body, area.size), lambda: shapes.vector(area.size, body)), area)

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
        image = self._cards.get(self._card_image(card, height, angle, dim, back, crisp))
        width, tall = max(1, int(image.width * stretch[0])), max(1, int(image.height * stretch[1]))
        box = self.px(centre[0]) - width // 2, self.px(centre[1]) - tall // 2, width, tall
        self._marks.append(Mark(box, image, self._clip))

    def expect_card(
        self, card: Card, height: float, angle: float = 0, *, dim: bool = False, back: str | None = None
    ) -> None:
        """Says that a card will be drawn soon, so that its image can be made between frames."""
        self._cards.expect(self._card_image(card, height, angle, dim, back, False))

    def _card_image(
        self, card: Card, height: float, angle: float, dim: bool, back: str | None, crisp: bool
    ) -> CardImage:
        pattern = "" if is_known(card) else back or self.look.card_back
        return CardImage(
            max(card, UNSEEN),
            pattern,
            self.look.four_colour,
            max(8, self.px(height)),
            round(angle),
            dim,
            crisp,
        )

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
        line = (words, style.font, size, colour, self.look.four_colour)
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
        self._lay(image, image.get_rect(**{anchor: (self.px(at[0]), self.px(at[1]))}))

    def _lay(self, image: Surface, area: Rect) -> None:
        self._marks.append(Mark((area.x, area.y, *image.size), image, self._clip))


def _box(rect: Rect) -> Box:
    return rect.x, rect.y, rect.width, rect.height

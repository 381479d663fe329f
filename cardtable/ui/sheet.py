"""The sprite sheet, and finished cards cut from it at any size. Lengths are in pixels."""

import json
import zlib
from contextlib import suppress
from functools import lru_cache
from threading import Thread

import pygame
from pygame import Surface

from cardtable.model.assets import ASSETS
from cardtable.model.card import Card, card_text, is_known
from cardtable.ui import shapes
from cardtable.ui.theme import CLEAR

ASPECT = 360 / 504
CORNER = 0.065 * ASPECT
"""The radius of a corner, as a share of the card's height."""

_FOLDER = ASSETS / "cards"
_EDGE = (60, 44, 24, 110)
_SHADOW = (0, 0, 0, 120)
_DIMMED = (186, 187, 192)


class CardSheet:
    """It loads in a thread, which needs no window and so can run while the rest of the program starts."""

    def __init__(self, four_colour: bool) -> None:
        index = json.loads((_FOLDER / "index.json").read_text(encoding="utf-8"))
        self._cell_size, self._corners = index["cell"], index["sprites"]
        self._path = _FOLDER / ("four-colour.png" if four_colour else "classic.png")
        self._whole: Surface | None = None
        self._palette: list[pygame.Color] = []
        self._packed: dict[str, bytes] = {}
        self._loading = Thread(target=self._load_ahead, name="card sheet")
        self._loading.start()

    def _load_ahead(self) -> None:
        # `_pixels` meets the same error again, where it can be reported.
        with suppress(OSError, pygame.error):
            self._load()

    def _load(self) -> Surface:
        self._whole = pygame.image.load(self._path)
        self._palette = self._whole.get_palette()
        return self._whole

    def pack_one(self) -> bool:
        """Packed, the cells take a tenth of the sheet's memory. False once all of them are."""
        name = next((name for name in self._corners if name not in self._packed), None)
        if name is None:
            self._whole = None
        else:
            self._packed[name] = zlib.compress(self._pixels(name), 1)
        return name is not None

    def _pixels(self, name: str) -> bytes:
        if name in self._packed:
            return zlib.decompress(self._packed[name])
        self._loading.join()
        whole = self._whole or self._load()
        return pygame.image.tobytes(whole.subsurface(self._corners[name], self._cell_size), "P")

    def card(self, card: Card, back: str, height: int) -> Surface:
        """A card with round corners, centred on its soft shadow."""
        size = (max(2, round(height * ASPECT)), height)
        pixels = self._pixels(card_text(card) if is_known(card) else f"back-{back}")
        cell = pygame.image.frombuffer(pixels, self._cell_size, "P")
        cell.set_palette(self._palette)
        mask, edge, shadow = _outline(size)
        face = pygame.transform.smoothscale(cell.convert(), size).convert_alpha()
        face.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
        face.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        face.blit(edge)
        image = shadow.copy()
        image.blit(face, face.get_rect(center=image.get_rect().center))
        return image


@lru_cache(maxsize=4)
def _outline(size: shapes.Size) -> tuple[Surface, Surface, Surface]:
    """What all cards of a size share: the mask of their corners, their edge and their shadow."""
    height = size[1]
    radius, blur = max(2, round(height * CORNER)), max(2, height // 30)
    margin = blur + blur // 2
    shadow = shapes.blank((size[0] + 2 * margin, height + 2 * margin))
    shadow.blit(shapes.halo(size, radius, blur, _SHADOW), (margin - blur, 2 * (margin - blur)))
    edge = shapes.rounded(size, radius, CLEAR, _EDGE, max(1, height // 260))
    return shapes.rounded(size, radius, (255, 255, 255)), edge, shadow


card_sheet = lru_cache(maxsize=1)(CardSheet)


def dimmed(image: Surface) -> Surface:
    copy = image.copy()
    veil = Surface(image.size, pygame.SRCALPHA)
    veil.fill(_DIMMED)
    copy.blit(veil, special_flags=pygame.BLEND_RGBA_MULT)
    return copy

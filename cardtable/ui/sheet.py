"""The sprite sheet, and finished cards cut from it at any size. Lengths are in pixels."""

import json
import zlib
from functools import lru_cache

import pygame
from pygame import Surface

from cardtable.model.assets import ASSETS
from cardtable.model.card import Card, card_text, is_known
from cardtable.ui import shapes
from cardtable.ui.theme import CLEAR

ASPECT = 360 / 504
CORNER = 0.065 * ASPECT
"""The radius of a corner, as a share of the card's height."""
BACKS = ("crimson", "midnight", "emerald", "onyx")

_EDGE = (60, 44, 24, 110)
_SHADOW = (0, 0, 0, 120)
_DIMMED = (186, 187, 192)


class CardSheet:
    def __init__(self, four_colour: bool) -> None:
        folder = ASSETS / "cards"
        index = json.loads((folder / "index.json").read_text(encoding="utf-8"))
        self.four_colour = four_colour
        sheet = pygame.image.load(folder / ("four-colour.png" if four_colour else "classic.png"))
        self._cell_size, self._palette = index["cell"], sheet.get_palette()
        # Packed, the cells take a tenth of the sheet's memory, and one unpacks in less than a millisecond.
        self._cells = {
            name: zlib.compress(pygame.image.tobytes(sheet.subsurface(corner, self._cell_size), "P"), 1)
            for name, corner in index["sprites"].items()
        }

    def card(self, card: Card, back: str, height: int) -> Surface:
        """A card with round corners, centred on its soft shadow."""
        size = (max(2, round(height * ASPECT)), height)
        radius = max(2, round(height * CORNER))
        pixels = zlib.decompress(self._cells[card_text(card) if is_known(card) else f"back-{back}"])
        cell = pygame.image.frombuffer(pixels, self._cell_size, "P")
        cell.set_palette(self._palette)
        face = pygame.transform.smoothscale(cell.convert(), size).convert_alpha()
        face.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
        face.blit(shapes.rounded(size, radius, (255, 255, 255)), special_flags=pygame.BLEND_RGBA_MULT)
        face.blit(shapes.rounded(size, radius, CLEAR, _EDGE, max(1, height // 260)))

        blur = max(2, height // 30)
        margin = blur + blur // 2
        image = shapes.blank((size[0] + 2 * margin, size[1] + 2 * margin))
        image.blit(shapes.halo(size, radius, blur, _SHADOW), (margin - blur, 2 * (margin - blur)))
        image.blit(face, (margin, margin))
        return image


card_sheet = lru_cache(maxsize=1)(CardSheet)


def dimmed(image: Surface) -> Surface:
    copy = image.copy()
    veil = Surface(image.size, pygame.SRCALPHA)
    veil.fill(_DIMMED)
    copy.blit(veil, special_flags=pygame.BLEND_RGBA_MULT)
    return copy

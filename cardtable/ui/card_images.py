"""Cards at every size and angle, made when first drawn or, better, in the spare time before that."""

from typing import NamedTuple

import pygame
from pygame import Surface

from cardtable.model.card import Card
from cardtable.ui.cache import SurfaceCache
from cardtable.ui.sheet import card_sheet, dimmed


class CardImage(NamedTuple):
    card: Card
    back: str
    four_colour: bool
    height: int
    angle: int = 0
    dim: bool = False
    crisp: bool = False


class CardImages:
    def __init__(self, cache: SurfaceCache) -> None:
        self._cache = cache
        self._expected: dict[CardImage, None] = {}

    def get(self, wanted: CardImage) -> Surface:
        return self._cache.find(wanted) or self._cache.keep(wanted, self._make(wanted))

    def expect(self, wanted: CardImage) -> None:
        if self._cache.find(wanted) is None:
            self._expected[wanted] = None

    def prepare_one(self) -> bool:
        """Makes the image that has been expected longest. False when there is none."""
        wanted = next(iter(self._expected), None)
        if wanted:
            del self._expected[wanted]
            self.get(wanted)
        return wanted is not None

    def _make(self, wanted: CardImage) -> Surface:
        if wanted.dim:
            return dimmed(self.get(wanted._replace(dim=False)))
        if wanted.angle and not wanted.crisp:
            return pygame.transform.rotozoom(self.get(wanted._replace(angle=0)), wanted.angle, 1)
        sheet = card_sheet(wanted.four_colour)
        if wanted.angle:
            turned = pygame.transform.rotozoom(
                sheet.card(wanted.card, wanted.back, 2 * wanted.height), wanted.angle, 1
            )
            return pygame.transform.smoothscale_by(turned, 0.5)
        return sheet.card(wanted.card, wanted.back, wanted.height)

"""Keeps drawn surfaces for reuse, within a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    def __init__(self, most_pixels: int) -> None:
        self._room = most_pixels
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self.keep(key, make())

    def find(self, key: Hashable) -> Surface | None:
        if surface := self._surfaces.get(key):
            self._surfaces.move_to_end(key)
        return surface

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        self._surfaces[key] = surface
        self._room -= surface.width * surface.height
        while self._room < 0 and len(self._surfaces) > 1:
            _, oldest = self._surfaces.popitem(last=False)
            self._room += oldest.width * oldest.height
        return surface

"""Keeps drawn surfaces for reuse, within a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    def __init__(self, most_pixels: int) -> None:
        self._room = most_pixels
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        surface = self._surfaces[key] = make()
        self._room -= surface.width * surface.height
        while self._room < 0 and len(self._surfaces) > 1:
            _, oldest = self._surfaces.popitem(last=False)
            self._room += oldest.width * oldest.height
        return surface

"""A frame as a list of marks, repainted only where it differs from the last. Lengths are in pixels."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from cardtable.ui.theme import Colour

Box = tuple[int, int, int, int]

_MOST_PATCHES = 200
"""Beyond this, one large patch is quicker than many small ones."""


class Mark(NamedTuple):
    """One step of drawing. Images are compared by identity, so one must never change once it is in a mark."""

    box: Box
    source: Surface | Colour
    """An image is stretched to fill the box."""
    clip: Box | None = None
    blend: int = 0


def paint(surface: Surface, marks: Sequence[Mark], patches: Iterable[Rect]) -> None:
    """Paints each patch afresh. A frame begins with a mark that covers the window."""
    boxes = [Rect(mark.box) for mark in marks]
    for patch in patches:
        for index in patch.collidelistall(boxes):
            box, source, clip, blend = marks[index]
            area = patch.clip(box).clip(clip) if clip else patch.clip(box)
            if not area:
                continue
            if not isinstance(source, Surface):
                surface.fill(source, area, blend)
                continue
            image = source if source.size == box[2:] else pygame.transform.scale(source, box[2:])
            surface.blit(image, area, area.move(-box[0], -box[1]))


class Painter:
    def __init__(self) -> None:
        self._painted: list[Mark] = []

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._painted = []

    def paint(self, surface: Surface, marks: list[Mark]) -> list[Rect]:
        """Brings `surface` from the last frame to this one, and returns where it painted."""
        if marks == self._painted:
            return []
        whole = surface.get_rect()
        same_ground = marks[:1] == self._painted[:1]
        patches = _patches(_differences(self._painted, marks), whole) if same_ground else [whole]
        paint(surface, marks, patches)
        self._painted = marks
        return patches


def _differences(old: Sequence[Mark], new: Sequence[Mark]) -> set[Mark]:
    """The marks that came, went or changed places. Outside them, every pixel is painted as it was."""
    changed = set(old).symmetric_difference(new)
    before = [mark for mark in old if mark not in changed]
    after = [mark for mark in new if mark not in changed]
    if before != after:
        changed.update(*(pair for pair in zip(before, after, strict=False) if pair[0] != pair[1]))
        changed.update(before[len(after) :], after[len(before) :])
    return changed


def _patches(marks: Iterable[Mark], window: Rect) -> list[Rect]:
    """Rectangles that cover the marks. Two become one where that is no more to paint."""
    boxes = [window.clip(mark.box).clip(mark.clip or window) for mark in marks]
    patches: list[Rect] = []
    for box in sorted(filter(None, boxes), key=_area, reverse=True):
        for index in reversed(box.collidelistall(patches)):
            union = box.union(patches[index])
            if _area(union) <= _area(box) + _area(patches[index]):
                box = union
                del patches[index]
        patches.append(box)
    if len(patches) > _MOST_PATCHES or sum(map(_area, patches)) > _area(window):
        return [patches[0].unionall(patches)]
    return patches


def _area(rect: Rect) -> int:
    return rect.width * rect.height

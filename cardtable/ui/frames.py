"""A frame as a list of marks, repainted only where it differs from the last. Lengths are in pixels."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from cardtable.ui.theme import Colour

Box = tuple[int, int, int, int]

_PATCH_COST = 20_000
"""Painting one more patch takes about as long as this many more pixels."""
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
    stretched = cache(pygame.transform.scale)
    for patch in patches:
        surface.set_clip(patch)
        for index in patch.collidelistall(boxes):
            box, source, clip, blend = marks[index]
            if not isinstance(source, Surface):
                # pygame's blending fill ignores a clip that it lies wholly outside.
                if area := patch.clip(box).clip(clip or box):
                    surface.fill(source, area, blend)
                continue
            image = source if source.size == box[2:] else stretched(source, box[2:])
            if clip is None:
                surface.blit(image, box)
            elif area := patch.clip(clip).clip(box):
                surface.blit(image, area, area.move(-box[0], -box[1]))
    surface.set_clip(None)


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
    """Rectangles that cover the marks. Two become one where that is quicker to paint."""
    boxes = [window.clip(mark.box).clip(mark.clip) if mark.clip else window.clip(mark.box) for mark in marks]
    patches: list[Rect] = []
    for box in sorted(filter(None, boxes), key=_area, reverse=True):
        for index in reversed(box.collidelistall(patches)):
            patch = patches[index]
            union = box.union(patch)
            if union.w * union.h <= box.w * box.h + patch.w * patch.h + _PATCH_COST:
                box = union
                del patches[index]
        patches.append(box)
    if len(patches) > _MOST_PATCHES or sum(map(_area, patches)) > _area(window):
        return [patches[0].unionall(patches)]
    return patches


def _area(rect: Rect) -> int:
    return rect.width * rect.height

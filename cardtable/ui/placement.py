"""Where a window goes so that all of it, frame included, is on the usable screen. Lengths are in points."""

from pygame import Rect

Size = tuple[int, int]

_USUAL_BORDERS = (40, 8, 8, 8)
"""Top, left, bottom and right. A frame cannot be measured until it is shown, and on some systems never."""


def room_within(usable: Rect, borders: tuple[int, int, int, int] = (0, 0, 0, 0)) -> Rect:
    """What the frame leaves for the window's contents."""
    top, left, bottom, right = map(max, borders, _USUAL_BORDERS)
    return Rect(usable.x + left, usable.y + top, usable.width - left - right, usable.height - top - bottom)


def fitted(size: Size, room: Rect) -> Size:
    return min(size[0], room.width), min(size[1], room.height)


def centred(size: Size, room: Rect, *, of_frame: bool = False) -> tuple[int, int]:
    """The window's corner, or its frame's, by which X11 places a new one. The title bar stays in reach."""
    corner = Rect((0, 0), size).move_to(center=room.center)
    top, left, *_ = _USUAL_BORDERS if of_frame else (0, 0)
    return max(corner.x, room.x) - left, max(corner.y, room.y) - top

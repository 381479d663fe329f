"""A small vocabulary for writing SVG. Every function returns a fragment of markup."""

import math
import zlib
from collections.abc import Iterable

Point = tuple[float, float]


def element(tag: str, content: str = "", **attributes: str | float) -> str:
    """One element; underscores in attribute names become hyphens."""
    listed = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else format(round(value, 3), "g")}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{listed}>{content}</{tag}>" if content else f"<{tag}{listed}/>"


def document(width: int, height: int, *parts: str) -> str:
    """A whole picture. Lines have round ends and corners throughout."""
    body = group("\n", *parts, "\n", stroke_linecap="round", stroke_linejoin="round")
    size = {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"}
    return element("svg", body, xmlns="http://www.w3.org/2000/svg", **size) + "\n"


def group(*parts: str, **attributes: str | float) -> str:
    return element("g", "".join(parts), **attributes)


def _paint(fill: str, stroke: str | None, width: float) -> dict[str, str | float]:
    return {"fill": fill} if stroke is None else {"fill": fill, "stroke": stroke, "stroke_width": width}


def path(outline: str, fill: str, stroke: str | None = None, width: float = 1, **extra: str | float) -> str:
    return element("path", d=" ".join(outline.split()), **_paint(fill, stroke, width), **extra)


def line(outline: str, colour: str, width: float, **extra: str | float) -> str:
    return path(outline, "none", colour, width, **extra)


def dotted(outline: str, colour: str, size: float, spacing: float) -> str:
    return line(outline, colour, size, stroke_dasharray=f"0.01 {spacing}")


def circle(x: float, y: float, radius: float, fill: str, stroke: str | None = None, width: float = 1) -> str:
    return element("circle", cx=x, cy=y, r=radius, **_paint(fill, stroke, width))


def ellipse(x: float, y: float, across: float, down: float, fill: str) -> str:
    return element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill)


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """The outline of a rectangle, for `path`, `line` or `clipped`."""
    if not radius:
        return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}Z"
    across, down, r = width - 2 * radius, height - 2 * radius, radius
    arc = f"a{r:g} {r:g} 0 0 1"
    return (
        f"M{x + r:g} {y:g}h{across:g}{arc} {r:g} {r:g}v{down:g}{arc} {-r:g} {r:g}"
        f"h{-across:g}{arc} {-r:g} {-r:g}v{-down:g}{arc} {r:g} {-r:g}Z"
    )


def disc(x: float, y: float, radius: float) -> str:
    """The outline of a circle."""
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z"


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def polar(radius: float, degrees: float) -> Point:
    """The point at a bearing from the origin, clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star(points: int, outer: float, inner: float) -> str:
    """The outline of a star about the origin."""
    return polygon(polar(inner if step % 2 else outer, step * 180 / points) for step in range(2 * points))


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """Place parts that were drawn about the origin."""
    across = -scale if flip else scale
    return group(*parts, transform=f"translate({x:.2f} {y:.2f}) rotate({turn:g}) scale({across:g} {scale:g})")


def mirrored(*parts: str) -> str:
    """The parts and their reflection in the vertical axis."""
    return "".join(parts) + at(0, 0, *parts, flip=True)


def around(count: int, *parts: str, start: float = 0) -> str:
    """The parts repeated in a ring about the origin."""
    return "".join(at(0, 0, *parts, turn=start + step * 360 / count) for step in range(count))


def clipped(outline: str, *parts: str) -> str:
    # Naming the clip after its outline keeps the output the same on every run.
    name = f"clip{zlib.crc32(outline.encode()):x}"
    return element("clipPath", path(outline, "#000"), id=name) + group(*parts, clip_path=f"url(#{name})")


def lettering(words: str, size: float, colour: str, weight: int = 700, **extra: str | float) -> str:
    """Serif text, centred on the origin and standing on it."""
    font = {"font_family": "Source Serif Pro", "font_size": size, "font_weight": weight}
    return element("text", words, fill=colour, text_anchor="middle", **font, **extra)

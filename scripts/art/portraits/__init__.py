"""The portraits and emblems, each in a square of which the game shows the inscribed circle."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from scripts.art.portraits import emblems, guests, patrons, spacefarers, staff
from scripts.art.portraits.sitter import Sitter
from scripts.art.raster import render
from scripts.art.svg import at, box, disc, document, path

SIDE = 400
_RADIUS = 92
_SITTERS: tuple[Callable[[], Sitter], ...] = (
    *(
        staff.pip,
        patrons.dot,
        staff.bruno,
        patrons.lulu,
        patrons.otis,
        staff.mei,
        patrons.kazik,
        staff.vesper,
    ),
    *(spacefarers.dockmaster, spacefarers.smuggler, spacefarers.keeper),
    *(guests.aviator, guests.scholar, guests.dancer, guests.captain),
    *(guests.painter, guests.reporter, guests.gardener, guests.rascal),
)


def artworks() -> dict[str, str]:
    return {sitter.__name__: sitter().draw() for sitter in _SITTERS} | {
        emblem.__name__: emblem() for emblem in emblems.EMBLEMS
    }


def picture(artwork: str) -> Image.Image:
    # Plain corners cost no bytes. They start outside the circle, so that scaling does not drag them in.
    corners = path(box(-100, -100, 200, 200) + disc(0, 0, _RADIUS + 4), "#2A2018", fill_rule="evenodd")
    placed = at(SIDE / 2, SIDE / 2, artwork, corners, scale=SIDE / 2 / _RADIUS)
    return render(document(SIDE, SIDE, placed)).convert("RGB")


def write_portraits(folder: Path) -> None:
    for name, artwork in artworks().items():
        reduced = picture(artwork).quantize(
            256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE
        )
        reduced.save(folder / f"{name}.png", optimize=True)

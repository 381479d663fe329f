"""The application icon: a fan of cards on green felt, in a brass rim."""

from pathlib import Path

from PIL import Image

from scripts.art.palette import BRASS, GOLD, INK, IVORY, PALE_GOLD, RED
from scripts.art.raster import render
from scripts.art.suits import OUTLINES, pip
from scripts.art.svg import around, at, box, clipped, document, group, line, path, polar, polygon, star

ICO_SIZES = [(side, side) for side in (16, 24, 32, 48, 64, 128, 256)]


def _card(x: float, y: float, turn: float, *marks: str) -> str:
    outline = box(-100, -140, 200, 280, 20)
    shadow = path(outline, "#000", opacity=0.55, style="filter:blur(7px)")
    return at(x, y, at(0, 5, shadow), path(outline, IVORY), *marks, turn=turn)


def drawing() -> str:
    tile = box(-232, -232, 464, 464, 104)
    rays = around(24, path(polygon([(0, 0), polar(480, -3.75), polar(480, 3.75)]), "#12664A"))
    spade = group(
        at(0, 0, path(OUTLINES["S"], INK), scale=1.62),
        at(0, 2, path(star(4, 36, 9), GOLD)),
        line(box(-88, -128, 176, 256, 11), GOLD, 4),
    )
    return document(512, 512, at(
        256,
        256,
        clipped(tile, path(tile, "#0D523B"), at(0, 130, rays)),
        line(tile, BRASS, 16),
        line(tile, PALE_GOLD, 7),
        _card(-68, 22, -17, pip("H", -63, -96, 52, RED.base)),
        _card(68, 22, 17, pip("D", 65, -94, 58, RED.base)),
        at(0, -6, _card(0, 0, 0, spade), scale=1.12),
    ))  # fmt: skip


def write_app_icon(folder: Path) -> None:
    icon = render(drawing())
    icon.save(folder / "icon.png", optimize=True)
    icon.resize((64, 64), Image.Resampling.LANCZOS).save(folder / "icon-64.png", optimize=True)
    icon.save(folder / "icon.ico", sizes=ICO_SIZES)
    render(drawing(), width=1024).save(folder / "icon.icns")

"""The sprite sheets: which sprite lies where, and how each is drawn."""

import json
from pathlib import Path

from PIL import Image

from scripts.art.aces import ace
from scripts.art.backs import BACKS, back
from scripts.art.courts.figures import court
from scripts.art.courts.joker import joker
from scripts.art.layout import HEIGHT, PIP_LAYOUTS, WIDTH, indices, pips
from scripts.art.palette import DECKS, IVORY, JOKERS, Livery
from scripts.art.raster import render, to_palette
from scripts.art.svg import at, box, document, path

COLUMNS, ROWS = 10, 6
SPRITES = [
    *(rank + suit for suit in "CDHS" for rank in "23456789TJQKA"),
    "XR",
    "XB",
    *(f"back-{name}" for name in BACKS),
]
OFFSETS = {name: (place % COLUMNS * WIDTH, place // COLUMNS * HEIGHT) for place, name in enumerate(SPRITES)}


def artwork(name: str, liveries: dict[str, Livery]) -> str:
    """What is printed on a card, about its centre."""
    if name.startswith("back-"):
        return back(name.removeprefix("back-"))
    rank, suit = name
    if rank == "X":
        return joker(JOKERS[suit])
    livery = liveries[suit]
    if rank in PIP_LAYOUTS:
        centre = pips(rank, suit, livery.ink)
    elif rank == "A":
        centre = ace(suit, livery)
    else:
        centre = court(rank, suit, livery)
    return centre + indices(rank, suit, livery.ink)


def sprite(name: str, liveries: dict[str, Livery]) -> Image.Image:
    paper = path(box(0, 0, WIDTH, HEIGHT), IVORY)
    return render(document(WIDTH, HEIGHT, paper, at(WIDTH / 2, HEIGHT / 2, artwork(name, liveries))))


def write_sheets(folder: Path) -> None:
    for deck, liveries in DECKS.items():
        sheet = Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT), IVORY)
        for name, offset in OFFSETS.items():
            sheet.paste(sprite(name, liveries), offset)
        to_palette(sheet).save(folder / f"{deck}.png", optimize=True)
    index = json.dumps({"cell": (WIDTH, HEIGHT), "sprites": OFFSETS})
    (folder / "index.json").write_text(index + "\n", encoding="utf-8", newline="\n")

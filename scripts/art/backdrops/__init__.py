"""The skies behind Win Lane, Win Game: dark in the middle, where the cards lie, with scenery at the rim."""

from pathlib import Path

from scripts.art.backdrops.ember_belt import ember_belt
from scripts.art.backdrops.ferry_moon import ferry_moon
from scripts.art.backdrops.last_lighthouse import last_lighthouse


def write_backdrops(folder: Path) -> None:
    for level, scene in enumerate((ferry_moon, ember_belt, last_lighthouse), start=1):
        (folder / f"level{level}.svg").write_text(scene(), encoding="utf-8", newline="\n")

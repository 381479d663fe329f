"""The fixed list of files that the server gives out. Nothing a guest asks for becomes a path."""

import gzip
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote
from zlib import crc32

from cardtable.model.assets import ASSETS
from cardtable.phones.words import page_words

PAGE = Path(__file__).with_name("page")

_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
    "png": "image/png",
    "mp4": "video/mp4",
    "otf": "font/otf",
}
_PICTURES = ("cards/*.png", "portraits/*.png", "backdrops/*.svg")
_FONTS = {
    "sans": ("font_source_sans_pro", "SourceSansPro-Regular.otf"),
    "sans-bold": ("font_source_sans_pro", "SourceSansPro-Semibold.otf"),
    "serif-bold": ("font_source_serif_pro", "SourceSerifPro-Bold.otf"),
}


@dataclass(frozen=True)
class File:
    kind: str
    body: bytes
    zipped: bytes | None
    tag: str


@cache
def sources() -> dict[str, Callable[[], bytes]]:
    pictures = [path for pattern in _PICTURES for path in ASSETS.glob(pattern)]
    return {
        **{f"/{path.name}": path.read_bytes for path in PAGE.iterdir() if path.suffix[1:] in _TYPES},
        **{f"/{path.parent.name}/{path.name}": path.read_bytes for path in pictures},
        **{f"/fonts/{name}.otf": partial(_font, *where) for name, where in _FONTS.items()},
        "/icon.png": (ASSETS / "app" / "icon-64.png").read_bytes,
        "/art.css": _art,
        "/words.json": lambda: json.dumps(page_words(), ensure_ascii=False).encode(),
    }


def find_file(target: str) -> File | None:
    path = target.partition("?")[0]
    path = "/index.html" if path == "/" else path
    return _file(path) if path in sources() else None


@cache
def _file(path: str) -> File:
    body, suffix = sources()[path](), path.rpartition(".")[2]
    zipped = None if suffix == "png" else gzip.compress(body, 6)
    return File(_TYPES[suffix], body, zipped, f'W/"{crc32(body):x}"')


def _font(package: str, name: str) -> bytes:
    return (files(package) / "files" / name).read_bytes()


def _art() -> bytes:
    """Where each card lies on the table's own sprite sheet, and the table's own icons."""
    index = json.loads((ASSETS / "cards" / "index.json").read_bytes())
    (width, height), sprites = index["cell"], index["sprites"]
    right, bottom = map(max, zip(*sprites.values(), strict=True))
    rules = [f".card{{background-size:{right // width + 1}00% {bottom // height + 1}00%}}"]
    for name, (x, y) in sprites.items():
        rules.append(f'[data-face="{name}"]{{--face:{x / right:.4%} {y / bottom:.4%}}}')
    for icon in sorted((ASSETS / "icons").glob("*.svg")):
        drawing = quote(icon.read_text(encoding="utf-8"), safe=" =/:")
        rules.append(f'[data-icon="{icon.stem}"]{{--icon:url("data:image/svg+xml,{drawing}")}}')
    return "\n".join(rules).encode()

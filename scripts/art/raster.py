"""Turning SVG into pixels, and pixels into a palette image."""

import io

import font_source_serif_pro
import resvg_py
from PIL import Image

FONT_FILES = [font_source_serif_pro.font_files_otf["SourceSerifProBold"]]
FLAT_COLOURS = 72
# Pillow matches colours to a palette coarsely, so a blend this close to an ink could take its place.
KEEP_CLEAR = 8


def render(svg: str, width: int | None = None) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True, font_files=FONT_FILES)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def to_palette(picture: Image.Image) -> Image.Image:
    """Reduce to 256 colours: the commonest stay exact, and the rest serve the smoothed edges."""
    picture = picture.convert("RGB")
    census = sorted(picture.getcolors(picture.width * picture.height), reverse=True)
    inks = [colour for _, colour in census[:FLAT_COLOURS]]
    inks = [colour for rank, colour in enumerate(inks) if _is_clear_of(colour, inks[:rank])]
    edges = [colour for count, colour in census if _is_clear_of(colour, inks) for _ in range(int(count**0.5))]
    samples = Image.new("RGB", (len(edges), 1))
    samples.putdata(edges)
    reduced = samples.quantize(256 - len(inks), kmeans=3).convert("RGB")
    blends = sorted(colour for _, colour in reduced.getcolors() if _is_clear_of(colour, inks))
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in inks + blends for channel in colour])
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def _is_clear_of(colour: tuple[int, ...], inks: list[tuple[int, ...]]) -> bool:
    red, green, blue = colour
    return all(abs(red - r) + abs(green - g) + abs(blue - b) > KEEP_CLEAR for r, g, b in inks)

import webbrowser
from typing import NamedTuple

import platformdirs
import pygame
import pytest
from pygame import FRect

from cardtable.ui.canvas import Canvas
from cardtable.ui.frames import paint
from cardtable.ui.theme import BODY, IVORY


def painted_so_far(canvas, area):
    surface = pygame.Surface(area.bottomright, depth=32)
    paint(surface, canvas._marks, [area])
    return surface.subsurface(area.clip(surface.get_rect()))


@pytest.fixture(autouse=True)
def opened_pages(monkeypatch):
    """The addresses that would have gone to a browser."""
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda url: opened.append(url) or True)
    return opened


@pytest.fixture(autouse=True)
def downloads(tmp_path, monkeypatch):
    folder = tmp_path / "Downloads"
    folder.mkdir()
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: folder)
    return folder


@pytest.fixture
def app(launch):
    """Without the fade between screens, which would only slow these tests."""
    return launch(reduced_motion=True)


class Line(NamedTuple):
    """A line of text as it was drawn."""

    words: str
    box: FRect
    """Round the letters themselves, without the space between lines."""
    cut_short: bool
    colour: tuple
    ground: tuple


@pytest.fixture
def written(monkeypatch):
    """Draws the screen again, and returns every line of text that is wholly in view."""

    def redraw(app):
        lines, draw = [], Canvas.text

        def note(canvas, words, at, style=BODY, colour=IVORY, anchor="midleft", width=None):
            natural, height = canvas.text_width(words, style), canvas.line_height(style)
            box = FRect(0, 0, min(natural, width or natural), height).move_to(**{anchor: at})
            box, area = box.inflate(0, -0.3 * height), canvas.pixels(box)
            view = canvas.clip
            if words and view.top <= area.top and area.bottom <= view.bottom:
                ground = pygame.transform.average_color(painted_so_far(canvas, canvas.pixels(box)))
                lines.append(Line(words, box, box.width < 0.8 * natural, colour, ground))
            draw(canvas, words, at, style, colour, anchor, width)

        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "text", note)
            app.move((0, 0))
        return lines

    return redraw

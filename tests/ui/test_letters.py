"""Names in letters that the game's own fonts lack."""

import pygame
import pytest

from cardtable.ui import fonts, text

LOOK_ALIKE_AS_BOXES = ["🦊", "🐸", "王", "李"]


def forget():
    fonts._file_with.cache_clear()
    text.width_of.cache_clear()


def drawn(name):
    return text.render(name, "sans-bold", 20, (255, 255, 255))


@pytest.mark.parametrize("system_fonts", [True, False])
def test_names_can_be_told_apart_whatever_fonts_there_are(app, monkeypatch, request, system_fonts):
    if not system_fonts:
        monkeypatch.setattr(fonts, "_system_files", list)
    forget()
    request.addfinalizer(forget)
    pictures = {pygame.image.tobytes(drawn(name), "RGBA") for name in LOOK_ALIKE_AS_BOXES}
    assert len(pictures) == len(LOOK_ALIKE_AS_BOXES)


def test_an_emoji_keeps_its_colours_and_is_as_large_as_a_letter(app):
    if not pygame.font.match_font("notocoloremoji"):
        pytest.skip("Needs the font Noto Color Emoji.")
    frog = drawn("🐸")
    red, green, blue, _ = pygame.transform.average_color(frog, consider_alpha=True)
    assert green > red > blue
    assert 16 <= frog.get_bounding_rect().width <= 26

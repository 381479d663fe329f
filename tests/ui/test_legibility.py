"""Small windows, dense displays and eyes that see no colour."""

import pygame
import pytest

from cardtable.model.card import card_text, parse_card
from cardtable.scenes.table.spreads import INDEX_WIDTH
from cardtable.ui import theme
from cardtable.ui.window import Window
from tests.ui.seating import arrange, corner, moves_of, sprite, tap_card

FIFTY = " ".join(card_text(parse_card(rank + suit)) for rank in "3456789TJQKA2" for suit in "CDHS")[6:]
INDEX_HEIGHT = 0.3


@pytest.mark.parametrize("game", ["shed", "makao", "faceoff"])
def test_fifty_cards_in_the_smallest_window_can_each_be_read_and_picked(app, game):
    arrange(app, game, hand0=FIFTY, hand1="3C", pile="3D")
    cards, screen = app.scene.table.hand, app.stage.canvas.rect
    assert len(cards) == 50
    for number, card in enumerate(cards):
        index = card.rect.move_to(size=(card.rect.width * INDEX_WIDTH - 0.1, card.rect.height * INDEX_HEIGHT))
        assert screen.contains(index)
        assert index.width >= 16
        assert index.collidelist([later.rect for later in cards[number + 1 :]]) == -1
        assert app.scene.pointer.sprite_at(index.center) is card


@pytest.mark.parametrize("density", [1.5, 2])
def test_on_a_dense_display_clicks_land_on_the_card_under_the_pointer(launch, monkeypatch, density):
    monkeypatch.setattr(Window, "size", (1100, 720))
    app = launch((round(1100 * density), round(720 * density)))
    assert app.stage.canvas.scale == density
    round_ = arrange(app, "shed", hand0="3C 4D 5H 6S 9C JD QH", hand1="AC", pile="3D")
    at = corner(sprite(app, "9C"))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        app.post(kind, pos=at, button=1, clicks=1)
    assert moves_of(round_) == ["play 9C"]


def grey(app, rect):
    canvas = app.stage.canvas
    app.wait(0.5)
    return pygame.transform.grayscale(app.surface.subsurface(canvas.pixels(rect)))


def share_unlike(one, other):
    alike = pygame.transform.threshold(None, one, None, (50, 50, 50), None, 0, other)
    return 1 - alike / (one.width * one.height)


@pytest.mark.parametrize("four_colour", [False, True])
def test_suits_differ_in_greyscale(launch, four_colour):
    app = launch(four_colour=four_colour)
    arrange(app, "shed", hand0="9C 9D 9H 9S", hand1="AC")
    marks = [
        grey(app, pygame.FRect(card.rect.move(3, card.rect.height * 0.15).topleft, (16, 18)))
        for card in app.scene.table.hand
    ]
    assert all(share_unlike(one, other) > 0.04 for one in marks for other in marks if one is not other)


def test_the_selection_and_the_turn_show_in_greyscale(app):
    arrange(app, "shed", hand0="5C 5D 9S", hand1="AC AD")
    card = sprite(app, "5C").rect
    above = card.move_to(height=12, bottom=card.top - 2)
    before = grey(app, above)
    tap_card(app, "5C")
    assert share_unlike(before, grey(app, above)) > 0.8
    own, other = (
        pygame.transform.average_color(
            grey(app, pygame.FRect(0, 0, 100, 20).move_to(center=seat.plate.center))
        )[0]
        for seat in app.scene.table.geometry.seats.values()
    )
    assert own > 2 * other


def luminance(colour):
    levels = [channel / 255 for channel in colour[:3]]
    linear = [level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(
    ("inks", "grounds"),
    [
        ("IVORY MIST BRASS BRIGHT_BRASS CORAL MINT", "PANEL RAISED CLUB_FELT"),
        ("IVORY MIST", "HOVERED WINE"),
        ("INK CRIMSON", "IVORY BRIGHT_BRASS"),
        ("INK", "BRASS MINT CORAL"),
    ],
)
def test_the_palette_keeps_text_contrast(inks, grounds):
    for ink in inks.split():
        for ground in grounds.split():
            dark, light = sorted(luminance(getattr(theme, name)) for name in (ink, ground))
            assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, ground)

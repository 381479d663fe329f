"""The committed art keeps the promises that the drawing code relies on."""

import json
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from cardtable.model.portraits import PORTRAITS
from cardtable.model.regulars import REGULARS

ASSETS = Path(__file__).parent.parent / "assets"
INDEX = json.loads((ASSETS / "cards" / "index.json").read_text(encoding="utf-8"))
WIDTH, HEIGHT = INDEX["cell"]
IVORY = pygame.Color("#FBF6E9")
FACES = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"] + ["XR", "XB"]
BACKS = ["back-crimson", "back-midnight", "back-emerald", "back-onyx", "back-rose", "back-gold"]
ICONS = sorted((ASSETS / "icons").glob("*.svg"))
INDEX_CORNER = pygame.Rect(0, 0, WIDTH * 0.21, HEIGHT * 0.30)


def load_deck(name):
    sheet = pygame.image.load(ASSETS / "cards" / f"{name}.png")
    return {sprite: sheet.subsurface(offset, INDEX["cell"]) for sprite, offset in INDEX["sprites"].items()}


@pytest.fixture(scope="module", params=["classic", "four-colour"])
def deck(request):
    return load_deck(request.param)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def printed(surface):
    """A mask of everything that is clearly not bare card."""
    copy = pygame.Surface(surface.get_size(), depth=32)
    copy.blit(surface, (0, 0))
    mask = pygame.mask.from_threshold(copy, IVORY, (60, 60, 60, 255))
    mask.invert()
    return mask


def luminance(colour):
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in pygame.Color(colour).normalize()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast_with_ivory(colour):
    return (luminance(IVORY) + 0.05) / (luminance(colour) + 0.05)


def suit_ink(deck, suit):
    return tuple(deck["3" + suit].get_at((WIDTH // 2, HEIGHT // 2)))


def test_the_index_gives_every_card_a_cell_of_its_own():
    assert (WIDTH, HEIGHT) == (360, 504)
    assert sorted(INDEX["sprites"]) == sorted(FACES + BACKS)
    cells = [pygame.Rect(offset, INDEX["cell"]) for offset in INDEX["sprites"].values()]
    assert not any(one.colliderect(other) for one, other in combinations(cells, 2))


def test_cards_are_opaque_palette_images_with_an_ivory_edge(deck):
    for name, card in deck.items():
        assert (card.get_bitsize(), card.get_colorkey()) == (8, None)
        for edge in (
            (0, 0, WIDTH, 4),
            (0, HEIGHT - 4, WIDTH, 4),
            (0, 0, 4, HEIGHT),
            (WIDTH - 4, 0, 4, HEIGHT),
        ):
            strip = pixels(card.subsurface(edge))
            assert strip == bytes(IVORY[:3]) * (len(strip) // 3), name


def test_no_two_sprites_are_alike(deck):
    assert len({pixels(card) for card in deck.values()}) == len(deck)


def test_every_face_is_told_by_its_corner_alone(deck):
    assert len({pixels(deck[name].subsurface(INDEX_CORNER)) for name in FACES}) == len(FACES)


def test_indices_are_large_and_end_inside_the_corner(deck):
    for name in FACES:
        for card in (deck[name], pygame.transform.flip(deck[name], True, True)):
            first, *rest = printed(card.subsurface(0, 0, INDEX_CORNER.w + 2, 154)).get_bounding_rects()
            extent = first.unionall(rest)
            assert INDEX_CORNER.contains(extent), name
            assert extent.height > HEIGHT * 0.22, name


@pytest.mark.parametrize(("rank", "count"), list(zip("23456789T", range(2, 11), strict=True)))
def test_number_cards_show_that_many_separate_pips(deck, rank, count):
    between_indices = pygame.Rect(INDEX_CORNER.w, 0, WIDTH - 2 * INDEX_CORNER.w, HEIGHT)
    for suit in "CDHS":
        assert len(printed(deck[rank + suit].subsurface(between_indices)).connected_components(20)) == count


def difference(one, other):
    """The mean distance between two pictures' channels, out of 255."""
    first, second = pixels(one), pixels(other)
    return sum(abs(a - b) for a, b in zip(first, second, strict=True)) / len(first)


def features_of(deck, court):
    """The dark lines of the brows, eyes and nose, clear of the hair, and turned to look left."""
    head = pygame.Surface((80, 40), depth=32)
    head.blit(deck[court], (0, 0), (WIDTH // 2 - 42, 94, 80, 40))
    head = pygame.transform.flip(head, court in ("KS", "KD", "QH", "QC", "JS", "JD"), False)
    return pygame.mask.from_threshold(head.subsurface(8, 0, 32, 40), "black", (140, 100, 100, 255))


def test_the_twelve_courts_have_twelve_faces(deck):
    """Only lines are compared, so another skin or hat makes no new face. A reused one shares over 0.7."""
    faces = {rank + suit: features_of(deck, rank + suit) for rank in "JQK" for suit in "CDHS"}
    for one, other in combinations(faces, 2):
        shared = faces[one].overlap_area(faces[other], (0, 0))
        assert shared / (faces[one].count() + faces[other].count() - shared) < 0.6, (one, other)


def test_every_portrait_has_a_picture_that_is_its_own_even_when_tiny():
    files = {file.stem: pygame.image.load(file) for file in (ASSETS / "portraits").iterdir()}
    assert sorted(files) == sorted(PORTRAITS)
    assert set(REGULARS) <= set(files)
    assert {picture.get_size() for picture in files.values()} == {(400, 400)}
    tiny = {
        name: pygame.transform.smoothscale(
            pygame.image.frombytes(pixels(picture), (400, 400), "RGB"), (14, 14)
        )
        for name, picture in files.items()
    }
    for one, other in combinations(tiny, 2):
        assert difference(tiny[one], tiny[other]) > 15, (one, other)


def test_suit_inks_stand_out_from_the_card(deck):
    assert min(contrast_with_ivory(suit_ink(deck, suit)) for suit in "CDHS") >= 4.5


@pytest.mark.parametrize(("name", "inks"), [("classic", 2), ("four-colour", 4)])
def test_each_deck_has_its_number_of_inks(name, inks):
    cards = load_deck(name)
    assert len({suit_ink(cards, suit) for suit in "CDHS"}) == inks


@pytest.mark.parametrize("size", [16, 24, 64])
def test_icons_load_as_distinct_white_shapes(size):
    shapes = set()
    for file in ICONS:
        icon = pygame.image.load_sized_svg(file, (size, size))
        data = pygame.image.tobytes(icon, "RGBA")
        solid = [data[start : start + 3] for start in range(0, len(data), 4) if data[start + 3] > 127]
        assert icon.get_size() == (size, size), file.name
        assert 0.03 < len(solid) / size**2 < 0.75, file.name
        assert min(map(min, solid)) >= 250, file.name
        shapes.add(data)
    assert len(shapes) == len(ICONS) > 50


@pytest.mark.parametrize("level", [1, 2, 3])
def test_backdrops_are_opaque_and_dark_enough_in_the_middle_for_ivory_text(level):
    backdrop = pygame.image.load_sized_svg(ASSETS / "backdrops" / f"level{level}.svg", (320, 180))
    assert backdrop.get_size() == (320, 180)
    assert pygame.mask.from_surface(backdrop, 254).count() == 320 * 180
    middle = (backdrop.get_at((x, y)) for x in range(90, 230) for y in range(36, 144))
    assert min(map(contrast_with_ivory, middle)) >= 7


@pytest.mark.parametrize(("name", "side"), [("icon.png", 512), ("icon-64.png", 64)])
def test_the_application_icon_is_a_solid_tile_with_clear_corners(name, side):
    icon = pygame.image.load(ASSETS / "app" / name)
    assert icon.get_size() == (side, side)
    assert (icon.get_at((0, 0)).a, icon.get_at((side // 2, side // 2)).a) == (0, 255)


@pytest.mark.parametrize(("name", "signature"), [("icon.ico", b"\0\0\1\0"), ("icon.icns", b"icns")])
def test_the_platform_icons_are_in_their_own_formats(name, signature):
    assert (ASSETS / "app" / name).read_bytes().startswith(signature)

from itertools import combinations

import pygame
import pytest

from cardtable.games.catalogue import GAMES
from cardtable.scenes.lobby.marquee import TITLE
from cardtable.ui.theme import RIM
from tests.storage.rounds import save
from tests.ui.pages.helpers import begun, enter_results, open_pages, played_out, record, round_of

SEATS = [{"name": name, "kind": "human"} for name in ("Łucja", "Bartholomew Jnr", "Ada", "Ada", "")]


def luminance(colour):
    shares = (channel / 255 for channel in colour[:3])
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(line):
    """As the Web Content Accessibility Guidelines define it."""
    darker, lighter = sorted(map(luminance, (line.colour, line.ground)))
    return (lighter + 0.05) / (darker + 0.05)


def faults(lines, screen):
    # The sign's lettering lies on its own shadow.
    lines = [line for line in lines if line.words != TITLE]
    for line in lines:
        if line.cut_short or not screen.contains(line.box):
            yield f"{line.words!r} does not fit"
        if contrast(line) < 4.5:
            yield f"{line.words!r} has a contrast of {contrast(line):.1f}"
    for one, other in combinations(lines, 2):
        if one.box.colliderect(other.box):
            yield f"{one.words!r} runs into {other.words!r}"


@pytest.mark.parametrize(("size", "large_text"), [((800, 600), True), ((1280, 800), False)])
def test_no_text_is_cut_short_overlapped_or_faint(launch, written, size, large_text):
    app = launch(size, large_text=large_text, reduced_motion=True, setups={"shed": {"seats": SEATS}})
    enter_results(app, [record(number, game, level=1) for number, game in enumerate(list(GAMES) * 5)])
    save(app.store, played_out(round_of(name="Bartholomew Jnr")))
    save(app.store, begun(round_of("makao")))
    app.stage.home()
    screen, found = app.stage.canvas.rect.inflate(-2 * RIM, -2 * RIM), set()
    for way in open_pages(app):
        while True:
            lines = written(app)
            assert lines
            found |= {(way, fault) for fault in faults(lines, screen)}
            if not app.scene.layer.scroll.can_move(1):
                break
            app.key(pygame.K_PAGEDOWN)
    assert found == set()

"""Painting only what changed gives the same pixels as painting everything."""

from random import Random

import pygame
import pytest
from pygame import FRect, Rect, Surface

from cardtable.ui.canvas import Canvas
from cardtable.ui.frames import Mark, Painter, paint
from tests.ui.monkey import Monkey, repeatable
from tests.ui.seating import arrange, deal, settle


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def painted_afresh(size, marks):
    surface = Surface(size, depth=32)
    paint(surface, marks, [surface.get_rect()])
    return surface


@pytest.fixture
def painted(monkeypatch):
    """Checks every frame against a full redraw, and lists the share of the window that each painted."""
    shares, paint_changes = [], Painter.paint

    def checked(painter, surface, marks):
        patches = paint_changes(painter, surface, marks)
        if patches:
            same = pixels(surface) == pixels(painted_afresh(surface.size, marks))
            assert same, f"frame {len(shares)} differs from a full redraw"
        shares.append(sum(patch.w * patch.h for patch in patches) / (surface.width * surface.height))
        return patches

    monkeypatch.setattr(Painter, "paint", checked)
    return shares


def test_marks_that_come_go_move_and_change_places(painted):
    random, surface, painter = Random(1), Surface((90, 70), depth=32), Painter()
    images = [Surface((20, 15), pygame.SRCALPHA) for _ in range(4)]
    for image in images:
        image.fill([random.randrange(40, 256) for _ in range(4)])

    def any_mark():
        box = random.randrange(-10, 90), random.randrange(-10, 70), random.choice((20, 31)), 15
        source = random.choice([*images, (200, 90, 30)])
        return Mark(
            box, source, random.choice([None, (10, 10, 50, 40)]), random.choice([0, pygame.BLEND_RGB_MULT])
        )

    marks = [any_mark() for _ in range(12)]
    for _ in range(600):
        mark = random.choice([any_mark(), random.choice(marks)])
        marks.insert(random.randrange(len(marks)), mark)
        del marks[random.randrange(len(marks))]
        painter.paint(surface, [Mark((0, 0, 90, 70), (0, 60, 0)), *marks])
    assert 0 < sum(painted) / len(painted) < 0.5


def test_a_deal_repaints_a_small_part_of_the_window(app, painted):
    deal(app, "shed", "human,normal,normal")
    while app.scene.table.busy:
        app.step(1 / 30)
    assert sorted(painted)[len(painted) // 2] < 0.25


def test_a_pointer_that_changes_nothing_paints_nothing(app, painted):
    deal(app, "faceoff")
    settle(app)
    app.wait(1)
    painted.clear()
    app.move((30, 300))
    assert painted == [0]


def test_every_frame_of_random_use(launch, painted, tmp_path):
    with repeatable(5, tmp_path):
        Monkey(launch(), 5).run(150)
    assert len(painted) > 100


def test_a_scene_has_no_surface_to_draw_on(app):
    assert not [name for name, value in vars(app.stage.canvas).items() if isinstance(value, Surface)]
    assert not hasattr(Canvas, "surface")


def test_kept_marks_are_drawn_again_only_for_a_new_state(app):
    canvas, calls = app.stage.canvas, []

    def frame(state):
        canvas.kept(
            "box", state, lambda: (calls.append(state), canvas.rule(FRect(0, 0, state, 5), (9, 9, 9)))
        )
        return [Rect(mark.box).width for mark in canvas.finish()]

    assert [frame(3), frame(3), frame(4)] == [[3], [3], [4]]
    assert calls == [3, 4]


def test_a_large_backdrop_begins_as_a_sketch(launch):
    app = launch((1600, 900))
    deal(app, "winlane")
    sketch = pixels(app.surface.subsurface(40, 300, 200, 200))
    app.stage.canvas.sharpen(wait=True)
    app.post(pygame.WINDOWEXPOSED)
    assert pixels(app.surface.subsurface(40, 300, 200, 200)) != sketch


@pytest.mark.parametrize("count", [8, 40])
def test_a_large_pick_up_travels_as_a_bundle_and_leaves_every_card_in_the_hand(app, painted, count):
    pile = [rank + suit for rank in "2456789JQKA" for suit in "CDHS"][:count]
    arrange(app, "shed", hand0="3C 3D", hand1="TC TD", pile=" ".join(pile))
    table, laid = app.scene.table, []
    app.key(pygame.K_p)
    app.step()
    painted.clear()
    while table.animator.bundle:
        laid.append(sum(not sprite.waiting for sprite in table.hand))
        app.step(1 / 30)
    assert laid == sorted(laid) and laid[0] == 2 and len(set(laid)) > 5
    assert not any(sprite.flying for sprite in table.hand)
    assert sorted(painted)[len(painted) // 2] < 0.12

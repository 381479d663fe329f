"""Frame times, response to a click and memory over many games, measured within the running application."""

import os
import time
from collections.abc import Callable, Iterator
from random import Random

import pygame

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.scenes.stage.links import PageLink
from scripts.benchmarks.window.outside import megabytes
from tests.ui.driver import Driver
from tests.ui.players import MousePlayer
from tests.ui.seating import arrange, corner, deal, settle

FRAME = 1 / 60
Frames = list[tuple[float, float]]
"""For each frame, the seconds spent drawing it and then showing it."""


def _frame(app: Driver, first: Callable[[], object] = lambda: None) -> tuple[float, float]:
    """One turn of the real loop, at the real frame rate."""
    began = time.perf_counter()
    first()
    app.app.advance(FRAME)
    drawn = time.perf_counter()
    app.app.window.show()
    shown = time.perf_counter()
    app.app.rest(until=began + FRAME)
    return drawn - began, shown - drawn


def _animation(app: Driver) -> Frames:
    """The frames until the cards are at rest. `opening` measures the first frame of a table."""
    _frame(app)
    frames = []
    while app.scene.table.busy:
        frames.append(_frame(app))
    return frames


def opening(app: Driver, game: str) -> float:
    """The longest frame from a tap on Deal to the end of the deal, in seconds."""
    app.router.open_page(PageLink.SETUP, game)
    for _ in range(60):
        _frame(app)

    def tap() -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=app.points(app.widget("deal").rect.center), button=1))

    frames = [_frame(app, tap), *_animation(app)]
    return max(drawing for drawing, _ in frames)


def dealing(app: Driver, number: int) -> Frames:
    deal(app, "shed", "human,normal,normal,normal,normal", number)
    return _animation(app)


def picking_up_forty(app: Driver, number: int) -> Frames:
    pile = Random(number).sample([rank + suit for rank in "2456789JQKA" for suit in "CDHS"], 40)
    arrange(app, "shed", hand0="3C 3D 3H", hand1="TC TD TH", pile=" ".join(pile))
    app.scene.table.choosing.submit(app.scene.table.rules.read("pickup"))
    return _animation(app)


def while_thinking(scenario: Callable[[Driver, int], Frames]) -> Callable[[Driver, int], Frames]:
    """The same, with the thinking process kept busy throughout."""

    def run(app: Driver, number: int) -> Frames:
        view = cardtable.new_match("shed", 2, number, first=0).view(0)
        jobs = [app.app.worker.move(view, "expert", seed) for seed in range(400)]
        frames = scenario(app, number)
        assert not all(job.done for job in jobs), "the expert finished before the animation did"
        for job in jobs:
            job.cancel()
        return frames

    return run


def frames_to_answer_a_click(app: Driver) -> int:
    """The most frames that any of a card, an icon and a menu button took to change the screen."""
    arrange(app, "shed", hand0="5C 5D 9S", hand1="AC AD", pile="4S")
    targets = [corner(app.scene.table.hand[0])] + [app.widget(name).rect.center for name in ("hint", "menu")]
    slowest = 0
    for target in targets:
        app.move(target)
        app.wait(1)
        before = app.surface.get_buffer().raw
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=app.points(target), button=1, clicks=1))
        frames = 0
        while app.surface.get_buffer().raw == before:
            app.step(FRAME)
            frames += 1
        slowest = max(slowest, frames)
    return slowest


def memory_by_game(app: Driver, games: int) -> Iterator[float]:
    """Resident megabytes after each game, played by mouse through the five titles in turn."""
    for number in range(games):
        deal(app, list(GAMES)[number % len(GAMES)], number=number)
        MousePlayer(app).play_to_the_end()
        settle(app)
        yield megabytes(os.getpid())

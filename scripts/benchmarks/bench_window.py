"""Measures the window under Xvfb, beside Debian's KPat and Aisleriot. Linux only.

    python -m scripts.benchmarks.bench_window [rivals] [frames] [games]

It needs the Debian packages xvfb, xdotool, dbus, kpat and aisleriot, and an otherwise quiet machine.
"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles

from cardtable.games.catalogue import GAMES
from cardtable.host.worker import Worker
from scripts.benchmarks.window import inside, outside
from scripts.benchmarks.window.screen import virtual_screen
from tests.ui.driver import Driver

LAUNCHES, ANIMATIONS, IDLE_SECONDS = 9, 10, 30


def rivals() -> None:
    print("program      first frame   resident   proportional   idle and muted")
    with virtual_screen((1280, 800)) as screen, outside.fresh_home() as home:
        # In turns, so that a slow spell hits all alike. The first round only fills the caches.
        rounds = [
            [outside.launch_seconds(screen, home, program) for program in outside.PROGRAMS]
            for _ in range(1 + LAUNCHES)
        ]
        for program, launches in zip(outside.PROGRAMS, zip(*rounds[1:], strict=True), strict=True):
            resident, proportional, idle = outside.in_a_game(screen, home, program, IDLE_SECONDS)
            memory = f"{resident:7.0f} MB {proportional:11.0f} MB"
            print(f"{program.name:12} {median(launches):9.2f} s {memory} {idle:16.2%}", flush=True)


@contextmanager
def application(size: tuple[int, int]) -> Iterator[Driver]:
    with virtual_screen(size) as screen, tempfile.TemporaryDirectory() as folder:
        os.environ.update(DISPLAY=screen.display, SDL_AUDIODRIVER="dummy")
        with closing(Driver(Path(folder), size, Worker())) as app:
            app.app.finish_starting()
            yield app


def frames() -> None:
    scenarios = {"deal": inside.dealing, "40-card pick-up": inside.picking_up_forty}
    scenarios |= {f"{name}, expert thinking": inside.while_thinking(run) for name, run in scenarios.items()}
    print(f"{'milliseconds a frame':46} frames  median     p99   worst   p99 with showing")
    for size in ((1920, 1080), (3840, 2160)):
        with application(size) as app:
            pauses = (f"{game} {1000 * inside.opening(app, game):.0f}" for game in GAMES)
            print(f"{size[0]}×{size[1]} longest pause on opening a table:", ", ".join(pauses))
            for name, scenario in scenarios.items():
                times = [frame for number in range(ANIMATIONS) for frame in scenario(app, number)]
                drawing, whole = [1000 * draw for draw, _ in times], [1000 * sum(frame) for frame in times]
                figures = (median(drawing), _p99(drawing), max(drawing), _p99(whole))
                title = f"{size[0]}×{size[1]} {name}"
                print(f"{title:46} {len(times):6}", *(f"{figure:7.1f}" for figure in figures), flush=True)
            print(f"A click shows within {inside.frames_to_answer_a_click(app)} frame(s).")


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


def games() -> None:
    with application((1280, 800)) as app:
        memory = list(inside.memory_by_game(app, 100))
    growth = memory[-1] / memory[9] - 1
    print(f"Resident after 10 games {memory[9]:.1f} MB, after 100 {memory[-1]:.1f} MB: {growth:+.1%}")


def main() -> None:
    parts = {part.__name__: part for part in (rivals, frames, games)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", choices=[[], *parts], metavar="PART")
    for name in parser.parse_args().parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()

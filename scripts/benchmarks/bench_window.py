"""Measures the window under Xvfb, beside Debian's KPat and Aisleriot. Linux only.

    python -m scripts.benchmarks.bench_window [launch] [idle] [frames] [games] [--beside CHECKOUT]

It needs the Debian packages xvfb, xdotool, dbus, kpat and aisleriot, and an otherwise quiet machine.
"""

import argparse
import os
import subprocess
import sys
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


def _programs(beside: Path | None) -> list[outside.Program]:
    checkouts = [outside.ROOT, beside] if beside else [outside.ROOT]
    return [*map(outside.card_table, checkouts), outside.KPAT, outside.AISLERIOT]


def launch(beside: Path | None) -> None:
    """To the first frame: of the lobby or its like, and of a game named by flags."""
    programs = _programs(beside)
    starts = [(program, flags) for program in programs for flags in ((), program.into_a_game)]
    with virtual_screen((1280, 800)) as screen, outside.fresh_home() as home:
        # In turns, so that a slow spell hits all alike. The first round only fills the caches.
        rounds = [
            [outside.launch_seconds(screen, home, *start) for start in starts] for _ in range(1 + LAUNCHES)
        ]
    seconds = dict(zip(starts, map(median, zip(*rounds[1:], strict=True)), strict=True))
    print("launch        to the lobby  beside KPat   to a table  beside KPat")
    for program in programs:
        lobby, table = seconds[program, ()], seconds[program, program.into_a_game]
        shares = lobby / seconds[outside.KPAT, ()], table / seconds[outside.KPAT, outside.KPAT.into_a_game]
        print(f"{program.name:12} {lobby:11.3f} s {shares[0]:11.2f}× {table:10.3f} s {shares[1]:11.2f}×")


def idle(beside: Path | None) -> None:
    print("in a game      resident   proportional   idle and muted")
    with virtual_screen((1280, 800)) as screen, outside.fresh_home() as home:
        for program in _programs(beside):
            outside.launch_seconds(screen, home, program, program.into_a_game)  # Fills the caches.
            resident, proportional, load = outside.in_a_game(screen, home, program, IDLE_SECONDS)
            print(f"{program.name:12} {resident:7.0f} MB {proportional:11.0f} MB {load:16.2%}", flush=True)


def _in_other_checkout(checkout: Path | None, part: str) -> None:
    """What is measured from inside needs that version's own benchmark."""
    if checkout:
        print(f"{checkout.name}:", flush=True)
        subprocess.run([sys.executable, "-B", "-m", __spec__.name, part], cwd=checkout, check=True)
        print("This checkout:")


@contextmanager
def application(size: tuple[int, int]) -> Iterator[Driver]:
    with virtual_screen(size) as screen, tempfile.TemporaryDirectory() as folder:
        os.environ.update(DISPLAY=screen.display, SDL_AUDIODRIVER="dummy")
        with closing(Driver(Path(folder), size, Worker())) as app:
            app.app.finish_starting()
            yield app


def frames(beside: Path | None) -> None:
    _in_other_checkout(beside, "frames")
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


def games(beside: Path | None) -> None:
    _in_other_checkout(beside, "games")
    with application((1280, 800)) as app:
        memory = list(inside.memory_by_game(app, 100))
    growth = memory[-1] / memory[9] - 1
    print(f"Resident after 10 games {memory[9]:.1f} MB, after 100 {memory[-1]:.1f} MB: {growth:+.1%}")


def main() -> None:
    parts = {part.__name__: part for part in (launch, idle, frames, games)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", choices=[[], *parts], metavar="PART")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="another version, to measure as well")
    flags = parser.parse_args()
    for name in flags.parts or parts:
        parts[name](flags.beside and flags.beside.resolve())


if __name__ == "__main__":
    main()

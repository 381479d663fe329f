"""Launch time, memory and idle load, measured from outside and so alike for every program."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from scripts.benchmarks.window.screen import Screen

ROOT = Path(__file__).resolve().parents[3]
_PAINTED = 12
"""The colours on the screen that count as a first frame."""
_PATIENCE, _SETTLING = 60, 10
_BUS = """<busconfig><listen>unix:path={}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


@dataclass(frozen=True)
class Program:
    name: str
    command: Sequence[str]
    into_a_game: Sequence[str]
    window_class: str
    keys: Sequence[str] = ()
    """Pressed in turn, so that the game is really under way when its memory is read."""
    folder: Path = ROOT


def card_table(checkout: Path) -> Program:
    return Program(
        "Card Table" if checkout == ROOT else checkout.name,
        (sys.executable, "-m", "cardtable"),
        ("--game", "shed", "--seats", "human,expert", "--deal", "7"),
        "cardtable",
        ("Return", "Right", "Return", "h", "Right", "Return", "h"),
        checkout,
    )


KPAT = Program("KPat", ("/usr/games/kpat",), ("--gametype", "klondike"), "kpat", ("space", "space"))
AISLERIOT = Program(
    "Aisleriot", ("/usr/games/sol",), ("--variation", "klondike"), "sol", ("ctrl+d", "ctrl+d")
)


@contextmanager
def fresh_home() -> Iterator[Path]:
    """An empty home folder with the session bus that KPat needs, but no desktop services to wait for."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "bus.conf").write_text(_BUS.format(home / "bus"))
        command = ["dbus-daemon", "--print-address", "--config-file", str(home / "bus.conf")]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as bus:
            try:
                assert bus.stdout and bus.stdout.readline()
                yield home
            finally:
                bus.terminate()


@contextmanager
def running(
    screen: Screen, home: Path, program: Program, flags: Sequence[str]
) -> Iterator[tuple[int, float]]:
    """Yields the process id, and the seconds that passed before its first frame."""
    while screen.colours() > 2:
        time.sleep(0.05)
    environment = {
        "DISPLAY": screen.display,
        "HOME": str(home),
        "PATH": os.environ["PATH"],
        "LANG": "C.UTF-8",
        "SDL_AUDIODRIVER": "dummy",
        "PYTHONPYCACHEPREFIX": str(home / "compiled"),
        # A new one each time, or the last run's saved game would bring a question in place of a table.
        "XDG_DATA_HOME": tempfile.mkdtemp(dir=home),
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home / 'bus'}",
    }
    command, quiet = [*program.command, *flags], subprocess.DEVNULL
    began = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=program.folder, env=environment, stdout=quiet, stderr=quiet, start_new_session=True
    )
    try:
        while screen.colours() < _PAINTED:
            if process.poll() is not None or time.perf_counter() - began > _PATIENCE:
                sys.exit(f"{command[0]} showed no window.")
            time.sleep(0.004)
        yield process.pid, time.perf_counter() - began
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def launch_seconds(screen: Screen, home: Path, program: Program, flags: Sequence[str]) -> float:
    with running(screen, home, program, flags) as (_, seconds):
        return seconds


def in_a_game(
    screen: Screen, home: Path, program: Program, idle_seconds: float
) -> tuple[float, float, float]:
    """Resident and proportional megabytes, and then the share of a core used while idle and muted."""
    with running(screen, home, program, program.into_a_game) as (pid, _):
        window = screen.xdotool("search", "--onlyvisible", "--class", program.window_class).split()[-1]
        screen.xdotool("windowmove", window, 0, 0, "windowsize", window, *screen.size, "windowfocus", window)
        for key in program.keys:
            time.sleep(3)
            screen.xdotool("key", key)
        time.sleep(4)
        family = list(_family(pid))
        resident, proportional = (sum(megabytes(each, field) for each in family) for field in ("Rss", "Pss"))
        screen.xdotool("key", "m")
        time.sleep(_SETTLING)
        before = _cpu_seconds(family)
        time.sleep(idle_seconds)
        return resident, proportional, (_cpu_seconds(family) - before) / idle_seconds


def megabytes(pid: int, field: str = "Rss") -> float:
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{field}:")) / 1024


def _family(pid: int) -> Iterator[int]:
    yield pid
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in listing.read_text().split():
            yield from _family(int(child))


def _cpu_seconds(pids: Sequence[int]) -> float:
    """User and system time, which includes that of threads that have ended."""
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")

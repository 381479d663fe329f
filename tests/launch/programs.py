"""Runs the game as a player would: as a process of its own, watched through its files."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
AWKWARD_NAME = "Żółć 游戏"
FROM_CHECKOUT = [sys.executable, "-m", "cardtable"]
PATIENCE = 60


def variables(**changes):
    """No screen and no sound card, unless `changes` says otherwise. None removes a variable."""
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "DISPLAY": None, "WAYLAND_DISPLAY": None}
    merged = os.environ | quiet | {"PYTHONPATH": ROOT, "PYTHONUTF8": "1"} | changes
    return {name: str(value) for name, value in merged.items() if value is not None}


def run(command, cwd=None, **changes):
    return subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=variables(**changes),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE * 2,
    )


class Running:
    def __init__(self, process):
        self.process = process

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert self.process.poll() is None, f"ended before {what}: {self.process.communicate()}"
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(0.05)
        return found

    def ending(self):
        """The exit status, and all that was printed."""
        output, _ = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, output


@contextmanager
def running(command, cwd=None, **changes):
    with subprocess.Popen(
        list(map(str, command)),
        cwd=cwd,
        env=variables(**changes),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        try:
            yield Running(process)
        finally:
            process.kill()


def read_json(path):
    # Windows refuses to open a file at the moment when it is being replaced.
    with suppress(FileNotFoundError, PermissionError):
        return json.loads(path.read_text(encoding="utf-8"))
    return {}


def saved_moves(data_dir, game):
    return read_json(data_dir / "saves" / f"{game}.json").get("match", {}).get("moves", [])


def play_an_expert_move(command, folder, **changes):
    """Starts a game in `folder` that an expert opens, and returns the moves saved by the time it quits."""
    data_dir = folder / "data"
    flags = ["--game", "winlane", "--seats", "expert,human", "--deal", "1", "--size", "800x600"]
    with running([*command, *flags, "--data-dir", data_dir], cwd=folder, **changes) as game:
        game.until(lambda: saved_moves(data_dir, "winlane"), "the expert's move")
        game.process.terminate()
        status, output = game.ending()
    # Windows has no gentle way to end a process from outside.
    assert status == 0 or sys.platform == "win32", output
    # A thinking process that failed to start would be hidden by the move that stands in for it.
    assert not (data_dir / "errors.log").exists()
    return saved_moves(data_dir, "winlane")


def copy_checkout(target, *names):
    target.mkdir(parents=True)
    for name in names:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, target / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, target)
    return target

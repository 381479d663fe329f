"""The application as a process of its own, pressing Continue on a card night.

python -m tests.phones.hosted FOLDER FRAMES

It stops when its input closes, and writes to FRAMES each turn of the loop: when it began, how long it took
by the clock and in CPU time, whether it drew, and the CPU time that the process had used.
"""

import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from threading import Thread

from cardtable.modes.night.beginning import party_for
from cardtable.storage.nights import PARTY
from cardtable.storage.records import ONLY
from cardtable.storage.store import Store
from tests.launch.programs import ROOT, variables
from tests.phones.tables import LOOPBACK, Pumped


class HostProcess(Pumped):
    address = code = ""

    def __init__(self, folder, round_):
        self.folder, self.game, self.id = Path(folder), round_.match.game, round_.id
        self.frames = self.folder / "frames.json"
        with closing(Store(self.folder)) as store:
            store.shelf(PARTY)[ONLY] = party_for(round_, store)
        self.start()

    def start(self):
        command = [sys.executable, "-m", __name__, self.folder, self.frames]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.process = subprocess.Popen(
            command, cwd=ROOT, env=variables(PYGAME_HIDE_SUPPORT_PROMPT=1), **pipes
        )
        self.address, self.code = self.process.stdout.readline().strip().removeprefix("http://").split("/#")

    def pump(self):
        assert self.process.poll() is None, "the host has ended"

    def saved_moves(self):
        return json.loads((self.folder / "party.json").read_bytes())["round"]["match"]["moves"]

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def close(self):
        self.process.communicate()


def main(folder, frames):
    from cardtable.desktop.app import App

    with closing(Store(Path(folder))) as store, closing(App(store, (1280, 800), listen=LOOPBACK)) as app:
        turns, step = [], app.step

        def timed(seconds):
            began, used = time.monotonic(), time.thread_time()
            drew = step(seconds)
            turns.append(
                (began, time.monotonic() - began, time.thread_time() - used, drew, time.process_time())
            )
            return drew

        def stop_when_input_closes():
            sys.stdin.read()
            app.stage.running = False

        Thread(target=stop_when_input_closes, daemon=True).start()
        app.step, app.stage.preferences.muted = timed, True
        app.router.card_night()
        app.run()
    Path(frames).write_text(json.dumps(turns), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The application as a process of its own, at the card night that its data folder keeps or at a new one.

python -m tests.phones.hosted FOLDER WIDTH HEIGHT

Each line of its input is something that the host does, as a JSON list, and is answered by a line that begins
with "=". It stops when its input closes.
"""

import gc
import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from cardtable.model.player import Player
from cardtable.modes.night.beginning import party_for
from cardtable.storage.records import ONLY
from cardtable.storage.saves import PARTY
from cardtable.storage.store import Store
from tests.launch.programs import ROOT, variables
from tests.phones.tables import LOOPBACK, Pumped


class HostProcess(Pumped):
    address = code = ""

    def __init__(self, folder, round_=None, size=(1280, 800)):
        self.folder, self.size, self.id = Path(folder), size, round_ and round_.id
        if round_:
            with closing(Store(self.folder)) as store:
                store.shelf(PARTY)[ONLY] = party_for(round_, store)
        self.start()

    def start(self):
        command = [sys.executable, "-m", __name__, self.folder, *map(str, self.size)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.process = subprocess.Popen(
            command, cwd=ROOT, env=variables(PYGAME_HIDE_SUPPORT_PROMPT=1), **pipes
        )
        self.address, self.code = self.process.stdout.readline().strip().removeprefix("http://").split("/#")

    def do(self, action, *arguments):
        """One of the methods of `_Controls`."""
        print(json.dumps([action, *arguments]), file=self.process.stdin, flush=True)
        return next(json.loads(line[1:]) for line in self.process.stdout if line.startswith("="))

    def pump(self):
        assert self.process.poll() is None, "the host has ended"

    def saved_moves(self):
        return json.loads((self.folder / "party.json").read_bytes())["round"]["match"]["moves"]

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def close(self):
        self.process.communicate()


class _Controls:
    def __init__(self, app):
        self._night, self._step = app.router.phones.night, app.step
        self._orders, self._turns = SimpleQueue(), None
        app.step = self._turn
        Thread(target=self._read, args=[app], daemon=True).start()

    def _read(self, app):
        for line in sys.stdin:
            self._orders.put(json.loads(line))
        app.stage.running = False

    def _turn(self, seconds):
        if not self._orders.empty():
            action, *arguments = self._orders.get()
            print(f"={json.dumps(getattr(self, action)(*arguments))}", flush=True)
        began, used = time.monotonic(), time.thread_time()
        drew = self._step(seconds)
        if self._turns is not None:
            self._turns.append((time.monotonic() - began, time.thread_time() - used, drew))
        return drew

    def deal(self, game):
        self._night.choose_game(game)
        self._night.deal()

    def allow(self, name):
        self._night.allow(self._night.guests.named(name))

    def add(self, name, kind):
        self._night.add(Player(name, kind))

    def show_podium(self):
        self._night.show_podium()

    def objects(self):
        gc.collect()
        return sys.getallocatedblocks()

    def frames(self):
        """The process's CPU time, and each turn of the loop since the last call: clock, CPU, drew."""
        turns, self._turns = self._turns, []
        return time.process_time(), turns


def main(folder, width, height):
    from cardtable.desktop.app import App

    size = int(width), int(height)
    with closing(Store(Path(folder))) as store, closing(App(store, size, listen=LOOPBACK)) as app:
        app.stage.preferences.muted = True
        app.router.card_night()
        _Controls(app)
        app.run()


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The process that thinks, and the pipe to it."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread
from typing import Any, Protocol

NICENESS = 5


class Task(Protocol):
    def steps(self) -> Iterator[tuple[Any, float]]: ...


class ThinkingProcess:
    """One process and the pipe to it. A thread starts it and writes to it, since both can block."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, self._far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(self._far_end,), daemon=True)
        self._outbox: SimpleQueue[tuple[int, Task | None] | None] = SimpleQueue()
        Thread(target=self._run, name="worker link", daemon=True).start()

    def send(self, number: int, request: Task | None) -> None:
        """No request cancels the one with that number."""
        self._outbox.put((number, request))

    def close(self) -> None:
        self._outbox.put(None)
        # Here too, since a process that has stopped reading would block the thread, and so outlive the game.
        if self.process.pid:
            self.process.kill()

    def _run(self) -> None:
        messages = iter(self._outbox.get, None)
        # A failure needs no handling here: `Worker.poll` meets the end of the pipe.
        with suppress(OSError), self._far_end:
            self.process.start()
        for message in messages:
            with suppress(OSError):
                self.connection.send(message)
        if self.process.pid:
            self.process.kill()
            self.process.join()
        self.connection.close()


def _serve(connection: "Connection[Any, Any]") -> None:
    """The thinking process. It ends with the pipe, and so with its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    tasks: dict[int, Iterator[tuple[Any, float]]] = {}
    with suppress(EOFError, OSError):
        while True:
            while not tasks or connection.poll():
                number, request = connection.recv()
                if request is None:
                    tasks.pop(number, None)
                else:
                    tasks[number] = request.steps()
            # Newest first, a step at a time, so that a move never waits for a review.
            number = max(tasks)
            result, progress = next(tasks[number])
            connection.send((number, result, progress))
            if progress >= 1:
                del tasks[number]

"""A virtual X screen whose pixels can be read without asking any program for them."""

import mmap
import os
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_GRID = 24


class Screen:
    def __init__(self, display: str, dump: mmap.mmap) -> None:
        self.display, self._dump = display, dump
        header = struct.unpack_from(">25I", dump)
        self._stride, self._start = header[12], header[0] + 12 * header[19]
        self.size: tuple[int, int] = header[4], header[5]

    def colours(self) -> int:
        """How many different colours a grid of points shows. A blank window has one or two."""
        width, height = self.size
        offsets = (
            self._start + (height * row // _GRID) * self._stride + 4 * (width * column // _GRID)
            for row in range(_GRID)
            for column in range(_GRID)
        )
        return len({self._dump[offset : offset + 3] for offset in offsets})

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        environment = os.environ | {"DISPLAY": self.display}
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout


@contextmanager
def virtual_screen(size: tuple[int, int]) -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        options = ["-displayfd", "1", "-noreset", "-fbdir", folder, "-screen", "0", "{}x{}x24".format(*size)]
        server = subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        try:
            assert server.stdout
            display = f":{int(server.stdout.readline())}"
            with Path(folder, "Xvfb_screen0").open("rb") as file:
                yield Screen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        finally:
            server.terminate()
            server.wait()

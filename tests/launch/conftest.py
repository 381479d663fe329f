import os
import shutil
import subprocess
import sys

import pygame
import pytest

from tests.launch.x11 import SCREEN


@pytest.fixture
def boxes(monkeypatch):
    """The message boxes that would have been shown."""
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, message: shown.append(message))
    return shown


@pytest.fixture
def headless(monkeypatch, boxes):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def display():
    """The name of a new X display."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        required = sys.platform == "linux" and os.environ.get("CI")
        (pytest.fail if required else pytest.skip)("This test needs Xvfb and xdotool.")
    screen = "{}x{}x24".format(*SCREEN)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()

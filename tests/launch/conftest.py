import subprocess

import pygame
import pytest

from tests.launch.x11 import SCREEN, TASK_BAR, needs

OPENBOX_SETTINGS = f"""<openbox_config xmlns="http://openbox.org/3.4/rc">
<margins><bottom>{TASK_BAR}</bottom></margins>
<mouse><context name="Titlebar">
<mousebind button="Middle" action="Press"><action name="ToggleMaximize"/></mousebind>
</context></mouse>
</openbox_config>"""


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
    needs("Xvfb", "xdotool")
    screen = "{}x{}x24".format(*SCREEN)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


@pytest.fixture
def desktop(display, tmp_path):
    """A display with a window manager, which frames windows and keeps a task bar's room at the bottom."""
    needs("openbox", "xprop", "xwininfo")
    settings = tmp_path / "openbox.xml"
    settings.write_text(OPENBOX_SETTINGS)
    ready = ["--startup", "echo"]
    command = ["env", f"DISPLAY={display}", f"HOME={tmp_path}", "openbox", "--config-file", settings, *ready]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as manager:
        try:
            manager.stdout.readline()
            yield display
        finally:
            manager.kill()

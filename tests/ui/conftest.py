import pytest

from tests.ui.driver import Driver


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Starts the application without a screen. Starting it again closes it first and keeps its files."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    running = []

    def start(size=(800, 600), data_dir=None, **settings):
        if running:
            running.pop().close()
        running.append(Driver(data_dir or tmp_path / "data", size, **settings))
        return running[0]

    yield start
    if running:
        running.pop().close()


@pytest.fixture
def app(launch):
    return launch()

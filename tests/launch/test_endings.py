"""Every way for a run to end other than by the window's close button."""

import logging
import signal
import sys

import pytest

from cardtable import cli
from cardtable.desktop import launch
from cardtable.desktop.app import App
from cardtable.storage.store import Store
from tests.launch.programs import AWKWARD_NAME, FROM_CHECKOUT, run, running, saved_moves


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / AWKWARD_NAME


def break_down(*_):
    raise ZeroDivisionError("the table fell over")


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_no_display_gets_one_sentence(tmp_path):
    result = run([*FROM_CHECKOUT, "--data-dir", tmp_path], SDL_VIDEODRIVER=None, XDG_RUNTIME_DIR=tmp_path)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("Card Table needs a display")
    assert result.stderr.count("\n") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these to one process.")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_quits_cleanly_and_keeps_the_game(number, data_dir):
    flags = ["--game", "winlane", "--seats", "normal,human", "--deal", "1", "--size", "800x600"]
    with running([*FROM_CHECKOUT, *flags, "--data-dir", data_dir]) as game:
        moves = game.until(lambda: saved_moves(data_dir, "winlane"), "the first move")
        game.process.send_signal(number)
        assert game.ending() == (0, "")
    assert saved_moves(data_dir, "winlane") == moves


def test_an_unexpected_error_is_logged_and_the_game_resumes(headless, boxes, data_dir, monkeypatch, capsys):
    played = []

    def play_then_break(app):
        match = app.router.host.round.match
        while not match.moves:
            app.step(0.1)
        played.extend(match.moves)
        break_down()

    monkeypatch.setattr(App, "run", play_then_break)
    flags = ["--game", "winlane", "--seats", "normal,human", "--deal", "1", "--size", "800x600"]
    assert cli.main([*flags, "--data-dir", str(data_dir)]) == 1

    log_file = data_dir / "errors.log"
    [message] = boxes
    assert str(log_file) in message
    assert "resume at the next start" in message
    assert capsys.readouterr().err == f"{message}\n"
    assert "in break_down" in log_file.read_text(encoding="utf-8")
    store = Store(data_dir)
    assert store.load_game("winlane").match.moves == played
    store.close()


def test_without_streams_the_error_is_shown_once(headless, boxes, data_dir, monkeypatch):
    monkeypatch.setattr(App, "run", break_down)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert cli.main(["--data-dir", str(data_dir)]) == 1
    [message] = boxes
    assert "errors.log" in message


@pytest.mark.parametrize("broken", [(App, "run"), (launch, "Store")])
def test_an_error_that_cannot_be_logged_is_shown_instead(broken, headless, boxes, data_dir, monkeypatch):
    (data_dir / "errors.log").mkdir(parents=True)
    monkeypatch.setattr(*broken, break_down)
    assert cli.main(["--data-dir", str(data_dir)]) == 1
    assert "the table fell over" in boxes[0]
    assert "errors.log" not in boxes[0]


@pytest.mark.parametrize("missing", ["pygame.base", "cardtable.model.options"])
def test_a_failure_before_the_window_gets_a_box_and_a_log(missing, data_dir):
    code = f"""
import runpy, sys
from cardtable.desktop import alerts
alerts._show_system_box = lambda message: print(message, file=sys.__stdout__)
sys.modules[{missing!r}] = sys.modules["pygame.display"] = sys.stdout = sys.stderr = None
runpy.run_module("cardtable", run_name="__main__")
"""
    result = run([sys.executable, "-c", code, "--data-dir", data_dir, "--language", "pl"])
    assert result.returncode == 1
    assert result.stdout.startswith("Nie udało się uruchomić")
    assert str((data_dir / "errors.log").resolve()) in result.stdout
    assert missing in (data_dir / "errors.log").read_text(encoding="utf-8")


def test_the_window_loads_no_heavy_library(data_dir):
    code = """
import sys
from cardtable import cli
from cardtable.desktop.app import App
App.run = lambda app: app.step(0) and print(*{"numpy", "multiprocessing", "pkg_resources"} & {*sys.modules})
cli.main()
"""
    assert run([sys.executable, "-c", code, "--data-dir", data_dir]).stdout == "\n"


def test_warnings_go_to_the_log_during_the_run_alone(headless, data_dir, monkeypatch):
    log = logging.getLogger("cardtable.host.worker")
    monkeypatch.setattr(App, "run", lambda _: log.warning("Łucja's %s stopped.", "opponent"))
    assert cli.main(["--data-dir", str(data_dir)]) == 0
    log.warning("Afterwards.")
    logged = (data_dir / "errors.log").read_text(encoding="utf-8")
    assert "Łucja's opponent stopped." in logged
    assert "Afterwards" not in logged


@pytest.mark.parametrize("at_once", [False, True])
def test_a_second_copy_says_so_and_changes_nothing(headless, boxes, data_dir, monkeypatch, at_once):
    first, run_ = Store(data_dir), App.run

    def lock():
        first.disk.claim()
        first.flush()

    monkeypatch.setattr(App, "run", lambda app: (lock(), run_(app))) if at_once else lock()
    assert cli.main(["--game", "winlane", "--size", "800x600", "--mute", "--data-dir", str(data_dir)]) == 1
    first.close()
    assert ("already open" in boxes[0], list(data_dir.iterdir())) == (True, [])

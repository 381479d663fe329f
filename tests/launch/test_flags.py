import sys
from datetime import date
from pathlib import Path

import pytest
from pygame import Rect

import cardtable
import cardtable.modes
from cardtable import cli
from cardtable.desktop import launch
from cardtable.desktop.app import App
from cardtable.games import daily
from cardtable.storage.store import Store
from tests.launch.programs import FROM_CHECKOUT, run

BAD_INPUT = [
    ("--game poker", "Unknown game 'poker'"),
    ("--game=", "Unknown game ''"),
    ("--game", "--game: expected one argument"),
    ("--game shed --seats human,wizard", "Unknown seat 'wizard'"),
    ("--game shed --seats human,", "Unknown seat ''"),
    ("--game shed --seats human,random", "only for the arena"),
    ("--game shed --seats human", "2 to 8 seats, not 1"),
    ("--game winlane --seats human,easy,easy", "2 seats, not 3"),
    ("--game shed --deal -1", "not '-1'"),
    ("--game shed --deal 1.5", "not '1.5'"),
    ("--game shed --deal " + "9" * 5000, "deal number"),
    ("--game shed --option free_pickup", "NAME=VALUE"),
    ("--game shed --option bursts=on", "Unknown option 'bursts'"),
    ("--game shed --option free_pickup=maybe", "cannot be 'maybe'"),
    ("--seats human,easy", "--seats needs --game"),
    ("--deal 0", "--deal needs --game"),
    ("--option free_pickup=on", "--option needs --game"),
    ("--daily", "--daily needs --game"),
    ("--game winlane --daily", "has no daily deal"),
    ("--game shed --daily --deal 4", "--daily cannot go with --deal"),
    ("--game shed --daily --seats human,easy", "--daily cannot go with --seats"),
    ("--size big", "WIDTHxHEIGHT"),
    ("--size 799x600", "from 800x600"),
    ("--size 800x99999", "from 800x600"),
    ("--data-dir=", "needs the name of a folder"),
    ("--data-dir notes.txt", "notes.txt is a file"),
    ("--data-dir notes.txt/inside", "notes.txt is a file"),
    ("--loud", "--loud"),
    ("shed", "shed"),
    ("shortcut --all", "--all"),
    ("arena poker easy easy", "Unknown game 'poker'"),
]


@pytest.mark.parametrize(("flags", "cause"), BAD_INPUT, ids=[flags[:50] for flags, _ in BAD_INPUT])
def test_bad_input_gets_one_sentence_and_no_window(flags, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(launch, "launch", lambda *_: pytest.fail("a window was opened"))
    (tmp_path / "notes.txt").touch()
    with pytest.raises(SystemExit) as stop:
        sys.exit(cli.main(flags.split()))
    output, errors = capsys.readouterr()
    assert stop.value.code == 2
    assert not output
    assert cause in errors
    assert errors.endswith(".\n")
    assert errors.count("\n") == 1


@pytest.fixture
def opened(tmp_path, monkeypatch, headless):
    """Runs the command line as far as the loop, and tells what the window held."""
    seen = {}

    def look(app):
        seen.update(size=app.window.size, muted=app.stage.preferences.muted, scenes=len(app.stage.scenes))
        seen["round"] = host.round if (host := app.router.host) else None

    def start(flags=""):
        assert (
            cli.main([*flags.split(), "--data-dir", str(tmp_path / str(len(list(tmp_path.iterdir()))))]) == 0
        )
        return dict(seen)

    monkeypatch.setattr(App, "run", look)
    return start


def test_no_flags_open_the_lobby(opened, monkeypatch):
    monkeypatch.setattr("cardtable.ui.sdl.usable_area", lambda *_: Rect(0, 0, 1920, 1080))
    assert opened() == {"size": (1280, 800), "muted": False, "scenes": 1, "round": None}


def test_the_flags_set_the_table_in_any_letter_case(opened):
    seen = opened("--game SHED --seats Expert,HUMAN,easy --deal 42 --option Free_Pickup=OFF --size 900X700")
    expected = cardtable.new_match("shed", 3, 42, {"free_pickup": False})
    assert seen["size"] == (900, 700)
    assert [player.kind for player in seen["round"].players] == ["expert", "human", "easy"]
    assert seen["round"].match.view(1) == expected.view(1)


def test_the_daily_flag_sits_down_to_todays_deal(opened, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 9, 28))
    round_ = opened("--game Makao --daily")["round"]
    assert (round_.match.game, round_.match.deal, round_.names[1]) == ("makao", 20260928, "Pip")


def test_the_manuals_mode_is_one_file_that_plays_with_its_own_save_and_help(opened, tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text(encoding="utf-8")
    (tmp_path / "duel.py").write_text(
        manual.partition("## Adding a mode")[2].split("```")[1].removeprefix("python")
    )
    monkeypatch.setattr("cardtable.modes.__path__", [*cardtable.modes.__path__, str(tmp_path)])
    assert opened("--game makao --mode Duel")["round"].names[1] == "Kazik"
    assert [path.name for path in tmp_path.glob("*/saves/*.json")] == ["duel-makao.json"]


@pytest.mark.parametrize("name", ["nothing", "seating", "../cli"])
def test_a_mode_that_does_not_exist_is_named(capsys, name):
    assert cli.main(["--game", "shed", "--mode", name]) == cli.BAD_INPUT
    assert f"Unknown mode {name!r}" in capsys.readouterr().err


def test_the_default_seats_are_a_person_and_a_normal_computer(opened):
    assert [player.kind for player in opened("--game makao")["round"].players] == ["human", "normal"]


@pytest.mark.parametrize(("flags", "alike"), [("--game shed --deal 0", True), ("--game shed", False)])
def test_only_a_deal_number_fixes_the_cards_and_the_seeds(opened, flags, alike):
    first, second = opened(flags)["round"], opened(flags)["round"]
    assert (first.match.deal == second.match.deal) is alike
    assert ([each.seed for each in first.players] == [each.seed for each in second.players]) is alike


def test_mute_and_size_last_for_one_run(opened, tmp_path):
    assert opened("--mute --size 900x700")["muted"]
    store = Store(tmp_path / "0")
    store.close()
    assert (store.settings.muted, store.settings.window_size) == (False, (1280, 800))


def test_version_prints_nothing_else():
    result = run([*FROM_CHECKOUT, "--version"])
    assert (result.returncode, result.stdout, result.stderr) == (
        0,
        f"cardtable {cardtable.__version__}\n",
        "",
    )


def test_the_arena_runs_on_several_processes():
    result = run([*FROM_CHECKOUT, "arena", "faceoff", "normal", "random", "--games", "4", "--processes", "2"])
    assert result.returncode == 0
    assert "over 4 games" in result.stdout


def test_the_entry_module_is_light_enough_for_the_thinking_process():
    code = "import sys, cardtable.__main__; print(*{'pygame', 'cardtable.storage'} & set(sys.modules))"
    assert run([sys.executable, "-c", code]).stdout == "\n"


def test_a_program_without_streams_answers_in_a_box(boxes, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert cli.main(["--game", "poker"]) == 2
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert [box.split(":")[0] for box in boxes] == [
        "Unknown game 'poker'",
        f"cardtable {cardtable.__version__}",
    ]

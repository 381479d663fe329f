"""The arena, as a command and as a library, and the example in its manual."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from cardtable import IllegalMove, arena
from cardtable.arena import interval, run_arena

ROOT = Path(__file__).parents[2]


class FirstMove:
    def choose(self, view):
        return view.legal_moves[0]


class Confused:
    def choose(self, view):
        return "play"


def test_a_bot_against_itself_scores_half_because_seats_swap_on_the_same_deals():
    assert run_arena("faceoff", FirstMove(), FirstMove(), games=20, processes=1).score == 0.5


def test_games_are_rounded_up_to_whole_deals_and_progress_is_reported():
    steps = []
    score = run_arena("faceoff", "easy", "easy", 7, seats=3, processes=1, progress=lambda *s: steps.append(s))
    assert score.games == 9
    assert steps == [(3, 9), (6, 9), (9, 9)]


def test_several_processes_give_the_score_of_one():
    contest = ("makao", "normal", "easy", 8)
    assert run_arena(*contest, processes=2) == run_arena(*contest, processes=1)


def test_the_interval_is_wilsons_for_coin_flips_and_stays_open_at_the_ends():
    assert interval([0, 1] * 200) == pytest.approx((0.451, 0.549), abs=0.001)
    assert interval([1] * 20) == pytest.approx((0.839, 1), abs=0.001)


def test_a_bots_illegal_move_is_reported_with_its_deal():
    with pytest.raises(IllegalMove, match="On deal 7, seat 0 chose 'play'"):
        run_arena("faceoff", Confused(), "easy", games=2, first_deal=7)


def test_something_that_is_not_a_bot_is_refused():
    with pytest.raises(ValueError, match="neither a level nor a bot"):
        run_arena("faceoff", object(), "easy", games=2)


def test_the_command_prints_the_score_with_its_interval(capsys):
    assert (
        arena.main(["FaceOff", "normal", "random", "--games=10", "--option=reshuffle=on", "--processes=1"])
        == 0
    )
    line = capsys.readouterr().out
    assert re.match(
        r"Face Off, normal against random: [\d.]+% \(95% interval .*over 10 games.* 0 drawn", line
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("poker easy easy", "Unknown game 'poker'"),
        ("shed genius easy", "Unknown level 'genius'"),
        ("shed easy", "required: opponent"),
        ("shed easy easy --games 0", "number of games"),
        ("shed easy easy --games many", "invalid int value"),
        ("shed easy easy --processes 0", "number of processes"),
        ("shed easy easy --deal -1", "deal number"),
        ("winlane easy easy --seats 3", "2 seats"),
        ("shed easy easy --option jokers", "NAME=VALUE"),
        ("shed easy easy --option jokers=maybe", "cannot be 'maybe'"),
        ("shed easy easy --option colour=red", "Unknown option 'colour'"),
    ],
)
def test_bad_input_gets_one_sentence(words, cause, capsys):
    assert arena.main(words.split()) == 2
    output = capsys.readouterr()
    assert cause in output.err
    assert (output.out, output.err.count("\n")) == ("", 1)


def test_the_twenty_line_example_of_the_manual_runs(tmp_path, monkeypatch):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/opponents.md").read_text("utf-8"), re.DOTALL
    )
    assert len(example.splitlines()) <= 20
    script = tmp_path / "my_bot.py"
    script.write_text(example.replace("games=2000", "games=20"), "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert "over 20 games" in run.stdout

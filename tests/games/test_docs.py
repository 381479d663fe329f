"""The pages on the rules and on the library stay in step with the code."""

import doctest
from pathlib import Path

import pytest

from cardtable.games.catalogue import GAMES

DOCS = Path(__file__).parents[2] / "docs"


def typed(value):
    return f"`{str(value).lower()}`"


def option_table(games):
    """The house rules of games that share their options, with a column for each preset."""
    columns = {
        f"{game.title}: {name}" if len(games) > 1 else name: {o.name: o.default for o in game.options}
        | changes
        for game in games
        for name, changes in ((preset.label, preset.changes) for preset in game.presets)
    }
    rows = [["option", "values", *columns, "meaning"]]
    for option in games[0].options:
        presets = [typed(preset[option.name]) for preset in columns.values()]
        rows.append([f"`{option.name}`", ", ".join(map(typed, option.values)), *presets, option.help])
    header, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([header, "|---" * len(rows[0]) + "|", *body])


@pytest.mark.parametrize("ids", ["shed please", "makao", "faceoff", "winlane"])
def test_the_option_tables_match_the_declarations(ids):
    table = option_table([GAMES[game] for game in ids.split()])
    assert f"\n{table}\n\n" in (DOCS / "rules.md").read_text(encoding="utf-8"), table


@pytest.mark.parametrize("page", [DOCS / "library.md", DOCS.parent / "README.md"], ids=lambda page: page.name)
def test_the_library_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 0
    assert outcome.failed == 0

"""The pages on the rules and on the library stay in step with the code."""

import doctest
from pathlib import Path

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.model.options import resolve_options

DOCS = Path(__file__).parents[2] / "docs"


def typed(value):
    return f"`{str(value).lower()}`"


def markdown(rows):
    header, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([header, "|---" * len(rows[0]) + "|", *body])


def option_table(game):
    rows = [["option", "values, default first", "meaning"]]
    for option in game.options:
        values = sorted(option.values, key=lambda value: value != option.default)
        rows.append([f"`{option.name}`", " ".join(map(typed, values)), option.help])
    return markdown(rows)


def preset_table(games):
    """How each preset differs from the defaults of the first of the games that share these options."""
    defaults = resolve_options(games[0].options, {})
    rows = [["preset", "changes"]]
    for game in games:
        for preset in game.presets:
            chosen = resolve_options(game.options, preset.changes)
            changes = [typed(f"{name}={value}") for name, value in chosen.items() if value != defaults[name]]
            if changes:
                name = preset.label if game is games[0] else f"{game.title}: {preset.label}"
                rows.append([name, " ".join(changes)])
    return markdown(rows)


@pytest.mark.parametrize("ids", ["shed please", "makao", "faceoff", "winlane"])
def test_the_tables_of_options_and_presets_match_the_declarations(ids):
    games = [GAMES[game] for game in ids.split()]
    tables = f"{option_table(games[0])}\n\n{preset_table(games)}"
    assert f"\n{tables}\n\n" in (DOCS / "rules.md").read_text(encoding="utf-8"), tables


@pytest.mark.parametrize("page", [DOCS / "library.md", DOCS.parent / "README.md"], ids=lambda page: page.name)
def test_the_library_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 0
    assert outcome.failed == 0

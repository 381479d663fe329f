"""The page as text: it is linted and type-checked, and holds no words or addresses of its own."""

import re
import shutil
import subprocess

import pytest

from cardtable.model.assets import ASSETS
from cardtable.model.portraits import CHOICES
from cardtable.phones.files import PAGE
from cardtable.phones.words import LABELS, PORTRAITS, page_words

SOURCES = [path for path in PAGE.iterdir() if path.suffix != ".mp4"]
SCRIPTS = "".join(path.read_text(encoding="utf-8") for path in PAGE.glob("*.js"))


@pytest.mark.parametrize(
    "command",
    [["tsc", "--project", "."], ["biome", "check", "--error-on-warnings", "--config-path", ".", PAGE]],
    ids=lambda command: command[0],
)
def test_the_page_passes(tools, command):
    program = shutil.which(command[0], path=tools / ".bin")
    result = subprocess.run([program, *command[1:]], cwd=tools.parent, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr


def test_every_label_that_the_page_asks_for_is_given_and_none_is_spare():
    assert set(re.findall(r'word\("(\w+)"\)', SCRIPTS)) <= set(LABELS)
    everything = SCRIPTS + (PAGE / "index.html").read_text(encoding="utf-8")
    assert [key for key in LABELS if not re.search(rf'"{key}"|labels.{key}', everything)] == []


def test_every_icon_that_the_page_names_is_drawn():
    named = set(re.findall(r'(?:icon|sign)\("([\w-]+)"\)', SCRIPTS))
    assert named and named <= {path.stem for path in (ASSETS / "icons").iterdir()}


def test_the_page_names_no_game_and_no_other_site():
    for path in SOURCES:
        text = path.read_text(encoding="utf-8")
        assert not re.findall(r"(?i)\b(?:shed|ma[ck]ao|faceoff|winlane)\b|https?://|innerHTML", text), path


def test_the_page_uses_nothing_that_safari_15_4_lacks():
    lacking = r"\dcq[hwib]|@container|color-mix|subgrid|\(width [<>]|\n +&|\(\?<[=!]|popover|checkVisibility"
    for path in SOURCES:
        assert not re.findall(lacking, path.read_text(encoding="utf-8")), path


def test_every_portrait_that_can_be_chosen_has_a_name():
    assert tuple(PORTRAITS) == CHOICES


def test_cards_have_names_in_each_language():
    words = page_words()
    assert words["en"]["cards"]["QH"] == words["en"]["cards"]["Q♥"] == "Queen of Hearts"
    assert words["pl"]["cards"]["QH"] == "dama kier"

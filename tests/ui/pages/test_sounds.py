import re
import shutil
import tomllib
import webbrowser

import pytest

from cardtable.model.assets import ASSETS
from cardtable.model.cues import Cue
from cardtable.storage.credited import CREDITED
from tests.launch.programs import ROOT
from tests.ui.pages.helpers import toasts


@pytest.fixture
def page(app):
    app.tap("sounds")
    return app


def download(folder, cue):
    """A built-in cue under the name of a recording, which the repository may not hold."""
    return shutil.copy(ASSETS / "audio" / "place.ogg", folder / f"some-name-{CREDITED[cue].number} (1).OGG")


def test_each_recording_opens_its_own_page(page, opened_pages):
    for cue in CREDITED:
        page.tap(f"open {cue}")
    assert opened_pages == [recording.url for recording in CREDITED.values()]


def test_without_a_browser_the_address_is_shown(page, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda url: False)
    page.tap("open burn")
    assert CREDITED[Cue.BURN].url in toasts(page)[0]


def test_one_click_imports_all_six_and_ends_the_lobbys_offer(page, downloads, launch):
    for cue in CREDITED:
        download(downloads, cue)
    page.tap("Import from Downloads")
    assert toasts(page) == ["Imported 6 recordings. In use now: 6 of 6."]
    page.tap("back")
    assert not page.has("sounds")
    assert not launch().has("sounds")


def test_an_empty_downloads_folder_is_named(page, downloads):
    page.tap("Import from Downloads")
    assert str(downloads) in toasts(page)[0]


def test_a_dropped_recording_is_used_and_credited(app, tmp_path):
    app.tap("Credits")
    assert "Designed by Ben “Noviny” Conolly." in app.labels()
    assert not any("Pixabay" in label for label in app.labels())
    app.drop(download(tmp_path, Cue.VICTORY))
    assert set(app.stage.audio.recordings_in_use) == {Cue.VICTORY}
    labels = app.labels()
    assert labels[labels.index("Winning") + 1].startswith("“Level Win”, from freesound_community on Pixabay")
    assert labels[labels.index("Losing") + 1].startswith("Written for Card Table")


def test_a_file_that_will_not_decode_is_named_and_the_built_in_cue_stays(page, tmp_path):
    broken = tmp_path / "flipcard-91468.mp3"
    broken.write_text("<html>Please log in</html>")
    page.drop(broken)
    assert broken.name in toasts(page)[0]
    assert page.stage.audio.recordings_in_use == {}


def test_listen_plays_the_cue_or_says_why_it_is_not_heard(page, monkeypatch):
    played = []
    monkeypatch.setattr(page.stage.audio, "play", played.append)
    page.tap("listen forfeit")
    assert (played, toasts(page)) == ([Cue.FORFEIT], [])
    page.tap("sound")
    page.tap("listen forfeit")
    assert toasts(page)[0].startswith("The sound is off")


def test_a_notice_goes_with_a_tap_or_in_time(page):
    page.tap("Import from Downloads")
    page.click((400, 30))
    assert toasts(page) == []
    page.tap("Import from Downloads")
    page.step(1)
    assert toasts(page)
    page.step(30)
    assert toasts(page) == []


def test_every_library_is_credited(app):
    app.tap("Credits")
    credits = " ".join(app.labels()).lower().replace("-", " ")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = [re.match(r"(?:font-)?([\w-]+)", requirement)[1] for requirement in project["dependencies"]]
    assert [name for name in names if name.replace("-", " ") not in credits] == []

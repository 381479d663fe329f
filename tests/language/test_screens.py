"""Every screen in the smallest window, in each language and in the stretched pseudo-language."""

import importlib
import pkgutil
from dataclasses import replace

import pytest
from pygame import FRect

import cardtable.scenes
from cardtable.language import ENGLISH, Message, find_language, say, shipped_languages
from cardtable.language.languages import PSEUDO
from cardtable.scenes.stage.scene import Scene
from cardtable.scenes.stage.stage import Stage
from tests.language.proofreader import Proofreader
from tests.language.tours import TOURS
from tests.ui.driver import Driver

LANGUAGES = [code for code in (*shipped_languages(), PSEUDO) if code != ENGLISH.code]


class Findings(dict):
    """Takes each tour when it is first asked about, and gives what was wrong on it."""

    def __init__(self, folders):
        super().__init__()
        self._folders, self.seen = folders, set()

    def __missing__(self, tour):
        app, faults = Driver(self._folders.mktemp("data"), language=PSEUDO, reduced_motion=True), {}
        try:
            for stop in TOURS[tour](app):
                self.seen.update(type(app.scene).__mro__)
                for fault in faults_at(app):
                    faults.setdefault(fault, f"{stop}: {fault}")
        finally:
            app.close()
        self[tour] = sorted(faults.values())
        return self[tour]


def faults_at(app):
    """The language is changed under the open screen, which also shows that it changes at once."""
    canvas, look = app.stage.canvas, app.stage.canvas.look
    for code in LANGUAGES:
        canvas.restyle(replace(look, language=find_language(code)))
        app.scene.refresh()
        yield from Proofreader(canvas).faults_of(app.scene)
    canvas.restyle(look)
    app.scene.refresh()
    ids = [widget.name for widget in app.scene.layer.widgets if widget.interactive]
    for name in ids:
        if not name or isinstance(name, Message) or ids.count(name) > 1:
            yield f"{name!r} will not do as a widget's id"


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_VIDEODRIVER", "dummy")
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        patch.setattr(Stage, "draw", lambda stage: False)
        yield Findings(tmp_path_factory)


@pytest.mark.parametrize("tour", TOURS)
def test_no_text_is_cut_misplaced_overlapped_or_left_in_english(findings, tour):
    assert not findings[tour], "\n".join(findings[tour])


def kinds_of(scene):
    return {kind for child in scene.__subclasses__() for kind in (child, *kinds_of(child))}


def test_every_kind_of_scene_is_on_a_tour(findings):
    for module in pkgutil.walk_packages(cardtable.scenes.__path__, "cardtable.scenes."):
        importlib.import_module(module.name)
    for tour in TOURS:
        findings[tour]
    ours = {kind for kind in kinds_of(Scene) if kind.__module__.startswith("cardtable.")}
    assert sorted(kind.__name__ for kind in ours - findings.seen) == []


class Faulty(Scene):
    def draw(self, canvas):
        canvas.panel(FRect(100, 100, 40, 30), (0, 0, 0))
        canvas.text(say("Statistics"), (120, 115), anchor="center")
        canvas.text(say("Replays"), (790, 300))
        canvas.text(say("Settings"), (300, 300), width=20)
        canvas.text(say("Keys"), (300, 400))
        canvas.text(f"{say('Credits')}!", (310, 402))


def test_each_kind_of_fault_is_noticed(findings, tmp_path):
    app = Driver(tmp_path, language=PSEUDO)
    faults = " ".join(Proofreader(app.stage.canvas).faults_of(Faulty(app.stage)))
    app.close()
    for kind in ("leaves its panel", "leaves the window", "cut short", "runs into", "'Credits!' has English"):
        assert kind in faults

"""Editing a line of text, and drawing whatever is typed into it."""

import pygame
import pytest
from pygame import KMOD_CTRL, KMOD_SHIFT, FRect

from cardtable.scenes.stage.scene import Scene
from cardtable.storage.settings import Settings
from cardtable.ui import fonts, text
from cardtable.ui.text_field import TextField


class Naming(Scene):
    name, refusals = "", 0

    def build(self):
        yield TextField(FRect(100, 100, 300, 40), self.name, self.rename, "", 16, self.refuse, name="name")

    def rename(self, name):
        self.name = name

    def refuse(self):
        self.refusals += 1


@pytest.fixture
def field(app, monkeypatch):
    clipboard = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard[-1])
    app.stage.push(Naming(app.stage))
    app.tap("name")
    return app


def edit(app, *steps):
    for step in steps:
        app.type(step) if isinstance(step, str) else app.key(*step)
    return app.scene.name


def test_select_all_cut_copy_and_paste(field):
    select_all, cut, copy, paste = ((ord(letter), KMOD_CTRL) for letter in "axcv")
    assert edit(field, "Ola", select_all, cut) == ""
    assert edit(field, paste, paste) == "OlaOla"
    assert edit(field, (pygame.K_LEFT, KMOD_SHIFT), copy, (pygame.K_HOME,), paste) == "aOlaOla"
    assert edit(field, select_all, "Jan") == "Jan"


def test_words_are_jumped_and_erased(field):
    back = (pygame.K_LEFT, KMOD_CTRL)
    assert edit(field, "Ann de Vries", back, back, "X") == "Ann Xde Vries"
    assert edit(field, (pygame.K_DELETE, KMOD_CTRL)) == "Ann X Vries"
    assert edit(field, (pygame.K_END,), (pygame.K_BACKSPACE, KMOD_CTRL)) == "Ann X "


def test_the_mouse_places_the_caret_and_selects(field):
    def after(start):
        return 112 + field.stage.canvas.text_width(start), 120

    edit(field, "Ann de Vries")
    field.click(after("An"))
    assert edit(field, "-") == "An-n de Vries"
    field.drag(after("A"), after("An-n"))
    assert edit(field, "l") == "Al de Vries"
    field.click(after("Al de Vr"), times=2)
    assert edit(field, "Wit") == "Al de Wit"


def test_a_name_that_grows_when_normalised_is_held_to_the_limit(field):
    name = edit(field, *["\u095b"] * 9)
    assert (len(name), field.scene.refusals) == (16, 1)
    assert Settings().changed({"names": [name]}).names[0] == name


def test_joiners_and_wide_spaces_are_kept_and_controls_are_not(field):
    family = "👩\u200d👧"
    assert edit(field, f"山\u3000田\u200c\0\n{family}") == f"山\u3000田\u200c {family}"
    assert edit(field, (pygame.K_BACKSPACE,)) == "山\u3000田\u200c "


def test_an_input_method_keeps_its_keys_until_it_has_a_word(field):
    edit(field, "A")
    field.post(pygame.TEXTEDITING, text="やま")
    assert edit(field, (pygame.K_BACKSPACE,), "山") == "A山"


def test_text_input_is_on_only_in_a_field(field, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    field.click((600, 400))
    field.tap("name")
    field.key(pygame.K_ESCAPE)
    assert calls == ["off", "on", "off"]


def test_a_letter_that_our_fonts_lack_comes_from_the_system(app):
    if not pygame.font.match_font(["dejavusans", "segoeui", "arialunicode"]):
        pytest.skip("Needs a system font with Armenian letters.")
    first, second = (text.render(letter, "sans", 20, (255, 255, 255)) for letter in "ԱԲ")
    assert pygame.image.tobytes(first, "RGBA") != pygame.image.tobytes(second, "RGBA")


def test_english_and_polish_never_search_the_system(app, monkeypatch):
    monkeypatch.setattr(fonts, "_file_with", None)
    assert text.render("Zażółć „gęślą” – 7♥ × 2…", "sans", 20, (255, 255, 255)).width > 100

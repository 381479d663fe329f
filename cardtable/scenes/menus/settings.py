"""Settings. Every change takes effect, and is remembered, at once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from cardtable.model.card import UNSEEN, parse_cards
from cardtable.model.cues import Cue
from cardtable.scenes.menus.credits import CreditsPage
from cardtable.scenes.menus.form import SLIM_ROW, Form, FormPage
from cardtable.scenes.menus.keys import KeysPage
from cardtable.scenes.menus.ornament import mark_chosen
from cardtable.scenes.menus.seating import name_field
from cardtable.scenes.menus.sounds import SoundsPage
from cardtable.scenes.page import Page
from cardtable.scenes.stage import Stage
from cardtable.storage.settings import Settings
from cardtable.ui.boxes import centred_row, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Choice, Slider, Toggle
from cardtable.ui.sheet import ASPECT, BACKS
from cardtable.ui.theme import BRASS, CONTROL, GAP, MIST, PAD, SMALL, STRONG
from cardtable.ui.widgets import Drawing, Label, Widget

WINDOW_SIZES = ((800, 600), (1024, 768), (1280, 800), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))

_USUAL_NAMES = [Settings().person_name(seat) for seat in range(8)]
_MACAO_CALLS = {
    "button": "The table waits for you to call.",
    "automatic": "The call is made for you.",
    "strict": "Call within three seconds, or take the penalty.",
}
_SAMPLE = parse_cards("7C 8D 9H KS")
_CARD_HEIGHT = 78
_CONTROL_WIDTH = 300


class SettingsPage(FormPage):
    title = "Settings"
    footer_height = CONTROL

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        names = zip(map(stage.preferences.settings.person_name, range(8)), _USUAL_NAMES, strict=True)
        self.typed = ["" if name == usual else name for name, usual in names]
        """As typed, which may be blank or end in a space."""

    def fill(self, left: Form, right: Form) -> None:
        self._play(left)
        self._sound(left)
        self._names(left)
        self._cards(right)
        self._display(right)

    def footer(self, rect: FRect) -> Iterable[Widget]:
        pages = ((SoundsPage, "music"), (KeysPage, "keyboard"), (CreditsPage, "star"))
        for cell, (page, icon) in zip(centred_row(rect, [190] * len(pages)), pages, strict=True):
            yield Button(cell, page.title, partial(self._open, page), icon)

    def _play(self, form: Form) -> None:
        settings = self.stage.preferences.settings
        form.heading("Play", "spade")
        form.choice(
            "Auto-sort",
            "Keeps your hand in order.",
            _capitalised("off", "rank", "suit"),
            settings.sort_by if settings.auto_sort else "off",
            self._set_sort,
        )
        directions = ((False, "Low to high"), (True, "High to low"))
        form.choice(
            "Sort direction", "", directions, settings.sort_descending, self._setter("sort_descending")
        )
        call = settings.macao_call
        form.choice(
            "Calling Macao", _MACAO_CALLS[call], _capitalised(*_MACAO_CALLS), call, self._setter("macao_call")
        )
        form.toggle(
            "Card memory",
            "Shows the cards you saw others take, and what has left play.",
            settings.card_memory,
            self._setter("card_memory"),
        )

    def _sound(self, form: Form) -> None:
        stage = self.stage
        form.heading("Sound", "music")
        detail = "" if stage.audio.available else "No sound device was found."
        form.toggle("Mute", detail, stage.preferences.muted, self._setter("muted"))
        for label, volume, change in (
            ("Music", stage.preferences.settings.music_volume, self._setter("music_volume")),
            ("Effects", stage.preferences.settings.effects_volume, self._set_effects_volume),
        ):
            slider, figure = columns(form.row(label, width=_CONTROL_WIDTH, height=SLIM_ROW), (5, 1), 0)
            form.add(
                Slider(slider, volume, change, name=label), Label(figure, f"{volume:.0%}", align="right")
            )

    def _names(self, form: Form) -> None:
        form.heading("Names", "person")
        cells = [cell for _ in self.typed[::3] for cell in columns(form.stack.take(CONTROL), (1, 1, 1))]
        for seat, (typed, usual) in enumerate(zip(self.typed, _USUAL_NAMES, strict=True)):
            rename = partial(self._rename, seat)
            form.add(name_field(self.stage, cells[seat], seat, typed, usual, rename))

    def _cards(self, form: Form) -> None:
        settings = self.stage.preferences.settings
        form.heading("Cards", "diamond")
        deck = form.row("Four-colour deck", "A colour for each suit.", _CONTROL_WIDTH, _CARD_HEIGHT)
        faces, switch = columns(deck, (2, 1))
        switch = switch.inflate(0, CONTROL - switch.height)
        change = self._setter("four_colour")
        form.add(
            Drawing(faces, _draw_faces), Toggle(switch, settings.four_colour, change, name="Four-colour deck")
        )
        height = _CARD_HEIGHT + GAP + self.canvas.line_height(SMALL) + GAP
        place = form.row("Card back", width=_CONTROL_WIDTH, height=height)
        backs = _capitalised(*BACKS)
        form.add(_BackChoice(place, backs, settings.card_back, self._setter("card_back"), name="Card back"))

    def _display(self, form: Form) -> None:
        settings = self.stage.preferences.settings
        form.heading("Display", "eye")
        form.toggle("Larger text", "", settings.large_text, self._setter("large_text"))
        speeds = _capitalised("slow", "normal", "fast")
        form.choice("Animation speed", "", speeds, settings.animation_speed, self._setter("animation_speed"))
        form.toggle("Reduced motion", "", settings.reduced_motion, self._setter("reduced_motion"))
        form.toggle("Full screen", "", settings.full_screen, self._setter("full_screen"))
        if not settings.full_screen:
            form.add(*self._window_size(form.row("Window size", width=220)))

    def _window_size(self, rect: FRect) -> Iterable[Widget]:
        smaller, figure, larger = centred_row(rect, (CONTROL, rect.width - 2 * CONTROL, CONTROL), 0)
        yield Button(smaller, "", partial(self._resize, larger=False), "minus", tip="Smaller window")
        yield Label(figure, "{} × {}".format(*self.stage.window.size), STRONG, align="center")
        yield Button(larger, "", partial(self._resize, larger=True), "plus", tip="Larger window")

    def _setter(self, setting: str) -> Callable[[object], None]:
        return lambda value: self.stage.preferences.change(**{setting: value})

    def _set_sort(self, order: str) -> None:
        sort_by = self.stage.preferences.settings.sort_by if order == "off" else order
        self.stage.preferences.change(auto_sort=order != "off", sort_by=sort_by)

    def _set_effects_volume(self, volume: float) -> None:
        self.stage.preferences.change(effects_volume=volume)
        self.stage.audio.play(Cue.PLACE)

    def _rename(self, seat: int, name: str) -> None:
        self.typed[seat] = name
        names = zip(self.typed, _USUAL_NAMES, strict=True)
        self.stage.preferences.change(names=[typed.strip() or usual for typed, usual in names])

    def _resize(self, *, larger: bool) -> None:
        window = self.stage.window
        width, height = window.screen_size
        fitting = [size for size in WINDOW_SIZES if size[0] <= width and size[1] <= height]
        if larger:
            size = min((size for size in fitting if size > window.size), default=None)
        else:
            size = max((size for size in fitting if size < window.size), default=None)
        if size:
            self.stage.preferences.change(window_size=size)
        else:
            self.stage.toast("No larger size fits this screen." if larger else "This is the smallest size.")

    def _open(self, page: Callable[[Stage], Page]) -> None:
        self.stage.push(page(self.stage))


@dataclass(eq=False)
class _BackChoice(Choice[str]):
    def cells(self) -> list[FRect]:
        return columns(self.rect, [1] * len(self.choices), 0)

    def draw(self, canvas: Canvas) -> None:
        for cell, (back, label) in zip(self.cells(), self.choices, strict=True):
            chosen = back == self.value
            card = FRect(0, cell.top + GAP, _CARD_HEIGHT * ASPECT, _CARD_HEIGHT).move_to(centerx=cell.centerx)
            canvas.card(UNSEEN, card.center, card.height, back=back)
            canvas.text(label, cell.midbottom, SMALL, BRASS if chosen else MIST, "midbottom")
            if chosen:
                mark_chosen(canvas, card)


def _capitalised(*values: str) -> list[tuple[str, str]]:
    return [(value, value.capitalize()) for value in values]


def _draw_faces(canvas: Canvas, rect: FRect) -> None:
    width = rect.height * ASPECT
    step = (rect.width - width - PAD) / (len(_SAMPLE) - 1)
    for number, card in enumerate(_SAMPLE):
        canvas.card(card, (rect.left + GAP + width / 2 + number * step, rect.centery), rect.height)

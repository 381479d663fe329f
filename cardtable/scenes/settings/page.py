"""Settings. Every change takes effect, and is remembered, at once."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cardtable.language import find_language, say, say_in, shipped_languages
from cardtable.model.card import parse_cards
from cardtable.model.club import BACKS, FELTS, Career, Finery
from cardtable.model.cues import Cue
from cardtable.scenes.parts.finery import draw_finery, sample_place
from cardtable.scenes.parts.form import SLIM_ROW, Form, FormPage
from cardtable.scenes.parts.ornament import mark_chosen
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import centred_row, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Slider, Toggle
from cardtable.ui.sheet import ASPECT
from cardtable.ui.theme import BRASS, CLUB_FELT, CONTROL, GAP, INK, IVORY, MIST, PAD, SMALL, TIGHT, Style
from cardtable.ui.widgets import Drawing, Label, Widget

WINDOW_SIZES = ((800, 600), (1024, 768), (1280, 800), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))

_SORTS = (("off", say_in("sorting", "Off")), ("rank", say("Rank")), ("suit", say("Suit")))
_DIRECTIONS = ((False, say("Low to high")), (True, say("High to low")))
_MACAO_CALLS = {
    "button": (say("Button"), say("The table waits for you to call.")),
    "automatic": (say("Automatic"), say("The call is made for you.")),
    "strict": (say_in("calling Makao", "Strict"), say("Call within three seconds, or take the penalty.")),
}
_SPEEDS = (
    ("slow", say("Slow")),
    ("normal", say_in("speed", "Normal")),
    ("fast", say("Fast")),
    ("instant", say("Instant")),
)
_GAMES_OWN = Finery("", say_in("felt", "Usual"), CLUB_FELT[:3])
_LINKS = (PageLink.SOUNDS, PageLink.KEYS, PageLink.CREDITS)
_SAMPLE = parse_cards("7C 8D 9H KS")
_CARD_HEIGHT, _SAMPLE_HEIGHT = 78, 64
_SAMPLE_NAME = Style(SMALL.font, 13)
_CONTROL_WIDTH = 300


class SettingsPage(FormPage):
    title = PageLink.SETTINGS.title
    footer_height = CONTROL

    def __init__(self, stage: Stage, routes: Routes, career: Career) -> None:
        super().__init__(stage)
        self._routes, self._career = routes, career

    def fill(self, left: Form, right: Form) -> None:
        self._you(left)
        self._play(left)
        self._cards(right)
        self._sound(left)
        self._display(right)

    def footer(self, rect: FRect) -> Iterable[Widget]:
        for cell, link in zip(centred_row(rect, [220] * len(_LINKS)), _LINKS, strict=True):
            yield self._link(cell, link)

    def _link(self, rect: FRect, link: PageLink) -> Button:
        return Button(rect, link.title, partial(self._routes.open_page, link), link.icon, name=link.id)

    def _you(self, form: Form) -> None:
        preferences = self.stage.preferences
        form.heading(say("Language and names"), "person")
        languages = [
            ("", say_in("the language", "System")),
            *((code, find_language(code).name) for code in shipped_languages()),
        ]
        chosen = (
            preferences.language.code
            if preferences.language_is_for_this_run
            else preferences.settings.language
        )
        form.choice(say("Language"), "", languages, chosen, self._setter("language"), name="language")
        form.add(
            self._link(
                form.row(say("Who plays"), say("What the people at this screen are called."), 150),
                PageLink.NAMES,
            )
        )

        records = form.row(say("Records"), say("Rename somebody, or merge two records."), 150)
        form.add(self._link(records, PageLink.PEOPLE))

    def _play(self, form: Form) -> None:
        settings = self.stage.preferences.settings
        form.heading(say("At the table"), "spade")
        order = settings.sort_by if settings.auto_sort else "off"
        form.choice(
            say("Auto-sort"),
            say("Keeps your hand in order."),
            _SORTS,
            order,
            self._set_sort,
            name="auto_sort",
        )
        self._choice(form, "sort_descending", say("Sort direction"), "", _DIRECTIONS)
        calls = [(call, label) for call, (label, _) in _MACAO_CALLS.items()]
        self._choice(form, "macao_call", say("Calling Makao"), _MACAO_CALLS[settings.macao_call][1], calls)
        self._toggle(
            form,
            "card_memory",
            say("Card memory"),
            say("Shows the cards you saw others take, and what has left play."),
        )
        self._toggle(
            form, "forced_moves", say("Make forced moves"), say("Alone, your only move is made for you.")
        )
        self._toggle(form, "reactions", say("Table talk"), say("The regulars react to the game."))

    def _sound(self, form: Form) -> None:
        stage, settings = self.stage, self.stage.preferences.settings
        form.heading(say("Sound"), "music")
        detail = "" if stage.audio.available else say("No sound device was found.")
        form.toggle(say("Mute"), detail, stage.preferences.muted, self._setter("muted"), name="muted")
        for name, label, volume, change in (
            ("music_volume", say("Music"), settings.music_volume, self._setter("music_volume")),
            ("effects_volume", say("Effects"), settings.effects_volume, self._set_effects_volume),
        ):
            slider, figure = columns(form.row(label, width=_CONTROL_WIDTH, height=SLIM_ROW), (5, 1), 0)
            form.add(Slider(slider, volume, change, name=name), Label(figure, f"{volume:.0%}", align="right"))

    def _cards(self, form: Form) -> None:
        settings = self.stage.preferences.settings
        form.heading(say("Cards"), "diamond")
        deck = form.row(say("Four-colour deck"), say("A colour for each suit."), _CONTROL_WIDTH, _CARD_HEIGHT)
        faces, switch = columns(deck, (2, 1))
        switch = switch.inflate(0, CONTROL - switch.height)
        change = self._setter("four_colour")
        form.add(
            Drawing(faces, _draw_faces), Toggle(switch, settings.four_colour, change, name="four_colour")
        )
        self._finery(form, "card_back", say("Card back"), list(BACKS.values()))
        self._finery(form, "felt", say("Felt"), [_GAMES_OWN, *FELTS.values()])

    def _finery(self, form: Form, setting: str, label: str, samples: Sequence[Finery]) -> None:
        """What is still to be won is shown too, and says where."""

        def choose(finery: Finery) -> None:
            if evening := self._career.earned_at(finery):
                self.stage.toast(say("Win the evening with {name} to earn it.", name=evening.host.name))
            else:
                self._setter(setting)(finery.id)

        form.row(label, height=0)
        place = form.stack.take(_SAMPLE_HEIGHT + GAP + self.canvas.line_height(SMALL) + TIGHT)
        chosen = getattr(self.stage.preferences.settings, setting)
        for cell, finery in zip(columns(place, [1] * (len(FELTS) + 1), 2), samples, strict=False):
            locked = self._career.earned_at(finery) is not None
            sample = _Sample(
                cell,
                finery.name,
                partial(choose, finery),
                name=f"{setting} {finery.id}".strip(),
                finery=finery,
                chosen=finery.id == chosen,
                locked=locked,
            )
            form.add(sample)

    def _display(self, form: Form) -> None:
        form.heading(say("Display"), "eye")
        self._toggle(form, "large_text", say("Larger text"))
        self._choice(form, "animation_speed", say("Animation speed"), "", _SPEEDS)
        self._toggle(form, "reduced_motion", say("Reduced motion"))
        self._toggle(form, "full_screen", say("Full screen"))
        if not self.stage.preferences.settings.full_screen:
            smaller = say("Smaller window"), partial(self._resize, larger=False)
            larger = say("Larger window"), partial(self._resize, larger=True)
            form.stepper(
                say("Window size"), "{} × {}".format(*self.stage.window.size), smaller, larger, name="window"
            )

    def _toggle(self, form: Form, setting: str, label: str, detail: str = "") -> None:
        on = getattr(self.stage.preferences.settings, setting)
        form.toggle(label, detail, on, self._setter(setting), name=setting)

    def _choice(
        self, form: Form, setting: str, label: str, detail: str, choices: Sequence[tuple[object, str]]
    ) -> None:
        value = getattr(self.stage.preferences.settings, setting)
        form.choice(label, detail, choices, value, self._setter(setting), name=setting)

    def _setter(self, setting: str) -> Callable[[object], None]:
        return lambda value: self.stage.preferences.change(**{setting: value})

    def _set_sort(self, order: str) -> None:
        sort_by = self.stage.preferences.settings.sort_by if order == "off" else order
        self.stage.preferences.change(auto_sort=order != "off", sort_by=sort_by)

    def _set_effects_volume(self, volume: float) -> None:
        self.stage.preferences.change(effects_volume=volume)
        self.stage.audio.play(Cue.PLACE)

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
            self.stage.toast(
                say("No larger size fits this screen.") if larger else say("This is the smallest size.")
            )


@dataclass(eq=False)
class _Sample(Button):
    finery: Finery = field(kw_only=True)
    chosen: bool = field(kw_only=True)
    locked: bool = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        place = sample_place(rect.move(0, TIGHT).move_to(height=_SAMPLE_HEIGHT))
        draw_finery(self.finery, canvas, place)
        ink = BRASS if self.chosen else IVORY if self.hovered else MIST
        canvas.text(self.label, rect.midbottom, _SAMPLE_NAME, ink, "midbottom", rect.width + 2)
        if self.locked:
            canvas.panel(place, (*INK[:3], 130), radius=TIGHT)
            canvas.icon("trophy", place.center, 20, IVORY)
        elif self.chosen:
            mark_chosen(canvas, place)


def _draw_faces(canvas: Canvas, rect: FRect) -> None:
    width = rect.height * ASPECT
    step = (rect.width - width - PAD) / (len(_SAMPLE) - 1)
    for number, card in enumerate(_SAMPLE):
        canvas.card(card, (rect.left + GAP + width / 2 + number * step, rect.centery), rect.height)

"""The one list of people's names."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from cardtable.language import say, say_count
from cardtable.model.names import usual_name
from cardtable.model.player import LONGEST_NAME
from cardtable.modes.seating import Roster, with_roster
from cardtable.scenes.parts.form import Form
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack
from cardtable.ui.text_field import TextField
from cardtable.ui.theme import CONTROL
from cardtable.ui.widgets import Widget


class NamesPage(Page):
    title = PageLink.NAMES.title
    widest = 560.0

    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self._store = store
        self._roster = Roster.of(stage.preferences.settings)
        self._people_before = self._people()

    def content(self, stack: Stack) -> Iterable[Widget]:
        form = Form(self.canvas, stack)
        form.note(
            say("Every game seats these names from the top down. A person who is renamed keeps their record.")
        )
        names = self._roster.names
        for index, cell in enumerate(form.grid(len(names), 1, CONTROL)):
            rename, usual = partial(self._rename, index), self._usual(index)
            form.add(name_field(self.stage, cell, names[index], usual, rename, name=f"person {index + 1}"))
        return form.widgets

    def leave(self) -> None:
        """Names that only changed places are not new names."""
        now = self._people()
        for old, new in zip(self._people_before, now, strict=True):
            if old not in now and new not in self._people_before:
                self._store.rename_person(old, new)

    def _people(self) -> list[str]:
        return [name.strip() or self._usual(index) for index, name in enumerate(self._roster.names)]

    def _usual(self, index: int) -> str:
        return self.canvas.put(usual_name(index + 1))

    def _rename(self, index: int, name: str) -> None:
        preferences = self.stage.preferences
        self._roster.names[index] = name
        preferences.change(**with_roster(preferences.settings, self._roster, preferences.language))


def name_field(
    stage: Stage, rect: FRect, typed: str, usual: str, rename: Callable[[str], object], *, name: str
) -> TextField:
    too_long = say_count(
        "A name has at most {count} character.", "A name has at most {count} characters.", LONGEST_NAME
    )
    return TextField(rect, typed, rename, usual, LONGEST_NAME, partial(stage.toast, too_long), name=name)

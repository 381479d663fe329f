"""The one list of names, for people and for computers."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from cardtable.language import say, say_count
from cardtable.model.player import HUMAN, LEVELS, LONGEST_NAME
from cardtable.modes.seating import Roster, usual_name, with_roster
from cardtable.scenes.parts.form import Form
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.text_field import TextField
from cardtable.ui.theme import CONTROL, WIDE
from cardtable.ui.widgets import Widget


class NamesPage(Page):
    title = PageLink.NAMES.title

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
        halves = columns(FRect(stack.left, stack.y, stack.width, stack.room), (1, 1), WIDE)
        lists = (("person", HUMAN, say("People")), ("computer", LEVELS[0], say("Computers")))
        for half, (icon, kind, heading) in zip(halves, lists, strict=True):
            column = Form(self.canvas, Stack(half))
            column.heading(heading, icon)
            for index, typed in enumerate(self._roster.list_for(kind)):
                usual = usual_name(kind, index, self.stage.preferences.language)
                rename, place = partial(self._rename, kind, index), column.stack.take(CONTROL)
                column.add(name_field(self.stage, place, typed, usual, rename, name=f"{icon} {index + 1}"))
            form.add(*column.widgets)
        return form.widgets

    def leave(self) -> None:
        """Names that only changed places are not new names."""
        now = self._people()
        for old, new in zip(self._people_before, now, strict=True):
            if old not in now and new not in self._people_before:
                self._store.rename_person(old, new)

    def _people(self) -> list[str]:
        language = self.stage.preferences.language
        typed = enumerate(self._roster.list_for(HUMAN))
        return [name.strip() or usual_name(HUMAN, index, language) for index, name in typed]

    def _rename(self, kind: str, index: int, name: str) -> None:
        preferences = self.stage.preferences
        self._roster.list_for(kind)[index] = name
        preferences.change(**with_roster(preferences.settings, self._roster, preferences.language))


def name_field(
    stage: Stage, rect: FRect, typed: str, usual: str, rename: Callable[[str], object], *, name: str
) -> TextField:
    too_long = say_count(
        "A name has at most {count} character.", "A name has at most {count} characters.", LONGEST_NAME
    )
    return TextField(rect, typed, rename, usual, LONGEST_NAME, partial(stage.toast, too_long), name=name)

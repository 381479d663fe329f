"""The people who have a record here. One can be renamed, and two who are the same person merged."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.language import joined, say, say_count, say_in
from cardtable.model.player import LONGEST_NAME
from cardtable.scenes.parts.empty import show_empty
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.portrait_picker import portrait_button
from cardtable.scenes.records.person import PersonPage
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.scene import Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.people import person_key
from cardtable.storage.statistics import Person
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.controls import Button
from cardtable.ui.inputs import Input, Key
from cardtable.ui.text_field import TextField
from cardtable.ui.theme import BODY, BRASS, CONTROL, GAP, HEADING, PAD, WIDE
from cardtable.ui.widgets import Label, Panel, Widget

_RENAME, _MERGE, _KEEP_THIS = say("Rename"), say("Merge…"), say("Merge into this one")
_RECORD = say_in("a person’s results", "Record")
_PORTRAIT = 56


class PeoplePage(Page):
    title = say("People")

    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self._store = store
        self.people: list[Person] = []
        self.merging: Person | None = None

    def enter(self) -> None:
        self.people = self._store.finished.statistics().everyone

    def content(self, stack: Stack) -> Iterable[Widget]:
        form = Form(self.canvas, stack)
        if not self.people:
            text = say("Everybody who finishes a game here gets a record, which you can rename or merge.")
            show_empty(form, say("Nobody yet"), text)
            return form.widgets
        stack.y += GAP
        if self.merging:
            form.note(say("Choose the other record of {name}.", name=self.merging.name), BODY, BRASS)
        else:
            form.note(say("A record follows its owner to a new name. If somebody has two, merge them."), BODY)
        widths = [Button.width_for(self.canvas, label, "pencil") for label in (_RECORD, _RENAME, _MERGE)]
        room = max(sum(widths) + 2 * GAP, Button.width_for(self.canvas, _KEEP_THIS, "merge"))
        for person in self.people:
            form.line()
            played = say_count("{count} game", "{count} games", person.played)
            won = say_count("{count} win", "{count} wins", person.won)
            row = form.row(person.name, joined([played, won], ", "), room, _PORTRAIT, _PORTRAIT + PAD)
            picture = row.move_to(left=stack.left, width=_PORTRAIT)
            form.add(portrait_button(self.stage, picture, person.name, name=f"portrait {person.name}"))
            form.add(*self._buttons(row.inflate(0, CONTROL - _PORTRAIT), widths, person))
        return form.widgets

    def back(self) -> None:
        if self.merging:
            self._choose(None)
        else:
            super().back()

    def _buttons(self, rect: FRect, widths: list[float], person: Person) -> Iterable[Widget]:
        merge = f"merge {person.name}"
        if self.merging == person:
            yield Button(rect, CANCEL.label, partial(self._choose, None), name=merge)
        elif self.merging:
            yield Button(
                rect, _KEEP_THIS, partial(self._ask_to_merge, self.merging, person), "merge", name=merge
            )
        else:
            first, left, right = columns(rect, widths)
            yield Button(first, _RECORD, partial(self._show, person), "stats", name=f"record {person.name}")
            yield Button(
                left, _RENAME, partial(self._ask_name, person), "pencil", name=f"rename {person.name}"
            )
            others = len(self.people) > 1
            yield Button(right, _MERGE, partial(self._choose, person), "merge", name=merge, enabled=others)

    def _show(self, person: Person) -> None:
        self.stage.push(PersonPage(self.stage, self._store, person))

    def _choose(self, person: Person | None) -> None:
        self.merging = person

    def _ask_name(self, person: Person) -> None:
        self.stage.push(_NameDialog(self.stage, person.name, partial(self._rename, person)))

    def _rename(self, person: Person, name: str) -> None:
        if self._store.rename_person(person.name, name):
            self._follow(person.name, name)
        elif other := next(
            (each for each in self.people if person_key(each.name) == person_key(name) and each != person),
            None,
        ):
            self._ask_to_merge(person, other)

    def _ask_to_merge(self, person: Person, into: Person) -> None:
        text = say(
            "The games of {gone} join the record of {kept}. They cannot be parted again.",
            gone=person.name,
            kept=into.name,
        )
        merge = Answer(say("Merge"), partial(self._merge, person, into), "merge", name="merge")
        self.stage.push(Dialog(self.stage, say("Merge these two records?"), text, [CANCEL, merge]))

    def _merge(self, person: Person, into: Person) -> None:
        self._store.merge_people(person, into)
        self.merging = None
        self._follow(person.name, into.name)

    def _follow(self, old: str, new: str) -> None:
        """The seat that had the old name takes the new one, or its next game would start a record afresh."""
        settings = self.stage.preferences.settings
        seats = range(max(game.seats[-1] for game in GAMES.values()))
        names = [person_key(settings.person_name(seat)) for seat in seats]
        if (key := person_key(old)) in names and len(new) <= LONGEST_NAME:
            typed = [*settings.names, *[""] * (len(names) - len(settings.names))]
            typed[names.index(key)] = "" if person_key(new) in set(names) - {key} else new
            self.stage.preferences.change(names=typed)
        self.layer.focus = f"rename {new}"
        self.enter()


class _NameDialog(Scene):
    veil = Dialog.veil

    def __init__(self, stage: Stage, name: str, rename: Callable[[str], object]) -> None:
        super().__init__(stage)
        self._old, self._typed, self._rename = name, "", rename
        self.layer.focus = "name"

    def build(self) -> Iterable[Widget]:
        inner = FRect(0, 0, 400, 30 + 2 * (CONTROL + PAD)).move_to(center=self.canvas.rect.center)
        stack = Stack(inner)
        yield Panel(inner.inflate(2 * WIDE, 2 * WIDE))
        yield Label(stack.take(30, PAD), say("A new name"), HEADING, align="center")
        too_long = say("A name has at most {longest} characters.", longest=LONGEST_NAME)
        refuse = partial(self.stage.toast, too_long)
        field = stack.take(CONTROL, PAD)
        yield TextField(field, self._typed, self._type, self._old, LONGEST_NAME, refuse, name="name")
        left, right = columns(stack.take(CONTROL), (1, 1))
        yield Button(left, _RENAME, self._confirm, primary=True, name="rename", enabled=bool(self._name))
        yield Button(right, CANCEL.label, self.back, name=CANCEL.name)

    def handle(self, event: Input) -> None:
        entered = isinstance(event, Key) and event.code in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if entered and self.layer.focus == "name" and self._name:
            self._confirm()
        else:
            super().handle(event)

    @property
    def _name(self) -> str:
        return self._typed.strip()

    def _type(self, text: str) -> None:
        self._typed = text

    def _confirm(self) -> None:
        self.stage.pop()
        self._rename(self._name)

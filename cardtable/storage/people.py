"""The people who play here. A record belongs to an identity, so it outlasts a change of name."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from cardtable.language import Message
from cardtable.model.names import name_key, shown_name
from cardtable.model.player import Player
from cardtable.storage.names import Name, drawable
from cardtable.storage.records import Record, Shelf


@lru_cache
def record_name(name: str) -> str:
    """A usual name is one person in every language, so a change of language splits no record."""
    shown = shown_name(name)
    return shown if isinstance(shown, Message) else drawable(name)


def person_key(name: str) -> str:
    return name_key(record_name(name))


@dataclass(frozen=True)
class Identity:
    name: Name = ""
    merged_into: str = ""
    """Results and games in progress keep the old id, and lead here."""


IDENTITIES = Record("person", Identity)


class People:
    def __init__(self, shelf: Shelf[Identity]) -> None:
        self._shelf, self._known = shelf, dict(shelf.items())
        self.changes = 0

    def identity(self, person: str) -> str:
        """Whose record an id leads to, after any merging."""
        known = self._known.get(person)
        return known.merged_into if known and known.merged_into else person

    def name(self, person: str) -> str:
        return record_name(self._known.get(self.identity(person), Identity()).name)

    def called(self, name: str) -> str:
        """Empty if nobody is."""
        key, known = person_key(name), list(self._known.items())
        return next((who for who, each in known if not each.merged_into and person_key(each.name) == key), "")

    def enrol(self, name: str, person: str = "") -> str:
        """The identity that `person` leads to. The name decides for a game from elsewhere, or a newcomer."""
        if person in self._known:
            return self.identity(person)
        found = self.called(name)
        if not found or person:
            person = person or os.urandom(8).hex()
            self._keep(person, Identity(merged_into=found) if found else Identity(record_name(name)))
        return found or person

    def identified(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """The same players, each person with the identity that goes by their name."""
        return tuple(
            replace(each, person=self.enrol(each.name)) if each.is_human and not each.person else each
            for each in players
        )

    def rename(self, person: str, name: str) -> None:
        """Whoever had that name becomes this person."""
        self.merge(self.called(name) or person, person)
        self._keep(person, Identity(record_name(name)))

    def merge(self, person: str, into: str) -> None:
        for who in list(self._known) if person != into else ():
            if self.identity(who) == person:
                self._keep(who, Identity(merged_into=into))

    def _keep(self, person: str, identity: Identity) -> None:
        self._shelf[person] = self._known[person] = identity
        self.changes += 1

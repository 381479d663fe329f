"""Who sits in a seat."""

from dataclasses import dataclass

from cardtable.model.regulars import REGULARS

HUMAN = "human"
"""A person at this screen."""
PHONE = "phone"
"""A person on a device of their own."""
PEOPLE = (HUMAN, PHONE)
LEVELS = ("easy", "normal", "expert", "master")
"""The computers offered at the table. `random` is only a baseline."""

KINDS = (*PEOPLE, *LEVELS, *REGULARS)

LONGEST_NAME = 16


@dataclass(frozen=True)
class Player:
    name: str
    kind: str = HUMAN
    """One of `PEOPLE`, a computer's level, or a regular's id."""
    seed: int = 0
    """Seeds the computer that plays this seat, and a human's hints."""
    person: str = ""
    """Whose record the game goes on, whatever they are called by then. Empty if nobody's."""
    portrait: str = ""
    colour: str = ""
    """One of `COLOURS`, at a card night."""

    @property
    def is_human(self) -> bool:
        """Whether a person plays this seat, at the screen or on a phone."""
        return self.kind in PEOPLE

    @property
    def at_screen(self) -> bool:
        return self.kind == HUMAN

    @property
    def on_phone(self) -> bool:
        return self.kind == PHONE

"""The pages that buttons lead to, so that a screen can offer one without loading it."""

from enum import Enum

from cardtable.language import say


class PageLink(Enum):
    SETUP = say("Rules and seats"), "pencil"
    LESSONS = say("Learn"), "rules"
    CLUB = say("The club"), "person"
    DAILY = say("Daily deal"), "calendar"
    PUZZLES = say("Puzzles"), "puzzle"
    STATISTICS = say("Statistics"), "stats"
    REPLAYS = say("Replays"), "replay"
    HABITS = say("Habits"), "hint"
    SETTINGS = say("Settings"), "settings"
    PEOPLE = say("People"), "person"
    KEYS = say("Keys"), "keyboard"
    CREDITS = say("Credits"), "info"
    NAMES = say("Names"), "pencil"
    SOUNDS = say("Original sounds"), "music"

    def __init__(self, title: str, icon: str) -> None:
        self.title, self.icon = title, icon
        self.id = self.name.lower()

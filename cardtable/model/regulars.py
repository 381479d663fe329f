"""The club's regulars, weakest first. A regular's id is both a kind of player and a portrait."""

from dataclasses import dataclass

from cardtable.language import say


@dataclass(frozen=True)
class Regular:
    id: str
    name: str
    job: str
    style: str
    """How they play, in a word or two."""
    about: str


_IN_ORDER = (
    Regular(
        "pip",
        "Pip",
        say("Cloakroom boy"),
        say("Beginner"),
        say("Learned the rules last week, and cannot wait to show you his best cards."),
    ),
    Regular(
        "dot",
        "Dot",
        say("Retired florist"),
        say("Hoarder"),
        say("Presses her best cards like flowers, and cannot bear to part with them."),
    ),
    Regular(
        "bruno",
        "Bruno",
        say("Doorman"),
        say("Attacker"),
        say("Throws people out for a living, and hits you with whatever he has."),
    ),
    Regular(
        "lulu",
        "Lulu",
        say("Singer"),
        say("Bluffer"),
        say("Never sings a song the same way twice. Believe nothing that her cards tell you."),
    ),
    Regular(
        "otis",
        "Otis",
        say("Double bassist"),
        say("Careful"),
        say("Keeps time, picks no fights, and always has something in reserve."),
    ),
    Regular(
        "mei",
        "Mei",
        say("Bartender"),
        say("Big spender"),
        say("Pours doubles and plays them too: her cards go down by the handful."),
    ),
    Regular(
        "kazik",
        "Kazik",
        say("Piano tuner"),
        say("Card counter"),
        say("Hears every wrong note, counts every card, and plays what you cannot answer."),
    ),
    Regular(
        "vesper",
        "Madame Vesper",
        say("Owner"),
        say("The master"),
        say("Won the club at this very table, and has never had to give it back."),
    ),
)
REGULARS = {regular.id: regular for regular in _IN_ORDER}

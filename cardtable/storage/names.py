"""The names that many records hold, of people, games and options, each as a type that checks it."""

from typing import Annotated, Any
from unicodedata import category, normalize

from cardtable.games.catalogue import find_game
from cardtable.language import say
from cardtable.model.player import KINDS
from cardtable.storage.fields import Word, folded, only


def drawable(name: str) -> str:
    if not name.isprintable() and any(category(character) in ("Cc", "Cs") for character in name):
        raise ValueError(say("The name {name!r} holds a control character.", name=name))
    # An accent typed apart from its letter is joined to it. A few letters would be split instead, and stay.
    return min(normalize("NFC", name), str(name), key=len)


def _known_kind(kind: str) -> str:
    if kind not in KINDS:
        raise ValueError(
            say("Unknown kind of player {kind!r}: choose from {kinds}.", kind=kind, kinds=", ".join(KINDS))
        )
    return kind


def _option_value(value: Any) -> Any:
    """Words are in lower case, and a rank's letter is a capital."""
    word = folded(value)
    return word.upper() if isinstance(word, str) and len(word) == 1 else word


Name = Annotated[str, only(lambda name: len(name) <= 100), drawable]
Kind = Annotated[Word, _known_kind]
GameId = Annotated[Word, lambda game: find_game(game).id]
OptionValues = dict[Word, Annotated[Any, _option_value]]
"""Checked against the game's own declaration, which words its refusals better."""

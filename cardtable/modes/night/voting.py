"""What the phones may vote for, and what has won."""

from dataclasses import dataclass, field

from cardtable.games.catalogue import GAMES, find_game
from cardtable.games.game import Game
from cardtable.language import say, say_count
from cardtable.model.options import OptionValue
from cardtable.model.party import Member, Party


@dataclass(frozen=True)
class Choice:
    id: str
    label: str
    note: str
    voters: list[Member]
    options: dict[str, OptionValue] = field(default_factory=dict)


def question(party: Party) -> str:
    if party.ballot and party.ballot.game:
        return say("Which rules for {game}?", game=find_game(party.ballot.game).title)
    return say("What shall we play next?")


def choices(party: Party) -> list[Choice]:
    def voters(id_: str) -> list[Member]:
        return [member for member in party.present if member.vote == id_]

    if party.ballot and party.ballot.game:
        presets = find_game(party.ballot.game).presets
        return [
            Choice(each.id, each.label, each.about, voters(each.id), dict(each.changes)) for each in presets
        ]
    return [Choice(game.id, game.title, fit(party, game), voters(game.id)) for game in GAMES.values()]


def winner(party: Party) -> Choice | None:
    """A tie goes to what has been played least tonight."""
    played = [each.game for each in party.games]
    best = max(choices(party), key=lambda each: (len(each.voters), -played.count(each.id)))
    return best if best.voters else None


def fit(party: Party, game: Game) -> str:
    """How the game suits so many people."""
    people = [each for each in party.present if each.playing and each.player.is_human]
    watching = len(people) - game.seats[-1]
    if watching > 0:
        return say_count("{count} would watch", "{count} would watch", watching)
    return ""

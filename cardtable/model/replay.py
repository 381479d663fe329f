"""A finished game as it happened. It keeps every move's events and position, so showing it needs no rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from cardtable.language import say
from cardtable.model.events import NOBODY
from cardtable.model.match import Still, Turn
from cardtable.model.memory import Memory
from cardtable.model.names import shown_name
from cardtable.model.player import Player
from cardtable.model.round import Round
from cardtable.model.rules import Rules
from cardtable.model.view import View


@dataclass(frozen=True)
class Replay:
    rules: Rules[Any]
    """Today's, for laying the table out and wording it. They may not be those that the game was played by."""
    players: tuple[Player, ...]
    conceded: tuple[int, ...]
    turns: Sequence[Turn]
    stills: Sequence[Still]
    """Before the first move, and after each."""
    round: Round | None
    """The game itself, for the coach and for trying again. None when today's rules no longer give it."""

    @classmethod
    def of(cls, round_: Round) -> Self:
        match = round_.match.rewound(0)
        stills = [match.still()]
        for move in round_.match.moves:
            match.play(move)
            stills.append(match.still())
        playable = None if round_.match.lost_moves and not match.turns else round_
        return cls(match.rules, round_.players, tuple(round_.conceded), match.turns, stills, playable)

    @property
    def names(self) -> list[str]:
        return [shown_name(player.name) for player in self.players]

    @property
    def caveat(self) -> str:
        """What a change of rules has cost this replay, if anything."""
        if self.round:
            return ""
        if self.turns:
            return say("The rules have changed since this game, so the coach cannot review it or retry it.")
        return say("The rules have changed since this game, so only its last position can be shown.")

    def view(self, moves: int) -> View:
        """Every card face up, after the first `moves` moves."""
        still = self.stills[moves]
        return View(
            game=self.rules.game,
            seats=len(self.players),
            options=dict(self.rules.options),
            memory=Memory(NOBODY, still.piles, ()),
            effects=still.effects,
            to_act=still.to_act,
            places=still.places,
            history=tuple(event for turn in self.turns[:moves] for event in turn.events),
            legal_moves=(),
        )

"""When the regulars speak. It hears only what an onlooker is told, so it can give no card away."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from cardtable.host.update import Update
from cardtable.model.events import Moved, Why
from cardtable.model.result import Outcome
from cardtable.modes.sayings import SAYINGS, Moment

QUIET_MOVES = 8
"""After a remark, nobody speaks for this many moves, unless the game ends."""
_FEW_CARDS = {Why.PENALTY: 1, Why.PICKUP: 3}
"""Taking no more than this is not worth a word."""
_CHANCES = {Moment.MUSING: 0.12, Moment.HURT: 0.5, Moment.GLOATING: 0.5}
_ENDINGS: dict[Outcome | None, Moment] = {Outcome.WON: Moment.WON, Outcome.LOST: Moment.LOST}


class Saying(NamedTuple):
    seat: int
    words: str


class Chatter:
    """For one game, in which no line is said twice."""

    def __init__(self, opening: Update) -> None:
        self._heard = opening
        self._to_greet = not (opening.number or opening.score.rounds)
        self._quiet_until = 0
        self._said: set[str] = set()

    def hear(self, update: Update) -> Saying | None:
        if update is self._heard and not self._to_greet:
            return None
        moments = [each for each in self._moments(update) if update.seats[each[0]].player.kind in SAYINGS]
        self._heard, self._to_greet = update, False
        if not moments:
            return None
        rng = Random(update.view.digest(len(update.score.rounds)))
        rng.shuffle(moments)
        for seat, moment in moments:
            lines = SAYINGS[update.seats[seat].player.kind][moment]
            fresh = [line for line in lines if line not in self._said]
            if fresh and rng.random() < _CHANCES.get(moment, 1):
                words = rng.choice(fresh)
                self._said.add(words)
                self._quiet_until = update.number + QUIET_MOVES
                return Saying(seat, words)
        return None

    def _moments(self, update: Update) -> Iterator[tuple[int, Moment]]:
        before, seats = self._heard, range(len(update.seats))
        if self._to_greet:
            yield from ((seat, Moment.GREETING) for seat in seats)
        elif update.result and not before.result:
            endings = (_ENDINGS.get(seat.outcome) for seat in update.seats)
            yield from ((seat, ending) for seat, ending in enumerate(endings) if ending)
        elif update.number > before.number and update.number >= self._quiet_until:
            yield from _moments_in_play(update, len(before.view.history))


def _moments_in_play(update: Update, since: int) -> Iterator[tuple[int, Moment]]:
    last_to_play = None
    for number, event in enumerate(update.view.history):
        if not isinstance(event, Moved):
            continue
        if event.why in (Why.PLAY, Why.FLIP):
            last_to_play = event.seat
        if number < since:
            continue
        if event.why is Why.PLAY:
            yield event.seat, Moment.MUSING
        elif event.why in _FEW_CARDS and len(event.cards) > _FEW_CARDS[event.why]:
            yield event.seat, Moment.HURT
            if last_to_play is not None and last_to_play != event.seat:
                yield last_to_play, Moment.GLOATING

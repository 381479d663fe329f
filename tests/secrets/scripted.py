"""A mode in which everybody makes the moves of one game of a pair."""

from cardtable.games.catalogue import GAMES
from cardtable.host.worker import Job
from cardtable.model.player import Player
from cardtable.model.round import Round
from cardtable.modes.mode import Mode
from tests.ui.seating import NAMES


class Scripted(Mode):
    counts = False

    def __init__(self, store, pair, side, others):
        """The observer is a person at the screen, and `others` is the kind of every other seat."""
        super().__init__(store, GAMES[pair.played[side].game])
        self._pair, self._side, self._others = pair, side, others
        self._moves = pair.played[side].moves

    def deal(self, language):
        match = self._pair.begin(self._side)
        kinds = ["human" if seat == self._pair.observer else self._others for seat in range(match.seats)]
        return Round(match, tuple(map(Player, NAMES, kinds)))

    def reply(self, round_, worker):
        made = len(round_.match.turns)
        return Job(self._moves[made], 1, done=True) if made < len(self._moves) else Job()

    def next_move(self, host):
        if host.telling.only_for_show:
            return host.telling.match.legal_moves()[0]
        return self._moves[len(host.round.match.turns)]

    def finished(self, host):
        return len(host.round.match.turns) == len(self._moves) and not host.telling.only_for_show

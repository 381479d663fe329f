"""The game as the seats are told it.

Under some house rules a hidden card decides whether a seat has a second decision, such as playing the card
that it has just drawn. Stopping for that would give the card away, so here the game stops whether there is
anything to decide or not. The passes that this adds are not saved as moves: they are no part of the game.
"""

from cardtable.model.match import Match
from cardtable.model.round import Round


class Telling:
    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._begin()

    @property
    def match(self) -> Match:
        if self._true is not self._round.match:
            self._begin()
        self._catch_up()
        return self._told

    @property
    def only_for_show(self) -> bool:
        """Whether the seat to act has nothing to decide, and has yet to say so."""
        return self.match.mid_move and not self._true.mid_move

    def play(self, move: str) -> None:
        (self._told if self.only_for_show else self._true).play(move)
        self._round.pass_due = len(self._true.turns) if self.only_for_show else 0

    def move_on(self) -> None:
        """Makes the pass that is only for show, if one is due."""
        if self.only_for_show:
            self._pass()
        self._round.pass_due = 0

    def _begin(self) -> None:
        self._true = true = self._round.match
        rules, self._followed = true.rules.discreet(), 0
        self._told = true if rules is true.rules else Match(rules, true.deal, true.opening)
        if self._round.pass_due != len(true.turns):
            self.move_on()

    def _catch_up(self) -> None:
        if self._told is self._true:
            return
        for turn in self._true.turns[self._followed :]:
            if self._told.mid_move and not turn.finishes_a_move:
                self._pass()
            self._told.play(turn.move)
            self._followed += 1

    def _pass(self) -> None:
        (only,) = self._told.legal_moves()
        self._told.play(only)

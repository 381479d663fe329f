"""The master of Makao."""

from cardtable.ai.master import MOST_CLOSE, LearnedMaster, Reader, close_calls, favourite
from cardtable.ai.search import Search
from cardtable.games.makao.clues import Clues
from cardtable.games.makao.features import INPUTS, Features
from cardtable.games.makao.notation import CATCH
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.model.card import Card
from cardtable.model.move import Move
from cardtable.model.view import View

HOLDING_BACK = 0.03
"""How much better than any play a draw must look. Without it, self-play learns to hoard."""
TRUST = 0.6
"""How much the playouts count beside the network, where both are asked."""


def _face_down(cards: list[Card]) -> None:
    cards[:] = [~0] * len(cards)


class MakaoMaster(LearnedMaster[MakaoRules, MakaoState]):
    weights, inputs = "makao", INPUTS

    def reader(self, view: View) -> Reader[MakaoState]:
        return Features(self.rules, Clues(view))

    def moves(self, state: MakaoState) -> list[Move]:
        """Every play, unless there is somebody to catch or a way to go out."""
        if self.rules.may_catch(state):
            return [CATCH]
        plays = self.rules.plays(state)
        going_out = [move for move in plays if len(move.cards) == len(state.hands[state.to_act])]
        return going_out[:1] or [*plays, self.rules.fallback(state)]

    def foresee(self, state: MakaoState, move: Move) -> list[tuple[MakaoState, float]]:
        after = state.copy()
        self.rules.apply(after, move, _face_down)
        if self.rules.may_catch(after):
            self.rules.apply(after, CATCH, _face_down)
        return [(after, 1.0)]

    def handicap(self, state: MakaoState, move: Move) -> float:
        return 0.0 if move.cards or move == CATCH else HOLDING_BACK

    def choose(self, view: View, seed: int) -> Move:
        return self._chosen(view, seed, self.tactics.playouts)

    def mix(self, view: View) -> dict[Move, float]:
        """Somebody is waiting for the coach, so it gets half the playouts."""
        return {self._chosen(view, 0, self.tactics.playouts // 2): 1.0}

    def _chosen(self, view: View, seed: int, playouts: int) -> Move:
        """At a bigger table the network alone finishes behind the expert, so playouts settle close calls."""
        if view.seats == 2:
            return super().choose(view, seed)
        state = self.rules.masked(view)
        likings = self.likings(self.reader(view), state, self.moves(state))
        close = close_calls(likings)
        if len(close) == 1:
            return close[0]
        trials = Search(self.tactics, view, seed).compare(close, max(playouts // MOST_CLOSE, 1))
        return favourite(
            {each.move: TRUST * each.worth + (1 - TRUST) * likings[each.move] for each in trials}
        )

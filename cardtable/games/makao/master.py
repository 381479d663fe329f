"""The master of Makao."""

from functools import lru_cache

from cardtable.ai.master import LearnedMaster, Reader
from cardtable.games.makao.census import Pack
from cardtable.games.makao.clues import Clues
from cardtable.games.makao.features import Features
from cardtable.games.makao.notation import CATCH
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.model.card import Card
from cardtable.model.move import Move
from cardtable.model.view import View

FULL_HAND, EACH_CARD_MORE = 10, 0.005

_pack_of = lru_cache(maxsize=64)(Pack)


def holding_back(hand_size: int) -> float:
    """How much better than any play a draw must look. Gathering cards wins games, but can stall them."""
    return EACH_CARD_MORE * max(hand_size - FULL_HAND, 0)


def _face_down(cards: list[Card]) -> None:
    cards[:] = [~0] * len(cards)


class MakaoMaster(LearnedMaster[MakaoRules, MakaoState]):
    def reader(self, view: View) -> Reader[MakaoState]:
        return Features(_pack_of(self.rules), Clues(view))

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
        return 0.0 if move.cards or move == CATCH else holding_back(len(state.hands[state.to_act]))

"""Makao's table shows what a Joker on the pile counts as."""

from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.model.pile import PILE
from cardtable.scenes.games.matching import MatchingLayout
from cardtable.ui.canvas import Canvas


class MakaoLayout(MatchingLayout[MakaoRules, MakaoState]):
    def draw_labels(self, canvas: Canvas) -> None:
        state, pile = self.board.state, self.pile_pose
        if state.declared and len(state.pile) == len(self.board.piles[PILE]):
            canvas.card(
                state.declared, pile.moved(pile.width * 0.2, pile.height * 0.06).centre, pile.height * 0.66
            )
        super().draw_labels(canvas)

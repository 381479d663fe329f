"""Crazy Eights' table shows the suit that was called, beside the pile."""

from cardtable.model.card import SUIT_SYMBOLS
from cardtable.model.move import NO_CHOICE
from cardtable.scenes.games.matching import MatchingLayout
from cardtable.ui.text import SUIT_ICONS


class EightsLayout(MatchingLayout):
    def draw_labels(self, canvas):
        called, pile = self.board.state.called, self.pile_pose
        if called != NO_CHOICE:
            canvas.icon(SUIT_ICONS[SUIT_SYMBOLS[called]], pile.moved(pile.width, 0).centre, pile.width / 2)
        super().draw_labels(canvas)

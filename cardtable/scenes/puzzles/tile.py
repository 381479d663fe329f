"""One puzzle on its shelf."""

from dataclasses import dataclass, field

from pygame import FRect

from cardtable.language import say_in
from cardtable.model.card import UNSEEN, Card
from cardtable.scenes.parts.ornament import fan
from cardtable.storage.puzzle_book import Standing
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    BRIGHT_BRASS,
    CAPTION,
    CORAL,
    GAP,
    INK,
    IVORY,
    LEAD,
    MINT,
    OLD_BRASS,
    TIGHT,
    Colour,
    mix,
)

_MOST_CARDS = 4
BADGES = {
    Standing.SOLVED: ("check", MINT, say_in("a puzzle", "Solved")),
    Standing.DUE: ("replay", BRIGHT_BRASS, say_in("a puzzle", "Back for another try")),
    Standing.RESTING: ("wait", CORAL, say_in("a puzzle", "Missed: it comes back tomorrow")),
}


@dataclass(eq=False)
class PuzzleTile(Button):
    felt: Colour = field(kw_only=True)
    cards: list[Card] = field(kw_only=True)
    caption: str = field(kw_only=True)
    standing: Standing = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        felt = mix(self.felt, INK, 0.6 if self.standing is Standing.SOLVED else 0.22)
        canvas.panel(rect, felt, BRIGHT_BRASS if self.hovered else OLD_BRASS, line=1.5, lit=True)
        caption = canvas.line_height(CAPTION)
        height = min((rect.height - caption) * 0.66, rect.width * 0.4)
        centre = (rect.centerx + TIGHT, rect.centery - caption / 2 + 1)
        fan(canvas, self.cards[:_MOST_CARDS] or [UNSEEN] * 3, centre, height, 8)
        canvas.text(self.label, (rect.left + GAP, rect.top + TIGHT), LEAD, BRIGHT_BRASS, "topleft", 34)
        canvas.text(
            self.caption, (rect.centerx, rect.bottom - 3), CAPTION, IVORY, "midbottom", rect.width - GAP
        )
        if self.standing in BADGES:
            icon, colour, _ = BADGES[self.standing]
            badge = FRect(0, 0, 24, 24).move_to(topright=(rect.right - 5, rect.top + 5))
            canvas.panel(badge, colour, INK, 12)
            canvas.icon(icon, badge.center, 15, INK)

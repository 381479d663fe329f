"""An evening on the club's page: its host, and their game."""

from dataclasses import dataclass, field

from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.language import say
from cardtable.model.club import Career, Evening, Win
from cardtable.scenes.parts.figures import SHORT_TITLES
from cardtable.scenes.parts.portrait import draw_portrait
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.pill import Pill
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    GAP,
    HAIRLINE,
    INK,
    IVORY,
    MINT,
    MIST,
    OLD_BRASS,
    PANEL,
    SMALL,
    STRONG,
    TIGHT,
    mix,
)

_LEAST_PORTRAIT = 56
_MARKS = {
    Win.UNAIDED: Pill(say("Won"), "trophy", fill=MINT, ink=INK),
    Win.ASSISTED: Pill(say("With help"), "check", fill=IVORY, ink=INK),
    None: Pill(say("Invites you"), fill=BRASS, ink=INK),
}


@dataclass(eq=False)
class EveningCard(Button):
    """Those whose invitation is still to come sit in the shadows."""

    evening: Evening = field(kw_only=True)
    career: Career = field(kw_only=True)
    chosen: bool = field(kw_only=True)

    @staticmethod
    def least_height(canvas: Canvas) -> float:
        return _LEAST_PORTRAIT + _words_height(canvas) + 3 * GAP

    def draw(self, canvas: Canvas) -> None:
        rect, evening, invited = self.rect, self.evening, self.career.is_open(self.evening)
        fill = mix(GAMES[evening.game].felt, INK, 0.3) if invited else mix(PANEL, IVORY, 0.04)
        edge = BRIGHT_BRASS if self.chosen else BRASS if self.hovered else OLD_BRASS if invited else HAIRLINE
        canvas.panel(rect, fill, edge, self.corner, line=2.5 if self.chosen else 1, lit=invited)
        words = rect.bottom - GAP + 2 - _words_height(canvas)
        side = min(words - rect.top - 2 * GAP, rect.width - 4 * GAP)
        disc = FRect(0, 0, side, side).move_to(center=(rect.centerx, (rect.top + words) / 2))
        draw_portrait(evening.id, canvas, disc)
        if not (invited or self.chosen or self.hovered):
            canvas.panel(disc.inflate(2, 2), (*fill[:3], 130), radius=side / 2 + 1)
        if invited:
            _MARKS[self.career.win_at(evening)].draw(canvas, (disc.centerx, words), "midbottom")
        width, ink = rect.width - 2 * TIGHT, IVORY if invited else MIST
        canvas.text(evening.host.name, (rect.centerx, words), STRONG, ink, "midtop", width)
        below = rect.centerx, words + canvas.line_height(STRONG) - 2
        canvas.text(
            SHORT_TITLES[evening.game], below, SMALL, BRIGHT_BRASS if invited else MIST, "midtop", width
        )


def _words_height(canvas: Canvas) -> float:
    return canvas.line_height(STRONG) + canvas.line_height(SMALL)

"""A game's tile in the lobby."""

from dataclasses import dataclass, field

from pygame import FRect

from cardtable.games.game import Game
from cardtable.model.card import parse_cards
from cardtable.scenes.games.catalogue import TABLES
from cardtable.scenes.menus.ornament import divider, fan, stepped
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CAPTION,
    GAP,
    HEADING,
    INK,
    IVORY,
    OLD_BRASS,
    SMALL,
    TIGHT,
    Colour,
    mix,
)

_CORNER = 12


@dataclass(eq=False)
class Tile(Button):
    """The Play button, which draws the whole tile round itself and answers to a tap anywhere on it."""

    game: Game = field(kw_only=True)
    frame: FRect = field(kw_only=True)
    words: FRect = field(kw_only=True)
    """The place of the title, pitch and seats. The cards take what is left above it."""

    @staticmethod
    def words_height(canvas: Canvas, game: Game, width: float) -> float:
        pitch = canvas.text_height(game.pitch, width, SMALL)
        return _title_height(canvas, width) + 1.5 * GAP + pitch + TIGHT + canvas.line_height(CAPTION)

    def contains(self, point: Point) -> bool:
        return self.frame.collidepoint(point)

    def draw(self, canvas: Canvas) -> None:
        frame, felt = self.frame, TABLES[self.game.id].felt
        canvas.halo(frame.move(0, 5), (0, 0, 0, 150), blur=12, radius=_CORNER)
        edge = BRIGHT_BRASS if self.hovered else OLD_BRASS
        canvas.panel(frame, mix(felt, INK, 0.2), edge, _CORNER, line=1.5, lit=True)
        stage = FRect(frame.left, frame.top + GAP, frame.width, self.words.top - frame.top - GAP)
        height = min(stage.height * 0.76, stage.width * 0.55)
        light = FRect(0, 0, stage.width * 0.6, height).move_to(center=stage.center)
        canvas.halo(light, (*mix(felt, IVORY, 0.35), 130), blur=stage.width * 0.19, radius=height / 3)
        self._draw_inlay(canvas, mix(felt, BRASS, 0.45))
        spread = 11.5 if self.hovered else 10
        fan(canvas, parse_cards(self.game.emblem), (stage.centerx, stage.centery - 2), height, spread)
        self._draw_words(canvas)
        super().draw(canvas)

    def _draw_inlay(self, canvas: Canvas, colour: Colour) -> None:
        outline = stepped(self.frame.inflate(-10, -10), 6)
        for (x, y), (next_x, next_y) in zip(outline, [*outline[1:], outline[0]], strict=True):
            canvas.rule(
                FRect(min(x, next_x), min(y, next_y), abs(next_x - x) + 1, abs(next_y - y) + 1), colour
            )

    def _draw_words(self, canvas: Canvas) -> None:
        game, stack = self.game, Stack(self.words)
        title = stack.take(_title_height(canvas, stack.width), 0)
        lines = (
            [game.title] if title.height < 2 * HEADING.size else game.title.replace(", ", ",\n").split("\n")
        )
        for number, line in enumerate(lines):
            y = title.centery + (number - (len(lines) - 1) / 2) * title.height / 2
            canvas.text(line, (title.centerx, y), HEADING, IVORY, "center", title.width)
        divider(canvas, stack.take(1.5 * GAP, 0).inflate(-stack.width * 0.4, 0), BRASS)
        canvas.paragraph(game.pitch, stack.take(0), SMALL, IVORY, "center")
        canvas.text(f"{game.seats_text} players", self.words.midbottom, CAPTION, BRIGHT_BRASS, "midbottom")


def _title_height(canvas: Canvas, width: float) -> float:
    """A narrow tile leaves room for a title of two lines."""
    return canvas.line_height(HEADING) * (1.7 if width < 170 else 1.1)

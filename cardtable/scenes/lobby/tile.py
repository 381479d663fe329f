"""A game's tile in the lobby."""

import math
from dataclasses import dataclass, field

from pygame import FRect

from cardtable.games.game import Game
from cardtable.language import say_count
from cardtable.model.card import parse_cards
from cardtable.scenes.parts.ornament import divider, fan, stepped
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.controls import Button
from cardtable.ui.pill import Pill
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CAPTION,
    HEADING,
    INK,
    IVORY,
    OLD_BRASS,
    PAD,
    SMALL,
    STORY,
    TIGHT,
    Colour,
    Style,
    mix,
)

_CORNER = 12
_INLAY = 5
_RAYS = 15
_ASIDE = Style(STORY.font, 13)


@dataclass(eq=False)
class Tile(Button):
    """The Play button, which draws the whole tile round itself and answers to a tap anywhere on it."""

    game: Game = field(kw_only=True)
    frame: FRect = field(kw_only=True)
    words: FRect = field(kw_only=True)
    """The place of the title, pitch and seats. The cards take what is left above it."""
    ribbon: str = field(default="", kw_only=True)
    """A few words on the tile's top edge."""

    @staticmethod
    def words_height(canvas: Canvas, game: Game, width: float) -> float:
        pitch = canvas.text_height(game.pitch, width, SMALL)
        return _title_height(canvas) + PAD + pitch + TIGHT + canvas.line_height(CAPTION)

    def contains(self, point: Point) -> bool:
        return self.frame.collidepoint(point)

    def draw(self, canvas: Canvas) -> None:
        frame, felt = self.frame, self.game.felt
        canvas.halo(frame.move(0, 5), (0, 0, 0, 150), blur=12, radius=_CORNER)
        edge = BRIGHT_BRASS if self.hovered else OLD_BRASS
        canvas.panel(frame, mix(felt, INK, 0.22), edge, _CORNER, line=1.5, lit=True)
        inlay = frame.inflate(-2 * _INLAY, -2 * _INLAY)
        centre, height = self._cards(canvas)
        sky = inlay.move_to(height=centre[1] + height * 0.42 - inlay.top)
        _draw_sunburst(canvas, sky, (*BRIGHT_BRASS, 48 if self.hovered else 26))
        _draw_inlay(canvas, inlay, mix(felt, BRASS, 0.5))
        fan(canvas, parse_cards(self.game.emblem), centre, height, 10.5 if self.hovered else 9.4)
        self._draw_words(canvas)
        if self.ribbon:
            Pill(self.ribbon, fill=IVORY, ink=INK, border=OLD_BRASS).draw(
                canvas, (frame.centerx, frame.top + TIGHT)
            )
        super().draw(canvas)

    def foot_of_cards(self, canvas: Canvas) -> Point:
        (x, y), height = self._cards(canvas)
        return x, y + height * 0.48

    def _cards(self, canvas: Canvas) -> tuple[Point, float]:
        """The centre of the fan, and the height of a card."""
        inlay = self.frame.inflate(-2 * _INLAY, -2 * _INLAY)
        stage = inlay.move_to(height=self.words.top - self._overflow(canvas) - inlay.top)
        height = min(stage.height * 0.72, stage.width * 0.57)
        return (stage.centerx, stage.centery - height * 0.03), height

    def _overflow(self, canvas: Canvas) -> float:
        """How far the game's other names push its title up."""
        aside = canvas.text_height(self.game.also_called, self.words.width, _ASIDE)
        return max(0, canvas.line_height(HEADING) + aside - _title_height(canvas) - PAD)

    def _draw_words(self, canvas: Canvas) -> None:
        game, stack = self.game, Stack(self.words)
        title, below = stack.take(_title_height(canvas), 0), stack.take(PAD, 0)
        if game.also_called:
            height = canvas.text_height(game.also_called, stack.width, _ASIDE)
            aside = below.move_to(height=height).move_to(bottom=below.bottom - 2)
            canvas.paragraph(game.also_called, aside, _ASIDE, BRIGHT_BRASS, "center")
            title.centery = aside.top - canvas.line_height(HEADING) / 2
        else:
            divider(canvas, below.inflate(-stack.width * 0.4, 0), BRASS)
        lines = canvas.wrap(game.title.replace(", ", ",\n"), self.frame.width, HEADING)
        for number, line in enumerate(lines):
            y = title.centery + (number - (len(lines) - 1) / 2) * title.height / 2
            canvas.text(line, (title.centerx, y), HEADING, IVORY, "center", title.width - TIGHT)
        canvas.paragraph(game.pitch, stack.take(0), SMALL, IVORY, "center")
        canvas.text(_seats(game), self.words.midbottom, CAPTION, BRIGHT_BRASS, "midbottom", stack.width)


def _seats(game: Game) -> str:
    fewest, most = game.seats[0], game.seats[-1]
    if fewest == most:
        return say_count("{count} player", "{count} players", most)
    return say_count("{fewest} to {count} player", "{fewest} to {count} players", most, fewest=fewest)


def _title_height(canvas: Canvas) -> float:
    """Room for two close-set lines."""
    return canvas.line_height(HEADING) * 1.65


def _draw_sunburst(canvas: Canvas, rect: FRect, colour: Colour) -> None:
    """Rays from the middle of the foot of `rect` to its edges, as one shape."""
    points: list[Point] = []
    for edge in range(2 * _RAYS):
        angle = math.pi * (edge + 1) / (2 * _RAYS + 1)
        across, up = math.cos(angle), math.sin(angle)
        reach = min(rect.width / 2 / abs(across), rect.height / up)
        tip = rect.centerx + across * reach, rect.bottom - up * reach
        points += [tip] if edge % 2 else [rect.midbottom, tip]
    canvas.curve(points, colour, 0, fill=colour)


def _draw_inlay(canvas: Canvas, rect: FRect, colour: Colour) -> None:
    outline = stepped(rect, _INLAY + 1)
    for start, end in zip(outline, [*outline[1:], outline[0]], strict=True):
        (left, top), (right, bottom) = sorted((start, end))
        canvas.rule(FRect(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1), colour)

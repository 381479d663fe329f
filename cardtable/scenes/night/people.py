"""Everybody who is here, in the order in which they sit. A portrait can be dragged, or pressed."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

import pygame
from pygame import FRect

from cardtable.language import say
from cardtable.model.party import Member
from cardtable.modes.night import wording
from cardtable.modes.night.night import Night
from cardtable.scenes.night.member_menu import AddPlayer, member_menu
from cardtable.scenes.night.parts import bold, draw_face
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.controls import Button
from cardtable.ui.inputs import ARROWS, DRAG_DISTANCE, Key, Press
from cardtable.ui.theme import BRASS, CLEAR, CORAL, GAP, IVORY, MINT, MIST, OLD_BRASS, RAISED, TIGHT, Style
from cardtable.ui.widgets import Widget

_TALLEST, _SHAPE = 230, 0.84
_FACE = 0.6
"""As a share of a tile's height."""


@dataclass
class Grip:
    """It outlasts the tiles, which are built again at each step of a drag."""

    start: Point = (0, 0)
    dragging: bool = False


@dataclass(eq=False)
class _Tile(Button):
    member: Member = field(kw_only=True)
    note: str = field(kw_only=True)
    away: bool = field(kw_only=True)
    grip: Grip = field(kw_only=True)
    carry: Callable[[Point], object] = field(kw_only=True)
    shift: Callable[[int], object] = field(kw_only=True)

    follows_drag = True

    def draw(self, canvas: Canvas) -> None:
        rect, member = self.rect, self.member
        if self.hovered:
            canvas.panel(rect, RAISED, BRASS if self.pressed else None)
        size = rect.height * _FACE
        draw_face(canvas, member, (rect.centerx, rect.top + TIGHT + size / 2), size, dim=self.away)
        name, note = _styles(rect)
        ink = MIST if member.expected else IVORY
        canvas.text(
            self.label, (rect.centerx, rect.top + rect.height * 0.74), name, ink, "center", rect.width - TIGHT
        )
        tone = MINT if member.ready else CORAL if self.away and not member.expected else MIST
        canvas.text(
            self.note, (rect.centerx, rect.top + rect.height * 0.91), note, tone, "center", rect.width - TIGHT
        )

    def press(self, press: Press) -> None:
        self.grip.start, self.grip.dragging = press.at, False

    def drag(self, point: Point) -> None:
        self.grip.dragging |= math.dist(point, self.grip.start) > DRAG_DISTANCE
        if self.grip.dragging:
            self.carry(point)

    def tap(self, press: Press) -> None:
        if not self.grip.dragging:
            self.action()

    def key(self, key: Key) -> bool:
        if moves := key.shift and key.code in (pygame.K_LEFT, pygame.K_RIGHT):
            self.shift(ARROWS[key.code][0])
        return moves or super().key(key)


class _AddTile(Button):
    def draw(self, canvas: Canvas) -> None:
        rect, size = self.rect, self.rect.height * _FACE
        disc = FRect(0, 0, size, size).move_to(midtop=(rect.centerx, rect.top + TIGHT))
        canvas.panel(
            disc, RAISED if self.hovered else CLEAR, BRASS if self.hovered else OLD_BRASS, size / 2, 2
        )
        canvas.icon("plus", disc.center, size * 0.36, BRASS)
        at = rect.centerx, rect.top + rect.height * 0.74
        canvas.text(self.label, at, _styles(rect)[1], MIST, "center", rect.width - TIGHT)


def people(stage: Stage, night: Night, rect: FRect, grip: Grip) -> Iterable[Widget]:
    party, guests = night.party, night.guests
    holds_cards = party.seats if night.playing else ()
    shown = [each for each in party.members if not each.left or each.id in (*holds_cards, *guests.knocks)]
    *cells, last = _grid(rect, len(shown) + 1)

    def carry(member: Member, point: Point) -> None:
        for cell, other in zip(cells, shown, strict=True):
            if cell.collidepoint(point) and other is not member:
                night.move_to(member, other)

    def shift(member: Member, step: int) -> None:
        night.move_to(member, shown[min(max(shown.index(member) + step, 0), len(shown) - 1)])

    for cell, member in zip(cells, shown, strict=True):
        knocks = member.id in guests.knocks
        yield _Tile(
            cell,
            member.name,
            partial(member_menu, stage, night, member),
            name=f"member {member.id}",
            member=member,
            note="" if knocks else wording.status(night, member),
            away=guests.is_away(member),
            grip=grip,
            carry=partial(carry, member),
            shift=partial(shift, member),
        )
        if knocks:
            place = FRect(0, 0, cell.width - GAP, max(22, cell.height * 0.17)).move_to(
                midbottom=cell.move(0, TIGHT).midbottom
            )
            allow = partial(night.allow, member)
            yield Button(
                place, say("Allow"), allow, primary=True, style=_styles(cell)[1], name=f"allow {member.id}"
            )
    yield _AddTile(last, say("Add a player"), lambda: stage.push(AddPlayer(stage, night)), name="add")


def _styles(tile: FRect) -> tuple[Style, Style]:
    return bold(min(28, max(13, tile.height * 0.155))), Style(
        "sans", round(min(19, max(11, tile.height * 0.11)))
    )


def _grid(rect: FRect, count: int) -> list[FRect]:
    """The largest tiles that fit, with each row in the middle."""

    def height(across: int) -> float:
        return min(_TALLEST, rect.height / math.ceil(count / across), rect.width / across / _SHAPE)

    rows = math.ceil(count / max(reversed(range(1, count + 1)), key=height))
    across = math.ceil(count / rows)
    tall = height(across)
    wide = min(rect.width / across, tall * 1.1)
    cells = []
    for number in range(count):
        row, column = divmod(number, across)
        left = rect.centerx - min(across, count - row * across) * wide / 2
        cells.append(
            FRect(left + column * wide, rect.centery + (row - rows / 2) * tall, wide, tall).inflate(
                -TIGHT, -TIGHT
            )
        )
    return cells

"""What a card night lays over the table: the code, whoever asks to come back, reactions and the timer."""

import math
from collections.abc import Iterable, Mapping
from functools import partial

from pygame import FRect

from cardtable.language import say
from cardtable.model.party import Member
from cardtable.modes.night.night import Night
from cardtable.modes.night.wording import status
from cardtable.phones.door import Door
from cardtable.phones.guests import Guests
from cardtable.phones.protocol import REACTIONS
from cardtable.scenes.night.parts import bold, colour_of, draw_face
from cardtable.scenes.night.qr_picture import draw_qr
from cardtable.scenes.stage.scene import MARGIN
from cardtable.scenes.table.geometry import Geometry
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.controls import Button
from cardtable.ui.pill import Pill
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CONTROL,
    CORAL,
    GAP,
    GLASS,
    INK,
    IVORY,
    LEAD,
    MINT,
    MIST,
    SMALL,
    TIGHT,
)
from cardtable.ui.widgets import Drawing, Label, Panel, Widget

_REACTION_SECONDS = 2.5
_MOST_UNSEATED, _REACTION_ROW = 4, 48
_HURRY_SECONDS = 5
_CODE_LINE = 24
_KNOCK = 190, 108
_NARROW_KNOCK = 170
"""Up to this width it has room for its words alone."""
_LOUD = bold(24)


class Reactions:
    def __init__(self, guests: Guests) -> None:
        self._arriving = guests.reactions
        self._arriving.clear()
        self._shown: dict[Member, tuple[str, float]] = {}

    def update(self, seconds: float) -> bool:
        """True when one has come or gone."""
        before, came = len(self._shown), bool(self._arriving)
        self._shown = {
            who: (what, left - seconds) for who, (what, left) in self._shown.items() if left > seconds
        }
        while self._arriving:
            member, reaction = self._arriving.popleft()
            self._shown[member] = reaction, _REACTION_SECONDS
        return came or len(self._shown) != before

    def widgets(self, canvas: Canvas, places: Mapping[int, Point]) -> Iterable[Widget]:
        """At the sender's place. Those who have none speak from the side, under their name."""
        unseated = [member for member in self._shown if member.id not in places][-_MOST_UNSEATED:]
        for member, (reaction, _) in self._shown.items():
            icon, words = REACTIONS[reaction]
            at = places.get(member.id)
            if member in unseated:
                words = say("{name}: {words}", name=member.name, words=words)
                at = 0, canvas.rect.bottom - MARGIN - unseated.index(member) * _REACTION_ROW
            if at:
                pill = Pill(words, icon, _LOUD, colour_of(member), INK, IVORY)
                place = FRect((0, 0), pill.size(canvas)).move_to(midbottom=at)
                yield Drawing(
                    place.clamp(canvas.rect.inflate(-2 * MARGIN, -GAP)),
                    partial(_draw_pill, pill),
                    name="reaction",
                )


class Overlay:
    def __init__(self, guests: Guests, door: Door) -> None:
        self._night, self._door, self._reactions = guests.night, door, Reactions(guests)
        self._seen: object = None

    def update(self, seconds: float) -> bool:
        clock = self._night.host.clock if self._night.host else None
        seen, self._seen = self._seen, (self._night.changes, clock and (clock.seat, math.ceil(clock.left)))
        return self._reactions.update(seconds) | (seen != self._seen)

    def widgets(self, canvas: Canvas, geometry: Geometry) -> Iterable[Widget]:
        night = self._night
        if geometry.code and self._door.url:
            yield Drawing(geometry.code, partial(_draw_code, self._door.url, night.party.code), name="code")
        if night.host and (seat := (clock := night.host.clock).seat) is not None:
            left, room = math.ceil(clock.left), geometry.seats[seat]
            colour = CORAL if left <= _HURRY_SECONDS else MINT
            pill = Pill(str(left), "wait", geometry.lettered(LEAD), colour, INK)
            place = FRect((0, 0), pill.size(canvas)).move_to(bottomright=room.plate.move(0, TIGHT).topright)
            yield Drawing(place, partial(_draw_pill, pill), name="timer")
        places = {member: geometry.seats[seat].reaction for seat, member in enumerate(night.seats)}
        yield from self._reactions.widgets(canvas, places)
        yield from _knock(night, _knock_room(canvas, geometry))


def _knock_room(canvas: Canvas, geometry: Geometry) -> FRect:
    """Where no seat or notice lies."""
    room = FRect((0, 0), _KNOCK)
    if not geometry.television:
        return room.move_to(bottomleft=geometry.left_note.bottomleft)
    room.bottomleft = MARGIN, canvas.rect.bottom - MARGIN
    beside = [seat.box.left - GAP for seat in geometry.seats.values() if seat.box.colliderect(room)]
    return room.move_to(width=min([room.right, *beside]) - room.left)


def _knock(night: Night, panel: FRect) -> Iterable[Widget]:
    """One at a time."""
    if not night.guests.knocks:
        return
    member = night.party.member(next(iter(night.guests.knocks)))
    stack = Stack(panel.inflate(-2 * GAP, -2 * GAP))
    words, wide = stack.take(stack.room - CONTROL - GAP), panel.width > _NARROW_KNOCK
    allow, cross = columns(stack.take(CONTROL), (3.4, 1), GAP if wide else TIGHT)
    yield Panel(panel, border=BRASS, name="knock")
    if wide:
        face, words = columns(words, (1, 2.8))
        yield Drawing(face, lambda canvas, rect: draw_face(canvas, member, rect.center, min(rect.size)))
    yield Label(words.move_to(height=words.height * 0.55), member.name, LEAD)
    yield Label(
        words.move(0, words.height / 2).move_to(height=words.height / 2), status(night, member), SMALL, MIST
    )
    icon = "check" if wide else ""
    yield Button(allow, say("Allow"), partial(night.allow, member), icon, True, name=f"allow {member.id}")
    yield Button(cross, "", partial(night.deny, member), "close", tip=say("Refuse"), name=f"deny {member.id}")


def _draw_pill(pill: Pill, canvas: Canvas, rect: FRect) -> None:
    canvas.halo(rect.move(0, 3), (0, 0, 0, 130), blur=8, radius=rect.height / 2)
    pill.draw(canvas, rect.center)


def _draw_code(url: str, code: str, canvas: Canvas, rect: FRect) -> None:
    side = min(rect.width, rect.height - _CODE_LINE)
    card = FRect(0, 0, side, side + _CODE_LINE).move_to(bottomright=rect.bottomright)
    canvas.panel(card, GLASS, radius=12)
    draw_qr(url, canvas, card.move_to(height=side))
    canvas.text(code, (card.centerx, card.bottom - _CODE_LINE / 2), LEAD, BRIGHT_BRASS, "center", side - GAP)

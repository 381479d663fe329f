"""One card on the screen, and how it glides, flies, turns over and shakes."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from cardtable.model.card import UNSEEN, Card, is_known
from cardtable.ui.canvas import Canvas
from cardtable.ui.sheet import ASPECT
from cardtable.ui.tween import Tween, between, ease_out

GLIDE, FLIGHT, TURN, SHAKE = 0.16, 0.36, 0.24, 0.4
"""Seconds, at normal speed."""
_MOST_ZOOM, _UNNOTICED_ZOOM = 1.6, 0.04


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0

    @property
    def centre(self) -> tuple[float, float]:
        return self.x, self.y

    @property
    def width(self) -> float:
        return self.height * ASPECT

    @property
    def rect(self) -> FRect:
        x, y, height, _ = self
        return FRect(x - height * ASPECT / 2, y - height / 2, height * ASPECT, height)

    def moved(self, right: float, down: float) -> "Pose":
        return Pose(self.x + right, self.y + down, self.height, self.angle)

    def towards(self, end: "Pose", share: float) -> "Pose":
        """It takes its new angle at once, because turned images are costly."""
        x, y = between(self.x, end.x, share), between(self.y, end.y, share)
        return Pose(x, y, between(self.height, end.height, share), end.angle)


class Placement(NamedTuple):
    pose: Pose
    face_up: bool = False
    buried: bool = False
    """Hidden under other cards, so not worth drawing."""


_NOWHERE = Placement(Pose(0, 0, 1), buried=True)


@dataclass(eq=False)
class Sprite:
    card: Card
    """As far as the person at the screen knows it."""
    pile: str
    slot: int | None = None
    """Its own spot in a pile whose cards do not close up."""
    secret_of: int | None = None
    """The seat that laid it face down."""
    placement: Placement = _NOWHERE
    flying: bool = False
    at_rest: bool = True
    _expected: bool = True
    """Whether the canvas knows what image it will land as."""
    _start: Placement = _NOWHERE
    _face: Card = UNSEEN
    _old_face: Card = UNSEEN
    _travel: Tween = field(default_factory=Tween)
    _turn: Tween = field(default_factory=Tween)
    _shake: Tween = field(default_factory=Tween)

    @property
    def pose(self) -> Pose:
        """Where it is just now."""
        if self._travel.waiting:
            return self._start.pose
        end = self.placement.pose
        return end if self._travel.done else self._start.pose.towards(end, ease_out(self._travel.progress))

    @property
    def face(self) -> Card:
        """What it shows, or is turning to show."""
        return self._face

    @property
    def rect(self) -> FRect:
        return self.placement.pose.rect

    @property
    def waiting(self) -> bool:
        """Whether it has yet to take off."""
        return self._travel.waiting

    @property
    def shows_face(self) -> bool:
        return is_known(self._face) and self._turn.done

    def launch(self, delay: float, origin: Placement | None = None) -> None:
        """Flies, above all else, to wherever it is aimed next."""
        if origin:
            self._face = UNSEEN
        self._start = origin or self.placement._replace(pose=self.pose)
        self._travel = Tween(FLIGHT, delay)
        self.flying, self.at_rest = True, False

    def stow(self, seconds: float) -> None:
        """Goes out of sight, and appears where it is aimed next once it arrives or `seconds` have passed."""
        self._start, self._travel = self.placement._replace(buried=True), Tween(0, seconds)
        self.flying, self.at_rest = True, False

    def aim(self, placement: Placement) -> None:
        face = self.card if placement.face_up and is_known(self.card) else UNSEEN
        if placement == self.placement and face == self._face:
            return
        if placement.pose != self.placement.pose and not self.flying:
            self._start = self.placement._replace(pose=self.pose)
            self._travel = Tween(GLIDE)
        self.placement, self.at_rest, self._expected = placement, False, placement.buried
        if face != self._face:
            self._old_face, self._face = self._face, face
            self._turn = Tween(TURN, max(0, self._travel.delay - self._travel.elapsed))

    def shake(self) -> None:
        self._shake, self.at_rest = Tween(SHAKE), False

    def advance(self, seconds: float) -> bool:
        moved = self._travel.advance(seconds) | self._turn.advance(seconds) | self._shake.advance(seconds)
        self.flying = self.flying and not self._travel.done
        self.at_rest = not moved
        return moved

    def arrive(self) -> None:
        for tween in (self._travel, self._turn, self._shake):
            tween.finish()
        self.flying = False

    @property
    def _image_height(self) -> float:
        """A card on its way is stretched from the image it will land as, unless that is much too small."""
        start, end = self._start.pose.height, self.placement.pose.height
        return end if self._travel.done or start < end * _MOST_ZOOM else start

    def draw(self, canvas: Canvas, back: str, *, dim: bool = False) -> None:
        waiting = self._travel.waiting
        if not self._expected:
            self._expected = True
            for height in (self._image_height, self.placement.pose.height):
                canvas.expect_card(self._face, height, self.placement.pose.angle, dim=dim, back=back)
        if self._start.buried if waiting else self.placement.buried and not self.flying:
            return
        if self.at_rest:
            x, y, height, angle = self.placement.pose
            canvas.card(self._face, (x, y), height, angle, dim=dim, back=back)
            return
        pose, turn, shake = self.pose, self._turn.progress, self._shake.progress
        sway = math.sin(shake * 5 * math.pi) * (1 - shake) * pose.height * 0.08
        height = pose.height if waiting else self._image_height
        zoom = 1 if math.isclose(pose.height, height, rel_tol=_UNNOTICED_ZOOM) else pose.height / height
        stretch = zoom * abs(1 - 2 * turn), zoom
        face = self._face if turn >= 0.5 else self._old_face
        canvas.card(face, (pose.x + sway, pose.y), height, pose.angle, dim=dim, stretch=stretch, back=back)

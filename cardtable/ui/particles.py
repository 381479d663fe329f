"""Sparks for a burn and confetti for a win."""

import math
import random
from dataclasses import dataclass

from pygame import FRect

from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.text import SUIT_ICONS
from cardtable.ui.theme import BRASS, BRIGHT_BRASS, CORAL, IVORY, Colour
from cardtable.ui.tween import Tween

_FIRE = (((226, 70, 26, 205), 0.6), ((255, 150, 40, 215), 0.44), ((255, 228, 140, 230), 0.27))
"""The colour of each layer of flame, and its size as a share of a card's height."""
_GLOW_SECONDS = 0.8


@dataclass
class _Particle:
    icon: str
    colour: Colour
    size: float
    x: float
    y: float
    speed_x: float
    speed_y: float
    gravity: float
    life: float


class Particles:
    def __init__(self) -> None:
        self._particles: list[_Particle] = []
        self._random = random.Random(0)
        self._glow = FRect(), Tween()

    def flare(self, centre: Point, reach: float) -> None:
        pick, uniform = self._random.choice, self._random.uniform
        self._glow = FRect(0, 0, reach * 0.9, reach * 1.1).move_to(center=centre), Tween(_GLOW_SECONDS)
        # Large dark flames first, so that small bright ones burn in front of them.
        for colour, share in _FIRE:
            for _ in range(9):
                across = uniform(-0.4, 0.4) * reach * (share + 0.4)
                x, y = centre[0] + across, centre[1] + uniform(0.05, 0.4) * reach
                velocity = -across * 0.5, -uniform(0.1, 0.7) * reach
                self._particles.append(
                    _Particle("blaze", colour, share * reach, x, y, *velocity, -reach, uniform(0.45, 0.85))
                )
        for _ in range(24):
            angle, speed = uniform(math.pi, math.tau), uniform(0.6, 1.8) * reach
            velocity = math.cos(angle) * speed, math.sin(angle) * speed
            self._particles.append(
                _Particle("star", pick(_FIRE[1:])[0], 9, *centre, *velocity, reach, uniform(0.6, 1.1))
            )

    def confetti(self, area: FRect) -> None:
        pick, uniform = self._random.choice, self._random.uniform
        for number in range(120):
            side = 1 if number % 2 else -1
            x = area.centerx - side * area.width / 2
            velocity = side * uniform(0.05, 0.42) * area.width, -uniform(0.55, 1.25) * area.height
            icon, colour = pick([*SUIT_ICONS.values(), "star"]), pick((BRASS, BRIGHT_BRASS, CORAL, IVORY))
            fall = area.height * 0.8
            self._particles.append(
                _Particle(icon, colour, pick((14, 20, 26)), x, area.bottom, *velocity, fall, uniform(2, 3.2))
            )

    def update(self, seconds: float) -> bool:
        moving = self._glow[1].advance(seconds) or bool(self._particles)
        for particle in self._particles:
            particle.speed_y += particle.gravity * seconds
            particle.x += particle.speed_x * seconds
            particle.y += particle.speed_y * seconds
            particle.life -= seconds
        self._particles = [particle for particle in self._particles if particle.life > 0]
        return moving

    def draw(self, canvas: Canvas) -> None:
        rect, age = self._glow
        if not age.done:
            canvas.halo(rect, (255, 130, 30, 200 if age.progress < 0.6 else 100), blur=26, radius=26)
        for particle in self._particles:
            # Shrinking in steps keeps the number of cached images small.
            size = 4 * math.ceil(particle.size * min(1, particle.life * 3) / 4)
            canvas.icon(particle.icon, (particle.x, particle.y), size, particle.colour)

"""Sparks for a burn and confetti for a win."""

import math
import random
from dataclasses import dataclass

from pygame import FRect

from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.text import SUIT_ICONS
from cardtable.ui.theme import BRASS, BRIGHT_BRASS, CORAL, IVORY, Colour

_FIRE = ((255, 226, 140), (255, 176, 66), (250, 116, 44))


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

    def flare(self, centre: Point, reach: float) -> None:
        pick, uniform = self._random.choice, self._random.uniform
        for _ in range(44):
            angle, speed = uniform(0, math.tau), uniform(0.2, 1.5) * reach
            x, y = centre[0] + uniform(-0.3, 0.3) * reach, centre[1] + uniform(-0.3, 0.45) * reach
            icon, size = pick((("flame", 36), ("flame", 24), ("star", 12)))
            velocity = math.cos(angle) * speed, math.sin(angle) * speed * 0.6 - reach * 0.4
            self._particles.append(
                _Particle(icon, pick(_FIRE), size, x, y, *velocity, -reach, uniform(0.4, 0.9))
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
        moving = bool(self._particles)
        for particle in self._particles:
            particle.speed_y += particle.gravity * seconds
            particle.x += particle.speed_x * seconds
            particle.y += particle.speed_y * seconds
            particle.life -= seconds
        self._particles = [particle for particle in self._particles if particle.life > 0]
        return moving

    def draw(self, canvas: Canvas) -> None:
        for particle in self._particles:
            # Shrinking in steps keeps the number of cached images small.
            size = 4 * math.ceil(particle.size * min(1, particle.life * 3) / 4)
            canvas.icon(particle.icon, (particle.x, particle.y), size, particle.colour)

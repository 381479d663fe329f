"""Draws a QR code with every module the same whole number of pixels, as a camera likes it."""

from functools import partial

import pygame
from pygame import FRect, Surface

from cardtable.phones.qr import QUIET_ZONE, qr_rows
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BRASS, INK, IVORY


def draw_qr(text: str, canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, IVORY, BRASS, radius=12)
    canvas.picture(("qr", text), rect, partial(_image, text))


def _image(text: str, size: tuple[int, int]) -> Surface:
    rows = qr_rows(text)
    pixels = bytes(channel for row in rows for dark in row for channel in (INK if dark else IVORY))
    modules = pygame.image.frombytes(pixels, (len(rows), len(rows)), "RGB")
    code = pygame.transform.scale_by(modules, min(size) // (len(rows) + 2 * QUIET_ZONE))
    image = Surface(size, pygame.SRCALPHA)
    image.blit(code, code.get_rect(center=image.get_rect().center))
    return image

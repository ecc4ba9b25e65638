"""Uneven light: lamps, shadows, creases and glare."""

import cv2
import numpy as np

from .canvas import Canvas, Field, blur, unit
from .chance import grey
from .figures import rounded


def _shadow(canvas: Canvas) -> Field:
    """Of an edge, or of the phone and the hand that holds it."""
    rng, side = canvas.rng, max(canvas.width, canvas.height)
    if rng.maybe(0.5):
        edge = canvas.ramp(rng.heading()) + rng.gauss(0, side / 5)
        return unit((edge + canvas.noise(side / 3) * rng.choice([0, side / 15])) / rng.scale(1, 20))
    at, turn, size = canvas.anywhere(), rng.heading(), side * rng.uniform(0.12, 0.35)
    phone = canvas.fill([at + turn * size * rounded(1 + 0.55j, 0.2)])
    arm = canvas.stroke([at + turn * np.array([size * 0.8, side * (1 + 0.4j)])], size)
    return blur(np.maximum(phone, arm), rng.scale(0.6, 6))


def _creases(canvas: Canvas) -> Field:
    """A fold has a bright side and a dark one."""
    rng, level = canvas.rng, canvas.blank() + 1
    side, crumpled = min(canvas.width, canvas.height), rng.maybe(0.25)
    for index in range(6 if crumpled else rng.randint(1, 3)):
        way = rng.heading() if crumpled else 1j**index * np.exp(1j * rng.gauss(0, 0.05))
        away = canvas.ramp(way) + rng.gauss(0, side / 6) + canvas.noise(30) * rng.uniform(0.2, 1)
        slope = (
            np.tanh(2 * away) * np.exp(-np.abs(away) / rng.scale(3, 40)) * rng.uniform(0.03, 0.15)
        )
        level *= 1 + slope - unit(np.asarray(1 - np.abs(away))) * rng.uniform(0, 0.22)
    return level


def light(canvas: Canvas, finest: float) -> None:
    """On the reduced picture. The light itself is worked out at half of that size."""
    rng = canvas.rng
    small = Canvas(canvas.width // 2 + 2, canvas.height // 2 + 2, rng)
    side, size = max(small.width, small.height), (canvas.width, canvas.height)
    level = 1 + small.noise(side * rng.scale(0.2, 1)) * rng.uniform(0, 0.13)
    if rng.maybe(0.5):  # a lamp to one side, or dark corners
        aside = [small.ramp(way) + rng.gauss(0, side / 3.5) for way in (1, 1j)]
        fall = 1 / (1 + (aside[0] ** 2 + aside[1] ** 2) / (side * rng.uniform(0.4, 1.2)) ** 2)
        level *= np.maximum(fall / fall.max(), 0.25)
    if rng.maybe(0.3):
        level *= 1 - _shadow(small) * rng.uniform(0.12, 0.55)
    if rng.maybe(0.14):
        level *= _creases(small)
    least = 0.22 / max(float(level.min()), 0.22)
    level *= max(least, rng.choice([1.2, 1.1, 1, 0.9, 0.9, 0.8, 0.7, 0.6, 0.45]))
    level = np.asarray(cv2.resize(level, size), np.float32)
    if rng.maybe(0.08):  # the moire of a screen
        bands = canvas.ramp(rng.heading()) + canvas.noise(side) * rng.uniform(0, 25)
        level *= 1 - np.sin(bands / rng.scale(0.45, 3)) * rng.uniform(0.02, 0.09)
    warmth = rng.choice([0, 0, rng.uniform(0.1, 0.4), rng.uniform(-0.25, 0.2)])
    tint = 1 + rng.colour(-0.04, 0.04) - warmth * np.array([-0.1, 0.3, 1], np.float32)
    canvas.pixels *= cv2.merge([level * float(share) for share in tint / tint.max()])
    if rng.maybe(0.13):
        at, reach = canvas.anywhere() - complex(*size) / 2, side * rng.scale(0.08, 0.7)
        across, down = (canvas.ramp(1) - at.real) / reach, (canvas.ramp(1j) - at.imag) / reach
        glare = np.exp(-(across**2) * rng.scale(0.3, 8) - down**2)
        canvas.paint(glare, grey(255), rng.uniform(0.3, 0.75))
    if finest > 1.2 and rng.maybe(0.3):  # haze
        canvas.pixels += (float(canvas.pixels.mean()) - canvas.pixels) * rng.uniform(0.1, 0.5)

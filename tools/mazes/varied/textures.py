"""Surfaces with more to them than noise: sprites, bricks, and the jumble of a photograph."""

import cv2
import numpy as np

from .canvas import Canvas, Field, blur
from .chance import Colour


def jumble(canvas: Canvas, size: float, colour: Colour, depth: float) -> Field:
    """Pixels of things of every size lying on one another, as in most photographs."""
    rng, pixels = canvas.rng, canvas.spread(colour).copy()
    tint, count = rng.choice([0.15, 0.5, 1]), rng.randint(8, 250)
    for rank in range(count):
        at, reach = canvas.anywhere(), size * rng.scale(0.3, 1.5) * 24 / (3 + rank) ** 0.6
        paint = (colour + depth * (rng.gauss(0, 1) + tint * rng.colour(-1, 1))).tolist()
        box = (at.real, at.imag), (reach, reach * rng.scale(0.05, 1)), rng.uniform(0, 180)
        if rng.maybe(0.5):
            cv2.ellipse(pixels, box, paint, -1)
        else:
            cv2.fillPoly(pixels, [np.asarray(cv2.boxPoints(box), np.int32)], paint)
    pixels = blur(pixels, rng.choice([0, 1, 3]))
    return canvas.mottled(pixels, canvas.texture(size), np.full(3, depth / 5, np.float32))


def sprites(canvas: Canvas, side: int) -> Field:
    """One tile over and over, with a deviation of about 1: bricks, a chequer, a bevel or specks."""
    rng, side = canvas.rng, max(4, side)
    kind, tile = rng.pick(brick=3, chequer=1, bevel=2, specks=3), np.zeros((side, side), np.float32)
    joint = max(1, side // 9)
    if kind == "brick":
        half = side // 2
        tile[:joint] = tile[half : half + joint] = 1
        tile[:half, :joint] = tile[half:, half : half + joint] = 1
    elif kind == "chequer":
        tile = np.kron(np.eye(2, dtype=np.float32), tile + 1)
    elif kind == "bevel":
        tile[:joint] = tile[:, :joint] = 1
        tile[-joint:] = tile[:, -joint:] = -1
    else:
        specks = rng.arrays.standard_normal((rng.randint(3, 8),) * 2, np.float32)
        tile = np.asarray(cv2.resize(specks, tile.shape, interpolation=cv2.INTER_NEAREST))
    tile = (tile - tile.mean()) / (tile.std() + 1e-6) * rng.choice([-1, 1])
    whole = np.tile(tile, (canvas.height // len(tile) + 1, canvas.width // len(tile) + 1))
    return np.ascontiguousarray(whole[: canvas.height, : canvas.width], np.float32)

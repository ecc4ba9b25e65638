"""A square or oblong of pixels, and masks and textures of its size."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from .chance import Chance, Colour
from .layouts import Lines, Points

Field = NDArray[np.float32]  # a number for each pixel; from 0 to 1 in a mask
Paint = Colour | Field  # one colour, or one for each pixel

FINE = 2  # the canvas is this many times the size of the finished picture

cv2.setNumThreads(1)


def blur(values: Field, sigma: float) -> Field:
    return np.asarray(cv2.GaussianBlur(values, (0, 0), sigma)) if sigma > 0.25 else values


def _disc(radius: float) -> NDArray[np.uint8]:
    shape = cv2.MORPH_ELLIPSE if radius < 5 else cv2.MORPH_RECT  # far quicker when large
    return np.asarray(cv2.getStructuringElement(shape, (2 * round(radius) + 1,) * 2), np.uint8)


def grown(mask: Field, radius: float) -> Field:
    """A negative radius shrinks it."""
    return np.asarray((cv2.dilate if radius > 0 else cv2.erode)(mask, _disc(abs(radius))))


def shifted(mask: Field, by: complex) -> Field:
    move = np.array([[1, 0, by.real], [0, 1, by.imag]], np.float32)
    return np.asarray(cv2.warpAffine(mask, move, mask.shape[1::-1]))


def unit(values: Field) -> Field:
    return np.clip(values, 0, 1).astype(np.float32, copy=False)


def _fixed(lines: Lines | list[Points]) -> list[NDArray[np.int32]]:
    """As OpenCV takes points, in sixteenths of a pixel."""
    lines = lines if isinstance(lines, Lines) else Lines.of(lines)
    pairs = np.round(lines.points.view(np.float64).reshape(-1, 2) * 16).astype(np.int32)
    return [pairs[a:b] for a, b in zip([0, *lines.stops], lines.stops)]


class Canvas:
    def __init__(self, width: int, height: int, rng: Chance) -> None:
        self.width, self.height, self.rng = width, height, rng
        self.pixels: Field = np.zeros((height, width, 3), np.float32)

    def blank(self) -> Field:
        return np.zeros((self.height, self.width), np.float32)

    def anywhere(self) -> complex:
        return complex(self.rng.uniform(0, self.width), self.rng.uniform(0, self.height))

    def paint(self, mask: Field, paint: Paint, strength: float = 1) -> None:
        left, top, width, height = cv2.boundingRect((mask > 0.002).view(np.uint8))
        if width:
            part = np.s_[top : top + height, left : left + width]
            alpha, under = mask[part].astype(np.float32), self.pixels[part]
            alpha *= strength
            over = np.ascontiguousarray(self.spread(paint)[part], np.float32)
            under[:] = cv2.blendLinear(over, under, alpha, 1 - alpha)

    def spread(self, paint: Paint) -> Field:
        if paint.ndim == 3:
            return paint
        row = np.tile(paint.astype(np.float32), (self.width, 1))
        return np.broadcast_to(row, self.pixels.shape)

    def mottled(self, colour: Paint, texture: Field, by: Colour) -> Field:
        return np.asarray(self.spread(colour) + cv2.merge([texture * float(c) for c in by]))

    def stroke(self, lines: Lines | list[Points], width: float, squared: bool = False) -> Field:
        """Lines under a pixel wide are drawn pale, as a scan shows them."""
        mask, whole = np.zeros((self.height, self.width), np.uint8), max(1, round(width))
        if squared:
            cv2.polylines(mask, _fixed(lines), False, 255, 1, cv2.LINE_8, 4)
            mask = np.asarray(cv2.dilate(mask, np.ones((whole, whole), np.uint8)), np.uint8)
        else:
            cv2.polylines(mask, _fixed(lines), False, 255, max(1, whole - 1), cv2.LINE_AA, 4)
        return mask * np.float32(min(width, 1) / 255)

    def fill(self, outlines: Lines | list[Points]) -> Field:
        mask = np.zeros((self.height, self.width), np.uint8)
        cv2.fillPoly(mask, _fixed(outlines), 255, cv2.LINE_8, 4)
        return mask * np.float32(1 / 255)

    def dots(self, points: Points, width: float, squared: bool = False) -> Field:
        seen = points[
            (np.abs(points.real) < 2 * self.width) & (np.abs(points.imag) < 2 * self.height)
        ]
        pairs = Lines(np.repeat(seen, 2), list(range(2, 2 * len(seen) + 1, 2)))
        return self.stroke(pairs, width, squared)

    def stamp(self, mask: Field, at: complex, height: float, turn: complex = 1) -> Field:
        """A small mask, centred on a place."""
        size = max(1, round(mask.shape[1] * height / mask.shape[0])), max(1, round(height))
        small = cv2.resize(mask, size, interpolation=cv2.INTER_AREA)
        corner = at - turn * complex(*size) / 2
        move = [[turn.real, -turn.imag, corner.real], [turn.imag, turn.real, corner.imag]]
        return np.asarray(cv2.warpAffine(small, np.array(move), (self.width, self.height)))

    def noise(self, span: float, stretch: float = 1) -> Field:
        """Smooth, with a deviation of about 1 and features `span` pixels across."""
        shape = int(self.height / span / stretch) + 2, int(self.width / span) + 2
        coarse = self.rng.arrays.standard_normal(shape, np.float32)
        size = self.width, self.height
        return np.asarray(cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC))

    def ramp(self, way: complex) -> Field:
        """The distance along a direction, from the middle."""
        across = (np.arange(self.width, dtype=np.float32) - self.width / 2) * way.real
        down = (np.arange(self.height, dtype=np.float32) - self.height / 2) * way.imag
        return np.asarray(across + down[:, None], np.float32)

    def stripes(self, way: complex, period: float, share: float) -> Field:
        wave = np.sin(self.ramp(way) * np.float32(math.tau / period))
        return unit((wave - math.cos(math.pi * share)) * (period / 4) + 0.5)

    def texture(self, pitch: float) -> Field:
        """Grain, wood, foliage or clouds, with a deviation of about 1."""
        rng = self.rng
        kind = rng.pick(grain=3, wood=2, foliage=2, clouds=2, patches=1)
        if kind == "wood":
            return self.noise(rng.scale(1.5, 10), rng.choice([0.08, 14]) if rng.maybe(0.1) else 14)
        if kind == "foliage":
            return 0.7 * (self.noise(rng.scale(1.5, 4)) + self.noise(rng.scale(4, 14)))
        if kind == "patches":
            return np.asarray(
                np.tanh(6 * self.noise(pitch * rng.scale(0.4, 3)) - rng.uniform(0, 6))
            )
        return self.noise(rng.scale(1.2, 5) if kind == "grain" else rng.scale(8, 90))

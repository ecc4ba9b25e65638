"""Grounds whose cells are not all alike."""

import cmath
import math

import numpy as np
from press.tilings import Mask, Outline, Tiling, join
from scipy.spatial import Delaunay

from .chance import Chance

SPACING = 1.4  # pitches between the middles of cobbles, whose sides are then near one pitch


def _scattered(half: complex, rng: Chance) -> list[complex]:
    """Points at random, no two of them close."""
    points = np.zeros(1, complex)
    for x, y in rng.arrays.uniform(-1, 1, (round(16 * half.real * half.imag), 2)):
        at = complex(x * half.real, y * half.imag)
        if np.abs(points - at).min() > 0.8 * SPACING:
            points = np.append(points, at)
    return [complex(point) for point in points]


def cobbles(size: complex, holds: Mask, chamber: float, rng: Chance) -> Tiling:
    """Cells of five to eight sides. Those within `chamber` of the middle become one."""
    points = _scattered(size / 2 + 2 * SPACING * (1 + 1j), rng)
    corners: list[list[complex]] = [[] for _ in points]
    for triangle in Delaunay([(p.real, p.imag) for p in points]).simplices:
        for index in triangle:
            corners[index].append(sum(points[i] for i in triangle) / 3)
    cells: list[Outline] = []
    middle: Outline = []
    for at, around in zip(points, corners):
        x, y = 2 * at.real / size.real, -2 * at.imag / size.imag
        ring = [
            c for _, c in sorted(((cmath.phase(c - at), c) for c in around), key=lambda p: p[0])
        ]
        outline: Outline = [[ring[i - 1], ring[i]] for i in range(len(ring))]
        if abs(at) < chamber:
            middle += outline
        elif max(abs(x), abs(y)) < 1 and holds(x, y):
            cells.append(outline)
    return join([middle, *cells], 0) if middle else join(cells)


def unruled(tiling: Tiling, rng: Chance) -> Tiling:
    """A square lattice with rows and columns of any width, as a hand or a carpenter sets them."""
    reach = math.ceil(max(max(abs(c.real), abs(c.imag)) for c in tiling.centres))
    lines, widest = np.arange(-reach - 0.5, reach + 1), rng.uniform(1.3, 2.6)
    xs, ys = (np.cumsum([rng.scale(0.85, widest) for _ in lines]) for _ in "xy")
    xs, ys = xs - np.interp(0, lines, xs), ys - np.interp(0, lines, ys)
    return tiling.mapped(
        lambda at: complex(np.interp(at.real, lines, xs), np.interp(at.imag, lines, ys))
    )


def pushed_out(tiling: Tiling, by: float) -> Tiling:
    """Rings round a larger chamber, or a smaller."""
    return tiling.mapped(lambda at: at * (1 + by / abs(at)) if abs(at) > 1 else at)

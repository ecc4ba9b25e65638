"""Grounds whose cells are not all alike."""

import cmath
import math

import cv2
import numpy as np
from press.maze import Maze
from press.tilings import OUTSIDE, Border, Mask, Outline, Tiling, corner_name, join
from scipy.spatial import Delaunay

from .chance import Chance

SPACING = 1.4  # pitches between the middles of cobbles, whose sides are then near one pitch
NARROWEST = 0.72  # pitches between two hedges that were not ruled


def _scattered(half: complex, rng: Chance) -> list[complex]:
    """Points at random, no two of them close."""
    grain, points = 10, []
    near = np.zeros((round(2 * half.imag * grain) + 1, round(2 * half.real * grain) + 1), np.uint8)
    for x, y in rng.arrays.random((round(16 * half.real * half.imag), 2)).tolist():
        column, row = int(x * near.shape[1]), int(y * near.shape[0])
        if not near[row, column]:
            cv2.circle(near, (column, row), round(0.8 * SPACING * grain), 1, -1)
            points.append(complex((2 * x - 1) * half.real, (2 * y - 1) * half.imag))
    return points


def squares(size: complex, holds: Mask, chamber: float, oblong: float) -> Tiling:
    """The square lattice of press.tilings, made more quickly."""
    cells, centres = {}, [0j] * (chamber > 0)
    wide, high = math.ceil(size.real / 2), math.ceil(size.imag / 2)
    for y in range(1 - high, high):
        for x in range(1 - wide, wide):
            if max(abs(x) / oblong, abs(y)) < chamber:
                cells[x, y] = 0
            elif holds(2 * x / size.real, -2 * y / size.imag):
                cells[x, y] = len(centres)
                centres.append(complex(x, y))
    borders = []
    for (x, y), cell in cells.items():
        for right, down in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            other = cells.get((x + right, y + down), OUTSIDE)
            if other == OUTSIDE or other > cell:
                at, half = complex(x + right / 2, y + down / 2), complex(-down, right) / 2
                borders.append(Border((cell, other), [at - half, at + half]))
    return Tiling(centres, borders, 0 if chamber > 0 else None)


def cobbles(size: complex, holds: Mask, chamber: float, rng: Chance) -> Tiling:
    """Cells of five to eight sides. Those within `chamber` of the middle become one."""
    points = _scattered(size / 2 + 2 * SPACING * (1 + 1j), rng)
    corners: list[list[complex]] = [[] for _ in points]
    for triangle in Delaunay([(p.real, p.imag) for p in points]).simplices.tolist():
        corner = sum(points[i] for i in triangle) / 3
        for index in triangle:
            corners[index].append(corner)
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


def trimmed(tiling: Tiling, size: complex, boxed: bool) -> Tiling:
    """Cobbles whose ragged rim is pushed out to an oblong or an ellipse."""
    rim = {corner_name(p) for b in tiling.borders if OUTSIDE in b.cells for p in b.line}
    half = size / 2 + 0.6 + 0.6j

    def move(at: complex) -> complex:
        if corner_name(at) not in rim:
            return at
        x, y = abs(at.real) / half.real, abs(at.imag) / half.imag
        return at / (max(x, y) if boxed else math.hypot(x, y))

    return tiling.mapped(move)


def _strays(maze: Maze, upright: bool, rng: Chance) -> dict[tuple[int, int], float]:
    """How far, from -1 to 1, each corner strays across the straight hedge that it lies on."""
    steps = set()
    for a, b in maze.hedges() + [maze.tiling.borders[i].line for i in maze.doors]:
        if (a.real == b.real) == upright:
            steps.add((math.floor(min(a.real, b.real)), math.floor(min(a.imag, b.imag))))
    (right, down), strays = (0, 1) if upright else (1, 0), {}
    tilt = rng.choice([0, 0.15, 0.5])
    for x, y in sorted(steps):
        if (x, y) not in strays:
            length = 1
            while (x + length * right, y + length * down) in steps:
                length += 1
            start = rng.uniform(-1, 1)
            stop = min(max(start + rng.gauss(0, tilt * length**0.5), -1), 1)
            for i in range(length + 1):
                strays[x + i * right, y + i * down] = start + (stop - start) * i / length
    return strays


def unruled(maze: Maze, rng: Chance) -> Tiling:
    """A square maze as a hand or a carpenter sets it out: no two hedges need be in line."""
    tiling = maze.tiling
    reach = math.ceil(max(max(abs(c.real), abs(c.imag)) for c in tiling.centres)) + 2
    widest, looseness = rng.uniform(1.15, 2.1), rng.choice([0.15, 0.6, 1, 1])
    axes = []
    for upright in (True, False):
        lines = np.cumsum([rng.scale(0.9, widest) for _ in range(2 * reach)])
        lines -= (lines[reach - 1] + lines[reach]) / 2
        axes.append((lines.tolist(), _strays(maze, upright, rng)))

    def move(at: complex) -> complex:
        corner, moved = (math.floor(at.real), math.floor(at.imag)), []
        for index, (lines, strays) in zip(corner, axes):
            if corner not in strays:
                strays[corner] = rng.uniform(-1, 1)
            stray, here = strays[corner], lines[index + reach]
            gap = abs(lines[index + reach + (1 if stray > 0 else -1)] - here)
            moved.append(here + stray * looseness * (gap - NARROWEST) / 2)
        return complex(*moved)

    borders = [Border(b.cells, [move(point) for point in b.line]) for b in tiling.borders]
    around: list[list[complex]] = [[] for _ in range(len(tiling.centres) + 1)]
    for border in borders:
        for cell in border.cells:
            around[cell] += border.line
    return Tiling([sum(ring) / len(ring) for ring in around[:-1]], borders, tiling.chamber)


def pushed_out(tiling: Tiling, by: float) -> Tiling:
    """Rings round a larger chamber, or a smaller."""
    return tiling.mapped(lambda at: at * (1 + by / abs(at)) if abs(at) > 1 else at)

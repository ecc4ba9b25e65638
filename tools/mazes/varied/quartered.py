"""Labyrinths in four quarters: the mediaeval sort, and the Roman."""

import math

import numpy as np
from numpy.typing import NDArray
from press.maze import Maze
from press.tilings import OUTSIDE, Border, Tiling

from .chance import Chance

MIDDLE = 9  # columns in a quarter, between those that are one pitch wide
Place = tuple[int, int]  # a circuit, counted from the outermost, and a column


def _ground(circuits: int, chamber: float, lanes: list[tuple[int, int]], square: bool) -> Tiling:
    """Each quarter begins and ends with so many `lanes`: columns that are one pitch wide."""
    radii = chamber + circuits - np.arange(2 * circuits + 1) / 2

    def aside(lane: float) -> NDArray[np.float64]:
        return np.asarray(np.arctan(lane / radii) if square else np.arcsin(lane / radii))

    angles = []
    for quarter, (first, last) in enumerate(lanes):
        half = MIDDLE * 2
        within = [aside(step / 4) for step in range(4 * first)]
        within += list(np.linspace(aside(first), math.pi / 4, half, endpoint=False))
        within += list(np.linspace(math.pi / 4, math.pi / 2 - aside(last), half, endpoint=False))
        within += [math.pi / 2 - aside(last - step / 4) for step in range(4 * last)]
        angles += [(quarter + 1) * math.pi / 2 + angle for angle in within]
    ways = np.exp(1j * np.array([*angles, angles[0]])).T
    if square:
        ways /= np.maximum(np.abs(ways.real), np.abs(ways.imag))
    grid, columns = (ways * radii[:, None]).tolist(), len(angles) // 4
    centres, borders = [0j], []
    for ring in range(circuits):
        outer, middle, inner = grid[2 * ring : 2 * ring + 3]
        for column in range(columns):
            cell, at = len(centres), 4 * column
            centres.append(middle[at + 2])
            before = cell - 1 if column else cell + columns - 1
            borders.append(Border((cell, before), [outer[at], inner[at]]))
            borders.append(Border((cell, cell - columns if ring else OUTSIDE), outer[at : at + 5]))
            if ring == circuits - 1:
                borders.append(Border((cell, 0), inner[at : at + 5]))
    return Tiling(centres, borders, 0)


def _walked(tiling: Tiling, columns: int, turns: list[Place]) -> Maze:
    """The path runs straight from each turn to the next, and from the last into the chamber."""
    maze, path = Maze(tiling), turns[:1]
    for target in turns:
        while path[-1] != target:
            ring, column = path[-1]
            if column != target[1]:
                path.append((ring, column + (1 if target[1] > column else -1)))
            else:
                path.append((ring + (1 if target[0] > ring else -1), column))
    cells = [1 + ring * columns + column for ring, column in path]
    for cell, following in zip(cells, [*cells[1:], 0]):
        maze.open.add(next(index for index, other in maze.sides[cell] if other == following))
    maze.doors = [i for i, b in enumerate(tiling.borders) if b.cells == (cells[0], OUTSIDE)]
    return maze


def _arches(first: int, count: int, rng: Chance) -> dict[int, tuple[int, int]]:
    """Pairs off so many circuits, without crossings. For each: its partner, and the lane taken."""
    pairs, stop = {}, first + count
    while first < stop:
        span = rng.choice([n for n in (2, 4, 4, 6, 6, 6, 8) if n <= stop - first])
        inner = [(i, i + 1, 1) for i in range(first + 1, first + span - 1, 2)]
        for a, b, lane in [(first, first + span - 1, 0), *inner]:
            pairs[a], pairs[b] = (b, lane), (a, lane)
        first += span
    return pairs


def _folds(circuits: int, axis: int, regular: bool, rng: Chance) -> dict[int, int]:
    """The circuits that turn back at an axis, each with its partner."""
    pairs, ring = {}, (1, 2, 0)[axis] if regular else rng.randrange(3)
    while ring + 1 < circuits:
        pairs[ring], pairs[ring + 1] = ring + 1, ring
        ring += 3 if regular else rng.choice([2, 3, 3, 3, 4, 6])
    return pairs


def _mediaeval_turns(
    circuits: int, axes: list[int], bare: tuple[int, ...], regular: bool, rng: Chance
) -> list[Place]:
    """A try at a path. It is empty if it leaves out a stretch of some circuit."""
    left, right = _arches(-1, circuits + 1, rng), _arches(0, circuits + 1, rng)
    folds = [{} if axis in bare else _folds(circuits, axis, regular, rng) for axis in range(3)]
    ring, lane = left[-1]
    turns, quarter, step = [(0, lane), (ring, lane)], 0, 1
    for walked in range(1, 4 * circuits + 1):
        axis = quarter + (step > 0)
        if 0 < axis < 4 and ring not in folds[axis - 1]:
            quarter += step
            continue
        if 0 < axis < 4:
            other, lane = folds[axis - 1][ring], 0
        else:
            other, lane = (right if axis else left)[ring]
        column = axes[axis] - 1 - lane if step > 0 else axes[axis] + lane
        turns += [(ring, column), (min(other, circuits - 1), column)]
        if other == circuits:
            return turns if walked == 4 * circuits else []
        ring, step = other, -step
    return []


def mediaeval(chamber: float, square: bool, rng: Chance) -> Maze:
    """The path turns back to back on three axes, and runs in and out along the fourth."""
    circuits, regular = rng.choice([5, 7, 7, 9, 11, 11, 11, 11, 13]), rng.maybe(0.7)
    lanes = [(2, 1), (1, 1), (1, 1), (1, 2)]
    axes = np.cumsum([0, *(first + MIDDLE + last for first, last in lanes)]).tolist()
    bare = rng.choice([(), (), (), (), (), (0, 2), (1,)])  # the axes with no turns
    while not (turns := _mediaeval_turns(circuits, axes, bare, regular, rng)):
        if rng.maybe(0.002):  # these folds may allow no path
            regular, bare = False, bare if regular else (0, 1, 2)
    return _walked(
        _ground(circuits, max(chamber, 2.9 - 0.7 * square), lanes, square), axes[4], turns
    )


def roman(chamber: float, square: bool, rng: Chance) -> Maze:
    """The path fills each quarter in the same way before it goes on to the next."""
    order, meander = [0], rng.maybe(0.7)
    for _ in range(rng.randint(1, 3)):
        done = len(order)
        order += [done + 2, done + 1, done, done + 3] if meander else list(range(done, done + 4))
    lanes = [(2, 2), (3, 2), (3, 2), (3, 2)] if meander else [(1, 1), (2, 1), (2, 1), (2, 1)]
    turns: list[Place] = []
    start, inmost = 0, len(order) - 1
    for quarter, (first, last) in enumerate(lanes):
        stop = start + first + MIDDLE + last
        turns += [(inmost, start), (0, start)] if quarter else [(0, 0)]
        for i, (ring, other) in enumerate(zip(order, order[1:])):
            lane = int(meander and abs(ring - other) == 1)
            column = start + (quarter > 0) + lane if i % 2 else stop - 1 - lane
            turns += [(ring, column), (other, column)]
        turns.append((inmost, stop - 1))
        start = stop
    least = (lanes[1][0] + 0.2) * (1 if square else 1.42)
    return _walked(_ground(len(order), max(chamber, least), lanes, square), start, turns)

"""The classical labyrinth, whose hedges are nested arches that join up points round a cross."""

from press.maze import Maze
from press.tilings import OUTSIDE, Outline, Tiling, join

from .chance import Chance

Side = frozenset[complex]


def _steps(corners: list[complex]) -> set[Side]:
    sides = set()
    for a, b in zip(corners, corners[1:]):
        step = (b - a) / max(abs(b - a), 1)
        sides |= {frozenset((a + i * step, a + (i + 1) * step)) for i in range(round(abs(b - a)))}
    return sides


def _leg(reach: int, place: int) -> list[complex]:
    """From so many points round the seed's right side, out and up to the level of its top."""
    if place <= reach:
        return [complex(place, 0)]
    if place <= 3 * reach:
        return [complex(reach, place - reach), complex(place, place - reach), complex(place, 0)]
    depth = place - reach
    return [complex(4 * reach - place, 2 * reach), complex(4 * reach - place, depth)] + [
        complex(place, depth),
        complex(place, 0),
    ]


def _hedges(reach: int) -> set[Side]:
    """The seed is a square with its top at 0, which reaches so far each way from its middle."""
    middle, sides = reach * 1j, set[Side]()
    for turn in (1, 1j, -1, -1j):
        sides |= _steps([middle, middle + turn * reach])
        for inset in range(1, reach):
            bend = [complex(inset, reach), complex(inset, inset), complex(reach, inset)]
            sides |= _steps([middle + turn * point for point in bend])
    for arch in range(4 * reach):
        left, right = [-p.conjugate() for p in _leg(reach, arch)], _leg(reach, arch + 1)
        top = -(arch + 1) * 1j
        sides |= _steps([*left, left[-1] + top, right[-1] + top, *right[::-1]])
    return sides


def _rounded(point: complex, reach: int) -> complex:
    """The arches bend about the middle of the seed's top, and then about its top corners."""
    least, most = (0, 1) if point.imag < 0 else (-reach, reach)
    pivot = complex(min(max(point.real, least), most), min(max(point.imag, -1), 0))
    way = point - pivot
    return pivot + way * max(abs(way.real), abs(way.imag)) / max(abs(way), 1e-9)


def _tiling(reach: int) -> Tiling:
    cells: list[Outline] = []
    for x in range(1 - 4 * reach, 4 * reach):
        for y in range(-4 * reach, 3 * reach - (x < 0)):
            corners = [complex(x, y) + step for step in (0, 1, 1 + 1j, 1j)]
            cells.append([[corners[i - 1], corners[i]] for i in range(4)])
    return join(cells)


def classical(rng: Chance) -> Maze:
    """With 3, 7, 11 or 15 circuits, and its one doorway."""
    reach = rng.choice([1, 2, 2, 2, 2, 2, 3, 3, 3, 4])
    hedges, tiling = _hedges(reach), _tiling(reach)
    bare = [i for i, b in enumerate(tiling.borders) if frozenset(b.line) not in hedges]
    middle = 0.5 - 0.5j * reach
    if rng.maybe(0.8):
        tiling = tiling.mapped(lambda point: _rounded(point, reach))
    maze = Maze(tiling.mapped(lambda point: point - middle))
    maze.doors = [i for i in bare if OUTSIDE in tiling.borders[i].cells]
    maze.open = set(bare).difference(maze.doors)
    return maze

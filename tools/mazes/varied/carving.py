"""Which borders of a tiling are open: the maze itself, before anything is drawn."""

import cmath
import math
from collections import defaultdict

from press import tilings
from press.labyrinth import labyrinth
from press.maze import Maze, carve, kruskal
from press.tilings import OUTSIDE

from . import designs, freeform, openings, outlines, quartered
from .chance import Chance
from .classical import classical


def _in_runs(tiling: tilings.Tiling, rng: Chance) -> Maze:
    """Long straight alleys, which lie one way in one patch and the other way in the next."""
    patch, salt = rng.uniform(2, 9), rng.getrandbits(16)

    def rank(border: tilings.Border) -> float:
        along, place = border.line[-1] - border.line[0], border.middle / patch
        upright = hash((round(place.real), round(place.imag), salt)) // 7 % 2
        return rng.random() - 0.85 * ((abs(along.real) > abs(along.imag)) == upright)

    maze = Maze(tiling)
    inner = {i: rank(b) for i, b in enumerate(tiling.borders) if OUTSIDE not in b.cells}
    kruskal(maze, sorted(inner, key=inner.__getitem__), [])
    return maze


def _divided(tiling: tilings.Tiling, rng: Chance) -> Maze:
    """Long straight hedges with one gap each, as when a room is halved again and again."""
    strength = defaultdict[tuple[bool, int], float](rng.random)

    def rank(border: tilings.Border) -> float:
        upright = abs(border.line[0].real - border.line[-1].real) < 0.1
        line = round(2 * (border.middle.real if upright else border.middle.imag))
        return strength[upright, line] + 0.03 * rng.random()

    maze = Maze(tiling)
    inner = {i: rank(b) for i, b in enumerate(tiling.borders) if OUTSIDE not in b.cells}
    kruskal(maze, sorted(inner, key=inner.__getitem__), [])
    return maze


def _blob(rng: Chance) -> tilings.Mask:
    """An outline like an animal's or a country's."""
    waves = [(n, rng.uniform(0, 0.5 / n), rng.uniform(0, math.tau)) for n in (2, 3, 4, 5, 7)]

    def holds(x: float, y: float) -> bool:
        reach, angle = cmath.polar(complex(x, y))
        return reach < 0.85 + sum(size * math.sin(n * angle + phase) for n, size, phase in waves)

    return holds


def _on_lattice(lattice: str, across: int, rng: Chance) -> Maze:
    mask = rng.choice(list(tilings.MASKS)) if across > 11 and rng.maybe(0.3, "shaped") else "box"
    size = complex(across, max(3, across * rng.choice([1, rng.uniform(0.55, 1.3)])))
    roomy = across > 8 and mask != "ring" and rng.maybe(0.25, "roomy")
    oblong = rng.uniform(1.3, 2.6) if lattice == "square" and across > 11 and rng.maybe(0.4) else 1
    snug = lattice == "square" and rng.maybe(0.3)
    holds = _blob(rng) if across > 13 and rng.maybe(0.1, "shaped") else tilings.MASKS[mask]
    widest = max(1.5, min(size.real, size.imag) / 4) if rng.maybe(0.2) else 1 + size.imag / 8
    chamber = roomy * (rng.uniform(0.6, 1.6) if oblong > 1 or snug else rng.uniform(1.45, widest))
    if lattice == "square":
        tiling = freeform.squares(size, holds, chamber, oblong)
    else:
        tiling = tilings.lattice(lattice, size, holds, chamber)
    circuits = 99 * (snug or oblong > 1) + 9 if roomy else 0.1  # only they show a small centre
    plain = lattice == "square" and not roomy
    texture = rng.pick(
        winding=4,
        bushy=1,
        even=2,
        circuits=circuits / 2,
        concentric=circuits * 0.7,
        spirals=0.5 * (plain and across > 11),
        runs=1.3 * (not roomy),
        divided=0.6 * plain,
        strokes=1.5,
        scattered=0.3 * plain,
    )
    if texture in ("runs", "divided"):
        return (_in_runs if texture == "runs" else _divided)(tiling, rng)
    if texture in ("strokes", "scattered"):
        cover = rng.choice([1, 1, 0.9]) if texture == "strokes" else rng.uniform(0.5, 0.85)
        return designs.in_strokes(tiling, cover, rng.choice([0, 0, 4]), rng)
    if texture in ("concentric", "spirals"):
        patch = rng.randint(5, 10) if texture == "spirals" else 1e6
        return designs.in_circuits(tiling, patch, rng)
    return carve(tiling, "square circuits" if texture == "circuits" else texture, rng)


def _sketched(across: int, rng: Chance) -> Maze:
    if rng.maybe(0.3):
        return _on_lattice("square", across, rng)
    size = complex(across + 1, max(4, (across + 1) * rng.uniform(0.6, 1.3)))
    tiling = freeform.squares(size, tilings.MASKS["box"], 0, 1)
    cover = rng.choice([1, 1, rng.uniform(0.7, 1)])
    return designs.in_strokes(tiling, cover, rng.choice([0, 0, across // 3, across]), rng)


def _with_bays(across: int, rng: Chance) -> Maze:
    """Each doorway lies at the back of a notch in the outline, which has room for a sign."""
    size, outline = complex(across, across * rng.uniform(0.6, 1)), rng.choice(["box", "disc"])
    bays = [
        (side, 0 if outline == "disc" else rng.uniform(-0.9, 0.9), rng.scale(2, 5) / across)
        for side in (-1, 1)
    ]

    def holds(x: float, y: float) -> bool:
        cut = (side * x > 1 - 2 * half and abs(y - at) < half for side, at, half in bays)
        return tilings.MASKS[outline](x, y) and not any(cut)

    maze = carve(tilings.lattice("square", size, holds), rng.choice(["winding", "even"]), rng)
    borders = maze.tiling.borders
    rim = [i for i, b in enumerate(borders) if OUTSIDE in b.cells]
    for side, at, half in bays:
        back = complex(side * (1 - 2 * half) * size.real, -at * size.imag) / 2
        maze.doors.append(min((abs(borders[i].middle - back), i) for i in rim)[1])
    return maze


def _on_the_slant(across: int, rng: Chance) -> Maze:
    """A square lattice that lies askew within an upright oblong."""
    size = complex(across, across * rng.uniform(0.7, 1))
    turn = cmath.rect(1, rng.choice([math.pi / 4, rng.uniform(0.3, 1.2)]))

    def holds(x: float, y: float) -> bool:
        at = complex(x, -y) * 0.75 * across * turn
        return abs(at.real) < size.real / 2 - 0.2 and abs(at.imag) < size.imag / 2 - 0.2

    tiling = freeform.squares(1.5 * across * (1 + 1j), holds, 0, 1)
    maze = _in_runs(tiling, rng) if rng.maybe(0.6) else carve(tiling, "winding", rng)
    maze.tiling = freeform.trimmed(tiling.mapped(lambda at: at * turn), size, True)
    return maze


def _on_cobbles(across: int, rng: Chance) -> Maze:
    outline = rng.pick(box=3, disc=1, blob=1.2)
    holds = _blob(rng) if outline == "blob" else tilings.MASKS[outline]
    size, roomy = complex(across, across * rng.uniform(0.7, 1.3)), rng.maybe(0.3, "roomy")
    tiling = freeform.cobbles(size, holds, roomy * rng.uniform(1.8, 1.5 + across / 10), rng)
    if outline != "blob" and rng.maybe(0.85):
        tiling = freeform.trimmed(tiling, size, outline == "box")
    texture = rng.pick(winding=3, bushy=1, even=1, circuits=roomy, strokes=2)
    if texture == "strokes":
        return designs.in_strokes(tiling, rng.uniform(0.85, 1), rng.choice([0, 3]), rng)
    return carve(tiling, texture, rng)


def _labyrinth(across: int, rng: Chance) -> Maze:
    sort, chamber = rng.pick(mediaeval=5, roman=2, sectored=2.5), rng.scale(1.8, 5.5)
    if sort == "sectored":
        maze = labyrinth(min(11, max(3, across // 2 - 2) | 1), rng.choice([1, 1, 1, 3, 5]), rng)
        maze.tiling = freeform.pushed_out(maze.tiling, rng.choice([0, -0.6, rng.uniform(0, 3)]))
    else:
        square = rng.maybe(0.75 if sort == "roman" else 0.2)
        maze = (quartered.roman if sort == "roman" else quartered.mediaeval)(chamber, square, rng)
        if square:
            return maze
        if chamber < 2.6:
            maze.tiling = freeform.pushed_out(maze.tiling, -0.7)
    maze.tiling = outlines.bent(maze.tiling, rng)
    return maze


def _in_rings(across: int, rng: Chance) -> Maze:
    chamber = rng.scale(0.6, 2.5 + across / 10) if rng.maybe(0.85) else 1 + across / 5
    tiling = tilings.rings(max(3, min(across // 2 - 1, round(15 - chamber))), chamber)
    texture = rng.pick(winding=1, even=0.7, circuits=1, concentric=2.5)
    if texture == "concentric":
        maze = designs.in_circuits(tiling, 1e6, rng)
    else:
        maze = carve(tiling, texture, rng)
    if rng.maybe(0.04, "mirrored"):
        designs.mirror(maze, rng)
    maze.tiling = outlines.bent(tiling, rng)
    return maze


def _carved(kind: str, across: int, rng: Chance) -> Maze:
    if kind == "cobbles":
        return _on_cobbles(min(max(across, 10), 28), rng)
    if kind == "diagonal":
        return _on_the_slant(min(max(across, 10), 28), rng)
    if special := {"labyrinth": _labyrinth, "rings": _in_rings, "sketch": _sketched}.get(kind):
        return special(across, rng)
    maze = _on_lattice(kind, across if kind == "square" else max(across, 7), rng)
    if rng.maybe(0.04, "mirrored") and not any(not maze.ways(c) for c in range(len(maze.sides))):
        designs.mirror(maze, rng)
    return maze


def _one_path(across: int, rng: Chance) -> Maze:
    """From a doorway through nearly every cell. A path that is stuck turns its tail round."""
    size = complex(across, across * rng.uniform(0.6, 1))
    maze = Maze(tilings.lattice("square", size, rng.choice(["box", "box", "disc"])))
    borders, centres = maze.tiling.borders, maze.tiling.centres
    maze.doors = [rng.choice([i for i, b in enumerate(borders) if OUTSIDE in b.cells])]
    path, whim = [borders[maze.doors[0]].cells[0]], rng.choice([0.6, 0.6, 0.25, 0.01])
    for _ in range(6 * len(centres)):
        beside = [other for _, other in maze.sides[path[-1]]]
        ahead = 2 * centres[path[-1]] - centres[path[max(len(path) - 2, 0)]]
        if fresh := [cell for cell in beside if cell not in path]:
            path.append(
                min(fresh, key=lambda cell: abs(centres[cell] - ahead) + rng.gauss(0, whim))
            )
        elif len(path) < len(centres):
            turn = path.index(rng.choice(beside)) + 1
            path[turn:] = reversed(path[turn:])
    maze.open = {i for a, b in zip(path, path[1:]) for i, other in maze.sides[a] if other == b}
    return maze


def make_maze(kind: str, rng: Chance) -> Maze:
    across = round(rng.scale(12, 36) if rng.maybe(0.6, "large") else rng.uniform(5, 14))
    if kind == "classical":
        return classical(rng)
    if kind == "square" and across > 17 and rng.maybe(0.07, "bays"):
        return _with_bays(across, rng)
    if kind == "path":
        return _one_path(rng.randint(7, 16), rng)
    if kind == "sketch":
        across = round(rng.scale(4.5, 16))
    maze = _carved(kind, across, rng)
    if kind != "labyrinth":
        openings.open_up(maze, 0.2 if kind == "sketch" else 0.15 * (across < 13), rng)
        if across > 8 and rng.maybe(0.15 if kind == "sketch" else 0.04, "rooms"):
            openings.clear_rooms(maze, rng)
        openings.cut_doors(maze, rng)
        if across > 5 and rng.maybe(0.1, "lawns"):
            openings.leave_lawns(maze, rng)
    if kind == "sketch":
        maze.tiling = freeform.unruled(maze, rng)
    return maze

"""Ways to carve a tiling as people design mazes: in strokes, in circuits, and with symmetry."""

from collections import defaultdict

from press.maze import Maze, kruskal
from press.tilings import OUTSIDE, Tiling, corner_name

from .chance import Chance

Corner = tuple[int, int]


def _tips(tiling: Tiling) -> list[tuple[Corner, Corner]]:
    return [(corner_name(b.line[0]), corner_name(b.line[-1])) for b in tiling.borders]


def _inner(tiling: Tiling) -> list[int]:
    shut = {OUTSIDE, tiling.chamber}
    return [i for i, b in enumerate(tiling.borders) if shut.isdisjoint(b.cells)]


def _enter_chamber(maze: Maze, rng: Chance) -> Maze:
    if maze.tiling.chamber is not None:
        maze.open.add(rng.choice(maze.sides[maze.tiling.chamber])[0])
    return maze


def in_strokes(tiling: Tiling, cover: float, islands: int, rng: Chance) -> Maze:
    """Hedges drawn one by one on an open floor, until they reach this share of the corners."""
    maze, tips = Maze(tiling), _tips(tiling)
    maze.open = set(_inner(tiling))
    taken = {tip for i, pair in enumerate(tips) if i not in maze.open for tip in pair}
    links = defaultdict[Corner, list[tuple[int, Corner, complex]]](list)
    for index in sorted(maze.open):
        (head, tail), border = tips[index], tiling.borders[index]
        way = (border.line[-1] - border.line[0]) / border.width
        links[head].append((index, tail, way))
        links[tail].append((index, head, -way))
    for _ in range(islands):
        at, wide, high = rng.choice(tiling.centres), rng.scale(0.7, 3), rng.scale(0.7, 3)
        sides = {
            index
            for cell, centre in enumerate(tiling.centres)
            if -0.1 < (centre - at).real < wide and -0.1 < (centre - at).imag < high
            for index, _ in maze.sides[cell]
        }
        if taken.isdisjoint(corners := {tip for index in sides for tip in tips[index]}):
            maze.open -= sides
            taken |= corners
    free = [corner for corner in links if corner not in taken]
    live, goal = sorted(taken), len(taken) + cover * len(free)
    whim, longest, adrift = (
        rng.scale(0.4, 1.2),
        rng.scale(2.5, 3 + len(free) ** 0.5),
        rng.choice([0, 0.1, 0.3]),
    )
    while live and len(taken) < goal:
        place = rng.randrange(len(live))
        here, heading = live[place], 0j
        if rng.maybe(adrift) and (start := rng.choice(free)) not in taken:
            here = start
            taken.add(here)
            live.append(here)
        for step in range(1 + round(longest * rng.uniform(0.2, 1))):
            if not (ways := [link for link in links[here] if link[1] not in taken]):
                if not step and here == live[place]:
                    live[place] = live[-1]
                    live.pop()
                break
            back = heading.conjugate()
            index, here, heading = max(ways, key=lambda w: rng.gauss((w[2] * back).real, whim))
            maze.open.remove(index)
            taken.add(here)
            live.append(here)
    return _enter_chamber(maze, rng)


def in_circuits(tiling: Tiling, patch: float, rng: Chance) -> Maze:
    """Long alleys that follow the outline, or that of each square `patch`, with few bars."""
    maze, tips, centres = Maze(tiling), _tips(tiling), tiling.centres
    shift = complex(rng.random(), rng.random())
    patches = [(round((at := c / patch + shift).real), round(at.imag)) for c in centres]
    cells_at, corners_of = defaultdict[Corner, list[int]](list), defaultdict[int, list[Corner]](
        list
    )
    front = set[Corner]()
    for border, pair in zip(tiling.borders, tips):
        a, b = border.cells
        if b == OUTSIDE or patches[a] != patches[b]:
            front.update(pair)
        for cell in border.cells:
            corners_of[cell] += pair
            cells_at[pair[0]].append(cell)
            cells_at[pair[1]].append(cell)
    depth, level = {OUTSIDE: -1, tiling.chamber: -1}, 0
    while fresh := {cell for tip in front for cell in cells_at[tip] if cell not in depth}:
        depth.update(dict.fromkeys(fresh, level))
        front, level = {tip for cell in fresh for tip in corners_of[cell]}, level + 1
    bars, rank = rng.scale(0.02, 0.16), {}
    for index in _inner(tiling):
        a, b = tiling.borders[index].cells
        along = depth.get(a) == depth.get(b) and patches[a] == patches[b]
        rank[index] = rng.random() + (along and (1 if rng.random() < bars else -1))
    order = sorted(rank, key=rank.__getitem__)
    kruskal(maze, order, [])
    if rng.maybe(0.5):  # more gaps than are needed
        maze.open.update(i for i in order if 0 < rank[i] < bars / 2)
    return _enter_chamber(maze, rng)


def mirror(maze: Maze, rng: Chance) -> None:
    """Make one half like the other, but for the gaps that keep the maze in one piece."""
    borders, inner = maze.tiling.borders, _inner(maze.tiling)
    both = rng.maybe(0.25)
    state: dict[Corner, bool] = {}
    for index in sorted(inner, key=lambda i: (-borders[i].middle.imag, borders[i].middle.real)):
        at = borders[index].middle
        name = corner_name(complex(abs(at.real) if both else at.real, abs(at.imag)))
        if state.setdefault(name, index in maze.open):
            maze.open.add(index)
        else:
            maze.open.discard(index)
    joined = [borders[i].cells for i in inner if i in maze.open]
    kruskal(maze, rng.sample(inner, len(inner)), joined)

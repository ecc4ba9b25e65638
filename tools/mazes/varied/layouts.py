"""The plan of a maze as arrays of points, in pitches: one alley and one hedge."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from press.maze import Maze
from press.paper import Line
from press.tilings import OUTSIDE, Border, corner_name

from .carving import make_maze
from .chance import Chance
from .genres import choose_genre
from .openings import add_doors

Points = NDArray[np.complex128]

ONE_PATH = ("labyrinth", "classical", "path")
STEP = 0.25  # pitches between the points of a line, so that a warp can bend it


@dataclass(frozen=True)
class Lines:
    """Many lines in one array, so that they are warped together."""

    points: Points
    stops: list[int]

    @staticmethod
    def of(lines: list[Points]) -> "Lines":
        stops = np.cumsum([len(line) for line in lines]).astype(int).tolist()
        return Lines(np.concatenate([np.zeros(0, complex), *lines]), stops)

    def each(self) -> list[Points]:
        return [self.points[a:b] for a, b in zip([0, *self.stops], self.stops)]


@dataclass(frozen=True)
class Door:
    at: complex
    outwards: complex
    cell: int
    approach: list[complex]  # the middle of a way that leads up to it, from the rim to `at`
    width: float

    def sides(self) -> list[Points]:
        if len(self.approach) < 2:
            return []
        way = np.array(self.approach)
        aside = 0.5j * self.width * np.gradient(way) / np.abs(np.gradient(way))
        return [way + aside, way - aside]


@dataclass(frozen=True)
class Layout:
    maze: Maze
    kind: str
    square: bool
    one_path: bool
    centres: Points
    hedges: Lines  # their middle lines
    alleys: Lines
    rim: Lines  # the outline, doorways included
    borders: Lines  # of every cell, open or not
    doors: list[Door]
    chamber: tuple[complex, float, float] | None  # its middle, and its least and greatest radius
    dead_ends: list[int]
    lawns: Lines  # triangles that cover the cells which no alley enters
    room: float = 1  # the least distance between two hedges

    @property
    def ruled(self) -> bool:
        """Its cells are squares, all alike."""
        return self.square and self.kind != "sketch"

    @property
    def boxed(self) -> bool:
        """Its outline is an upright oblong."""
        xs, ys = self.rim.points.real, self.rim.points.imag
        inset = np.minimum.reduce([xs - xs.min(), xs.max() - xs, ys - ys.min(), ys.max() - ys])
        return bool(inset.max() < 0.3)

    @property
    def extent(self) -> Points:
        return np.array([*self.rim.points, *(door.at for door in self.doors)])


def spaced(line: Line) -> Points:
    points = [line[0]]
    for a, b in zip(line, line[1:]):
        parts = max(1, round(abs(b - a) / STEP))
        points += [a + (b - a) * (i + 1) / parts for i in range(parts)]
    return np.array(points, complex)


def _all_spaced(lines: list[list[complex]]) -> Lines:
    if not lines:
        return Lines.of([])
    points = np.array([point for line in lines for point in line], complex)
    stops, steps = np.cumsum([len(line) for line in lines]), np.diff(points, append=0)
    parts = np.maximum(1, np.round(np.abs(steps) / STEP)).astype(int)
    parts[stops - 1] = 1
    done, source = np.cumsum(parts), np.repeat(np.arange(len(points)), parts)
    shares = (np.arange(len(source)) - (done - parts)[source]) / parts[source]
    return Lines(points[source] + steps[source] * shares, done[stops - 1].tolist())


def smoothed(lines: Lines, rounds: int | list[int]) -> Lines:
    """Round off the corners, of all lines alike or of each by its own amount. The ends stay."""
    if not lines.stops or not np.any(rounds):
        return lines
    points, stops = lines.points.copy(), np.array(lines.stops)
    left = np.repeat(np.broadcast_to(rounds, stops.shape), np.diff(stops, prepend=0))
    left[stops - 1] = left[stops[:-1]] = 0
    for done in range(left.max()):
        points[1:-1] += (points[:-2] + points[2:] - 2 * points[1:-1]) * (left[1:-1] > done) / 4
    return Lines(points, lines.stops)


def chained(pieces: list[Line], rounds: int = 0) -> Lines:
    """Join pieces end to end up to the forks, and round off their corners."""
    meeting = defaultdict(list)
    tips = np.array([(piece[0], piece[-1]) for piece in pieces], complex) * 997 + (0.137 + 0.137j)
    names = (np.round(tips.real) * 2**20 + np.round(tips.imag)).astype(np.int64).tolist()
    for index, (head, tail) in enumerate(names):
        meeting[head].append(index)
        meeting[tail].append(index)
    left, chains = set(range(len(pieces))), []
    while left:
        first = left.pop()
        chain = list(pieces[first])
        for tip in reversed(names[first]):
            while len(here := meeting[tip]) == 2:
                if (index := here[here[1] in left]) not in left:
                    break
                left.remove(index)
                forwards = names[index][0] == tip
                tip = names[index][forwards]
                chain += pieces[index][1:] if forwards else pieces[index][-2::-1]
            chain.reverse()
        chains.append(chain)
    return smoothed(_all_spaced(chains), rounds)


def _curled(hedges: list[Border], rng: Chance) -> Lines:
    """Within a sharp outline, some strokes turn corners and others sweep round them."""
    inner = chained([b.line for b in hedges if OUTSIDE not in b.cells])
    sweeps = rng.choice([[0, 0, 1, 10], [0, 3, 10], [10]])
    inner = smoothed(inner, [rng.choice(sweeps) for _ in inner.stops])
    return Lines.of(inner.each() + chained([b.line for b in hedges if OUTSIDE in b.cells]).each())


def _beside(maze: Maze, door: int) -> list[int]:
    """A border of the rim that would widen a doorway and make no new way in, if there is one."""
    borders = maze.tiling.borders
    cell, tips = borders[door].cells[0], {corner_name(borders[door].line[i]) for i in (0, -1)}
    joined = {cell, *(other for _, other in maze.ways(cell))}
    return [
        index
        for index, b in enumerate(borders)
        if index not in maze.doors
        and OUTSIDE in b.cells
        and b.cells[0] in joined
        and tips & {corner_name(b.line[0]), corner_name(b.line[-1])}
    ][:1]


def _wide_door(maze: Maze, border: Border, other: Border) -> Door:
    at, out = (border.middle + other.middle) / 2, maze.outwards(border) + maze.outwards(other)
    return Door(at, out / max(abs(out), 0.1), border.cells[0], [at], border.width + other.width)


def _door(maze: Maze, border: Border, length: float, rng: Chance) -> Door:
    way, heading, bend = [border.middle], maze.outwards(border), rng.choice([0, rng.gauss(0, 0.1)])
    for _ in range(round(length / STEP)):
        way.append(way[-1] + STEP * heading)
        heading *= complex(np.exp(1j * bend * (len(way) > 3)))
    return Door(way[-1], heading, border.cells[0], way, border.width)


def make_layout(rng: Chance, many_doors: bool = False) -> Layout:
    """Chooses the genre too, which holds until the next layout."""
    choose_genre(rng)
    lattices = {"square": 10, "sketch": 3, "hex": 1.5, "triangle": 0.7, "octagon": 0.2}
    lattices["diagonal"] = 0.35
    kind = rng.pick(**lattices, cobbles=1.3, rings=3, labyrinth=2, classical=0.7, path=0.9)
    maze = make_maze(kind, rng)
    if many_doors and maze.doors and kind not in ONE_PATH:
        add_doors(maze, rng)
    return lay_out(maze, kind, rng)


def lay_out(maze: Maze, kind: str, rng: Chance) -> Layout:
    borders, centres = maze.tiling.borders, maze.tiling.centres
    lawns = {cell for cell in range(len(centres)) if not maze.ways(cell)} - {maze.tiling.chamber}
    wide = kind not in ONE_PATH and rng.maybe(0.3 if kind == "sketch" else 0.1)
    wider = {door: other for door in maze.doors if wide for other in _beside(maze, door)}
    gaps = maze.open.union(maze.doors, wider.values())
    hedges = [b for i, b in enumerate(borders) if i not in gaps and not lawns >= set(b.cells)]
    links = [borders[i] for i in [*maze.open, *maze.doors]]
    spokes: list[Line] = [
        [centres[b.cells[0]], b.middle, *(centres[c] for c in b.cells[1:] if c != OUTSIDE)]
        for b in links
    ]
    rounds = rng.choice([0, 0, 0, 0, 0, 0, 1, 4] if kind in ("square", "sketch") else [0, 0, 2, 5])
    rounds = {"classical": 2, "cobbles": rng.choice([0, 2, 5, 9])}.get(kind, rounds)
    rounds *= rng.maybe(0.9, "rounded")
    curled = kind == "sketch" and not rounds and rng.maybe(0.3, "curled")
    approach = rng.scale(0.7, 4) if rng.maybe(0.35 if kind == "labyrinth" else 0.08) else 0
    chamber, least = None, 5 if kind == "cobbles" else 1  # rounds that smooth the alleys
    if (room := maze.tiling.chamber) is not None:
        sides = [b.middle - centres[room] for b in borders if room in b.cells]
        nearest = min(abs(side) for side in sides)
        chamber = (centres[room], nearest, max(abs(side.real) for side in sides))
    return Layout(
        maze=maze,
        kind=kind,
        square=kind in ("square", "sketch", "path") and rounds == 0 and not curled,
        one_path=kind in ONE_PATH,
        centres=np.array(centres, complex),
        hedges=_curled(hedges, rng) if curled else chained([b.line for b in hedges], rounds),
        alleys=chained(
            spokes, rounds if kind in ("square", "sketch", "hex") else max(rounds, least)
        ),
        rim=chained([b.line for b in borders if OUTSIDE in b.cells], rounds),
        borders=Lines(
            np.array([point for b in borders for point in b.line], complex),
            np.cumsum([len(b.line) for b in borders]).tolist(),
        ),
        doors=[
            _wide_door(maze, borders[i], borders[wider[i]])
            if i in wider
            else _door(maze, borders[i], approach, rng)
            for i in maze.doors
        ],
        chamber=chamber,
        dead_ends=[c for c in range(len(centres)) if len(maze.ways(c)) == 1],
        lawns=Lines.of(
            [np.array([centres[c], *b.line]) for b in borders for c in b.cells if c in lawns]
        ),
        room=0.6 if curled else 0.8 if kind == "sketch" else 1,
    )

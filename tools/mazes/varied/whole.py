"""The whole picture of a maze, with the truth about its ends and its route."""

from dataclasses import dataclass, field

import numpy as np

from .camera import Picture
from .canvas import FINE, Canvas
from .chance import Chance
from .ends import End, choose_ends
from .layouts import Layout, Lines, Points, lay_out, make_layout
from .picture import LUCK, decoy_picture, draw_scene, take_picture, crop
from .draft import Scene
from .view import choose_view

LARGEST = 460  # pixels across the maze
NARROWEST, WIDEST = 3.9, 33  # pitches, so that the alleys can be made out
DECOYS = 0.08
UNMARKED = 0.08  # of the pictures do not show the ends that are no doorways
RIVALS = 0.06  # of those with two doorways have two marks besides
BLOCKED = 0.03

Disc = tuple[complex, float]


@dataclass
class Truth:
    """Places and lengths are in pixels. A picture with no maze has no pitch."""

    pitch: float = 0
    dark: bool = False  # the ground that is walked
    starts: list[Disc] = field(default_factory=list)  # the entrances with the shortest way
    goals: list[Disc] = field(default_factory=list)
    shown: bool = False  # the picture says where the ends are
    length: float = 0  # of the shortest way down the middle of the alleys; 0 if there is none
    hedges: list[Points] = field(default_factory=list)  # their middle lines
    doors: list[complex] = field(default_factory=list)
    marks: list[complex] = field(default_factory=list)
    perhaps_marked: list[Disc] = field(default_factory=list)


def _block(layout: Layout, ends: list[End], rng: Chance) -> Layout:
    maze = layout.maze
    for _ in range(9):
        if ends[0].cell in maze.flood(ends[-1].cell) and (
            way := maze.way(ends[0].cell, ends[-1].cell)
        ):
            maze.open.remove(rng.choice(way))
    return lay_out(maze, layout.kind, rng)


def _truth(scene: Scene, ends: list[End], shown: bool, corner: complex) -> Truth:
    layout, view, goal = scene.layout, scene.view, ends[-1]

    def place(points: Points) -> Points:
        return (view.place(points) - corner + 0.5) / FINE - 0.5

    places, pitch = place(np.array([end.at for end in ends])), scene.shapes.pitch / FINE
    reached = layout.maze.flood(goal.cell)
    lengths = {
        complex(at): np.abs(
            np.diff(place(np.array([e.at, *layout.maze.trail(e.cell, goal.cell), goal.at])))
        ).sum()
        for e, at in zip(ends[:-1], places)
        if e.cell in reached
    }
    length = min(lengths.values(), default=0)
    starts = [at for at in lengths if lengths[at] <= 1.1 * length] or list(places[:-1])
    room = 1.4 * layout.chamber[2] if layout.chamber and goal.kind == "chamber" else 0
    hedges = Lines(place(layout.hedges.points), layout.hedges.stops).each()
    doors, marks = (
        [(at - corner + 0.5) / FINE - 0.5 for at in found]
        for found in (scene.doors, [mark.at for mark in scene.marks])
    )
    signs = [(at, 1.5 * pitch) for at in doors]
    floor = [at for at in marks if all(abs(at - door) > pitch / 4 for door in doors)]
    discs, goals = [(at, 2 * pitch) for at in starts], [(places[-1], pitch * (room + 2))]
    return Truth(pitch, scene.negative, discs, goals, shown, length, hedges, doors, floor, signs)


def whole(seed: int) -> tuple[Picture, Truth]:
    rng = Chance(seed)
    if rng.maybe(DECOYS):
        return decoy_picture(rng.randint(150, LARGEST), rng.randint(150, LARGEST), rng), Truth()
    layout = make_layout(rng)
    while not NARROWEST < np.ptp(layout.extent.real) < WIDEST:
        layout = make_layout(rng)
    ends = choose_ends(layout, rng)
    if rng.maybe(BLOCKED):
        layout = _block(layout, ends, rng)
    view = choose_view(layout, 1, rng)
    rim = view.place(layout.extent)
    low, high = complex(rim.real.min(), rim.imag.min()), complex(rim.real.max(), rim.imag.max())
    size = high - low + rng.uniform(3, 9) * (1 + 1j)
    view.pitch = FINE * min(rng.scale(11, 24), LARGEST / max((high - low).real, (high - low).imag))
    view.shift = view.pitch * (size - low - high) / 2
    width, height = (FINE * round(side * view.pitch / FINE) for side in (size.real, size.imag))
    canvas = Canvas(width, height, rng)
    drawn = [end for end in ends if end.kind != "cell"] if rng.maybe(UNMARKED) else ends
    if all(end.door for end in ends) and rng.maybe(RIVALS):
        drawn = ends + [
            End("cell", c, layout.centres[c]) for c in rng.choices(layout.dead_ends or [0], k=2)
        ]
    scene = draw_scene(canvas, layout, view, drawn, rng.choice(LUCK[:4]))
    visible = crop(scene)
    rows, columns = np.flatnonzero(visible.any(1)), np.flatnonzero(visible.any(0))
    picture = take_picture(scene)[
        rows[0] // FINE : rows[-1] // FINE + 1, columns[0] // FINE : columns[-1] // FINE + 1
    ]
    shown = len(drawn) == len(ends) and len(scene.doors) == len(layout.doors)
    truth = _truth(scene, ends, shown, complex(columns[0], rows[0]))
    return ~picture if scene.negative else picture, truth

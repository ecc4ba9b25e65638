"""Ways that someone has drawn in the alleys: a solution, or a try at one."""

import numpy as np

from .canvas import grown, unit
from .draft import Scene
from .figures import CIRCLE
from .layouts import Points, spaced
from .manners import BLUE, OTHERS, RED, visible_hue


def walk(scene: Scene) -> Points:
    """Through part of the maze, in pitches."""
    rng, maze = scene.canvas.rng, scene.layout.maze
    start = rng.choice([door.cell for door in scene.layout.doors] or [0])
    reached = list(maze.flood(start))
    return spaced(maze.trail(start, rng.choice(reached[len(reached) // 2 :])))


def _draw_way(scene: Scene, way: Points) -> None:
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    old, program = rng.genre == "plate", scene.view.upright and rng.genre != "photo"
    kind = rng.pick(
        pencil=3 * (shapes.thick > 2) * (not program),
        biro=6 * (not old),
        dots=4,
        crayon=2 * (not old and not program),
        highlighter=2 * (not old),
        cells=5 * (program and not old),
    )
    way, width = scene.view.place(way), max(1, shapes.alley * rng.scale(0.05, 0.22))
    colour = visible_hue(scene, RED + RED + BLUE + OTHERS)
    if kind not in ("dots", "cells") and not (program and rng.maybe(0.7)):
        shake = rng.arrays.normal(0, 1, (len(way) + 4, 2)) @ [1, 1j]
        way = way + np.convolve(shake, [0.035 * shapes.alley] * 5, "valid")
        way[1:-1] = (way[:-2] + way[1:-1] + way[2:]) / 3
    if kind == "dots":
        dashes = [way[i : i + 2] for i in range(0, len(way) - 1, rng.choice([2, 3]))]
        mask = canvas.dots(way[:: rng.choice([1, 2, 4])], width + 1)
        mask = mask if rng.maybe(0.5) else canvas.stroke(dashes, width)
        canvas.paint(mask, scene.ink if old or rng.maybe(0.5) else colour)
    elif kind == "pencil":
        canvas.paint(canvas.stroke([way], min(width, 2)), scene.ink, rng.uniform(0.25, 0.55))
    elif kind == "biro":
        canvas.paint(canvas.stroke([way], width * rng.uniform(1, 2)), colour)
    elif kind == "crayon":
        wax = unit(canvas.noise(2.5) * 0.4 + 0.7)
        canvas.paint(canvas.stroke([way], shapes.alley * rng.uniform(0.2, 0.5)) * wax, colour)
    else:
        share = rng.uniform(0.45, 0.9) if kind == "highlighter" else rng.choice([1, 1, 0.6])
        mask = canvas.stroke([way], shapes.alley * share, shapes.squared and kind == "cells")
        strength = rng.uniform(0.25, 0.55) if kind == "highlighter" else rng.uniform(0.4, 1)
        canvas.paint(mask * (1 - shapes.hedge), colour, strength)


def draw_solution(scene: Scene, start: int, goal: int, places: tuple[complex, complex]) -> None:
    """From cell to cell, if there is a way. `places` are the ends themselves."""
    maze = scene.layout.maze
    if scene.shapes.alley > 0.35 * scene.shapes.pitch and goal in maze.flood(start):
        way = spaced([places[0], *maze.trail(start, goal), places[1]])
        _draw_way(scene, way)


def draw_tracks(scene: Scene) -> None:
    """A try that was given up, or the dotted walk of a hand along the hedge."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    kind = rng.pick(none=80 / rng.luck, attempt=7, beside=3)
    if kind == "attempt":
        _draw_way(scene, walk(scene))
    elif kind == "beside" and shapes.thick > 3 and shapes.alley > 9:
        gap = shapes.alley * rng.uniform(0.15, 0.3)
        line = grown(shapes.hedge, gap + 1.6) - grown(shapes.hedge, gap)
        places = scene.view.place(rng.arrays.choice(scene.layout.centres, rng.choice([0, 0, 6])))
        rings = canvas.stroke([at + CIRCLE * shapes.pitch * 0.7 for at in places], 1)
        dashes = canvas.stripes(0.6 + 0.8j, rng.uniform(5, 9), rng.uniform(0.35, 0.55))
        canvas.paint(np.maximum(line, rings) * dashes, scene.ink)

"""What lies round the maze: the page, its frame and type, and the table or window beyond."""

import numpy as np

from . import desks, ornaments, pages
from .canvas import grown
from .chance import Colour, grey
from .decoys import draw_decoy
from .desks import backdrop
from .draft import Scene
from .outskirts import box, round_maze
from .patches import block, overlay, patch
from .trimmings import draw_trimmings

__all__ = ["cut_to_a_board", "draw_decoy", "draw_surround"]


def _print_page(scene: Scene, ink: Colour, paper: Colour) -> None:
    rng = scene.canvas.rng
    plate, printable = rng.genre == "plate", rng.genre == "printable"
    if rng.maybe(0.07 + 0.05 * plate):
        pages.column(scene, ink)
        return
    if rng.maybe(0.17 + 0.15 * plate + 0.25 * printable):
        pages.captions(scene, ink)
    if rng.maybe(0.01 + 0.07 * plate):
        pages.apparatus(scene, ink)
    if rng.maybe(0.02 + 0.04 * plate + 0.06 * printable):
        pages.neighbour(scene, ink, paper)
    if rng.maybe(0.08 if rng.genre == "screen" else 0.22 + 0.2 * printable):
        pages.strew(scene, ink, paper, rng.choice([1, 2, 4, 8]))


def _lay_on_a_table(scene: Scene) -> None:
    canvas, rng = scene.canvas, scene.canvas.rng
    edge = round_maze(scene, 0.3, rng.choice([0.7, 1.5, 3, 5]), 0.08)
    if rng.maybe(0.3):  # the maze is not square on it, or it has curled
        edge = edge * (1.06 + 0.05j * rng.uniform(-1, 1)) + 0.2j * np.sin(edge.real / 3)
    sheet = canvas.fill([scene.view.place(edge)])
    overlay(canvas, 1 - sheet, backdrop(canvas, scene.shapes.pitch, scene.ink, scene.negative))
    if rng.maybe(0.3):
        desks.sheet_shadow(canvas, sheet, scene.negative)


def _open_porches(scene: Scene) -> None:
    """A gap in a thin hedge cannot be seen against land of the hedge's colour."""
    depth = scene.canvas.rng.uniform(0.4, 1)
    for door in scene.layout.doors:
        ahead = patch(scene.canvas, scene.view.at(door.at + 0.45 * door.outwards), 1)[0].pixels
        if np.abs(ahead.mean((0, 1)) - scene.ink).max() < 0.3 * scene.contrast:
            porch = box(-0.1 - 0.45j * door.width, depth + 0.45j * door.width)
            block(scene.canvas, scene.view.place(door.at + door.outwards * porch), scene.ground)


def draw_surround(scene: Scene) -> bool:
    """Returns whether what touches the maze is the colour of its hedges."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    pitch, maze = shapes.pitch, np.maximum(shapes.inside, shapes.true_hedge)
    floor, real = canvas.pixels.copy(), {"photo": 1, "any": 0.3}.get(rng.genre, 0.02)
    inked = rng.maybe((0.85 if shapes.alley < 0.3 * pitch else 0.4) if shapes.roads else 0.04)
    paper, ink = (scene.ink, scene.ground) if inked else (scene.ground, scene.ink)
    if inked or rng.maybe(0.05 if scene.layout.doors else 0.12, "coloured floor"):
        canvas.pixels[:] = canvas.spread(
            paper if inked else rng.choice([grey(255), rng.colour(120)])
        )
    elif rng.mishap(0.04 if scene.layout.doors else 0.15):
        canvas.pixels[:] = backdrop(canvas, pitch, ink, scene.negative)
    if rng.maybe(0.012, "garden"):
        ornaments.garden(scene, maze, ink)
    else:
        _print_page(scene, ink, paper)
        if rng.maybe(0.13, "frame"):
            ornaments.frame(scene, ink)
    if rng.maybe(0.12 * real):
        pages.binding(scene)
    if rng.mishap(0.35, "table"):
        _lay_on_a_table(scene)
    if rng.maybe(0.25 * real):
        desks.lay_things(scene)
    draw_trimmings(scene, maze, ink)
    if shapes.thick > 0.15 * pitch and not shapes.roads and rng.maybe(0.1):  # a fine border
        snug = grown(shapes.inside, shapes.thick / 2)
        canvas.paint(grown(snug, rng.uniform(1, 2)) - snug, rng.choice([ink, scene.between(0.5)]))
    if not shapes.roads and shapes.thick < 0.25 * pitch:
        _open_porches(scene)
    overlay(canvas, maze if shapes.road is None else np.maximum(maze, shapes.road), floor)
    return inked


def cut_to_a_board(scene: Scene) -> None:
    """No outer hedge: the floor just stops."""
    canvas, shapes = scene.canvas, scene.shapes
    beyond = backdrop(canvas, shapes.pitch, scene.ink, scene.negative)
    if np.abs(beyond[::8, ::8].mean((0, 1)) - scene.ground).max() > 45:
        overlay(canvas, 1 - grown(shapes.inside, -shapes.thick / 2 - 1), beyond)

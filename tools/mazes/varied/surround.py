"""What lies round the maze: the page, its frame and type, and the table or window beyond."""

import numpy as np

from . import figures
from .canvas import Canvas, Field, grown
from .chance import Colour, grey
from .figures import CIRCLE, SQUARE
from .layouts import Points
from .draft import Scene
from .textures import jumble, sprites
from .trimmings import draw_trimmings, lay_out_garden


def backdrop(canvas: Canvas, pitch: float, ink: Colour) -> Field:
    """The pixels of a desk, a floor, a lawn or a viewer's window."""
    rng = canvas.rng
    wood = np.array([170, 120, 70], np.float32) * rng.uniform(0.5, 1.35)
    colour = rng.choice(
        [ink, grey(rng.uniform(0, 60)), grey(rng.uniform(60, 255)), wood, rng.colour()]
    )
    if rng.maybe(0.25):
        return jumble(canvas, pitch, colour, rng.uniform(15, 70))
    depth = rng.choice([0, 0, 6, 15, 40]) * (grey(1) + rng.colour(-0.3, 0.3))
    tiled = rng.maybe(0.1)
    texture = sprites(canvas, round(pitch * rng.scale(0.5, 4))) if tiled else canvas.texture(pitch)
    return canvas.mottled(colour, texture, depth)


def _round_maze(scene: Scene, least: float, most: float) -> Points:
    """A closed line, each side of which is between these many pitches from the maze."""
    rng, rim = scene.canvas.rng, scene.layout.extent
    gaps = (
        [rng.uniform(least, most) for _ in range(4)]
        if rng.maybe(0.6)
        else [rng.uniform(least, most)] * 4
    )
    low = complex(rim.real.min() - gaps[0], rim.imag.min() - gaps[1])
    high = complex(rim.real.max() + gaps[2], rim.imag.max() + gaps[3])
    half = (high - low) / 2
    if not scene.layout.square and rng.maybe(0.3):
        return scene.view.place(CIRCLE * (np.abs(rim).max() + gaps[0]) * 1.01)
    box = np.concatenate([np.linspace(a, b, 24) for a, b in zip(SQUARE, SQUARE[1:])])
    return scene.view.place(low + half + box.real * half.real + 1j * box.imag * half.imag)


def strew(canvas: Canvas, pitch: float, ink: Colour, paper: Colour, count: int) -> None:
    """Titles, captions, pictures and oddments, anywhere."""
    rng = canvas.rng
    for _ in range(count):
        at, colour = canvas.anywhere(), ink if rng.maybe(0.7) else rng.vivid()
        kind = rng.pick(art=3, words=3, blot=1, scrawl=1, box=1)
        if kind == "art":
            figures.clip_art(canvas, at, pitch * rng.scale(0.7, 5), ink, paper)
        elif kind == "words":
            text = figures.words(rng, rng.randint(1, 4))
            canvas.paint(figures.writing(canvas, text, at, pitch * rng.scale(0.4, 2.5)), colour)
        elif kind == "blot":
            canvas.paint(figures.blot(canvas, at, pitch * rng.scale(0.15, 1)), colour)
        elif kind == "box":
            box = SQUARE.real * rng.scale(0.5, 8) + 1j * SQUARE.imag * rng.scale(0.3, 3)
            canvas.paint(canvas.stroke([at + pitch * box], rng.scale(0.6, 4)), colour)
        else:
            canvas.paint(figures.scrawl(canvas, 3 * pitch, rng.randint(1, 4)), colour)


def draw_surround(scene: Scene) -> bool:
    """Returns whether what touches the maze is the colour of its hedges."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    pitch, maze = shapes.pitch, np.maximum(shapes.inside, shapes.true_hedge)
    floor = canvas.pixels.copy()
    inked = rng.maybe((0.85 if shapes.alley < 0.3 * pitch else 0.4) if shapes.roads else 0.04)
    paper, ink = (scene.ink, scene.ground) if inked else (scene.ground, scene.ink)
    if inked or rng.maybe(0.05 if scene.layout.doors else 0.12, "coloured floor"):
        canvas.pixels[:] = paper if inked else rng.choice([grey(255), rng.colour(120)])
    elif rng.mishap(0.04 if scene.layout.doors else 0.15):
        canvas.pixels[:] = backdrop(canvas, pitch, ink)
    near = canvas.pixels.copy()
    if rng.mishap(0.13):
        beyond = 1 - canvas.fill([_round_maze(scene, 0.3, 2.5)])
        canvas.paint(figures.pattern(canvas, pitch) * beyond, ink)
    strew(canvas, pitch, ink, paper, rng.choice([0, 0, 0, 0, 1, 2, 4, 8]))
    canvas.paint(grown(maze, pitch * rng.uniform(0.1, 0.8)), near)
    if rng.maybe(0.012, "garden"):
        lay_out_garden(scene, maze, canvas.fill([_round_maze(scene, 1, 6)]), ink)
    elif rng.maybe(0.12, "frame"):
        frame = canvas.stroke([_round_maze(scene, 0.4, 2.2)], rng.scale(1, 0.4 * pitch + 1))
        if rng.maybe(0.3):
            frame = grown(frame, rng.uniform(2, 4)) - frame
        canvas.paint(frame, ink if rng.maybe(0.7) else rng.vivid())
    if rng.mishap(0.35, "table"):
        sheet = canvas.fill([_round_maze(scene, 0.15, rng.choice([0.5, 1.5, 3, 5]))])
        canvas.paint(1 - sheet, backdrop(canvas, pitch, scene.ink))
    draw_trimmings(scene, maze, ink)
    if shapes.thick > 0.15 * pitch and not shapes.roads and rng.maybe(0.1):  # a fine border
        snug = grown(shapes.inside, shapes.thick / 2)
        canvas.paint(grown(snug, rng.uniform(1, 2)) - snug, rng.choice([ink, scene.between(0.5)]))
    canvas.paint(maze if shapes.road is None else np.maximum(maze, shapes.road), floor)
    return inked


def cut_to_a_board(scene: Scene) -> None:
    """No outer hedge: the floor just stops."""
    canvas, shapes = scene.canvas, scene.shapes
    beyond = backdrop(canvas, shapes.pitch, scene.ink)
    if np.abs(beyond[::8, ::8].mean((0, 1)) - scene.ground).max() > 45:
        canvas.paint(1 - grown(shapes.inside, -shapes.thick / 2 - 1), beyond)


def draw_decoy(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    """A picture with no maze in it."""
    rng = canvas.rng
    if rng.maybe(0.25):
        ink, paper = paper, ink
    canvas.pixels[:] = backdrop(canvas, pitch, ink) if rng.maybe(0.25) else paper
    if rng.maybe(0.2):
        canvas.pixels[:] = jumble(canvas, pitch, rng.colour(60, 200), rng.uniform(30, 80))
    elif rng.maybe(0.8):
        size = SQUARE.real * canvas.width + 1j * SQUARE.imag * canvas.height
        patch = complex(canvas.width, canvas.height) / 2 + size * rng.uniform(0.2, 0.6)
        canvas.paint(figures.pattern(canvas, pitch) * canvas.fill([patch]), ink)
    strew(canvas, pitch, ink, paper, rng.choice([0, 0, 2, 6, 14]))

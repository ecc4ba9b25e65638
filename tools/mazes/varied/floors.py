"""What lies in the alleys and is no hedge: paving, ruled paper, shading and stains."""

import numpy as np

from . import clipart, figures
from .canvas import Field, blur, unit
from .chance import grey
from .desks import chequer
from .layouts import Lines
from .draft import Scene
from .litter import draw_litter
from .textures import jumble, sprites
from .tracks import walk

__all__ = ["draw_floor", "draw_joints", "draw_litter"]


def _cells(scene: Scene, chosen: list[int], share: float = 1) -> Field:
    centres = scene.view.place(scene.layout.centres[chosen])
    return scene.canvas.dots(centres, scene.shapes.pitch * share, scene.shapes.squared)


def _ruling(scene: Scene, period: float, both_ways: bool) -> Field:
    canvas, turn = scene.canvas, scene.view.turn * scene.canvas.rng.choice([1, 1j])
    share = min(0.3, canvas.rng.uniform(0.8, 2) / period)
    rules = canvas.stripes(turn, period, share)
    return np.maximum(rules, canvas.stripes(turn * 1j, period, share)) if both_ways else rules


def draw_floor(scene: Scene) -> None:
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    pitch, count = shapes.pitch, len(scene.layout.centres)
    canvas.pixels[:] = canvas.spread(scene.ground)
    if rng.mishap(0.33):
        depth = scene.contrast * rng.scale(0.015, 0.15) * (grey(1) + rng.colour(-0.5, 0.5))
        canvas.pixels[:] = canvas.mottled(scene.ground, canvas.texture(pitch), depth)
    elif rng.maybe(0.05):  # a picture behind the maze
        canvas.pixels[:] = jumble(
            canvas, pitch / 2, scene.ground, scene.contrast * rng.scale(0.04, 0.2)
        )
    elif scene.view.upright and rng.genre in ("printable", "any") and rng.maybe(0.06):
        squares = chequer(canvas, max(4, round(pitch * rng.scale(0.2, 1.2))))
        canvas.paint(squares, grey(0), scene.contrast / 255 * rng.uniform(0.07, 0.24))
    elif rng.genre != "plate" and rng.maybe(0.025):  # pale pictures behind it
        sign, colours = rng.choice(["", rng.choice(clipart.THINGS)]), (scene.ink, scene.ground)
        radius, share = pitch * rng.scale(1.5, 8), scene.contrast / 255 * rng.uniform(0.15, 0.4)
        for _ in range(rng.randint(1, 8)):
            clipart.picture(canvas, canvas.anywhere(), radius, colours, sign, "painted")
        canvas.paint(canvas.blank() + 1, scene.ground, 1 - share)
    elif rng.maybe(0.25 * shapes.squared * scene.view.upright):
        tile = sprites(canvas, round(pitch / rng.choice([1, 2])))
        depth = scene.contrast * rng.scale(0.015, 0.1) * grey(1)
        canvas.pixels[:] = canvas.mottled(scene.ground, tile, depth)
    if rng.mishap(0.09, "coloured floor"):  # cells of many colours, or a search's visited cells
        for _ in range(rng.randint(1, 3)):
            some = rng.sample(range(count), rng.randint(count // 6, count // 2))
            if rng.maybe(0.5):
                some = list(scene.layout.maze.flood(rng.randrange(count)))[: len(some)]
            canvas.paint(_cells(scene, some), rng.colour(90), rng.uniform(0.2, 0.7))
    if rng.mishap(0.04, "coloured floor"):
        tint = canvas.mottled(rng.colour(130), canvas.noise(pitch * 6), rng.colour(-45, 45))
        canvas.paint(shapes.inside, tint, 0.6)
    if shapes.thick > 0.05 * pitch and rng.maybe(0.045):  # shaded blind alleys
        way = scene.view.place(walk(scene))
        blind = shapes.inside * (1 - canvas.stroke([way], pitch, shapes.squared))
        hatch = canvas.stripes(scene.view.turn * (0.7 + 0.7j), rng.uniform(3, 7), 0.25)
        canvas.paint(blind * hatch, scene.ink, rng.uniform(0.25, 0.95))


def _exercise_book(scene: Scene, weight: float) -> None:
    """Ruled, squared or dotted paper. The hedges may have been drawn along its lines."""
    canvas, rng, rim = scene.canvas, scene.canvas.rng, scene.layout.rim.points
    kind, step = rng.pick(lined=3, squared=5, dotted=0.6), rng.choice(
        [1, 1, 0.5, rng.scale(0.4, 1.5)]
    )
    step = max(step, 7 / scene.shapes.pitch)
    xs, ys = (np.arange(a.min() - 8 * step, a.max() + 6, step) for a in (rim.real, rim.imag))
    grid = scene.view.place(xs + 1j * ys[:, None])
    lines = rng.choice([list(grid), list(grid.T)]) if kind == "lined" else [*grid, *grid.T]
    width = min(rng.uniform(1, 2), 0.7 + scene.shapes.thick / 3)
    mask = canvas.dots(grid.ravel(), 3) if kind == "dotted" else canvas.stroke(lines, width)
    colour = np.array(rng.choice([(70, 120, 200), (90, 90, 110), (60, 150, 160)]), np.float32)
    strength = rng.uniform(0.3, 0.75) * weight**0.5 * min(1, scene.contrast / 170)
    canvas.paint(mask, colour, strength)
    if rng.maybe(0.3):  # the margin
        margin = canvas.stroke([grid[:, min(rng.randint(4, 10), len(xs) - 1)]], 1.5)
        canvas.paint(margin, np.array([220, 70, 90], np.float32), strength)


def draw_joints(scene: Scene) -> None:
    """Lines that are paler or finer than the hedges, and run through hedge and alley alike."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    weight = min(1, 0.22 + shapes.thick / 9)
    if scene.layout.kind == "sketch" and rng.maybe(0.3) or rng.genre == "photo" and rng.maybe(0.1):
        _exercise_book(scene, weight)
    elif rng.mishap(0.08):
        rules = _ruling(scene, max(5, shapes.pitch * rng.scale(0.3, 1.5)), rng.maybe(0.6))
        colour = rng.choice([scene.ink, np.array([70, 120, 200], np.float32)])
        canvas.paint(rules, colour, rng.uniform(0.15, 0.55) * weight)
    elif rng.maybe(0.06 + 0.08 * (shapes.thick > 5)) and shapes.alley > 0.3 * shapes.pitch:
        joints = canvas.stroke(scene.view.lines(scene.layout.borders), rng.uniform(0.7, 2))
        if shapes.thick > 0.35 * shapes.pitch and scene.layout.ruled:  # a tile to every block
            corners = scene.layout.borders
            grids = [
                Lines(corners.points + by, corners.stops) for by in (0.25 + 0.25j, -0.25 - 0.25j)
            ]
            joints = np.maximum(*(canvas.stroke(scene.view.lines(g), 1) for g in grids))
        canvas.paint(
            joints, scene.ink, min(1 if shapes.thick > 5 else 0.4, rng.uniform(0.15, 1.3) * weight)
        )
    if rng.genre != "screen" and rng.mishap(0.09):  # the other side of the page
        ghost = blur(figures.paragraph(canvas, rng.scale(10, 36)), 1.2)[:, ::-1]
        canvas.paint(ghost, rng.choice([scene.ink, grey(150)]), rng.uniform(0.1, 0.35) * weight)
    if rng.genre != "screen" and rng.mishap(0.07):  # stains, each with its tidemark
        damp = canvas.noise(shapes.pitch * rng.scale(1, 8)) - rng.uniform(0.6, 1.6)
        stain = unit(4 * damp) * (0.5 + 0.5 * unit(1.5 - 3 * damp))
        canvas.paint(stain, np.array([140, 100, 50], np.float32), rng.uniform(0.15, 0.5) * weight)

"""What lies in the alleys and is no hedge: paving, ruled paper, shading, pencil and dust."""

import numpy as np

from . import figures
from .canvas import Field, blur, grown, unit
from .chance import grey
from .layouts import Lines, Points, spaced
from .draft import Scene
from .textures import jumble, sprites


def _cells(scene: Scene, chosen: list[int], share: float = 1) -> Field:
    centres = scene.view.place(scene.layout.centres[chosen])
    return scene.canvas.dots(centres, scene.shapes.pitch * share, scene.shapes.squared)


def _trail(scene: Scene) -> Points:
    """A walk through the maze, in pitches."""
    rng, maze = scene.canvas.rng, scene.layout.maze
    start = rng.choice([door.cell for door in scene.layout.doors] or [0])
    reached = list(maze.flood(start))
    return spaced(maze.trail(start, rng.choice(reached[len(reached) // 2 :])))


def _ruling(scene: Scene, period: float, both_ways: bool) -> Field:
    canvas, turn = scene.canvas, scene.view.turn * scene.canvas.rng.choice([1, 1j])
    share = min(0.3, canvas.rng.uniform(0.8, 2) / period)
    rules = canvas.stripes(turn, period, share)
    return np.maximum(rules, canvas.stripes(turn * 1j, period, share)) if both_ways else rules


def draw_floor(scene: Scene) -> None:
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    pitch, count = shapes.pitch, len(scene.layout.centres)
    canvas.pixels[:] = scene.ground
    if rng.mishap(0.33):
        depth = scene.contrast * rng.scale(0.015, 0.15) * (grey(1) + rng.colour(-0.5, 0.5))
        canvas.pixels[:] = canvas.mottled(scene.ground, canvas.texture(pitch), depth)
    elif rng.maybe(0.05):  # a picture behind the maze
        canvas.pixels[:] = jumble(
            canvas, pitch / 2, scene.ground, scene.contrast * rng.scale(0.04, 0.2)
        )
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
        way = scene.view.place(_trail(scene))
        blind = shapes.inside * (1 - canvas.stroke([way], pitch, shapes.squared))
        hatch = canvas.stripes(scene.view.turn * (0.7 + 0.7j), rng.uniform(3, 7), 0.25)
        canvas.paint(blind * hatch, scene.ink, rng.uniform(0.25, 0.95))


def draw_joints(scene: Scene) -> None:
    """Lines that are paler or finer than the hedges, and run through hedge and alley alike."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    weight = min(1, 0.22 + shapes.thick / 9)
    if rng.mishap(0.13):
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
        canvas.paint(joints, scene.ink, min(1, rng.uniform(0.15, 1.3) * weight))
    if rng.mishap(0.07):  # a watermark, or the other side of the page
        size, text = shapes.pitch * rng.scale(0.8, 3), figures.words(rng, 3)
        ghost = figures.writing(canvas, text, canvas.anywhere(), size, rng.heading())
        if rng.maybe(0.5):
            ghost = blur(figures.paragraph(canvas, rng.scale(8, 30)), 1)
        canvas.paint(ghost, rng.choice([scene.ink, grey(150)]), rng.uniform(0.1, 0.35) * weight)


def _draw_tracks(scene: Scene) -> None:
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    kind = rng.pick(none=70 / rng.luck, pencil=5, pen=6, dots=4, beside=3)
    width = max(1, shapes.alley * rng.scale(0.04, 0.22))
    if kind in ("pencil", "pen", "dots"):
        way = scene.view.place(_trail(scene))
        way = way + np.convolve(rng.arrays.normal(0, 1, len(way) + 4), [0.03] * 5, "valid") * (
            shapes.alley * (1 + 1j) * (kind != "dots")
        )
        if kind == "dots":
            dashes = [way[i : i + 2] for i in range(0, len(way) - 1, rng.choice([2, 3]))]
            mask = canvas.dots(way[:: rng.choice([1, 2])], width + 1)
            canvas.paint(mask if rng.maybe(0.5) else canvas.stroke(dashes, width), scene.ink)
        elif kind == "pen":
            canvas.paint(canvas.stroke([way], width * rng.uniform(1, 2)), rng.vivid())
        elif shapes.thick > 2:
            canvas.paint(canvas.stroke([way], min(width, 2)), scene.ink, rng.uniform(0.25, 0.5))
    elif kind == "beside" and shapes.thick > 3 and shapes.alley > 9:  # a hand's dotted walk
        gap = shapes.thick / 2 + shapes.alley * rng.uniform(0.15, 0.3)
        line = grown(shapes.hedge, gap - shapes.thick / 2 + 1.6)
        line -= grown(shapes.hedge, gap - shapes.thick / 2)
        period = rng.uniform(5, 9)
        for at in scene.view.place(rng.arrays.choice(scene.layout.centres, rng.choice([0, 0, 6]))):
            line = np.maximum(line, canvas.stroke([at + figures.CIRCLE * shapes.pitch * 0.7], 1))
        canvas.paint(line * canvas.stripes(0.6 + 0.8j, period, rng.uniform(0.35, 0.55)), scene.ink)


def draw_litter(scene: Scene) -> None:
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    if shapes.alley > 0.35 * shapes.pitch:
        _draw_tracks(scene)
    centres = scene.view.place(scene.layout.centres)
    seen = [at for at in centres if 0 < at.real < canvas.width and 0 < at.imag < canvas.height]
    kind = rng.pick(none=70 / rng.luck, letters=6, icons=2, pellets=3, numbers=1, arrows=1)
    if kind in ("numbers", "arrows"):
        size, colour = shapes.alley * rng.uniform(0.3, 0.6), rng.choice([scene.ink, rng.vivid()])
        for at in rng.sample(seen, min(len(seen), 60 if kind == "numbers" else 14)):
            along = size * 1.3 * scene.view.turn * 1j ** rng.randrange(4)
            if kind == "numbers":
                canvas.paint(figures.writing(canvas, str(rng.randrange(30)), at, size), colour)
            else:
                canvas.paint(figures.arrow(canvas, at + along / 2, along), colour)
    elif kind == "pellets":
        pellets = canvas.dots(centres, shapes.alley * rng.uniform(0.15, 0.35), rng.maybe(0.3))
        canvas.paint(pellets, rng.choice([scene.ink, rng.vivid()]))
    elif kind != "none":
        for at in rng.sample(seen, min(len(seen), rng.randint(3, 9))):
            at, size = at + rng.offset(shapes.alley / 10), shapes.alley * rng.uniform(0.45, 1)
            if kind == "icons":
                figures.clip_art(canvas, at, size / 2, scene.ink, scene.ground)
            else:
                letter = rng.choice("CDHJKLMNPRTUVWY123456789abcdhk*")
                canvas.paint(figures.writing(canvas, letter, at, size), scene.ink)
    if shapes.thick > 3 and rng.mishap(0.04):
        pepper = (rng.arrays.random(shapes.hedge.shape) < rng.uniform(0.03, 0.3)).astype(np.float32)
        canvas.paint(
            pepper * unit(canvas.noise(shapes.pitch) + 1), rng.choice([scene.ink, grey(0)])
        )
    if rng.mishap(0.2):
        dust = canvas.noise(rng.scale(1.5, 5)) - rng.uniform(1.6, 3.1)
        canvas.paint(
            unit(3 * dust), scene.ink, rng.uniform(0.3, 1) * min(1, 0.3 + shapes.thick / 4)
        )

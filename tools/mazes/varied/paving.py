"""The joints of a pavement, which cross the alleys and the chamber and are no hedges."""

import numpy as np

from .canvas import Canvas, Field
from .draft import Scene
from .figures import CIRCLE
from .layouts import Lines, Points


def spaced_along(lines: Lines, step: float) -> tuple[Points, Points]:
    """Points about `step` pixels apart along lines, and the way that they run there."""
    places, ways = [np.zeros(0, complex)], [np.zeros(0, complex)]
    for line in lines.each():
        if len(line) < 2:
            continue
        walked = np.r_[0, np.cumsum(np.abs(np.diff(line)))]
        stops = np.linspace(0, walked[-1], max(2, round(walked[-1] / step) + 1))
        places.append(np.interp(stops, walked, line))
        ways.append(np.gradient(places[-1]))
    along = np.concatenate(ways)
    return np.concatenate(places), along / np.maximum(np.abs(along), 1e-9)


def rungs(canvas: Canvas, lines: Lines, step: float, length: float, width: float) -> Field:
    """Short strokes across lines, like the rungs of a ladder."""
    places, ways = spaced_along(lines, step)
    seen = (np.abs(places.real) < 1.1 * canvas.width) & (np.abs(places.imag) < 1.1 * canvas.height)
    places = places + ways * canvas.rng.arrays.normal(0, step / 8, len(places))
    tips = (places[:, None] + ways[:, None] * length * np.array([-0.5j, 0.5j]))[seen]
    return canvas.stroke(Lines(tips.ravel(), list(range(2, tips.size + 1, 2))), width)


def pave(scene: Scene) -> None:
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    if (
        shapes.thick < 3
        or shapes.medium != "printed"
        or shapes.alley < 0.3 * shapes.pitch
        or not rng.maybe(0.035, "paved")
    ):
        return
    shapes.paved = True
    width, step = rng.uniform(0.6, min(2, shapes.thick / 3)), shapes.pitch * rng.scale(0.3, 1.1)
    joints = canvas.blank()
    if not scene.layout.chamber or rng.maybe(0.6):
        joints = rungs(canvas, shapes.trails, step, shapes.pitch, width)
    if room := scene.layout.chamber:
        floor = canvas.fill([scene.view.place(room[0] + CIRCLE * room[2])])
        turn, side = scene.view.turn * rng.choice([1, 0.7 + 0.7j]), max(step, 6)
        tiles = np.maximum(*(canvas.stripes(turn * way, side, 1.4 / side) for way in (1, 1j)))
        joints = joints * (1 - floor) + tiles * floor * min(width, 1)
    canvas.paint(shapes.inside, scene.ink, rng.choice([0, rng.uniform(0, 0.25)]))
    canvas.paint(joints * shapes.inside, scene.ink, rng.uniform(0.25, 0.9))

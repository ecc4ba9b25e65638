"""Hedges drawn by hand, stroke by stroke, with a marker, a biro or a pencil."""

import numpy as np

from .canvas import Field, unit
from .draft import Scene
from .layouts import Points


def _strokes(scene: Scene) -> tuple[list[Points], list[Points]]:
    """Those of the outer hedge, and the rest. The pen is lifted at some of the corners."""
    canvas, rng = scene.canvas, scene.canvas.rng
    rim = canvas.stroke(scene.view.lines(scene.layout.rim), 4)
    lifts, outer, inner = rng.choice([0.1, 0.5, 1]), list[Points](), list[Points]()
    for line in scene.shapes.lines.each():
        steps = np.diff(line)
        corners = np.flatnonzero(np.abs(np.angle(steps[1:] * steps[:-1].conj())) > 0.9) + 1
        cuts = [0, *(int(i) for i in corners if rng.maybe(lifts)), len(line) - 1]
        for start, stop in zip(cuts, cuts[1:]):
            piece = line[start : stop + 1]
            probes = piece[[len(piece) // 4, len(piece) // 2, -1 - len(piece) // 4]]
            seen = [p for p in probes if 0 <= p.real < canvas.width and 0 <= p.imag < canvas.height]
            on_rim = seen and all(rim[int(p.imag), int(p.real)] > 0.3 for p in seen)
            (outer if on_rim else inner).append(piece)
    return outer, inner


def _slipped(scene: Scene, strokes: list[Points], slip: float, over: float) -> list[Points]:
    """Each stroke starts and stops a little off its place, and runs on by up to `over`."""
    rng, drawn = scene.canvas.rng, []
    for stroke in strokes:
        start, stop = (rng.heading() * rng.uniform(0, slip) for _ in "ab")
        stroke = stroke + start + (stop - start) * np.arange(len(stroke)) / len(stroke)
        for tip, before in ((0, 1), (-1, -2)):
            way = stroke[tip] - stroke[before]
            stroke[tip] += way / max(abs(way), 1e-6) * over * rng.uniform(-0.3, 1)
        drawn.append(stroke)
    return drawn


def draw_by_hand(scene: Scene) -> Field:
    """Returns the ink's cover, and adds to the truth where the pen strayed."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    tool = rng.pick(marker=4, biro=3, pencil=2.5)
    room = max(1, scene.layout.room * shapes.pitch - shapes.thick)
    over, slip = room * rng.choice([0.03, 0.1, 0.2]), room * rng.uniform(0.01, 0.05)
    outer, inner = _strokes(scene)
    rng.shuffle(inner)
    spread = rng.choice([0.08, 0.2, 0.45])
    bolder = min(rng.choice([1, 1, rng.uniform(1.3, 3)]), max(1, 0.35 * room / shapes.thick))
    batches = [(outer, bolder), *((inner[i::3], 1 + spread * (i - 1)) for i in range(3))]
    filled = tool != "marker" and shapes.thick > 4  # a broad hedge is coloured in with a fine point
    passes = 5 if filled else rng.choice([1, 1, 1, 2, 3])
    cover, reached = canvas.blank(), canvas.blank()
    for strokes, nib in batches:
        width = max(1.2, min(shapes.thick * nib, max(shapes.thick, 0.45 * room)))
        fine, stray = (max(1.5, width / 2.4), 0.42 * width) if filled else (width, slip)
        lines = [line for _ in range(passes) for line in _slipped(scene, strokes, stray, over)]
        layer = canvas.stroke(lines, fine, tool == "marker" and width > 4 and rng.maybe(0.2))
        if filled:
            layer = np.maximum(layer, canvas.stroke(strokes, 0.8 * width) * rng.uniform(0.4, 0.9))
        np.maximum(reached, layer, out=reached)
        cover += (1 - cover) * layer * rng.uniform(0.85 if tool == "marker" else 0.7, 1)
    if tool != "pencil" and not filled and rng.maybe(0.3):  # blots where the pen rested
        tips = np.array([stroke[0] for stroke in inner if rng.maybe(0.4)], complex)
        cover = np.maximum(cover, canvas.dots(tips, min(1.3 * shapes.thick + 1.5, 0.4 * room)))
    pressure = 0.95 + canvas.noise(shapes.pitch * rng.scale(0.5, 4)) * rng.uniform(0.03, 0.2)
    if tool == "pencil" or rng.maybe(0.2):  # the paper's tooth, or a dry nib
        pressure += canvas.noise(rng.scale(1.5, 3)) * rng.uniform(0.08, 0.25) - 0.1
    shapes.true_hedge = np.maximum(shapes.true_hedge, reached)
    return unit(cover * np.clip(pressure, 0.4, 1))

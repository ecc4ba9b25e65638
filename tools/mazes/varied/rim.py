"""What lies on the outer hedge or along it, and makes neither a doorway nor an alley."""

import numpy as np

from .canvas import Field
from .draft import Scene
from .figures import CIRCLE, SQUARE
from .layouts import Points


def _places(scene: Scene) -> Points:
    """A few on the outer hedge, away from the doorways."""
    rng, points = scene.canvas.rng, scene.layout.rim.points
    for door in scene.layout.doors:
        points = points[np.abs(points - door.at) > 2]
    return scene.view.place(rng.arrays.permutation(points)[: rng.choice([1, 1, 2, 3])])


def worn(scene: Scene, cover: Field) -> Field:
    """Stretches as long as a doorway have faded, or worn to a thread."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    if shapes.roads or shapes.thick < 3 or not rng.maybe(0.1):
        return cover
    stretches = canvas.dots(_places(scene), shapes.pitch * rng.uniform(0.6, 1.2), shapes.squared)
    rim = scene.view.lines(scene.layout.rim)
    stretches *= canvas.stroke(rim, shapes.thick + 3, shapes.squared)
    left = canvas.stroke(rim, shapes.thick * rng.uniform(0.25, 0.45), shapes.squared)
    faded = np.full_like(left, rng.uniform(0.35, 0.7))
    kept: Field = cover * (1 - stretches * (1 - rng.choice([left, faded])))
    return kept


def add_buttresses(scene: Scene) -> None:
    """Blocks and blots of the hedges' own ink, which stand against the outside."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    if shapes.roads or not rng.maybe(0.05):
        return
    shape = rng.choice([SQUARE * scene.view.turn, CIRCLE]) * shapes.pitch * rng.uniform(0.35, 1)
    blocks = canvas.fill([at + shape for at in _places(scene)]) * (1 - shapes.inside)
    canvas.paint(blocks, scene.ink)
    shapes.true_hedge = np.maximum(shapes.true_hedge, blocks)


def add_rule(scene: Scene) -> None:
    """A scale bar or a ruled line, as far from the maze as a further hedge would be."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    if shapes.roads or not rng.maybe(0.04):
        return
    way = 1j ** rng.randrange(4)
    outline = scene.layout.extent / way
    ends = outline.imag.mean() + np.ptp(outline.imag) * np.linspace(-1, 1, 30) * rng.uniform(
        0.2, 0.6
    )
    line = (outline.real.max() + rng.uniform(0.8, 1.8) + 1j * ends) * way
    canvas.paint(canvas.stroke([scene.view.place(line)], min(shapes.thick, 6)), scene.ink)

"""The shadows and the sides of walls that stand up from the floor."""

import cv2
import numpy as np

from .canvas import Field, blur, shifted
from .chance import grey
from .draft import Scene

LEVELS = (0.2, 0.4, 0.6, 0.8, 1)  # of a wall's height


def _lowered(scene: Scene, lean: complex, splay: float, share: float) -> Field:
    """The walls this share of the way down. Seen from near, they splay out from the middle."""
    hedge, middle, size = scene.shapes.hedge, scene.view.at(0), 1 - splay * share
    by = middle * (1 - size) + lean * share
    move = np.array([[size, 0, by.real], [0, size, by.imag]], np.float32)
    return np.asarray(cv2.warpAffine(hedge, move, hedge.shape[::-1]))


def raise_walls(scene: Scene) -> None:
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    fall = rng.heading() * shapes.alley * rng.uniform(0.08, 0.5)
    shadow = np.maximum.reduce([shifted(shapes.hedge, fall * share) for share in (0.3, 0.65, 1)])
    dark = grey(255) if scene.negative else scene.ink / 3
    canvas.paint(blur(shadow, rng.choice([0, 1.5, 3, 5])), dark, rng.uniform(0.15, 0.6))
    if rng.maybe(0.3):
        return
    most = shapes.alley * rng.uniform(0.12, 0.55)
    near = rng.choice([0, 0.5, 1])
    lean = rng.heading() * most * (1 - near)
    splay = most * near / (shapes.pitch * float(np.abs(scene.layout.extent).max()))
    slices = [_lowered(scene, lean, splay, share) for share in LEVELS]
    colour = scene.between(rng.choice([rng.uniform(0.3, 1.2), rng.uniform(-0.5, -0.15)]))
    sides = np.maximum.reduce(slices)
    light = blur(sides, 2)
    light = (shifted(light, 2 * rng.heading()) - light) * 2
    canvas.paint(sides, canvas.mottled(colour, light, grey(scene.contrast * rng.uniform(0, 0.3))))
    shapes.true_hedge = np.maximum.reduce([shapes.true_hedge, *slices[:3]])

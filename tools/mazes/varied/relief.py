"""The shadows and the sides of walls that stand up from the floor."""

import cv2
import numpy as np

from .canvas import Field, blur, grown, shifted
from .chance import grey
from .draft import Scene
from .layouts import Lines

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


def wall_sides(scene: Scene, hidden: float) -> tuple[Field, Field, Field]:
    """The walls' faces by how they are lit, their feet, and their upper part.

    At most the share `hidden` of an alley's floor lies behind them.
    """
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    most = hidden * max(1, scene.layout.room * shapes.pitch - shapes.thick)
    near, middle = rng.choice([0.2, 0.6, 1, 1]), scene.view.at(0)
    corners = scene.view.place(scene.layout.extent) - middle
    lean = rng.heading() * most * (1 - near)
    splay = most * near / max(np.abs(corners.real).max(), np.abs(corners.imag).max())
    points, light = shapes.lines.points, rng.heading()
    lit = np.cos(2 * np.angle(np.diff(points, append=0) * light)) > 0
    lit[np.array(shapes.lines.stops, int) - 1] = False
    tips = np.c_[points[lit], np.roll(points, -1)[lit]].ravel()
    bright = canvas.stroke(Lines(tips, list(range(2, len(tips) + 1, 2))), shapes.thick + 2)
    walls = ((shapes.hedge > 0.3) * (70 + 185 * bright)).astype(np.uint8)
    faces = upper = feet = walls
    count = min(12, 2 + round(most / max(1, shapes.thick / 2)))
    for level in range(1, count + 1):
        size = 1 - splay * level / count
        by = middle * (1 - size) + lean * level / count
        move = np.array([[size, 0, by.real], [0, size, by.imag]], np.float32)
        feet = cv2.warpAffine(walls, move, walls.shape[::-1], flags=cv2.INTER_NEAREST)
        faces = cv2.copyTo(faces, faces, feet.copy())
        upper = faces if level <= 0.7 * count else upper
    return (
        faces * np.float32(1 / 255),
        (feet > 0).astype(np.float32),
        (upper > 0).astype(np.float32),
    )


def cast_shadow(scene: Scene, feet: Field, reach: float, depth: float) -> None:
    """Darken the floor for the share `reach` of an alley's width. The colours must be true."""
    canvas, rng = scene.canvas, scene.canvas.rng
    fall, shadow = rng.heading() * scene.shapes.alley * reach, grown(feet, 1)
    for share in (0.125, 0.125, 0.25, 0.5):
        shadow = np.maximum(shadow, np.roll(shadow, _whole(fall * share), (0, 1)))
    soft = 1 + round(scene.shapes.alley * rng.choice([0.05, 0.15, 0.35]))
    canvas.pixels *= cv2.merge([1 - depth * cv2.blur(blur(shadow, 0.8), (soft, soft))] * 3)


def _whole(by: complex) -> tuple[int, int]:
    return round(by.imag), round(by.real)

"""Finding room round the maze."""

import cv2
import numpy as np

from .canvas import Field
from .draft import Scene
from .figures import CIRCLE, SQUARE
from .layouts import Points, spaced


def corners(scene: Scene, gap: float) -> tuple[complex, complex]:
    """Of the upright box that is so many pixels from the maze."""
    rim, aside = scene.view.place(scene.layout.extent), gap + scene.shapes.thick / 2
    return (
        complex(rim.real.min() - aside, rim.imag.min() - aside),
        complex(rim.real.max() + aside, rim.imag.max() + aside),
    )


def box(low: complex, high: complex) -> Points:
    half = (high - low) / 2
    return np.asarray(low + half + half.real * SQUARE.real + 1j * half.imag * SQUARE.imag)


def round_maze(scene: Scene, least: float, most: float, oval: float = 0.3) -> Points:
    """A closed line in pitches, each side of which is between these many from the maze."""
    rng, rim = scene.canvas.rng, scene.layout.extent
    gaps = [rng.uniform(least, most) for _ in range(4)]
    gaps = gaps if rng.maybe(0.5) else gaps[:1] * 4
    if not scene.layout.square and rng.maybe(oval):
        ring = np.exp(1j * np.linspace(0, 2 * np.pi, 120))
        return np.asarray(ring * (np.abs(rim).max() + gaps[0]))
    low = complex(rim.real.min() - gaps[0], rim.imag.min() - gaps[1])
    high = complex(rim.real.max() + gaps[2], rim.imag.max() + gaps[3])
    return spaced(list(box(low, high)))


def outline(scene: Scene, gap: float) -> Points:
    """A closed line in pitches that follows the maze's hull at this distance."""
    rim = scene.layout.extent
    near = (rim[:: 1 + len(rim) // 300, None] + gap * CIRCLE[:-1]).ravel()
    hull = cv2.convexHull(np.column_stack([near.real, near.imag]).astype(np.float32))[:, 0]
    points = list(hull[:, 0] + 1j * hull[:, 1].astype(float))
    return spaced([*points, points[0]])


def lanes(scene: Scene, width: float = 1) -> Field:
    """The ways up to the doorways, so many pitches wide."""
    doors = scene.layout.doors
    ways = [scene.view.place(np.array([*d.approach, d.at + 8 * d.outwards])) for d in doors]
    return scene.canvas.stroke(ways, width * scene.shapes.pitch)


def by_a_door(scene: Scene, points: Points, reach: float) -> bool:
    """Whether a thing there would be taken for a doorway's sign."""
    fronts = (scene.view.at(door.at + door.outwards) for door in scene.layout.doors)
    return any(np.abs(points - at).min() < reach + 1.8 * scene.shapes.pitch for at in fronts)


def free_place(scene: Scene, radius: float, long: float = 0) -> complex | None:
    """For a thing that is clear of the maze, and reaches `long` further to the left and right."""
    canvas, rim = scene.canvas, scene.view.place(scene.layout.extent)
    spine = np.linspace(-long, long, 1 + min(12, int(2 * long / radius)))
    for _ in range(12):
        at = canvas.anywhere()
        if scene.shapes.inside[int(at.imag) % canvas.height, int(at.real) % canvas.width]:
            continue
        clear = np.abs(rim[::2, None] - at - spine).min() > radius + scene.shapes.thick / 2
        if clear and not by_a_door(scene, at + spine, radius):
            return at
    return None

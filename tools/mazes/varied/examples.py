"""What the network is trained on: each kind of look that the program takes, with its truth."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from .camera import Picture
from .canvas import FINE, Canvas, Field, blur, grown, unit
from .chance import Chance
from .draft import Scene
from .ends import End, choose_ends
from .layouts import Layout
from .picture import LUCK, crop, decoy_picture, draw_scene, take_picture
from .view import View, choose_view

HINT_CELL = 4  # pixels to a side of a hint's cell
USUAL_PITCH = 12  # pixels: the pitch hint is the base-2 logarithm of the ratio to this
PITCH_UNIT = 32  # and is stored as 128 plus so many times that
RIM = 16  # blank pixels that the network sees round a picture, at least
SIDES = (192, 256, 320, 384, 448)  # of an example, in pixels
# A leak or a false hedge turns on the middle lines. These count for so much against them:
EDGES, BLANK = 0.09, 0.02
PAIRS = 0.12  # of the whole mazes have another beside them, if there is room
UNMARKED = 0.08  # of the whole mazes do not show the ends that are no doorways


@dataclass(frozen=True)
class Example:
    """A square. Every mask is from 0 to 255."""

    pictures: Picture  # red, green and blue; the alleys are the lighter ground
    shown: Picture  # 1 within the picture's edges
    truths: Picture  # hedge, outside, and how much a mistake there matters
    hints: Picture  # pitch, doorway, mark, start and chamber
    negative: bool = False  # the picture is the negative of what a user would have


def _reduced(masks: list[Field], factor: int) -> Picture:
    small = [
        cv2.resize(m, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
        for m in masks
    ]
    return np.asarray(np.clip(np.dstack(small) * 255 + 0.5, 0, 255), np.uint8)


def _hints(scene: Scene) -> Picture:
    canvas, cell = scene.canvas, FINE * HINT_CELL
    small = Canvas(canvas.width // cell, canvas.height // cell, canvas.rng)
    grid = small.ramp(1) + small.width / 2 + 1j * (small.ramp(1j) + small.height / 2)
    grid = (grid + 0.5) * cell - 0.5
    radius = max(0.45 * scene.shapes.pitch, 0.8 * cell)

    def spots(places: list[complex], reach: float = radius) -> Field:
        near = [unit((reach - np.abs(grid - at)) / cell + 0.5) for at in places]
        return np.asarray(np.maximum.reduce([small.blank(), *near]))

    centres = scene.layout.centres
    places, octaves = scene.view.place(centres), np.log2(
        scene.view.pitches(centres) / FINE / USUAL_PITCH
    )
    rows = np.clip(places.imag // cell, 0, small.height - 1).astype(int)
    columns = np.clip(places.real // cell, 0, small.width - 1).astype(int)
    total, count = small.blank(), small.blank()
    total[rows, columns], count[rows, columns] = octaves, 1
    reach = max(1, scene.shapes.pitch / cell)
    pitch = (blur(total, reach) + 1e-4 * float(np.median(octaves))) / (blur(count, reach) + 1e-4)
    chamber = small.blank()
    if (room := scene.layout.chamber) and not scene.shapes.empty:
        chamber = spots([scene.view.at(room[0])], max(radius, 0.6 * room[1] * scene.shapes.pitch))
    marked, starts = [m.at for m in scene.marks], [m.at for m in scene.marks if m.start]
    levels = (128 + PITCH_UNIT * np.clip(pitch, -2.5, 2.5)) / 255
    return _reduced([levels, spots(scene.doors), spots(marked), spots(starts), chamber], 1)


def _example(scene: Scene) -> Example:
    canvas, shapes, shown = scene.canvas, scene.shapes, crop(scene)
    outside = unit(1 - shapes.inside - shapes.true_hedge)
    if shapes.road is not None:
        outside = unit(outside - shapes.road * (shapes.alley < 0.3 * shapes.pitch))
    middles = np.maximum(canvas.stroke(shapes.lines, 2), canvas.stroke(shapes.trails, 2))
    weights = EDGES + (1 - EDGES) * middles
    if shapes.blank is not None:
        outlines = grown(shapes.blank, 3) - grown(shapes.blank, 1)
        weights = np.maximum(weights * (1 - shapes.blank), outlines / 2) + BLANK * shapes.blank
        outside *= 1 - shapes.blank
    truths = _reduced([shapes.true_hedge, outside, weights], FINE)
    visible = (shown[::FINE, ::FINE] > 0).astype(np.uint8)
    return Example(take_picture(scene), visible, truths, _hints(scene), scene.negative)


def _mounted(example: Example) -> Example:
    """The part that is shown, within a rim, at the corner of the least square that holds it."""
    left, top, width, height = cv2.boundingRect(example.shown)
    width, height = width + left % HINT_CELL, height + top % HINT_CELL
    left, top = left - left % HINT_CELL, top - top % HINT_CELL
    side = min(side for side in SIDES if side >= max(width, height) + 2 * RIM)

    def mount(values: Picture, cell: int) -> Picture:
        part = values[top // cell :, left // cell :][: -(-height // cell), : -(-width // cell)]
        rims = [(RIM // cell, (side - RIM) // cell - length) for length in part.shape[:2]]
        return np.pad(part, rims + [(0, 0)] * (part.ndim - 2))

    fine = (mount(values, 1) for values in (example.pictures, example.shown, example.truths))
    pictures, shown, truths = fine
    return Example(pictures, shown, truths, mount(example.hints, HINT_CELL), example.negative)


def _doubled(example: Example, rng: Chance) -> Example:
    """With its mirror image beside it, as on a page of several mazes."""
    axis = rng.randrange(2)
    along = np.flatnonzero((example.truths[..., 1] < 128).any(1 - axis))
    length = HINT_CELL * ((along.max(initial=0) + rng.randint(9, 26)) // HINT_CELL)
    if length > min(SIDES[-1] // 2 - RIM, example.shown.shape[axis]):
        return example
    if not example.shown.take(length - 1, axis).any():
        return example

    def double(values: Picture, cell: int) -> Picture:
        half = values.take(range(length // cell), axis)
        return np.concatenate([half, np.flip(half, axis)], axis)

    pictures, shown, truths = (
        double(v, 1) for v in (example.pictures, example.shown, example.truths)
    )
    return Example(pictures, shown, truths, double(example.hints, HINT_CELL), example.negative)


def _usual_pitch(rng: Chance) -> float:
    return rng.lognormvariate(math.log(USUAL_PITCH + 1), 0.22)


def _cut(layout: Layout, view: View, side: int, rng: Chance) -> Example:
    canvas, ends = Canvas(FINE * side, FINE * side, rng), choose_ends(layout, rng)
    focus = rng.choice([ends[0].at, ends[-1].at, rng.choice(ends).at, rng.choice(layout.centres)])
    inwards = focus / max(abs(focus), 1e-6) * min(abs(focus), 0.2 * canvas.width / view.pitch)
    inwards *= rng.choice([1, 1, 0])
    view.shift = canvas.width * (0.5 + 0.5j + rng.offset(0.08)) - view.at(focus - inwards)
    return _example(draw_scene(canvas, layout, view, ends, rng.choice(LUCK)))


def window(layout: Layout, side: int, rng: Chance) -> Example:
    """A part of a maze, most often round one of its ends."""
    pitch = rng.scale(18, 64) if rng.maybe(0.15) else _usual_pitch(rng)
    return _cut(layout, choose_view(layout, FINE * pitch, rng), side, rng)


def _entire(layout: Layout, view: View, size: complex, ends: list[End], rng: Chance) -> Example:
    """`size` is in pixels. The maze lies anywhere in it that leaves room for its signs."""
    rim, cell = view.place(layout.extent), FINE * HINT_CELL
    low, high = complex(rim.real.min(), rim.imag.min()), complex(rim.real.max(), rim.imag.max())
    width, height = (cell * max(1, int(side / HINT_CELL)) for side in (size.real, size.imag))
    spare = complex(width, height) - (high - low)
    margins = [(min(gap / 2, 2 * view.pitch), gap) for gap in (spare.real, spare.imag)]
    view.shift = complex(*(rng.uniform(least, gap - least) for least, gap in margins)) - low
    scene = draw_scene(Canvas(width, height, rng), layout, view, ends, rng.choice(LUCK))
    example = _example(scene)
    return _mounted(_doubled(example, rng) if rng.maybe(PAIRS) else example)


def _span(layout: Layout, view: View) -> complex:
    rim = view.place(layout.extent) / view.pitch
    return complex(np.ptp(rim.real), np.ptp(rim.imag))


def close_look(layout: Layout, rng: Chance) -> Example:
    """The whole maze and a few pitches round it, at the scale that it is read at, if it fits."""
    view, ends = choose_view(layout, FINE * _usual_pitch(rng), rng), choose_ends(layout, rng)
    size = (_span(layout, view) + rng.uniform(4, 7) * (1 + 1j)) * view.pitch / FINE
    if max(size.real, size.imag) > SIDES[-1] - 2 * RIM:
        return _cut(layout, view, rng.choice(SIDES[:3]), rng)
    if rng.maybe(0.2):  # as when the first look took in what lies beside it
        size += (
            rng.choice([1, 1j]) * rng.random() * (SIDES[-1] - 2 * RIM - max(size.real, size.imag))
        )
    if rng.maybe(UNMARKED):
        ends = [end for end in ends if end.kind != "cell"]
    return _entire(layout, view, size, ends, rng)


def first_look(layout: Layout, rng: Chance) -> Example:
    """A small copy of the whole picture, from which the maze is found and its pitch measured."""
    view, long = choose_view(layout, 1, rng), rng.uniform(150, 224)
    span, share = _span(layout, view), rng.choice([rng.uniform(0.7, 1), rng.scale(0.25, 0.9)])
    pitch = min(share * long / max(span.real, span.imag), 64)
    view.pitch = FINE * max(pitch, 1.6)
    if pitch < 1.6:
        return _cut(layout, view, SIDES[0], rng)
    size = complex(*(rng.uniform(side * pitch, long) for side in (span.real, span.imag)))
    return _entire(layout, view, size, choose_ends(layout, rng), rng)


def decoy(rng: Chance) -> Example:
    """A picture with no maze in it."""
    most = (rng.choice([SIDES[0], *SIDES]) - 2 * RIM) // HINT_CELL
    width, height = (HINT_CELL * rng.randint(3 * most // 5, most) for _ in "xy")
    truths, shown = np.zeros((height, width, 3), np.uint8), np.ones((height, width), np.uint8)
    truths[..., 1] = 255
    hints = np.zeros((height // HINT_CELL, width // HINT_CELL, 5), np.uint8)
    return _mounted(Example(decoy_picture(width, height, rng), shown, truths, hints))

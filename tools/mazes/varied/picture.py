"""A window on a maze, with the truth that the network is to learn."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from . import floors, hedges, paving, surround
from .camera import Picture, photograph
from .canvas import FINE, Canvas, Field, blur, grown, unit
from .chance import Chance
from .ends import End, choose_ends, show_ends
from .layouts import Layout
from .draft import Scene, choose_colours, make_shapes
from .view import View, choose_view

LUCK = [0.08, 0.15, 0.3, 0.5, 0.8, 1.2]  # see Chance
HINT_CELL = 4  # pixels to a side of a hint's cell
USUAL_PITCH = 12  # pixels: the pitch hint is the base-2 logarithm of the ratio to this
PITCH_UNIT = 32  # and is stored as 128 plus so many times that


@dataclass(frozen=True)
class Example:
    """Every mask is from 0 to 255."""

    pictures: Picture  # red, green and blue; the alleys are the lighter ground
    shown: Picture  # 1 within the picture's edges
    truths: Picture  # hedge, outside, and the middle lines of hedges and alleys
    hints: Picture  # pitch, doorway, mark, start and chamber
    negative: bool = False  # the picture is the negative of what a user would have


def draw_scene(canvas: Canvas, layout: Layout, view: View, ends: list[End], luck: float) -> Scene:
    rng = canvas.rng
    rng.luck = luck
    shapes = make_shapes(canvas, layout, view)
    on_a_line = shapes.roads and shapes.alley < 0.35 * shapes.pitch
    negative = rng.maybe(0.7) if on_a_line else rng.maybe(0.13, "dark")
    ground, ink = choose_colours(rng)
    if negative and (on_a_line or rng.maybe(0.5)):
        ground, ink = 255 - ink, 255 - ground
    scene = Scene(canvas, layout, view, shapes, ground, ink, negative)
    floors.draw_floor(scene)
    inked = surround.draw_surround(scene)
    floors.draw_joints(scene)
    paving.pave(scene)
    hedges.draw_hedges(scene, inked)
    if not layout.doors and not shapes.roads and rng.maybe(0.15):
        surround.cut_to_a_board(scene)
    floors.draw_litter(scene)
    show_ends(scene, ends)
    return scene


def take_picture(scene: Scene) -> Picture:
    finest = min(scene.shapes.thick, scene.shapes.alley)
    return photograph(scene.canvas, scene.shapes.pitch, finest, scene.negative)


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


def _visible_part(scene: Scene) -> Field:
    """The picture may end anywhere beyond the maze, and even cut off its outer hedge."""
    canvas, rng, shapes = scene.canvas, scene.canvas.rng, scene.shapes
    shown = canvas.blank() + 1
    board = scene.layout.boxed and scene.view.upright and not shapes.roads
    if not rng.maybe(0.6 if board else 0.5, "cropped"):
        return shown
    rim, tight = scene.view.place(scene.layout.extent), shapes.thick / 2
    kind = rng.pick(tight=3, cut=(1 if scene.layout.doors else 7) * board, near=3, far=2)
    gaps = {"tight": [tight], "cut": [-tight - 1, -tight - 1, 0, tight]}.get(kind) or [
        tight + shapes.pitch * rng.uniform(0, 0.7 if kind == "near" else 3) for _ in range(3)
    ]
    for along, view in ((rim.real, shown.T), (rim.imag, shown)):
        low, high = along.min() - rng.choice(gaps), along.max() + rng.choice(gaps)
        view[: max(0, round(low / FINE) * FINE)] = 0
        view[max(0, round(high / FINE) * FINE) :] = 0
    return shown


def crop(scene: Scene) -> Field:
    """What the picture shows. The scene forgets the doorways and the signs that are cut off."""
    shown = _visible_part(scene)
    near = grown(shown, FINE)

    def is_seen(at: complex) -> bool:
        rows, columns = near.shape
        return bool(
            near[min(max(round(at.imag), 0), rows - 1), min(max(round(at.real), 0), columns - 1)]
        )

    scene.doors = [at for at in scene.doors if is_seen(at)]
    scene.marks = [mark for mark in scene.marks if is_seen(mark.drawn_at)]
    return shown


def _choose_pitch(layout: Layout, rng: Chance) -> float:
    """Mostly near the pitch that mazes are read at; the rest teach the network to measure it."""
    across = float(np.ptp(layout.rim.points.real))
    kind = rng.pick(usual=11, small=1.8 * (across > 7), large=1)
    pitches = {
        "usual": rng.lognormvariate(math.log(12), 0.28),
        "small": rng.scale(max(1.6, 30 / across), 7.5),
    }
    return FINE * pitches.get(kind, rng.scale(18, 64))


def window(layout: Layout, side: int, rng: Chance) -> Example:
    """A square of `side` pixels, with more ends in it than chance would put there."""
    canvas = Canvas(FINE * side, FINE * side, rng)
    view, ends = choose_view(layout, _choose_pitch(layout, rng), rng), choose_ends(layout, rng)
    focus = rng.choice([ends[0].at, ends[-1].at, rng.choice(ends).at, rng.choice(layout.centres)])
    inwards = focus / max(abs(focus), 1e-6) * min(abs(focus), 0.2 * canvas.width / view.pitch)
    inwards *= rng.choice([1, 1, 0])
    view.shift = canvas.width * (0.5 + 0.5j + rng.offset(0.08)) - view.at(focus - inwards)
    spare = rng.sample(
        range(len(layout.centres)), min(rng.choice([0, 0, 0, 8]), len(layout.centres) // 45)
    )
    more = [End("cell", c, complex(layout.centres[c])) for c in spare if layout.maze.ways(c)]
    scene = draw_scene(canvas, layout, view, [*ends[:-1], *more, ends[-1]], rng.choice(LUCK))
    shapes, shown = scene.shapes, crop(scene)
    outside = np.maximum(unit(1 - shapes.inside - shapes.true_hedge), 1 - shown)
    if shapes.road is not None:
        outside = np.maximum(
            unit(outside - shapes.road * (shapes.alley < 0.3 * shapes.pitch)), 1 - shown
        )
    middles = np.maximum(canvas.stroke(shapes.lines, 2), canvas.stroke(shapes.trails, 2))
    truths = _reduced([shapes.true_hedge * shown, outside, middles * shown], FINE)
    visible = (shown[::FINE, ::FINE] > 0).astype(np.uint8)
    return Example(take_picture(scene), visible, truths, _hints(scene), scene.negative)


def decoy_picture(width: int, height: int, rng: Chance) -> Picture:
    canvas, pitch = Canvas(FINE * width, FINE * height, rng), FINE * rng.scale(7, 25)
    paper, ink = choose_colours(rng)
    surround.draw_decoy(canvas, pitch, ink, paper)
    return photograph(canvas, pitch, 3, False)


def decoy(side: int, rng: Chance) -> Example:
    """A window with no maze in it."""
    truths, shown = np.zeros((side, side, 3), np.uint8), np.ones((side, side), np.uint8)
    truths[..., 1] = 255
    shown[: rng.choice([0, side // 5])] = 0
    shown[:, : rng.choice([0, side // 5])] = 0
    hints = np.zeros((side // HINT_CELL, side // HINT_CELL, 5), np.uint8)
    return Example(decoy_picture(side, side, rng), shown, truths, hints)

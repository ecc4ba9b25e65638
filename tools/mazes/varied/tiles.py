"""Hedges made of pieces: a game's tiles, a terminal's characters, and a pavement's stones."""

import cv2
import numpy as np
from numpy.typing import NDArray

from .canvas import Field, blur, unit
from .chance import Chance, brightness, grey
from .draft import Scene
from .layouts import Lines, Points
from .lettering import lettering
from .paving import spaced_along
from .textures import sprites

SIDE = 24  # pixels of a tile before it is fitted to the lattice


def _steps(scene: Scene) -> tuple[complex, float, float]:
    """The middle of one cell on the canvas, and the width and height of all."""
    origin = scene.view.at(0)
    diagonal = scene.view.at(1 + 1j) - origin
    return origin, abs(diagonal.real), abs(diagonal.imag)


def _glyph(rng: Chance) -> Field:
    shape = lettering(rng.choice("#####XX@W%*O1HM8▒▓"), rng.choice(["SansMono", "SansMono-Bold"]))
    tile, rows, columns = np.zeros((SIDE, SIDE), np.float32), rng.randint(0, 4), rng.randint(0, 2)
    size = SIDE - 2 * columns, SIDE - 2 * rows
    tile[rows : SIDE - rows, columns : SIDE - columns] = cv2.resize(shape, size)
    return np.tile(tile, (1, rng.choice([1, 1, 2])))


def _sprite(scene: Scene) -> Field:
    """One tile's light and shade."""
    canvas, rng = scene.canvas, scene.canvas.rng
    kind = rng.pick(flat=2, textured=4, bush=1.5, crate=1)
    ramp = np.abs(np.linspace(-1, 1, SIDE, dtype=np.float32))
    if kind == "textured":
        return sprites(type(canvas)(SIDE, SIDE, rng), SIDE)
    if kind == "bush":
        leaves = blur(rng.arrays.standard_normal((SIDE, SIDE), np.float32), 1)
        return np.asarray(1.5 - 2.5 * np.hypot(ramp, ramp[:, None]) ** 2 / 1.5 + 3 * leaves)
    edges = np.maximum(ramp, ramp[:, None]) > 0.8
    braces = (np.abs(ramp - ramp[:, None]) < 0.15) & (kind == "crate")
    return np.asarray((edges | braces) * -1.5 * (kind == "crate"), np.float32)


def lay_blocks(scene: Scene) -> None:
    """Hedge and alley are each one tile wide."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    origin, wide, high = _steps(scene)
    xs = (np.arange(canvas.width) - origin.real) * 2 / wide + 0.5
    ys = (np.arange(canvas.height) - origin.imag) * 2 / high + 0.5
    columns, rows = (np.floor(v).astype(int) - int(np.floor(v[0])) for v in (xs, ys))
    middles = [
        np.clip((np.floor(v[0]) + np.arange(n[-1] + 1) + 0.5 - v[0]) / (v[1] - v[0]), 0, len(v) - 1)
        for v, n in ((ys, rows), (xs, columns))
    ]
    sampled = np.ix_(*(np.round(m).astype(int) for m in middles))

    def spread(values: NDArray[np.generic]) -> Field:
        return np.ascontiguousarray(values[rows][:, columns], np.float32)

    def repeated(tile: Field) -> Field:
        size = max(2, round(wide / 2)), max(2, round(high / 2))
        small = cv2.resize(tile, size, interpolation=cv2.INTER_AREA)
        return np.ascontiguousarray(
            small[(ys % 1 * size[1]).astype(int)][:, (xs % 1 * size[0]).astype(int)], np.float32
        )

    blocks = spread(shapes.hedge[sampled] > 0.5)
    shapes.hedge = shapes.true_hedge = blocks
    if min(wide, high) > 13 and rng.maybe(0.3, "characters"):
        canvas.paint(blocks * repeated(_glyph(rng)), scene.ink)
        return
    board, depth = np.maximum(shapes.inside, blocks), scene.contrast * grey(1)
    if rng.maybe(0.3):
        shade = repeated(_sprite(scene)) * board * rng.uniform(0.02, 0.07)
        canvas.pixels[:] = canvas.mottled(canvas.pixels, shade, depth)
    shade = canvas.blank()
    if rng.maybe(0.5):
        shade = repeated(_sprite(scene)) * rng.uniform(0.05, 0.2)
        shade += spread(
            rng.arrays.normal(0, rng.choice([0, 0.05]), (rows[-1] + 1, columns[-1] + 1))
        )
    canvas.paint(blocks, canvas.mottled(scene.between(0.9 if shade.any() else 1), shade, depth))
    if min(wide, high) > 15 and rng.maybe(0.55):
        joint = rng.uniform(1, 2.2) * 2
        grid = ((xs % 1 < joint / wide) | (ys % 1 < joint / high)[:, None]) * board
        canvas.paint(grid, scene.between(rng.choice([0, 0.2, 0.5, 1])), rng.uniform(0.4, 1))


def type_rules(scene: Scene) -> Field:
    """A terminal's plus signs, hyphens and bars, or its underscores and bars."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    _, wide, high = _steps(scene)
    count, plus = min(4, max(2, round(wide / high * rng.uniform(3, 4.4)))), rng.maybe(0.75)
    sides = scene.view.place(np.array(scene.layout.maze.hedges(), complex).reshape(-1, 2))
    sides = sides[[bool(shapes.true_hedge[_pixel(scene, at)] > 0.3) for at in sides.mean(1)]]
    level = np.abs((sides[:, 0] - sides[:, 1]).real) > 1
    letter, dash = wide / count, rng.uniform(0.15, 0.34) if plus else 0.46
    places = (np.arange(1, count) - count / 2) * letter
    dashes = (sides[level].mean(1)[:, None] + places).reshape(-1, 1) + np.array(
        [-1, 1]
    ) * dash * letter
    bars = sides[~level].mean(1)[:, None] + np.array([-1j, 1j]) * high * (
        rng.uniform(0.17, 0.23) if plus else 0.44
    )
    posts = sides.reshape(-1, 1)
    arms = [posts + np.array([-0.33, 0.33]) * letter * way for way in (1, 1j)[: 1 + plus]]
    tips = np.concatenate([dashes, bars, *arms[: 2 * plus]]).ravel()
    return canvas.stroke(Lines(tips, list(range(2, len(tips) + 1, 2))), max(1, shapes.thick), True)


def _pixel(scene: Scene, at: complex) -> tuple[int, int]:
    rows, columns = scene.shapes.hedge.shape
    return min(max(round(at.imag), 0), rows - 1), min(max(round(at.real), 0), columns - 1)


def lay_stones(scene: Scene) -> None:
    """Tesserae or flags, set in rows along the hedges and the alleys."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    rows = [max(1, min(3, round(w / rng.uniform(6, 13)))) for w in (shapes.thick, shapes.alley)]
    side = max(5, shapes.pitch / sum(rows))
    seeds = np.ones(shapes.hedge.shape, np.uint8)

    def sow(places: Points) -> None:
        x, y = np.round(places.real).astype(int), np.round(places.imag).astype(int)
        seen = (x >= 0) & (x < canvas.width) & (y >= 0) & (y < canvas.height)
        seeds[y[seen], x[seen]] = 0

    length = side * rng.choice([1, 1, 1.6])
    for lines, count, width in zip(
        (shapes.lines, shapes.trails), rows, (shapes.thick, shapes.alley)
    ):
        places, ways = spaced_along(lines, length)
        for row in range(count):
            sow(places + 1j * ways * width * ((row + 0.5) / count - 0.5))
    far = cv2.erode(seeds, np.ones((round(1.5 * side),) * 2, np.uint8))
    rows_at, columns_at = np.meshgrid(*(np.arange(0, end - 1, side) for end in seeds.shape))
    spare = (columns_at + 1j * rows_at)[far[rows_at.astype(int), columns_at.astype(int)] > 0]
    sow(np.r_[spare, 0] + rng.arrays.normal(0, side / 9, (len(spare) + 1, 2)) @ [1, 1j])
    seeds[0, 0] = 0
    stones = cv2.distanceTransformWithLabels(seeds, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)[
        1
    ]
    tones = rng.arrays.standard_normal(stones.max() + 1, np.float32)[stones]
    joints = (stones != np.roll(stones, 1, 0)) | (stones != np.roll(stones, 1, 1))
    paved = np.maximum(shapes.inside, shapes.hedge) if rng.maybe(0.6) else canvas.blank() + 1
    canvas.paint(shapes.hedge, scene.ink)
    depth = grey(brightness(scene.ground - scene.ink) * rng.uniform(0.02, 0.1))
    canvas.pixels[:] = canvas.mottled(canvas.pixels, tones * paved, depth)
    mortar = scene.between(rng.uniform(0.2, 0.9))
    canvas.paint(unit(blur(joints * paved, 0.6) * 1.3), mortar, rng.uniform(0.4, 1))

"""What a photographed maze lies on, and what lies beside it."""

import cv2
import numpy as np

from . import clipart
from .canvas import Canvas, Field, blur, unit
from .chance import Colour, grey
from .draft import Scene
from .figures import rounded
from .outskirts import box, free_place
from .patches import block, draw, patch
from .textures import jumble, sprites

SKIN = [(235, 190, 165), (210, 155, 120), (160, 110, 80), (105, 70, 50)]


def _wood(canvas: Canvas, pitch: float) -> None:
    rng, way = canvas.rng, canvas.rng.choice([1, 1j, canvas.rng.heading()])
    colour = np.array([175, 125, 75], np.float32) * rng.uniform(0.45, 1.35) + rng.colour(-12, 12)
    across = canvas.ramp(way) + canvas.noise(rng.scale(50, 200)) * rng.uniform(1, 9)
    rings = np.convolve(rng.arrays.standard_normal(1024), np.ones(rng.randint(1, 5)), "same")
    rings = rings / rings.std() + np.repeat(rng.arrays.standard_normal(32), 32)
    grain = rings.astype(np.float32)[(across * rng.uniform(0.4, 1)).astype(np.int32) % 1024]
    if rng.maybe(0.5):  # planks
        period = pitch * rng.scale(2, 10)
        grain -= 5 * canvas.stripes(way, period, min(0.2, 1.5 / period))
    canvas.pixels = canvas.mottled(colour, grain, colour * rng.uniform(0.03, 0.1))


def _tiles(canvas: Canvas, pitch: float, colour: Colour) -> None:
    """A tiled floor, a cutting mat or a checked cloth."""
    rng, way = canvas.rng, canvas.rng.choice([1, canvas.rng.heading()])
    period = max(5, pitch * rng.scale(0.7, 8))
    share = rng.choice([0.5, min(0.3, rng.uniform(1, 3) / period)])
    lines = canvas.stripes(way, period, share) + canvas.stripes(way * 1j, period, share)
    depth = (rng.choice([-1, 1]) + rng.colour(-0.4, 0.4)) * rng.uniform(20, 60)
    canvas.pixels = canvas.mottled(colour, lines + 0.12 * canvas.noise(3), depth)


def _keys(canvas: Canvas, pitch: float) -> None:
    rng, turn = canvas.rng, np.exp(1j * canvas.rng.gauss(0, 0.2))
    side, colour = max(12, pitch * rng.scale(1.5, 4)), grey(rng.choice([25, 50, 220]))
    key = rounded(0.42 * side * (1 + 1j), side / 9)
    canvas.pixels[:] = rng.choice([grey(10), grey(150)])
    for row in range(-3, int(canvas.height / side) + 3):
        for column in range(-3, int(canvas.width / side) + 3):
            at = side * complex(column + 0.3 * (row % 3), row)
            block(canvas, (at + key) * turn, colour)
            block(canvas, (at + key / 5) * turn, 255 - colour)


def chequer(canvas: Canvas, side: int) -> Field:
    """What a viewer shows through a transparent picture."""
    rows, columns = (np.arange(count) // side % 2 == 0 for count in canvas.pixels.shape[:2])
    return np.asarray(rows[:, None] ^ columns, np.float32)


def backdrop(full: Canvas, pitch: float, ink: Colour, negative: bool = False) -> Field:
    """The pixels of a desk, a floor, a lawn or a viewer's window."""
    rng, pitch = full.rng, pitch / 2
    canvas = Canvas(full.width // 2 + 1, full.height // 2 + 1, rng)
    real = {"photo": 2, "any": 1}.get(rng.genre, 0.15)
    kind = rng.pick(
        plain=4, grained=4 * real, mottled=1 + 2 * real, cluttered=1.5 * real + 0.3, tiled=real,
        keys=0.3 * real, cloth=0.5, sprites=0.7,
    )  # fmt: skip
    colour = rng.choice([ink, grey(rng.uniform(0, 60)), grey(rng.uniform(60, 255)), rng.colour()])
    depth = rng.choice([5, 15, 35]) * (grey(1) + rng.colour(-0.3, 0.3))
    if kind == "plain":
        return full.spread(colour)
    if kind == "grained":
        _wood(canvas, pitch)
    elif kind == "tiled":
        _tiles(canvas, pitch, colour)
    elif kind == "keys":
        _keys(canvas, pitch)
    elif kind == "cluttered":
        canvas.pixels = jumble(canvas, pitch, colour, rng.uniform(15, 70))
    elif kind == "cloth":
        canvas.pixels[:], sign, radius = colour, rng.choice(clipart.THINGS), pitch * rng.scale(1, 4)
        for _ in range(24):
            clipart.picture(canvas, canvas.anywhere(), radius, (ink, colour), sign, "painted")
    else:
        tiled = kind == "sprites"
        grain = (
            sprites(canvas, round(pitch * rng.scale(0.5, 4))) if tiled else canvas.texture(pitch)
        )
        canvas.pixels = canvas.mottled(colour, grain, depth)
    pixels = 255 - canvas.pixels if negative else canvas.pixels
    return np.asarray(cv2.resize(pixels, (full.width, full.height)), np.float32)


def _hand(canvas: Canvas, tip: complex, out: complex, size: float, colour: Colour) -> None:
    """Fingers `size` wide, which come from this direction."""
    rng = canvas.rng
    for index in range(rng.choice([1, 1, 3, 4])):
        start = tip + out * size * complex(0.5 + 0.25 * index**2, 1.05 * index)
        part, at = patch(canvas, start + 3 * size * out, 4.2 * size)
        line = [at + out * size * np.array([-3, 0.2j, 4])]
        finger = part.stroke(line, size)
        part.paint(finger, part.mottled(colour * 0.65, blur(finger, size / 5) ** 2, colour * 0.35))
        part.paint(part.stroke([at + out * size * np.array([-3, -2.7])], size / 2), grey(230), 0.25)


def lay_things(scene: Scene) -> None:
    """Fingers, pens, cables and other sheets."""
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    for _ in range(rng.randint(1, 3)):
        kind, size = rng.pick(hand=2, biro=2, cable=1.5, thing=2, sheet=1), pitch * rng.scale(
            0.7, 2
        )
        if (at := free_place(scene, size * (1.5 if kind == "thing" else 0.6))) is None:
            continue
        out = at - scene.view.at(0)
        out = out / max(abs(out), 1e-6) * np.exp(1j * rng.gauss(0, 0.5))
        if kind == "hand":
            skin = np.array(rng.choice(SKIN), np.float32)
            _hand(canvas, at, out, min(size * 1.3, 60), 255 - skin if scene.negative else skin)
        elif kind == "biro":
            barrel = np.array([0, 1.2 + 0.3j, 14 + 0.3j, 14 - 0.3j, 1.2 - 0.3j])
            block(canvas, at + out * size * barrel, rng.choice([rng.vivid(), grey(30)]))
            block(canvas, at + out * size * barrel[[0, 1, 4]], grey(rng.uniform(60, 220)))
            draw(canvas, [at + out * size * np.array([1.5 + 0.1j, 14 + 0.1j])], 1, grey(220))
        elif kind == "cable":
            turns = np.cumsum(rng.arrays.normal(0, 0.12, 30))
            line = at + out * pitch * np.cumsum(np.exp(1j * turns))
            draw(canvas, [line], size / 4, grey(rng.choice([15, 40, 235])))
        elif kind == "sheet":
            block(canvas, at + out * size * box(0j, 9 + 12j), rng.choice([grey(235), rng.colour()]))
        else:
            sign, colours = rng.choice(clipart.TOOLS), (scene.ink, scene.ground)
            clipart.picture(canvas, at, 1.8 * size, colours, sign, "painted", scene.negative)


def sheet_shadow(canvas: Canvas, sheet: Field, negative: bool) -> None:
    """Along two edges of the sheet."""
    by = [canvas.rng.choice([-1, 1]) * canvas.rng.randint(2, 6) for _ in "xy"]
    shadow = unit(np.roll(sheet, by, (0, 1)) - sheet)
    canvas.paint(shadow, grey(255 * negative), canvas.rng.uniform(0.15, 0.5))

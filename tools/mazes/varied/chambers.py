"""What stands in a chamber: figures, trees, fountains and lawns, all of which one may walk over."""

import numpy as np

from . import clipart, figures
from .canvas import Canvas, Field, unit
from .draft import Scene
from .figures import CIRCLE, SQUARE
from .layouts import Points
from .lettering import SYMBOLS, lettering, words
from .patches import is_near, patch, press, write


def _lawn(canvas: Canvas) -> Field:
    rng = canvas.rng
    if rng.maybe(0.55):
        return unit(canvas.noise(rng.scale(2, 4)) * 1.5 + rng.uniform(-1, 0.5))
    way, period = rng.heading(), rng.scale(3.5, 8)
    crossed = canvas.stripes(way * 1j, period, 0.3) * rng.maybe(0.3)
    return np.maximum(canvas.stripes(way, period, 0.35), crossed)


def _pavilion(canvas: Canvas, radius: float, turn: complex) -> list[Points]:
    """The plan of a basin, a mound or a summer house: rings, with ribs between some of them."""
    rng = canvas.rng
    shapes = [CIRCLE, CIRCLE, CIRCLE[::3] * np.exp(0.39j), SQUARE * 0.72, CIRCLE[::4]]
    shape, size, rings = rng.choice(shapes), rng.uniform(0.4, 0.9), []
    for _ in range(rng.randint(1, 5)):
        inner = size * rng.uniform(0.55, 0.88)
        rings.append(shape * size)
        if rng.maybe(0.3):
            ribs = np.exp(1j * np.arange(0, 6.28, 0.15)) if shape is CIRCLE else shape
            rings += [rib * np.array([inner, size]) for rib in ribs]
        shape, size = rng.choice([shape, shape, CIRCLE]), inner
    return [ring * radius * turn for ring in rings]


def _rosette(canvas: Canvas, radius: float) -> list[Points]:
    rng, turn = canvas.rng, np.linspace(0, 2 * np.pi, 145)
    lobes = np.abs(np.sin(turn * rng.choice([4, 6, 6, 8, 12]) / 2))
    depth = rng.choice([0.25, 0.5, 0.95])
    petals = (1 - depth + depth * rng.choice([lobes, 1 - lobes])) * np.exp(1j * turn)
    return [petals * radius * rng.uniform(0.55, 0.95), CIRCLE * radius * rng.uniform(0.05, 0.25)]


def furnish(scene: Scene, at: complex, radius: float, oblong: float) -> None:
    if not is_near(scene.canvas, at, radius * oblong):
        return
    canvas, at = patch(scene.canvas, at, 1.3 * radius * oblong + scene.shapes.pitch)
    rng, colours, large = canvas.rng, (scene.ink, scene.ground), radius > 16
    kind = rng.pick(
        figure=6,
        engraving=1,
        letter=1,
        trees=1.5 * oblong,
        lawn=2.5,
        inscription=1.2 * large,
        seat=oblong**2,
        pavilion=3,
        rosette=1.5,
        emblem=0.8,
    )
    if kind in ("lawn", "seat", "inscription"):
        shape = rng.choice([CIRCLE, SQUARE * 0.72]) * radius * rng.uniform(0.6, 1)
        if kind == "seat":
            shape = shape.real * rng.uniform(0.5, 1) + 1j * rng.uniform(0.2, 0.5) * shape.imag
        outline = [at + shape * scene.view.turn]
        fill = figures.paragraph(canvas, rng.scale(6, 14)) if kind == "inscription" else None
        edge = canvas.stroke(outline, 1.5) * (kind == "seat" or rng.maybe(0.4))
        cover = canvas.fill(outline) * (_lawn(canvas) if fill is None else fill)
        canvas.paint(np.maximum(cover, edge), scene.ink)
        if kind == "lawn" and large and rng.maybe(0.5):
            kind, radius = rng.choice(["figure", "pavilion"]), radius / 2
    if kind == "figure":
        sign = rng.choice(clipart.MONUMENTS if rng.genre == "plate" else clipart.THINGS)
        size = radius * rng.choice([rng.uniform(0.4, 0.8), rng.uniform(0.75, 1.05)])
        if large and rng.maybe(0.35):  # its head hides some of the hedge
            size = radius * rng.uniform(0.7, 1.1)
            at += -1j * (radius - size + scene.shapes.pitch * rng.uniform(0.3, 0.9))
        clipart.picture(canvas, at, size, colours, sign, "", scene.negative)
    elif kind == "trees":
        sign, style = rng.choice(clipart.TREES), clipart.choose_style(rng)
        for way in SQUARE[:4] * 0.9 if rng.maybe(0.25) else CIRCLE[:24:12]:
            place = at + way * 0.48 * radius * scene.view.turn
            clipart.picture(canvas, place, radius * 0.42, colours, sign, style, scene.negative)
    elif kind == "engraving":
        canvas.paint(figures.engraving(canvas, at, radius * rng.uniform(0.45, 0.95)), scene.ink)
    elif kind == "letter" and large and rng.maybe(0.4):
        write(canvas, words(rng, 1), at, radius * 0.3, scene.ink)
    elif kind == "letter":
        height = min(radius, scene.shapes.pitch) * rng.uniform(0.7, 1.2)
        write(canvas, rng.choice("CDO*+?"), at, height, scene.ink)
    elif kind == "emblem":
        emblem = lettering(rng.choice("✠✤✥✺❀❁❂❃❉❋☸⚜☩✵❦"), SYMBOLS, 64)
        press(canvas, emblem, at, radius * rng.uniform(0.7, 1.6), scene.ink)
    elif kind in ("pavilion", "rosette"):
        round_ = kind == "rosette"
        lines = _rosette(canvas, radius) if round_ else _pavilion(canvas, radius, scene.view.turn)
        canvas.paint(canvas.stroke([at + line for line in lines], rng.uniform(1, 2.6)), scene.ink)

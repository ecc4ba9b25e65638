"""Things that are no maze: blots, type, tables and codes."""

import cv2
import numpy as np
from press.icons import star

from .canvas import Canvas, Field, blur, grown, unit
from .chance import Colour, grey
from .layouts import Points
from .lettering import BOOK, FACES, PLAIN, lettering, lines_of_type

CIRCLE: Points = np.exp(1j * np.linspace(0, 2 * np.pi, 25))
SQUARE: Points = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j, -1 - 1j])


def rounded(half: complex, radius: float) -> Points:
    """An oblong with round corners, about 0."""
    inner = half - radius * (1 + 1j)
    corners = inner, -inner.conjugate(), -inner, inner.conjugate()
    arcs = [corner + radius * CIRCLE[6 * i : 6 * i + 7] for i, corner in enumerate(corners)]
    return np.concatenate([*arcs, arcs[0][:1]])


def blot(canvas: Canvas, at: complex, radius: float, turn: complex = 1) -> Field:
    """A disc, square, star, cross or ring."""
    kind = canvas.rng.pick(disc=5, square=3, star=1, cross=0.8, ring=1, daub=1)
    if kind == "cross":
        return canvas.stroke([at + radius * 0.8 * SQUARE[i:4:2] for i in (0, 1)], radius / 2.5)
    if kind == "ring":
        return canvas.stroke([at + radius * 0.85 * CIRCLE], radius / 3)
    daub = CIRCLE * (1 + 0.15 * canvas.rng.arrays.standard_normal(len(CIRCLE)))
    shape = {"disc": CIRCLE, "square": SQUARE * turn, "star": np.array(star()) * 1.2, "daub": daub}
    return canvas.fill([at + radius * shape[kind]])


def ball(canvas: Canvas, at: complex, radius: float, colour: Colour, negative: bool) -> None:
    """With its shadow and its highlight."""
    light, dark, aside = grey(255 * (not negative)), grey(255 * negative), canvas.rng.heading()
    shadow, body, gleam = (
        canvas.fill([at + radius * (CIRCLE * size + aside * shift)])
        for size, shift in ((1, 0.3), (1, 0), (0.35, -0.35))
    )
    canvas.paint(blur(shadow, 1.5), dark, canvas.rng.uniform(0, 0.6))
    canvas.paint(body, canvas.rng.choice([colour, colour, grey(canvas.rng.uniform(60, 190))]))
    canvas.paint(blur(gleam, radius / 5), light, 0.8)


def tag(canvas: Canvas, at: complex, radius: float) -> Field:
    """A square code, of the kind that a camera tracks."""
    code = np.pad(canvas.rng.arrays.integers(2, size=(4, 4)), 1, constant_values=1)
    return canvas.stamp(np.kron(code, np.ones((8, 8))).astype(np.float32), at, 2 * radius)


def engraving(canvas: Canvas, at: complex, radius: float) -> Field:
    """A figure, a tree or a building in lines and shading."""
    rng, lines = canvas.rng, []
    for _ in range(rng.randint(5, 16)):
        turns = np.cumsum(rng.arrays.normal(rng.gauss(0, 0.3), rng.scale(0.05, 0.7), 14))
        line = rng.offset(0.3) + np.cumsum(np.exp(1j * turns)) * rng.heading() * rng.scale(
            0.03, 0.14
        )
        lines.append(at + radius * line / np.maximum(np.abs(line), 1))
    shading = canvas.stripes(rng.heading(), rng.scale(3, 6), rng.uniform(0.3, 0.9))
    shaded = canvas.fill(lines[: rng.randint(0, 4)]) * shading
    return np.maximum(canvas.stroke(lines, rng.scale(0.8, 3)), shaded)


def paragraph(canvas: Canvas, height: float) -> Field:
    """Type all over the canvas."""
    rng, mask = canvas.rng, np.zeros((canvas.height, canvas.width), np.uint8)
    high, leading = max(2, round(height)), rng.uniform(1, 1.7)
    lines = [
        cv2.resize(line, (line.shape[1] * high // len(line), high), interpolation=cv2.INTER_AREA)
        for line in lines_of_type(rng.choice([*BOOK[:3], *PLAIN[1:3], "SansMono"]))
    ]
    for top in np.arange(0, canvas.height - high, high * leading).astype(int):
        row = rng.choice(lines).take(np.arange(canvas.width) + rng.randrange(999), 1, mode="wrap")
        wide = rng.randrange(canvas.width) if rng.maybe(0.15) else canvas.width
        mask[top : top + high, :wide] = row[:, :wide]
    return mask * np.float32(1 / 255)


def modules(canvas: Canvas, side: float, share: float) -> Field:
    """Squares filled at random, as in a QR code or a crossword."""
    shape = int(canvas.height / side) + 1, int(canvas.width / side) + 1
    cells = (canvas.rng.arrays.random(shape) < share).astype(np.float32)
    full = cv2.resize(cells, None, fx=side, fy=side, interpolation=cv2.INTER_NEAREST)
    return np.asarray(full[: canvas.height, : canvas.width])


def table(canvas: Canvas, side: int) -> Field:
    """A ruled grid with figures or black squares in it."""
    rng, mask = canvas.rng, canvas.blank()
    for step, width in ((side, rng.randint(1, 3)), (3 * side, rng.randint(1, 5))):
        for i in range(width):
            mask[i::step], mask[:, i::step] = 1, 1
    if rng.maybe(0.4):
        mask = np.maximum(mask, modules(canvas, side, rng.uniform(0.1, 0.45)))
    face, share, high = rng.choice(FACES), rng.uniform(0, 1), max(2, int(side * 0.55))
    for top in range(side // 4, canvas.height - side, side):
        for left in range(side // 3, canvas.width - side, side):
            if rng.maybe(share):
                glyph = lettering(rng.choice("123456789AEORST"), face)
                mask[top : top + high, left : left + high * 3 // 4] = cv2.resize(
                    glyph, (high * 3 // 4, high), interpolation=cv2.INTER_AREA
                )
    return mask


def scrawl(canvas: Canvas, size: float, count: int) -> Field:
    """Pen lines that curl and cross."""
    rng, lines = canvas.rng, []
    for _ in range(count):
        turns = np.cumsum(rng.arrays.normal(rng.gauss(0, 0.15), rng.scale(0.03, 0.5), 30))
        steps = np.exp(1j * turns) * rng.heading() * size * rng.scale(0.02, 0.25)
        lines.append(canvas.anywhere() + np.cumsum(steps))
    return canvas.stroke(lines, rng.scale(1, 6))


def pattern(canvas: Canvas, pitch: float) -> Field:
    """A whole canvas of something that a careless reader would take for a maze."""
    rng = canvas.rng
    kind = rng.pick(text=4, table=2, code=2, scrawl=2, stripes=1, thicket=2, plait=1)
    if kind == "plait":
        way, period, share = rng.heading(), rng.scale(14, 60), rng.uniform(0.3, 0.7)
        over, under = (canvas.stripes(way * turn, period, share) for turn in (1, 1j))
        swap = np.abs(
            canvas.stripes(way, 2 * period, 0.5) - canvas.stripes(way * 1j, 2 * period, 0.5)
        )
        edges = [band - grown(band, -2) for band in (over, under)]
        return unit(edges[0] * (1 - under * swap) + edges[1] * (1 - over * (1 - swap)))
    if kind == "text":
        return paragraph(canvas, rng.scale(5, 45))
    if kind == "table":
        return table(canvas, round(rng.scale(10, 60)))
    if kind == "code":
        return modules(canvas, rng.scale(4, 24), rng.uniform(0.4, 0.55))
    if kind == "scrawl":
        return scrawl(canvas, 3 * pitch, rng.randint(4, 60))
    if kind == "stripes":
        way, period, share = rng.choice([1, rng.heading()]), rng.scale(4, 50), rng.uniform(0.1, 0.5)
        across = canvas.stripes(way * 1j, period, share) * rng.randint(0, 1)
        return np.abs(canvas.stripes(way, period, share) - across)
    rough = canvas.noise(rng.scale(2, 6)) + canvas.noise(rng.scale(6, 20)) + canvas.noise(70)
    return unit(blur(rough, 0.6) * rng.scale(0.2, 3) + 0.4)

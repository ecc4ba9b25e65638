"""Pictures with no maze in them, most of which have something of one."""

import cv2
import numpy as np

from . import clipart, figures, ornaments
from .canvas import Canvas, unit
from .chance import Colour, grey
from .desks import backdrop, chequer
from .figures import CIRCLE, SQUARE
from .layouts import Points, spaced
from .lettering import words
from .outskirts import box
from .patches import block, draw, overlay, press, write
from .textures import jumble


def _size(canvas: Canvas) -> complex:
    return complex(canvas.width, canvas.height)


def _scenery(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    """Sky, buildings, foliage and fur."""
    rng = canvas.rng
    canvas.pixels[:] = jumble(canvas, pitch, rng.colour(60, 200), rng.uniform(10, 70))
    for _ in range(rng.choice([0, 0, 2, 6])):
        at, side, colour = canvas.anywhere(), rng.scale(8, 30), rng.colour(60, 220)
        rows, columns = rng.randint(3, 12), rng.randint(2, 8)
        block(canvas, box(at, at + side * complex(columns, rows)), colour)
        for row, column in np.ndindex(rows, columns):
            window = box(0.25 + 0.2j, 0.75 + 0.8j) + complex(column, row)
            block(canvas, at + side * window, colour * rng.uniform(0.1, 0.5))
    for _ in range(rng.randint(1, 2)):
        grain = canvas.noise(rng.scale(2, 7), rng.choice([1, 1, 6])) + canvas.noise(
            rng.scale(8, 40)
        )
        colour = rng.choice([np.array([60, 100, 40], np.float32), rng.colour(40, 180)])
        where = canvas.noise(rng.scale(100, 400)) + 0.1 * grain + rng.uniform(-0.3, 0.8)
        overlay(canvas, where, canvas.mottled(colour, grain, colour * rng.uniform(0.1, 0.45)))
    for _ in range(rng.choice([0, 1, 3])):
        radius = canvas.width * rng.scale(0.08, 0.4)
        clipart.picture(canvas, canvas.anywhere(), radius, (ink, paper), "", "painted")


def _drawings(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    rng, count = canvas.rng, canvas.rng.choice([1, 1, 3, 10, 30])
    style, radius = clipart.choose_style(rng), 0.42 * min(canvas.pixels.shape[:2]) / count**0.4
    for _ in range(count):
        at = canvas.anywhere() if count > 1 else _size(canvas) / 2
        clipart.picture(canvas, at, radius * rng.uniform(0.6, 1), (ink, paper), "", style)


def _code(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    rng, side = canvas.rng, canvas.rng.choice([21, 25, 29, 33, 45])
    code = rng.arrays.integers(2, size=(side, side))
    if rng.maybe(0.25):
        code = np.tile(rng.arrays.integers(2, size=3 * side), (side * 2, 1))
    else:
        rings = np.abs(np.indices((8, 8)) - 3).max(0)
        for view in (code, code[::-1], code[:, ::-1]):
            view[:8, :8] = np.isin(rings, (0, 1, 3))
    mask = np.kron(code, np.ones((10, 10))).astype(np.float32)
    height = min(canvas.pixels.shape[:2]) * rng.uniform(0.5, 0.95) * len(code) / code.shape[1]
    press(canvas, mask, _size(canvas) / 2, height, ink)


def _puzzle(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    """A crossword, a sudoku, a word search or a chessboard."""
    rng, count = canvas.rng, canvas.rng.choice([8, 9, 9, 13, 15])
    side = max(6, int(min(canvas.pixels.shape[:2]) * rng.uniform(0.6, 0.95) / count))
    board = Canvas(side * count + 3, side * count + 3, rng)
    mask = chequer(board, side) if count == 8 else figures.table(board, side)
    press(canvas, mask, _size(canvas) / 2, len(mask), ink)


def _knot(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    """A ribbon that crosses itself all over an oblong or a ring."""
    rng, turn = canvas.rng, np.linspace(0, 2 * np.pi, 721)
    across, down = rng.choice([(3, 2), (4, 3), (5, 4), (7, 5), (7, 6), (9, 7), (8, 3)])
    line = np.arcsin(0.97 * np.sin(across * turn)) + 1j * np.arcsin(
        0.97 * np.cos(down * turn + 0.8 / across)
    )
    line *= 0.7
    if rng.maybe(0.35):
        line = (0.65 + 0.3 * np.sin(across * turn)) * np.exp(1j * down * turn)
    line = (line.real * canvas.width + 1j * line.imag * canvas.height) * 0.42 + _size(canvas) / 2
    width = min(canvas.pixels.shape[:2]) / across * rng.uniform(0.12, 0.28)
    fill, edge = rng.choice([(paper, ink), (ink, paper), (rng.vivid(), ink)]), rng.uniform(3, 9)
    for start in rng.sample(range(0, 720, 12), 60):
        draw(canvas, [line[start : start + 13]], width + edge, fill[1])
        draw(canvas, [line[max(0, start - 4) : start + 17]], width, fill[0])


def _borders(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    """A frame or a mandala: bands of ornament, one within another."""
    rng, radius = canvas.rng, 0.44 * min(canvas.pixels.shape[:2])
    shape = rng.choice([np.exp(1j * np.linspace(0, 2 * np.pi, 90)), spaced(list(SQUARE * 9)) / 9])
    for _ in range(rng.choice([1, 2, 5])):
        wide, motif = radius * rng.uniform(0.1, 0.2), rng.choice([*ornaments.MOTIFS, "key", "key"])
        lines = ornaments.band(_size(canvas) / 2 + shape * radius, wide, motif, rng.maybe(0.7))
        draw(canvas, lines, max(1, wide * rng.uniform(0.03, 0.12)), ink)
        radius -= 1.4 * wide


def _streets(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    rng, turn, step = canvas.rng, canvas.rng.heading(), pitch * canvas.rng.uniform(1.5, 4)
    land, reach = rng.choice([grey(225), rng.colour(190), grey(40)]), abs(_size(canvas)) / 2
    canvas.pixels[:] = jumble(canvas, pitch, land, 14)
    roads = []
    for way in (turn, turn * 1j * complex(1, rng.gauss(0, 0.2))):
        for at in np.arange(-reach, reach, step):
            ends = np.array([rng.uniform(-2, 0), rng.uniform(0, 2)]) * reach
            roads.append(_size(canvas) / 2 + way * (ends + 1j * rng.gauss(at, step / 6)))
    draw(canvas, roads, step / 5 + 2, land * 0.7)
    draw(canvas, roads, step / 5, grey(255))
    canvas.paint(figures.scrawl(canvas, 12 * pitch, 4), rng.vivid())
    for _ in range(8):
        write(canvas, words(rng, 2), canvas.anywhere(), rng.uniform(8, 16), grey(60), turn)


def _rooms(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    """The plan of a house, with its furniture."""
    rng, rooms = canvas.rng, [(_size(canvas) * 0.08, _size(canvas) * 0.92)]
    for _ in range(rng.randint(3, 8)):
        (low, high), share = rooms.pop(0), rng.uniform(0.35, 0.65)
        size = high - low
        cut = size.real if size.real > size.imag else 1j * size.imag
        rooms += [(low, high - cut * (1 - share)), (low + cut * share, high)]
    draw(canvas, [box(*room) for room in rooms], rng.uniform(3, 10), ink)
    for low, high in rooms:
        size, door = high - low, min((high - low).real, (high - low).imag) / 4
        draw(canvas, [low + door * np.array([1, 2])], 11, paper)
        draw(canvas, [low + door * np.r_[2, 1 + CIRCLE[:7], 1]], 1, ink)
        draw(canvas, [box(high - size * rng.uniform(0.2, 0.45), high - size * 0.06)], 1, ink)
        write(canvas, words(rng, 1), (low + high) / 2, door / 3, ink)


def _circuit(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    rng, step = canvas.rng, pitch * canvas.rng.uniform(0.3, 0.8)
    if rng.maybe(0.6):
        canvas.pixels[:], ink = rng.colour(0, 40) + (0, 70, 20), rng.colour(0, 50) + (90, 170, 80)
    for _ in range(rng.randint(10, 30)):
        turns = rng.randrange(4) * 2 + np.cumsum([0, *rng.choices([-1, 1], k=3)])
        lengths = rng.arrays.uniform(2, 9, 4) * step
        line = canvas.anywhere() + np.r_[0, np.cumsum(lengths * np.exp(0.25j * np.pi * turns))]
        for index in range(rng.randint(1, 6)):
            track: Points = line + index * step * 1j * np.exp(0.25j * np.pi * turns.mean())
            draw(canvas, [track, *(track[[0, -1], None] + CIRCLE * step / 3)], step / 4, ink)
    for _ in range(rng.randint(0, 7)):
        at = canvas.anywhere()
        block(canvas, box(at, at + step * complex(rng.randint(2, 9), rng.randint(2, 6))), grey(25))


def _chart(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    rng, count = canvas.rng, canvas.rng.randint(5, 25)
    low, size = _size(canvas) * 0.12, _size(canvas) * 0.78
    xs, bars = low.real + np.linspace(0, size.real, count), rng.maybe(0.5)
    for y in np.linspace(low.imag, (low + size).imag, 6):
        draw(canvas, [xs + 1j * y], 1, (ink + paper) / 2)
        write(canvas, str(rng.randrange(100)), complex(low.real / 2, y), low.real / 4, ink)
    draw(canvas, [box(low, low + size)], 2, ink)
    for _ in range(rng.randint(1, 3)):
        line, colour = xs + 1j * (low.imag + size.imag * rng.arrays.random(count)), rng.vivid()
        for at in line[: (count - 1) * bars]:
            block(
                canvas,
                box(at, complex(at.real + 0.6 * size.real / count, (low + size).imag)),
                colour,
            )
        draw(canvas, [] if bars else [line], 3, colour)


def _page(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    """Type or a pattern, with margins or none."""
    rng = canvas.rng
    mask = figures.paragraph(canvas, rng.scale(8, 40)) if rng.maybe(0.3) else None
    margin = _size(canvas) * rng.choice([0, rng.uniform(0, 0.25)])
    area = canvas.fill([box(margin, _size(canvas) - margin)])
    canvas.paint(unit((figures.pattern(canvas, pitch) if mask is None else mask) * area), ink)


KINDS = {_scenery: 4, _drawings: 3, _code: 1.5, _puzzle: 3, _knot: 1.5, _borders: 1.5}
KINDS |= {_streets: 1, _rooms: 0.7, _circuit: 1, _chart: 0.8, _page: 6}


def draw_decoy(canvas: Canvas, pitch: float, ink: Colour, paper: Colour) -> None:
    """A picture with no maze in it."""
    rng = canvas.rng
    if rng.maybe(0.2):
        ink, paper = paper, ink
    canvas.pixels[:] = backdrop(canvas, pitch, ink) if rng.maybe(0.1) else canvas.spread(paper)
    rng.choices(list(KINDS), list(KINDS.values()))[0](canvas, pitch, ink, paper)
    for _ in range(rng.choice([0, 0, 0, 1, 3])):
        write(canvas, words(rng, 2), canvas.anywhere(), pitch * rng.scale(0.5, 2.5), ink)
    if rng.maybe(0.3):  # it lies on a table
        whole = box(0j, _size(canvas))[:4]
        seen = 0.85 * whole + _size(canvas) * 0.075 + [rng.offset(canvas.width / 18) for _ in whole]
        pairs = (np.column_stack([p.real, p.imag]).astype(np.float32) for p in (whole, seen))
        move = cv2.getPerspectiveTransform(*pairs)
        sheet = cv2.warpPerspective(canvas.pixels, move, (canvas.width, canvas.height))
        canvas.pixels[:] = backdrop(canvas, pitch, ink)
        overlay(canvas, canvas.fill([seen]), np.asarray(sheet))

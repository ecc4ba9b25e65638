"""What else is printed on the page: titles, captions, type, pictures and a plan's apparatus."""

import numpy as np

from . import clipart, figures
from .arrows import arrow
from .canvas import Field, unit
from .chance import Colour, grey
from .draft import Scene
from .figures import CIRCLE
from .lettering import choose_face, words, written
from .outskirts import box, by_a_door, corners, free_place
from .patches import block, draw, patch, press, write

TITLES = [
    *("Maze", "MAZE", "Labyrinth", "Find the way!", "Maze game for kids", "Puzzle 12", "Level 3"),
    *("Help the mouse find the cheese", "Name: __________  Date: ______", "20 by 20 maze"),
    *("Fig. 14.—Plan of the Maze.", "Copyright © 2018", "stock image · 1048576", "— 37 —"),
]


def captions(scene: Scene, ink: Colour) -> None:
    """Lines of words above the maze and below it."""
    rng, pitch = scene.canvas.rng, scene.shapes.pitch
    low, high = corners(scene, pitch * rng.scale(0.25, 1.3))
    for edge, way in rng.sample([(low.imag, -1), (high.imag, 1)], rng.randint(1, 2)):
        colour = ink if rng.maybe(0.8) else rng.vivid()
        for _ in range(rng.choice([1, 1, 2])):
            text = rng.choice(TITLES) if rng.maybe(0.4) else words(rng, rng.choice([2, 3, 6]))
            mask = written(text, choose_face(rng), rng)
            long, wide = mask.shape[1] / len(mask), (high - low).real
            height = min(pitch * rng.scale(0.45, 2), wide / long)
            spare = (wide - long * height) / 2
            at = complex((low + high).real / 2 + spare * rng.choice([0, 0, 0, -1, 1]), edge)
            if by_a_door(scene, at + np.linspace(-0.5, 0.5, 15) * long * height, -0.3 * pitch):
                at += 1j * way * pitch * rng.uniform(1, 2)
            press(scene.canvas, mask, at + 0.5j * way * height, height, colour)
            edge = at.imag + way * height * 1.4


def column(scene: Scene, ink: Colour) -> None:
    """Type, or a table or pattern, on some sides of the maze."""
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    low, high = corners(scene, pitch * rng.scale(0.3, 2))
    if rng.maybe(0.7):
        mask = figures.paragraph(canvas, max(6, pitch * rng.scale(0.5, 1.6)))
    else:
        mask = figures.pattern(canvas, pitch)
    sides = rng.choice(["tb", "tb", "b", "l", "r", "tbl", "tbr", "tblr"])
    top, left = (max(0, int(x)) * (s in sides) for x, s in ((low.imag, "t"), (low.real, "l")))
    bottom = max(0, int(high.imag)) if "b" in sides else None
    mask[top:bottom, left : max(0, int(high.real)) if "r" in sides else None] = 0
    canvas.paint(mask, ink)


def strew(scene: Scene, ink: Colour, paper: Colour, count: int) -> None:
    """Pictures and oddments, clear of the maze and away from its doorways."""
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    style = clipart.choose_style(rng)
    for _ in range(count):
        kind = rng.pick(art=6, words=2.5, blot=0.6, doodle=1, panel=0.6)
        radius = pitch * rng.scale(*{"art": (0.8, 5), "blot": (0.15, 0.8)}.get(kind, (0.4, 2)))
        at = free_place(scene, radius * 0.85, 2 * radius * (kind in ("words", "panel")))
        colour = ink if rng.maybe(0.7) else rng.vivid()
        if at is None:
            continue
        if kind == "art":
            clipart.picture(canvas, at, radius, (ink, paper), "", style, scene.negative)
        elif kind == "words":
            write(canvas, words(rng, rng.randint(1, 2)), at, radius * 0.8, colour)
        elif kind == "panel":
            half = radius * (2.5 + 0.8j)
            draw(canvas, [box(at - half, at + half)], rng.scale(1, 4), colour)
        else:
            part, at = patch(canvas, at, 1.3 * radius)
            blot = kind == "blot"
            mask = figures.blot(part, at, radius) if blot else figures.engraving(part, at, radius)
            part.paint(mask, colour)


def neighbour(scene: Scene, ink: Colour, paper: Colour) -> None:
    """A large drawing that touches the maze, or goes behind it."""
    rng, rim = scene.canvas.rng, scene.layout.rim.points
    for _ in range(rng.randint(1, 3)):
        way, radius = rng.heading(), rng.scale(1.5, 7)
        edge = complex(rim[np.argmax((rim / way).real)])
        at, size = scene.view.at(edge + way * radius * 0.65), radius * scene.shapes.pitch
        if not by_a_door(scene, np.array([at]), size):
            clipart.picture(scene.canvas, at, size, (ink, paper), negative=scene.negative)


def apparatus(scene: Scene, ink: Colour) -> None:
    """A scale and the points of the compass."""
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    low, high = corners(scene, pitch * rng.uniform(1, 2))
    count, size = rng.randint(4, 10), pitch * rng.uniform(0.35, 0.7)
    ticks = np.linspace(-0.5, 0.5, count) * (high - low).real * rng.uniform(0.3, 0.8)
    size = min(size, 0.7 * (ticks[1] - ticks[0]))
    places = ticks + complex((low + high).real / 2, high.imag)
    draw(canvas, [places, *(at + np.array([0, -0.5j * size]) for at in places)], 1.5, ink)
    chequered = rng.maybe(0.4)
    for index, at in enumerate(places):
        write(canvas, str(10 * index), at + 0.9j * size, size * 0.8, ink)
        if chequered and index % 2:
            block(canvas, box(places[index - 1], at - 0.4j * size), ink)
    if rng.maybe(0.5) and (place := free_place(scene, 1.5 * pitch)) is not None:
        (part, at), north = patch(canvas, place, 2.5 * pitch), rng.heading() * pitch
        part.paint(arrow(part, at + north, 2 * north, "barbed"), ink)
        draw(part, [at + north * np.array([-0.6j, 0.6j])], 1, ink)
        write(part, "N", at + 1.5 * north, size, ink)


def leaders(scene: Scene) -> None:
    """Fine lines from letters in the margin to places in the maze."""
    rng, rim = scene.canvas.rng, scene.layout.rim.points
    for _ in range(rng.randint(2, 5)):
        edge = complex(rng.choice(rim))
        way = edge / max(abs(edge), 1e-6) * np.exp(1j * rng.gauss(0, 0.3))
        line = scene.view.place(edge + way * np.array([-rng.uniform(0.5, 3), 1, 1.5]))
        if not by_a_door(scene, line, 0):
            draw(scene.canvas, [line[:2]], 1, scene.ink)
            write(
                scene.canvas, rng.choice("ABCDabc123"), line[2], 0.7 * scene.shapes.pitch, scene.ink
            )


def binding(scene: Scene) -> None:
    """A spiral, punched holes, or the shadow of a book's gutter."""
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    low, high = corners(scene, pitch * rng.uniform(0.8, 2.5))
    out, edge = rng.choice([(-1 + 0j, low), (1 + 0j, high), (-1j, low)])
    dark, kind = grey(255 * scene.negative), rng.pick(spiral=3, holes=1, gutter=3)
    if kind == "gutter":
        away = canvas.ramp(out) - ((edge - complex(canvas.width, canvas.height) / 2) / out).real
        shade: Field = unit(1 - np.abs(away) / (pitch * rng.scale(0.5, 3))) ** 3
        canvas.paint(shade, dark, rng.uniform(0.3, 0.9))
        return
    size, wire = pitch * rng.scale(0.15, 0.4), grey(rng.uniform(0, 200))
    step = size * (rng.uniform(3, 5) if kind == "spiral" else 16)
    for along in np.arange(-60, 60) * step:
        at = edge + 1j * out * along
        block(canvas, at + size * CIRCLE[::2], 0.8 * dark + 25)
        if kind == "spiral":
            loop = 3 + 3 * CIRCLE[::2].real + 1j * (0.5 * CIRCLE[::2].imag + 0.5 * CIRCLE[::2].real)
            draw(canvas, [at + out * size * loop], size / 2, wire)

"""What shows an end on the floor: dots, cells, letters, tokens and little pictures."""

import cmath

import numpy as np
from press.icons import star

from . import clipart, figures
from .arrows import arrow
from .canvas import Canvas, blur
from .chance import Chance, Colour, grey
from .draft import Scene
from .figures import CIRCLE, SQUARE
from .lettering import SYMBOLS, lettering, written
from .manners import Manner, legible
from .patches import is_near, patch, press

SIGNS = {True: "☺☻♟♞●◉►✦", False: "★★☆⚑⚐✖✘♥◎✪♛⌂◆✿"}


def choose_mark(rng: Chance) -> str:
    real, program = 0.3 + 3 * (rng.genre == "photo"), 1 + 1.5 * (rng.genre == "screen")
    return rng.pick(
        disc=4.5,
        tile=2.5 * program,
        cell=3.5 * program,
        shape=1.6,
        speck=0.8 * (rng.genre != "photo"),
        letter=2,
        badge=0.8,
        symbol=0.7,
        icon=2.6,
        word=0.7,
        ball=0.5 + 0.5 * real,
        scribble=real,
        token=real,
        pointer=0.4,
        tag=0.15 * real,
    )


def _shape(canvas: Canvas, at: complex, radius: float, manner: Manner) -> None:
    """A ring, a cross, a star, a target, a flag or the like."""
    rng, goal = canvas.rng, not manner.start
    kind = rng.pick(ring=2, cross=2 * goal, star=2 * goal, target=goal, flag=goal, corners=1.5)
    if kind == "cross":
        mask = canvas.stroke([at + radius * 0.8 * SQUARE[i:4:2] for i in (0, 1)], radius / 2.5)
    elif kind == "ring":
        mask = canvas.stroke([at + radius * 0.85 * CIRCLE], max(1.5, radius * rng.scale(0.15, 0.5)))
    elif kind == "target":
        mask = canvas.stroke([at + radius * s * CIRCLE for s in (0.1, 0.5, 0.95)], radius / 4)
    elif kind == "flag":
        cloth = at + radius * np.array([-0.6 - 1j, 1 - 0.45j, -0.6 + 0.1j])
        pole = canvas.stroke([at + radius * np.array([-0.6 - 1j, -0.6 + 1j])], radius / 5)
        mask = np.maximum(pole, canvas.fill([cloth]))
    else:
        corners = CIRCLE[:: rng.choice([8, 8, 6, 4])] * 1j ** rng.randrange(4)
        mask = canvas.fill([at + radius * 1.2 * (np.array(star()) if kind == "star" else corners)])
    canvas.paint(mask, manner.hue)


def _scribble(canvas: Canvas, at: complex, room: float, manner: Manner) -> None:
    """A dot that a pen has filled in, or a cross or ring in two strokes."""
    rng = canvas.rng
    kind, turns = rng.pick(zigzag=2, coil=3, cross=2 - manner.start, ring=1), np.arange(0, 1, 0.02)
    lines = [rng.arrays.uniform(-1, 1, (rng.randint(8, 30), 2)) @ [1, 1j]]
    if kind == "cross":
        lines = [SQUARE[i:4:2] + np.array([rng.offset(0.2), rng.offset(0.2)]) for i in (0, 1)]
    elif kind != "zigzag":
        radii = np.sqrt(turns) * 1.1 if kind == "coil" else 1 + 0.25 * turns
        sweep = turns * (rng.uniform(15, 30) if kind == "coil" else rng.uniform(6.5, 9))
        lines = [radii * np.exp(1j * sweep) * rng.heading() + rng.arrays.normal(0, 0.05, 50)]
    radius, width = room * (0.2 + 0.2 * manner.size), max(1.6, room * rng.uniform(0.06, 0.16))
    canvas.paint(canvas.stroke([at + radius * line for line in lines], width), manner.hue)


def _token(canvas: Canvas, at: complex, room: float, colour: Colour, negative: bool) -> None:
    """A thing that has been put down: a note, a cap, a coin or a robot. Or a hole."""
    rng, dark = canvas.rng, grey(255 * negative)
    kind, radius = rng.pick(note=3, cap=3, robot=1.5, hole=1), room * rng.uniform(0.25, 0.45)
    shape = CIRCLE
    if kind in ("note", "robot"):
        shape = SQUARE.real + 1j * SQUARE.imag * rng.uniform(0.6, 1)
        shape = (shape + [rng.offset(0.06) for _ in shape]) * cmath.rect(0.9, rng.gauss(0, 0.3))
    body, aside = canvas.fill([at + radius * shape]), rng.heading() * radius * 0.2
    canvas.paint(blur(canvas.fill([at + aside + radius * shape]), 1.5), dark, rng.uniform(0, 0.5))
    canvas.paint(body, canvas.mottled(colour, canvas.noise(radius + 2), grey(10)))
    if kind == "cap":
        rim = canvas.stroke([at + radius * rng.uniform(0.6, 0.9) * CIRCLE], radius / 6)
        canvas.paint(rim, rng.choice([grey(0), grey(255)]), 0.4)
    elif kind == "hole":
        canvas.paint(canvas.fill([at + aside / 2 + radius * 0.8 * CIRCLE]), dark, 0.85)
    elif kind == "robot":
        for _ in range(rng.randint(3, 7)):
            part = at + rng.offset(radius / 2.5) + shape * radius * rng.uniform(0.15, 0.4)
            canvas.paint(canvas.fill([part]), rng.choice([dark, dark, rng.colour()]))


def _text(scene: Scene, at: complex, kind: str, manner: Manner, room: float) -> None:
    rng = scene.canvas.rng
    mask = written(manner.letter if kind == "letter" else manner.word, manner.face, rng)
    if kind == "symbol":
        mask = lettering(rng.choice(SIGNS[manner.start]), SYMBOLS)
    height = max(9, room * (0.55 + 0.4 * manner.size))
    if kind == "word":
        wide = room * (0.95 + manner.size * (room < 1.2 * scene.shapes.pitch))
        height = min(0.7 * room, max(8, wide * len(mask) / mask.shape[1]))
        if rng.maybe(0.4):  # on a label
            label = np.ones((len(mask) + 8, mask.shape[1] + 8), np.float32)
            press(scene.canvas, label, at, height * len(label) / len(mask), scene.ground)
    colour = manner.hue if kind == "symbol" or manner.size * 7 % 1 < 0.4 else manner.pen
    press(scene.canvas, mask, at, height, colour)


def _coloured(scene: Scene, at: complex, kind: str, manner: Manner, room: float) -> None:
    """A disc, a square or a whole cell, perhaps with something on it."""
    canvas, at = patch(scene.canvas, at, 1.2 * max(room, scene.shapes.pitch))
    rng, colour, inked = canvas.rng, manner.hue, manner.hue is scene.ink
    radius = room * (0.2 + manner.size * (0.17 if inked else 0.32))
    if kind == "speck" and not inked:
        radius = room * (0.1 + 0.1 * manner.size)
    elif kind == "badge":
        radius = room * (0.4 + 0.1 * manner.size)
    elif kind == "cell" and not inked:
        radius = (
            room / 2 if manner.size < 0.8 else max(room, min(scene.shapes.pitch, 1.3 * room)) / 2
        )
    elif kind == "disc" and not inked and manner.size > 0.85:  # it spills over the hedges
        radius = max(radius, scene.shapes.pitch * rng.uniform(0.5, 0.85))
    radius = max(radius, 2.6, 0.14 * scene.shapes.pitch * (kind != "speck"))
    square = kind in ("cell", "tile") and (scene.layout.square or kind == "tile")
    shape = SQUARE * scene.view.turn if square else CIRCLE
    if kind != "cell" and not scene.view.upright:
        at += rng.offset(room / 12)
    outline = [at + radius * shape]
    if kind == "disc" and not inked and rng.maybe(0.1):  # it glows
        canvas.paint(blur(canvas.fill(outline), radius / 2), colour)
    pale = kind == "cell" and not inked and rng.maybe(0.25)
    canvas.paint(canvas.fill(outline), colour, rng.uniform(0.55, 0.9) if pale else 1)
    extra = rng.pick(bare=14, edged=2.5, lettered=2, spotted=1.2, pointed=0.4, chequered=0.4)
    if kind == "badge" or (extra == "lettered" and radius > 6):
        letter = written(manner.letter, manner.face, rng)
        press(canvas, letter, at, radius * 1.3, scene.ground)
    elif extra == "edged" and radius > 4:
        canvas.paint(canvas.stroke(outline, rng.uniform(1, 2)), scene.ink)
    elif extra == "spotted" and radius > 4:
        spot = canvas.fill([at + CIRCLE * radius * rng.uniform(0.35, 0.65)])
        canvas.paint(spot, rng.choice([scene.ground, scene.ink, rng.vivid()]))
    elif extra == "pointed" and manner.start:
        along = radius * 1.5 * 1j ** rng.randrange(4)
        canvas.paint(arrow(canvas, at + along / 2, along), scene.ground)
    elif extra == "chequered" and square and not manner.start:
        squares = np.kron(np.indices((4, 4)).sum(0) % 2, np.ones((6, 6))).astype(np.float32)
        press(canvas, squares, at, 2 * radius, scene.ground, scene.view.turn)


def mark_place(scene: Scene, at: complex, kind: str, manner: Manner, room: float) -> None:
    """Draw a mark on the floor, where there is `room` pixels for it."""
    if not is_near(scene.canvas, at, 2 * room):
        return
    rng, (canvas, here) = scene.canvas.rng, patch(scene.canvas, at, room)
    manner = legible(scene, manner, at)
    if kind == "word" and room < 3.5 * len(manner.word):  # too small to be read
        kind = "letter"
    if kind in ("letter", "symbol", "icon", "tag") and room < 11:
        kind = "disc"
    if kind == "icon":
        radius = max(6, room * (0.38 + 0.4 * manner.size**2))
        colours = scene.ink, scene.ground
        style = "painted" if radius < 8 and rng.genre != "plate" else manner.style
        clipart.picture(canvas, here, radius, colours, manner.sign, style, scene.negative)
    elif kind in ("letter", "word", "symbol"):
        _text(scene, at, kind, manner, room)
    elif kind == "tag":
        canvas.paint(figures.tag(canvas, here, room * rng.uniform(0.3, 0.45)), scene.ink)
    elif kind == "scribble":
        _scribble(canvas, here, room, manner)
    elif kind == "token":
        _token(canvas, here + rng.offset(room / 14), room, manner.hue, scene.negative)
    elif kind == "ball":
        figures.ball(canvas, here, room * (0.25 + 0.23 * manner.size), manner.hue, scene.negative)
    elif kind == "pointer" and manner.start:
        along = 0.8 * room * scene.view.turn * 1j ** rng.randrange(4)
        shape = rng.choice(["dart", "broad", "headed"])
        canvas.paint(arrow(canvas, here + along / 2, along, shape), manner.hue)
    elif kind in ("shape", "pointer"):
        _shape(canvas, here, max(3.5, room * (0.28 + 0.2 * manner.size)), manner)
    else:
        _coloured(scene, at, kind, manner, room)

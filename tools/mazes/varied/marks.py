"""What shows the ends: dots, letters, words, arrows and pictures, and what stands in a chamber."""

import numpy as np

from . import figures
from .canvas import unit
from .chance import Colour
from .figures import CIRCLE, SQUARE
from .layouts import Door
from .draft import Scene

WORDS = {
    True: [
        "START",
        "Start",
        "Start",
        "start",
        "IN",
        "In",
        "Enter",
        "Entrance",
        "Begin",
        "Start here",
    ],
    False: [
        "END",
        "End",
        "FINISH",
        "Finish",
        "finish",
        "OUT",
        "Exit",
        "EXIT",
        "GOAL",
        "Goal",
        "end",
    ],
}
LETTERS = {True: "SSSSsA", False: "EEEGGFXB"}
HUES = {
    True: [
        (0, 200, 0),
        (0, 255, 0),
        (20, 140, 40),
        (60, 190, 90),
        (0, 60, 255),
        (255, 0, 0),
        (20, 70, 35),
    ],
    False: [
        (255, 0, 0),
        (255, 0, 0),
        (200, 30, 40),
        (240, 80, 60),
        (0, 0, 255),
        (255, 210, 0),
        (120, 30, 30),
    ],
}


def _hue(scene: Scene, start: bool) -> Colour:
    rng = scene.canvas.rng
    if rng.maybe(0.15):
        return scene.ink
    for _ in range(9):
        colour = np.array(rng.choice(HUES[start]), np.float32) + rng.colour(-25, 25)
        colour = rng.vivid() if rng.maybe(0.2) else np.clip(colour, 0, 255)
        colour = 255 - colour if scene.negative else colour
        if min(np.abs(colour - other).max() for other in (scene.ground, scene.ink)) > 45:
            break
    return colour


def mark_place(scene: Scene, at: complex, kind: str, start: bool, room: float) -> None:
    """Draw a mark on the floor, where there is `room` pixels for it."""
    canvas, rng = scene.canvas, scene.canvas.rng
    colour = _hue(scene, start)
    if kind == "icon":
        figures.clip_art(canvas, at, room * rng.uniform(0.3, 0.7), scene.ink, scene.ground)
    elif kind in ("letter", "word"):
        text = rng.choice(LETTERS[start] if kind == "letter" else WORDS[start])
        height = room * (
            rng.uniform(0.5, 0.9) if kind == "letter" else rng.uniform(1, 1.5) / len(text)
        )
        canvas.paint(figures.writing(canvas, text, at, height), rng.choice([colour, scene.ink]))
    elif kind == "badge":
        canvas.paint(
            canvas.fill([at + CIRCLE * room * rng.uniform(0.35, 0.5)]),
            rng.choice([colour, scene.ink]),
        )
        canvas.paint(
            figures.writing(canvas, rng.choice(LETTERS[start]), at, room * 0.5), scene.ground
        )
    elif kind == "tag":
        canvas.paint(figures.tag(canvas, at, room * rng.uniform(0.3, 0.45)), scene.ink)
    elif kind == "scribble":
        tips = rng.arrays.uniform(-0.33, 0.33, (rng.randint(8, 30), 2)) @ [room, room * 1j]
        canvas.paint(canvas.stroke([at + tips], room * rng.uniform(0.06, 0.2)), colour)
    elif kind == "ball":
        figures.ball(canvas, at, room * rng.uniform(0.25, 0.48), colour, scene.negative)
    elif kind == "block" and colour is not scene.ink:
        side = room * rng.choice([1, 1, 0.8, rng.uniform(1, 1.15)])
        canvas.paint(
            canvas.fill([at + SQUARE * scene.view.turn * side / 2]), colour, rng.uniform(0.6, 1)
        )
        if rng.maybe(0.2):
            canvas.paint(
                figures.writing(canvas, rng.choice(LETTERS[start]), at, room * 0.6), scene.ground
            )
    else:
        radius = room * rng.uniform(0.2, 0.4 if colour is scene.ink else 0.62)
        radius = max(radius, scene.shapes.pitch * 0.14)
        at += rng.offset(room / 14) * (not scene.view.upright)
        canvas.paint(figures.blot(canvas, at, radius, scene.view.turn), colour)
        if rng.maybe(0.15):
            canvas.paint(
                figures.blot(canvas, at, radius / 2), rng.choice([scene.ground, rng.vivid()])
            )


def sign_door(scene: Scene, door: Door, kind: str, start: bool) -> complex:
    """An arrow, a word or a picture before a doorway, or in it. Returns its near edge."""
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    at = scene.view.at(door.at)
    out = scene.view.at(door.at + door.outwards) - at
    colour = scene.ink if rng.maybe(0.6) else _hue(scene, start)
    near = rng.uniform(-0.7, 1)
    edge = at + out * (near + 0.3 if kind == "arrow" else max(near, 0.1) + 0.3)
    if kind == "arrow" and rng.maybe(0.2):  # its head all but fills the doorway
        across = 0.5j * out / abs(out) * scene.shapes.alley * rng.uniform(0.75, 1.1)
        base, along = at + out * rng.uniform(-0.1, 0.2), out * rng.uniform(0.3, 0.7)
        head = np.array([base - across, base + rng.choice([-1, -1, 1]) * along, base + across])
        shaft = np.array([base, base + out * rng.scale(0.8, 2.5)])
        width = scene.shapes.alley * rng.uniform(0.08, 0.35)
        canvas.paint(np.maximum(canvas.fill([head]), canvas.stroke([shaft], width)), colour)
        return at
    if kind == "arrow":
        far = near + rng.scale(0.7, 2.8)
        slew = complex(np.exp(1j * rng.choice([0, 0, rng.gauss(0, 0.4)]))) if near > 0 else 1
        tail, tip = at + out * near + out * (far - near) * slew, at + out * near
        tail, tip = (tail, tip) if start else (tip, tail)
        canvas.paint(figures.arrow(canvas, tip, tip - tail), colour)
        near = far
        kind = "word" if rng.maybe(0.3) else ""
    near = max(near, 0.1)
    if kind == "icon":
        radius = rng.scale(0.5, 3)
        place = at + out * (near + radius * rng.uniform(0.75, 1.1))
        if rng.maybe(0.3):
            canvas.paint(figures.engraving(canvas, place, radius * pitch), scene.ink)
        else:
            figures.clip_art(canvas, place, radius * pitch, scene.ink, scene.ground)
    elif kind:
        text = rng.choice(LETTERS[start] if kind == "letter" else WORDS[start])
        height = rng.scale(0.45, 1.5)
        beside = abs(out.real) > abs(out.imag)
        turn = 1j * out / abs(out) if beside and rng.maybe(0.3) else 1
        way = out / abs(out) / turn
        reach = height * (0.42 * len(text) * abs(way.real) + 0.55 * abs(way.imag))
        place = at + out * (near + reach) + rng.offset(pitch * 0.15)
        place += 1j * out * rng.choice([0, 0, rng.gauss(0, 0.35 * height * len(text))])
        canvas.paint(figures.writing(canvas, text, place, height * pitch, turn), colour)
    return edge


def cap_door(scene: Scene, door: Door) -> None:
    """A coloured bar across a doorway, a loop round it, or jambs that lead up to it."""
    canvas, rng, shapes = scene.canvas, scene.canvas.rng, scene.shapes
    kind, out = rng.pick(bar=2, loop=3, jambs=2, scrolls=1), door.outwards
    if kind == "scrolls":
        turn = np.linspace(0, rng.uniform(4, 9), 24)
        curl = (1 - np.exp(-(1j + 0.12) * turn)) * rng.uniform(0.3, 0.7) * 1j + 0.5j * door.width
        curls = [scene.view.place(door.at + out * side) for side in (curl, curl.conjugate())]
        canvas.paint(canvas.stroke(curls, max(shapes.thick, 0.6)), scene.ink)
        return
    if kind == "bar":
        bar = scene.view.place(door.at + out * np.array([-0.4j, 0.4j]) * door.width)
        canvas.paint(canvas.stroke([bar], max(2, shapes.thick)), _hue(scene, rng.maybe(0.5)), 0.8)
        return
    reach = rng.uniform(0.4, 1)
    lines = [door.at + out * (np.array([0, reach]) + side * door.width) for side in (-0.5j, 0.5j)]
    if kind == "loop":
        half = CIRCLE[:13] * -1j
        lines = [door.at + out * (half.real * reach + 0.5j * half.imag * door.width)]
        shapes.inside = np.maximum(shapes.inside, canvas.fill([scene.view.place(lines[0])]))
    placed = [scene.view.place(line) for line in lines]
    canvas.paint(canvas.stroke(placed, max(shapes.thick, 0.6)), scene.ink)
    shapes.true_hedge = np.maximum(shapes.true_hedge, canvas.stroke(placed, max(shapes.thick, 4)))


def bubble(scene: Scene, door: Door, start: bool) -> complex:
    """A room built on to a doorway, with a word or a picture in it. Returns its middle."""
    canvas, rng, shapes = scene.canvas, scene.canvas.rng, scene.shapes
    size = rng.uniform(0.9, 2.4)
    middle = door.at + door.outwards * size * 0.85
    wall = scene.view.place(middle + CIRCLE * size)
    room, beyond = canvas.fill([wall]), 1 - shapes.inside
    canvas.paint(room * beyond * (1 - shapes.true_hedge), scene.ground)
    canvas.paint(canvas.stroke([wall], max(shapes.thick, 0.6)) * beyond, scene.ink)
    shapes.true_hedge = np.maximum(
        shapes.true_hedge, canvas.stroke([wall], max(shapes.thick, 4)) * beyond
    )
    shapes.inside = np.maximum(shapes.inside, room)
    at = scene.view.at(middle)
    mark_place(scene, at, rng.pick(word=3, icon=1), start, 1.4 * size * shapes.pitch)
    return at


def furnish(scene: Scene, at: complex, radius: float, oblong: float) -> None:
    """Trees, a seat, a figure, an inscription or paving, all of which one may walk over."""
    canvas, rng = scene.canvas, scene.canvas.rng
    kind = rng.pick(
        art=3, engraving=3, letter=1, pair=2, paving=2, type=1, seat=2 * oblong**2, fountain=2
    )
    if kind == "engraving":
        canvas.paint(figures.engraving(canvas, at, radius * rng.uniform(0.45, 0.95)), scene.ink)
    elif kind == "letter":
        height = min(radius, scene.shapes.pitch) * rng.uniform(0.7, 1.2)
        canvas.paint(figures.writing(canvas, rng.choice("ABCOab*+"), at, height), scene.ink)
    elif kind == "art":
        figures.clip_art(canvas, at, radius * rng.uniform(0.35, 0.9), scene.ink, scene.ground)
    elif kind == "fountain":
        shapes = rng.choices([CIRCLE, CIRCLE, CIRCLE[::3], SQUARE * 0.72], k=rng.randint(1, 3))
        rings = [at + shape * radius * rng.uniform(0.15, 0.7) for shape in shapes]
        canvas.paint(canvas.stroke(rings, rng.uniform(1, 3)), scene.ink)
    elif kind == "pair":
        for side in (-0.45, 0.45):
            figures.clip_art(
                canvas,
                at + side * radius * oblong * scene.view.turn,
                radius * min(0.33 * oblong, 0.9),
                scene.ink,
                scene.ground,
            )
    else:
        shape = rng.choice([CIRCLE, SQUARE * 0.72]) * radius * rng.uniform(0.6, 1)
        if kind == "seat":
            shape = (
                shape.real * rng.uniform(0.5, 1) * oblong + 1j * rng.uniform(0.25, 0.6) * shape.imag
            ) * scene.view.turn
        hatch = canvas.stripes(rng.heading(), rng.scale(3.5, 8), 0.35)
        if rng.maybe(0.5):
            hatch = unit(canvas.noise(rng.scale(2, 4)) * 1.5 + 0.3)
        fill = figures.paragraph(canvas, rng.scale(5, 10)) if kind == "type" else hatch
        edge = canvas.stroke([at + shape], 1.5) * (kind == "seat")
        canvas.paint(np.maximum(canvas.fill([at + shape]) * fill, edge), scene.ink)

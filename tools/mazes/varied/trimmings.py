"""What is set round a maze on purpose: a program's controls, a plot's axes, targets, a border."""

import numpy as np

from . import clipart, figures, ornaments
from .canvas import Field
from .chance import Colour, grey
from .draft import Scene
from .figures import CIRCLE, rounded
from .lettering import PLAIN, lettering, words
from .outskirts import box, corners
from .patches import block, draw, is_near, patch, press

LABELS = (
    "File,Edit,View,Help,New maze,Generate,Solve,Reset,Start,Stop,Pause,Clear,Step,Size: 20,"
    "Level 1,Score: 120,Time 00:42,Moves: 0,BFS,A*,Speed,Width,Height,Wall,Path,Visited,End"
).split(",")


def _control(scene: Scene, at: complex, size: float, face: str, pen: Colour, kind: str) -> None:
    canvas, rng = scene.canvas, scene.canvas.rng
    if kind == "tool":
        sign = rng.choice(clipart.TOOLS + clipart.PRIZES)
        clipart.picture(canvas, at, size * 0.7, (pen, 255 - pen), sign, "painted", scene.negative)
        return
    if kind == "slider":
        draw(canvas, [at + size * np.array([-2, 2])], size / 5, pen)
        block(canvas, at + size * (rng.uniform(-2, 2) + CIRCLE * 0.4), rng.vivid())
        return
    if kind == "button":
        outline = at + size * rounded(2.3 + 0.8j, 0.3)
        block(canvas, outline, (255 - pen) * 0.7 + 0.3 * rng.colour())
        draw(canvas, [outline], 1, pen * 0.5 + 64)
    elif kind == "key":
        block(canvas, at + size * (0.45 * figures.SQUARE - 2.3), rng.vivid())
    mask = lettering(rng.choice(LABELS), face)
    press(canvas, mask, at, min(size * 0.8, 3.6 * size * len(mask) / mask.shape[1]), pen)


def _controls(scene: Scene, ink: Colour) -> None:
    """Title bars, toolbars and panels, with buttons, a key to the colours or a terminal's text."""
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    low, high = corners(scene, pitch * rng.choice([0, 0, 0.3, 1]))
    sides = [(-1 + 0j, low), (1 + 0j, high), (1j, high), (-1j, low)]
    size, face = max(8, pitch * rng.scale(0.4, 1.2)), rng.choice([*PLAIN, "SansMono"])
    for out, edge in sorted(rng.sample(sides, rng.randint(1, 3)), key=sides.index):
        colour = rng.choice([grey(rng.uniform(0, 255)), grey(238), scene.ground, rng.colour()])
        pen, far = grey(15 if colour.mean() > 120 else 240), canvas.width + canvas.height
        block(canvas, edge + out * box(-1j * far, far + 1j * far), colour)
        if rng.maybe(0.4):
            draw(canvas, [edge + out * np.array([-1j, 1j]) * far], 1, pen * 0.5 + 64)
        kinds = rng.sample(["button", "button", "label", "label", "key", "tool", "slider"], 2)
        step = size * (2.1j if out.real else 5.2)
        first = complex(edge.real + 3 * size * out.real, low.imag + size)
        if out.imag:
            first = complex(low.real + 2.5 * size, edge.imag + 1.2 * size * out.imag)
        if out.imag and rng.maybe(0.25):
            for row in range(3):
                text = lettering(words(rng, 6), "SansMono")
                at = first + size * complex(
                    text.shape[1] / len(text) / 2 - 2.5, 1.3 * row * out.imag
                )
                press(canvas, text, at, size, pen)
            continue
        for index in range(rng.randint(0, 9)):
            if is_near(canvas, at := first + step * index, 3 * size):
                _control(scene, at, size, face, pen, rng.choice(kinds))
        if out == -1j and rng.maybe(0.5):
            _title_bar(scene, low - 1j * size * rng.choice([0, 2.4]), high.real, size)


def _title_bar(scene: Scene, left: complex, right: float, size: float) -> None:
    canvas, rng = scene.canvas, scene.canvas.rng
    colour, middle = rng.choice([grey(250), grey(215), grey(45), rng.colour()]), left - 1j * size
    pen = grey(15 if colour.mean() > 120 else 240)
    block(canvas, box(left - 2j * size, complex(right, left.imag)), colour)
    title = lettering(rng.choice(["Maze", "pygame window", "Maze Solver", "maze.png"]), "Sans")
    press(canvas, title, complex((left.real + right) / 2, middle.imag), size * 0.8, pen)
    if rng.maybe(0.5):
        press(
            canvas, lettering("–  □  ×", "Sans"), complex(right - 3 * size, middle.imag), size, pen
        )
        return
    for index, lamp in enumerate(np.array([(255, 95, 85), (255, 190, 45), (40, 200, 65)])):
        place = middle + size * (1 + 1.4 * index + 0.45 * CIRCLE)
        block(canvas, place, 255 - lamp if scene.negative else lamp)


def _axes(scene: Scene, ink: Colour) -> None:
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    low, high = corners(scene, pitch * rng.choice([0, 0.2, 0.8]))
    size, step = pitch * rng.scale(0.3, 0.8), pitch * rng.choice([1, 2, 5])
    lines = [box(low, high)]
    ticks = [(complex(x, high.imag), 1j) for x in np.arange(low.real, high.real, step)]
    ticks += [(complex(low.real, y), -1) for y in np.arange(low.imag, high.imag, step)]
    for at, out in ticks:
        if is_near(canvas, at):
            lines.append(np.array([at, at + out * size / 2]))
            number = lettering(str(5 * rng.randrange(12)), "Sans")
            press(canvas, number, at + out * size * 1.5, size, ink)
    canvas.paint(canvas.stroke(lines, rng.uniform(0.7, 2)), ink)


def _targets(scene: Scene, ink: Colour) -> None:
    """The four marks by which a camera finds the corners, or the pins or tape that hold them."""
    rng, rim = scene.canvas.rng, scene.layout.extent
    size, colour = rng.scale(0.15, 0.9), rng.choice([ink, rng.vivid(), rng.vivid()])
    gap, coded = size * rng.uniform(0.7, 2), rng.maybe(0.25)
    shape, radius = rng.choice([CIRCLE, figures.SQUARE]) * size, size * scene.shapes.pitch
    for corner in box(*(complex(f(rim.real), f(rim.imag)) for f in (np.min, np.max)))[:4]:
        corner += gap * complex(np.sign(corner.real), np.sign(corner.imag))
        if coded:
            canvas, at = patch(scene.canvas, scene.view.at(corner), 1.2 * radius)
            canvas.paint(figures.tag(canvas, at, radius), colour)
        else:
            block(scene.canvas, scene.view.place(corner + shape), colour)


def draw_trimmings(scene: Scene, maze: Field, ink: Colour) -> None:
    rng, screen = scene.canvas.rng, scene.view.upright and scene.layout.square
    kind = rng.pick(
        none=16 / rng.luck**0.5,
        controls=(0.3 + 4 * screen) * (2 if rng.genre == "screen" else 1),
        axes=1.5 * screen,
        targets=1.2 * (2 if rng.genre == "photo" else 0.5),
        border=0.8,
        fleurons=0.8 * (rng.genre not in ("screen", "photo")),
    )
    if kind == "border":
        ornaments.border(scene, maze, ink)
    elif kind != "none":
        drawn = {"controls": _controls, "axes": _axes, "targets": _targets}
        drawn.get(kind, ornaments.fleurons)(scene, ink)

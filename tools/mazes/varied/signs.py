"""What stands at a doorway: arrows, words, pictures, gateposts and rooms that are built on."""

import cmath

import numpy as np

from . import clipart
from .arrows import arrow
from .canvas import Field
from .chance import Colour
from .draft import Scene
from .figures import CIRCLE, SQUARE, rounded
from .layouts import Door
from .lettering import written
from .manners import Manner
from .marks import mark_place
from .patches import block, draw, patch, press


def _bearings(scene: Scene, door: Door) -> tuple[complex, complex, float]:
    """The doorway, a pitch outwards from it, and how many of those the canvas has room for."""
    at, canvas = scene.view.at(door.at), scene.canvas
    out = scene.view.at(door.at + door.outwards) - at
    out = out if abs(out) > 1e-3 else complex(scene.shapes.pitch)
    ways = (at.real, out.real, canvas.width), (at.imag, out.imag, canvas.height)
    space = min(((side * (step > 0)) - here) / step for here, step, side in ways if step)
    return at, out, max(space, 1.3)


def _label(
    scene: Scene, mask: Field, at: complex, height: float, turn: complex, pen: Colour
) -> None:
    """Words in a box, on a banner or in a speech bubble."""
    canvas, rng = scene.canvas, scene.canvas.rng
    half = complex(mask.shape[1] / len(mask) + 0.8, 1.7) * height / 2
    outline = at + turn * rounded(half, rng.choice([0, 0.4, 1]) * half.imag)
    filled, paper = rng.maybe(0.5), scene.ground
    if np.abs(pen - paper).max() < 60:
        paper = scene.ink
    block(canvas, outline, pen if filled else paper)
    draw(canvas, [outline], rng.uniform(1, 2.5), pen)
    if rng.maybe(0.2):
        tail = at + turn * (1j * half.imag + height * np.array([-0.3, -0.5 + 0.6j, 0.3]))
        draw(canvas, [tail], 2, pen)
    press(canvas, mask, at, height, paper if filled else pen, turn)


def _word(
    scene: Scene, door: Door, text: str, manner: Manner, near: float, aside: float
) -> complex:
    """`near` pitches before the doorway or, if `aside` is not 0, that far to one side."""
    rng, (at, out, space) = scene.canvas.rng, _bearings(scene, door)
    mask, way = written(text, manner.face, rng), out / abs(out)
    height = max(0.45 * 3.6**manner.size * (1 + text.count("\n")), 8 / abs(out))
    long, boxed = mask.shape[1] / len(mask), len(text) > 1 and manner.size * 9 % 1 < 0.2
    ahead = patch(scene.canvas, at + out * (near + 1), 0.9 * abs(out))[0].pixels
    boxed = boxed or float(ahead[..., 1].std()) > 0.3 * scene.contrast  # or it could not be read
    cramped = abs(way.real) > 0.7 and near + height * long > space and len(text) > 1
    turn: complex = 1 if scene.view.upright else cmath.rect(1, rng.gauss(0, 0.08))
    if len(text) > 1 and rng.maybe(0.7 if cramped else 0.15):  # along the hedge
        turn = 1j * way * (1 if way.imag < 0.5 else -1)
    across = way / turn
    half = complex(long + 0.8 * boxed, 1 + 0.7 * boxed) / 2
    deep = half.real * abs(across.real) + half.imag * abs(across.imag)
    wide = half.real * abs(across.imag) + half.imag * abs(across.real)
    height = max(min(height, (space - near) / (2 * deep)), min(height, 9 / abs(out)))
    shift = rng.choice([0, rng.gauss(0, 0.15), rng.uniform(-1, 1) * height * wide])
    if aside:
        shift = np.sign(aside) * (abs(aside) + height * wide)
        inwards = complex(scene.canvas.width, scene.canvas.height) / 2 - at
        shift = abs(shift) * np.sign((inwards / out).imag) if abs(inwards) > 1 else shift
    place = at + out * complex(near + height * deep, shift)
    if boxed:
        _label(scene, mask, place, height * abs(out), turn, manner.pen)
    else:
        press(scene.canvas, mask, place, height * abs(out), manner.pen, turn)
    return place


def _arrow(scene: Scene, door: Door, manner: Manner, kind: str) -> tuple[complex, float]:
    """Returns its middle, and how many pitches out it reaches."""
    rng, (at, out, space) = scene.canvas.rng, _bearings(scene, door)
    length = 0.7 * 4**manner.size if kind != "dart" else 0.4 + 0.6 * manner.size
    near = rng.choice([rng.uniform(0.1, 0.9), rng.uniform(0.1, 0.5), rng.uniform(-0.7, 0.1)])
    if rng.maybe(0.12):  # within the first cell
        near, length = -0.85, min(length, rng.uniform(0.7, 1.3))
    elif near < 0 and kind in ("broad", "open", "dart", "fancy"):
        length = min(length, 1.3 * scene.shapes.alley / abs(out) + 0.2)
    length = max(min(length, space - near), 0.45, 7 / abs(out))
    slew = cmath.rect(1, rng.choice([0, 0, 0, rng.uniform(-1.1, 1.1)]) * (near > 0.2))
    inner, along = at + out * near, out * length * slew
    canvas, middle = patch(scene.canvas, inner + along / 2, abs(along) * 1.1)
    along *= -1 if manner.start else 1
    canvas.paint(arrow(canvas, middle + along / 2, along, kind), manner.pen)
    return inner + out * length * slew * 0.45, near + length * slew.real


def _picture(scene: Scene, door: Door, manner: Manner, near: float) -> complex:
    rng, (at, out, space) = scene.canvas.rng, _bearings(scene, door)
    radius = max(0.6, min(0.7 * 5**manner.size * rng.uniform(0.8, 1.2), 0.55 * (space - near)))
    overlap = rng.choice([0, 0, 0.2, rng.uniform(0.2, 1)]) * min(radius, 1) * (near < 0.2)
    place = at + out * complex(near + radius - overlap, rng.gauss(0, 0.25) * radius)
    colours, size = (scene.ink, scene.ground), radius * abs(out)
    clipart.picture(scene.canvas, place, size, colours, manner.sign, manner.style, scene.negative)
    return place - out * radius / 2


def sign_door(scene: Scene, door: Door, kinds: set[str], manner: Manner, shape: str) -> complex:
    """Any of an arrow of this shape, a word, a letter and a picture. Returns where the first is."""
    rng, places = scene.canvas.rng, []
    clear = 0.5 * scene.shapes.thick / scene.shapes.pitch + rng.uniform(0.08, 0.45)
    near, aside = clear, rng.uniform(0.3, 0.7) * ("capped" in kinds or rng.maybe(0.15))
    if "arrow" in kinds:
        place, reach = _arrow(scene, door, manner, shape)
        places, near = [place], max(reach + 0.15, clear)
        crowded = _bearings(scene, door)[2] - near < 1
        aside = 0.6 * (crowded or rng.maybe(0.35))
    if "icon" in kinds:
        places.append(_picture(scene, door, manner, near if places else 0))
        aside = 0.8 * 5**manner.size
    if "letter" in kinds and not places and "capped" not in kinds and rng.maybe(0.3):
        places.append(scene.view.at(door.at))  # in the gap itself
        mark_place(scene, places[0], "letter", manner, max(scene.shapes.alley, 12))
    elif kinds & {"word", "letter"}:
        text = manner.word if "word" in kinds else manner.letter
        places.append(_word(scene, door, text, manner, clear if aside else near, aside))
    return places[0]


def plug_door(scene: Scene, door: Door, manner: Manner) -> None:
    """A coloured piece of the outer hedge, where the doorway is."""
    deep = max(scene.shapes.thick, 4, 0.15 * scene.shapes.pitch) / scene.shapes.pitch
    wide = max(door.width - scene.shapes.thick / scene.shapes.pitch, 0.4)
    bar = door.at + door.outwards * (SQUARE.real * deep + 1j * SQUARE.imag * wide) / 2
    block(scene.canvas, scene.view.place(bar), manner.hue)


def cap_door(scene: Scene, door: Door, kind: str) -> None:
    """A loop round a doorway, jambs or steps that lead up to it, or posts or scrolls beside it."""
    canvas, rng, shapes = scene.canvas, scene.canvas.rng, scene.shapes
    out, sides, thick = door.outwards, (-0.5j * door.width, 0.5j * door.width), shapes.thick
    if kind == "scrolls":
        turn = np.linspace(0, rng.uniform(4, 9), 24)
        curl = (1 - np.exp(-(1j + 0.12) * turn)) * rng.uniform(0.3, 0.7) * 1j + sides[1]
        curls = [scene.view.place(door.at + out * side) for side in (curl, curl.conjugate())]
        draw(canvas, curls, thick, scene.ink)
        return
    if kind == "posts":
        shape, hollow = rng.choice([CIRCLE, SQUARE]) * rng.uniform(0.14, 0.3), rng.maybe(0.4)
        for side in sides:
            post = scene.view.place(door.at + out * (side * 1.25 + shape))
            block(canvas, post, scene.ground if hollow else scene.ink)
            draw(canvas, [post], 1.5, scene.ink)
        return
    if kind == "steps":
        flare, rise = rng.choice([0, 0.15]), rng.uniform(0.18, 0.3)
        steps = [np.array(sides) * (1 + flare * i) + rise * i for i in range(1, rng.randint(4, 7))]
        steps += [np.array([step[i] for step in steps]) for i in (0, 1)]
        draw(canvas, [scene.view.place(door.at + out * step) for step in steps], 1, scene.ink)
        return
    reach = rng.uniform(0.4, 1) if kind == "loop" else rng.scale(0.4, 2)
    lines = [door.at + out * (np.array([0, reach]) + side) for side in sides]
    if kind == "loop":
        half = CIRCLE[:13] * -1j
        lines = [door.at + out * (half.real * reach + 0.5j * half.imag * door.width)]
        shapes.inside = np.maximum(shapes.inside, canvas.fill([scene.view.place(lines[0])]))
    placed = [scene.view.place(line) for line in lines]
    canvas.paint(canvas.stroke(placed, max(thick, 0.6)), scene.ink)
    shapes.true_hedge = np.maximum(shapes.true_hedge, canvas.stroke(placed, max(thick, 4)))


def bubble(scene: Scene, door: Door, manner: Manner, kind: str) -> complex:
    """A room built on to a doorway, with a word or a picture in it. Returns its middle."""
    canvas, rng, shapes = scene.canvas, scene.canvas.rng, scene.shapes
    deep = max(0.8, min(0.9 + 1.3 * manner.size, 0.5 * _bearings(scene, door)[2]))
    half = complex(deep, deep * rng.uniform(1, 1.7))
    outline = CIRCLE.real * half.real + 1j * CIRCLE.imag * half.imag
    if manner.size * 9 % 1 < 0.5:
        outline = rounded(half, 0.3 * deep * (not scene.layout.square))
    middle = door.at + door.outwards * deep * 0.8
    wall = scene.view.place(middle + outline * door.outwards)
    room, beyond = canvas.fill([wall]), 1 - shapes.inside
    canvas.paint(room * beyond * (1 - shapes.true_hedge), scene.ground)
    canvas.paint(canvas.stroke([wall], max(shapes.thick, 0.6)) * beyond, scene.ink)
    hedge = canvas.stroke([wall], max(shapes.thick, 4)) * beyond
    shapes.true_hedge = np.maximum(shapes.true_hedge, hedge)
    shapes.inside = np.maximum(shapes.inside, room)
    at = scene.view.at(middle + 0.1 * deep * door.outwards)
    wide = float(np.ptp(wall.real)) * 0.7 if kind == "word" else 1.2 * deep * shapes.pitch
    mark_place(scene, at, kind, manner, wide)
    return at

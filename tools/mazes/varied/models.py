"""Mazes that were built or planted, and photographed from above. Colours here are the true ones."""

import cv2
import numpy as np

from .canvas import Field, Paint, blur, grown, shifted, unit
from .chance import Chance, Colour, brightness, grey
from .draft import Scene
from .paving import rungs, spaced_along
from .relief import cast_shadow, wall_sides

BRICKS = [
    (200, 30, 25),
    (240, 200, 20),
    (20, 80, 180),
    (240, 240, 235),
    (25, 25, 25),
    (30, 140, 60),
]


def _tint(rng: Chance, *levels: float) -> Colour:
    return np.array(levels, np.float32) * rng.uniform(0.75, 1.15) + rng.colour(-10, 10)


def _stuff(rng: Chance, **weights: float) -> tuple[str, Colour]:
    colours = {
        "pine": _tint(rng, 220, 185, 135),
        "oak": _tint(rng, 150, 100, 55),
        "card": _tint(rng, 185, 150, 110),
        "snow": grey(rng.uniform(200, 250)) + rng.colour(-6, 6),
        "soot": grey(rng.uniform(12, 70)) + rng.colour(-6, 6),
        "stone": grey(rng.uniform(90, 190)) + rng.colour(-12, 12),
        "paint": rng.vivid() * rng.uniform(0.7, 1) + rng.uniform(0, 40),
    }
    name = rng.pick(**weights)
    return name, np.clip(colours[name], 0, 255)


def _lay_floor(scene: Scene, everywhere: bool) -> Colour:
    """A board a little larger than the maze, or the floor of the room."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    name, colour = _stuff(rng, pine=3, oak=1, card=2, snow=3.5, soot=2, stone=1.5, paint=1.3)
    grain = canvas.noise(rng.scale(1.5, 5)) * rng.uniform(0.1, 0.6)
    if name in ("pine", "oak"):
        span = rng.scale(2, 9)
        grain += canvas.noise(span, 20) if rng.maybe(0.5) else canvas.noise(20 * span, 0.05)
    else:
        grain += canvas.noise(rng.scale(20, 120)) * 0.5
    if rng.maybe(0.3 if everywhere else 0.1):  # planks or tiles
        side = shapes.pitch * rng.scale(0.8, 4)
        for way in (1, 1j)[: rng.randint(1, 2)]:
            grain -= canvas.stripes(scene.view.turn * way, side, 1.5 / side) * rng.uniform(1, 3)
    floor = canvas.mottled(colour, grain, (colour + 40) * rng.uniform(0.01, 0.06))
    if everywhere:
        canvas.pixels[:] = floor
    else:
        margin = shapes.thick / 2 + rng.choice([0, 0, rng.uniform(0, 1)]) * shapes.pitch
        canvas.paint(grown(shapes.inside, margin), floor)
    return colour


def _unlike(floor: Colour, least: float, rng: Chance, **weights: float) -> Colour:
    while True:
        colour = _stuff(rng, **weights)[1]
        if abs(brightness(colour - floor)) > least:
            return colour


def _bricks(scene: Scene, floor: Colour, top: Colour) -> Paint:
    """Toy bricks of a few colours, with studs on them and on the floor."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    side = max(4.0, shapes.thick / rng.choice([1, 1, 2]))
    across, down = (canvas.stripes(scene.view.turn * way, side, 0.55) for way in (1, 1j))
    studs = across * down
    studs = shifted(studs, 1.5 * rng.heading()) - studs
    canvas.pixels += cv2.merge([studs * shapes.inside * rng.uniform(5, 25)] * 3)
    colours = [c for c in np.array(BRICKS, np.float32) if np.abs(c - floor).max() > 90]
    tops = np.array(canvas.spread(top), np.uint8, order="C")
    if colours and rng.maybe(0.7):
        for at in spaced_along(shapes.lines, shapes.pitch * rng.uniform(0.7, 1.5))[0]:
            middle, reach = (round(at.real), round(at.imag)), round(shapes.pitch / 2)
            box = [(middle[0] + by, middle[1] + by) for by in (-reach, reach)]
            cv2.rectangle(tops, box[0], box[1], rng.choice(colours).tolist(), -1)
    return canvas.mottled(tops.astype(np.float32), studs, grey(rng.uniform(10, 35)))


def build(scene: Scene) -> None:
    """Walls of wood, card, foam or toy bricks."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    scene.use_true_colours()
    floor = _lay_floor(scene, rng.maybe(0.2))
    top = side = _unlike(floor, 50, rng, pine=3, oak=2, card=2, snow=4, soot=2, paint=2.5)
    alike = brightness(floor) > 110 and shapes.thick > 2.5 and rng.maybe(0.25)
    if alike:  # all of one stuff, so that only light and shade show the walls
        top, side = np.minimum(floor * rng.uniform(1.08, 1.3), 255), floor * rng.uniform(0.5, 0.8)
    elif rng.maybe(0.3):  # the top is painted, or the sides are scorched
        side = _unlike(floor, 30, rng, snow=3, pine=1, soot=1, oak=1)
    tops: Paint = canvas.mottled(top, canvas.noise(rng.scale(2, 30)), top * rng.uniform(0, 0.05))
    paint: Paint = side
    if shapes.thick > max(4, 0.2 * shapes.pitch) and not alike and rng.maybe(0.35, "toy"):
        paint = tops = _bricks(scene, floor, top)
    faces, feet, upper = wall_sides(scene, rng.uniform(0.35 if alike else 0.15, 0.65))
    cast_shadow(scene, feet, rng.uniform(0.05, 0.5), rng.uniform(0.3 if alike else 0.08, 0.5))
    lit = rng.uniform(0.65, 0.95) + (faces - 0.6) * rng.uniform(0.15, 0.55)
    canvas.paint(blur(unit(faces * 9), 0.6), canvas.spread(paint) * cv2.merge([lit] * 3))
    if alike or rng.maybe(0.3):
        canvas.paint(grown(shapes.hedge, 1), side * 0.5, rng.uniform(0.3, 0.8))
    canvas.paint(shapes.hedge, tops)
    if scene.layout.ruled and rng.maybe(0.3):  # posts, or the joints between the walls
        corners = scene.view.place(scene.layout.centres + 0.5 + 0.5j)
        posts = canvas.dots(corners, shapes.thick + rng.choice([0, 2]), True)
        canvas.paint(posts * grown(shapes.hedge, 1), rng.choice([side, top * 0.7, rng.vivid()]))
    shapes.true_hedge = np.maximum(shapes.true_hedge, upper)
    scene.settle_ground(np.maximum(shapes.hedge, upper))


def tape(scene: Scene, cover: Field) -> None:
    """Strips stuck on a floor, which shine and lie over one another."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    scene.use_true_colours()
    colour = _unlike(_lay_floor(scene, rng.maybe(0.65)), 50, rng, soot=4, snow=4, paint=4, pine=1)
    sheen = canvas.noise(shapes.pitch * rng.scale(0.2, 2))
    sheen += rungs(canvas, shapes.lines, shapes.pitch * rng.scale(0.8, 3), shapes.thick, 2) * 2
    canvas.paint(cover, canvas.mottled(colour, sheen, grey(rng.uniform(1, 10))))
    scene.settle_ground(cover)


def plant(scene: Scene) -> None:
    """Green hedges in the sun, on gravel, earth or grass."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    scene.use_true_colours()
    lawn = _tint(rng, 115, 150, 65)
    floor = rng.choice([_tint(rng, 205, 190, 160), _tint(rng, 135, 115, 85), grey(170), lawn])
    green = _tint(rng, rng.uniform(35, 115), rng.uniform(85, 135), rng.uniform(20, 50))
    sunny = rng.maybe(0.65)
    if np.abs(green - floor).max() < 55:
        green *= 0.55
    fine, clumps = canvas.noise(rng.scale(1.5, 3.5)), canvas.noise(max(3, shapes.pitch / 4))
    patches = canvas.noise(shapes.pitch * rng.scale(1, 5))
    if rng.maybe(0.8):
        beyond = rng.choice([lawn, lawn, floor])
        canvas.pixels[:] = canvas.mottled(beyond, patches + fine / 2, beyond * 0.06)
        if rng.maybe(0.6):  # trees
            clear = grown(shapes.inside, shapes.pitch * rng.uniform(1, 2))
            wood = unit(
                4 * (canvas.noise(shapes.pitch * rng.uniform(2, 5)) + clumps / 5 - 2 * clear)
            )
            canvas.paint(
                wood * (1 - clear), canvas.mottled(green * 0.7, clumps + fine, green * 0.2)
            )
    walks = grown(shapes.inside, shapes.thick / 2 + shapes.pitch * rng.choice([0, 0.7]))
    canvas.paint(walks, canvas.mottled(floor, patches + fine / 2, floor * rng.uniform(0.02, 0.07)))
    soft = blur(shapes.hedge, min(shapes.thick, shapes.alley) / 5)
    ragged = (clumps + fine / 2) * rng.uniform(0.02, 0.11)
    shapes.hedge = unit((soft + ragged - 0.45) * 6) * grown(shapes.hedge, 2)
    faces, feet, upper = wall_sides(scene, rng.choice([0.05, rng.uniform(0.1, 0.45)]))
    reach, depth = (rng.uniform(0.25, 0.9), rng.uniform(0.45, 0.8)) if sunny else (0.12, 0.4)
    cast_shadow(scene, feet, reach, depth)
    leaves = (fine + clumps * 0.7) * rng.uniform(0.06, 0.2) + patches * rng.uniform(0.02, 0.12)
    canvas.paint(unit(faces * 9), canvas.mottled(green * 0.3, leaves + faces, green * 0.35))
    leaves += (shifted(soft, rng.heading() * 2) - soft) * rng.uniform(0, 0.8) + (soft - 1) * 0.4
    canvas.paint(shapes.hedge, canvas.mottled(green * (1.15 if sunny else 0.9), leaves, green))
    shapes.true_hedge = np.maximum(shapes.true_hedge, upper)
    scene.settle_ground(shapes.true_hedge)

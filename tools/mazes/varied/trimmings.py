"""What is set round a maze on purpose: a program's controls, a plot's axes, targets, a border."""

import numpy as np

from . import figures
from .canvas import Field, grown, unit
from .chance import Colour, grey
from .draft import Scene
from .figures import SQUARE
from .textures import sprites


def _corners(scene: Scene, gap: float) -> tuple[complex, complex]:
    """Of the upright box that is so many pixels from the maze."""
    rim, aside = scene.view.place(scene.layout.extent), gap + scene.shapes.thick / 2
    return (
        complex(rim.real.min() - aside, rim.imag.min() - aside),
        complex(rim.real.max() + aside, rim.imag.max() + aside),
    )


def _controls(scene: Scene, ink: Colour) -> None:
    """Bars and panels, with buttons and a key to the colours."""
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    low, high = _corners(scene, pitch * rng.choice([0, 0.3, 1]))
    for out, edge in rng.sample([(-1, low), (-1j, low), (1, high), (1j, high)], rng.randint(1, 3)):
        middle = complex(canvas.width, canvas.height) / 2
        beyond = unit(canvas.ramp(out) - ((edge - middle) / out).real)
        canvas.paint(beyond, rng.choice([grey(rng.uniform(0, 255)), grey(235), rng.colour()]))
        size, colour = pitch * rng.scale(0.4, 1.4), rng.choice([ink, rng.vivid(), grey(128)])
        for step in range(rng.randint(0, 6)):
            at = edge + out * size * 3 + out * 1j * size * 5 * (step + 0.5) * rng.choice([-1, 1])
            box = at + size * (2 * SQUARE.real + 0.8j * SQUARE.imag)
            canvas.paint(canvas.fill([box]) if step % 2 else canvas.stroke([box], 1), colour, 0.6)
            canvas.paint(figures.writing(canvas, figures.words(rng, 1), at, size * 0.8), ink)
            if rng.maybe(0.3):
                canvas.paint(figures.blot(canvas, at - size * 2.6, size / 2), rng.vivid())


def _axes(scene: Scene, ink: Colour) -> None:
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    low, high = _corners(scene, pitch * rng.choice([0, 0.2, 0.8]))
    size, step = pitch * rng.scale(0.3, 1), pitch * rng.choice([1, 2, 5])
    half = (high - low) / 2
    lines = [low + half + half.real * SQUARE.real + 1j * half.imag * SQUARE.imag]
    ticks = [(complex(x, high.imag), 1j) for x in np.arange(low.real, high.real, step)]
    ticks += [(complex(low.real, y), -1) for y in np.arange(low.imag, high.imag, step)]
    for at, out in ticks:
        if 0 < at.real < canvas.width and 0 < at.imag < canvas.height:
            lines.append(np.array([at, at + out * size / 2]))
            number = str(5 * rng.randrange(12))
            canvas.paint(figures.writing(canvas, number, at + out * size * 1.5, size), ink)
    canvas.paint(canvas.stroke(lines, rng.uniform(0.7, 2)), ink)


def _targets(scene: Scene, ink: Colour) -> None:
    """The four marks by which a camera finds the corners."""
    canvas, rng, rim = scene.canvas, scene.canvas.rng, scene.layout.extent
    size, colour = rng.scale(0.15, 0.9), rng.choice([ink, rng.vivid(), rng.vivid()])
    gap, coded = size * rng.uniform(0.7, 2), rng.maybe(0.3)
    for x in (rim.real.min() - gap, rim.real.max() + gap):
        for y in (rim.imag.min() - gap, rim.imag.max() + gap):
            at, radius = scene.view.at(complex(x, y)), size * scene.shapes.pitch
            spot = figures.tag(canvas, at, radius) if coded else figures.blot(canvas, at, radius)
            canvas.paint(spot, colour)


def _border(scene: Scene, maze: Field, ink: Colour) -> None:
    """A wood, a lawn or a band of ornament that follows the outline, but for the doorways."""
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    inner = pitch * rng.choice([0, 0, 0.3, 0.8])
    band = grown(maze, inner + pitch * rng.scale(0.4, 4)) - grown(maze, inner)
    doors = scene.layout.doors
    lanes = [scene.view.place(np.array([*d.approach, d.at + 7 * d.outwards])) for d in doors]
    band *= 1 - canvas.stroke(lanes, pitch)
    fill = sprites(canvas, round(pitch * rng.scale(0.3, 1.2)))
    if rng.maybe(0.6):
        fill = canvas.noise(rng.scale(2, 8)) * 1.5 + rng.uniform(-0.5, 1)
    edge = (band - grown(band, -1)) * rng.maybe(0.6)
    canvas.paint(np.maximum(band * unit(fill), edge), ink)


def lay_out_garden(scene: Scene, maze: Field, plot: Field, ink: Colour) -> None:
    """A fenced plot round the maze, with tufts of grass, rows of trees or a shrubbery in it."""
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    step, kind = max(4, pitch * rng.scale(0.3, 1.2)), rng.pick(tufts=3, trees=2, shrubs=2)
    rows, columns = np.arange(0, canvas.height, step), np.arange(0, canvas.width, step)
    places = (columns + 1j * rows[:, None]).ravel()
    if kind == "tufts":
        places = places + rng.arrays.normal(0, step / 4, (len(places), 2)) @ [1, 1j]
        tuft = np.array([0, rng.heading() * step * rng.uniform(0, 0.5)])
        plants = canvas.stroke([at + tuft for at in places], step * rng.uniform(0.1, 0.3))
    else:
        plants = unit(1.5 - 2 * np.abs(canvas.noise(rng.scale(2.5, 7))))
        if kind == "trees":
            plants *= canvas.dots(places, step * rng.uniform(0.5, 0.9))
    fence = plot - grown(plot, -rng.uniform(1, max(1, min(scene.shapes.thick, 5))))
    beds = grown(plot, -3) * (1 - grown(maze, pitch * rng.uniform(0.05, 0.9)))
    canvas.paint(np.maximum(plants * beds, fence * rng.maybe(0.8)), ink)


def draw_trimmings(scene: Scene, maze: Field, ink: Colour) -> None:
    screen = scene.view.upright and scene.layout.square
    kind = scene.canvas.rng.pick(
        none=16 / scene.canvas.rng.luck,
        controls=0.3 + 4 * screen,
        axes=1.5 * screen,
        targets=1.2,
        border=1.6,
    )
    if kind == "border":
        _border(scene, maze, ink)
    elif kind != "none":
        {"controls": _controls, "axes": _axes, "targets": _targets}[kind](scene, ink)

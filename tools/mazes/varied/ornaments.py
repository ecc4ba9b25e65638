"""Frames, ornamental borders and the grounds in which a maze stands."""

import numpy as np

from . import clipart
from .canvas import Field, grown, unit
from .chance import Colour
from .draft import Scene
from .figures import CIRCLE
from .layouts import Points
from .lettering import SYMBOLS, lettering
from .outskirts import by_a_door, lanes, outline, round_maze
from .patches import press
from .textures import sprites

_TURN = np.linspace(0, 1, 13)
_WAVE = _TURN + 0.4j * np.sin(2 * np.pi * _TURN)
_LEAF = _TURN * (1.1 + 0.45j) + 0.18j * np.sin(np.pi * _TURN)
_KEY = np.array([0, 4j, 3 + 4j, 3 + 2j, 2 + 2j, 2 + 3j, 1 + 3j, 1 + 1j, 4 + 1j, 4]) / 4 - 0.5j

# One repeat of each: from 0 to 1 along the band, and from -0.5 to 0.5 across it.
MOTIFS: dict[str, list[Points]] = {
    "guilloche": [_WAVE, _WAVE.conjugate(), 0.25 + CIRCLE[::3] * 0.07, 0.75 + CIRCLE[::3] * 0.07],
    "wave": [_WAVE],
    "rope": [_TURN * 1.6 - 0.5j * np.cos(np.pi * _TURN)],
    "beads": [0.5 + 0.42 * CIRCLE[::2]],
    "zigzag": [np.array([-0.5j, 0.5 + 0.5j, 1 - 0.5j])],
    "lattice": [np.array([-0.5j, 1 + 0.5j]), np.array([0.5j, 1 - 0.5j])],
    "dentils": [np.array([x - 0.5j, x + 0.5j]) for x in (0, 0.33, 0.67)],
    "scallops": [0.5 - 0.5j + 0.5 * CIRCLE[:13].real + 0.9j * CIRCLE[:13].imag],
    "wreath": [_LEAF, _LEAF.conjugate(), _LEAF[::12], _LEAF[::12].conjugate()],
    "scroll": [0.5 + 0.5 * (1 - 0.8 * _TURN) * np.exp(9j * _TURN), _WAVE],
    "key": [_KEY],
}


def band(line: Points, width: float, motif: str, ruled: bool) -> list[Points]:
    """The lines of an ornament along a closed line."""
    run = np.r_[0, np.cumsum(np.abs(np.diff(line)))]
    count = int(min(max(run[-1] / width, 3), 400))

    def bend(points: Points) -> Points:
        here, back, ahead = (
            np.interp((points.real + step) * run[-1] / count, run, line, period=run[-1])
            for step in (0, -0.3, 0.3)
        )
        way = (ahead - back) / (np.abs(ahead - back) + 1e-9)
        return np.asarray(here + 1j * way * points.imag * width)

    lines = [row for part in MOTIFS[motif] for row in bend(part + np.arange(count)[:, None])]
    along = np.linspace(0, count, 4 * count)
    return lines + [bend(along + side) for side in (-0.62j, 0.62j) if ruled]


def frame(scene: Scene, ink: Colour) -> None:
    """Ruled, dashed or ornamented. It may touch the maze, but leaves the doorways to be seen."""
    canvas, rng, shapes = scene.canvas, scene.canvas.rng, scene.shapes
    kind, half = (
        rng.pick(rule=5, double=2.5, dashed=0.6, ornament=4),
        shapes.thick / shapes.pitch / 2,
    )
    wide = rng.scale(0.5, 1.6) if kind == "ornament" else 0
    snug = rng.maybe(0.15 if scene.layout.boxed else 0.5)
    least = half + 0.62 * wide + (0.3 if scene.layout.boxed else 0 if snug else 0.3)
    line = round_maze(scene, least, least + (0.25 if snug else 1.8), 0.3 * (not snug))
    if rng.maybe(0.25 if wide else 0.06):
        line = outline(scene, least + rng.uniform(0.25, 1))
    width = rng.choice([rng.scale(1, 3), min(max(shapes.thick, 1), 0.3 * shapes.pitch)])
    lines = [line]
    if kind == "ornament":
        lines, width = band(line, wide, rng.choice(list(MOTIFS)), rng.maybe(0.6)), rng.scale(1, 3)
    elif kind == "dashed":
        lines = [line[i : i + 3] for i in range(0, len(line) - 2, 4)]
    elif kind == "double":
        lines += [line * (1 + rng.uniform(0.15, 0.6) / float(np.abs(line.real).max()))]
    mask = canvas.stroke([scene.view.place(line) for line in lines], width)
    if snug and scene.layout.doors:
        mask *= 1 - canvas.dots(scene.view.place(_doorsteps(scene)), shapes.pitch) * rng.maybe(0.6)
    canvas.paint(mask, ink if rng.genre == "plate" or rng.maybe(0.7) else rng.vivid())


def _doorsteps(scene: Scene) -> Points:
    return np.array([door.at + 0.2 * door.outwards for door in scene.layout.doors])


def fleurons(scene: Scene, ink: Colour) -> None:
    """One little picture over and over round the maze, or in its four corners."""
    rng, pitch, size = scene.canvas.rng, scene.shapes.pitch, scene.canvas.rng.scale(0.7, 2.2)
    line = round_maze(scene, 0.6 * size + 0.4, 0.6 * size + 1)
    places = line[:: max(int(size * rng.uniform(4, 8)), len(line) // 50 + 1)]
    if rng.maybe(0.5):
        places = np.array([line[np.argmax((line / 1j ** (i + 0.5)).real)] for i in range(4)])
        places *= 1 if scene.layout.boxed else 0.88
    mask = lettering(rng.choice("✠✤✥✺❀❁❂❃❉❋⚜✵❦❧☙✿★♣♠❄"), SYMBOLS, 64)
    sign = rng.choice(clipart.THINGS) if len(places) < 20 and rng.maybe(0.4) else ""
    style, colours = clipart.choose_style(rng), (ink, scene.ground)
    for at in scene.view.place(places):
        if sign and not by_a_door(scene, np.array([at]), size * pitch / 2):
            clipart.picture(scene.canvas, at, size * pitch / 2, colours, sign, style)
        elif not sign:
            press(scene.canvas, mask, at, size * pitch, ink)


def border(scene: Scene, maze: Field, ink: Colour) -> None:
    """A wood, a lawn or a band of ornament that follows the outline, but for the doorways."""
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    inner = pitch * rng.choice([0, 0, 0.3, 0.8])
    strip = grown(maze, inner + pitch * rng.scale(0.4, 4)) - grown(maze, inner)
    strip *= 1 - lanes(scene)
    if rng.maybe(0.6):
        fill = canvas.noise(rng.scale(2, 8)) * 1.5 + rng.uniform(-0.5, 1)
    elif rng.maybe(0.5):
        fill = canvas.stripes(rng.heading(), rng.scale(3.5, 8), 0.3)
    else:
        fill = sprites(canvas, round(pitch * rng.scale(0.3, 1.2)))
    edge = (strip - grown(strip, -1)) * rng.maybe(0.6)
    canvas.paint(np.maximum(strip * unit(fill), edge), ink)


def garden(scene: Scene, maze: Field, ink: Colour) -> None:
    """A fenced plot round the maze, with tufts of grass, rows of trees or a shrubbery in it."""
    canvas, rng, pitch = scene.canvas, scene.canvas.rng, scene.shapes.pitch
    line = round_maze(scene, 0.8, rng.choice([2, 3, 6]), 0.15)
    step, kind = max(7, pitch * rng.scale(0.4, 1.3)), rng.pick(tufts=4, trees=2, shrubs=2, bare=1)
    rows, columns = np.arange(0, canvas.height, step), np.arange(0, canvas.width, step)
    places, plants = (columns + 1j * rows[:, None]).ravel(), canvas.blank()
    if kind == "tufts":
        places = places + rng.arrays.normal(0, step / 4, (len(places), 2)) @ [1, 1j]
        blade = rng.choice([1, 1, 1j, rng.heading()]) * step * rng.uniform(0.05, 0.5)
        tuft = np.array(rng.choice([[0, 1], [0, 1], [0.7 + 0.4j, 0, 1, 0, 0.7 - 0.4j]])) * blade
        plants = canvas.stroke(list(places[:, None] + tuft), step * rng.uniform(0.1, 0.25))
    elif kind != "bare":
        plants = unit(1.5 - 2 * np.abs(canvas.noise(rng.scale(2.5, 7))))
        if kind == "trees":
            plants *= canvas.dots(places, step * rng.uniform(0.5, 0.9))
    beds = canvas.fill([scene.view.place(line)]) * (1 - grown(maze, pitch * rng.uniform(0.1, 0.7)))
    beds *= 1 - lanes(scene) * rng.maybe(0.6)
    gate = rng.randrange(len(line))
    fences = [np.roll(line[:-1], gate)[rng.choice([0, 4, 6]) :]]
    if rng.maybe(0.4):  # with a walk round it
        fences.append(line * (1 + rng.uniform(0.4, 1) / float(np.abs(line.real).max())))
    width = max(1, min(scene.shapes.thick, 0.25 * pitch) * rng.uniform(0.5, 1.2))
    fence = canvas.stroke([scene.view.place(each) for each in fences], width) * rng.maybe(0.85)
    canvas.paint(np.maximum(plants * beds, fence), ink)

"""What is drawn over the finished maze and shows no end: letters, coins, dust and watermarks."""

import cv2
import numpy as np

from . import clipart
from .arrows import arrow
from .canvas import Canvas, unit
from .chance import grey
from .draft import Scene
from .lettering import PLAIN, choose_face, lettering
from .pages import leaders
from .patches import is_near, patch, press
from .tracks import draw_tracks


def _scatter(scene: Scene) -> None:
    """Things that are many and alike, so that two marks still stand out among them."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    old, game = rng.genre == "plate", 1 + 2 * (rng.genre == "screen")
    kind = rng.pick(
        none=70 / rng.luck**0.7,
        letters=3 + 12 * old,
        coins=2 * (not old),
        pellets=2 * game,
        numbers=1,
        arrows=1,
    )
    if kind == "none":
        return
    centres = scene.view.place(scene.layout.centres)
    seen, face = [at for at in centres if is_near(canvas, at)], choose_face(rng)
    size, colour = shapes.alley * rng.uniform(0.35, 0.6), rng.choice([scene.ink, rng.vivid()])
    count = {"numbers": 60, "arrows": 14, "letters": rng.randint(3, 9)}.get(
        kind, rng.randint(6, 14)
    )
    sign = rng.choice("🔥💣💀🌸🍀🍄🔔💧🍬🔶")
    if kind == "pellets":
        canvas.paint(canvas.dots(centres, size * 0.55, rng.maybe(0.3)), colour)
        return
    for at in rng.sample(seen, min(len(seen), count)):
        if kind == "numbers":
            press(canvas, lettering(str(rng.randrange(30)), face), at, size, colour)
        elif kind == "arrows":
            (part, at), along = patch(canvas, at, 2 * size), 1.3 * size * 1j ** rng.randrange(4)
            along *= scene.view.turn
            part.paint(arrow(part, at + along / 2, along, "barbed"), colour)
        elif kind == "coins":
            colours = scene.ink, scene.ground
            clipart.picture(canvas, at, 0.7 * size, colours, sign, "painted", scene.negative)
        else:
            letter = lettering(rng.choice("CDHJKLMNPRUVWY123456789cdhk*"), face)
            press(canvas, letter, at + rng.offset(shapes.alley / 8), 1.7 * size, scene.ink)


def _watermark(scene: Scene) -> None:
    """A stock library's name, over and over."""
    canvas, rng = scene.canvas, scene.canvas.rng
    name = rng.choice(["stockimage", "photo bank", "© preview", "SAMPLE", "123 pictures", "©"])
    mask, size = lettering(name, rng.choice(PLAIN)), scene.shapes.pitch * rng.scale(0.6, 2.5)
    gaps = round(len(mask) * rng.uniform(2, 6)), round(len(mask) * rng.uniform(1, 5))
    tile = np.pad(mask, [(0, gap) for gap in gaps])
    move = cv2.getRotationMatrix2D((0, 0), rng.choice([0, 30, 45]), size / len(mask))
    marks = cv2.warpAffine(tile, move, (canvas.width, canvas.height), borderMode=cv2.BORDER_WRAP)
    if rng.maybe(0.3):
        rules = [canvas.stripes(way, 9 * size, 0.15 / size) for way in (0.7 + 0.7j, 0.7 - 0.7j)]
        marks = np.maximum.reduce([marks, *rules])
    canvas.paint(np.asarray(marks), grey(rng.uniform(120, 220)), rng.uniform(0.2, 0.55))


def _pepper(scene: Scene) -> None:
    canvas, rng = scene.canvas, scene.canvas.rng
    side = rng.choice([1, 2]) if scene.shapes.thick > 6 else 1
    specks = Canvas(canvas.width // side, canvas.height // side, rng)
    patchy = specks.noise(scene.shapes.pitch) * rng.randint(0, 1)
    odds = rng.uniform(0.03, 0.35) * unit(patchy + 1)
    mask = (rng.arrays.random(specks.pixels.shape[:2], np.float32) < odds).astype(np.float32)
    full = cv2.resize(mask, (canvas.width, canvas.height), interpolation=cv2.INTER_NEAREST)
    full *= rng.choice([1, 1 - scene.shapes.hedge])
    canvas.paint(np.asarray(full), rng.choice([scene.ink, grey(0), grey(110)]))


def draw_litter(scene: Scene) -> None:
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    if shapes.alley > 0.35 * shapes.pitch:
        draw_tracks(scene)
    _scatter(scene)
    if shapes.thick > 2.5 and rng.maybe(0.05 if rng.genre == "plate" else 0.005):
        leaders(scene)
    if rng.maybe({"printable": 0.09, "any": 0.03}.get(rng.genre, 0.01)):
        _watermark(scene)
    if shapes.thick > 3 and rng.mishap(0.05):
        _pepper(scene)
    if rng.mishap(0.2):
        dust = unit(3 * (canvas.noise(rng.scale(1.5, 5)) - rng.uniform(1.6, 3.1)))
        canvas.paint(dust, scene.ink, rng.uniform(0.3, 1) * min(1, 0.3 + shapes.thick / 4))

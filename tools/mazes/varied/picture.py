"""A picture of a maze from start to finish: the scene, what is cut off, and the camera."""


from . import floors, hedges, paving, surround
from .camera import Picture, photograph
from .canvas import FINE, Canvas, Field, grown
from .chance import Chance
from .ends import End, show_ends
from .layouts import Layout
from .draft import Scene, choose_colours, make_shapes
from .view import View

LUCK = [0.08, 0.15, 0.3, 0.5, 0.8, 1.2]  # see Chance


def draw_scene(canvas: Canvas, layout: Layout, view: View, ends: list[End], luck: float) -> Scene:
    rng = canvas.rng
    rng.luck = luck
    shapes = make_shapes(canvas, layout, view)
    on_a_line = shapes.roads and shapes.alley < 0.35 * shapes.pitch
    negative = rng.maybe(0.7) if on_a_line else rng.maybe(0.13, "dark")
    ground, ink = choose_colours(rng)
    if negative and (on_a_line or rng.maybe(0.5)):
        ground, ink = 255 - ink, 255 - ground
    scene = Scene(canvas, layout, view, shapes, ground, ink, negative)
    floors.draw_floor(scene)
    inked = surround.draw_surround(scene)
    floors.draw_joints(scene)
    paving.pave(scene)
    hedges.draw_hedges(scene, inked)
    if not layout.doors and not shapes.roads and rng.maybe(0.15):
        surround.cut_to_a_board(scene)
    floors.draw_litter(scene)
    show_ends(scene, ends)
    return scene


def take_picture(scene: Scene) -> Picture:
    finest = min(scene.shapes.thick, scene.shapes.alley)
    return photograph(scene.canvas, scene.shapes.pitch, finest, scene.negative)


def _visible_part(scene: Scene) -> Field:
    """The picture may end anywhere beyond the maze, and even cut off its outer hedge."""
    canvas, rng, shapes = scene.canvas, scene.canvas.rng, scene.shapes
    shown = canvas.blank() + 1
    board = scene.layout.boxed and scene.view.upright and not shapes.roads
    if not rng.maybe(0.6 if board else 0.5, "cropped"):
        return shown
    rim, tight = scene.view.place(scene.layout.extent), shapes.thick / 2
    kind = rng.pick(tight=3, cut=(1 if scene.layout.doors else 7) * board, near=3, far=2)
    gaps = {"tight": [tight], "cut": [-tight - 1, -tight - 1, 0, tight]}.get(kind) or [
        tight + shapes.pitch * rng.uniform(0, 0.7 if kind == "near" else 3) for _ in range(3)
    ]
    for along, view in ((rim.real, shown.T), (rim.imag, shown)):
        low, high = along.min() - rng.choice(gaps), along.max() + rng.choice(gaps)
        view[: max(0, round(low / FINE) * FINE)] = 0
        view[max(0, round(high / FINE) * FINE) :] = 0
    return shown


def crop(scene: Scene) -> Field:
    """What the picture shows. The scene forgets the doorways and the signs that are cut off."""
    shown = _visible_part(scene)
    near = grown(shown, FINE)

    def is_seen(at: complex) -> bool:
        rows, columns = near.shape
        return bool(
            near[min(max(round(at.imag), 0), rows - 1), min(max(round(at.real), 0), columns - 1)]
        )

    scene.doors = [at for at in scene.doors if is_seen(at)]
    scene.marks = [mark for mark in scene.marks if is_seen(mark.drawn_at)]
    return shown


def decoy_picture(width: int, height: int, rng: Chance) -> Picture:
    canvas, pitch = Canvas(FINE * width, FINE * height, rng), FINE * rng.scale(7, 25)
    paper, ink = choose_colours(rng)
    surround.draw_decoy(canvas, pitch, ink, paper)
    return photograph(canvas, pitch, 3, False)

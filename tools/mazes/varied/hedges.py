"""How the hedges look, and what wear does to them."""

import cv2
import numpy as np

from . import engraving, models, pen, rim, tiles
from .canvas import Field, Paint, blur, grown, shifted, unit
from .chance import grey
from .layouts import Points, spaced
from .draft import THINNEST, Scene
from .paving import rungs, spaced_along
from .relief import raise_walls
from .textures import sprites


def _along(scene: Scene, step: float) -> Points:
    return spaced_along(scene.shapes.lines, step)[0]


def _stones(scene: Scene) -> Field:
    canvas, rng, width = scene.canvas, scene.canvas.rng, max(scene.shapes.thick, 3)
    places = _along(
        scene, max(4, min(width * rng.uniform(1, 1.9), width + 0.42 * scene.shapes.alley))
    )
    places = places + rng.arrays.normal(0, width / 14, (len(places), 2)) @ [1, 1j]
    stones = canvas.dots(places, width, rng.maybe(0.15))
    if rng.maybe(0.5):  # of all sizes
        stones = np.maximum(grown(stones, -width / 8), canvas.dots(places[::2], 1.1 * width))
    if width > 5 and rng.maybe(0.65):
        light = canvas.dots(places + rng.offset(width / 9), width * rng.uniform(0.4, 0.7))
        stones = unit(stones - light)
    return stones


def _by_hand(scene: Scene) -> Field:
    """Strokes that swell, miss their corners or overshoot them, and are gone over again."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    cover, slip = canvas.blank(), shapes.pitch * rng.uniform(0.01, 0.045)
    passes, over, length = rng.choice([1, 1, 2, 3, 5]), rng.choice([0, 0.5, 1]), rng.choice([4, 12])
    nibs = rng.choice([(1, 1), (0.8, 1.1), (0.5, 1.3)])
    for _ in range(passes):
        strokes = []
        for line in shapes.lines.each():
            for start in range(0, len(line) - 1, length):
                piece = line[start : start + length + 1].copy()
                piece[[0, -1]] += (piece[[0, -1]] - piece[[1, -2]]) * over * rng.uniform(-0.3, 0.7)
                strokes.append(piece + np.linspace(rng.offset(slip), rng.offset(slip), len(piece)))
        rng.shuffle(strokes)
        for half, nib in enumerate(nibs):
            width = max(1, shapes.thick * nib * rng.uniform(0.7, 1) / (1 + (passes > 3)))
            cover += (1 - cover) * canvas.stroke(strokes[half::2], width) * rng.uniform(0.55, 1)
    return cover


def _worn(scene: Scene, cover: Field) -> Field:
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    if rng.mishap(0.3 if shapes.thick > 1.5 else 0.1, "rough"):
        rough = canvas.noise(rng.scale(2, 9)) * rng.uniform(0.04, 0.2)
        soft, full = blur(cover, 1), float(cover.max())
        peak = float(np.median(soft[cover >= 0.5 * full])) + 1e-3  # a fine stroke must not vanish
        cover = unit((soft / peak + rough - 0.4) * 3) * grown(shapes.true_hedge, 1) * full
    if shapes.roads:
        return cover
    if rng.mishap(0.45):
        fade = rng.uniform(0.6, 1.2) + canvas.noise(rng.scale(4, 80)) * rng.uniform(0.1, 0.4)
        cover = cover * np.clip(fade, rng.uniform(0.2 if shapes.thick > 1.5 else 0.4, 0.6), 1)
    points, whole = shapes.lines.points, cover
    if rng.maybe(0.18):  # a few faint stretches
        faint = canvas.dots(rng.arrays.choice(points, len(points) // 60 + 1), shapes.pitch * 1.1)
        if rng.maybe(0.6):  # from one post to the next
            sides = [side for side in scene.layout.maze.hedges() if rng.maybe(0.05)]
            faint = canvas.stroke(
                [scene.view.place(spaced(side)[1:-1]) for side in sides], shapes.pitch / 2.3
            )
        cover = cover * (1 - faint * (1 - rng.scale(0.07 if shapes.thick > 1.5 else 0.15, 0.4)))
    pinholes, breaks = (0.12, rng.scale(7, 70)), (rng.uniform(0.15, 0.5), rng.scale(60, 400))
    for (gap, every), odds in ((pinholes, 0.35 * rng.luck), (breaks, 0.2)):
        if shapes.thick < 0.3 * shapes.pitch and rng.maybe(odds):
            cuts = rng.arrays.choice(points, int(len(points) / every) + 1)
            width = max(gap * shapes.alley, min(shapes.thick + 1, 0.3 * shapes.alley))
            cover = cover * (1 - canvas.dots(cuts, width, shapes.squared))
    if shapes.thick > 0.2 * shapes.pitch and rng.mishap(0.12):  # scratches
        ways = [
            rng.choice([1, 1j, rng.heading()]) * shapes.pitch / 2
            for _ in range(len(points) // 40 + 1)
        ]
        scratches = [
            at + np.array([-way, way])
            for at, way in zip(rng.arrays.choice(points, len(ways)), ways)
        ]
        cover = cover * (1 - canvas.stroke(scratches, shapes.alley * rng.uniform(0.05, 0.22)))
    if rng.maybe(0.75):  # the outer hedge is drawn with more care, or a break would be a doorway
        outer = canvas.stroke(scene.view.lines(scene.layout.rim), shapes.thick + 4)
        cover = np.maximum(cover, whole * outer)
    return cover.astype(np.float32)


def _ink(scene: Scene) -> Paint:
    canvas, rng = scene.canvas, scene.canvas.rng
    if rng.maybe(0.6 if scene.shapes.squared and scene.shapes.thick > 5 else 0.75):
        return scene.ink
    if rng.maybe(0.25):
        return canvas.mottled(scene.ink, canvas.noise(rng.scale(30, 150)), rng.colour(-45, 45))
    depth = scene.contrast * rng.uniform(0.04, 0.22) * (grey(1) + rng.colour(-0.4, 0.4))
    if scene.shapes.thick > 5 and rng.maybe(0.6):
        tile = sprites(canvas, round(scene.shapes.pitch / rng.choice([2, 2, 3])))
        return canvas.mottled(scene.between(0.85), tile, depth * 1.3)
    return canvas.mottled(scene.ink, canvas.texture(scene.shapes.pitch), depth)


def _leave_blank(scene: Scene, open_land: bool) -> None:
    """Which of two blank bands is walked may show only far away, and taking an alley for a hedge
    loses the way. So a band that its outline shuts in counts as an alley, which nobody enters."""
    shapes = scene.shapes
    shapes.blank = grown(grown(shapes.true_hedge, -THINNEST - 1), 1)
    shut = shapes.blank
    if open_land:
        land = (shapes.true_hedge + 1 - shapes.inside > 0.5).view(np.uint8)
        pieces = cv2.connectedComponents(land, connectivity=4)[1]
        shut = shut * ~np.isin(pieces, np.unique(pieces[shapes.inside < 0.5]))
    shapes.true_hedge = shapes.true_hedge - shut


def _draw_broad(scene: Scene, style: str, land: Field) -> None:
    """The styles that need a hedge wide enough to have an inside."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    edge = rng.uniform(1, max(1, min(3.8, shapes.thick / 3.3)))
    outline = unit(land - grown(land, -edge))
    if style == "hollow":
        if shapes.thick > 5 * edge + 2 and rng.maybe(0.15):  # a second line within the first
            outline = outline + grown(land, -2 * edge) - grown(land, -2 * edge - 1)
        canvas.paint(_worn(scene, outline), scene.ink)
        _leave_blank(scene, False)
    elif style in ("shaded", "trees"):
        drawn = engraving.shaded if style == "shaded" else engraving.trees
        canvas.paint(np.maximum(drawn(scene, land), outline * rng.choice([0, 0.5])), scene.ink)
    elif style == "outlined":
        fill = rng.choice([scene.between(rng.uniform(0.1, 0.7)), rng.colour(70), rng.vivid()])
        canvas.paint(land, fill)
        canvas.paint(outline, scene.ink)
    elif style == "hatched":
        canvas.paint(
            _worn(scene, np.maximum(land * engraving.infill(scene), outline * rng.maybe(0.7))),
            scene.ink,
        )
    elif style == "leafy":
        leaves = canvas.noise(rng.scale(2, max(3, shapes.pitch / 4)))
        ragged = unit((blur(land, shapes.pitch / 14) + leaves * rng.uniform(0.08, 0.2) - 0.5) * 5)
        depth = scene.contrast * rng.uniform(0.1, 0.3) * (grey(0.8) + rng.colour(-0.3, 0.3))
        foliage = canvas.mottled(scene.between(0.85), canvas.noise(rng.scale(2, 6)), depth)
        canvas.paint(ragged * grown(land, 3), foliage)
    else:  # bevelled, or with a top no darker than the floor
        canvas.paint(land, scene.ink)
        top = grown(land, -edge) * shifted(land, rng.heading() * shapes.thick / 3)
        canvas.paint(blur(top, rng.uniform(0, 1.5)), scene.between(rng.uniform(-0.15, 0.6)))


def _draw_in_medium(scene: Scene) -> None:
    canvas, medium = scene.canvas, scene.shapes.medium
    if medium == "penned":
        canvas.paint(pen.draw_by_hand(scene), scene.ink)
    elif medium == "typed":
        canvas.paint(tiles.type_rules(scene), scene.ink)
    elif medium == "taped":
        models.tape(scene, scene.shapes.hedge)
    else:
        draw = {"built": models.build, "planted": models.plant, "blocks": tiles.lay_blocks}
        draw.get(medium, tiles.lay_stones)(scene)


def draw_hedges(scene: Scene, inked: bool) -> None:
    """`inked`: the land outside is of the hedges' colour."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    if shapes.medium != "printed":
        _draw_in_medium(scene)
        return
    if inked and shapes.alley > 0.3 * shapes.pitch and rng.maybe(0.02, "cleared"):
        canvas.paint(1 - shapes.inside, scene.ground)
        inked = False
    thin_road = shapes.roads and shapes.alley < 0.3 * shapes.pitch
    broad = shapes.thick > 4.8 and shapes.pitch > 11 and not shapes.paved
    lines = not shapes.roads and shapes.pitch > 11 and not shapes.paved
    turf = scene.layout.one_path and shapes.alley > 0.5 * shapes.pitch and not scene.negative
    style = rng.pick(
        solid=8 / rng.luck**0.4,
        hand=2 * (lines and not scene.view.upright and shapes.thick < 0.4 * shapes.pitch),
        stones=0.8 * (lines and shapes.thick > 0.1 * shapes.pitch),
        turf=12 * (turf and shapes.roads and shapes.pitch > 11 and not (inked or shapes.paved)),
        shaded=0.5 * (broad and not inked and not thin_road),
        trees=0.2 * (broad and not inked and not thin_road and shapes.thick > 6),
        hollow=2.4 * (broad and not thin_road and not inked),
        tubes=4 * (broad and shapes.roads and not thin_road and not inked),
        outlined=1.6 * (broad and not thin_road),
        hatched=2.6 * (broad and not inked),
        leafy=1.8 * broad,
        wood=2 * (broad and shapes.roads and not scene.negative and not inked),
        bevelled=1.5 * (broad and not thin_road),
    )
    flat = thin_road or style in ("tubes", "turf", "hollow", "shaded", "hand", "stones")
    if shapes.thick > 1.5 and not flat and rng.maybe(0.08, "raised"):
        raise_walls(scene)
    if style == "tubes" and shapes.road is not None:
        if rng.maybe(0.4):
            canvas.paint(shapes.road, rng.colour(190), 0.8)
        edge = grown(shapes.road, rng.uniform(1, min(3.4, shapes.thick / 3.5))) - shapes.road
        canvas.paint(edge * np.maximum(shapes.inside, rng.maybe(0.3)), scene.ink)
        _leave_blank(scene, True)
    elif style == "wood" and shapes.road is not None:
        engraving.plant_wood(scene, shapes.road)
    elif style == "turf" and shapes.road is not None:
        engraving.cut_turf(scene, shapes.road)
        return
    elif style in ("solid", "hand", "stones"):
        drawn = {"hand": _by_hand, "stones": _stones}.get(style)
        cover = _worn(scene, drawn(scene) if drawn else shapes.hedge)
        if rng.maybe(0.04):  # it glows, or bleeds
            canvas.paint(blur(cover, shapes.pitch / 8), scene.ink, rng.uniform(0.4, 0.9))
        canvas.paint(rim.worn(scene, cover), scene.ink if inked else _ink(scene))
        rim.add_buttresses(scene)
        rim.add_rule(scene)
    else:
        _draw_broad(scene, style, shapes.hedge)
    if thin_road and shapes.road is not None and rng.maybe(0.5):  # a worn line
        fade = unit(canvas.noise(rng.scale(3, 40)) * 0.3 + rng.uniform(-0.1, 0.3))
        canvas.paint(shapes.road * np.minimum(fade, 0.75), scene.ink)
    elif shapes.road is not None and scene.negative and broad and rng.maybe(0.25):  # a shaded road
        core = grown(shapes.road, -rng.choice([0, 1, 2]))
        shade = rungs(canvas, shapes.trails, rng.scale(3, 6), shapes.pitch, rng.uniform(1, 2))
        canvas.paint(
            core * rng.choice([shade, 1 - engraving.infill(scene)]),
            scene.ink,
            rng.uniform(0.4, 0.9),
        )
    if lines and scene.layout.ruled and shapes.thick < 0.2 * shapes.pitch and rng.maybe(0.06):
        posts = canvas.dots(
            scene.view.place(scene.layout.centres + 0.5 + 0.5j), 2 * shapes.thick + 2, True
        )
        canvas.paint(posts, rng.choice([scene.ink, rng.vivid()]))
        shapes.true_hedge = np.maximum(shapes.true_hedge, posts)

"""An engraver's ways with hedges, groves and turf."""

import numpy as np

from .canvas import Field, blur, grown, shifted, unit
from .draft import Scene
from .paving import rungs


def infill(scene: Scene) -> Field:
    canvas, rng = scene.canvas, scene.canvas.rng
    kind = rng.pick(hatch=4, cross=1.5, stipple=3, screen=1, rungs=2, scribble=2)
    if kind == "rungs":
        step, shapes = rng.scale(3, 7), scene.shapes
        return rungs(canvas, shapes.lines, step, shapes.pitch, step * rng.uniform(0.2, 0.5))
    if kind == "scribble":
        return unit(rng.uniform(0.9, 1.8) - 2 * np.abs(canvas.noise(rng.scale(3, 7))))
    if kind == "stipple":
        return unit(canvas.noise(rng.scale(1.5, 4.5)) * 1.5 + rng.uniform(-0.4, 1.3))
    way, period, share = rng.heading(), rng.scale(3, 8), rng.uniform(0.18, 0.6)
    hatch = canvas.stripes(way, period, share)
    if kind == "hatch":
        return hatch
    across = canvas.stripes(way * 1j, period, share)
    return np.maximum(hatch, across) if kind == "cross" else unit(1.6 * hatch * across)


def trees(scene: Scene, land: Field) -> Field:
    """Crowns side by side, each outlined and darker on the side away from the light."""
    canvas, rng = scene.canvas, scene.canvas.rng
    side = max(5, min(scene.shapes.thick, 14) * rng.uniform(0.6, 1.1))
    rows, columns = np.meshgrid(*(np.arange(0, end - 1, side) for end in land.shape))
    places = (columns + 1j * rows)[land[rows.astype(int), columns.astype(int)] > 0.5]
    places += rng.arrays.normal(0, side * rng.choice([0.05, 0.2]), (len(places), 2)) @ [1, 1j]
    fall, size = rng.heading() * side * rng.uniform(0.1, 0.25), side * rng.uniform(0.8, 1.05)
    crowns = unit(canvas.dots(places, size) - canvas.dots(places - fall, size - 2.5))
    return unit(crowns * grown(land, 1) + land * (canvas.noise(2.5) * 0.3 + rng.uniform(0.1, 0.4)))


def shaded(scene: Scene, land: Field) -> Field:
    """An outline that is heavy on the shadow side, perhaps with hachures that run in from it."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    if rng.maybe(0.4):  # the scalloped edge of foliage
        leaves = canvas.noise(rng.uniform(3, 6)) * 0.14
        land = unit((blur(land, 1.5) + leaves - 0.5) * 6) * grown(land, 2)
    fall = rng.heading() * min(shapes.thick * rng.uniform(0.25, 0.5), 6)
    cover = land * (1 - shifted(land, fall) * grown(land, -1))
    kind = rng.pick(bare=2, toned=3, hachured=2)
    if kind == "hachured":
        near = land - grown(land, -shapes.thick * rng.uniform(0.2, 0.35))
        step = rng.uniform(3, 6)
        return np.maximum(cover, near * rungs(canvas, shapes.lines, step, 2 * shapes.pitch, 1))
    return (
        np.maximum(cover, land * infill(scene) * rng.uniform(0.5, 1)) if kind == "toned" else cover
    )


def plant_wood(scene: Scene, walks: Field) -> None:
    """The walks are all that is left blank, out to the wood's edge."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    land = unit(shapes.inside - walks)
    cover = trees(scene, land) if rng.maybe(0.5) else land * infill(scene)
    if rng.maybe(0.6):
        edge = land * (1 - shifted(land, rng.heading() * rng.uniform(0, 3)) * grown(land, -1))
        cover = np.maximum(cover, edge)
    canvas.paint(land, scene.ink, rng.uniform(0, 0.35))
    canvas.paint(cover, scene.ink)


def cut_turf(scene: Scene, path: Field) -> None:
    """The path is inked, and the trenches between its turns are left blank."""
    canvas, shapes, rng = scene.canvas, scene.shapes, scene.canvas.rng
    step, cover = rng.scale(3, 6), path
    if rng.maybe(0.6):
        across = rungs(canvas, shapes.trails, step, shapes.pitch, step * rng.uniform(0.3, 0.5))
        cover = path * np.maximum(
            across if rng.maybe(0.4) else infill(scene), rng.uniform(0.1, 0.4)
        )
        cover = np.maximum(cover, path - grown(path, -1))
    canvas.paint(cover, scene.ink)
    scene.ground, scene.ink = scene.ink, scene.ground
    scene.turn_over()

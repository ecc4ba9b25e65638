"""One picture while it is being drawn: its geometry, its colours and its truth."""

from dataclasses import dataclass, field
from typing import NamedTuple

import cv2
import numpy as np

from .canvas import Canvas, Field, blur, grown, unit
from .chance import Chance, Colour, brightness, grey
from .layouts import Layout, Lines, Points
from .view import View

THINNEST = 4.2  # pixels of the canvas: in the truth, a thinner hedge or alley is made this wide
MEDIA = {  # the least and greatest width of their hedges, in pitches
    "penned": (0.08, 0.38),
    "built": (0.08, 0.42),
    "taped": (0.1, 0.35),
    "planted": (0.36, 0.6),
    "blocks": (0.5, 0.5),
    "typed": (0.04, 0.08),
    "mosaic": (0.24, 0.52),
}


@dataclass
class Shapes:
    """Masks of the maze as it would be if it were perfectly printed."""

    lines: Lines  # the middle lines of the hedges
    trails: Lines  # and of the alleys
    pitch: float
    thick: float  # the width of a hedge
    roads: bool  # it is the alleys that are drawn, and the hedge is what they leave
    squared: bool
    inside: Field
    hedge: Field
    true_hedge: Field
    road: Field | None = None
    empty: bool = False  # no road is drawn in the chamber
    paved: bool = False  # joints cross the alleys, so the hedges must be solid to be told apart
    medium: str = "printed"  # or one of MEDIA
    blank: Field | None = None  # the insides of hedges that are drawn only in outline

    @property
    def alley(self) -> float:
        return self.pitch - self.thick


class Mark(NamedTuple):
    at: complex  # the end that it shows
    start: bool
    drawn_at: complex


@dataclass
class Scene:
    canvas: Canvas
    layout: Layout
    view: View
    shapes: Shapes
    ground: Colour
    ink: Colour
    negative: bool  # the picture is the negative of a light drawing on a dark ground
    doors: list[complex] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)

    def between(self, share: float) -> Colour:
        """A colour this share of the way from the ground's to the ink's."""
        return self.ground + np.float32(share) * (self.ink - self.ground)

    @property
    def contrast(self) -> float:
        return float(np.abs(self.ground - self.ink).max())

    def turn_over(self) -> None:
        """Go on with the negative of what has been drawn. The finished picture is the same."""
        np.subtract(255, self.canvas.pixels, out=self.canvas.pixels)
        self.ground, self.ink, self.negative = 255 - self.ground, 255 - self.ink, not self.negative

    def use_true_colours(self) -> None:
        if self.negative:
            self.turn_over()

    def settle_ground(self, hedge: Field) -> None:
        """After drawing in true colours: measure them, and make the alleys the lighter again."""
        pixels, hedge = self.canvas.pixels[::3, ::3], hedge[::3, ::3]
        alleys = self.shapes.inside[::3, ::3] * (1 - self.shapes.true_hedge[::3, ::3])
        if min(hedge.sum(), alleys.sum()) > 1:
            self.ground, self.ink = (np.tensordot(m, pixels, 2) / m.sum() for m in (alleys, hedge))
        if brightness(self.ink) > brightness(self.ground):
            self.turn_over()
        if self.contrast < 60:  # signs are drawn in the ink, and must show
            self.ink = np.maximum(self.ground - 90, 0)


def choose_colours(rng: Chance) -> tuple[Colour, Colour]:
    """The ground, and the ink, which is never the lighter."""
    while True:
        paper = grey(rng.uniform(170, 250)) + rng.colour(-12, 12)
        ground = {
            "white": grey(255),
            "paper": paper,
            "pastel": rng.colour(160),
            "any": rng.colour(50),
        }
        inks = {"black": grey(rng.uniform(0, 35)), "grey": grey(rng.uniform(30, 180))}
        inks |= {"pen": rng.colour(0, 120), "vivid": rng.vivid(), "any": rng.colour()}
        chosen = ground[rng.pick(white=4 / rng.luck, paper=2 / rng.luck, pastel=1.5, any=1.2)]
        ink = inks[rng.pick(black=5 / rng.luck, grey=1.5, pen=1.3, vivid=1.2, any=1.2)]
        if brightness(chosen - ink) > 22 and np.abs(chosen - ink).max() > 60:
            return chosen, ink


def _inside(canvas: Canvas, layout: Layout, view: View) -> Field:
    inside = canvas.fill(view.lines(layout.rim))
    for left, right in filter(None, (door.sides() for door in layout.doors)):
        inside = np.maximum(inside, canvas.fill([view.place(np.r_[left, right[::-1]])]))
    return inside


def _corners(hedge: Field, radius: float) -> Field:
    """What a disc that rolls along the alleys cannot reach."""
    clear = cv2.distanceTransform((hedge < 0.3).view(np.uint8), cv2.DIST_L2, 5)
    rolled = cv2.distanceTransform((clear < radius).view(np.uint8), cv2.DIST_L2, 5)
    return unit(np.asarray(rolled) - radius)


def _drawn_hedges(canvas: Canvas, layout: Layout, view: View, room: float, medium: str) -> Shapes:
    rng, pitch = canvas.rng, view.pitch
    kind = rng.pick(hair=2.2, line=4.5, bold=2.5, block=2 if layout.square else 0.5)
    least, most = {"hair": (0.03, 0.07), "line": (0.06, 0.2), "bold": (0.2, 0.42)}.get(
        kind, (0.42, 0.58)
    )
    thick = rng.uniform(least, most) * pitch * min(room * 1.15, 1) * (1 if layout.square else 0.85)
    squared = (
        layout.square and abs((view.turn**4).imag) < 0.4 and rng.maybe(0.5 + 0.4 * view.upright)
    )
    printed, gridded = medium == "printed", medium in ("blocks", "typed")
    if not printed:
        thick = rng.scale(*MEDIA[medium]) * pitch * (1 if gridded else min(room * 1.15, 1))
        squared = gridded or (medium != "penned" and layout.square and (view.turn**4).real > 0.5)
    lines = view.lines(layout.hedges)
    drawn = lines.each()
    drawn += [view.place(side) for door in layout.doors for side in door.sides()]
    if printed and thick < 0.2 * pitch and rng.maybe(0.07):  # stubs, which narrow some openings
        spare = [b.line for b in layout.maze.gates() if rng.maybe(0.25)]
        spare += [layout.maze.tiling.borders[i].line for i in layout.maze.doors]
        stubs = [np.array([s[0], s[0] + (s[-1] - s[0]) * rng.uniform(0.1, 0.38)]) for s in spare]
        drawn += view.lines(Lines.of(stubs)).each()
    hedge = canvas.stroke(drawn, max(thick, 0.45), squared)
    least = min(THINNEST, 0.42 * pitch)
    truth = hedge if thick >= least else canvas.stroke(drawn, least, squared)
    inside = _inside(canvas, layout, view)
    if (
        printed and thick > 2.5 and not squared and rng.maybe(0.08, "swollen")
    ):  # as a nib or a graver cuts
        away = cv2.distanceTransform((canvas.stroke(drawn, 1) < 0.3).view(np.uint8), cv2.DIST_L2, 5)
        swell = np.tanh(canvas.noise(pitch * rng.scale(0.5, 6))) * rng.uniform(0.2, 0.7)
        hedge = unit(np.minimum(thick * (1 + swell), max(thick, 0.55 * room * pitch)) / 2 - away)
        truth = np.maximum(hedge, canvas.stroke(drawn, least))
    curved = layout.kind in ("labyrinth", "classical", "square", "rings")
    if curved and printed and rng.maybe(0.05 + 0.2 * layout.one_path, "fillets"):
        reach = max(0, 0.8 * room * pitch - least - thick / 2) / 2
        lanes = [view.place(np.array([*door.approach, door.at])) for door in layout.doors]
        clear = canvas.stroke(view.lines(layout.alleys).each() + lanes, 0.5 * (pitch - thick))
        fillets = _corners(truth, reach) * inside * (1 - clear)
        hedge, truth = np.maximum(hedge, fillets), np.maximum(truth, fillets)
    solid = {"printed": 0.5 + thick / pitch, "blocks": 1, "planted": 1, "mosaic": 1}.get(medium, 0)
    if layout.lawns.stops and rng.maybe(solid):
        lawns = view.lines(layout.lawns)
        planted = np.maximum(canvas.fill(lawns), canvas.stroke(lawns, 1))
        hedge, truth = np.maximum(hedge, planted), np.maximum(truth, planted)
    if medium in ("printed", "built") and rng.maybe(0.13):  # a heavier outer hedge
        band = grown(inside, rng.scale(0.15, 0.9) * pitch) - inside
        if printed and layout.chamber and rng.maybe(0.2):  # toothed
            cogs = canvas.dots(view.place(layout.rim.points[:: rng.choice([2, 3, 4])]), pitch / 2)
            band = np.maximum(band * grown(inside, pitch / 10), cogs * (1 - inside))
        elif printed and rng.maybe(0.15):
            band = unit(4 * blur(band, 2) + canvas.noise(pitch / 2) - 2) * (1 - inside) * band
        ways = [view.place(np.array([*d.approach, d.at + 2 * d.outwards])) for d in layout.doors]
        band *= 1 - canvas.stroke(ways, room * pitch - thick)
        hedge, truth = np.maximum(hedge, band), np.maximum(truth, band)
    trails = view.lines(layout.alleys)
    return Shapes(lines, trails, pitch, thick, False, squared, inside, hedge, truth, medium=medium)


def _far_apart(layout: Layout, rng: Chance) -> Points:
    places: list[complex] = []
    for cell in rng.choices(range(len(layout.centres)), k=len(layout.centres) // 6):
        at = complex(layout.centres[cell])
        if len(layout.maze.ways(cell)) not in (0, 2) and all(abs(at - p) > 2.5 for p in places):
            places.append(at)
    return np.array(places, complex)


def _drawn_roads(canvas: Canvas, layout: Layout, view: View, room: float) -> Shapes:
    rng, pitch = canvas.rng, view.pitch
    narrow = rng.maybe(0.1 + 0.4 * layout.one_path, "narrow")
    cabinets = not narrow and not layout.one_path and rng.maybe(0.05, "cabinets")
    share = rng.uniform(0.07, 0.3) if narrow else rng.uniform(0.36, 0.5 if cabinets else 0.75)
    share = min(share, 0.6) if layout.kind == "cobbles" else share
    margin = rng.uniform(0.45 if cabinets else 0.1, 0.55) * (1 - share)
    width = max(1.2, share * pitch * min(room * 1.1, 1))
    if not narrow and room > 0.6:  # any narrower, it would pass for a line to be followed
        width = max(width, 0.36 * pitch)
    squared = layout.square and view.upright and rng.maybe(0.7)
    trails, beyond = view.lines(layout.alleys), rng.uniform(0.3 - 0.8 * layout.one_path, 1.1)
    beyond = beyond if narrow else max(beyond, 1.42 * margin)
    empty = layout.one_path and rng.maybe(0.4)
    if layout.chamber and empty:  # the line stops at the edge of the centre
        alleys = [
            line[np.abs(line - layout.chamber[0]) > layout.chamber[1] - 0.3]
            for line in layout.alleys.each()
        ]
        trails = view.lines(Lines.of([line for line in alleys if len(line)]))
    exits = [view.place(np.array([*d.approach, d.at + beyond * d.outwards])) for d in layout.doors]
    ways: list[Points] = trails.each() + exits
    road = canvas.stroke(ways, width, squared)
    least = min(THINNEST, 0.42 * pitch)
    wide = road if width >= least else canvas.stroke(ways, least, squared)
    if cabinets:  # small rooms where walks meet or end
        rooms = canvas.dots(
            view.place(_far_apart(layout, rng)), room * pitch, rng.maybe(0.25 * squared)
        )
        road, wide = np.maximum(road, rooms), np.maximum(wide, rooms)
    if layout.chamber and not empty:
        middle, radius, _ = layout.chamber
        reach = max(0.3, radius - 0.5 * (1 - share)) * rng.choice([1, 1, rng.uniform(0.4, 1)])
        outline = reach * np.exp(1j * np.arange(0, 6.3, 0.2))
        if rng.maybe(0.6):  # of the shape that the hedges leave
            maze = layout.maze
            sides = [maze.tiling.borders[i].line for i, _ in maze.sides[maze.tiling.chamber or 0]]
            outline = (np.concatenate(sides) - middle) * min(1, reach / radius)
            outline = outline[np.argsort(np.angle(outline))]
        floor = canvas.fill([view.place(middle + outline)])
        wide = np.maximum(wide, floor)
        if rng.maybe(0.3):
            hatch = canvas.stripes(rng.heading(), rng.scale(4, 9), rng.uniform(0.3, 0.6))
            floor = np.maximum(floor * hatch, floor - grown(floor, -width))
        road = np.maximum(road, floor)
    inside = grown(_inside(canvas, layout, view), pitch * margin)
    hedge, truth = unit(inside - road), unit(inside - wide)
    lines = view.lines(layout.hedges)
    return Shapes(
        lines, trails, pitch, pitch - width, True, squared, inside, hedge, truth, road, empty
    )


def _choose_medium(layout: Layout, view: View, rng: Chance) -> str:
    if view.pitch < 7:
        return "printed"
    plain_doors = all(len(door.approach) < 2 for door in layout.doors)
    gridded = layout.ruled and view.upright and not view.uneven and plain_doors
    return rng.pick(
        printed=1,
        penned=0.08 * (not view.upright and plain_doors),
        built=0.02,
        taped=0.005,
        planted=0.008,
        blocks=0.06 * (gridded and view.pitch > 9),
        typed=0.02 * (gridded and view.pitch > 16),
        mosaic=0.01 * (view.pitch > 16),
    )


def make_shapes(canvas: Canvas, layout: Layout, view: View) -> Shapes:
    """`room` is the narrowest pitch over the usual one: no hedge may be so thick as to shut it."""
    room = float(np.quantile(view.pitches(layout.centres), 0.05)) / view.pitch * layout.room
    roads = canvas.rng.maybe(0.36 if layout.one_path else 0.1, "roads")
    if roads:
        return _drawn_roads(canvas, layout, view, room)
    return _drawn_hedges(canvas, layout, view, room, _choose_medium(layout, view, canvas.rng))

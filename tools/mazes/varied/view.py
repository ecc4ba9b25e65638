"""Where a layout lies on the canvas: uneven rows, an unsteady hand, a turn and a slant."""

import cmath
import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from .chance import Chance
from .layouts import Layout, Lines, Points


@dataclass
class View:
    pitch: float  # in the canvas's pixels
    upright: bool  # as a program draws it: neither bent nor turned
    uneven: list[tuple[complex, float, float, float]] = field(default_factory=list)
    shears: list[tuple[complex, float, float, float]] = field(default_factory=list)
    squash: float = 1
    taper: float = 0
    curve: float = 0
    turn: complex = 1
    slant: complex = 0
    shift: complex = 0
    swirl: float = 0  # radians for each pitch from the middle
    bulge: float = 0  # the pitch shrinks away from the middle, as through a wide lens

    def place(self, points: Points) -> Points:
        """No step can fold the plan over itself."""
        for way, rate, phase, slope in self.uneven:
            points = points + way * slope / rate * np.sin((points / way).real * rate + phase)
        for way, rate, phase, slope in self.shears:
            points = points + way * slope / rate * np.sin((points / way).imag * rate + phase)
        if self.swirl:
            points = points * np.exp(1j * self.swirl * np.abs(points))
        if self.bulge:
            points = points / (1 + self.bulge * np.abs(points) ** 2) ** 0.3
        points = points.real * (1 + self.taper * points.imag) + 1j * self.squash * points.imag
        if self.curve:
            sweep = np.exp(1j * self.curve * points.real)
            points = 1j * ((points.imag - 1 / self.curve) * sweep + 1 / self.curve)
        points = points * self.turn
        points = points / np.maximum(1 + (points * self.slant).real, 0.3)
        return points * self.pitch + self.shift

    def at(self, point: complex) -> complex:
        return complex(self.place(np.array([point]))[0])

    def lines(self, lines: Lines) -> Lines:
        return Lines(self.place(lines.points), lines.stops)

    def pitches(self, points: Points) -> NDArray[np.float64]:
        """The pitch at each point. The narrower way across counts for more."""
        a, b = (self.place(points + step) - self.place(points - step) for step in (0.5, 0.5j))
        even, odd = np.abs(a - 1j * b) / 2, np.abs(a + 1j * b) / 2
        return np.asarray(np.abs(even - odd) ** 0.7 * (even + odd) ** 0.3, np.float64)


def choose_view(layout: Layout, pitch: float, rng: Chance) -> View:
    view = View(pitch, upright=rng.maybe(0.43, "program"))
    reach = float(np.abs(layout.rim.points).max())

    def wave(way: complex, rate: float, slope: float) -> tuple[complex, float, float, float]:
        return way, rate, rng.uniform(0, math.tau), slope

    if rng.maybe(0.06 if view.upright else 0.15, "uneven"):
        view.uneven = [wave(w, rng.scale(0.4, 2.6), rng.uniform(0.1, 0.5)) for w in (1, 1j)]
    if rng.maybe(0.18, "squashed"):
        view.squash = rng.scale(0.65, 1.55)
    if layout.kind in ("rings", "cobbles") and rng.maybe(0.04, "swirled"):
        view.swirl = rng.choice([-1, 1]) * rng.uniform(0.4, 1) / reach
    if (
        layout.square and layout.chamber and rng.maybe(0.12, "tapered")
    ):  # a garden in a corner of the grounds
        view.upright, view.squash = False, rng.uniform(0.7, 1)
        view.taper, view.curve = rng.uniform(0, 0.55) / reach, rng.choice([0, -0.2, -0.45]) / reach
    if view.upright:
        view.turn = 1j ** rng.randrange(4)
        return view
    hand = rng.pick(ruled=6, bent=2, shaky=2.5, wild=0.5 * (reach > 8 and not layout.one_path))
    if rng.maybe(0.06, "lens"):
        view.bulge = rng.scale(0.1, 1) / reach**2
    if hand != "ruled":
        view.shears += [wave(rng.heading(), rng.scale(0.15, 0.7), rng.uniform(0, 0.17))]
    if hand == "shaky":
        view.shears += [wave(rng.heading(), rng.scale(1, 7), rng.uniform(0, 0.12)) for _ in "1234"]
    if hand == "wild":
        view.shears += [
            wave(rng.heading(), rng.scale(0.7, 5), rng.uniform(0.15, 0.45)) for _ in "1234"
        ]
    angle = rng.choice([0, rng.gauss(0, 0.02)])
    if rng.maybe(0.5, "askew"):
        angle = rng.choice([rng.gauss(0, 0.15), rng.uniform(0, math.tau)])
    view.turn = cmath.rect(1, angle) * 1j ** rng.randrange(4)
    if rng.maybe(0.35, "slanted"):
        view.slant = rng.heading() * rng.scale(0.04, 0.38) / reach
    return view

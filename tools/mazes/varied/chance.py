"""Seeded chance, in the forms that the drawing code asks for."""

import cmath
import math
from random import Random

import numpy as np
from numpy.typing import NDArray

Colour = NDArray[np.float32]  # red, green and blue, from 0 to 255


class Chance(Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(seed)
        self.luck = 1.0  # scales the odds of every mishap in one picture
        self.genre = "any"
        self.leanings: dict[str, float] = {}  # scale the odds of choices by name: see genres.py

    def maybe(self, chance: float, name: str = "") -> bool:
        leant = chance * self.leanings.get(name, 1)
        return self.random() * (leant + max(1 - chance, 0)) < leant

    def mishap(self, chance: float, name: str = "") -> bool:
        """Some pictures are clean and some are in a bad way, so mishaps come together."""
        return self.maybe(chance * self.luck, name)

    def scale(self, least: float, most: float) -> float:
        """Uniform in its logarithm."""
        return math.exp(self.uniform(math.log(least), math.log(most)))

    def pick(self, **weights: float) -> str:
        leant = [weight * self.leanings.get(name, 1) for name, weight in weights.items()]
        return self.choices(list(weights), leant)[0]

    def heading(self) -> complex:
        return cmath.rect(1, self.uniform(0, math.tau))

    def offset(self, deviation: float) -> complex:
        return complex(self.gauss(0, deviation), self.gauss(0, deviation))

    def colour(self, least: float = 0, most: float = 255) -> Colour:
        return np.array([self.uniform(least, most) for _ in range(3)], np.float32)

    def vivid(self) -> Colour:
        levels = [self.uniform(140, 255), self.uniform(0, 70), self.choice([0, 30, 130, 230])]
        return np.array(self.sample(levels, 3), np.float32)


def grey(level: float) -> Colour:
    return np.full(3, level, np.float32)


def brightness(colour: Colour) -> float:
    return float(colour @ np.array([0.3, 0.59, 0.11]))

"""The committed sample plans have the layouts that plans/README.md gives them."""

import unittest
from pathlib import Path

import numpy as np
from PIL import Image

PLANS = Path(__file__).resolve().parents[2] / "plans"
CAPTION = 34  # rows at the foot
SPECK = 25  # pixels
MARGIN = 26


def ink_of(name):
    grey = np.asarray(Image.open(PLANS / f"{name}.png").convert("L"))[:-CAPTION]
    return grey < 225


def pixels(mask):
    return {(x, y) for y, x in np.argwhere(mask).tolist()}


def flood(unseen, start):
    """Take from `unseen` all that joins `start`, and give the steps to each."""
    steps, queue = {start: 0}, [start]
    for x, y in queue:
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near in unseen:
                unseen.remove(near)
                steps[near] = steps[x, y] + 1
                queue.append(near)
    return steps


def pieces(ink):
    unseen, count = pixels(ink), 0
    while unseen:
        count += len(flood(unseen, unseen.pop())) > SPECK
    return count


class Samples(unittest.TestCase):
    def test_hampton_court_has_two_islands(self):
        self.assertEqual(pieces(ink_of("hampton-court")), 1 + 2)

    def test_hatfield_has_two_halves_three_islands_and_a_bench(self):
        self.assertEqual(pieces(ink_of("hatfield")), 2 + 3 + 1)

    def test_hatfield_is_shorter_from_the_right(self):
        ink = ink_of("hatfield")
        height, width = ink.shape
        ink[:, :MARGIN] = ink[:, -MARGIN:] = True
        steps = flood(pixels(~ink), (width // 2, height // 2 + 14))
        left, right = (steps[x, height // 2 - 13] for x in (MARGIN, width - MARGIN - 1))
        self.assertLess(right, 0.9 * left)
        self.assertGreater(right, 2 * width)

    def test_each_centre_is_reached_the_long_way(self):
        for name, down in (("hampton-court", 0.57), ("round", 0.5), ("bower", 0.55)):
            with self.subTest(name):
                ink = ink_of(name)
                height, width = ink.shape
                steps = flood(pixels(~ink), (width // 2, int(down * height)))
                self.assertGreater(steps[width // 2, 2], 3 * width)


if __name__ == "__main__":
    unittest.main()

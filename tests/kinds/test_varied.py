"""The generator that the network is trained on."""

import sys
import unittest

try:
    from varied.chance import Chance
    from varied.classical import classical
except ModuleNotFoundError as missing:
    print(f"needs {missing.name}")
    sys.exit(77)


class Generator(unittest.TestCase):
    def test_a_classical_labyrinth_is_one_path_through_every_cell(self):
        for seed in range(8):
            maze = classical(Chance(seed))
            (door,) = maze.doors
            reached = maze.flood(maze.tiling.borders[door].cells[0])
            steps = [count for count, _, _ in reached.values()]
            self.assertEqual(steps, list(range(len(maze.tiling.centres))))

    def test_a_leaning_multiplies_the_odds(self):
        rng = Chance(1)
        rng.leanings = {"often": 9, "never": 0}
        self.assertAlmostEqual(sum(rng.maybe(0.5, "often") for _ in range(2000)), 1800, delta=60)
        self.assertEqual({rng.pick(never=5, other=1) for _ in range(50)}, {"other"})


if __name__ == "__main__":
    unittest.main()

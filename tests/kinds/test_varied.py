"""The generator that the network is trained on, and pictures of its drawing that once misled."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image

try:
    from varied.chance import Chance
    from varied.classical import classical
    from varied.whole import whole
except ModuleNotFoundError as missing:
    print(f"needs {missing.name}")
    sys.exit(77)

DOUBTFUL = 4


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


class Misleading(unittest.TestCase):
    def test_ends_that_a_clear_reading_by_the_network_rules_out_are_doubted(self):
        """The rules are sure of wrong ends, and the network is sure of none."""
        for seed in (319, 1009, 1143, 1343):
            with self.subTest(seed), tempfile.TemporaryDirectory() as folder:
                picture = Path(folder, "maze.png")
                Image.fromarray(whole(seed)[0]).save(picture)
                command = [os.environ["MIZMAZE"], picture, "--no-overlay"]
                self.assertEqual(subprocess.run(command, capture_output=True).returncode, DOUBTFUL)


if __name__ == "__main__":
    unittest.main()

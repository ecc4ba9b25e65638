"""Mazes too fine to be reduced, which are read in bands and tiles."""

import math
import os
import re
import unittest

from harness import DOUBTFUL, NO_ROUTE, SOLVED, CommandTest, Maze, perfect_maze


def with_a_short_way(cells):
    """The way goes down, along line 201, and down again."""
    grid = [list(line) for line in perfect_maze(cells, cells)]
    for i in range(1, 2 * cells):
        grid[i][1 if i < 201 else 2 * cells - 1] = grid[201][i] = " "
    return grid


class FineMazes(CommandTest):
    def test_the_network_reads_tiles_along_the_route(self):
        grid = with_a_short_way(280)
        for y in (198, 199, 200, 202, 203, 204):  # through a gap in a straight hedge
            grid[y][100] = "#"
        maze = Maze(["".join(line) for line in grid], 5, 2)
        clean = self.json(self.write("m.png", maze), "--timings", "--threads", 1)
        self.assertIn("evidence", clean["timings"])
        short = clean["length"]
        x, y = maze.edge(100), maze.edge(201)
        for down in (1, 2, 3):  # the last crumbs of a hedge
            maze.fill(x + 1, y + down, x + 2, y + down + 1, 0)
        answer = self.json(self.write("m.png", maze), status=DOUBTFUL)
        self.assertEqual(answer["doubt_codes"], ["weak-opening"])
        stroke = re.search(r"--hedge ([\d,]+)", answer["doubts"][0])[1]
        self.assertGreater(self.json("m.png", "--hedge", stroke)["length"], short + 5)
        self.assertAlmostEqual(self.json("m.png", "--erase", stroke)["length"], short, delta=5)

    def test_a_shadow_is_levelled_across_the_bands(self):
        maze = Maze(["".join(line) for line in with_a_short_way(290)], 7, 3)
        lit = self.json(self.write("m.pgm", maze), "--raw", "--alley", 7)
        for y, row in enumerate(maze.rows):
            light = 1 - 0.6 * y / maze.height
            row[:] = row.translate(bytes(int(light * (80 + grey * 2 // 3)) for grey in range(256)))
        shaded = self.json(self.write("m.pgm", maze))
        self.assertAlmostEqual(shaded["length"], lit["length"], delta=0.01 * lit["length"])
        self.assertLess(shaded["length"], 2 * maze.width)

    def test_a_blockage_is_found_in_a_tile_far_from_the_corner(self):
        grid = with_a_short_way(290)
        grid[400] = ["#"] * len(grid[400])
        maze = Maze(["".join(line) for line in grid], 7, 3)
        x, y = maze.edge(579), maze.edge(400)
        maze.fill(x, y, x + 7, y + 2, 255)  # leaves a third of the hedge across the way
        answer = self.json(self.write("m.pgm", maze), status=NO_ROUTE)
        self.assertEqual(answer["doubt_codes"], ["thin-barrier"])
        stroke = re.search(r"--erase ([\d,]+)", answer["doubts"][0])[1]
        self.assertLess(math.dist(map(int, stroke.split(",")[:2]), (x + 3, y)), 6)

    @unittest.skipIf(os.environ.get("MIZMAZE_INSTRUMENTED"), "instruments take memory of their own")
    def test_the_peak_memory_is_under_five_bytes_a_pixel(self):
        maze = Maze(["".join(line) for line in with_a_short_way(560)], 7, 3)
        status, _, kilobytes = self.with_peak_memory(self.write("m.pgm", maze), "--threads", 2)
        self.assertEqual(status, SOLVED)
        self.assertLess(1024 * kilobytes, 5 * maze.width * maze.height)

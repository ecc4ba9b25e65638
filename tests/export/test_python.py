"""The Python package: its source with the library at MIZMAZE_LIBRARY, or else as installed."""

import contextlib
import gc
import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from ctypes import sizeof
from pathlib import Path

import manual
import numpy as np
from harness import ROOT, Maze, Picture, perfect_maze, png_size
from PIL import Image

if os.environ.get("MIZMAZE_LIBRARY"):
    staged = tempfile.TemporaryDirectory()
    package = shutil.copytree(ROOT / "src" / "python" / "mizmaze", Path(staged.name, "mizmaze"))
    (package / "libmizmaze.so").symlink_to(Path(os.environ["MIZMAZE_LIBRARY"]).resolve())
    sys.path.insert(0, staged.name)

import mizmaze  # noqa: E402

DRAWN = Maze(perfect_maze(6, 6))
PIXELS = np.array(DRAWN.rows, np.uint8)
ENDS = {"start": DRAWN.middle(1, 1), "goal": DRAWN.middle(-2, -2), "path": "light"}
TEXT = "\n".join(DRAWN.lines)


class Package(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.maze = mizmaze.read(PIXELS, **ENDS)
        cls.solution = cls.maze.solve()

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(scratch.name)

    def test_a_solution(self):
        solution = self.solution
        self.assertIn(solution.status, ("solved", "doubtful"))
        np.testing.assert_allclose(solution.route[[0, -1]], [ENDS["start"], ENDS["goal"]], atol=1)
        self.assertEqual(solution.steps, mizmaze.read(TEXT).solve((1, 1), (11, 11)).steps / 2)
        self.assertAlmostEqual(solution.length / (20 * solution.steps), 0.75, delta=0.25)
        self.assertTrue(0 < solution.confidence <= 1)
        self.assertLess(len(solution.corners), len(solution.route))
        self.assertEqual(set(solution.checks), {"sealed", "strict", "width"})

    def test_bridges_and_waypoints(self):
        stops = [(52, 277), (467, 55)]
        solution = mizmaze.read(ROOT / "plans" / "weave.png", via=stops).solve()
        np.testing.assert_allclose(solution.via, stops, atol=2)
        self.assertEqual(solution.bridges.shape, (34, 2))

    def test_every_kind_of_picture(self):
        """A one-pixel bitmap, which is read exactly and at once."""
        hedge = np.array([[letter == "#" for letter in line] for line in DRAWN.lines])
        grey = np.where(hedge, 0, 255).astype(np.uint8)
        Image.fromarray(grey).save("maze.png")
        for number, picture in enumerate(
            [
                "maze.png",
                Path("maze.png"),
                Path("maze.png").read_bytes(),
                memoryview(Path("maze.png").read_bytes()),
                TEXT,
                hedge,
                grey / 255,
                grey // 255,
                grey.astype(np.uint16) * 257,
                grey.astype(int),
                np.asfortranarray(grey),
                grey[::-1].copy()[::-1],
                np.pad(grey, 3)[3:-3, 3:-3],
                np.dstack([grey] * 3)[..., ::-1],
                *(Image.fromarray(grey).convert(mode) for mode in ("1", "L", "P", "RGBA", "CMYK")),
            ]
        ):
            with self.subTest(number):
                np.testing.assert_array_equal(mizmaze.read(picture).grid, hedge)

    def test_settings_are_keywords(self):
        for hedge in ([(1, 0), (1, 1)], "1,0,1,1", ["1,0,1,1:1", (3, 3, 3, 3.0)]):
            self.assertTrue(mizmaze.read(TEXT, hedge=hedge, max_pixels=999, raw=False).grid[1, 1])
        with self.assertRaisesRegex(mizmaze.LimitError, "limit of 9"):
            mizmaze.read(TEXT, max_pixels=9)

    def test_errors_carry_the_library_s_words(self):
        with self.assertRaisesRegex(OSError, "missing.png: .*no such file"):
            mizmaze.read("missing.png")
        with self.assertRaisesRegex(mizmaze.FormatError, "not a picture"):
            mizmaze.read(b"nonsense")
        with self.assertRaisesRegex(mizmaze.ArgumentError, "treshold"):
            mizmaze.read(PIXELS, treshold=3)
        with self.assertRaisesRegex(ValueError, "off the picture"):
            self.maze.solve(start=(9999, 0))
        with self.assertRaisesRegex(mizmaze.FileError, "nowhere/route.png"):
            self.solution.save("nowhere/route.png")
        for wrong in (np.zeros(5), np.zeros((0, 4)), np.zeros((4, 4, 7)), np.full((4, 4), np.nan)):
            self.assertRaises(mizmaze.ArgumentError, mizmaze.read, wrong)
        self.assertRaises(TypeError, mizmaze.read, 7)

    def test_no_maze_is_an_answer(self):
        maze = mizmaze.read(Picture(60, 60).png())
        solution = maze.solve()
        self.assertEqual((solution.status, solution.length), ("no-route", None))
        self.assertEqual((solution.route.shape, solution.doubts[0].code), ((0, 2), "no-maze"))
        self.assertRaisesRegex(mizmaze.FormatError, "no maze", maze.cells)

    def test_arrays_are_views_that_outlive_their_objects(self):
        route = mizmaze.read(TEXT).solve().route
        kept = route.copy()
        gc.collect()
        mizmaze.read("\n".join(perfect_maze(6, 6, seed=2))).solve()
        self.assertFalse(route.flags.owndata or route.flags.writeable)
        np.testing.assert_array_equal(route, kept)

    def test_pictures_for_jupyter(self):
        shown = self.solution._repr_png_()
        self.assertEqual(png_size(shown)[::-1], self.solution.draw().pixels().shape[:2])
        self.assertEqual(png_size(self.maze._repr_png_())[::-1], PIXELS.shape)
        self.assertIn("<path", self.maze.outline()._repr_svg_())

    def test_cells(self):
        cells = self.maze.cells()
        np.testing.assert_array_equal(cells.walls, mizmaze.read(TEXT).cells().walls)
        self.assertEqual((cells.start, cells.goal, cells.doubts), ((0, 0), (5, 5), []))
        np.testing.assert_allclose(cells.middles[2, 1], DRAWN.middle(3, 5), atol=1.5)

    def test_the_puzzles(self):
        self.assertTrue(self.solution.thread("tremaux").reached_goal)
        self.assertEqual(self.solution.count_routes().count, 1)
        routes = mizmaze.count_routes("graph { A -- B -- C; A -- C }", "A", "C")
        self.assertEqual((routes.count, routes.exact, routes._repr_png_()), (2, True, None))
        tours = mizmaze.pilgrimage(size=(2, 2), start=(0, 0), closed=[((0, 0), (1, 0))])
        self.assertEqual((tours.tours, tours.lines), (["S1 E1 N1"], 3))
        self.assertEqual(mizmaze.pilgrimage(size=(2, 2), all_starts=True).counts.sum(), 8)

    def test_other_threads_run_while_it_works(self):
        def search():
            mizmaze.pilgrimage(size=(12, 12), start=(0, 0), lines=60, time_limit=0.5, threads=1)

        worker = threading.Thread(target=search)
        worker.start()
        turns = 0
        while worker.is_alive():
            time.sleep(0.002)
            turns += 1
        self.assertGreater(turns, 15)

    def test_solving_again_reads_nothing(self):
        def cost(work):
            start = time.process_time()
            work()
            return time.process_time() - start

        again = min(cost(lambda: self.maze.solve(goal=DRAWN.middle(x, 5))) for x in (3, 5, 7))
        self.assertLess(again, cost(lambda: mizmaze.read(PIXELS, **ENDS)) / 5)

    def test_the_structs_are_those_of_the_headers(self):
        structs = {
            name: struct
            for name, struct in vars(mizmaze._structs).items()
            if isinstance(struct, type) and hasattr(struct, "_fields_")
        }
        source = """#include "mizmaze_export.h"
            #define CHECK(type, field, offset, size) _Static_assert( \\
                offsetof(miz_##type, field) == offset && sizeof((miz_##type *)0)->field == size, "")
        """
        source += "".join(
            f"CHECK({name.lower()}, {field}, {getattr(struct, field).offset}, {sizeof(kind)});\n"
            for name, struct in structs.items()
            for field, kind in struct._fields_
        )
        self.assertIn("doubt_codes", source)
        command = ["cc", "-fsyntax-only", "-I", ROOT / "src", "-x", "c", "-"]
        subprocess.run(command, input=source, text=True, check=True)

    def test_the_manual_s_examples(self):
        """A comment after print() gives what it prints."""
        Path("plans").symlink_to(ROOT / "plans")
        for page in ("python.md", "export.md"):
            blocks = manual.blocks((ROOT / "docs" / page).read_text(encoding="utf-8"))
            code = "".join(block.text for block in blocks if block.language == "python")
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                exec(compile(code, page, "exec"), {})
            claims = re.findall(r"^print\(.*\)  # (.*)$", code, re.MULTILINE)
            self.assertTrue(claims)
            self.assertLessEqual(set(claims), set(printed.getvalue().splitlines()))


if __name__ == "__main__":
    unittest.main()

"""mizmaze thread, and --directions and --animate."""

import math
import struct

from harness import NO_ROUTE, CommandTest, Maze, Picture, perfect_maze, png_size

MOATED = [
    "####### #######",
    "#             #",
    "# ########### #",
    "# #         # #",
    "# # ### ### # #",
    "# # #     # # #",
    "# # #     # # #",
    "# # #     # # #",
    "# # ####### # #",
    "# #         # #",
    "# ##### ##### #",
    "#             #",
    "###############",
]

# Walking down the page, the way lies to the walker's left, past a blind alley on the right.
FORKED = [
    "### #######",
    "### #######",
    "### #######",
    "#         #",
    "# ### ### #",
    "# ### ### #",
    "##### ### #",
    "##### ### #",
    "######### #",
]


def frame_count(png):
    return struct.unpack_from(">I", png, png.index(b"acTL") + 4)[0]


class Thread(CommandTest):
    def thread(self, maze, start, goal, *flags, **options):
        name = self.write("maze.png", maze)
        ends = ["--from", maze.at(*start), "--to", maze.at(*goal)]
        return self.json("thread", name, *ends, *flags, **options)

    def test_every_method_threads_a_perfect_maze_unaided(self):
        name = self.write("maze.png", Maze())
        shortest = self.json("solve", name, "--no-overlay")["length"]
        for method in ("left", "right", "tremaux", "shade"):
            with self.subTest(method):
                answer = self.json("thread", name, "--method", method)
                self.assertEqual((answer["reached_goal"], answer["islands"]), (True, 0))
                self.assertGreaterEqual(answer["length"], shortest)
                self.assertLess(math.dist(answer["walk"][-1], answer["goal"]), 2)
                self.assertEqual(answer["overlay"], "out/maze-thread.png")
                png_size(self.read(answer["overlay"]))

    def test_islands_defeat_a_hand_but_not_tremaux(self):
        for method in ("left", "right", "tremaux"):
            with self.subTest(method):
                answer = self.thread(Maze(MOATED), (7, 0), (7, 6), "--method", method)
                self.assertEqual((answer["status"], answer["islands"]), ("solved", 2))
                self.assertEqual(answer["reached_goal"], method == "tremaux")
                self.assertEqual(answer["islands_to_blame"], method != "tremaux")
                steps = zip(answer["walk"], answer["walk"][1:])
                self.assertAlmostEqual(sum(math.dist(*s) for s in steps), answer["length"], delta=1)

    def test_the_report_blames_the_islands(self):
        maze = Maze(MOATED)
        ends = ["--from", maze.at(7, 0), "--to", maze.at(7, 6)]
        report = self.mizmaze("thread", self.write("m.png", maze), *ends, "--method=left").stdout
        self.assertRegex(report, "without reaching the goal\n(.*\n)*islands +2, and they are why")

    def test_the_seed_varies_tremaux(self):
        name = self.write("maze.png", Maze(perfect_maze(14, 14)))
        walks = [self.json("thread", name, "--seed", n, "--no-overlay") for n in (0, 0, 1, 2, 3)]
        self.assertEqual(walks[0], walks[1])
        self.assertGreater(len({walk["length"] for walk in walks}), 1)

    def test_directions_are_the_walkers_own(self):
        maze = Maze(FORKED, line=16)
        answer = self.thread(maze, (3, 0), (9, -1), "--directions", "--method", "right")
        turns = [step["turn"] for step in answer["directions"]]
        self.assertEqual(turns, ["right", "back", "straight", "right", "back", "right"])
        self.assertEqual(answer["facing"], "bottom")
        ends = ["--from", maze.at(3, 0), "--to", maze.at(9, -1)]
        report = self.mizmaze("solve", "maze.png", *ends, "--directions").stdout
        self.assertRegex(
            report, r"1\. After \d+ px, turn left\.\n +2\. .*straight on\.\n.*the goal"
        )

    def test_animate_makes_the_picture_an_animated_png(self):
        name = self.write("maze.png", Maze())
        for verb in ("thread", "solve"):
            with self.subTest(verb):
                self.assertGreater(
                    frame_count(self.read(self.json(verb, name, "--animate")["overlay"])), 10
                )
                self.mizmaze(verb, name, "--animate", "-o", "film.png")
                self.assertGreater(frame_count(self.read("film.png")), 10)
                self.refused(verb, name, "--animate", "-o", "film.svg", saying="PNG")

    def test_a_blank_page_has_no_walk(self):
        name = self.write("blank.png", Picture(90, 90))
        answer = self.json("thread", name, "--directions", status=NO_ROUTE)
        self.assertEqual((answer["reached_goal"], answer["walk"]), (False, []))

    def test_an_unknown_method_is_refused(self):
        self.refused("thread", self.write("m.png", Maze()), "--method", "up", saying="tremaux")

"""Answers that look sound but may not be what was meant, and readings that are spared."""


import itertools
import math
import random
import re

from harness import DOUBTFUL, NO_ROUTE, ROOT, CommandTest, Maze, Picture, perfect_maze

HATFIELD = str(ROOT / "plans" / "hatfield.png")
FAINT = (22, 19)  # a hedge that parts two distant stretches of the route
# Hedges without which the maze has loops, and the same route.
BRAIDS = [(21, 4), (13, 6), (22, 9), (15, 10), (19, 12), (12, 13)]
CENTRE = "385,268"
SHUT = ("--hedge", "340,286,390,286:3")


def blotted(maze):
    x, y = maze.middle(5, 5)
    maze.fill(x - 1, y - 1, x + 1, y + 1, 0)
    return maze


class Shortcuts(CommandTest):
    """What is not read, since it could not matter."""

    def stages(self, picture, **options):
        name = self.write("m.png", picture)
        report = self.mizmaze(name, "--timings", "--threads", 1, "--no-overlay", **options).stdout
        return re.findall(r" ms +(\w+)", report)

    def test_a_clean_maze_with_two_doorways_needs_no_network_but_a_blotted_one_does(self):
        maze = Maze()
        self.assertNotIn("gates", self.stages(maze))
        self.assertIn("gates", self.stages(blotted(maze)))

    def test_drawing_the_evidence_of_either_does_not_change_its_answer(self):
        for maze in (Maze(perfect_maze(9, 7), 27, 3), blotted(Maze())):
            name = self.write("m.png", maze)
            plain, explained = self.json(name), self.json(name, "--explain")
            for field in ("route", "corners", "steps", "confidence", "alternatives"):
                self.assertEqual(plain[field], explained[field], field)

    def test_grain_alone_does_not_call_for_it_on_any_number_of_threads(self):
        maze, grain = Maze(), random.Random(1)
        for row in maze.rows:
            row[:] = (20 + grey * 3 // 4 + grain.randrange(12) for grey in row)
        self.assertNotIn("gates", self.stages(maze))
        alone, together = (self.json("m.png", "--threads", count) for count in (1, 3))
        self.assertEqual(alone, together)

    def test_a_loop_calls_for_the_network_since_it_may_be_a_break(self):
        lines = perfect_maze()
        x = lines[7].index("#", 1)
        lines[7] = lines[7][:x] + " " + lines[7][x + 1 :]
        self.assertIn("gates", self.stages(Maze(lines)))

    def test_noise_and_a_checkerboard_are_refused_unread(self):
        chance = random.Random(1)
        for grey in (lambda x, y: chance.randrange(256), lambda x, y: (x // 5 + y // 5) % 2 * 255):
            picture = Picture(300, 300)
            for x, y in itertools.product(range(300), repeat=2):
                picture.fill(x, y, x + 1, y + 1, grey(x, y))
            self.assertNotIn("hedges", self.stages(picture, status=NO_ROUTE))

    def test_a_maze_on_a_ground_of_noise_is_still_read(self):
        chance = random.Random(1)
        maze = Maze(margin=150)
        for x, y in itertools.product(range(maze.width), range(maze.height)):
            if max(abs(2 * x - maze.width), abs(2 * y - maze.height)) > 220:
                maze.fill(x, y, x + 1, y + 1, chance.randrange(200, 256))
        self.assertIn("hedges", self.stages(maze))


class Faults(CommandTest):
    def faint_hedge(self, level, loops=False):
        """The true length, and the doubtful answer with one hedge so pale on grainy paper."""
        lines = perfect_maze(12, 12, 4)
        for x, y in BRAIDS if loops else ():
            lines[y] = lines[y][:x] + " " + lines[y][x + 1 :]
        true = self.json(self.write("m.png", Maze(lines, 30, 3)))["length"]
        maze, grain = Maze(lines, 30, 3), random.Random(2)
        x, y = FAINT
        maze.fill(maze.edge(x), maze.edge(y), maze.edge(x + 1), maze.edge(y + 1), level)
        for row in maze.rows:
            row[:] = (max(0, grey - 20 - round(abs(grain.gauss(10, 7)))) for grey in row)
        return true, self.json(self.write("m.png", maze), status=DOUBTFUL)

    def test_a_hedge_that_only_the_network_sees_is_kept_to(self):
        true, answer = self.faint_hedge(225)
        self.assertAlmostEqual(answer["length"] / true, 1, delta=0.05)

    def test_a_hedge_no_darker_than_the_grain_is_kept_to_if_it_alone_would_make_a_loop(self):
        true, answer = self.faint_hedge(235)
        self.assertEqual(answer["doubt_codes"], ["weak-hedge"])
        self.assertAlmostEqual(answer["length"] / true, 1, delta=0.05)
        stroke = re.search(r"--erase ([\d,]+)", answer["doubts"][0])[1]
        self.assertLess(self.json("m.png", "--erase", stroke)["length"], 0.9 * true)

    def test_among_many_loops_it_is_a_doubt_that_either_stroke_settles(self):
        true, answer = self.faint_hedge(235, loops=True)
        self.assertEqual(answer["doubt_codes"], ["weak-opening"])
        stroke = re.search(r"--hedge ([\d,]+)", answer["doubts"][0])[1]
        self.assertAlmostEqual(
            self.json("m.png", "--hedge", stroke)["length"] / true, 1, delta=0.05
        )
        self.assertLess(self.json("m.png", "--erase", stroke)["length"], 0.9 * true)

    def test_a_wide_break_that_the_network_mends_leaves_the_long_way_shown_in_doubt(self):
        lines = perfect_maze(12, 12, 4)
        true = self.json(self.write("m.png", Maze(lines, 30, 3)))["length"]
        maze, (x, y) = Maze(lines, 30, 3), FAINT
        maze.fill(maze.edge(x), maze.edge(y) + 8, maze.edge(x + 1), maze.edge(y + 1) - 8, 255)
        answer = self.json(self.write("m.png", maze), status=DOUBTFUL)
        self.assertAlmostEqual(answer["length"] / true, 1, delta=0.05)
        self.assertIn(answer["doubt_codes"], (["weak-hedge"], ["close-mend"]))

    def test_a_maze_whose_exit_is_walled_up_has_no_goal(self):
        for seed in (0, 1, 9, 17):
            lines = perfect_maze(15, 15, seed)
            lines[-1] = "#" * len(lines[-1])
            self.mizmaze(self.write("m.png", Maze(lines, 36, 4)), status=(DOUBTFUL, NO_ROUTE))

    def test_a_small_maze_on_a_grained_floor_is_not_gone_round(self):
        maze, grain = Maze(perfect_maze(9, 9, 2), 9, 9, margin=360), random.Random(3)
        ends = ("--from", maze.at(1, 0), "--to", maze.at(-2, -1), "--path", "light")
        true = self.json(self.write("m.png", maze), *ends)["length"]
        for x, y in itertools.product(range(0, maze.width, 2), range(0, maze.height, 12)):
            if max(abs(2 * x - maze.width), abs(2 * y - maze.height)) > 420:
                maze.fill(
                    x, y, min(x + 2, maze.width), min(y + 12, maze.height), grain.randrange(70, 170)
                )
        answer = self.json(self.write("m.png", maze), *ends, status=(0, DOUBTFUL))
        self.assertAlmostEqual(answer["length"] / true, 1, delta=0.1)

    def test_the_lines_on_a_coloured_mark_do_not_fail_the_strict_check(self):
        maze = Maze(perfect_maze(7, 7, 1)[:-1] + ["#" * 15], 44, 5)
        rows = [[bytes([grey] * 3) for grey in row] for row in maze.rows]
        x, y = maze.middle(9, 9)
        for u, v in itertools.product(range(-17, 18), repeat=2):
            out = math.hypot(u, v)
            if out < 17:
                rows[y + v][x + u] = bytes([190] * 3 if 5 < out < 13 else [220, 30, 50])
        pixels = b"".join(itertools.chain(*rows))
        answer = self.json(
            self.write("m.ppm", b"P6 %d %d 255\n" % (maze.width, maze.height) + pixels)
        )
        self.assertLess(math.dist(answer["goal"], (x, y)), 5)

    def test_a_dark_mount_changes_nothing_and_an_end_may_be_given_on_it(self):
        maze = Maze(perfect_maze(9, 9, 1), margin=2)
        bare = self.json(self.write("m.png", maze))
        viewer = Picture(maze.width + 120, maze.height + 120, 33)
        for row, part in zip(viewer.rows[60:], maze.rows):
            row[60:-60] = part
        answer = self.json(self.write("m.png", viewer))
        self.assertAlmostEqual(answer["length"], bare["length"], delta=1)
        self.assertEqual(answer["goal"], [place + 60 for place in bare["goal"]])
        self.mizmaze("m.png", "--from", "74,56", status=(0, DOUBTFUL, NO_ROUTE))

    def test_flags_act_on_the_networks_reading_where_only_that_is_sure(self):
        maze = Maze(perfect_maze(9, 9, 1), 16, 8)
        true = self.json(self.write("m.png", maze))["length"]
        for x, y in itertools.product(range(maze.width), range(maze.height)):
            if (x + y) % 9 == 0:
                maze.rows[y][x] = min(maze.rows[y][x], 90)
        answer = self.json(self.write("m.png", maze), "--mend", 1)
        self.assertAlmostEqual(answer["length"] / true, 1, delta=0.05)
        answer = self.json("m.png", "--clearance", 12, status=NO_ROUTE)
        self.assertEqual(answer["doubt_codes"], ["blocked-by-settings"])


class SecondThoughts(CommandTest):
    def solve(self, *arguments, **options):
        return self.json(HATFIELD, "--no-overlay", *arguments, **options)

    def test_no_sample_is_doubted(self):
        for name in ("bower", "hampton-court", "hatfield", "round", "weave"):
            answer = self.json(str(ROOT / "plans" / f"{name}.png"), "--no-overlay")
            self.assertEqual(answer["doubts"], [])

    def test_a_centre_that_is_shut_off_is_a_doubt(self):
        answer = self.solve(*SHUT, status=DOUBTFUL)
        self.assertIn("centre that no way reaches", answer["doubts"][0])

    def test_as_the_goal_it_has_no_route_from_either_doorway(self):
        answer = self.solve(*SHUT, "--to", CENTRE, status=NO_ROUTE)
        self.assertEqual([entrance["length"] for entrance in answer["entrances"]], [None, None])

    def test_the_way_out_from_the_centre_is_the_shorter_one(self):
        inwards = self.solve()
        outwards = self.solve("--from", CENTRE)
        self.assertEqual(outwards["goal"], inwards["entrances"][0]["at"])

    def test_an_alley_shut_by_dust_under_raw_is_a_doubt(self):
        plain = ("--raw", "--threshold", "128", "--clearance", "0", "--mend", "11")
        answer = self.solve(*plain, status=DOUBTFUL)
        self.assertIn("shorter route", answer["doubts"][0])

    def test_an_end_outside_the_crop_is_refused(self):
        self.refused(HATFIELD, "--crop", "100,100,300,300", "--from", "5,5", saying=["crop"])
